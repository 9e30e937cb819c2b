"""docs/course.md lists each difference from the lecture's game, and the rules hide no other."""

import math
import random
import re
import time

import pytest

from snake_game.main import main
from snake_game.playfield import Playfield
from tests import fakes
from tests.project.repository import ROOT, section

# Each row of the list, by what the lecture does, with a test that shows what we do.
SHOWN_BY = {
    "`Snake` holds a list of turtles": "test_the_head_turns_as_any_turtle_does",
    "A key sets the heading": "test_the_first_turn_shows_at_once_and_the_second_waits_for_its_move",
    "`forward(20)`": "test_the_outermost_cells_are_safe_after_many_turns",
    "Food lands on any pixel": "test_the_food_takes_any_cell_and_nothing_between",
    "Arial 24 is in points": "test_a_new_score_replaces_the_old_one_and_stays_after_game_over",
    "Day 24 sends old segments off the screen": "test_day_24_starts_again_and_keeps_the_high_score",
    "Day 24 keeps the high score in `data.txt`": "test_the_high_score_follows_once_it_is_beaten",
    "Imports stand at the top of `main.py`": "test_importing_main_leaves_turtle_and_tkinter_out",
    "Closing the window in play gives a traceback": "test_closing_the_lectures_window_in_play",
    "The snake moves at once": "test_nothing_moves_until_the_first_direction_key",
    "`onkey`, on the arrows": "test_the_eyes_turn_with_the_key_and_not_with_the_tick",
    "`sleep(0.1)`": "test_a_late_tick_does_not_delay_the_next",
    "Turtle draws the pieces": "test_head_and_tail_glide_evenly_at_sixty_frames_a_second",
    "Every segment moves": "test_each_segment_takes_the_place_of_the_one_before_it",
    "Food can land under the snake": "test_food_never_lands_on_the_snake",
    "White squares": "test_the_body_is_one_piece_through_bends_and_meals",
    "A plain blue dot": "test_classics_food_has_a_rim_that_stands_out_from_the_floor",
    "The board fills the window": "test_no_word_covers_the_board_before_in_a_pause_or_after",
    '"GAME OVER" stands in the middle': "test_the_wall_is_named_and_marked",
    "A full board cannot be won": "test_the_last_free_cell_gets_the_food_and_eating_it_wins",
    "A click closes the window": "test_arrows_enter_space_and_esc_are_enough_to_play_and_to_leave",
}
STEPS = {"Up": (0, 20), "Down": (0, -20), "Left": (-20, 0), "Right": (20, 0)}


def listed():
    lines = re.findall(r"^\|(.*)\|$", section("docs/course.md", "What differs, and why"), re.M)
    rows = [[cell.strip() for cell in line.split("|")] for line in lines]
    return [row for row in rows if row[0] not in ("in the lecture", "---")]


def test_the_list_has_just_the_differences_that_tests_show():
    assert sorted(row[0] for row in listed()) == sorted(SHOWN_BY)
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/test_*.py"))
    assert [name for name in SHOWN_BY.values() if f"def {name}" not in tests] == []


def test_each_says_what_we_do_and_why():
    assert [row for row in listed() if len(row) != 3 or not all(row)] == []


def lecture_round(dice, foods):
    """Play by the lecture's rules on bare numbers; return the screen and the key of each move."""
    body, step, screens, keys = [(0, 0), (-20, 0), (-40, 0)], STEPS["Right"], [], ["Right"]
    while max(map(abs, body[0])) <= 280 and body[0] not in body[1:]:
        score = len(body) - 3
        screens.append((sorted([*body, foods[score]]), f"Score: {score}"))
        if STEPS[keys[-1]] != (-step[0], -step[1]):
            step = STEPS[keys[-1]]
        x, y = body[0][0] + step[0], body[0][1] + step[1]
        body = [(x, y), *body[:-1]]
        if body[0] == foods[score]:
            body.append(body[-1])
        food_x, food_y = foods[len(body) - 3]
        to_the_food = min(STEPS, key=lambda key: math.dist(STEPS[key], (food_x - x, food_y - y)))
        keys.append(to_the_food if score < 6 and dice.random() < 0.9 else dice.choice(list(STEPS)))
    return screens, keys


@pytest.mark.parametrize("seed", range(12))
def test_with_one_key_a_move_the_lectures_rules_give_the_same_round(screen, monkeypatch, seed):
    dice = random.Random(seed)
    foods = [(20 * dice.randint(-14, 14), 20 * dice.randint(-14, 14)) for _ in range(99)]
    (expected, keys), seen, places = lecture_round(dice, foods), [], iter(foods)

    def sleep(seconds):
        (text,) = (it.text for it in screen.canvas.items.values() if isinstance(it, fakes.Text))
        seen.append((sorted(each.point for each in screen.shown), text))
        # Tk hands a key over in the next update, so it steers the move after this one.
        if len(seen) < len(keys):
            screen.canvas.send(f"<KeyRelease-{keys[len(seen)]}>")

    monkeypatch.setattr(Playfield, "free_place", lambda playfield: next(places))
    monkeypatch.setattr(time, "sleep", sleep)
    main()
    assert seen == expected
