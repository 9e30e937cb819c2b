"""A puzzle helps when it is asked to: hints, reasons, redo, and going on where it was left."""

import pytest

from snake_game.constants import DANGER_COLOR, DOWN
from snake_game.core.levels.file_format import format_level
from snake_game.core.levels.library import bundled_level, list_sources
from snake_game.core.levels.puzzles import LESSONS, PUZZLES
from snake_game.core.levels.sharing import add_file, add_pasted, as_message
from snake_game.core.storage import settings
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.progress import solved_by
from snake_game.screens.level_picker import pick_levels
from snake_game.screens.play.page import board_for
from snake_game.screens.replays import show_replays
from tests import fakes
from tests.boards import Round, heading_from, level_from, rows
from tests.keeping import add_players, keep_round
from tests.screens.editor_player import write_level
from tests.test_puzzle_play import ROOM, SOLUTION
from tests.test_puzzles import KEYS, keys_of

pytestmark = pytest.mark.usefixtures("whole_steps")
SEVEN = ("Right", "Right", "Down", "Right", "Down", "Left", "Left")
AFTER_SEVEN = rows("...... .....s O..Xss")


@pytest.fixture
def puzzle(play):
    return lambda drawing, *keys, **more: play(drawing, *keys, puzzle=1, **more)


@pytest.fixture
def ours(start):
    return lambda name: Round(start("puzzle", PUZZLES.index(name) + 1), bundled_level(name))


def pointed(game):
    """The key that the hint's arrow points out, if there is one."""
    for arrow in game.stamps("hint arrow"):
        return KEYS[heading_from(game.pictures("head Green")[0].middle, arrow.point)]
    return None


def framed(game):
    frames = (fill.outline for fill in game.items(fakes.Fill) if fill.color == DANGER_COLOR)
    middles = ([sum(axis) / 4 for axis in zip(*frame[:4], strict=True)] for frame in frames)
    return {tuple(board_for(game.level).cell_at(middle)) for middle in middles}


def moves(game):
    return int(next(text for text in game.texts if " move" in text[:7]).split()[0])


def own_puzzle(name, *notes, **more):
    level = level_from(ROOM, puzzle=1, notes=notes, **{"par": 8} | more)
    write_level(name, format_level(level))
    return level


# ---- Hints ----


@pytest.mark.parametrize("name", PUZZLES)
def test_a_sentence_shows_by_itself_only_where_it_teaches_and_else_after_h(ours, name):
    game, (sentence,) = ours(name), bundled_level(name).notes
    assert (sentence in game.text) == (name in LESSONS)
    game.press("Escape")
    assert (sentence in game.text) == (name in LESSONS)
    game.press("Return", "h")
    assert f"{sentence} Press H again for more help." in game.text
    game.press(keys_of(name)[0])
    assert sentence in game.text


@pytest.mark.parametrize("name", PUZZLES)
def test_hints_lead_through_the_first_half_and_no_further_and_cost_no_star(ours, name):
    game, keys, given = ours(name), keys_of(name), []
    game.press("h", "h")
    while key := pointed(game):
        assert f"Now go {key.lower()}." in game.texts
        given.append(key)
        game.press(key, "h")
    assert given == keys[: (len(keys) + 1) // 2]
    assert "The rest is yours." in game.texts
    game.press(*keys[len(given) :])
    assert solved_by("Player")[name].stars == 3


@pytest.mark.parametrize(("right", "is_pointed"), [(5, True), (20, False)])
def test_the_second_h_goes_back_to_where_the_player_went_wrong(ours, right, is_pointed):
    game, keys = ours("Lawnmower"), keys_of("Lawnmower")
    game.press(*keys[:right])
    while moves(game) == right:
        board = game.board
        game.press(*[key for key in KEYS.values() if key != keys[right]])
        if moves(game) == right:
            game.press("BackSpace")
            right -= 1
    astray, count = game.board, moves(game)
    game.press("h")
    assert game.board == astray
    game.press("h")
    assert (game.board, moves(game)) == (board, right)
    assert f"You were right up to move {right}." in game.texts
    assert pointed(game) == (keys[right] if is_pointed else None)
    game.press("BackSpace")
    assert (game.board, moves(game), pointed(game)) == (astray, count, None)
    game.press("h", *keys[right:])
    assert solved_by("Player")["Lawnmower"].clear_moves == len(keys)


def test_a_position_that_took_a_detour_is_not_on_the_shortest_way(ours):
    game, lap = ours("Not yet"), ["Up", "Right", "Right", "Down", "Down", "Left", "Left", "Up"]
    game.press(*["Right"] * 3, *lap, *lap, "h", "h")
    game.press(*keys_of("Not yet")[moves(game) :])
    assert solved_by("Player")["Not yet"].stars == 3


@pytest.mark.parametrize(
    "notes", [("Go round.",), ("Mine", "Author: Kim", "Go round."), ("Go round.", "Second")]
)
def test_a_puzzle_with_no_stored_solution_has_only_its_idea(start, notes):
    level = own_puzzle("Mine", *notes)
    game = Round(start("play", "Mine"), level)
    assert "Go round." not in game.texts
    game.press("Down", "Escape")
    game = Round(start("continue"), level)
    game.press("h", "h")
    assert "Go round." in game.texts
    assert "more help" not in game.text
    assert (moves(game), pointed(game)) == (1, None)


def test_a_player_who_steers_with_h_gets_hints_from_f1(ours):
    settings.change(keys={"snake 1": {"right": "h"}})
    game = ours("Home")
    game.press("h", "F1", "F1")
    assert "F1 Hint" in game.text
    assert (moves(game), pointed(game)) == (1, "Right")


def test_a_puzzles_keys_follow_a_learners_change_of_the_snake(puzzle, monkeypatch):
    monkeypatch.setattr("snake_game.snake.Snake.up", lambda snake: snake.turn(DOWN))
    assert puzzle(ROOM, "Up").board == rows(".ss.o. ..X... B.....")


# ---- Refused moves ----


@pytest.mark.parametrize(
    ("drawing", "keys", "why", "cells"),
    [
        (ROOM, "Left", "A snake cannot go backward.", {(1, 0)}),
        (ROOM, "Up", "A wall is in the way.", {(2, -1)}),
        ("ssX# oB..", "Right", "A wall is in the way.", {(3, 0)}),
        ("ssXT.T# oB.....", "Right", "A wall is in the way on the other side.", {(6, 0)}),
        ("ssssX. ...... oB....", "Down Left Up", "Your own body is in the way.", {(3, 0)}),
        ("ssXD. K.oB.", "Right", "That door stays shut until you have every key.", {(3, 0)}),
        ("ssXCo .B...", "Right", "That crate has no room to move.", {(3, 0), (4, 0)}),
        ("ssXH. oB...", "Right", "The hunter stands there.", {(3, 0)}),
    ],
)
def test_a_refused_move_says_why_and_marks_what_refused_it(puzzle, drawing, keys, why, cells):
    game = puzzle(drawing, *keys.split())
    assert why in game.texts
    assert framed(game) == cells
    game.press("Down")
    assert why not in game.texts
    assert framed(game) == set()


def test_the_sentry_is_marked_with_the_cell_that_he_would_step_to(ours):
    game = ours("Sentry")
    game.press("Up", "Up")
    assert "The hunter would step there too" in game.text
    assert framed(game) == {(3, 3), (3, 2)}


def test_a_snake_that_is_stuck_is_told_the_reason_the_way_out_and_the_idea(puzzle):
    game = puzzle("ssX. Bo.#", "Right", "Down", notes=("Turn early.",))
    assert "Stuck! A wall is in the way. Backspace takes a move back" in game.text
    game.press("h")
    assert "Turn early." in game.texts


# ---- Redo, and a restart undone ----


@pytest.mark.parametrize("redo", ["ctrl+y", "ctrl+shift+z"])
def test_redo_makes_the_moves_again_until_another_is_made(puzzle, redo):
    game = puzzle(ROOM, *SEVEN, *["BackSpace"] * 7)
    for _ in range(8):
        if redo == "ctrl+y":
            game.press(redo)
        else:
            game.send("<KeyPress>", keysym="Z", char="\x1a", state=5, keycode=52, time=1)
            game.send("<KeyRelease>", keysym="Z", char="\x1a", state=5, keycode=52, time=2)
    assert (game.board, moves(game)) == (AFTER_SEVEN, 7)
    game.press("BackSpace", "BackSpace", "BackSpace", "BackSpace", "Left", "ctrl+y")
    assert moves(game) == 4


def test_a_restart_is_undone_and_redone_and_what_stands_is_what_is_kept(puzzle, start, capsys):
    game = puzzle(ROOM, *SEVEN, "r", "Down", "BackSpace", "BackSpace")
    assert (game.board, moves(game), game.score) == (AFTER_SEVEN, 7, 1)
    game.press("ctrl+y")
    assert game.board == rows(ROOM)
    game.press("ctrl+z", "Left", "Left", "Left")
    (kept,) = rounds_of("Player")
    assert start("replay", kept.path, "--check").exit_code == 0
    assert "10 moves, reached the goal" in capsys.readouterr().out


def test_a_held_backspace_stops_at_the_restart(puzzle):
    game = puzzle(ROOM, *SEVEN, "r", "Down", "Right")
    for _ in range(5):
        game.hold("BackSpace")
    assert moves(game) == 0


# ---- Where it was left ----


def test_a_puzzle_opens_where_it_was_left_however_much_was_played_since(ours):
    game, keys = ours("Sidestep"), keys_of("Sidestep")
    game.press(*keys[:7])
    board = game.board
    game.press("Escape", "Return")
    assert (game.board, moves(game)) == (board, 7)
    assert "You left it here. R starts again." in game.texts
    ours("Home").press("Right", "Escape")
    for score in range(1, 13):
        keep_round(score)
    game = ours("Small enough")
    game.press(*keys_of("Small enough"), "Return")
    assert moves(game) == 7
    game.press(*keys[7:], "r")
    assert moves(game) == 0
    assert moves(ours("Home")) == 1
    add_players("Bo")
    assert moves(ours("Home")) == 0


def test_an_attempt_that_no_longer_plays_gives_way_to_a_fresh_start(ours):
    ours("Home").press(*keys_of("Home")[:5], "Escape")
    (left,) = rounds_of("Player")
    text = left.path.read_text()
    for spoilt in (text.replace("ssX.o.", "ssX#o."), "nonsense"):
        assert spoilt != text
        left.path.write_text(spoilt)
        assert moves(ours("Home")) == 0


def test_ones_own_goes_on_too_against_todays_par_but_not_on_another_board(start):
    own_puzzle("Mine")
    start("play", "Mine").press(*SOLUTION[:4], "Escape")
    own_puzzle("Mine", edges="wrap")
    assert moves(start("play", "Mine")) == 0
    own_puzzle("Mine", par=6)
    game = start("play", "Mine")
    game.press(*SOLUTION[4:])
    assert "8 moves, 2 over par" in game.texts
    assert len(game.stamps("earned star")) == 2


def test_replays_leaves_out_puzzles_that_were_only_begun(start, ours):
    own_puzzle("Mine")
    start("play", "Mine").press("Right", "Escape")
    ours("Home").press("Right", "r", "Escape")
    ours("Heave-ho").press(keys_of("Heave-ho")[0], "Escape")
    assert "No replays yet" in start(show_replays).text
    menu = start()
    assert "Heave-ho: score" in menu.text
    assert "Replays has" not in menu.text


# ---- The page ----


def test_v_shows_the_best_solution_and_nothing_before_there_is_one(ours):
    game, lap = ours("Not yet"), ["Up", "Right", "Right", "Down", "Down", "Left", "Left", "Up"]
    game.press("Escape", "v")
    assert "Watch" not in game.texts
    game.press("Return", *keys_of("Not yet"), "r", *["Right"] * 3, *lap, *lap, "Left", "Escape")
    game.press("v", "End")
    assert "12 of 12" in game.text
    game.press("Escape")
    assert "Best: 12 moves" in game.texts


@pytest.mark.parametrize("title", ["Fetch the key", "Fetch the key."])
def test_a_pasted_puzzle_is_under_puzzles_by_its_title_with_no_speed(start, capsys, title):
    write_level("My level")
    level = level_from(ROOM, puzzle=1, par=8, notes=(title,)).changed(name="My level")
    picker = start(pick_levels)
    picker.paste(as_message(level))
    picker.press("Right")
    assert "Added Fetch the key. It is under Puzzles too." in picker.text
    assert settings.current() == settings.Settings()
    page = start("puzzle")
    page.click("Fetch the key")
    page.press(*SOLUTION, "Return")
    assert {"Best: 8 moves", "Watch"} <= set(page.texts)
    assert len(page.stamps("earned star")) == 3 + 1
    assert "Fetch the key, puzzle" in start(show_replays).texts
    for command in ("replays", "levels"):
        start(command)
        (line,) = (it for it in capsys.readouterr().out.splitlines() if "Fetch the key" in it)
        assert "speed" not in line


def test_a_name_that_its_maker_chose_is_kept_and_a_file_goes_by_its_title_too(tmp_path):
    level = level_from(ROOM, puzzle=1, notes=("Go round",))
    add_pasted(as_message(level.changed(name="Cave")))
    (file := tmp_path / "My level 3.txt").write_text(format_level(level))
    add_file(file)
    assert [source.name for source in list_sources()[-2:]] == ["Cave", "Go round"]


def test_many_of_ones_own_scroll_and_other_levels_stay_out(start):
    for number in range(8):
        own_puzzle(f"Own {number}")
    write_level("No puzzle", "Not a puzzle\nssXo\n...."), write_level("Broken", "puzzle: 1\n?")
    page = start("puzzle")
    assert f"{8 - sum(text.startswith('Own ') for text in page.texts)} more below" in page.texts
    page.press("End")
    assert {"Own 0", "Own 7"} <= set(page.texts)
    assert {"First steps", "No puzzle", "Broken"}.isdisjoint(page.texts)
    page.click("Own 4")
    assert "0 moves, par 8" in page.texts
    assert "Own 4" in page.texts
