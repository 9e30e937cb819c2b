"""The list of the puzzles, in the terminal."""

import json

from snake_game.core.levels.library import bundled_level
from snake_game.core.levels.puzzles import PUZZLES, SETS
from snake_game.core.storage.players import current_player
from snake_game.core.storage.progress import MOST_STARS, solved_by
from snake_game.core.text import plain


def print_puzzles(*, as_json: bool) -> None:
    """Print the puzzles in order, with the current player's stars."""
    player = current_player().name
    solved = solved_by(player)
    stars = {name: solved[name].stars if name in solved else 0 for name in PUZZLES}
    facts = {
        name: {"number": number, "name": name, "par": bundled_level(name).par, "stars": stars[name]}
        for number, name in enumerate(PUZZLES, start=1)
    }
    if as_json:
        print(json.dumps(list(facts.values()), indent=2))
        return
    print(plain(f"{player} has {sum(stars.values())} of {MOST_STARS * len(PUZZLES)} stars."))
    for each in SETS:
        print(each.name)
        for name in each.puzzles:
            line = "{number:4}  {name:18}  par {par:2}".format(**facts[name])
            best = f"  {solved[name].clear_moves} moves" if name in solved else ""
            print(f"{line}  {'*' * stars[name]:-<{MOST_STARS}}{best}")
