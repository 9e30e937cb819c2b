"""Playing the daily challenge. A round counts for the day that its ready screen named."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import Final

from snake_game.constants import GOLD_COLOR, MUTED_COLOR, PANEL_COLOR, TEXT_COLOR, WALL_COLOR
from snake_game.core.fault import Fault
from snake_game.core.levels import daily
from snake_game.core.replays.replay import Replay
from snake_game.core.storage.daily_bests import daily_bests, daily_tag, day_in, streak
from snake_game.core.storage.kept_rounds import KeptRound
from snake_game.core.storage.players import current_player
from snake_game.core.text import counted
from snake_game.look import art
from snake_game.screens.play.after_round import Played, ask_or_watch
from snake_game.screens.play.controls import Controls, Restart
from snake_game.screens.play.endings import report_ending
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.plan import Briefing, Plan
from snake_game.screens.play.round import LeftRound, play_once
from snake_game.ui import fonts
from snake_game.ui.card import Line
from snake_game.ui.events import Leave
from snake_game.ui.geometry import Box
from snake_game.ui.pen import Pen
from snake_game.ui.scores import fault_line
from snake_game.ui.window import Window

## It opens the challenge from the menu. D would be hit by a late turn.
DAILY_KEY: Final = "t"
COPY_KEY: Final = {"C": "Copy result"}
COPIED: Final = "Copied. Paste it to a friend!"


def play_daily(window: Window, left: LeftRound | None = None) -> None:
    """Play today's challenge until Esc; first of all, the round that was left, of whatever day."""
    ghost = None
    with suppress(Leave):
        while True:
            day = (left and day_in(left.replay.belongs_to)) or daily.today()
            with suppress(Restart):
                plan = _plan(window, day, left, ghost)
                played = play_once(window, plan, left)
                key = ask_or_watch(window, plan, played, partial(_ask, day, played))
                ghost = played.replay if key == "g" else None
            left = None


def draw_daily_button(pen: Pen, box: Box) -> None:
    """Name today's level and the player's streak; in gold, until it has been played."""
    day, bests = daily.today(), _known_bests()
    days = streak(bests, day)
    if day in bests:
        edge, about = WALL_COLOR, f"Best {bests[day].score}. {_streak_text(days)}."
    else:
        edge, about = (
            GOLD_COLOR,
            f"{_streak_text(days)}. Keep it up!" if days else "Start a streak!",
        )
    left, key = box.x - box.width / 2 + 44, Box(box.x + box.width / 2 - 22, box.y, 24, 24)
    pen.panel(box, edge, PANEL_COLOR)
    pen.picture(art.GOLDEN_FRUIT, (left - 21, box.y), 26)
    title = f"Daily: {daily.level_name_of(day)}"
    pen.text(title, (left, box.y + 9), fonts.STRONG, GOLD_COLOR, "left")
    font = fonts.fitted(about, fonts.SMALL, key.x - key.width / 2 - left - 4)
    pen.text(about, (left, box.y - 10), font, TEXT_COLOR, "left")
    pen.panel(key, MUTED_COLOR)
    pen.text(DAILY_KEY.upper(), key[:2], fonts.SMALL_STRONG)
    pen.buttons[box] = DAILY_KEY


def _plan(window: Window, day: date, left: LeftRound | None, ghost: Replay | None) -> Plan:
    bests = _known_bests()
    best, days = bests.get(day), streak(bests, day)
    if left or not ghost or ghost.belongs_to != daily_tag(day):
        ghost = left.ghost if left else _replay_of(best)

    def attach(page: RoundPage) -> None:
        (scoreboard,) = page.arena.scoreboards.values()
        scoreboard.high_score = best.score if best else 0
        page.captions.show_corner(-1, Line(f"Daily {day}"))

    def copy(_: str) -> str:
        window.copy(_result_line(day, best.score if best else 0, days))
        return COPIED

    news = (
        f"Your best is {best.score}." if best else "The same round for everyone. Score all you can."
    )
    news += f" {_streak_text(days)}." if days else ""
    level = left.replay.level if left else daily.level_of(day)
    briefing = Briefing(level.name, news, COPY_KEY if best else {}, copy)
    return Plan(level, daily.seed_of(day), ghost, False, daily_tag(day), [attach], briefing)


def _ask(day: date, played: Played, page: RoundPage, controls: Controls) -> str:
    # The round itself counts too, in case it could not be stored.
    scores = {each: kept.score for each, kept in _known_bests().items()}
    if score := played.replay.result.score:
        scores[day] = max(score, scores.get(day, 0))
    best, days = scores.get(day, 0), streak(scores, day)
    news = Line(f"Best of the day: {best}. {_streak_text(days)}." if best else "", GOLD_COLOR)
    if fault := played.fault or (played.entry and played.entry.fault):
        news = fault_line(fault)
    while True:
        again = "Play again" if day == daily.today() else "Today's challenge"
        keys = {"Enter": again, **(COPY_KEY if best else {}), "V": "Watch"}
        if (key := report_ending(controls, page.arena, [news], keys)) != "c":
            return key
        page.window.copy(_result_line(day, best, days))
        news = Line(COPIED, GOLD_COLOR)


def _result_line(day: date, score: int, days: int) -> str:
    points = counted(score, "point")
    return f"Snake daily {day}, {daily.level_name_of(day)}: {points}. {_streak_text(days)}."


def _streak_text(days: int) -> str:
    return f"Streak: {counted(days, 'day')}"


def _known_bests() -> dict[date, KeptRound]:
    with suppress(Fault):
        return daily_bests(current_player().name)
    return {}


def _replay_of(kept: KeptRound | None) -> Replay | None:
    with suppress(Fault):
        return kept.read() if kept else None
    return None
