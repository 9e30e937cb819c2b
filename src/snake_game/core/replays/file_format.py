"""A replay as text that survives Notepad and a chat: facts, then the turns, then the level."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Final

from snake_game.constants import MAX_LEVEL_BYTES, SPEEDS
from snake_game.core.levels.file_format import fault_in, format_level, parse_level, read_start
from snake_game.core.levels.fingerprint import NAMED_SETTINGS
from snake_game.core.levels.level import CLASSIC, Level, nearest_speed
from snake_game.core.levels.library import playable
from snake_game.core.levels.lines import Mistake, TextLine, lines_of, quoted
from snake_game.core.levels.puzzles import HEADINGS
from snake_game.core.replays.replay import MAX_MOVES, RULES_VERSION, Ending, Replay, Result
from snake_game.core.text import plain

## Format 2 adds NAMED_SETTINGS. A replay whose level has none of them is written as format 1.
FORMAT_VERSION: Final = 2
MAX_REPLAY_BYTES: Final = 2 * 1024 * 1024
TURNS_IN_A_LINE: Final = 10
## The lines that divide a file into parts. Text before the first or after the last is ignored.
MARKS: Final = ("Snake replay", "Turns", "Map", "End of replay")

_LETTERS: Final = {heading: letter for letter, heading in HEADINGS.items()}
_COUNT: Final = r"[0-9]{1,9}"
# What the value of each fact must look like.
_FACTS: Final = {
    "format": _COUNT,
    "rules": _COUNT,
    "level": ".{1,255}",
    "name": ".{1,255}",
    "date": "[0-9]{4}-[0-9]{2}-[0-9]{2}",
    "seed": "-?[0-9]{1,4300}",
    "exact speed": r"(?=.*[1-9])(1000|[0-9]{1,3}(\.[0-9]{1,3})?)",
    "ends at goal": "yes",
    "belongs to": ".{1,255}",
    "score": _COUNT,
    "moves": _COUNT,
    "ending": "|".join(Ending),
}
_OPTIONAL: Final = ("name", "date", "exact speed", "ends at goal", "belongs to")
# Without ASCII, a Turkish dotless i would pass for an i, and then be no word that we know.
_ANY_CASE: Final = re.IGNORECASE | re.ASCII
_ADVICE: Final = "get another copy of the replay"


def format_replay(replay: Replay) -> str:
    """Return the text of the replay's file."""
    level = replay.level
    facts = {
        "format": FORMAT_VERSION if any(map(level.setting, NAMED_SETTINGS)) else 1,
        "rules": RULES_VERSION,
        "level": level.name.strip() or "Level",
        "name": replay.name.strip(),
        "date": replay.date,
        "seed": replay.seed,
        # Classic's follows the lecture's delay, and may be one that a level file cannot have.
        "exact speed": "" if level.speed == nearest_speed(level.speed) else level.speed,
        "ends at goal": "yes" if replay.ends_at_goal else "",
        "belongs to": replay.belongs_to,
        **replay.result._asdict(),
    }
    turns = [f"{move}{_LETTERS[heading]}" for move, heading in replay.turns.items()]
    starts = range(0, len(turns), TURNS_IN_A_LINE)
    parts = (
        "".join(plain(f"{name}: {value}") + "\n" for name, value in facts.items() if value != ""),
        "".join(" ".join(turns[start : start + TURNS_IN_A_LINE]) + "\n" for start in starts),
        _level_text(level),
        "",
    )
    return "\n".join(f"{mark}\n{part}" for mark, part in zip(MARKS, parts, strict=True))


def read_replay(file: Path) -> Replay:
    """Read a replay's file, however Notepad or PowerShell encoded it."""
    data = read_start(file, MAX_REPLAY_BYTES, "'replays' lists yours")
    if len(data) > MAX_REPLAY_BYTES:
        limit = MAX_REPLAY_BYTES // 1024**2
        raise fault_in(file, None, f"this is over {limit} MB, which is too large for a replay")
    return parse_replay(data.decode(json.detect_encoding(data), "replace"), file)


def parse_replay(text: str, file: Path) -> Replay:
    """Parse a replay's text. `file` is used only to name the file in a Fault."""
    try:
        # No line of a replay begins with the mark by which a chat quotes it.
        lines = lines_of("\n".join(line.lstrip("> \t") for line in text.splitlines()))
        start = _find_start(lines)
        _refuse_newer(lines[start:])
        missing = f"the file is cut short or damaged; {_ADVICE}"
        turns_at = _find(MARKS[1], lines, start, missing)
        map_at = _find(MARKS[2], lines, turns_at, missing)
        end = _find(MARKS[3], lines, map_at, missing)
        facts = _read_facts(lines[start + 1 : turns_at])
        result = Result(int(facts["score"]), int(facts["moves"]), Ending(facts["ending"].lower()))
        if result.moves > MAX_MOVES:
            raise Mistake(None, f"this has over {MAX_MOVES:,} moves, which is too long to replay")
        turns = _read_turns(lines[turns_at + 1 : map_at], result.moves)
        level = _read_level(lines[map_at + 1 : end], file)
    except Mistake as mistake:
        raise fault_in(file, *mistake.args) from None
    speed = float(facts.get("exact speed", level.speed))
    return Replay(
        replace(level, name=facts["level"], speed=int(speed) if speed.is_integer() else speed),
        int(facts["seed"]),
        turns,
        result,
        name=facts.get("name", ""),
        date=facts.get("date", ""),
        ends_at_goal="ends at goal" in facts,
        belongs_to=facts.get("belongs to", ""),
    )


def _level_text(level: Level) -> str:
    return format_level(replace(level, notes=(), speed=nearest_speed(level.speed)))


def _words(text: str) -> str:
    return " ".join(text.lower().split())


def _find_start(lines: Sequence[TextLine]) -> int:
    """Return the index of the replay's first line, which may begin with a chat's own words."""
    for place, (line, after) in enumerate(pairwise(lines)):
        if _words(line.text).endswith(MARKS[0].lower()) and _fact_in(after)[0] in _FACTS:
            return place
    return _find(MARKS[0], lines, 0, "this is not a replay, which begins with that line")


def _find(mark: str, lines: Sequence[TextLine], start: int, meaning: str) -> int:
    for place in range(start, len(lines)):
        # A chat's fence may share a line with the first mark, and anything may follow the last.
        words = _words(lines[place].text.strip("`"))
        if words == mark.lower() or (mark == MARKS[-1] and words.startswith(mark.lower())):
            return place
    raise Mistake(None, f"there is no line '{mark}', so {meaning}")


def _fact_in(line: TextLine) -> tuple[str, str]:
    name, _, value = line.text.partition(":")
    return _words(name), value.strip()


def _refuse_newer(lines: Sequence[TextLine]) -> None:
    """Raise Mistake if the format or the rules are newer than this game's."""
    known = {"format": FORMAT_VERSION, "rules": RULES_VERSION}
    for line in lines[: len(_FACTS) + 1]:
        name, value = _fact_in(line)
        if name in known and re.fullmatch(_COUNT, value) and int(value) > known[name]:
            cause = f"this replay is from a newer version of the game ({name} {value})"
            raise Mistake(line.number, f"{cause}; upgrade to play it")


def _read_facts(lines: Sequence[TextLine]) -> dict[str, str]:
    facts = {}
    for line in lines:
        name, value = _fact_in(line)
        if name in facts:
            raise Mistake(line.number, f"'{name}' is given twice; {_ADVICE}")
        if name not in _FACTS or not re.fullmatch(_FACTS[name], value, _ANY_CASE):
            raise Mistake(line.number, f"{quoted(line.text)} is damaged; {_ADVICE}")
        facts[name] = plain(value)
    for name in _FACTS:
        if name not in facts and name not in _OPTIONAL:
            raise Mistake(None, f"the line '{name}: ...' is missing; {_ADVICE}")
    return facts


def _read_turns(lines: Sequence[TextLine], moves: int) -> dict[int, int]:
    turns, last = {}, 0
    for line in lines:
        for word in line.text.split():
            if not re.fullmatch(f"{_COUNT}[UDLRudlr]", word):
                raise Mistake(line.number, f"{quoted(word)} is no turn, such as 12U; {_ADVICE}")
            if not last < int(word[:-1]) <= moves:
                cause = f"the turn {word} is out of order, or after the last move"
                raise Mistake(line.number, f"{cause}; {_ADVICE}")
            last = int(word[:-1])
            turns[last] = HEADINGS[word[-1].upper()]
    return turns


def _read_level(lines: Sequence[TextLine], file: Path) -> Level:
    if sum(len(line.text) for line in lines) > MAX_LEVEL_BYTES:
        raise Mistake(lines[0].number, f"the map is too large for a level; {_ADVICE}")
    # A learner's constants can make a Classic that no level file may hold.
    speed = next((each for each in SPEEDS if lines and lines[0].text == f"speed: {each}"), 0)
    classic = replace(CLASSIC, notes=(), speed=speed)
    if [line.text for line in lines] == [line.text for line in lines_of(_level_text(classic))]:
        return classic
    # Each line keeps its number, for the message about a mistake in it.
    texts = {line.number: line.text for line in lines}
    text = "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))
    return playable(parse_level(text, file), file)
