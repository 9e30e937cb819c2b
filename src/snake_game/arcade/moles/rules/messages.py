"""All that a player can ask, all that a player is told, and their form as JSON."""

import json
from dataclasses import dataclass, fields, is_dataclass
from enum import StrEnum
from typing import Any, get_args, get_origin

from snake_game.arcade.moles.rules.account import Account, Reward
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, MatchState


@dataclass(frozen=True)
class LogIn:
    """Enter an account, for as long as the connection lasts."""

    name: str
    ## In the clear: only TLS hides it.
    password: str


class Register(LogIn):
    """Make an account, and enter it."""


@dataclass(frozen=True)
class BeGuest:
    """Enter an account that is never stored."""


@dataclass(frozen=True)
class LogOut:
    """Leave the account."""


@dataclass(frozen=True)
class Buy:
    """Spend gold in the shop."""

    item: Item


@dataclass(frozen=True)
class Equip:
    """Choose the items for the next matches."""

    ## In the order of their keys.
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Play:
    """Wait for a rival."""


@dataclass(frozen=True)
class Cancel:
    """Stop waiting. It comes too late, and does nothing, once the match has begun."""


@dataclass(frozen=True)
class Swing:
    """Bring the mallet down."""

    ## Its digit on a number pad.
    hole: int
    ## The number of the mole on the player's screen, or 0: nobody hits a bomb without seeing it.
    mole: int


@dataclass(frozen=True)
class Use:
    """Spend energy in a match."""

    item: Item


@dataclass(frozen=True)
class GiveUp:
    """Leave the match, and lose it."""


@dataclass(frozen=True)
class Welcome:
    """The connection is open, and nobody is logged in."""


@dataclass(frozen=True)
class Refusal:
    """A request was not carried out, or a match is void."""

    reason: str


@dataclass(frozen=True)
class Result:
    """A match is over, and its reward is stored."""

    ending: Ending
    reward: Reward
    account: Account


## What a player can ask. None of them holds a score, a price or an amount of energy.
Request = Register | LogIn | BeGuest | LogOut | Buy | Equip | Play | Cancel | Swing | Use | GiveUp
Reply = Welcome | Refusal | Account | MatchState | Result


def encode(message: Request | Reply) -> str:
    """Write a message as a JSON object, with its class's name as the type."""
    return json.dumps({"type": type(message).__name__, **vars(message)}, default=vars)


def decode(text: str | bytes, expected: object) -> Any:  # noqa: ANN401 - one of those expected
    """Read a Request or a Reply, whichever is expected. Anything else is a ValueError."""
    try:
        message = json.loads(text)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    name = message.pop("type", None) if isinstance(message, dict) else None
    for kind in get_args(expected):
        if kind.__name__ == name:
            return _read(kind, message)
    raise ValueError("no such message")


def _read(kind: Any, value: object) -> object:  # noqa: ANN401 - any annotation of a field
    if type(value) is kind:
        return value
    if get_origin(kind) is tuple:
        if isinstance(value, list):
            return tuple(_read(get_args(kind)[0], part) for part in value)
    elif issubclass(kind, StrEnum):
        return kind(str(value))
    elif isinstance(kind, type) and is_dataclass(kind):
        kinds = {field.name: field.type for field in fields(kind)}
        if isinstance(value, dict) and value.keys() == kinds.keys():
            return kind(**{name: _read(kinds[name], value[name]) for name in kinds})
    raise ValueError(f"not a {kind.__name__}")
