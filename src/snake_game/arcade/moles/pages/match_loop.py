"""Waiting for a rival, and the loop of a match."""

from typing import Final

from snake_game.arcade.moles.constants import ASKING_SECONDS, AWAY_SECONDS, HOLES, ITEM_KEYS
from snake_game.arcade.moles.net.link import Lost
from snake_game.arcade.moles.pages.connection import Connection
from snake_game.arcade.moles.pages.match_page import MatchPage
from snake_game.arcade.moles.pages.prediction import Prediction
from snake_game.arcade.moles.pages.sounds import MatchSounds
from snake_game.arcade.moles.pages.welcome import start_front_page
from snake_game.arcade.moles.rules.match import MatchState
from snake_game.arcade.moles.rules.messages import (
    Cancel,
    GiveUp,
    Refusal,
    Rematch,
    Reply,
    Request,
    Result,
    Use,
)
from snake_game.arcade.moles.rules.rulebook import IF_STOPPED
from snake_game.constants import FRAME_SECONDS, GOLD_COLOR
from snake_game.ui.card import Line, ask_before_closing, show_card, tell, wait_for_key, while_asking
from snake_game.ui.clock import FramePacer, now
from snake_game.ui.events import PAUSE_KEYS, Event, Interrupted, KeyPress, Quit, pressed
from snake_game.ui.page import draw_footer, go_by_place
from snake_game.ui.redraw import Panel

## The hole for the place of each digit, in the top row and on the number pad.
HOLE_KEYS: Final = {f"{row}{hole}": hole for row in ("", "pad ") for hole in HOLES}
## The footer after Esc, and after the close key, in a match on a server.
QUESTIONS: Final = {
    "esc": {"Esc": "Press it again to give up, and earn nothing"},
    "close": {"Y": "Close the game, and lose the match"},
}
## A window that has lost its connection cannot tell which of the two it was.
UNFINISHED: Final = f"{IF_STOPPED} If your rival played on for {AWAY_SECONDS} s, you have lost."


def play_match(connection: Connection, request: Request) -> tuple[Prediction, Result] | None:
    """Return a match as last seen, and its result; or None if it was cancelled, refused or void."""
    connection.send(request)
    reply = _wait_for_rival(connection, is_rematch=isinstance(request, Rematch))
    connection.rematch_offer, connection.rival_away_until = None, 0
    if isinstance(reply, MatchState):
        try:
            prediction, reply = _play(connection, reply)
        except Lost as lost:
            raise Lost(f"{lost} {UNFINISHED}") from lost
        if isinstance(reply, Result):
            return prediction, reply
    if isinstance(reply, Refusal):
        connection.window.new_page()
        tell(connection.window, "No match", Line(reply.reason))
    return None


def _wait_for_rival(connection: Connection, *, is_rematch: bool) -> Reply:
    line = "Waiting for your rival..." if is_rematch else "Waiting for another player..."
    start_front_page(connection.window, line, {"Esc": "Cancel"})
    news = Panel(lambda pen, text: pen.text(text, (0, 35), color=GOLD_COLOR))
    while (reply := connection.receive()) is None:
        news.show("Your rival is away." * (is_rematch and now() < connection.rival_away_until))
        if pressed(connection.window.next_event(now() + FRAME_SECONDS)) == "esc":
            connection.link.send(Cancel())
            return connection.next_reply()
    return reply


def _play(connection: Connection, first_state: MatchState) -> tuple[Prediction, Reply]:
    window, stopwatch = connection.window, connection.stopwatch
    window.new_page()
    go_by_place(window, (*HOLE_KEYS, *ITEM_KEYS))
    if connection.can_pause:
        ask_before_closing(window, "The match will be lost.")
    else:
        window.on_close_key = lambda: window.put_back(KeyPress("close"))
    pause = {"Space": "Pause"} if connection.can_pause else {}
    usual_keys = {"1-9 or click": "Hit", **pause, "Esc": "Give up"}
    page, prediction = MatchPage(), Prediction(first_state, stopwatch.time)
    frames, shown_keys, asked, asking_until = FramePacer(), None, "", 0.0
    sounds = MatchSounds(prediction)

    while True:
        keys = QUESTIONS[asked] if now() < asking_until else usual_keys
        if keys is not shown_keys:
            draw_footer(window, shown_keys := keys)
        page.show(prediction, connection.rival_away_until - now())
        sounds.play_frame()
        event = window.next_event(frames.deadline())
        stopwatch.count_frame()
        prediction.advance(stopwatch.time)
        _handle_input(connection, prediction, event)
        # A match on a server goes on, so no card may hide it: the footer asks instead.
        key = pressed(event)
        if key == "y" and keys is QUESTIONS["close"]:
            raise Quit
        if key == "esc" and keys is QUESTIONS["esc"]:
            connection.link.send(GiveUp())
        if key in QUESTIONS and not connection.can_pause:
            asked, asking_until = key, now() + ASKING_SECONDS
        while reply := connection.receive():
            if not isinstance(reply, MatchState):
                return prediction, reply
            prediction.take(reply)


def _handle_input(connection: Connection, prediction: Prediction, event: Event | None) -> None:
    key, state = pressed(event), prediction.state
    item = dict(zip(ITEM_KEYS, state.items, strict=False)).get(key)
    wants_pause = key in (*PAUSE_KEYS, "esc") or isinstance(event, Interrupted)
    if key in HOLE_KEYS and (swing := prediction.swing(HOLE_KEYS[key])):
        connection.link.send(swing)
    elif item and item in state.ready:
        connection.link.send(Use(item))
    elif wants_pause and connection.can_pause:
        _pause(connection)


def _pause(connection: Connection) -> None:
    """Use a card, as the items lie where the other games write "Paused"."""
    window, keys = connection.window, {"Space": "Go on", "Esc": "Give up"}
    warning = Line("If you give up, you lose and earn nothing.")
    with while_asking(window):
        show_card(window, "Paused", [warning], keys, title_color=GOLD_COLOR)
        if wait_for_key(window, *PAUSE_KEYS, "enter", "esc") == "esc":
            connection.link.send(GiveUp())
