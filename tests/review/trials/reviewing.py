"""Reviews a game of `model.py` with the real judge, session and player."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from snake_game.review.judge import judge
from snake_game.review.program import Program
from snake_game.review.session import open_session
from snake_game.review.verdicts import Step, go
from snake_game.review.ways import WAYS
from tests.review.trials.model import FOOD, Game

SKIPPED = go("It was not played.")


@contextmanager
def session_of(game, *steps):
    """Play those steps. The session knows of the others what the lecture's game would teach it."""
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        (folder / "best.txt").write_text(game.record)
        with playing(game, Program(folder / "main.py", folder, game.source), steps) as session:
            yield session


@contextmanager
def playing(game, program, steps):
    with pytest.MonkeyPatch.context() as patch, open_session(program) as session:
        # A class for this session alone, because it counts its runs.
        patch.setattr("snake_game.review.session.Run", type("Run", (game,), {}))
        session.usable = set(Step) - set(steps)
        session.findings = dict.fromkeys(session.usable, SKIPPED)
        if Step.MOVING not in steps:
            session.steering |= {(old, way): key for old in WAYS for key, way in Game.keys.items()}
        if Step.FOOD not in steps:
            session.food_id = FOOD
        if Step.WALLS not in steps:
            session.walls = list(WAYS)
        judge(session, lambda: None)
        yield session


def _last_word(game, steps):
    with session_of(game, *steps) as session:
        blamed = [step for step in Step if step not in steps and session.is_no_go(step)]
        step = (blamed or steps)[-1]
        return step, session.findings[step]


def found(game, *steps):
    """Return the whole finding of which `told` tells."""
    return _last_word(game, steps)[1]


def tips_of(game, step):
    with session_of(game, step) as session:
        return list(session.tips)


def told(game, *steps):
    """Return what is said of the last of those steps, or of the other step that it blames.

    In brackets follows the line at which the search would begin.
    """
    step, finding = _last_word(game, steps)
    place = finding.test.place if finding.test else "".join(finding.leads[:1])
    return f"{step} {finding.verdict}: {finding.message}" + (place and f" ({place})")


def cases(table):
    """Give a test each game of `{what is told: {a name: a game}}`, with what is told of it."""
    rows = [
        pytest.param(game, expected, id=name)
        for expected, games in table.items()
        for name, game in games.items()
    ]
    return pytest.mark.parametrize(("game", "expected"), rows)
