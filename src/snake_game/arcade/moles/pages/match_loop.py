"""Waiting for a rival, and the loop of a match."""

from typing import Final

from snake_game.arcade.moles.constants import HOLES, ITEM_KEYS
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.pages.match_page import MatchPage
from snake_game.arcade.moles.pages.prediction import Prediction
from snake_game.arcade.moles.pages.welcome import start_front_page
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import Cancel, GiveUp, Refusal, Reply, Result, Use
from snake_game.constants import FRAME_SECONDS
from snake_game.ui.card import Line, ask
from snake_game.ui.clock import now
from snake_game.ui.events import PAUSE_KEYS, Event, FocusLost, pressed
from snake_game.ui.page import draw_footer

## What a number pad's 1 to 9 are called when Num Lock is off: on Windows, and on X11.
PAD_NAMES: Final = (
    "end down next left clear right home up prior",
    "kp_end kp_down kp_next kp_left kp_begin kp_right kp_home kp_up kp_prior",
)
HOLE_KEYS: Final = {f"{hole}": hole for hole in HOLES} | {
    name: hole for names in PAD_NAMES for hole, name in enumerate(names.split(), 1)
}
## The footer after one Esc in a match on a server.
ASKING_KEYS: Final = {"Esc": "Press it again to give up, and earn nothing"}
ASKING_SECONDS: Final = 2


def play_match(connection: Connection, rival: str) -> tuple[MatchState, Result] | None:
    """Return a match's last state and its result; or None if it was cancelled, refused or void."""
    connection.link.challenge(rival)
    reply = _wait_for_rival(connection)
    if isinstance(reply, MatchState):
        state, reply = _play(connection, reply)
        if isinstance(reply, Result):
            return state, reply
    if isinstance(reply, Refusal):
        connection.window.new_page()
        ask(connection.window, "No match", [Line(reply.reason)], {"Enter": "Lobby", "Esc": "Back"})
    return None


def _wait_for_rival(connection: Connection) -> Reply:
    start_front_page(connection, "Waiting for another player...", {"Esc": "Cancel"})
    while (reply := connection.link.receive()) is None:
        if pressed(connection.window.next_event(now() + FRAME_SECONDS)) == "esc":
            connection.link.send(Cancel())
            return connection.next_reply()
    return reply


def _play(connection: Connection, first_state: MatchState) -> tuple[MatchState, Reply]:
    window, stopwatch = connection.window, connection.stopwatch
    window.new_page()
    pause = {"Space": "Pause"} if connection.can_pause else {}
    usual_keys = {"1-9 or click": "Hit", **pause, "Esc": "Give up"}
    page, prediction = MatchPage(), Prediction(first_state, stopwatch.time)
    shown_keys, asking_until = None, 0.0

    while True:
        keys = ASKING_KEYS if now() < asking_until else usual_keys
        if keys is not shown_keys:
            draw_footer(window, shown_keys := keys)
        page.show(prediction)
        event = window.next_event(now() + FRAME_SECONDS)
        stopwatch.count_frame()
        prediction.advance(stopwatch.time)
        _handle_input(connection, prediction, event)
        # A match on a server goes on, so no card may hide it: the footer asks instead.
        if pressed(event) == "esc" and not connection.can_pause:
            if now() < asking_until:
                connection.link.send(GiveUp())
            asking_until = now() + ASKING_SECONDS
        while reply := connection.link.receive():
            if not isinstance(reply, MatchState):
                return prediction.state, reply
            prediction.take(reply)


def _handle_input(connection: Connection, prediction: Prediction, event: Event | None) -> None:
    key, state = pressed(event), prediction.state
    item = dict(zip(ITEM_KEYS, state.items, strict=False)).get(key)
    wants_pause = key in (*PAUSE_KEYS, "esc") or isinstance(event, FocusLost)
    if key in HOLE_KEYS and (swing := prediction.swing(HOLE_KEYS[key])):
        connection.link.send(swing)
    elif item and state.you.can_use(item):
        connection.link.send(Use(item))
    elif wants_pause and connection.can_pause:
        warning = Line("If you give up, you lose and earn nothing.")
        if (
            ask(connection.window, "Paused", [warning], {"Space": "Go on", "Esc": "Give up"})
            == "esc"
        ):
            connection.link.send(GiveUp())
