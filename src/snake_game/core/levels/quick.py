"""A quick game's set-up: a few choices, and the level that they make."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from snake_game.constants import SPEEDS, THEME_NAMES
from snake_game.core.dice import Dice
from snake_game.core.kinds import FRUIT, KINDS
from snake_game.core.levels.level import Level, Tile, around_the_middle, rows_of, starting_snake
from snake_game.core.levels.settings import WORD_SETTINGS, spoken


class Size(NamedTuple):
    """A board, in cells. Both sides are odd, so that it has a middle."""

    width: int
    height: int
    ## How many it gets of each kind that is switched on.
    pieces: int


SIZES: Final = {
    "small": Size(17, 13, 1),
    "medium": Size(21, 17, 2),
    "large": Size(29, 25, 3),
    "huge": Size(43, 29, 5),
}
## The kinds that may lie anywhere, by their settings.
SCATTERED: Final = {kind.setting: kind for kind in KINDS if kind.is_scattered and kind is not FRUIT}
## What is either on or off. A new kind comes last, so that no set-up's number changes.
SWITCHES: Final = ("quicker", "teleporters", *SCATTERED)
## The values of each choice.
CHOICES: Final[Mapping[str, Sequence[Any]]] = {
    "size": tuple(SIZES),
    "speed": SPEEDS,
    "fruit": (1, 3, 5, 10),
    "edges": WORD_SETTINGS["edges"],
    "theme": THEME_NAMES,
    **dict.fromkeys(SWITCHES, (False, True)),
}
## Any other choice starts at its first value.
DEFAULTS: Final = {"size": "medium", "speed": 7, "fruit": 3, "golden_fruit": True}
## The choices that make a set-up's number, lowest digit first. Speed and theme are left out.
NUMBERED: Final = [name for name in CHOICES if name not in ("speed", "theme")]
## How many switches a surprise turns on. More would make a muddle.
SURPRISE_SWITCHES: Final = (2, 3, 4)


class Setup:
    """A value for each of the CHOICES. It never changes."""

    def __init__(self, wishes: Mapping[str, object]) -> None:
        """Take each valid value from `wishes`, and the default for every other choice."""
        self.values: dict[str, Any] = {}
        for name, values in CHOICES.items():
            wish = wishes.get(name)
            is_usable = type(wish) is type(values[0]) and wish in values
            self.values[name] = wish if is_usable else DEFAULTS.get(name, values[0])

    @property
    def name(self) -> str:
        """A name such as "Quick 518", whose number encodes all choices but speed and theme."""
        number = 0
        for name in reversed(NUMBERED):
            number = number * len(CHOICES[name]) + CHOICES[name].index(self.values[name])
        return f"Quick {number + 1}"

    @property
    def in_words(self) -> str:
        """The set-up in words, such as "small, 3 fruit, wrap, monsters"."""
        values = self.values
        switches = [spoken(name) for name in SWITCHES if values[name]]
        edges = ["wrap"] if values["edges"] == "wrap" else []
        return ", ".join([values["size"], f"{values['fruit']} fruit", *edges, *switches])

    @property
    def level(self) -> Level:
        """The level to play. A round scatters its pieces, and keeps them off the starts."""
        values = self.values
        width, height, pieces = SIZES[values["size"]]
        tiles = starting_snake(width, height)
        if values["teleporters"]:
            ends = [(side * (width // 4 + 1), -side * (height // 4)) for side in (-1, 1)]
            tiles |= dict.fromkeys(around_the_middle(width, height, ends), Tile.TELEPORTER)
        return Level(self.name, rows_of(width, height, tiles), is_bundled=True).changed(
            **{name: values[name] for name in ("speed", "fruit", "edges", "theme")},
            **{name: values[name] * min(pieces, it.counts[-1]) for name, it in SCATTERED.items()},
            quicker=int(values["quicker"]),
        )

    def stepped(self, name: str, step: int) -> "Setup":
        """Return the set-up with that choice moved by the step. All but the speed wrap around."""
        values = CHOICES[name]
        place = values.index(self.values[name]) + step
        if name == "speed" and place not in range(len(values)):
            return self
        return Setup(self.values | {name: values[place % len(values)]})

    def surprise(self, dice: Dice) -> "Setup":
        """Return a different random set-up, in another theme and at the same speed."""
        chosen = dice.shuffled(SWITCHES)[: dice.pick(SURPRISE_SWITCHES)]
        wishes = {name: dice.pick(values) for name, values in CHOICES.items()}
        wishes |= {name: name in chosen for name in SWITCHES} | {"speed": self.values["speed"]}
        other = Setup(wishes)
        is_new = other.name != self.name and wishes["theme"] != self.values["theme"]
        return other if is_new else self.surprise(dice)


def setup_named(level_name: str) -> Setup | None:
    """Return the set-up that has that name, if any does."""
    if not (found := re.fullmatch(r"Quick ([0-9]{1,30})", level_name)):
        return None
    number, wishes = int(found[1]) - 1, {}
    for name in NUMBERED:
        number, digit = divmod(number, len(CHOICES[name]))
        wishes[name] = CHOICES[name][digit]
    return setup if (setup := Setup(wishes)).name == level_name else None


def shown_name(level_name: str, is_bundled: bool) -> str:
    """Return a level's name for display. A quick game's name is spelt out in words."""
    setup = setup_named(level_name) if is_bundled else None
    return f"Quick: {setup.in_words}" if setup else level_name
