"""The result of a match, and what to do next."""

from typing import Final

from snake_game.arcade.moles.constants import CALM_SECONDS
from snake_game.arcade.moles.pages.connection import PATIENCE_SECONDS, Connection
from snake_game.arcade.moles.pages.prediction import Prediction, too_late
from snake_game.arcade.moles.pages.sounds import VERDICT_SOUNDS
from snake_game.arcade.moles.rules.account import Account, Verdict
from snake_game.arcade.moles.rules.messages import RematchOffer, Result
from snake_game.constants import ACCENT_COLOR, DANGER_COLOR, GOLD_COLOR, MUTED_COLOR
from snake_game.ui import fonts
from snake_game.ui.clock import now
from snake_game.ui.events import Event, Mouse
from snake_game.ui.geometry import Box
from snake_game.ui.menu import FIRST_BUTTON, MENU_KEYS, Menu
from snake_game.ui.page import TITLE_Y, draw_footer
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel
from snake_game.ui.sound import play

CHOICES: Final = ("Rematch", "Another rival", "Lobby")
VERDICT_COLORS: Final = {
    Verdict.WIN: GOLD_COLOR,
    Verdict.LOSS: DANGER_COLOR,
    Verdict.DRAW: ACCENT_COLOR,
}


def show_result(connection: Connection, prediction: Prediction, result: Result) -> str | None:
    """Return one of the CHOICES, or None for Esc."""
    state, reward, level_before = prediction.state, result.reward, connection.account.level
    connection.account = result.account
    connection.window.new_page()
    pen = connection.window.pen
    pen.text(result.headline, (0, TITLE_Y), fonts.TITLE, VERDICT_COLORS[reward.verdict])
    draw_footer(connection.window, MENU_KEYS)
    play(VERDICT_SOUNDS[reward.verdict])
    cause, *remarks = result.remarks
    if prediction.uncounted_hits:
        cause += f" {too_late(prediction.uncounted_hits)}"
    for place, remark in enumerate((cause, *remarks)):
        pen.text(remark, (0, 216 - 20 * place), color=MUTED_COLOR)
    draw_figures(pen, 172, {side.name: f"{side.score}" for side in (state.you, state.rival)})
    draw_figures(pen, 68, {"Experience": f"+{reward.experience}", "Gold": f"+{reward.gold}"})
    if (level := result.account.level) > level_before:
        pen.text(f"You are now level {level}!", (0, -54), fonts.HEADING, GOLD_COLOR)
    else:
        pen.text(f"{progress(result.account)} experience for level {level + 1}", (0, -54))
    offer, calm_until = Panel(_draw_offer), now() + CALM_SECONDS

    def next_event() -> Event | None:
        connection.receive()
        offer.show(state.rival.name, connection.rematch_offer, now() < connection.rival_away_until)
        event = connection.window.next_event(now() + PATIENCE_SECONDS)
        return None if isinstance(event, Mouse) and now() < calm_until else event

    return Menu(CHOICES, FIRST_BUTTON._replace(y=-130)).choose(next_event)


def progress(account: Account) -> str:
    """Say how far the next level is."""
    return f"{account.experience} of {account.next_level_at}"


def draw_figures(pen: Pen, top: float, rows: dict[str, str]) -> None:
    """Draw a panel with a label and a value on each row."""
    height = 38 * len(rows) + 20
    pen.panel(Box(0, top - height / 2, 440, height))
    for place, (label, value) in enumerate(rows.items()):
        y = top - 29 - 38 * place
        pen.text(label, (-196, y), align="left")
        value = fonts.shorten(value, fonts.HEADING, 320)
        pen.text(value, (196, y), fonts.HEADING, GOLD_COLOR, "right")


def _draw_offer(pen: Pen, name: str, offer: RematchOffer | None, is_away: bool) -> None:
    if offer and not offer.is_open:
        pen.text(offer.news, (0, -88), color=MUTED_COLOR)
    elif is_away:
        pen.text(f"{name} is away.", (0, -88), color=MUTED_COLOR)
    elif offer:
        pen.text(offer.news, (0, -88), fonts.STRONG, ACCENT_COLOR)
