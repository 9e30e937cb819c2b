"""Messages as JSON. Their properties travel with their fields, so a browser needs no rules."""

import json
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cache
from typing import Any, get_args, get_origin

from snake_game.arcade.moles.rules.messages import Reply, Request


def encode(message: Request | Reply) -> str:
    """Write a message as a JSON object, with its class's name as the type."""
    return json.dumps({"type": type(message).__name__, **_written(message)}, default=_written)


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


@cache
def _properties(kind: type) -> tuple[str, ...]:
    return tuple(name for name, member in vars(kind).items() if isinstance(member, property))


def _written(value: object) -> dict[str, object]:
    kind: type = type(value)
    return vars(value) | {name: getattr(value, name) for name in _properties(kind)}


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
        if isinstance(value, dict) and value.keys() - _properties(kind) == kinds.keys():
            return kind(**{name: _read(kinds[name], value[name]) for name in kinds})
    raise ValueError(f"not a {kind.__name__}")
