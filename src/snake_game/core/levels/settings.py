"""A level's settings: their names, their values, and how a line gives one."""

import re
from difflib import get_close_matches
from typing import Final

from snake_game import constants
from snake_game.core.kinds import COURSE_KINDS, KINDS
from snake_game.core.levels.lines import quoted, span

## The values that each setting may have, in the order in which they are written.
SETTINGS: Final = {"speed": constants.SPEEDS} | {it.setting: it.counts for it in COURSE_KINDS}
## The allowed values of the settings that are written only if they are not 0.
OPTIONAL_SETTINGS: Final = {
    "goal": constants.GOALS,
    "par": constants.PARS,
    **{kind.setting: kind.counts for kind in KINDS if kind not in COURSE_KINDS},
    "quicker": range(2),
    "puzzle": range(2),
}
## The settings whose value is a word.
WORD_SETTINGS: Final = {"theme": constants.THEME_NAMES, "edges": ("wall", "wrap")}

_NAMES: Final = {it.replace("_", ""): it for it in (*SETTINGS, *OPTIONAL_SETTINGS, *WORD_SETTINGS)}
_SWITCH: Final = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}
_ANY_NAME: Final = "|".join(name.replace("_", r"(?u:[\W_]*+)") for name in _NAMES.values())
_SETTING: Final = re.compile(
    rf"""(\d\d?[.)])? [\W_]*+                      # a list's number or bullet, bold, a quote
    (?P<name> (?ai:{_ANY_NAME}) ) (?![^\W\d_])     # and not the start of a longer word
    (?P<gap> [\W_]*+ )
    (?P<value> (.*[^\W_])? )""",
    re.VERBOSE,
)
_COLON: Final = re.compile(r"[:=\N{FULLWIDTH COLON}]")
_SIGN: Final = re.compile(r"[:=\s][*_`]*\s*([-\N{MINUS SIGN}]|\s[.,])$|[:=][.,]$")


def spoken(name: str) -> str:
    """Return a setting's name as a player writes it."""
    return name.replace("_", " ")


def setting_in(text: str) -> tuple[str, str] | None:
    """Return the name and the value, if the line begins with a setting's name and gives it one."""
    if not (found := _SETTING.match(text)):
        return None
    name, gap, value = _NAMES[_letters(found["name"])], found["gap"], found["value"]
    if value[:1].isdecimal():
        # A minus or a decimal point is part of the number, which is then refused and not misread.
        return name, gap[-1] + value if _SIGN.search(gap[-8:]) else value
    if _COLON.search(gap):
        return name, value or _COLON.split(gap)[-1].strip()
    is_a_word = value.isalpha() and (
        name in WORD_SETTINGS or re.search(r"\s[-\u2013\u2014]\s", gap)
    )
    return (name, value) if is_a_word or value.lower() in _SWITCH else None


def word_setting_in(text: str) -> str:
    """Return the setting's name if the line is like "theme: pond", with a valid word; or ""."""
    name, *values = re.findall(r"[^\W_]+", text.lower()) or [""]
    return name if len(values) == 1 and values[0] in WORD_SETTINGS.get(name, ()) else ""


def gives_a_number(text: str) -> bool:
    """Tell whether a number, and nothing else, follows the line's first colon or equals sign."""
    return bool(re.fullmatch(r"[^:=]*[:=]\s*[+-]?\d+([.,]\d+)?", text))


def read_value(name: str, value: str, placed: int) -> int | str:
    """Parse a setting's value, or raise ValueError. A count must be at least `placed`."""
    cause = f"{spoken(name)} cannot be {quoted(value)}"
    if words := WORD_SETTINGS.get(name):
        if value.lower() not in words:
            raise ValueError(f"{cause}; use {', '.join(words[:-1])} or {words[-1]}")
        return value.lower()
    if (allowed := (SETTINGS | OPTIONAL_SETTINGS)[name]) == range(2) and value.lower() in _SWITCH:
        return _SWITCH[value.lower()]
    if not re.fullmatch(r"\d{1,9}", value) or int(value) not in allowed:
        advice = "yes or no" if allowed == range(2) else f"a whole number from {span(allowed)}"
        raise ValueError(f"{cause}; use {advice}")
    if int(value) < placed:
        raise ValueError(f"{spoken(name)} is {value}, but the map places {placed}; raise it")
    return int(value)


def refuse_unknown_setting(text: str) -> None:
    """Raise ValueError if the line misspells a setting, or gives a number to an unknown name."""
    if found := re.fullmatch(r"[*_`]*+([^:=]*)[:=]\W*+[\w.,]++\W*+", text):
        meant = get_close_matches(_letters(found[1]), _NAMES, n=1, cutoff=0.8)
        if meant or gives_a_number(text):
            advice = spoken(_NAMES[meant[0]]) if meant else "a setting's name, such as speed"
            raise ValueError(f"{quoted(found[1].strip() or text)} is no setting; use {advice}")


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())
