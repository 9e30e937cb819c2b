import itertools
from dataclasses import replace

import pytest

from snake_game.core.levels.library import find_level
from snake_game.core.storage.scores import titled_tables
from snake_game.screens.editor import edit_level, trial
from snake_game.screens.editor.trial import Offer, fly, offer_for
from snake_game.screens.level_picker import pick_levels
from tests.boards import level_from
from tests.screens.editor_player import ROOM, setting, write_level


@pytest.fixture
def editor(start, monkeypatch):
    monkeypatch.setattr(trial, "MOVES", 40)
    write_level("room")
    return start(edit_level, "room")


def test_the_offer_is_one_step_to_undo_and_the_pilot_can_earn_three_stars_with_it(editor, start):
    editor.press("v", "Return", "ctrl+s")
    assert editor.turtles("Snake") == []
    assert titled_tables() == []
    level = find_level("room")
    runs = [fly(level, seed, lambda _: None) for seed in trial.SEEDS]
    assert level.goal > 1
    assert all(len(run) == level.goal and run[-1] < level.par for run in runs)
    editor.press("ctrl+z")
    assert setting(editor, "Goal") == "none"
    assert setting(editor, "Par") == "none"
    picker = start(pick_levels)
    picker.press("Up")
    assert f"Goal {level.goal}, par {level.par} moves" in picker.texts


def test_an_offer_that_is_turned_down_changes_nothing(editor):
    editor.press("v")
    assert "In 3 rounds it scored" in editor.text
    editor.press("Escape")
    assert "Saved" in editor.texts


def test_it_shows_its_progress_and_esc_stops_it(editor, monkeypatch):
    seen, tick = [], trial.tick

    def slow_tick(arena):
        seen.append(editor.text)
        editor.canvas.now += trial.LOOK_SECONDS
        if arena.ticks == 4:
            editor.canvas.send("<KeyPress>", keysym="Escape", char="", state=0, keycode=9, time=-1)
        return tick(arena)

    monkeypatch.setattr(trial, "tick", slow_tick)
    editor.press("v")
    assert len(seen) == 5
    assert "Round 1 of 3: move 4" in seen[-1]
    assert "Saved" in editor.texts
    assert "Stop" not in editor.texts


def test_a_round_ends_when_its_moves_are_used_up(monkeypatch):
    monkeypatch.setattr(trial, "MOVES", 7)
    moves = itertools.count()
    fly(level_from(ROOM), 1, lambda _: next(moves))
    assert next(moves) == 7


def test_a_level_that_kills_the_pilot_at_once_gets_no_offer(start):
    write_level("room", "####\n..sX\n####")
    editor = start(edit_level, "room")
    editor.press("v")
    assert "Too hard for the autopilot" in editor.texts


def test_an_unplayable_level_is_not_tried(editor):
    editor.press("3", "space", "v")
    assert "mend this: there is only one teleporter" in editor.text


@pytest.mark.parametrize(
    ("goal", "offer"), [(0, Offer(6, 80)), (8, Offer(8, 110)), (9, Offer(6, 80))]
)
def test_a_goal_of_the_players_is_kept_if_most_rounds_reach_it(goal, offer):
    runs = [[5], list(range(10, 90, 10)), list(range(5, 55, 5))]
    assert offer_for(replace(level_from(ROOM), goal=goal), runs) == offer
