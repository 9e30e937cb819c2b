"""Declare the rules and the bundled levels, as they are now, to be the released ones.

Run `python -m tools.release_rules` after a change that is meant for a release. It rewrites
core/released.json, by which the game tells a learner's changed rules from ours.
"""

import json
import re
from importlib import import_module
from typing import Final

from snake_game.core.fault import PACKAGE
from snake_game.core.kinds import KINDS
from snake_game.core.levels.library import BUNDLED, bundled_level
from snake_game.core.levels.puzzles import PUZZLES
from snake_game.core.rules_check import RELEASED_FILE, digest_of, level_digest

## Each game's folder in the package, and the files in it that hold its rules.
RULES: Final = {
    "snake": ("", "[!_]* game/[!_]* core/dice core/grid core/levels/level core/levels/par"),
    "blocks": ("arcade/blocks/", "controls game piece repeater scoring well"),
    "epsilon": ("arcade/epsilon/", "pieces rules run"),
}
## The constants are compared by value, and only the lecture's Hard uses the other.
NOT_READ: Final = ("constants.py", "hard_playfield.py")
## Constants that those files name, and that are speeds, looks or limits. Nor is any text a rule.
NO_RULES: Final = re.compile(
    r"REFRESH_DELAY_SECONDS|DEFAULT_SPEED|SPEEDS|FOOD_SIZE|(SCREEN|SCOREBOARD|GAME_OVER)_.*"
    r"|THEME_NAMES|PIECE_COUNTS|DUEL_.*"
)


def parts_of(game: str) -> list[str]:
    """Return the game's files of rules, each constant that they name, and Snake's kinds."""
    folder, patterns = RULES[game]
    paths = {path for each in patterns.split() for path in PACKAGE.glob(f"{folder}{each}.py")}
    paths = {path for path in paths if path.name not in NOT_READ}
    words = {word for path in paths for word in re.findall(r"\w+", path.read_text("utf-8"))}
    values = vars(import_module(f"snake_game.{folder}constants".replace("/", ".")))
    names = (name for name in words & values.keys() if name.isupper())
    rules = [it for it in names if not (isinstance(values[it], str) or NO_RULES.fullmatch(it))]
    return [
        *sorted(path.relative_to(PACKAGE).as_posix() for path in paths),
        *(f"{folder}constants.py:{name}" for name in sorted(rules)),
        *(f"core/kinds.py:{kind.setting}" for kind in KINDS if game == "snake"),
    ]


def digests_now() -> dict[str, dict[str, str]]:
    """Return what core/released.json is to hold."""
    levels = {name: level_digest(bundled_level(name)) for name in (*BUNDLED, *PUZZLES)}
    games = {game: {part: digest_of(part) for part in parts_of(game)} for game in RULES}
    return games | {"levels": levels}


if __name__ == "__main__":
    RELEASED_FILE.write_bytes(json.dumps(digests_now(), indent=1).encode() + b"\n")
