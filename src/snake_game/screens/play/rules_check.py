"""Whether a learner has changed the rules. A colour, a shape or a text is no rule."""

from functools import cache
from typing import Final

from snake_game import constants
from snake_game.constants import DOWN, LEFT, RIGHT, UP
from snake_game.core.kinds import BY_LETTER
from snake_game.core.levels.level import Level
from snake_game.core.rules_name import name_if_changed
from snake_game.game.arena import Arena
from snake_game.main import play

## What `changed_rules` works out for the game as it is released.
RELEASED_RULES: Final = "a5637e933a074433"
## The constants that are rules. The trial rounds may not meet each of them.
RULE_CONSTANTS: Final = """STARTING_POSITIONS MOVE_DISTANCE WALL_LIMIT FOOD_COLLISION_DISTANCE
    TAIL_COLLISION_DISTANCE MAX_QUEUED_TURNS HARD_SIZE HARD_FRUIT HARD_MOVING_FRUIT HARD_MONSTERS
    HARD_TELEPORTERS MONSTER_TICKS_PER_MOVE MONSTER_SAFE_STEPS GOLDEN_POINTS GOLDEN_AWAY_TICKS
    GOLDEN_STAY_TICKS TOADSTOOL_SEGMENTS TWO_STAR_FACTOR STONE_SAFE_STEPS
    QUICKER_BY""".split()  # noqa: SIM905


def _drawn(row: str) -> Level:
    counts = {kind.setting: row.count(letter) for letter, kind in BY_LETTER.items()}
    return Level("", (row,)).changed(**counts)


_LANES: Final = ("ssX.T.......", "............", "............", "......T.....")
## Each trial's level, and how the snake is turned before each move, over and over. Between them
## it eats every kind of fruit, goes through a teleporter and an edge, fills a board, and dies in
## every way. It meets each later piece too, both where that lets it pass and where it does not.
TRIALS: Final = (
    (
        Level("", _LANES, edges="wrap").changed(fruit=2, moving_fruit=1, golden_fruit=1),
        [RIGHT] * 11 + [DOWN],
    ),
    (Level("", _LANES, edges="wrap").changed(monsters=2, hunters=1), [RIGHT]),
    (Level("", ("ssX" + 25 * "o", 28 * "."), goal=20, par=14), [RIGHT, LEFT]),
    *((Level("", ("ssXoo",), goal=2, par=par), [RIGHT]) for par in (1, 2)),
    (Level("", (9 * ".", 9 * ".", "ssssssssX")), [UP, UP, LEFT, LEFT, DOWN, DOWN]),
    (Level("", ("ssXoo..",)), [RIGHT]),
    (Level("", (".......", "ssssX..")), [UP, LEFT, DOWN]),
    (Level("", (14 * ".", "ssXo" + 10 * ".", 14 * "."), edges="wrap").changed(stones=1), [RIGHT]),
    (_drawn("ssssXKKDABAoB"), [RIGHT]),
    (_drawn("ssXKD.Ko"), [RIGHT]),
    (_drawn("ssXC..o"), [RIGHT]),
)
TRIAL_MOVES: Final = 110
TRIAL_SEED: Final = 17


@cache
def changed_rules() -> str | None:
    """Return a name for the rules as they are now, or None if they are the released ones.

    A few short rounds are played unseen, so an edit of the loop or of a piece shows as well.
    """
    facts = [*(getattr(constants, name) for name in RULE_CONSTANTS), *map(_trial_round, TRIALS)]
    return name_if_changed(facts, RELEASED_RULES)


def _trial_round(trial: tuple[Level, list[int]]) -> list[object]:
    level, turns = trial
    arena, facts = Arena(level, TRIAL_SEED), list[object]()
    (snake,) = arena.snakes

    def look() -> None:
        pieces, clear = [*snake.segments, *arena.pieces], arena.goal.clear
        facts.append(
            (arena.scoreboards[snake].score, arena.cells_of(pieces), clear and clear.stars)
        )

    def steer() -> None:
        look()
        snake.turn(turns[arena.ticks % len(turns)])
        arena.is_stopped = len(facts) >= TRIAL_MOVES

    play(arena, steer)
    look()
    return facts
