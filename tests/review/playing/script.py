"""A run whose frames are written in advance. A turtle is given as its point, x + yj."""

import pytest

from snake_game.review.frame import End, Frame, ProgramEnd, SeenTurtle
from snake_game.review.player import TrialPlayer
from snake_game.review.verdicts import CannotTell
from snake_game.review.ways import DOWN, RIGHT, UP

STEERING = {(RIGHT, UP): "w", (RIGHT, DOWN): "s"}


def turtle(point, **traits):
    plain = SeenTurtle(0, point.real, point.imag, "square", True, True, False, False, (), "")
    return plain._replace(**traits)


def hidden(point):
    return turtle(point, is_shown=False)


def scattered(point):
    return turtle(point, is_scattered=True)


def frame(*turtles, seconds=1, **facts):
    """A turtle's id is its place in the list, where None leaves a gap."""
    sprites = tuple(
        (each if isinstance(each, SeenTurtle) else turtle(each))._replace(id=place)
        for place, each in enumerate(turtles)
        if each is not None
    )
    return Frame(sprites, half_width=300, half_height=300, clock=seconds, **facts)


THE_END = frame(ending=ProgramEnd(End.EXIT))


def crawl(*path, length=3):
    """The frames of a snake that lies on the first points of the path, and goes along the rest."""
    return [frame(*path[end - length : end][::-1]) for end in range(length, len(path) + 1)]


def coming_to(point, stride=20, others=()):
    """The frames of a snake of three that gets there in two steps, while the others stand."""
    return [
        frame(*(point - stride * (left + place) for place in range(3)), *others)
        for left in (2, 1, 0)
    ]


class Script:
    """Stands in for a Run that is at the first of the frames. Each takes its own seconds."""

    def __init__(self, frames):
        self.frame, *self.to_come = frames
        self.orders = []

    @property
    def pressed(self):
        return [key for order in self.orders for key in order.keys]

    def next(self, order):
        self.orders.append(order)
        assert len(self.orders) < 100, "the player never stops waiting"
        if not self.frame.ending:
            assert self.to_come, "the player has waited past the end of the script"
            coming = self.to_come.pop(0)
            if coming.ending:
                coming = coming._replace(sprites=self.frame.sprites)
            self.frame = coming._replace(clock=self.frame.clock + coming.clock)
        return self.frame


def watching(*frames):
    return TrialPlayer(Script(frames), STEERING)


def following(*frames):
    player = watching(*frames)
    assert player.find_snake()
    return player


def ids(sprites):
    return [sprite.id for sprite in sprites]


def doubt_of(action, *arguments):
    with pytest.raises(CannotTell) as caught:
        action(*arguments)
    return str(caught.value)
