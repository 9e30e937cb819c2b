"""A puzzle is played turn by turn: moves, bumps, undo, and what is kept of it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snake_game.core.grid import OFFSETS
from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.check import find_flaws
from snake_game.core.levels.file_format import format_level, parse_level
from snake_game.core.levels.fingerprint import fingerprint
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage.kept_rounds import rounds_of
from snake_game.core.storage.score_file import SCORE_FILE
from snake_game.game.arena import Arena
from snake_game.main import tick
from snake_game.screens.play.rewinding import Lookahead, bookmark, rewind
from snake_game.screens.play.round import play_level
from snake_game.ui.sound import Sound
from tests.boards import Round, level_from, rows
from tests.screens.editor_player import write_level

ROOM = "ssX.o. ...... B....."
SOLUTION = ("Right", "Right", "Down", "Down", "Left", "Left", "Left", "Left")
EVERYTHING = "sssX.C.T. .oA.K.... ..T.D.oC. o....H..B"


@pytest.fixture
def puzzle(play):
    return lambda drawing, *keys, **more: play(drawing, *keys, puzzle=1, **more)


def test_nothing_moves_but_by_a_key_and_each_key_is_one_move(puzzle):
    game = puzzle(ROOM, "Right")
    game.wait(5)
    assert game.board == rows(".ssXo. ...... B.....")
    game.press("Down", "a", "Left")
    assert game.board == rows("....o. .Xss.. B.....")
    assert "4 moves" in game.texts


def test_a_puzzle_at_rest_draws_no_frames_and_never_pauses(glide):
    game = glide(ROOM, "Right", puzzle=1)
    game.wait(1)
    assert game.count_frames(5) < 30
    game.switch_window()
    game.press("space")
    assert "Paused" not in game.texts


@pytest.mark.parametrize(
    ("drawing", "keys"),
    [
        (ROOM, ["Up"]),
        (ROOM, ["Left"]),
        ("ssssX. ...... oB....", ["Down", "Left", "Up"]),
        ("ssXD.. K..... oB....", ["Right"]),
        ("ssXCo. ...... .B....", ["Right"]),
        (".o.B### .ssX..H .######", ["Right", "Right"]),
    ],
)
def test_a_move_that_would_kill_is_refused_with_a_bump(puzzle, drawing, keys):
    game = puzzle(drawing, *keys[:-1])
    before = game.board
    game.listen()
    game.press(keys[-1])
    assert game.board == before
    assert game.listen() == [Sound.THUD]
    assert "GAME OVER" not in game.texts


def test_a_bump_is_seen(glide):
    game = glide(ROOM, "Up", puzzle=1)
    game.wait(0.06)
    assert game.place_of(game.pictures("head Green")[0])[1] < -0.1
    game.wait(1)
    assert game.place_of(game.pictures("head Green")[0])[1] == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize("undo", ["BackSpace", "ctrl+z"])
def test_undo_takes_back_each_move_with_all_that_it_did(puzzle, undo):
    game, boards = puzzle("sssXoKCA.. .#D.....oB"), []
    for key in ("Right", "Right", "Down", "Right", "Right", "Up"):
        boards.append((game.board, game.score))
        game.press(key)
    assert len({board for board, _ in boards}) == 6
    while boards:
        game.press(undo)
        assert (game.board, game.score) == boards.pop()
    game.press(undo)
    assert "0 moves" in game.texts


def test_undo_shuts_the_burrow_again_and_takes_the_new_segment_back(puzzle):
    game = puzzle(ROOM, "Right", "Right")
    assert game.board[2] == "O....."
    assert "Length 4" in game.texts
    game.press("BackSpace")
    assert "Length 3" in game.texts
    assert game.board[2] == "B....."


def beads_of(game):
    return [tuple(map(round, game.place_of(bead))) for bead in game.pictures("bead")]


def test_each_segment_behind_the_head_has_a_bead_and_so_has_one_that_waits(puzzle):
    game = puzzle("ssXoT.. .B...TA")
    assert beads_of(game) == [(1, 0), (0, 0)]
    game.press("Right")
    assert beads_of(game) == [(2, 0), (1, 0), (1, 0)]
    game.press("Right")
    assert beads_of(game) == [(3, 0)]
    game.press("BackSpace")
    assert beads_of(game) == [(2, 0), (1, 0), (1, 0)]


def test_a_snake_in_real_time_has_no_beads(play):
    assert not play(ROOM).shapes("bead")


def test_the_hunters_arrow_is_solid_just_when_he_steps_with_the_next_move(puzzle):
    game, seen = puzzle("ssX........ oB........H"), []
    for key in ("Right", "Right", "Right", "BackSpace", "Right", "Right"):
        is_solid = bool(game.shapes("step arrow"))
        assert bool(game.shapes("waiting arrow")) != is_solid
        hunter = game.place_of(game.pictures("hunter")[0])
        game.press(key)
        if key == "Right":
            seen.append(is_solid)
            assert (game.place_of(game.pictures("hunter")[0]) != hunter) == is_solid
    assert seen == [False, True, False, False, True]


def test_r_starts_again(puzzle):
    game = puzzle(ROOM, *SOLUTION[:5], "r")
    assert game.board == rows(ROOM)
    assert "0 moves" in game.texts


def test_a_held_key_goes_on_and_stops_at_the_wall_in_silence(puzzle):
    game = puzzle("ssX... Bo....")
    for _ in range(6):
        game.hold("Right")
        game.wait(0.2)
    assert game.board[0] == "...ssX"
    assert game.listen() == []
    for _ in range(2):
        game.hold("BackSpace")
    assert game.board[0] == ".ssX.."


def test_a_snake_with_no_move_left_is_told_the_way_out(puzzle):
    game = puzzle("ssX. Bo.#", "Right")
    assert "Stuck!" in game.texts
    game.press("BackSpace")
    assert "Stuck!" not in game.texts


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*OFFSETS, *OFFSETS, None]), min_size=10, max_size=40))
def test_a_round_that_went_back_is_the_round_that_never_went_there(keys):
    level = level_from(EVERYTHING, edges="wrap", puzzle=1)
    arena, lookahead = Arena(level, 0), Lookahead(level)
    marks = [lookahead.start]
    for key in keys:
        if key is None:
            marks = marks[:-1] or marks
            rewind(arena, marks[-1])
        elif (ahead := lookahead.after(marks[-1], key)) and not ahead.is_solved:
            marks.append(ahead)
            arena.snakes[0].turn(key)
            tick(arena)
    fresh = Arena(level, 99)
    for mark in marks[1:]:
        fresh.snakes[0].turn(mark.heading)
        tick(fresh)
    assert bookmark(fresh) == bookmark(arena) == marks[-1]


def test_that_board_has_every_kind_that_a_puzzle_may_have():
    assert all(it in EVERYTHING for it, kind in BY_LETTER.items() if not kind.goes_by_chance)


@pytest.mark.parametrize(("par", "stars"), [(8, 3), (6, 2), (5, 1)])
def test_stars_count_the_moves_that_stand_and_no_bump_or_undo(puzzle, par, stars):
    game = puzzle(ROOM, "Down", "Right", "Right", "r", "Up", "Down", "BackSpace", par=par)
    game.press(*SOLUTION)
    assert len(game.stamps("earned star")) == stars
    (kept,) = rounds_of("Player")
    assert kept.stars == stars
    assert kept.clear_moves == 8


def test_the_replay_holds_only_the_moves_that_stand(puzzle, start, capsys):
    puzzle(ROOM, "Down", "Right", "BackSpace", "BackSpace", *SOLUTION)
    (kept,) = rounds_of("Player")
    assert "format: 2" in kept.path.read_text()
    assert start("replay", kept.path, "--check").exit_code == 0
    assert "8 moves, reached the goal" in capsys.readouterr().out


def test_the_snake_slides_into_the_burrow(glide):
    game = glide(ROOM, *SOLUTION, puzzle=1)
    assert game.shapes("body Green")
    game.wait(1)
    assert not game.shapes("body Green")
    assert not game.shapes("head Green")
    assert not game.shapes("bead")


def test_looking_at_a_puzzle_or_bumping_leaves_no_round(puzzle):
    puzzle(ROOM, "Up", "BackSpace", "Escape")
    assert rounds_of("Player") == []


def test_a_puzzle_that_was_left_goes_on_turn_by_turn_and_can_be_undone_to_its_start(puzzle, start):
    level = puzzle(ROOM, *SOLUTION[:4], "Escape").level
    game = Round(start("continue"), level)
    game.wait(2)
    assert game.board == rows("...ss. ....s. O...X.")
    game.press(*["BackSpace"] * 4)
    assert game.board == rows(ROOM)
    game.press(*SOLUTION)
    assert [kept.clear_moves for kept in rounds_of("Player")] == [8]


def test_a_solution_takes_an_earlier_attempt_out_of_the_menu(puzzle, start):
    puzzle(ROOM, *SOLUTION[:4], "Escape")
    assert "Continue" in start().texts
    puzzle(ROOM, "r", *SOLUTION)
    assert "Continue" not in start().texts


def test_a_solution_shorter_than_the_attempt_in_the_copy_comes_back_after_damage(puzzle, start):
    puzzle(ROOM, *["Down", "Right", "Up", "Left"] * 3, "Escape")
    copy = SCORE_FILE.path.with_stem("scores-copy")
    before = copy.read_bytes()
    start("continue").press("r", *SOLUTION, "Escape")
    copy.write_bytes(before)
    SCORE_FILE.path.write_bytes(b"")
    assert [kept.clear_moves for kept in rounds_of("Player")] == [8]


def test_a_friends_solution_can_be_watched_and_then_tried_with_no_ghost(start, tmp_path):
    level = level_from(ROOM, puzzle=1)
    turns = {3: 270, 5: 180}
    replay = Replay(level, 0, turns, Result(1, 8, Ending.GOAL), ends_at_goal=True)
    (file := tmp_path / "friend.txt").write_text(format_replay(replay))
    player = start("replay", file)
    player.press("g", "Right")
    player.wait(3)
    assert "1 move" in player.texts
    assert not player.shapes("ghost")


def test_a_players_own_puzzle_has_its_stars_under_levels_and_not_among_ours(start, capsys):
    write_level("Home", format_level(level_from(ROOM, puzzle=1, par=8)))
    player = start("play", "Home")
    player.press(*SOLUTION)
    player.wait(3)
    assert "Done" in player.texts
    start("puzzles", "--json")
    assert json.loads(capsys.readouterr().out)[0]["stars"] == 0
    player = start()
    player.click("Levels")
    player.press("Up")
    assert "Puzzle, par 8 moves" in player.texts
    assert len(player.stamps("earned star")) >= 3


def test_a_puzzle_has_a_table_of_its_own():
    assert fingerprint(level_from(ROOM, puzzle=1)) != fingerprint(level_from(ROOM))


@pytest.mark.parametrize("note", ["Puzzle 1", "Puzzle: yes", "**Puzzle:** 1"])
def test_a_note_that_the_editor_saved_makes_no_puzzle(start, note):
    saved = format_level(level_from("ssX. ...o", notes=(note,)))
    level = parse_level(saved, Path("a")).level
    assert level.notes == (note,)
    assert "Space" in start(play_level, level).texts


@pytest.mark.parametrize(
    ("drawing", "more", "flaw"),
    [
        ("ssX. o...", {}, "a puzzle ends in a burrow; place one"),
        ("ssXM o..B", {}, "a puzzle leaves nothing to chance; remove this monster"),
        ("ssX. o..B", {"fruit": 2}, "a puzzle leaves nothing to chance; set fruit to 1"),
        ("ssX. o..B", {"stones": 1}, "a puzzle leaves nothing to chance; set stones to 0"),
        ("ssX. o..B", {"puzzle": 0, "notes": ("Puzzle: yes",)}, "write that as 'puzzle: 1'"),
    ],
)
def test_what_a_puzzle_cannot_have(drawing, more, flaw):
    (found,) = find_flaws(level_from(drawing, **{"puzzle": 1, **more}))
    assert found.message.endswith(flaw)
