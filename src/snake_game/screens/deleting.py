"""Asking whether to delete one of the player's stored rounds, and deleting it."""

from snake_game.core.fault import Fault
from snake_game.core.levels.quick import shown_name
from snake_game.core.storage.kept_rounds import delete_round
from snake_game.core.storage.rounds import Round
from snake_game.core.text import counted
from snake_game.ui.card import Line, ask
from snake_game.ui.scores import tell_of_fault
from snake_game.ui.window import Window


def offer_to_delete(window: Window, row: Round | None) -> None:
    """Say what would be lost with the round, and delete it if the player confirms."""
    if not row:
        return
    lost = [f"the score of {row.table.score_text(row.score)}"] * (not row.ends_at_goal)
    lost += [f"the clear in {counted(row.clear_moves, 'move')}"] * bool(row.stars)
    lost += [f"the result of {row.mode} {row.part}"] * bool(row.mode and not row.ends_at_goal)
    lost += ["the replay"] * row.path.is_file()
    lines = [Line(f"You lose {' and '.join(lost)}."), Line("This cannot be undone.")]
    name = shown_name(row.level, row.is_bundled) or row.game.capitalize()
    title = f"Delete this round of {name}?"
    if ask(window, title, lines, {"Y": "Delete", "Esc": "Keep it"}) == "y":
        try:
            delete_round(row)
        except Fault as fault:
            tell_of_fault(window, f"Nothing was deleted: {fault}.")
