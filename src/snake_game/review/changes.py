"""The small changes that may undo a beginner's slip, each with the odds that it does."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from snake_game.constants import SCREEN_BACKGROUND_COLOR, SEGMENT_COLOR
from snake_game.review.missing import MissingLines
from snake_game.review.names import EVIDENT, NAME, Edit, Names
from snake_game.review.source_file import BLANK, SourceFile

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
    "its signs, such as = and -": {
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
## Like SWAPS, but matched against the line as typed, whose strings are not blanked.
TEXT_SWAPS: Final[dict[str, dict[str, dict[str, float]]]] = {
    "what stands before its string": {r"(?<![\w\"'])[\"'][^\"']*\{[\w.]+\}": {r"f\g<0>": 5}},
    "the name of its key": {
        r"(?i)(?<=[\"'])(up|down|left|right)(?=[\"'])": dict.fromkeys(
            ("Up", "Down", "Left", "Right"), 0.4
        )
    },
    "its colour": {r"(?<=color\([\"'])\w+": {SEGMENT_COLOR: 0.4, SCREEN_BACKGROUND_COLOR: 0.3}},
    "how it opens the file": {r"(?<=[\"'])[ar](?=[\"']\))": {"w": 1}},
}


class Change(NamedTuple):
    """An edit to try: new lines that replace a span of one of the learner's files."""

    source: SourceFile
    ## The line that it is about, and the lines that it replaces.
    line: int
    span: tuple[int, int]
    new: list[str]
    advice: str
    odds: float

    @property
    def text(self) -> str:
        """The whole file with this change."""
        return self.source.with_lines(*self.span, self.new)

    @property
    def adds_a_line(self) -> bool:
        """Whether the file gets longer."""
        return len(self.new) > self.span[1] - self.span[0]

    @property
    def is_a_guess(self) -> bool:
        """Whether it adds a line that nothing points to. That may make up for a wrong one."""
        return self.adds_a_line and self.odds < 1

    @property
    def ends_the_game(self) -> bool:
        """Whether it adds a line like `game_is_on = False`."""
        return self.adds_a_line and self.new[-1].endswith("= False")

    @property
    def answer(self) -> tuple[str, ...]:
        """The new lines, as a learner is shown them."""
        return tuple(line.rstrip() for line in self.new if line.strip())


def changes_in(sources: list[SourceFile], error: str) -> Iterator[Change]:
    """Yield every change to every line. Some are no valid Python. `error` is what was seen."""
    names = Names(sources, error)
    missing = MissingLines(sources, names)
    for source in sources:
        for line in source.starts:
            for advice, start, end, text, odds in (
                *_swaps(source, line),
                *names.at(source, line),
            ):
                new = source.lines[line][:start] + text + source.lines[line][end:]
                yield Change(source, line, (line, line + 1), [new], f"Look at {advice}.", odds)
            yield from _ranges(source, line)
            if source.starts[line] == line:
                yield from _moves(source, line)
                yield from _additions(source, line, names, missing)
                if not error and not source.code[line].endswith(":"):
                    advice = "Look at whether it belongs there."
                    yield without(source, line)._replace(advice=advice, odds=0.1)


def without(source: SourceFile, line: int) -> Change:
    """Return the change that takes a statement out, with all that is under it."""
    start = source.starts[line]
    end = source.end_of(start, with_block=False)
    if test := re.match(r"\s*(if|elif|while)\b", source.code[start]):
        new = f"{test[0]} False:"
    else:
        end, new = source.end_of(start), f"{source.margin(start)}pass"
    return Change(source, line, (start, end), [new, *[""] * (end - start - 1)], "", 0)


def _swaps(source: SourceFile, line: int) -> Iterator[Edit]:
    code, typed = source.code[line], source.lines[line]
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
    if 10 * size in (20, 90, 180, 270, 280, 600):
        is_a_step = re.search(r"(forward\(|^[A-Z_]+ *= *)2\b", code)
        yield 10 * number, 10 if is_a_step else 0.3 if size == 2 else 3
    if "distance" in code and re.search(rf"[<>]=? *{number:g}\b", code):
        yield from ((gap, 1) for gap in (15, 10, 20))
    if size >= 25:
        others = {abs(float(each)) for each in re.findall(NUMBER, code)}
        yield from ((sign * each, 0.6) for each in sorted(others | {280}) if each >= 100)
        yield from ((number - sign * 20, 0.2), (number + sign * 100, 0.1))
    yield from ((each, 0.1) for each in (0, sign * 20, number * 10, number / 10))


def _ranges(source: SourceFile, line: int) -> Iterator[Change]:
    """Yield changes to every copy of a repeated bound, as in `randint(-300, 300)`."""
    sizes = re.findall(r"(?<![\w.])\d{3}\b", source.code[line])
    for size in {size for size in sizes if sizes.count(size) > 1}:
        end = line + 1 + (size in "".join(source.code[line + 1 : line + 2]))
        for other in dict.fromkeys((280, int(size) - 20, int(size) + 100)):
            new = [re.sub(rf"\b{size}\b", str(other), each) for each in source.lines[line:end]]
            odds = 3 if "rand" in source.code[line] else 0.5
            yield Change(source, line, (line, end), new, "Look at its numbers.", odds)


def _moves(source: SourceFile, line: int) -> Iterator[Change]:
    """Yield changes that indent a statement differently, or swap it with the next."""
    margin, end = source.margin(line), source.end_of(line)
    above = max((start for start in source.starts.values() if start < line), default=line)
    margins = {source.margin(each) for each in (above, *source.headers(above))}
    if source.code[source.end_of(above, with_block=False) - 1].endswith(":"):
        below = [source.margin(each) for each in source.starts if each > line][:1]
        margins |= {source.margin(above) + ("\t" if "\t" in margin else "    "), *below}
    for other in sorted(margins - {margin}, key=lambda other: abs(len(other) - len(margin))):
        odds = 2 if abs(len(other) - len(margin)) <= 4 else 0.7
        odds *= 3 if other + source.code[line].lstrip() in source.code else 1
        # The course's loop has tests after a test, and plain calls only under one.
        is_in_loop = source.under(line, "while") is not None
        is_outward = len(other) < len(margin)
        odds *= 4 if is_in_loop and other and source.code[line].endswith(":") == is_outward else 1
        function = source.under(line, "def")
        odds *= 0.1 if function is not None and len(other) <= len(source.margin(function)) else 1
        for last, share in ((end, 1), (source.end_of(line, with_block=False), 0.4)):
            new = [other + each.removeprefix(margin) for each in source.lines[line:last]]
            yield Change(source, line, (line, last), new, "Look at its indentation.", odds * share)
    after = next((start for start in source.starts if start >= end), None)
    if after and source.margin(after) == margin and not re.match(r"\s*def ", source.code[after]):
        last = source.end_of(after)
        new = source.lines[after:last] + source.lines[line:after]
        is_wiped = source.code[after].endswith(".clear()") and end == line + 1
        odds = 3 if is_wiped else 0.25
        yield Change(source, line, (line, last), new, "Look at what should come before it.", odds)


def _additions(
    source: SourceFile, line: int, names: Names, missing: MissingLines
) -> Iterator[Change]:
    """Add a `global`, or a line that may have been forgotten."""
    code, end = source.code[line], source.end_of(line, with_block=False)
    margin, typed = source.margin(line), source.lines[line:end]
    function, name = source.under(line, "def"), re.match(rf"\s*({NAME}) *[-+*]?=(?!=)", code)
    if function is not None and name and name[1] in names.globals:
        first = min(start for start in source.starts.values() if start > function)
        new = [f"{source.margin(first)}global {name[1]}", *source.lines[first:end]]
        advice = "Look at whose name it sets: without the word global, it is the function's own."
        yield Change(source, line, (first, end), new, advice, 10)
    if source.code[end - 1].endswith(":"):
        margin = source.margin(min([each for each in source.starts if each >= end] or [line]))
    for added, odds in missing.after(source, line):
        new = [*typed, margin + added]
        yield Change(source, line, (line, end), new, "A line is missing after it.", odds)
    for writer in re.findall(r"^\s*([\w.]+)\.write\(", code):
        new = [f"{margin}{writer}.clear()", *typed]
        yield Change(source, line, (line, end), new, "A line is missing before it.", 0.4)
