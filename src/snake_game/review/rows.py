"""Finds the segments of a snake that has not moved yet: they lie in a row."""

from typing import Final

from snake_game.review.frame import Frame, SeenTurtle

## In pixels, between the middles of two segments in a row.
WIDEST_GAP: Final = 45


def count_of(segments: list[SeenTurtle]) -> int:
    """Return the number of segments, counting those on one spot as one."""
    return len({segment.at for segment in segments})


def longest_row(frame: Frame) -> list[SeenTurtle]:
    """Return the longest row in the window."""
    points = dict.fromkeys(each.at for each in frame.sprites if frame.holds(each.at))
    return max((row_at(frame, point) for point in points), key=count_of, default=[])


def row_at(frame: Frame, point: complex) -> list[SeenTurtle]:
    """Return the longest unbroken row through the point, preferring turtles with a shape."""
    shown = [each for each in frame.sprites if each.is_shown and not each.is_scattered]
    pieces = [each for each in shown if each.shape != "classic"] or shown
    rows = []
    for axis in (1, 1j):
        line = [each for each in pieces if abs(((each.at - point) / axis).imag) < 1]
        row: list[SeenTurtle] = []
        for piece in sorted(line, key=lambda each: abs(each.at - point)):
            if piece.at == point or any(abs(piece.at - each.at) <= WIDEST_GAP for each in row):
                row.append(piece)
        rows.append(row)
    return max(rows, key=count_of)
