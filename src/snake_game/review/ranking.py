"""Ranks the changes, likeliest first. That only saves time: playing proves a change."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Final

from snake_game.review.changes import Change, changes_in
from snake_game.review.session import Session
from snake_game.review.source_file import SourceFile
from snake_game.review.verdicts import Step, Verdict

## The calls of turtle and Python that each step is made of.
TOOLS: Final = {
    Step.BODY: r"(Turtle|Screen)\(|goto|color|append|update|\(-?\d+, *-?\d+\)",
    Step.MOVING: r"range|goto|forward|[xy]cor\(\)$|update|sleep|ontimer|exitonclick|while|penup"
    r"|\[\d\]$",
    Step.KEYS: r"heading|onkey|listen|= *(0|90|180|270)$",
    Step.FOOD: r"distance|rand",
    Step.SCORE: r"write|clear|\+= *\d|hideturtle|__init__",
    Step.WALLS: r"[xy]cor\(\)\)? *[<>=]|False",
    Step.TAIL: r"distance|for \w+ in [\w.]+[\[:]|append|\[-?1|False|forward",
    Step.HIGH_SCORE: r"open|read|write|clear|[<>] *self| = 0|\[\d\]$",
}
## Outside a function, a line within this many lines of a trial's lead is ranked higher.
NEAR_LINES: Final = 4


def likeliest(sources: list[SourceFile], session: Session, step: Step) -> Iterator[Change]:
    """Yield the changes that can bear on the step's fault, each once, the likeliest first."""
    finding, trial = session.findings[step], session.sightings[step][0]
    ran = session.lines[trial]
    ran_well = {
        place
        for other, lines in session.lines.items()
        if session.findings[other].verdict is Verdict.GO
        for place in lines
    }
    leads = [place for place in (finding.test and finding.test.place, *finding.leads) if place]
    named = re.findall(r"'(\w{2,})'", finding.error.message) if finding.error else []
    is_unread = bool(finding.error) and finding.place not in ran

    @cache
    def weight(source: SourceFile, line: int) -> float:
        place, code = source.place(line), source.code[line]
        around = {source.place(line + step) for step in range(-NEAR_LINES, NEAR_LINES + 1)}
        if (function := source.under(line, "def")) is not None and not is_unread:
            around = set(map(source.place, range(function, source.end_of(function))))
        weight = 6 if place in leads[:1] else 4 if place in leads else 3 if around & {*leads} else 1
        weight *= 3 if re.search(TOOLS[step], code) else 1
        weight *= 5 if any(re.search(rf"\b{name}\b", code) for name in named) else 1
        if is_unread and finding.place in around:
            return 10 * weight
        if place in ran or source.place(source.starts[line]) in ran:
            return weight * (1 if place in ran_well else 2)
        # It may be just this line's indentation that keeps it from running.
        above = max([0, *(start for start in source.starts.values() if start < line)])
        parents = {*source.headers(line)[:2], *source.headers(above)[:2]}
        return -weight * any(source.place(each) in ran for each in parents)

    @cache
    def weight_of_uses(source: SourceFile, line: int) -> float:
        """Return the weight of the likeliest line that uses the constant which this one sets."""
        constant = re.match(r"([A-Z_]+) *=", source.code[line])
        uses = (each for each in source.starts if constant and constant[1] in source.code[each])
        return max([weight(source, line), *(weight(source, each) for each in uses)])

    def odds(change: Change) -> float:
        if change.ends_the_game and step not in (Step.WALLS, Step.TAIL):
            return 0  # To end the game there would only hide the fault.
        found = weight_of_uses(change.source, change.line)
        return change.odds * (found if found > 0 else -found * ("indentation" in change.advice))

    seen = {"", *(_meaning_of("\n".join(source.lines)) for source in sources)}
    changes = changes_in(sources, finding.error.message if finding.error else "")
    for change in sorted(filter(odds, changes), key=odds, reverse=True):
        if (meaning := _meaning_of(change.text)) not in seen:
            seen.add(meaning)
            yield change


def _meaning_of(text: str) -> str:
    """Return a dump of the code's syntax tree, to spot duplicates; "" if it is invalid."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return ast.dump(ast.parse(text))
    return ""
