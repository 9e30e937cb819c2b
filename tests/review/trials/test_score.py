"""Step 5: what is told of the score."""

import pytest

from snake_game.review.frame import Frame
from snake_game.review.trials.score import (
    check_not_overwritten,
    check_not_wiped,
    numbers_in,
    quoted,
    score_place,
)
from snake_game.review.verdicts import NoGo, Step
from tests.review.trials.model import PEN, Game, text
from tests.review.trials.reviewing import cases, found, told
from tests.review.trials.variants import both, game, nothing, once

PLAIN = game(words="Score: {score}")
UNREAD = '5 no-go: "Score: {}" should be there to read, but {}. (score)'
STAYS = "5 no-go: The score should rise with a meal, but it read {} before and {} after. (score)"
ON_TOP = (
    '5 no-go: {}, "Score: {}" is written on top of "Score: {}", and should have taken its place.'
    " What a turtle writes stays until it is taken away. (score)"
)


def scoring(*scores, words="Score: {score}", **looks):
    """The score at the start, and after each meal."""

    def write(game):
        score, item = scores[game.meals], game.meals
        game.texts = [] if score is None else [text(words.format(score=score), item=item, **looks)]

    return game(write=write)


def unshown(place):
    """A game with no score before a meal, in which that line names `show` and does not call it."""
    late = scoring(None, 1, 2, words="{score}", written_by="board.py:20")
    return game(late, facts={"uncalled": {place: "show"}}, source="def show(self):")


SCORES = {
    '5 go: It went from "Score: 0 Best: 41" to "Score: 2 Best: 41" in two meals.': {
        "the lecture's": Game,
        "written twice in a move": game(facts={"wiped": (text("7"),)}),
        "a border by the same pen": game(looks={PEN: {"line_start": (-290, 290)}}),
        "no brackets, and a score all the same": game(
            writing={"written_by": "board.py:20"},
            facts={"uncalled": {"board.py:9": "show"}},
            source="def show(self):",
        ),
        "another turtle's line": game(looks={1: {"line_start": (0, 0)}}),
    },
    '5 go: It went from nothing to "2" in two meals.': {
        "a bare number from the first meal": scoring(None, 1, 2, words="{score}"),
        "no brackets in another file": unshown("main.py:9"),
        "no brackets on a name that is no function": game(unshown("board.py:9"), source=""),
    },
    "5 not yet: No score is written on the screen.": {
        "no writing": game(words=""),
        "words that are taken away": game(words="", facts={"wiped": (text("Go"),)}),
        "a title": game(words="Snake 2000"),
        "a title that is written in every move": game(
            tick=both(Game.tick, lambda game: game.write()),
            write=lambda game: setattr(game, "texts", [text("Snake 2000", item=game.ticks)]),
        ),
    },
    "5 unknown: The review can read only what a turtle writes.": {
        "a Tk label": game(words="", source="tk.Label(root)"),
        "the canvas": game(words="", source="canvas.create_text(0, 0)"),
    },
    "5 unknown: The snake could not eat the food at (-100, -80), which this step needs.": {
        "no meal this time": game(mouth=0),
    },
    "5 unknown: There was no food when your program was started again.": {
        "no food this time": game(has_food=False),
    },
    '5 no-go: After a meal, "7" is written, but taken away before it can be seen. (score)': {
        "clear comes after write": game(words="", facts={"wiped": (text("7"),)}),
    },
    "5 no-go: There is no score before the first meal. Your program names show, but nothing comes"
    " of that. (board.py:9)": {"the first show lacks its brackets": unshown("board.py:9")},
    UNREAD.format(2, "its colour hides it"): {"dark": game(PLAIN, writing={"stands_out": False})},
    UNREAD.format(2, "most of it is outside the window"): {"high": game(PLAIN, writing={"y": 290})},
    UNREAD.format(0, "it is gone after a meal"): {"only cleared": scoring(0, None, None)},
    STAYS.format('"Score: 1"', '"Score: 1"'): {
        "rises once": scoring(0, 1, 1),
        "a 1 that is written again at each meal": scoring(1, 1, 1),
    },
    STAYS.format('"Points 0"', '"Points 0"'): {"stays at 0": game(words="Points 0")},
    STAYS.format('"Score: 0"', '"Score: 0"'): {"a meal late": scoring(0, 0, 1)},
    STAYS.format('"Score: 5"', '"Score: 4"'): {"falls": scoring(5, 4, 3)},
    STAYS.format('"Score: 0"', '"Score: -1"'): {"falls below 0": scoring(0, -1, -2)},
    '5 go: It went from "Score:-0" to "Score:-2" in two meals.': {
        "a dash": game(words="Score:-{score}"),
    },
    '5 no-go: The screen reads "Score: {score}", and should have a number for the braces.'
    " (score)": {"no f": game(words="Score: {{score}}")},
    "5 no-go: The score's turtle itself is in view, as an arrow at (0, 260). (pen)": {
        "no hideturtle": game(looks={PEN: {"is_shown": True}}),
    },
    '5 no-go: "Score: 0" is written in the middle of the field, where the snake runs. (pen)': {
        "no goto": game(PLAIN, writing={"y": 0}),
        "27 for 270": game(PLAIN, writing={"y": 27}),
    },
    "5 no-go: The score should rise with a meal, but it rises in every move, meal or not."
    " (score)": {
        "nothing else is written": game(
            PLAIN, eat=Game.drop_food, tick=both(Game.tick, Game.count)
        ),
        "from the first move": game(
            words="", eat=Game.drop_food, tick=both(once(bool, words="{score}"), Game.count)
        ),
        "the count is not indented": game(eat=Game.drop_food, tick=both(Game.tick, Game.count)),
    },
    '5 go: It went from "Score: 3" to "Score: 24" in two meals.': {
        "a point for each move too": game(PLAIN, tick=both(Game.tick, Game.count)),
    },
    ON_TOP.format("After a meal", 1, 0): {"no clear": game(PLAIN, clear=nothing)},
    ON_TOP.format("At the start", 1, 0): {
        "written twice": game(PLAIN, clear=nothing, set_up=both(Game.set_up, Game.count)),
    },
    "5 no-go: The score's turtle draws a line from the middle of the screen to its place. Its pen"
    " is down until you say otherwise. (pen)": {
        "no penup": game(looks={PEN: {"line_start": [0, 0]}}),
    },
    STAYS.format('"Score: 1"', "nothing").removesuffix(" (score)"): {
        "gone after the second meal": scoring(0, 1, None)
    },
    STAYS.format("nothing", "nothing").removesuffix(" (score)"): {
        "a bare number from the second meal": scoring(None, None, 2, words="{score}")
    },
    UNREAD.format(1, "it is gone after a meal"): {
        "dark, and then gone": scoring(0, 1, None, stands_out=False)
    },
}


@cases(SCORES)
def test_the_score(game, expected):
    assert told(game, Step.SCORE) == expected


def showing(*texts, **facts):
    return Frame(texts=texts, half_width=300, half_height=300, **facts)


def test_words_can_be_read_while_over_half_of_their_height_is_in_the_window():
    frame = showing(text("1", y=289), text("2", y=290), text("3", x=301))
    assert numbers_in(frame) == {"": 1}


def test_a_text_and_its_shadow_count_once_and_two_texts_count_apart():
    frame = showing(text("12"), text("12", x=2), text("3 of 3"))
    assert numbers_in(frame) == {"": 12, "+": 3, "of": 3}


def test_only_writing_with_a_number_is_quoted_and_each_on_one_line():
    frame = showing(text("Snake"), text("Score:\n 1"), text("Best: 2"), text("Best: 2", x=2))
    assert quoted(frame) == '"Score: 1" and "Best: 2"'


def test_the_place_of_the_score_is_the_last_that_wrote_a_number():
    frame = showing(text("1"), text("2", written_by="last"), text("Over", written_by="title"))
    assert score_place(frame) == "last"


def test_with_no_number_the_score_has_no_place():
    assert score_place(showing(text("Snake"))) == ""


@pytest.mark.parametrize(
    "frame",
    [
        showing(text("Score: 0"), text("Score: 1"), has_backdrop=True),
        showing(text("Score: 0", stands_out=False), text("Score: 1")),
        showing(text("Score: 0"), text("Best: 1", x=99)),
        showing(text("Score: 0"), text("      Best: 1", writer=7)),
        showing(text("Score: 0"), text("Score: 0 Best: 1")),
        showing(text("Score: 0, Best: 1"), text("Score: 0 ")),
    ],
    ids=["painted over", "rubbed out", "elsewhere", "another pen", "longer", "shorter"],
)
def test_writing_that_hides_no_other_score_is_no_fault(frame):
    check_not_overwritten(frame, "At the start")


def test_numbers_with_one_label_are_counted_from_the_left():
    assert numbers_in(showing(text("1", x=50), text("2", x=-50))) == {"": 2, "+": 1}


def test_the_last_score_that_was_wiped_is_told_if_the_last_frame_has_none():
    wiped = tuple(text(number, written_by=f"line {number}") for number in "1234")
    with pytest.raises(NoGo, match='Later, "4" is written') as caught:
        check_not_wiped([showing(text("0")), showing(wiped=wiped)], "Later")
    assert caught.value.finding.leads == ("line 4",)


@pytest.mark.parametrize(
    ("writing", "leads"),
    [
        ({"y": 39, "height": 59}, ("pen", "score")),
        ({"y": 0, "height": 1}, ("pen", "score")),
        ({"y": 40}, ()),
        ({"y": 0, "x": 40}, ()),
        ({"y": 0, "height": 0}, ()),
        ({"y": 0, "height": 60}, ()),
    ],
)
def test_the_middle_is_no_place_for_a_score_unless_it_is_huge_or_in_the_title(writing, leads):
    assert found(game(writing=writing), Step.SCORE).leads == leads
