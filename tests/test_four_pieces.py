"""The key and its doors, the crate, the toadstool and the burrow."""

from pathlib import Path

import pytest

from snake_game.burrow import Burrow
from snake_game.constants import THEME_NAMES
from snake_game.core.autopilot.choice import COMPUTERS, pilot_for
from snake_game.core.color import contrast
from snake_game.core.fault import Fault
from snake_game.core.grid import Cell
from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.starts import starts_for
from snake_game.crate import Crate
from snake_game.door import Door
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel
from snake_game.game.piloting import let_steer
from snake_game.key import Key
from snake_game.look.piece_art import art_of_kind
from snake_game.look.themes import THEMES
from snake_game.main import tick
from snake_game.screens.how_to_play import show_how_to_play
from snake_game.snake import Snake
from snake_game.toadstool import Toadstool
from snake_game.ui.sound import Sound
from tests.boards import level_from, rows
from tests.screens.editor_player import write_level

VAULT = """
    ..............#.....
    ...ssX....C...#..o..
    ..............D.....
    ....A....o....D.....
    ..............#.....
    .......C......#.....
    ..K...........###.##
    ...........K..###B##
"""


def parse(text):
    return parse_level(text, Path("a")).level


def test_the_doors_open_with_the_last_key(play):
    game = play("ssXKK.D. D......o", "Right")
    assert game.board == rows(".ssXK.D. D......o")
    game.tick()
    assert game.board == rows("..ssX... .......o")
    game.tick(3)
    assert game.board == rows(".....ssX .......o")


def test_a_shut_door_is_as_hard_as_a_wall(play):
    game = play("ssXD. K...o", "Right")
    assert "GAME OVER" in game.texts


def test_the_head_pushes_a_crate_until_it_meets_the_wall(play):
    game = play("ssXC.. .....o", "Right")
    assert game.board == rows(".ssXC. .....o")
    game.tick()
    assert game.board == rows("..ssXC .....o")
    game.tick()
    assert "GAME OVER" in game.texts


@pytest.mark.parametrize("behind", "CoKAB#")
def test_a_crate_with_anything_behind_it_does_not_move(play, behind):
    game = play(f"ssXC{behind}. o.....", "Right")
    assert "GAME OVER" in game.texts
    assert game.board[0][3] == "C"


@pytest.mark.parametrize(("body", "is_over"), [(".ssssX", False), ("sssssX", True)])
def test_a_crate_can_take_the_cell_that_the_tail_has_just_left(play, body, is_over):
    game = play(f"{body} ....C. o.....", "Down")
    game.steer("Down", "Left", "Up")
    assert ("GAME OVER" in game.texts) == is_over


def test_a_crate_goes_through_a_teleporter_and_over_an_edge(play):
    game = play("ssXCT.. o....T.", "Right", edges="wrap")
    assert game.board == rows(".ssXT.. o....TC")
    game = play("..ssXC o.....", "Right", edges="wrap")
    assert game.board[0] == "C..ssX"


def test_a_crate_glides(glide):
    game = glide("ssXC.. .....o", "Right")
    game.tick(0.5)
    assert 3.2 < game.place_of(game.pictures("crate")[0])[0] < 3.8


def test_a_crate_is_never_pushed_onto_another_head():
    level = level_from("ssXC... ....... ......o")
    arena = Arena(level, 1, [level.snake, [Cell(4, 1), Cell(4, 2)]])
    tick(arena)
    assert list(arena.deaths) == arena.snakes[:1]
    assert arena.cells_of(arena.find(Crate)) == [Cell(3, 0)]


def test_a_toadstool_takes_two_segments_gives_no_point_and_comes_back(play):
    game = play("ssssXA.. o.......", "Right")
    assert game.board[0].replace("A", ".") == "...ssX.."
    assert game.score == 0
    assert "A" in "".join(game.board)


def test_a_toadstool_leaves_the_head_its_neck(play):
    game = play("ssXAA. o....B", "Right")
    game.tick()
    assert game.board == rows("...sX. o....B")


def test_a_burrow_is_floor_until_the_fruit_is_eaten_and_then_ends_the_level(play):
    game = play("ssXBo ...o.", "Right", par=5)
    game.tick()
    assert game.board[1] == "...o."
    assert not game.pictures("open burrow")
    game.steer("Down", "Left")
    assert game.pictures("open burrow")
    assert not game.pictures("fruit")


def test_going_into_the_open_burrow_clears_the_level_with_stars_for_the_moves(play):
    game = play("ssXoB. ......", "Right", par=2)
    game.tick()
    game.wait_for("Cleared")
    assert "2 moves" in game.text
    game.wait(3)
    assert len(game.stamps("earned star") or game.pictures("earned star")) == 3


def test_a_burrow_waits_for_moving_fruit_but_not_for_a_golden_one_or_a_toadstool():
    arena = Arena(level_from("ssXoB.A ####F##", golden_fruit=1), 1)
    (burrow,), (moving,) = arena.find(Burrow), arena.pieces[1:2]
    tick(arena)
    assert not burrow.is_wanted()
    moving.meet(arena.snakes[0])
    assert burrow.is_wanted()


def test_filling_the_board_does_not_stand_in_for_the_burrow():
    arena = Arena(level_from("ssXBo"), 1)
    tick(arena)
    tick(arena)
    assert not arena.is_over


def test_each_has_its_sound_and_a_shut_burrow_has_none(play):
    game, heard = play("ssssX.KABoC... ..............", speed=1), []
    for _ in range(6):
        game.steer("Right") if heard else game.press("Right")
        heard.append(game.listen())
    assert heard == [[], [Sound.UNLOCK], [Sound.SHRINK], [], [Sound.SPARKLE], [Sound.PUSH]]


@pytest.mark.parametrize("theme", THEME_NAMES)
@pytest.mark.parametrize("letter", "KDCAB")
def test_each_stands_out_from_every_floor(letter, theme):
    picture = art_of_kind(BY_LETTER[letter], THEMES[theme])
    assert max(contrast(color, THEMES[theme].floor[0]) for _, color in picture.parts) >= 4.5


def test_they_work_in_the_lectures_own_square():
    snake, key, door, crate = Snake(), Key(), Door(), Crate()
    key.meet(snake)
    assert not door.isvisible()
    crate.goto(0, 0)
    crate.meet(snake)
    assert crate.position() == (20, 0)
    Toadstool().meet(snake)
    assert len(snake.segments) == 2
    Food()
    assert not Burrow().is_wanted()


def test_a_count_in_the_singular_is_put_right():
    with pytest.raises(Fault, match=r"'key' is no setting; use keys;"):
        parse("key: 1\nssXK\n...o")


def test_a_level_file_holds_them_all():
    level = level_from(VAULT, par=60).changed(name="a")
    assert find_flaws(level) == []
    assert parse(format_level(level)) == level


@pytest.mark.parametrize("title", ["Cab", "Dock", "Back", "Keys to the city", "Attack..."])
def test_a_title_of_their_letters_is_a_note(title):
    assert parse(f"{title}\nssX..\n....o").notes == (title,)


@pytest.mark.parametrize(
    ("drawing", "settings", "flaw"),
    [
        ("ssXD o...", {}, "nothing opens this door"),
        ("ssXDK o..##", {}, "the snake cannot reach this key"),
        ("ssX#B o..##", {}, "the snake cannot reach this burrow"),
        ("ssX.B o....", {"goal": 1}, "the burrow is this level's goal"),
        (
            "ssX.. o....",
            {"burrows": 1},
            "burrows is 1, but the map places 0; draw each burrow as B",
        ),
    ],
)
def test_what_keeps_such_a_level_from_being_played(drawing, settings, flaw):
    (found,) = find_flaws(level_from(drawing, **settings))
    assert found.message.startswith(flaw)


@pytest.mark.parametrize("seed", range(3))
def test_the_autopilot_fetches_the_keys_and_the_fruit_and_goes_home(seed):
    arena = Arena(level := level_from(VAULT, fruit=6), seed)
    pilot = pilot_for(level)
    while not arena.is_over and arena.ticks < 300:
        let_steer(pilot, arena, arena.snakes[0])
        tick(arena)
    assert arena.goal.clear


def test_a_pilot_crosses_a_shut_burrow_and_a_toadstool_that_lie_in_its_only_way():
    arena = Arena(level := level_from("....###... ssX.BA..o. ....###... ....###..."), 1)
    pilot = pilot_for(level)
    while not arena.is_over and arena.ticks < 40:
        let_steer(pilot, arena, arena.snakes[0])
        tick(arena)
    assert arena.goal.clear


@pytest.mark.parametrize("snakes", [2, 3])
def test_a_duel_starts_outside_the_doors_and_is_won_in_the_burrow(snakes):
    level = level_from(VAULT)
    starts = starts_for(level, snakes)
    assert max(cell.column for start in starts for cell in start) < 14
    arena = Arena(level, 1, starts)
    duel = Duel(arena, [COMPUTERS["strong"]] * snakes)
    while not arena.is_over:
        duel.steer_computers()
        tick(arena)
    assert arena.cell_of(arena.winner) == Cell(17, 7)


@pytest.mark.parametrize("snakes", [1, 4])
@pytest.mark.parametrize("seed", range(3))
def test_among_many_crates_and_toadstools_no_two_things_ever_share_a_cell(seed, snakes):
    level = level_from(VAULT.replace("B", "#"), crates=12, toadstools=5, fruit=5, edges="wrap")
    arena = Arena(level, seed, starts_for(level, snakes) if snakes > 1 else ())
    duel = Duel(arena, [COMPUTERS[it] for it in ("strong", "easy", "medium", "easy")][:snakes])
    while not arena.is_over and arena.ticks < 80:
        cells = list(filter(arena.grid.contains, arena.cells_of(arena.pieces)))
        bodies = arena.cells_of(it for snake in arena.living for it in snake.segments)
        assert len(set(cells)) == len(cells)
        assert set(bodies).isdisjoint(cells)
        duel.steer_computers()
        tick(arena)
    assert max(board.score for board in arena.scoreboards.values()) > 0


def test_how_to_play_shows_them(start):
    player = start(show_how_to_play)
    pages = [player.press("Right") or player.texts for _ in range(3)]
    assert {"Key", "Door", "Crate", "Toadstool", "Burrow"} <= {it for page in pages for it in page}


def test_the_editor_draws_them(start):
    file = write_level("Room", "ssX...o\n.......")
    player = start("edit", file)
    player.press("Down", *(key for each in "koctu" for key in (each, "space", "Right")), "ctrl+s")
    assert parse(file.read_text()).rows[1] == "KDCAB.."
    assert find_flaws(parse(file.read_text())) == []
