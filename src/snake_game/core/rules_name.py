"""A short name for a game's rules, by which a round under changed ones is told from the others."""

import hashlib
from types import ModuleType


def name_if_changed(facts: object, released: str) -> str | None:
    """Return the name of the rules that give those facts; or None if it is the released one."""
    name = hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
    return None if name == released else name


def changed_constants(constants: ModuleType) -> str | None:
    """Do that for a smaller game's constants.py, in which all but a text or a colour is a rule."""
    values = [value for name, value in vars(constants).items() if name.isupper()]
    rules = [value for value in values if not isinstance(value, str)]
    return name_if_changed(rules, constants.RELEASED_RULES)
