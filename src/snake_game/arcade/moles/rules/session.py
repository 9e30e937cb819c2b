"""A player as the service knows them, and the match that they sit in."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from snake_game.arcade.moles.rules import messages
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.computer import Computer
from snake_game.arcade.moles.rules.match import Match, MatchState
from snake_game.arcade.moles.rules.messages import Reply, Request
from snake_game.arcade.moles.rules.strengths import Strength


class Presence(Enum):
    """Whether a player gives signs of life."""

    HERE = auto()
    ## A rival has come, and the match begins at this player's next sign of life.
    CALLED = auto()
    AWAY = auto()


@dataclass(eq=False)
class Session:
    """One player, from connecting to leaving. A browser can take it up on a new connection."""

    ## Hands the player a reply, without waiting.
    tell: Callable[[Reply], None]
    ## Asks for a sign of life, without waiting.
    call: Callable[[], None] = lambda: None
    presence: Presence = Presence.HERE
    ## Failed logins are slowed for each of these.
    address: str = ""
    ## None until the player has logged in. A guest's lives here alone, and not in the store.
    account: Account | None = None
    ## Empty unless a browser has asked for one.
    token: str = ""
    running: "RunningMatch | None" = None
    ## Whom a rematch would be against, until either of the two moves on.
    rival: "Session | Strength | None" = None
    ## The last word about a rematch with that rival.
    offer: messages.RematchOffer | None = None
    ## How the last match or wait ended, until the player moves on. A browser may have missed it.
    final_replies: tuple[Reply, ...] = ()
    ## True for one who was taken out of the queue while away, and joins it again on their return.
    is_due_in_queue: bool = False
    ## How many requests of the kind Wish have arrived.
    wishes: int = 0
    ## Held while a request is carried out, since the next may come on another connection.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def player(self) -> Account:
        """The account, where there must be one."""
        assert self.account, "only a player who has logged in gets this far"
        return self.account

    @property
    def is_away(self) -> bool:
        """True from a loss or a silence of the connection until the next sign of life."""
        return self.presence is Presence.AWAY

    def refuse_match(self, reason: str) -> None:
        """Say why a wait ends with no match, and keep that for a browser that misses it."""
        self.final_replies = (messages.Refusal(reason),)
        self.tell(*self.final_replies)


@dataclass(eq=False)
class RunningMatch:
    """A match, with its players and its place on the service's clock."""

    match: Match
    ## In the order of their seats.
    sessions: tuple[Session, Session]
    ## When the countdown ends.
    starts_at: float
    ## It plays in the second seat.
    computer: Computer | None = None

    def advance(self, now: float) -> None:
        """Raise the moles that are due, and let the computer act."""
        if self.match.advance(now - self.starts_at):
            self.show(now)
        if self.computer and (request := self.computer.act(now)):
            self.play(self.sessions[1], request, now)

    def play(self, session: Session, request: Request, now: float) -> None:
        """Do what a player asks, if it is a move of the match."""
        seat, time = self.sessions.index(session), now - self.starts_at
        match request:
            case messages.Swing(hole, mole):
                self.match.swing(seat, hole, mole, time)
            case messages.Use(item):
                self.match.use(seat, item, time)
            case messages.GiveUp():
                self.match.leave(seat)
        self.show(now)

    def show(self, now: float) -> None:
        """Tell the players how the match stands. Nothing piles up for one who is away."""
        for session in self.sessions:
            if not session.is_away:
                session.tell(self.state_for(session, now))

    def state_for(self, session: Session, now: float) -> MatchState:
        """Return the match as that player sees it."""
        return self.match.state(self.sessions.index(session), now - self.starts_at)
