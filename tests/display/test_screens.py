"""Every screen in a real window, at its own size and in full screen."""

from itertools import combinations

import pytest

from snake_game.core.color import contrast
from tests.tour import WAYS, go_to

pytestmark = pytest.mark.display

# Tk's box around a text is larger than its letters: by pixels at the sides, and by a share above
# and below.
SIDE_SLACK, HEIGHT_SLACK = 2, 0.12


def ink(box):
    left, top, right, bottom = box
    slack = (bottom - top) * HEIGHT_SLACK
    return (left + SIDE_SLACK, top + slack, right - SIDE_SLACK, bottom - slack)


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


def faults_of(seen):
    (left, top), (width, height) = seen["corner"], seen["size"]
    shown = [
        (text, ink(box), colors)
        for (text, box), colors in zip(seen["texts"], seen["colors"], strict=True)
        # The points of a meal drift over whatever is there, for half a second.
        if text and colors and text not in ("+1", "+3")
    ]
    assert shown
    for text, box, colors in shown:
        if box[0] < left or box[1] < top or box[2] > left + width or box[3] > top + height:
            yield f"{text!r} is clipped"
        if contrast(*colors) < 4.5:
            yield f"{text!r} is dim: {colors}"
    for (text, box, _), (other_text, other_box, _) in combinations(shown, 2):
        if overlap(box, other_box):
            yield f"{text!r} overlaps {other_text!r}"


@pytest.mark.parametrize("screen_name", WAYS)
def test_its_text_can_be_read_and_its_window_closes_quietly(launch, screen_name):
    game = go_to(screen_name, launch)
    assert list(faults_of(game.seen)) == []
    game.fill_the_display()
    assert list(faults_of(game.seen)) == []
    assert game.close_window() == (0, "")
