"""What the search is offered for one line of a few, and how likely each offer is."""

import pytest

from snake_game.review.changes import changes_in
from snake_game.review.source_file import SourceFile


def changes_at(code, advice, error=""):
    """A slash with spaces round it ends a line. The line meant is the last, or has an @."""
    lines = code.replace(" / ", "\n").split("\n")
    meant = next((at for at, line in enumerate(lines) if "@" in line), len(lines) - 1)
    source = SourceFile("a.py", "\n".join(lines).replace("@", ""))
    changes = (each for each in changes_in([source], error) if each.line == meant)
    return [
        each
        for each in changes
        if advice in each.advice and each.odds and each.text != "\n".join(source.lines)
    ]


def offers(code, advice, shown):
    """Map the odds to the offers that have them. An error follows the code, after a "!"."""
    code, _, error = code.partition(" ! ")
    best = {}
    for change in sorted(changes_at(code, advice, error), key=lambda change: -change.odds):
        best.setdefault(shown(change), round(change.odds, 2))
    return {
        odds: "; ".join(sorted(new for new in best if best[new] == odds)) for odds in best.values()
    }


def new_line(change):
    return change.new[-1].strip()


def whole_file(change):
    return change.text.replace("\n", " / ")


def cases(table):
    return pytest.mark.parametrize(("code", "expected"), table.items(), ids=range(len(table)))
