"""A file of the learner's as lines of text. It need not be one that Python can read."""

import re
from typing import Final

TEXT_OR_COMMENT: Final = re.compile(
    r"""#.*|(?P<prefix>\b[a-zA-Z]{1,2})?"""
    r"""(?P<quote>\"{3}|'{3}|"|')(?P<text>(?:\\.|(?!(?P=quote))[^\\])*)(?P=quote)"""
)
## In the place of each character of a string.
BLANK: Final = "\N{MIDDLE DOT}"
GOES_ON: Final = re.compile(r"\s*(else|elif|except|finally)\b")


class SourceFile:
    """Lines are counted from 0 here."""

    def __init__(self, name: str, text: str) -> None:
        """Find the statements of the file that has this name, seen from the root."""
        self.name, self.lines = name, text.split("\n")
        ## The same lines, without comments and with their strings blanked.
        self.code = [line.rstrip() for line in TEXT_OR_COMMENT.sub(_blanked, text).split("\n")]
        ## The first line of the statement of each line that has code.
        self.starts: dict[int, int] = {}
        depth = start = 0
        for number, code in enumerate(self.code):
            if code:
                is_inside = depth > 0 or code[0] == BLANK or self.code[number - 1].endswith("\\")
                start = self.starts[number] = start if is_inside else number
                depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))

    def place(self, line: int) -> str:
        """Return it as "snake.py:12"."""
        return f"{self.name}:{line + 1}"

    def margin(self, line: int) -> str:
        """Return the line's indentation."""
        return self.lines[line].removesuffix(self.lines[line].lstrip())

    def end_of(self, start: int, *, with_block: bool = True) -> int:
        """Return the line after a statement, and after all that belongs under it."""
        end, margin = start + 1, self.margin(start)
        for line, first in self.starts.items():
            if line > start:
                is_under = len(self.margin(first)) > len(margin) or (
                    self.margin(first) == margin and GOES_ON.match(self.code[first])
                )
                if first != start and not (with_block and is_under):
                    break
                end = line + 1
        return end

    def headers(self, line: int) -> list[int]:
        """Return the statements under which the line stands, the innermost first."""
        found = [self.starts.get(line, line)]
        for start in reversed(self.starts.values()):
            if start < found[-1] and len(self.margin(start)) < len(self.margin(found[-1])):
                found.append(start)
        return found[1:]

    def under(self, line: int, keyword: str) -> int | None:
        """Return the innermost statement with that keyword that the line is under."""
        headers = self.headers(line)
        return next((each for each in headers if self.code[each].split()[0] == keyword), None)

    def with_lines(self, start: int, end: int, new: list[str]) -> str:
        """Return the whole text, with those lines in the place of these."""
        return "\n".join([*self.lines[:start], *new, *self.lines[end:]])


def _blanked(match: re.Match[str]) -> str:
    """Of an f-string, the code in braces stays."""
    if not match["quote"]:
        return " " * len(match[0])
    kept = r"\{[^{}\n]*\}|\n" if "f" in (match["prefix"] or "").lower() else r"\n"
    text = re.sub(rf"({kept})|.", lambda part: part[1] or BLANK, match["text"])
    return f"{BLANK * len(match['prefix'] or '')}{match['quote']}{text}{match['quote']}"
