"""The lines above a level's map: which of them are settings, and which are notes."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Final

from snake_game import constants
from snake_game.core.kinds import KINDS, Since, kinds_since
from snake_game.core.levels.lines import Mistake, TextLine, quoted, span

## The values that each setting may have, in the order in which they are written.
SETTINGS: Final = {"speed": constants.SPEEDS} | {
    kind.setting: kind.counts for kind in kinds_since(Since.FIRST)
}
## Likewise for those that are written only if they are not 0. Files from before them may have a
## note such as "Par 3" or "Goal: 20!", so these need a colon or an equals sign, and a plain number,
## unless the file has another setting without them.
OPTIONAL_SETTINGS: Final = {
    "goal": constants.GOALS,
    "par": constants.PARS,
    **{kind.setting: kind.counts for kind in KINDS if kind.since is not Since.FIRST},
    "quicker": range(2),
    "puzzle": range(2),
}
## Release 2.0.0 knows none of these. They count only as a plain "name: number", which it refused,
## so that a note such as "Keys 2" stays a note.
LATER_SETTINGS: Final = (*(it.setting for it in kinds_since(Since.LATER)), "quicker", "puzzle")
## The settings whose value is a word. With any other value such a line is a note.
WORD_SETTINGS: Final = {"theme": constants.THEME_NAMES, "edges": ("wall", "wrap")}

_NUMBER: Final = re.compile(r"[+-]?\d+([.,]\d+)?")
_NAME_AND_NUMBER: Final = re.compile(
    r"""(\d\d?[.)])? [\W_]*+                       # a list's number or bullet, bold, a quote
    (?P<name> [a-z]++ ([\W_]*+ [a-z]++)? )
    (?P<gap> [\W_]*+ )
    (?P<number> \d++ ([.,]\d++)? ) [\W_]*+""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGN: Final = re.compile(r"[:=\s][*_`]*\s*([-\N{MINUS SIGN}]|\s[.,])$|[:=][.,]$")
_UNPUNCTUATED: Final = re.compile(r"[\w\s,;-]*[\s,;]\d+")
_NAMES: Final = {name.replace("_", ""): name for name in SETTINGS}
_ALL_NAMES: Final = {
    name.replace("_", ""): name
    for name in SETTINGS | OPTIONAL_SETTINGS
    if name not in LATER_SETTINGS
}


def spoken(name: str) -> str:
    """Return a setting's name as a player writes it."""
    return name.replace("_", " ")


def setting_in(text: str, names: Mapping[str, str] = _NAMES) -> tuple[str, str] | None:
    """Return the name and the value, if the line is a setting. `names` need no colon."""
    if (found := _NAME_AND_NUMBER.fullmatch(text)) and _letters(found["name"]) in names:
        # A minus or a decimal point is part of the number, which is then refused and not misread.
        sign = found["gap"][-1] if _SIGN.search(found["gap"][-8:]) else ""
        return names[_letters(found["name"])], sign + found["number"]
    name, value = _split_at_colon(re.sub("[*`]", "", text))
    if name in LATER_SETTINGS:
        name, value = _split_at_colon(text)
    if name in OPTIONAL_SETTINGS and _NUMBER.fullmatch(value):
        return name, value
    name, value = _split_at_colon(text)
    return (name, value) if name in SETTINGS else None


def word_setting_in(text: str) -> tuple[str, str] | None:
    """Return the name and the value, if the line is those two words in any punctuation."""
    name, *values = re.findall(r"[^\W_]+", text.lower()) or [""]
    is_setting = len(values) == 1 and values[0] in WORD_SETTINGS.get(name, ())
    return (name, values[0]) if is_setting else None


def take_word_settings(lines: Sequence[TextLine]) -> tuple[dict[str, str], list[TextLine]]:
    """Return the settings whose value is a word, each from its last line, and the other lines."""
    found = {
        setting[0]: (setting[1], line) for line in lines if (setting := word_setting_in(line.text))
    }
    taken = [line for _, line in found.values()]
    return {name: value for name, (value, _) in found.items()}, [
        line for line in lines if line not in taken
    ]


def read_settings(lines: Sequence[TextLine]) -> tuple[dict[str, tuple[int, int]], tuple[str, ...]]:
    """Return each setting's line number and value, and the notes."""
    given: dict[str, tuple[int, int]] = {}
    notes = []
    last_names = [line.text.partition(":")[0] for line in lines[-len(SETTINGS) :]]
    is_from_editor = last_names == list(map(spoken, SETTINGS))
    is_loose = not is_from_editor and any(_is_loose_setting(line.text) for line in lines)
    for line in lines:
        if is_from_editor and _was_saved_as_a_note(line.text):
            notes.append(line.text)
        elif setting := setting_in(line.text, _ALL_NAMES if is_loose else _NAMES):
            name, value = setting
            if name in given:
                first = given[name][0]
                raise Mistake(line.number, f"{spoken(name)} is set on line {first} too; remove one")
            given[name] = (line.number, _read_value(name, value, line.number))
        elif unknown := _unknown_name(line.text):
            raise Mistake(line.number, f"{quoted(unknown)} is no setting; {_advice_on(unknown)}")
        else:
            notes.append(line.text)
    return given, tuple(notes)


def _advice_on(unknown: str) -> str:
    """All the settings would not fit a line, so a later one is named only if it seems meant."""
    for meant in get_close_matches(unknown, LATER_SETTINGS, n=1, cutoff=0.8):
        return f"use {meant}"
    return f"use one of {', '.join(map(spoken, _ALL_NAMES.values()))}"


def _is_loose_setting(text: str) -> bool:
    """Tell `speed 8` from `speed: 8`. Whoever writes that may well write `goal 20` too."""
    return bool(setting_in(text)) and not _NUMBER.fullmatch(_split_at_colon(text)[1])


def _was_saved_as_a_note(text: str) -> bool:
    """Release 1.0.0 saved a line such as `**speed:** 8` as a note, above its own four settings."""
    name, value = _split_at_colon(text)
    return not (name in SETTINGS or _NUMBER.fullmatch(value) or _UNPUNCTUATED.fullmatch(text))


def _unknown_name(text: str) -> str:
    """Return the name, if the line looks like a setting that does not exist."""
    name, value = _split_at_colon(text)
    if _NUMBER.fullmatch(value):
        return spoken(name) or text
    found = _NAME_AND_NUMBER.fullmatch(text)
    if found and value and get_close_matches(_letters(found["name"]), _NAMES, cutoff=0.8):
        return found["name"]
    return ""


def _split_at_colon(text: str) -> tuple[str, str]:
    name, *rest = re.split("[:=]", text, maxsplit=1)
    return ("_".join(re.findall(r"[^\s_-]+", name.lower())), rest[0].strip()) if rest else ("", "")


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


def _read_value(name: str, value: str, number: int) -> int:
    allowed = (SETTINGS | OPTIONAL_SETTINGS)[name]
    if re.fullmatch(r"\+?\d{1,9}", value) and int(value) in allowed:
        return int(value)
    advice = f"use a whole number from {span(allowed)}"
    raise Mistake(number, f"{spoken(name)} cannot be {quoted(value)}; {advice}")
