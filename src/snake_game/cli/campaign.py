"""The commands about the campaign, apart from the pages that they open."""

import json
from argparse import Namespace

from snake_game.core.fault import Fault
from snake_game.core.levels.campaign import STAGES, WORLDS, Stage
from snake_game.core.levels.library import bundled_level
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import MOST_STARS, Progress, progress_of
from snake_game.core.text import plain


def stage_to_start(asked: Namespace) -> Stage | None:
    """Return the stage that `campaign` starts, or None for the map. Pilots ignore locks."""
    is_piloted, name = asked.autopilot or asked.pilot, current_player().name
    if not asked.number:
        return (progress_of(name).next_stage or STAGES[-1]) if is_piloted else None
    stage: Stage = STAGES[asked.number - 1]
    # The first level can be played even if the store cannot be read.
    if not is_piloted and stage != STAGES[0] and (why := progress_of(name).why_locked(stage)):
        raise Fault(f"level {stage.number}, {stage.name}, is locked for {name}; {why}")
    return stage


def print_progress(*, as_json: bool) -> None:
    """Print the campaign's levels in order, with the current player's stars."""
    name = current_player().name
    progress = progress_of(name)
    if as_json:
        print(json.dumps([_facts_of(stage, progress) for stage in STAGES], indent=2))
        return
    print(plain(f"{name} has {progress.stars_in(STAGES)} of {MOST_STARS * len(STAGES)} stars."))
    for world in WORLDS:
        print(world.name)
        for stage in world.stages:
            print(_line_of(stage, progress))


def _facts_of(stage: Stage, progress: Progress) -> dict[str, object]:
    level = bundled_level(stage.name)
    return {
        "number": stage.number,
        "level": stage.name,
        "goal": level.goal,
        "par": level.par,
        "stars": progress.stars_in([stage]),
    }


def _line_of(stage: Stage, progress: Progress) -> str:
    level = bundled_level(stage.name)
    goal = f"goal {level.goal:3}" if level.goal else "get home"
    facts = f"{stage.number:4}  {stage.name:10}  {goal}  par {level.par:4}"
    if clear := progress.clears.get(stage.name):
        return f"{facts}  {'*' * clear.stars:-<{MOST_STARS}}  {clear.clear_moves} moves"
    state = "next" if stage == progress.next_stage else "open"
    return f"{facts}  {'-' * MOST_STARS}  {'locked' if progress.why_locked(stage) else state}"
