"""The player finds the snake by how it moves, and does what it can to set it going."""

import pytest

from snake_game.review.ways import WAYS
from tests.review.playing.script import (
    THE_END,
    coming_to,
    crawl,
    doubt_of,
    following,
    frame,
    hidden,
    ids,
    scattered,
    turtle,
    watching,
)


@pytest.mark.parametrize("way", list(WAYS))
def test_a_snake_is_known_after_two_steps(way):
    start = 100 + 60j
    player = following(*coming_to(start + 30 * way, 15 * way))
    assert player.head == turtle(start + 30 * way)
    assert player.heading == way
    assert player.step == 15
    assert player.trail == [start, start + 15 * way, start + 30 * way]
    assert [each.at for each in player.row] == [start, start - 15 * way, start - 30 * way]
    assert ids(player.body) == [0, 1, 2]


@pytest.mark.parametrize(
    ("path", "is_snake"),
    [
        ([0, 60, 120], True),
        ([0, 61, 122], False),
        ([0.009, 20, 40], True),
        ([0.01, 20, 40], False),
        ([0, 20, 20 + 20j], False),
        ([0, 0, 20, 20, 40], True),
        ([200, 0, 20, 40], True),
        ([260, 280, 300], True),
        ([261, 281, 301], False),
        ([hidden(0), 20, 40], False),
        ([0, hidden(20), 40], False),
        ([0, 20, hidden(40)], False),
        ([40, 0, 20, 40], False),
        ([200, 40, 0, 20, 40], False),
        ([hidden(40), 0, 20, 40], True),
    ],
)
def test_a_head_is_seen_to_take_two_equal_steps_onto_fresh_points(path, is_snake):
    assert watching(*map(frame, path), THE_END).find_snake() == is_snake


def test_a_snake_at_a_slant_cannot_be_followed():
    assert following(*coming_to(0, 20 + 0.1j)).heading == 1
    doubt = doubt_of(watching(*coming_to(0, 20 + 0.3j)).find_snake)
    assert doubt == "The snake moves at a slant, which the review cannot follow."


@pytest.mark.parametrize(("behind", "head"), [(40, 1), (39, 2), (hidden(40), 2)])
def test_of_two_that_move_the_head_has_more_behind_it_or_else_the_shorter_step(behind, head):
    frames = [frame(behind, 100 + 20 * moves, 200j + 10 * moves) for moves in range(3)]
    assert following(*frames).head.id == head


@pytest.mark.parametrize(("other", "row"), [(119, [0, 1, 2, 3]), (120 + 0.5j, [0, 1, 2])])
def test_what_lay_a_step_ahead_of_the_head_was_no_part_of_the_row(other, row):
    assert sorted(ids(following(*coming_to(140, others=[other])).row)) == row


@pytest.mark.parametrize(("still", "own"), [([], {0}), ([80], {0, 1}), ([80, 60, 100], {0, 1, 2})])
def test_the_row_is_the_snakes_own_but_for_what_lay_under_the_head(still, own):
    assert following(*(frame(head, *still) for head in (100, 120, 140))).own == own


def test_a_first_head_that_stays_where_it_is_belongs_to_the_snake():
    player = following(frame(40, 20, 0), frame(40, 20, 60), frame(40, 80, 60))
    assert player.head.id == 1
    assert player.own == {0, 1, 2}


def test_the_segments_of_an_earlier_snake_are_still_known_after_a_restart():
    player = following(*coming_to(140), *(frame(None, None, None, x) for x in (0, 20, 40)))
    assert player.find_snake()
    assert player.own == {0, 1, 2, 3}


@pytest.mark.parametrize(("step", "reach"), [(10, 15), (20, 15), (40, 30)])
def test_the_body_is_what_has_come_within_three_quarters_of_a_cell_of_the_path(step, reach):
    comers = [step, step + (reach - 1) * 1j, step + reach * 1j, hidden(step), scattered(step)]
    player = following(frame(0), frame(step), frame(2 * step, *comers))
    assert ids(player.body) == [0, 1, 2]
    assert player.own == {0, 1}


def test_what_was_put_beside_the_path_before_the_snake_set_off_is_no_segment():
    player = following(frame(), *coming_to(40, others=[40 + 10j]))
    assert ids(player.body) == [0, 1, 2]


def test_the_length_counts_the_segments_that_a_person_can_tell_apart():
    last = frame(40, 20, 20, turtle(0, stands_out=False))
    assert following(frame(0), frame(20), last).length == 2


@pytest.mark.parametrize(
    ("still", "frames"),
    [
        (frame(0, seconds=0.5), 24),
        (frame(0, seconds=100), 12),
        (frame(0, seconds=0, question="Ready?"), 12),
        (THE_END, 0),
    ],
)
def test_it_waits_twelve_seconds_of_which_a_long_sleep_or_a_dialog_is_one(still, frames):
    player = watching(*[still] * 30)
    assert not player.find_snake()
    assert len(player.frames) == frames


@pytest.mark.parametrize(("born", "frames"), [(1, 12), (2, 8)])
def test_it_gives_up_sooner_on_a_game_that_keeps_making_new_snakes(born, frames):
    player = watching(*(frame(*[0] * born * births) for births in range(1, 15)))
    assert not player.find_snake()
    assert len(player.frames) == frames


def waiting_for(*keys):
    return frame(0, keys=dict.fromkeys(keys, "main.py:9"))


def test_each_bound_key_is_tried_once_the_likeliest_first_and_none_that_may_quit():
    player = watching(*[waiting_for("p", "q", "Up", "Escape", "space")] * 50)
    assert not player.find_snake()
    assert player.run.pressed == ["space", "Up", "p"]


@pytest.mark.parametrize(("seconds", "pressed"), [(10, []), (12, ["space"])])
def test_no_key_is_pressed_once_the_snake_moves(seconds, pressed):
    player = following(*[waiting_for("Up", "space")] * (seconds + 1), *crawl(20, 40, length=1))
    assert player.run.pressed == pressed
    assert player.has_answered is False


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Type 'Easy' or 'Hard'", "easy"),
        ('What\'s it to be? "Slow" is best', "slow"),
        ("Play? (Y / N)", "y"),
        ("Player2: a speed from 1 to 9", "1"),
        ("Pick red, green or blue", "red"),
        ("Fast or slow?", "fast"),
        ("What is your name?", "yes"),
    ],
)
def test_a_dialog_gets_the_first_choice_that_it_names(question, answer):
    player = following(frame(question=question), *coming_to(40))
    assert [order.answer for order in player.run.orders] == [answer, "", ""]
    assert player.has_answered


def test_a_question_in_the_terminal_ends_the_trial_and_its_start_is_quoted():
    player = watching(frame(question="\n" + "Name? " * 11, is_in_terminal=True))
    assert doubt_of(player.find_snake) == (
        f"Your program waits for input in the terminal ('{'Name? ' * 10}'), so it was stopped."
        " The review can only press keys in the window."
    )


@pytest.mark.parametrize(
    ("behind", "own"),
    [
        ([80], {0, 1}),
        ([60], {0}),
        ([turtle(80, shape="circle")], {0}),
        ([80, 60], {0, 1, 2}),
        ([80, turtle(60, shape="circle")], {0, 1}),
    ],
)
def test_what_rests_in_the_row_may_be_food_if_it_is_odd_or_lies_apart(behind, own):
    assert following(*(frame(head, *behind) for head in (100, 120, 140))).own == own
