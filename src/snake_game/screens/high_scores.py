"""The high scores: an overview of all levels, and from there any table."""

from collections.abc import Sequence
from typing import Final

from snake_game.constants import GOLD_COLOR, MUTED_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.levels.library import list_sources
from snake_game.core.storage.kept_rounds import find_round, update_names
from snake_game.core.storage.players import current_player
from snake_game.core.storage.scores import Summary, give_score, stored_top, summaries
from snake_game.core.text import plain
from snake_game.screens.listing import Column, Listing, Row
from snake_game.screens.replays import ROUND_KEYS, act_on
from snake_game.ui.events import SIDE_STEPS
from snake_game.ui.scores import ask_name, tell_of_fault
from snake_game.ui.window import Window

OVERVIEW_COLUMNS: Final = (
    Column("Level", -250, 226),
    Column("Best", 46, 66, "right"),
    Column("By", 60, 118),
    Column("Yours", 252, 66, "right"),
)
TABLE_COLUMNS: Final = (
    Column("#", -230, 30, "right"),
    Column("Name", -212, 214),
    Column("Score", 76, 70, "right"),
    Column("", 94, 56),
    Column("Date", 252, 100, "right"),
)


def show_high_scores(window: Window) -> None:
    """List each table's best score beside the player's own, the table played last first."""
    name, selected = current_player().name, 0
    while True:
        listing = Listing(window, "High scores", f"Playing: {name}", OVERVIEW_COLUMNS)
        try:
            tables = summaries(name)
            rows = [*map(_overview_row, tables), *_unplayed_rows(tables)]
        except Fault as fault:
            tables, rows = [], []
            listing.say(f"The scores cannot be shown: {fault}.", is_fault=True)
        listing.selected = selected
        key, selected = listing.choose(rows, {}, SIDE_STEPS), listing.selected
        if key == "esc":
            return
        if selected < len(tables):
            try:
                selected = _show_tables(window, tables, selected)
            except Fault as fault:
                tell_of_fault(window, f"{fault}.")


def _overview_row(summary: Summary) -> Row:
    title, table, best, own = summary
    texts = (title, table.score_text(best.score), best.name, table.score_text(own) if own else "-")
    color = GOLD_COLOR if own == best.score else TEXT_COLOR
    return Row(texts, {"Enter": "Open the table"}, color, f"{title}: set on {best.date}")


def _unplayed_rows(tables: Sequence[Summary]) -> list[Row]:
    played = {summary.table.level for summary in tables}
    names = dict.fromkeys(plain(source.name) for source in list_sources())
    note = "No scores yet. Play a round!"
    return [
        Row((name, "-", "", "-"), {}, MUTED_COLOR, note) for name in names if name not in played
    ]


def _show_tables(window: Window, tables: Sequence[Summary], page: int) -> int:
    """Let the player leaf through the tables, and return the one that was shown last."""
    turning, selected = {"Left": "Previous", "Right": "Next"} if len(tables) > 1 else {}, 0
    while True:
        title, table, *_ = tables[page]
        records = stored_top(table)
        rounds = [find_round(each.replay) if each.replay else None for each in records]
        rows = [
            Row(
                (str(place), name, table.score_text(score), "replay" if kept else "", date),
                (ROUND_KEYS if kept else {}) | {"Tab": "Give"},
                GOLD_COLOR if place == 1 else TEXT_COLOR,
                f"Table {page + 1} of {len(tables)}",
            )
            for place, ((name, score, date), kept) in enumerate(
                zip((each.record for each in records), rounds, strict=True), start=1
            )
        ]
        listing = Listing(window, "High scores", title, TABLE_COLUMNS)
        listing.selected = selected
        key, selected = listing.choose(rows, turning, SIDE_STEPS), listing.selected
        if key == "esc":
            return page
        if key in SIDE_STEPS:
            page, selected = (page + SIDE_STEPS[key]) % len(tables), 0
        elif key == "tab":
            if name := ask_name(window, "Whose score is it?", records[selected].record.name):
                update_names(give_score(records[selected].id, name))
        elif kept := rounds[selected]:
            act_on(window, kept, key)
