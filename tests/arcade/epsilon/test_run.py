from functools import cache

import pytest

from snake_game import cli
from snake_game.arcade.epsilon import art, main
from snake_game.arcade.epsilon.pages import BOARD
from snake_game.arcade.epsilon.rules import fewest_moves
from snake_game.arcade.epsilon.run import deal_for_run
from snake_game.constants import RIGHT
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.storage.scores import top
from snake_game.ui.events import ARROW_KEYS
from tests.arcade.epsilon.test_rules import placement

BOARDS = range(1, 14)


@cache
def run(seed):
    dice = Dice(seed)
    return [deal_for_run(dice, number) for number in BOARDS]


def furnished(cells, *furniture):
    return placement(*cells)._replace(furniture=frozenset(Cell(*cell) for cell in furniture))


def keys_to(start, ending):
    """The fewest keys that end the board so, by a search of the test's own."""
    ways, seen = [(start, [])], {start}
    for board, keys in ways:
        if getattr(board, ending):
            return keys
        for key, heading in () if board.is_lost or board.is_won else ARROW_KEYS.items():
            if (after := board.after(heading)) not in seen:
                seen.add(after)
                ways.append((after, [*keys, key.capitalize()]))
    raise AssertionError(f"{start} never {ending}")


def test_furniture_stops_her_and_then_no_needle_moves():
    board = furnished([(0, 0), (6, 6), (5, 5)], (1, 0))
    assert board.after(RIGHT) == board


@pytest.mark.parametrize(
    ("needles", "furniture", "after"),
    [
        ([(5, 2)], [(4, 2)], [(5, 1)]),
        ([(5, 2)], [(4, 2), (5, 1)], [(5, 2)]),
        ([(5, 0)], [(4, 0)], [(5, 0)]),
        ([(5, 0), (4, 0)], [], [(5, 0), (3, 0)]),
        ([(4, 0), (5, 0)], [], [(3, 0), (4, 0)]),
        ([(2, 0), (1, 1)], [], [(1, 0), (1, 1)]),
    ],
)
def test_a_blocked_needle_tries_the_other_way_toward_her_or_waits(needles, furniture, after):
    assert list(furnished([(0, 0), (6, 6), *needles], *furniture).after(RIGHT).needles) == after


@pytest.mark.parametrize("seed", [1, 2])
def test_the_boards_get_harder_and_each_can_be_won_and_lost(seed):
    boards = run(seed)
    assert [len(board.furniture) for board in boards] == [0, 0, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8]
    assert [len(board.needles) for board in boards] == [1] * 6 + [2] * 7
    for number, board in zip(BOARDS, boards, strict=True):
        cells = [board.cat, board.food, *board.needles, *board.furniture]
        assert len(set(cells)) == len(cells)
        assert len(keys_to(board, "is_won")) == fewest_moves(board) >= min(number + 2, 14)
        assert keys_to(board, "is_lost")


def test_a_run_goes_on_until_she_is_caught_and_its_length_is_a_high_score(start, capsys):
    player = start("epsilon", "--run", "--seed", 1)
    for board in run(1)[:6]:
        player.press(*keys_to(board, "is_won"), "Return")
    board = run(1)[6]
    shown = [stamp for picture in art.FURNITURE for stamp in player.stamps(picture.name)]
    assert {BOARD.cell_at(stamp.point) for stamp in shown} == board.furniture
    assert {BOARD.cell_at(stamp.point) for stamp in player.stamps("needle")} == set(board.needles)
    assert "Epsilon, board 7" in player.texts
    player.press(*keys_to(board, "is_lost"))
    assert {"Caught! Boards won: 6", "A new high score for Player!"} <= set(player.texts)
    assert len(player.stamps("needle")) == len(player.stamps("caught cat")) == 1
    player.press("space", "Return")
    assert "Boards won: 0. Longest run: 6. Moves: 0" in player.texts
    player.press("Escape")
    player.click("High scores")
    assert {"Epsilon run", "6"} <= set(player.texts)
    cli.run(["scores"])
    assert capsys.readouterr().out.split()[:5] == ["Epsilon", "run", "1", "Player", "6"]


@pytest.mark.parametrize("keys", [["Escape"], ["q"], ["Return", "Escape"]])
def test_a_run_that_is_left_keeps_its_boards(start, keys):
    player = start("epsilon", "--run", "--seed", 1)
    player.press(*keys_to(run(1)[0], "is_won"), *keys)
    assert [record.score for record in top(main.RUN_TABLE)] == [1]


@pytest.mark.parametrize(
    ("keys", "sound"),
    [
        ("Down", "tap"),
        ("Left", "thud"),
        ("Right", "win"),
        ("Down Down", "death"),
        ("Down Up Right", "meal"),
    ],
)
def test_each_event_has_its_sound(start, keys, sound):
    needle = (0, 4) if sound == "death" else (6, 6)
    player = start(lambda window: main.play_board(window, placement((0, 0), (1, 0), needle)))
    player.press(*keys.split())
    assert player.listen()[-1] == sound
