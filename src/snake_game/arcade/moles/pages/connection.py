"""What every page shares: the window, the link, the account, and waiting for any of them."""

from typing import Final

from snake_game.arcade.moles.net.link import Link
from snake_game.arcade.moles.rules.account import Account
from snake_game.arcade.moles.rules.messages import (
    AccountChanged,
    Aside,
    Refusal,
    RematchOffer,
    Reply,
    Request,
)
from snake_game.constants import FRAME_SECONDS
from snake_game.ui.card import show_card
from snake_game.ui.clock import Stopwatch, now
from snake_game.ui.events import Event, Leave, pressed
from snake_game.ui.selection import is_move
from snake_game.ui.text_field import TextField
from snake_game.ui.window import Window

## How long a page waits for the server before it says so, and how often it looks for a loss.
PATIENCE_SECONDS: Final = 0.3


class Connection:
    """One player at one window. Each method raises Lost when the connection is."""

    def __init__(self, window: Window, link: Link, stopwatch: Stopwatch | None = None) -> None:
        """Take the stopwatch by which the link runs its matches, if it runs them itself."""
        self.window = window
        self.link = link
        self.stopwatch = stopwatch or Stopwatch()
        ## A match on a server waits for nobody.
        self.can_pause = stopwatch is not None
        self.account = Account("")
        ## What the last rival has said since the match began, if anything.
        self.rematch_offer: RematchOffer | None = None
        ## Until when, by `now()`, the place of a rival who is away is kept.
        self.rival_away_until = 0.0

    def receive(self) -> Reply | None:
        """Return the next reply, if one has come. What is said aside is only noted."""
        while isinstance(reply := self.link.receive(), Aside):
            if isinstance(reply, RematchOffer):
                self.rematch_offer = reply
            elif isinstance(reply, AccountChanged):
                self.account = reply.account
            else:
                self.rival_away_until = now() + reply.seconds
        return reply

    def send(self, request: Request) -> None:
        """Send a request from the lobby, so that the next reply is to this one."""
        while self.receive():
            pass
        self.link.send(request)

    def next_event(self) -> Event | None:
        """Wait for the player; or return None if another login changes the account meanwhile."""
        account = self.account
        while (event := self.window.next_event(now() + PATIENCE_SECONDS)) is None:
            self.receive()
            if self.account is not account:
                break
        return event

    def next_change(self, field: TextField | None = None) -> Event | None:
        """Wait until a page must be drawn again. A letter typed, or a new account, gives None."""
        while (event := self.next_event()) and not (field and field.take(event)):
            if pressed(event) or is_move(event):
                return event
        return None

    def next_key(self, field: TextField | None = None) -> str:
        """Do that, and return the key that was pressed, if any."""
        return pressed(self.next_change(field))

    def next_reply(self) -> Reply:
        """Wait for the service. The window still answers, and Esc raises Leave."""
        notice_at: float | None = now() + PATIENCE_SECONDS
        while (reply := self.receive()) is None:
            if notice_at is not None and now() > notice_at:
                notice_at = None
                show_card(self.window, "Waiting for the server", [], {"Esc": "Back"})
            if pressed(self.window.next_event(now() + FRAME_SECONDS)) == "esc":
                raise Leave
        self.window.overlay.clear()
        return reply

    def ask(self, request: Request) -> Refusal | None:
        """Have a request carried out, or return why it was not."""
        self.send(request)
        reply = self.next_reply()
        if isinstance(reply, Account):
            self.account = reply
        return reply if isinstance(reply, Refusal) else None
