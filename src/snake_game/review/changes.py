"""The small changes that may undo a beginner's slip, each with the odds that it does."""

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Final, NamedTuple

from snake_game.review.listing import BLANK, Listing

## The odds of a change that undoes what is nearly never meant. An ordinary change has about 1.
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
NUMBER: Final = r"(?<![\w.)\]])(?<![\w)\]] )-?\d+(?:\.\d+)?|(?<![\w.])\d+(?:\.\d+)?"
## What to look at; and for each pattern in a line's code, what may take its place, with the odds.
SWAPS: Final[dict[str, dict[str, dict[str, float]]]] = {
    "its comparison": {
        r"(?<![-<])<(?!<)": {">": 2},
        r"(?<![->])>(?!>)": {"<": 2},
        r"(?<=[<>])=": {"": 0.3},
        r"[<>](?!=)": {r"\g<0>=": 0.2, "==": 0.05},
        r"==": {"!=": 2, ">": 0.4, "<": 0.4},
        r"!=": {"==": 2},
        r"^(\s*(?:if|elif|while)\b[^=<>!]*)=(?!=)": {r"\1==": EVIDENT},
        r"\bnot ": {"": 1},
        r"\band\b": {"or": 3},
        r"\bor\b": {"and": 0.5},
        r"^\s*(?:if|elif|while) (?!not )": {r"\g<0>not ": 0.2},
        r"([\w.\[\]]+)\.pos(?:ition)?\(\) *== *([\w.\[\]]+)\.pos(?:ition)?\(\)": {
            r"\1.distance(\2) < 15": 5
        },
    },
    "its sign": {
        r"^(\s*[\w.\[\]]+ *)==": {r"\1=": EVIDENT},
        r"^(\s*[\w.]+ *)([-+])(?= *\w+$)|^(\s*[\w.]+ *)=(\+)": {r"\1\2\3\4=": EVIDENT},
        r"^(\s*[\w.]+ *)=(?= *[1-9]\d*$)": {r"\1+=": 0.5},
        r"\+": {"-": 0.7},
        r"(?<=[\w)\] ])-(?=[ =])": {"+": 0.7},
        r"[-+]=": {"=": 0.2},
        r"(?<=[<>(,] )(?=[A-Z_]+\b)|(?<=\()(?=[A-Z_]+\b)": {"-": 0.7},
    },
    "where its range or slice begins and ends": {
        r"^(\s*for \w+ in [\w.]+)(?=:)|(for \w+ in [\w.]+)(?=[)\]])": {r"\1\2[1:]": 2},
        r"\[:(-?\d+)\]": {"[1:]": 2},
        r"\[(\d+)\](?=:$)": {r"[\1:]": 3},
        r"len\([\w.]+\)(?! *-)": {r"\g<0> - 1": 1},
        r" *[-+] *1\b(?=[,)\]])": {"": 0.5},
        r"(?<=\[)[a-z_]+(?=\])": {r"\g<0> - 1": 0.5},
        r"range\((len\([\w.]+\))[^,]*,.*\)(?=:)": {r"range(\1 - 1, 0, -1)": 6},
        r"range\(.*, *-?\d+(?=\):)": {r"\g<0>, -1": 1},
    },
    "its brackets": {
        r"(\bon(?:key\w*|timer)\(.*?\w)\(\)": {r"\1": EVIDENT},
        r"(?<=\w)\(\)": {"": 0.05},
    },
    "its order": {r"\(([\w.-]+), *([\w.-]+)\)": {r"(\2, \1)": 0.4}},
    "what is text there, and what is a number": {
        r"[\w.]+(?:\([^()]*\))?\.read\w*\(\)": {r"int(\g<0>)": 1},
        r"(?<=\.write\()[\w.]+(?=\))|(?<=[\"'] \+ )[\w.]+": {r"str(\g<0>)": 1},
    },
    "its spelling": {r"(?<=def )_*ini?t_*(?=\()(?<!__init__)": {"__init__": EVIDENT}},
    "its parameters, of which self comes first": {
        r"(?<=def )(\w+\()(?:(\))|(?!self))": {r"\1self\2": 0.5, r"\1self, \2": 0.5}
    },
}
## The same for the line as it was typed, with its strings.
TEXT_SWAPS: Final[dict[str, dict[str, dict[str, float]]]] = {
    "what stands before its string": {r"(?<![\w\"'])[\"'][^\"']*\{[\w.]+\}": {r"f\g<0>": 5}},
    "the name of its key": {
        r"(?i)(?<=[\"'])(up|down|left|right)(?=[\"'])": dict.fromkeys(
            ("Up", "Down", "Left", "Right"), 0.4
        )
    },
    "its colour": {r"(?<=color\([\"'])\w+": {"white": 0.4, "black": 0.3}},
    "how it opens the file": {r"(?<=[\"'])[ar](?=[\"']\))": {"w": 1}},
}
## A line that the course has, and that may be missing after a line with that pattern.
FORGOTTEN: Final = {
    r"^\s*([\w.]+) *= *(?:\w+\.)?Turtle\(": (
        r"\1.penup()",
        r"\1.hideturtle()",
        r'\1.color("white")',
    ),
    r"super\(.*\)\.__init__": ("self.penup()", "self.hideturtle()", 'self.color("white")'),
    r"^\s*([\w.]+) *= *(?:\w+\.)?Screen\(": (r"\1.tracer(0)", r"\1.listen()"),
    r"def __init__": ("super().__init__()",),
}


class Change(NamedTuple):
    """Other lines in the place of some of a file."""

    listing: Listing
    ## The line that it is about, and the lines that it replaces.
    line: int
    span: tuple[int, int]
    new: list[str]
    advice: str
    odds: float

    @property
    def text(self) -> str:
        """The whole file with this change."""
        return self.listing.with_lines(*self.span, self.new)

    @property
    def adds_a_line(self) -> bool:
        """Whether the file gets longer."""
        return len(self.new) > self.span[1] - self.span[0]

    @property
    def answer(self) -> tuple[str, ...]:
        """The new lines, as a learner is shown them."""
        return tuple(line.rstrip() for line in self.new if line.strip())


def changes_in(listings: list[Listing], error: str) -> Iterator[Change]:
    """Yield every change to every line. Some are no valid Python. `error` is what was seen."""
    words = Words(listings, error)
    for listing in listings:
        for line in listing.starts:
            for advice, start, end, text, odds in (
                *_swaps(listing, line),
                *words.at(listing, line),
            ):
                new = listing.lines[line][:start] + text + listing.lines[line][end:]
                yield Change(listing, line, (line, line + 1), [new], f"Look at {advice}.", odds)
            yield from _ranges(listing, line)
            if listing.starts[line] == line:
                yield from _moves(listing, line)
                yield from _additions(listing, line, words)
                if not error and not listing.code[line].endswith(":"):
                    advice = "Look at whether it belongs there."
                    yield without(listing, line)._replace(advice=advice, odds=0.1)


def without(listing: Listing, line: int) -> Change:
    """Return the change that takes a statement out, with all that is under it."""
    start = listing.starts[line]
    end = listing.end_of(start, with_block=False)
    if test := re.match(r"\s*(if|elif|while)\b", listing.code[start]):
        new = f"{test[0]} False:"
    else:
        end, new = listing.end_of(start), f"{listing.margin(start)}pass"
    return Change(listing, line, (start, end), [new, *[""] * (end - start - 1)], "", 0)


## What to look at, the columns that change, their new text, and the odds.
Edit = tuple[str, int, int, str, float]


def _swaps(listing: Listing, line: int) -> Iterator[Edit]:
    code, typed = listing.code[line], listing.lines[line]
    for table, text in ((SWAPS, code), (TEXT_SWAPS, typed)):
        for advice, patterns in table.items():
            for pattern, templates in patterns.items():
                for match in re.finditer(pattern, text):
                    start, end = match.span()
                    for template, odds in templates.items():
                        yield advice, start, end, _with_strings(match, template, typed), odds
    for match in re.finditer(NUMBER, code):
        for number, odds in _numbers_for(float(match[0]), code):
            if number < 0 and code[: match.start()].rstrip().endswith(("-", "+")):
                continue
            yield "its numbers", *match.span(), f"{number:g}", odds
    for ending in (":", ")", "):"):
        is_header = re.match(r"\s*(def|class|if|elif|else|for|while|with)\b(?!.*:$)", code)
        if is_header or code.count("(") > code.count(")"):
            yield "how it ends", len(code), len(code), ending, 3
    if code.count("(") < code.count(")"):
        yield "how it ends", code.rindex(")"), code.rindex(")") + 1, "", 1


def _with_strings(match: re.Match[str], template: str, typed: str) -> str:
    """Fill the template, and put back the strings that were blanked in the match."""
    hidden = (typed[at] for at in range(*match.span()) if match.string[at] == BLANK)
    return re.sub(BLANK, lambda _: next(hidden, ""), match.expand(template))


def _numbers_for(number: float, code: str) -> Iterator[tuple[float, float]]:
    """Yield what the number may have been meant to be, with the odds."""
    size, sign = abs(number), -1 if number < 0 else 1
    if number:
        yield -number, 1.2 if number > 0 else 0.4
    if size <= 3:
        odds = 1 if re.search(r"range|\[", code) else 0.3
        yield from ((number + step, odds) for step in (-1, 1))
    if size in (0, 90, 180, 270) and re.search(r"(?i)head|^[A-Z_]+ *=", code):
        yield from ((heading, 0.5) for heading in (0, 90, 180, 270))
    if "distance" in code and re.search(rf"[<>]=? *{number:g}\b", code):
        yield from ((gap, 1) for gap in (15, 10, 20))
    if size >= 25:
        others = {abs(float(each)) for each in re.findall(NUMBER, code)}
        yield from ((sign * each, 0.6) for each in sorted(others | {280}) if each >= 100)
        yield from ((number - sign * 20, 0.2), (number + sign * 100, 0.1))
    yield from ((each, 0.1) for each in (0, sign * 20, number * 10, number / 10))


def _ranges(listing: Listing, line: int) -> Iterator[Change]:
    """The ends of a field stand two or four times, on one line or two, and change together."""
    sizes = re.findall(r"(?<![\w.])\d{3}\b", listing.code[line])
    for size in {size for size in sizes if sizes.count(size) > 1}:
        end = line + 1 + (size in "".join(listing.code[line + 1 : line + 2]))
        for other in dict.fromkeys((280, int(size) - 20, int(size) + 100)):
            new = [re.sub(rf"\b{size}\b", str(other), each) for each in listing.lines[line:end]]
            odds = 3 if "rand" in listing.code[line] else 0.5
            yield Change(listing, line, (line, end), new, "Look at its numbers.", odds)


def _moves(listing: Listing, line: int) -> Iterator[Change]:
    """Indent a statement as one above it is, or one more; or let it trade places with the next."""
    margin, end = listing.margin(line), listing.end_of(line)
    above = max((start for start in listing.starts.values() if start < line), default=line)
    margins = {listing.margin(each) for each in (above, *listing.headers(above))}
    if listing.code[listing.end_of(above, with_block=False) - 1].endswith(":"):
        below = [listing.margin(each) for each in listing.starts if each > line][:1]
        margins |= {listing.margin(above) + ("\t" if "\t" in margin else "    "), *below}
    for other in sorted(margins - {margin}, key=lambda other: abs(len(other) - len(margin))):
        odds = 2 if abs(len(other) - len(margin)) <= 4 else 0.7
        odds *= 3 if other + listing.code[line].lstrip() in listing.code else 1
        # The course's loop has tests after a test, and plain calls only under one.
        is_in_loop = listing.under(line, "while") is not None
        is_outward = len(other) < len(margin)
        odds *= 4 if is_in_loop and other and listing.code[line].endswith(":") == is_outward else 1
        function = listing.under(line, "def")
        odds *= 0.1 if function is not None and len(other) <= len(listing.margin(function)) else 1
        for last, share in ((end, 1), (listing.end_of(line, with_block=False), 0.4)):
            new = [other + each.removeprefix(margin) for each in listing.lines[line:last]]
            yield Change(listing, line, (line, last), new, "Look at its indentation.", odds * share)
    after = next((start for start in listing.starts if start >= end), None)
    if after and listing.margin(after) == margin and not re.match(r"\s*def ", listing.code[after]):
        last = listing.end_of(after)
        new = listing.lines[after:last] + listing.lines[line:after]
        yield Change(listing, line, (line, last), new, "Look at what should come before it.", 0.25)


def _additions(listing: Listing, line: int, words: "Words") -> Iterator[Change]:
    """Add a `global`, or a line of the course that is easily forgotten."""
    code, end = listing.code[line], listing.end_of(line, with_block=False)
    margin, typed = listing.margin(line), listing.lines[line:end]
    function, name = listing.under(line, "def"), re.match(rf"\s*({NAME}) *[-+*]?=(?!=)", code)
    if function is not None and name and name[1] in words.globals:
        first = min(start for start in listing.starts.values() if start > function)
        new = [f"{listing.margin(first)}global {name[1]}", *listing.lines[first:end]]
        advice = "Look at whose name it sets: without the word global, it is the function's own."
        yield Change(listing, line, (first, end), new, advice, 10)
    inner = listing.margin(min([each for each in listing.starts if each >= end] or [line]))
    for pattern, templates in FORGOTTEN.items():
        for match in re.finditer(pattern, code):
            for added in map(match.expand, templates):
                new = [*typed, (inner if code.endswith(":") else margin) + added]
                if added.partition("(")[0] not in "".join(listing.code):
                    yield Change(
                        listing, line, (line, end), new, "A line is missing after it.", 1.5
                    )
    before = [f"{writer}.clear()" for writer in re.findall(r"^\s*([\w.]+)\.write\(", code)]
    if re.match(r"\s*while ", code) and words.screen:
        for added in (f"{words.screen}.update()", "time.sleep(0.1)"):
            new = [*typed, inner + added]
            yield Change(listing, line, (line, end), new, "A line is missing after it.", 0.7)
    for added in before:
        new = [margin + added, *typed]
        yield Change(listing, line, (line, end), new, "A line is missing before it.", 0.4)


class Words:
    """The names that a program has, and how each may have been mistyped."""

    def __init__(self, listings: list[Listing], error: str) -> None:
        """Read the names of all its files."""
        code = "\n".join(line for listing in listings for line in listing.code)
        self.globals = set(re.findall(rf"(?m)^({NAME}) *=|(?<=, )({NAME})(?=[\w, ]* = )", code))
        self.globals = {name for pair in self.globals for name in pair}
        self.screen = "".join(re.findall(r"([\w.]+) *= *(?:\w+\.)?Screen\(", code)[:1])
        self._counts = Counter(re.findall(NAME, code))
        self._blamed = set(re.findall(r"'(\w+)'", error))
        self._attributes = set(re.findall(rf"self\.({NAME}) *=(?!=)", code))
        self._set = set(re.findall(rf"({NAME}) *=(?!=)", code))
        self._own = set(re.findall(rf"(?:def|class) +({NAME})", code))

    def at(self, listing: Listing, line: int) -> Iterator[Edit]:
        """Yield the edits of each name on a line."""
        code, function = listing.code[line], listing.under(line, "def")
        is_method = function is not None and "self" in listing.code[function]
        scope = "\n".join(
            listing.code[function : listing.end_of(function)]
            if function is not None
            else listing.code[max(0, line - 5) : line + 5]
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
            if is_method and not is_dotted and name in self._attributes | self._own | METHODS:
                is_set = re.search(rf"(?<![\w.]){name} *[,)=](?!=)|for {name}\b", scope)
                is_unread = len(re.findall(rf"(?<![\w.]){name}\b", scope)) == 1
                is_outer = name in self.globals or name[0].isupper() or name == "super"
                odds = 0.1 if is_outer else EVIDENT if is_unread or not is_set else 2
                odds = 0.1 if is_set and name not in self._attributes else odds
                yield "what needs self. before it", start, start, "self.", odds
            elif is_method and not is_dotted and f"self.{name}" in "".join(listing.code):
                yield "what needs self. before it", start, start, "self.", 5
            elif is_method and not is_dotted and re.match(r"=(?!=)", rest):
                yield (
                    "what needs self. before it",
                    start,
                    start,
                    "self.",
                    5 * (name in self._blamed),
                )

    def _other_names(self, name: str, scope: str, is_dotted: bool) -> Iterator[tuple[str, float]]:
        for group, odds in TWINS.items():
            if name in group.split():
                yield from ((twin, odds) for twin in group.split())
        if name in KNOWN or name == "self":
            return
        is_odd = self._counts[name] == 1
        if is_odd or name in self._blamed or get_close_matches(name, self._blamed, 1, 0.75):
            others = (self._counts.keys() | METHODS) - {name}
            for rank, other in enumerate(get_close_matches(name, sorted(others), 3, 0.6)):
                yield other, (8 if name in self._blamed else 1.5) / (1 + 2 * rank)
        near = set(re.findall(rf"(?<![\w.]){NAME}", scope)) & self._set
        others = self._attributes if is_dotted and name in self._attributes else near
        if is_dotted == (others is self._attributes):
            for other in sorted(others):
                is_alike = get_close_matches(name, [other], cutoff=0.5) or len(name + other) == 2
                yield other, 0.6 if is_alike or name in self._blamed else 0.08
