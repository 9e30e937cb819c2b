"""One of the learner's files as lines of text. It may have syntax errors."""

import re
from typing import Final

TEXT_OR_COMMENT: Final = re.compile(
    r"""#.*|(?P<prefix>\b[a-zA-Z]{1,2})?"""
    r"""(?P<quote>\"{3}|'{3}|"|')(?P<text>(?:\\.|(?!(?P=quote))[^\\])*)(?P=quote)"""
)
## In `SourceFile.code`, this replaces each character of a string.
BLANK: Final = "\N{MIDDLE DOT}"
GOES_ON: Final = re.compile(r"\s*(else|elif|except|finally)\b")


class SourceFile:
    """A file's lines and the statements that they form. Lines are counted from 0."""

    def __init__(self, name: str, text: str) -> None:
        """Split the text into statements. `name` is the file's path from the root."""
        self.name, self.lines = name, text.split("\n")
        ## The same lines, without comments and with their strings blanked.
        self.code = [line.rstrip() for line in TEXT_OR_COMMENT.sub(_blanked, text).split("\n")]
        ## Maps each line that has code to the first line of its statement.
        self.starts: dict[int, int] = {}
        depth = start = 0
        for number, code in enumerate(self.code):
            if code:
                is_inside = depth > 0 or code[0] == BLANK or self.code[number - 1].endswith("\\")
                start = self.starts[number] = start if is_inside else number
                depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))

    def place(self, line: int) -> str:
        """Return the line's file and number, such as "snake.py:12"."""
        return f"{self.name}:{line + 1}"

    def margin(self, line: int) -> str:
        """Return the line's indentation."""
        return self.lines[line].removesuffix(self.lines[line].lstrip())

    def end_of(self, start: int, *, with_block: bool = True) -> int:
        """Return the first line after a statement and, if `with_block`, after its block."""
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
        """Return the first lines of the blocks that enclose the line, innermost first."""
        found = [self.starts.get(line, line)]
        for start in reversed(self.starts.values()):
            if start < found[-1] and len(self.margin(start)) < len(self.margin(found[-1])):
                found.append(start)
        return found[1:]

    def under(self, line: int, keyword: str) -> int | None:
        """Return the first line of the innermost enclosing block with that keyword."""
        headers = self.headers(line)
        return next((each for each in headers if self.code[each].split()[0] == keyword), None)

    def with_lines(self, start: int, end: int, new: list[str]) -> str:
        """Return the file's text, with the lines from `start` to `end` replaced by `new`."""
        return "\n".join([*self.lines[:start], *new, *self.lines[end:]])


def _blanked(match: re.Match[str]) -> str:
    """Return a comment or string blanked out, keeping the code in an f-string's braces."""
    if not match["quote"]:
        return " " * len(match[0])
    kept = r"\{[^{}\n]*\}|\n" if "f" in (match["prefix"] or "").lower() else r"\n"
    text = re.sub(rf"({kept})|.", lambda part: part[1] or BLANK, match["text"])
    return f"{BLANK * len(match['prefix'] or '')}{match['quote']}{text}{match['quote']}"
