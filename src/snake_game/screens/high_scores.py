"""The high scores: an overview of all levels, and from there any table."""

from collections.abc import Sequence
from typing import Final

from snake_game.constants import GOLD_COLOR, MUTED_COLOR, TEXT_COLOR
from snake_game.core.fault import Fault
from snake_game.core.levels.library import list_sources
from snake_game.core.storage.kept_rounds import give_round
from snake_game.core.storage.players import current_player, player_names
from snake_game.core.storage.progress import progress_of, solved_by
from snake_game.core.storage.rounds import Round
from snake_game.core.storage.scores import Summary, summaries, top
from snake_game.core.text import plain
from snake_game.screens.deleting import offer_to_delete
from snake_game.screens.replays import ROUND_KEYS, act_on
from snake_game.ui.events import SIDE_STEPS
from snake_game.ui.listing import Column, Listing, Row
from snake_game.ui.page import TITLE_Y, draw_keys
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
## The buttons on either side of a table's title, by their x.
TURNING_BUTTONS: Final = {-212: {"Left": "Previous"}, 222: {"Right": "Next"}}


def show_high_scores(window: Window) -> None:
    """Show who has the most stars, and each table's best score, the latest played first."""
    selected = None
    while True:
        name = current_player().name
        listing = Listing(window, "High scores", f"Playing: {name}", OVERVIEW_COLUMNS)
        try:
            tables, stars = summaries(name), _star_rows(name)
            rows = [*stars, *map(_overview_row, tables), *_unplayed_rows(tables)]
        except Fault as fault:
            tables, stars, rows = [], [], []
            listing.say(f"The scores cannot be shown: {fault}.", is_fault=True)
        listing.selected = len(stars) * bool(tables) if selected is None else selected
        key, selected = listing.choose(rows, {}, SIDE_STEPS), listing.selected
        if key == "esc":
            return
        if selected - len(stars) in range(len(tables)):
            try:
                selected = len(stars) + _show_tables(window, tables, selected - len(stars))
            except Fault as fault:
                tell_of_fault(window, f"{fault}.")


def _star_rows(own: str) -> list[Row]:
    """Return a row for the campaign and one for the puzzles, once somebody has a star there."""
    rows, names = [], sorted(player_names(), key=lambda name: name != own)
    for title, clears in (
        ("Campaign", {name: progress_of(name).clears for name in names}),
        ("Puzzles", {name: solved_by(name) for name in names}),
    ):
        stars = {name: sum(row.stars for row in clears[name].values()) for name in names}
        if most := stars[leader := max(stars, key=stars.__getitem__)]:
            texts = (f"{title}, in stars", str(most), leader, str(stars[own] or "-"))
            note = "Cleared: " + ", ".join(f"{it} {len(clears[it])}" for it in names if stars[it])
            rows.append(Row(texts, {}, GOLD_COLOR if leader == own else TEXT_COLOR, note))
    return rows


def _overview_row(summary: Summary) -> Row:
    title, best, own = summary
    table = best.table
    texts = (title, table.score_text(best.score), best.name, table.score_text(own) if own else "-")
    color = GOLD_COLOR if own == best.score else TEXT_COLOR
    return Row(texts, {"Enter": "Open the table"}, color, f"{title}: set on {best.date}")


def _unplayed_rows(tables: Sequence[Summary]) -> list[Row]:
    played = {summary.best.level for summary in tables}
    names = dict.fromkeys(plain(source.name) for source in list_sources())
    return [
        Row((name, "-", "", "-"), {}, MUTED_COLOR, f"Play {name} under Levels to set a high score.")
        for name in names
        if name not in played
    ]


def _show_tables(window: Window, tables: Sequence[Summary], page: int) -> int:
    """Let the player page through the tables, and return the index of the last one shown."""
    selected = 0
    while True:
        title, best, _ = tables[page]
        if not (records := top(best.table)):
            return page
        note, player = f"Table {page + 1} of {len(tables)}", current_player().id
        rows = [_table_row(place, row, player, note) for place, row in enumerate(records, start=1)]
        listing = Listing(window, "High scores", title, TABLE_COLUMNS)
        listing.selected = selected
        for x, keys in TURNING_BUTTONS.items() if len(tables) > 1 else ():
            draw_keys(window.pen, keys, (x, TITLE_Y - 2), as_buttons=True)
        key = listing.choose(rows, {}, SIDE_STEPS)
        selected, row = listing.selected, records[listing.selected]
        if key == "esc":
            return page
        if key in SIDE_STEPS:
            page, selected = (page + SIDE_STEPS[key]) % len(tables), 0
        elif key == "tab":
            if name := ask_name(window, "Whose score is it?", row.name):
                give_round(row, name)
        elif key == "del":
            offer_to_delete(window, row)
        else:
            act_on(window, row, key)


def _table_row(place: int, row: Round, player: int, note: str) -> Row:
    has_replay = row.path.is_file()
    texts = (str(place), row.name, row.table.score_text(row.score), "replay" * has_replay, row.date)
    keys = (ROUND_KEYS if has_replay else {}) | {"Tab": "Give"}
    keys |= {"Del": "Delete"} if row.player == player else {}
    return Row(texts, keys, GOLD_COLOR if place == 1 else TEXT_COLOR, note)
