"""What the duel's page lets the players choose, and remembers."""

from collections.abc import Sequence
from typing import Final, TypeVar

from snake_game import constants
from snake_game.core.autopilot.choice import COMPUTERS
from snake_game.core.bindings import SNAKES
from snake_game.core.fault import Fault
from snake_game.core.levels.level import nearest_speed
from snake_game.core.levels.library import Listed, Source, list_sources, read_source
from snake_game.core.levels.starts import starts_for
from snake_game.core.storage import settings
from snake_game.core.storage.players import current_player
from snake_game.core.text import plain
from snake_game.game.duel import Duellist
from snake_game.look.skins import SKINS, Skin
from snake_game.screens.duel_people import ask_who, seated, shown_name, stored_people
from snake_game.screens.play.duel import name_of, skins_of
from snake_game.screens.players import show_players
from snake_game.screens.quick.mode import quick_level
from snake_game.screens.quick.page import set_up
from snake_game.ui.window import Window

Option = TypeVar("Option")

## The numbers of the two rows below the seats, and the count of all rows.
LEVEL_ROW, SPEED_ROW, ROWS = range(len(SKINS), len(SKINS) + 3)
## The quick game's board, which is first in the list of levels. No file has this address.
QUICK: Final = Source("Quick game", "quick/")
## What a seat can hold, by the word that the settings store for it.
CHOICES: Final[dict[str, Duellist | None]] = {
    **{f"keys {number + 1}": number for number in range(len(SNAKES))},
    **COMPUTERS,
    "nobody": None,
}
FIRST_SEATS: Final = ("keys 1", "keys 2", "nobody", "nobody")


class DuelChoices:
    """A duel's seats, level and speed, which the settings remember for the next duel."""

    def __init__(self) -> None:
        """Read the stored choices."""
        stored = settings.current().duel
        self.seats = list(FIRST_SEATS)
        if isinstance(seats := stored.get("seats"), list) and _can_sit(seats):
            self.seats = list(seats)
        self._people = stored_people(stored.get("people"))
        self._seat_the_current_player()
        self._sources = [QUICK, *list_sources()]
        named = (each for each in self._sources if each.address == stored.get("level"))
        self._take_level(next(named, QUICK))
        if type(speed := stored.get("speed")) is int and speed in constants.SPEEDS:
            self.speed = speed

    @property
    def players(self) -> dict[Skin, Duellist]:
        """Who steers each snake that takes part."""
        seats = zip(SKINS, map(CHOICES.get, self.seats), strict=True)
        return {skin: player for skin, player in seats if player is not None}

    @property
    def names(self) -> dict[int, str]:
        """The name of each person who has one, by their set of keys."""
        seats = zip(map(CHOICES.get, self.seats), self._people, strict=True)
        return {keys: who.name for keys, who in seats if isinstance(keys, int) and who.name}

    @property
    def skins(self) -> list[Skin]:
        """What each seat's snake will wear: its player's own look, where the duel allows that."""
        players, level = self.players, self.listed.level
        worn = dict(
            zip(players, skins_of(level, players, self.names) if level else (), strict=False)
        )
        return [worn.get(seat, seat) for seat in SKINS]

    def texts_of(self, row: int) -> tuple[str, str]:
        """Return a row's value, and the detail under it: a named person's keys, or else ""."""
        if row >= LEVEL_ROW:
            return plain(self.listed.name) if row == LEVEL_ROW else str(self.speed), ""
        if (player := CHOICES[self.seats[row]]) is None:
            return "Nobody", ""
        name = shown_name(self._people[row]) if isinstance(player, int) else ""
        return (name, name_of(player)) if name else (name_of(player), "")

    @property
    def is_quick(self) -> bool:
        """Whether the board is the quick game's."""
        return self._source is QUICK

    def job_of_tab(self, row: int) -> str:
        """Return the footer's label for Tab in that row, or "" if Tab does nothing there."""
        if row >= LEVEL_ROW:
            return "Set up" if self.is_quick else ""
        return "Name" if isinstance(CHOICES[self.seats[row]], int) else ""

    def open_row(self, window: Window, row: int) -> None:
        """Open the page that Tab leads to from that row, and then store the choices."""
        if row >= LEVEL_ROW:
            speed_before, own_speed = self.speed, quick_level().speed
            set_up(window, "Done")
            self._take_level(QUICK)
            self.speed = speed_before if self.speed == own_speed else self.speed
        elif row == self._first_person:
            show_players(window)
            self._people = stored_people(list(self._people))
        else:
            person = ask_who(window, self.skins[row].name, self._people[row])
            self._people = seated(self._people, row, person)
        self._store()

    def change(self, row: int, step: int) -> None:
        """Give the row its next value, or the one before, and store the choices."""
        if row == LEVEL_ROW:
            self._take_level(_beside(self._source, self._sources, step))
        elif row == SPEED_ROW:
            self.speed = nearest_speed(self.speed + step)
        else:
            self.seats[row] = _beside(self.seats[row], list(CHOICES), step)
            while not _can_sit(self.seats):
                self.seats[row] = _beside(self.seats[row], list(CHOICES), step)
        self._store()

    def error(self) -> str:
        """Say why the duel cannot start, or return ""."""
        if len(self.players) < 2:
            return "A duel needs two snakes or more."
        try:
            if self.listed.level:
                starts_for(self.listed.level, len(self.players))
        except Fault as fault:
            return f"{fault}."
        return self.listed.fault

    @property
    def _first_person(self) -> int | None:
        return next((row for row, it in enumerate(self.seats) if it.startswith("keys")), None)

    def _seat_the_current_player(self) -> None:
        if self._first_person is not None:
            self._people = seated(self._people, self._first_person, current_player())

    def _take_level(self, source: Source) -> None:
        self._source = source
        if source is QUICK:
            self.listed = Listed(QUICK.name, quick_level(), "", True, QUICK.address)
        else:
            self.listed = read_source(source)
        level = self.listed.level
        self.speed = nearest_speed(level.speed) if level else constants.DEFAULT_SPEED

    def _store(self) -> None:
        self._seat_the_current_player()
        seats, people = list(self.seats), list(map(list, self._people))
        level = self._source.address
        settings.change(
            duel={"seats": seats, "people": people, "level": level, "speed": self.speed}
        )


def _can_sit(seats: Sequence[object]) -> bool:
    """Tell whether each seat holds a known choice, and no two people share their keys."""
    keys = [seat for seat in seats if str(seat).startswith("keys")]
    is_known = len(seats) == len(SKINS) and all(seat in list(CHOICES) for seat in seats)
    return is_known and len(keys) == len(set(keys))


def _beside(option: Option, options: Sequence[Option], step: int) -> Option:
    return options[(options.index(option) + step) % len(options)]
