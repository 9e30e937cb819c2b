"""The page of a match. Each part is drawn again only when it has changed."""

import math
from typing import Final

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.pages import art
from snake_game.arcade.moles.pages.prediction import HoleState, Prediction
from snake_game.arcade.moles.rules.items import TERMS, Item
from snake_game.arcade.moles.rules.match import Kind, Side
from snake_game.constants import (
    ACCENT_COLOR,
    BUTTON_COLOR,
    GOLD_COLOR,
    MUTED_COLOR,
    WALL_COLOR,
)
from snake_game.ui import fonts
from snake_game.ui.geometry import Box
from snake_game.ui.keyboard import labels
from snake_game.ui.pen import Pen
from snake_game.ui.redraw import Panel

LAWN: Final = Box(0, -8, 540, 384)
## Where a click counts for each hole.
PLOTS: Final = {
    hole: Box(170 * ((hole - 1) % 3 - 1), LAWN.y + 122 * ((hole - 1) // 3 - 1), 170, 122)
    for hole in constants.HOLES
}
HOLE_SIZE: Final = 112


class MatchPage:
    """Draws a Prediction on the current page."""

    def __init__(self) -> None:
        """Have drawn nothing yet."""
        self._you, self._rival = Panel(_draw_side), Panel(_draw_side)
        self._time, self._items = Panel(_draw_time), Panel(_draw_items)
        self._ground = Panel(_draw_ground)
        self._holes = {hole: Panel(_draw_hole) for hole in constants.HOLES}
        self._banner, self._countdown = Panel(_draw_banner), Panel(_draw_countdown)
        self._notice = Panel(_draw_notice)

    def show(self, prediction: Prediction, rival_away_for: float) -> None:
        """Bring the page up to date. A rival who is away has that many seconds left."""
        state, time = prediction.state, prediction.time
        mine, theirs = _effects(state.you, time), _effects(state.rival, time)
        self._you.show(state.you, mine, -160)
        self._rival.show(state.rival, theirs, 160)
        self._time.show(math.ceil(constants.MATCH_SECONDS - max(time, 0)))
        self._items.show(tuple((i, i in state.ready) for i in state.items))
        if self._ground.show(Item.FREEZE in mine, Item.SHIELD in mine):
            # The new ground has covered whatever stood on it.
            for hole, panel in self._holes.items():
                panel.show(hole, None, 0)
            self._banner.show("", 1)
            self._notice.show("")
        for hole, panel in self._holes.items():
            step = math.ceil(prediction.height(hole) * art.RISE_STEPS)
            panel.show(hole, prediction.holes.get(hole), step)
        self._banner.show(_news(state.you, time), state.you.multiplier)
        self._notice.show(_notice(prediction, rival_away_for))
        countdown = min(math.ceil(-time), constants.COUNTDOWN_SECONDS)
        self._countdown.show(max(countdown, 0))


def _effects(side: Side, time: float) -> tuple[Item, ...]:
    at_work = {
        Item.FREEZE: time < side.frozen_until,
        Item.SHIELD: time < side.shielded_until,
        Item.BOMB: side.bombs > 0,
    }
    return tuple(item for item in at_work if at_work[item])


def _news(you: Side, time: float) -> str:
    if time < you.frozen_until:
        return f"Frozen for {math.ceil(you.frozen_until - time)} s"
    return f"{you.streak} in a row" if you.streak > 1 else ""


def _notice(prediction: Prediction, rival_away_for: float) -> str:
    state = prediction.state
    if prediction.notice:
        return prediction.notice
    if rival_away_for > 0:
        return f"{state.rival.name} is away: {math.ceil(rival_away_for)} s to come back"
    return "Aim! Each miss now costs a point." if state.you.misses >= constants.FREE_MISSES else ""


def _draw_side(pen: Pen, side: Side, effects: tuple[Item, ...], x: int) -> None:
    left, right = x - 98, x + 98
    pen.panel(Box(x, 239, 220, 94), ACCENT_COLOR if x < 0 else WALL_COLOR)
    pen.text(fonts.shorten(side.name, fonts.STRONG, 130), (left, 266), fonts.STRONG, align="left")
    pen.text(f"{side.score}", (right, 254), fonts.TITLE, GOLD_COLOR, "right")
    for place in range(constants.HEARTS):
        heart = art.ICONS[Item.HEALTH] if place < side.hearts else art.LOST_HEART
        pen.picture(heart, (left + 10 + 23 * place, 238))
    for place, item in enumerate(effects):
        pen.picture(art.ICONS[item], (left + 82 + 22 * place, 238), 20)
    pen.box(Box(left + 55, 210, 110, 10), BUTTON_COLOR)
    if filled := 110 * side.energy / constants.MAX_ENERGY:
        pen.box(Box(left + filled / 2, 210, filled, 10), constants.FROST_COLOR)
    pen.text(f"{side.energy} energy", (right, 210), fonts.SMALL, constants.FROST_COLOR, "right")


def _draw_time(pen: Pen, seconds: int) -> None:
    pen.text(f"{max(seconds, 0)}", (0, 249), fonts.TITLE)
    pen.text("seconds", (0, 218), fonts.SMALL, MUTED_COLOR)


def _draw_items(pen: Pen, items: tuple[tuple[Item, bool], ...]) -> None:
    if not items:
        hint = "You carry no item. Buy one in the shop, and equip it."
        pen.text(hint, (0, -232), fonts.SMALL, MUTED_COLOR)
    for place, (item, is_ready) in enumerate(items):
        box, key = Box(183 * (place - 1), -232, 174, 48), constants.ITEM_KEYS[place]
        color = GOLD_COLOR if is_ready else MUTED_COLOR
        pen.panel(box, GOLD_COLOR if is_ready else BUTTON_COLOR)
        pen.buttons[box] = key
        pen.picture(art.ICONS[item], (box.x - 60, box.y), 30)
        pen.text(item, (box.x - 36, box.y + 9), fonts.STRONG, align="left")
        cost = "Ready" if is_ready else f"{TERMS[item].energy} energy"
        pen.text(cost, (box.x - 36, box.y - 10), fonts.SMALL, color, "left")
        pen.text(labels()[key], (box.x + 64, box.y), fonts.HEADING, color)


def _draw_ground(pen: Pen, is_frozen: bool, is_shielded: bool) -> None:
    ground = constants.ICE_COLOR if is_frozen else constants.LAWN_COLOR
    pen.box(LAWN, constants.SHIELD_COLOR if is_shielded else ground, 12)
    pen.box(LAWN.grown(-7), ground, 6)
    for hole, plot in PLOTS.items():
        pen.picture(art.HOLE, (plot.x, plot.y), HOLE_SIZE)
        pen.text(f"{hole}", (plot.x - 68, plot.y - 44), fonts.STRONG)
        pen.buttons[plot] = f"{hole}"


def _draw_hole(pen: Pen, hole: int, shown: HoleState | None, step: int) -> None:
    if shown is None:
        return
    (x, y, _, _), mole = PLOTS[hole], shown.mole
    if mole is None:
        pen.text("Miss", (x - 30, y + 24), fonts.STRONG)
    elif not shown.is_struck:
        pen.picture(art.rising(step, mole.kind), (x, y), HOLE_SIZE)
    elif mole.kind is Kind.BOMB:
        pen.picture(art.BLAST, (x, y), HOLE_SIZE * 0.9)
    else:
        pen.picture(art.rising(5, mole.kind, is_dazed=True), (x, y), HOLE_SIZE)
        pen.picture(art.STARS, (x, y), HOLE_SIZE)
        if mole.points:
            pen.text(f"+{mole.points}", (x - 62, y + 34), fonts.HEADING, GOLD_COLOR)
    if shown.is_struck:
        pen.picture(art.MALLET, (x + 14, y + (38 if mole else -8)), 76, heading=-20)


def _draw_banner(pen: Pen, news: str, multiplier: int) -> None:
    """Write between the columns, where no mole rises."""
    if news:
        pen.text(news, (-85, 168), fonts.STRONG)
    if multiplier > 1:
        pen.text(f"Points \N{MULTIPLICATION SIGN}{multiplier}", (85, 168), fonts.STRONG, GOLD_COLOR)


def _draw_notice(pen: Pen, text: str) -> None:
    """Write on the lawn's lower edge, where it hides no mole."""
    if text:
        pen.panel(Box(0, -196, fonts.measure(text, fonts.SMALL_STRONG) + 24, 20), GOLD_COLOR)
        pen.text(text, (0, -196), fonts.SMALL_STRONG, GOLD_COLOR)


def _draw_countdown(pen: Pen, seconds: int) -> None:
    if seconds:
        pen.panel(Box(0, 25, 240, 60))
        pen.text(f"Get ready: {seconds}", (0, 25), fonts.TITLE, GOLD_COLOR)
