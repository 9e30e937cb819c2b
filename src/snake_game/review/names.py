"""The ways in which a name may have been mistyped: its letters, its brackets or a lost `self`."""

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Final

from snake_game.review.source_file import SourceFile

## The odds of a change that fixes a near-certain mistake. An ordinary change has about 1.
EVIDENT: Final = 50
## What the course calls on a turtle, a screen, a list or a file.
METHODS: Final = frozenset(
    """forward backward left right goto setposition setx sety setheading heading xcor ycor position
    pos distance penup pendown hideturtle showturtle color shape shapesize speed write clear reset
    home update tracer listen onkey onkeypress ontimer exitonclick mainloop setup bgcolor title
    append extend read close sleep randint Turtle Screen super __init__""".split()  # noqa: SIM905
)
KNOWN: Final = {*METHODS, *keyword.kwlist, *dir(builtins)}
## The names of one group are easily taken for each other.
TWINS: Final = {
    "xcor ycor": 2,
    "setx sety": 2,
    "True False": 1,
    "up down left right": 0.6,
    "UP DOWN LEFT RIGHT": 0.6,
    "penup pendown": 0.6,
    "hideturtle showturtle": 0.6,
    "forward backward": 0.4,
    "setheading left right": 0.2,
    "clear reset": 0.4,
    "append extend": 0.4,
    "break continue pass": 0.3,
    "if while elif": 0.2,
}
NAME: Final = r"[^\W\d]\w*"
## What to look at, the columns that change, their new text, and the odds.
Edit = tuple[str, int, int, str, float]


class Names:
    """The names that a program has, and how each may have been mistyped."""

    def __init__(self, sources: list[SourceFile], error: str) -> None:
        """Read the names of all its files."""
        code = "\n".join(line for source in sources for line in source.code)
        self.globals = set(re.findall(NAME, " ".join(re.findall(r"(?m)^\w[\w, ]*=(?!=)", code))))
        imported = re.findall(NAME, " ".join(re.findall(r"\bimport (.*)", code)))
        ## The names that a method can use without `self`.
        self._outer = {*self.globals, *imported, "super"}
        ## How often each name stands in the code.
        self.counts = Counter(re.findall(NAME, code))
        self._blamed = set(re.findall(r"'(\w+)'", error))
        self._attributes = set(re.findall(rf"self\.({NAME}) *=(?!=)", code))
        self._used_on_self = set(re.findall(rf"self\.({NAME})", code))
        self._set = set(re.findall(rf"({NAME}) *=(?!=)", code))
        self._own = set(re.findall(rf"(?:def|class) +({NAME})", code))
        ## The attributes that the error names, and that are read from self but never set.
        self.unset = (self._blamed & self._used_on_self) - self._attributes - self._own
        ## The other names in the error that the program uses, but never sets.
        self.undefined = (self._blamed & set(self.counts)) - self._set - self._own - self.unset

    def at(self, source: SourceFile, line: int) -> Iterator[Edit]:
        """Yield the edits of each name on a line."""
        code, function = source.code[line], source.under(line, "def")
        is_method = function is not None and "self" in source.code[function]
        scope = "\n".join(
            source.code[function : source.end_of(function)]
            if function is not None
            else source.code[max(0, line - 5) : line + 5]
        )
        is_header = re.match(r"\s*(def|class|import|from|global)\b", code)
        for match in re.finditer(rf"(?<!\w){NAME}", code):
            name, (start, end) = match[0], match.span()
            is_dotted, rest = code[:start].endswith("."), code[end:].lstrip()
            for new, odds in self._other_names(name, scope, is_dotted):
                yield "each of its names", start, end, new, odds
            if is_header or (re.match(r"=(?!=)", rest) and re.search(r"[(,] *$", code[:start])):
                continue
            if name in self._own | METHODS and not re.match(r"\(|=(?!=)", rest):
                is_given = re.search(r"\bon\w+\(|Turtle\.", code) or name in self._set
                is_sure = not is_given and (is_dotted or name in self._own or name[0].isupper())
                is_sure = is_sure or bool(re.fullmatch(r"\s*[\w.\[\]-]+", code) and not rest)
                yield "its brackets", end, end, "()", EVIDENT if is_sure else 0.3
            if is_method and not is_dotted:
                odds = self._odds_of_self(name, scope, is_assigned=bool(re.match(r"=(?!=)", rest)))
                yield "what needs self. before it", start, start, "self.", odds

    def _odds_of_self(self, name: str, scope: str, *, is_assigned: bool) -> float:
        """Return the odds that a name in a method is missing `self.` before it."""
        if name not in self._attributes | self._own | METHODS:
            return 5 * (name in self._used_on_self or (is_assigned and name in self._blamed))
        is_local = re.search(rf"(?<![\w.]){name} *[,)=](?!=)|for {name}\b", scope)
        is_outer = name in self._outer or name[0].isupper()
        if is_outer or (is_local and name not in self._attributes):
            return 0.1
        is_read = len(re.findall(rf"(?<![\w.]){name}\b", scope)) > 1
        return 2 if is_local and is_read else EVIDENT

    def _other_names(self, name: str, scope: str, is_dotted: bool) -> Iterator[tuple[str, float]]:
        for group, odds in TWINS.items():
            if name in group.split():
                yield from ((twin, odds) for twin in group.split())
        if name in KNOWN or name == "self":
            return
        is_odd = self.counts[name] == 1
        if is_odd or name in self._blamed or get_close_matches(name, self._blamed, 1, 0.75):
            others = (self.counts.keys() | METHODS) - {name}
            for rank, other in enumerate(get_close_matches(name, sorted(others), 3, 0.6)):
                # Of two spellings, the rarer is the wrong one.
                if other in METHODS or self.counts[other] >= self.counts[name]:
                    yield other, (8 if {name, other} & self._blamed else 1.5) / (1 + 2 * rank)
        near = set(re.findall(rf"(?<![\w.]){NAME}", scope)) & self._set
        others = self._attributes if is_dotted and name in self._attributes else near
        if is_dotted == (others is self._attributes):
            for other in sorted(others):
                is_alike = get_close_matches(name, [other], cutoff=0.5) or len(name + other) == 2
                yield other, 0.6 if is_alike or name in self._blamed else 0.08
