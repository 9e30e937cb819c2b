"""Our 30 puzzles, their page and their commands; and the solver that proves them."""

import json
from dataclasses import replace

import pytest

from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.levels.library import BUILT_IN, BUNDLED, BUNDLED_FOLDER, bundled_level
from snake_game.core.levels.puzzles import LESSONS, PUZZLES, SETS, solution_of, teaches_a_rule
from snake_game.core.replays.file_format import format_replay
from snake_game.core.replays.replay import Ending, Replay, Result
from snake_game.core.storage.players import switch_to
from snake_game.core.storage.progress import solved_by, stars_of
from snake_game.core.storage.score_file import SCORE_FILE
from snake_game.game.recording import arena_for, result_of
from snake_game.screens.play.playback import step
from snake_game.screens.replays import show_replays
from tests.boards import level_from
from tools import solve
from tools.tricks import TRICKS, Trick

KEYS = {UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right"}
pytestmark = pytest.mark.usefixtures("whole_steps")


def keys_of(name):
    return [KEYS[heading] for heading in solution_of(bundled_level(name))]


def replay_of(name):
    level = bundled_level(name)
    turns = dict(enumerate(solution_of(level), start=1))
    result = Result(len(level.cells_of("o")), level.par, Ending.GOAL)
    return Replay(level, 0, turns, result, ends_at_goal=True)


def positions(drawing, **settings):
    return solve.Positions(level_from(drawing, puzzle=1, **settings))


def listed(start, capsys):
    assert start("puzzles", "--json").exit_code == 0
    return json.loads(capsys.readouterr().out)


def test_there_are_five_sets_of_six_each_with_a_name_of_its_own():
    assert [len(each.puzzles) for each in SETS] == [6] * 5
    assert sorted(PUZZLES) == sorted(it.stem for it in (BUNDLED_FOLDER / "puzzles").iterdir())
    assert set(PUZZLES).isdisjoint((*BUNDLED, *BUILT_IN))


@pytest.mark.parametrize("name", PUZZLES)
def test_each_is_small_has_a_hint_and_is_solved_at_par_by_its_stored_solution(name):
    level, (theme,) = bundled_level(name), (it.theme for it in SETS if name in it.puzzles)
    assert level.puzzle
    assert level.theme == theme
    assert len(level.grid.floor) <= 36
    assert len(level.notes) == 1
    replay = replay_of(name)
    arena = arena_for(replay)
    while step(arena, replay):
        pass
    assert result_of(arena)[1:] == (level.par, Ending.GOAL)


def test_only_one_of_ours_that_is_unchanged_has_a_solution():
    home = bundled_level("Home")
    assert solution_of(home) == (RIGHT,) * 3 + (DOWN,) * 2 + (LEFT,) * 5
    for change in ({"is_bundled": False}, {"par": 11}, {"rows": home.rows[::-1]}):
        assert solution_of(replace(home, **change)) == ()
    assert solution_of(bundled_level("Pond")) == ()


def test_a_sentence_that_gives_a_new_rule_is_told_from_one_that_gives_the_idea_away():
    assert set(LESSONS) < set(PUZZLES)
    assert teaches_a_rule(bundled_level("Heave-ho"))
    assert not teaches_a_rule(bundled_level("Willpower"))
    assert not teaches_a_rule(replace(bundled_level("Heave-ho"), is_bundled=False))


def test_enter_leads_through_all_of_them_to_the_page_with_every_star(start, capsys):
    player = start("puzzle", 1)
    for number, name in enumerate(PUZZLES, start=1):
        assert f"{number}. {name}" in player.texts
        player.press(*keys_of(name), "Return")
    assert "90 / 90" in player.texts
    assert stars_of("Player") == 90
    assert {each["stars"] for each in listed(start, capsys)} == {3}


def test_the_menu_opens_the_page_on_the_first_that_is_not_solved(start):
    start("puzzle", 1).press(*keys_of("Home"))
    player = start()
    player.click("Puzzles")
    assert "3 / 90" in player.texts
    assert f"2. {PUZZLES[1]}" in player.texts
    player.press("Left")
    assert "Best: 10 moves" in player.texts


def test_any_can_be_chosen_by_the_arrows_or_the_mouse(start):
    player = start("puzzle")
    player.press("Down", "Right")
    assert f"8. {PUZZLES[7]}" in player.texts
    player.click("24")
    assert "0 moves, par 30" in player.texts
    player.press("Escape")
    assert f"24. {PUZZLES[23]}" in player.texts
    player.press("Escape")
    assert "Exit" in player.texts


def test_stars_belong_to_the_player_and_never_fall(start, capsys):
    switch_to("Ann")
    lap = ["Right"] * 3 + ["Up", "Right", "Right", "Down", "Down", "Left", "Left", "Up"]
    detour = [*lap, *lap[3:], "Left"]
    player = start("puzzle", 4)
    player.press(*detour)
    assert solved_by("Ann")["Not yet"].stars == 1
    player.press("r", *keys_of("Not yet"), "r", *detour)
    assert listed(start, capsys)[3] == {"number": 4, "name": "Not yet", "par": 12, "stars": 3}
    switch_to("Bo")
    assert listed(start, capsys)[3]["stars"] == 0


def test_a_solution_is_listed_under_replays_with_no_speed(start):
    start("puzzle", 1).press(*keys_of("Home"))
    assert "Home, puzzle" in start(show_replays).texts


def test_a_solution_can_be_deleted(start):
    player = start("puzzle", 1)
    player.press(*keys_of("Home"), "Escape", "Delete", "y")
    assert "0 / 90" in player.texts


def test_stars_come_back_from_the_replays_when_the_store_and_its_copy_are_lost(start):
    start("puzzle", 1).press(*keys_of("Home"), "Escape")
    for file in (SCORE_FILE.path, SCORE_FILE.path.with_stem("scores-copy")):
        file.write_bytes(b"")
    assert stars_of("Player") == 3


def test_one_that_was_left_earns_its_stars_when_it_is_continued(start):
    start("puzzle", 1).press(*keys_of("Home")[:4], "Escape")
    player = start("continue")
    player.press(*keys_of("Home")[4:], "Return")
    assert f"2. {PUZZLES[1]}" in player.texts
    assert stars_of("Player") == 3


def test_a_replay_cannot_bring_an_easier_par_for_one_of_ours(start, tmp_path):
    replay = replay_of("Home")
    forged = replace(replay, level=replace(replay.level, par=500))
    (file := tmp_path / "forged.txt").write_text(format_replay(forged))
    player = start("replay", file)
    player.press("g")
    assert "0 moves, par 10" in player.texts


def test_the_list_in_the_terminal(start, capsys):
    start("puzzle", 1).press(*keys_of("Home"))
    start("puzzles")
    assert capsys.readouterr().out.splitlines()[:4] == [
        "Player has 3 of 90 stars.",
        "First steps",
        "   1  Home                par 10  ***  10 moves",
        "   2  Heave-ho            par  9  ---",
    ]


@pytest.mark.parametrize("number", ["0", "31", "x"])
def test_a_number_that_is_no_puzzles_is_refused(start, capsys, number):
    assert start("puzzle", number).exit_code == 2
    assert "from 1 to 30" in capsys.readouterr().err


@pytest.mark.parametrize("name", [*SETS[0].puzzles, "Run rings", "Shake him off", "Conveyor"])
def test_the_solver_proves_those_that_have_few_positions(name):
    """`python -m tools.solve` proves them all, which takes under a minute."""
    found = solve.Positions(bundled_level(name))
    assert list(solve.faults_of(found, is_for_beginners=name in SETS[0].puzzles)) == []


def test_the_solver_finds_fault_with_an_easy_puzzle_and_a_loose_par():
    par, greedy, walks = solve.faults_of(positions("ssXoB", par=3), is_for_beginners=False)
    assert par == "its par is not its shortest solution"
    assert greedy == "a greedy walk solves it"
    assert walks == "1000 of 1000 random walks solve it"


def test_the_solver_finds_no_way_out_of_a_dead_end():
    assert positions("BssXo").solution() == []


def test_the_chance_of_a_walk_is_exact():
    fork = positions("###B### ssXo...")
    assert fork.chance(haste=1) == pytest.approx(1 / 2)
    assert fork.chance(haste=4) == pytest.approx(4 / 5)


@pytest.mark.parametrize("name", SETS[4].puzzles)
def test_each_of_the_fifth_set_needs_its_trick_and_every_cell_and_its_first_plan_fails(name):
    found = solve.Positions(bundled_level(name))
    assert list(solve.faults_of(found, is_for_beginners=False)) == []
    assert list(solve.faults_of_trick(found, TRICKS[name])) == []


def test_the_solver_finds_fault_with_a_trick_that_is_not_needed_and_a_spare_cell():
    trick = Trick(lambda grid, before, after: before["C"] != after["C"], "R")
    assert list(solve.faults_of_trick(positions("###C.# ssXo.B", par=3), trick)) == [
        "it can be solved without its trick",
        "its first plan does not fail",
        "row 1, column 5 is there for nothing",
    ]
