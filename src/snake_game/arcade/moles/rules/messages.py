"""All that a player can ask, and all that a player is told."""

import dataclasses
from dataclasses import dataclass

from snake_game.arcade.moles.constants import PROTOCOL_VERSION
from snake_game.arcade.moles.rules.account import Account, Field, Reward
from snake_game.arcade.moles.rules.items import Item
from snake_game.arcade.moles.rules.match import Ending, MatchState
from snake_game.arcade.moles.rules.rulebook import CAUSES, HEADLINES, RULEBOOK, UNPAID
from snake_game.arcade.moles.rules.strengths import Strength


@dataclass(frozen=True)
class LogIn:
    """Enter an account, for as long as the connection lasts."""

    name: str
    ## In the clear: only TLS hides it.
    password: str


class Register(LogIn):
    """Make an account, and enter it. A guest brings along all that they have."""


@dataclass(frozen=True)
class BeGuest:
    """Enter an account that is never stored."""


@dataclass(frozen=True)
class Remember:
    """Ask for a Token, so that this login outlasts its connection."""


@dataclass(frozen=True)
class Resume:
    """Take up a login again, with the match that it is in."""

    token: str


@dataclass(frozen=True)
class LogOut:
    """Leave the account. Its token is worth nothing from then on."""


@dataclass(frozen=True)
class Ping:
    """Say that the page is awake and in view, and ask for a Pong."""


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
class Challenge:
    """Play the computer."""

    strength: Strength


@dataclass(frozen=True)
class Rematch:
    """Play the last rival again, or wait until they agree."""


@dataclass(frozen=True)
class Cancel:
    """Stop waiting, or turn down a rematch. It does nothing once the match has begun."""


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

    version: int = PROTOCOL_VERSION
    ## It is another after each start of the server, which ends every login and every match.
    run: str = dataclasses.field(default="", compare=False)

    @property
    def rules(self) -> dict[str, object]:
        """The prices, the timings and the instructions."""
        return RULEBOOK


@dataclass(frozen=True)
class Token:
    """The secret with which to Resume."""

    token: str


@dataclass(frozen=True)
class Resumed:
    """The last of the replies to Resume: the player has now been told all."""

    ## Whom the player still waits for, in the player's words; or nothing.
    waiting_for: str
    ## How many of this login's wishes have arrived. The page sends the later ones again.
    wishes: int


@dataclass(frozen=True)
class AccountChanged:
    """Another login to the same account has changed it."""

    account: Account


@dataclass(frozen=True)
class RivalAway:
    """The rival is away, or is back."""

    ## How much longer the rival's place is kept; 0 for a rival who is back.
    seconds: float


@dataclass(frozen=True)
class Pong:
    """The server is still there."""


@dataclass(frozen=True)
class RematchOffer:
    """The last rival wants to play again; or there can be no rematch, if the offer is not open."""

    is_open: bool
    ## Who wants it, or whose doing it is that there is none, in the player's words.
    news: str


@dataclass(frozen=True)
class Refusal:
    """A request was not carried out, or a match is void."""

    reason: str
    field: Field = Field.NONE


@dataclass(frozen=True)
class Result:
    """A match is over, and its reward is stored."""

    ending: Ending
    reward: Reward
    account: Account
    ## False for a match that was hardly played.
    is_paid: bool = True

    @property
    def headline(self) -> str:
        """Who won, in the player's words."""
        return HEADLINES[self.reward.verdict]

    @property
    def remarks(self) -> tuple[str, ...]:
        """Why the match ended, and why it paid nothing if so."""
        cause = CAUSES.get((self.ending, self.reward.verdict), "Time is up.")
        return (cause,) if self.is_paid else (cause, UNPAID)


## A request that still counts if it arrives late, after a reload or a broken connection.
Wish = Buy | Equip | Play | Challenge | Rematch | Cancel | GiveUp
## What a player can ask. None of them holds a score, a price or an amount of energy.
Request = Register | LogIn | BeGuest | Remember | Resume | LogOut | Ping | Wish | Swing | Use
## What a player is told between the answers, at any moment.
Aside = AccountChanged | RivalAway | RematchOffer
Reply = Welcome | Token | Resumed | Pong | Refusal | Account | MatchState | Result | Aside
