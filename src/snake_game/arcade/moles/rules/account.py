"""What a player has, and how buying, equipping and a match change it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.items import TERMS, Item
from snake_game.core.fault import Fault


class Field(StrEnum):
    """The field of a form that a refusal is about."""

    NONE = ""
    NAME = "name"
    PASSWORD = "password"


class Refused(Fault):
    """The rules do not allow what the player asked for; the message says why."""

    def __init__(self, reason: str, field: Field = Field.NONE) -> None:
        """Name the field too, if the player has to type it again."""
        super().__init__(reason)
        self.field = field


class Verdict(StrEnum):
    """How a match ended for one player."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


@dataclass(frozen=True)
class Reward:
    """What one player takes from a match."""

    verdict: Verdict
    experience: int
    gold: int


@dataclass(frozen=True)
class Account:
    """A player. Each change gives a new account, so that a refused one changes nothing."""

    name: str
    level: int = 1
    ## Gathered since the last level.
    experience: int = 0
    gold: int = constants.STARTING_GOLD
    wins: int = 0
    ## In matches, those that the player left included.
    losses: int = 0
    owned: tuple[Item, ...] = ()
    ## In the order of their keys.
    equipped: tuple[Item, ...] = ()

    @property
    def is_guest(self) -> bool:
        """True for one that is never stored, such as "Guest 1": no registered name has a space."""
        return " " in self.name

    @property
    def has_earnings(self) -> bool:
        """True once there is anything that a new account would not have."""
        return self != Account(self.name, losses=self.losses)

    @property
    def next_level_at(self) -> int:
        """The experience that the next level takes."""
        return constants.EXPERIENCE_PER_LEVEL * self.level

    @property
    def can_buy(self) -> tuple[Item, ...]:
        """The items that nothing stands in the way of."""
        return tuple(item for item in Item if not self.why_not_buy(item))

    def why_not_buy(self, item: Item) -> str:
        """Say what stands in the way of a purchase; nothing, if it can be made."""
        terms = TERMS[item]
        if item in self.owned:
            return f"You already own {item}."
        if self.level < terms.level:
            return f"{item} needs level {terms.level}, and you are at level {self.level}."
        if self.gold < terms.gold:
            return f"{item} costs {terms.gold} gold, and you have {self.gold}."
        return ""

    def buy(self, item: Item) -> "Account":
        """Pay for an item, and keep it."""
        if reason := self.why_not_buy(item):
            raise Refused(reason)
        return replace(self, gold=self.gold - TERMS[item].gold, owned=(*self.owned, item))

    def equip(self, items: tuple[Item, ...]) -> "Account":
        """Take these items, and no others, into the next matches."""
        for item in items:
            if item not in self.owned:
                raise Refused(f"You do not own {item}.")
        if len(items) > len(constants.ITEM_KEYS):
            raise Refused(f"You can carry {len(constants.ITEM_KEYS)} items; put one away first.")
        return replace(self, equipped=tuple(dict.fromkeys(items)))

    def earn(self, reward: Reward) -> "Account":
        """Take a match's reward, and rise by each level that its experience pays for."""
        account = replace(
            self,
            experience=self.experience + reward.experience,
            gold=self.gold + reward.gold,
            wins=self.wins + (reward.verdict is Verdict.WIN),
            losses=self.losses + (reward.verdict is Verdict.LOSS),
        )
        while (left_over := account.experience - account.next_level_at) >= 0:
            account = replace(account, level=account.level + 1, experience=left_over)
        return account
