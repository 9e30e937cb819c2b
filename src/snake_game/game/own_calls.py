"""Warns when a player's own piece uses turtle in a way that has no effect in the full game."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from turtle import Screen, Turtle, TurtleScreen
from typing import Any, Final

from snake_game.core.own_code import OwnCode
from snake_game.core.text import plain
from snake_game.food import Food
from snake_game.game.arena import Arena
from snake_game.game.events import RoundEvent, Ticked
from snake_game.game.undrawn import HiddenSnake
from snake_game.monster import Monster
from snake_game.piece import Piece
from snake_game.scoreboard import Scoreboard

Method = Callable[..., Any]

FOR_SPEED: Final = "to make the game twice as quick, write self.playfield.speed_factor = 2"
FOR_SCORE: Final = "to add to the score, set the piece's points"
FOR_HEAD: Final = "the head stays first; use snake.setheading() or snake.shorten()"
## The methods that can have no effect, as the game draws and waits by itself, and what to use.
NO_EFFECT: Final = (
    (Turtle, "speed", FOR_SPEED),
    (Scoreboard, "increase_score", FOR_SCORE),
    (Turtle, "write", "use the write() of a piece or of the snake"),
    (
        Turtle,
        "stamp dot pendown pd begin_fill",
        "a piece leaves no marks; add another with self.playfield.add(piece, position)",
    ),
    (Turtle, "onclick", "a piece acts in its meet(), move() and age()"),
    (HiddenSnake, "shape shapesize hideturtle ht", "of the snake's look, only snake.color() shows"),
    (
        TurtleScreen,
        "onkey onkeypress onkeyrelease listen onclick onscreenclick",
        "to change a key, replace the method that it calls, as in snake.up = snake.down",
    ),
    (TurtleScreen, "ontimer", "count the moves in the piece's age()"),
    (TurtleScreen, "bgcolor bgpic", "a level's theme colours the board"),
    (TurtleScreen, "tracer update delay", "the game draws by itself, so leave that out"),
)
## These calls get no warning. They only read a value, or are the lecture's `speed("fastest")`.
HARMLESS: Final = (("speed", "fastest"), ("speed", 0), ("speed",), ("shape",), ("shapesize",))


@contextmanager
def answering_own_calls(code: OwnCode, folder: Path) -> Iterator[None]:
    """Within the block, a NO_EFFECT call from the player's code only prints advice, once.

    An image that the code registers as a shape is looked for in `folder` first.
    """
    said = set[str]()

    def explained(name: str, method: Method, advice: str) -> Method:
        def answer(owner: object, *given: object, **named: object) -> object:
            caller = sys._getframe(1)
            # A function such as `turtle.onkey`, or this one for another file, only passes it on.
            while caller.f_back and caller.f_code.co_name in (name, "answer"):
                caller = caller.f_back
            file = caller.f_code.co_filename
            if not code.has_file(file) or (name, *given, *named.values()) in HARMLESS:
                return method(owner, *given, **named)
            if name not in said:
                said.add(name)
                _say(f"{Path(file).name}, line {caller.f_lineno}: {name}()", advice)
            return None

        return answer

    def beside_the_file(method: Method) -> Method:
        def register(screen: object, name: str, *given: object, **named: object) -> object:
            with chdir(folder if (folder / name).is_file() else "."):
                return method(screen, name, *given, **named)

        return register

    with ExitStack() as undo:
        for kind, names, advice in NO_EFFECT:
            for name in names.split():
                _replace(undo, kind, name, explained(name, getattr(kind, name), advice))
        for name in ("register_shape", "addshape"):
            _replace(undo, TurtleScreen, name, beside_the_file(getattr(TurtleScreen, name)))
        yield


class NoEffectWarner:
    """Warns of changes that have no effect and are not calls, such as `snake.speed = 2`."""

    def __init__(self, arena: Arena) -> None:
        """Note the snake's first colours. No warning has been printed yet."""
        self._arena, self._said = arena, set[str]()
        self._first_colors = [each.pen()["fillcolor"] for each in arena.snakes[0].segments]

    def hear(self, event: RoundEvent) -> None:
        """After each tick, print a warning for each such change, once in a round."""
        for change, advice in self._find() if isinstance(event, Ticked) else ():
            if change not in self._said:
                self._said.add(change)
                _say(change, advice)

    def _find(self) -> Iterator[tuple[str, str]]:
        arena = self._arena
        for name, advice in (("speed", FOR_SPEED), ("score", FOR_SCORE)):
            if any(name in vars(each) for each in (arena, *arena.snakes)):
                yield f"setting .{name}", advice
        for snake in arena.snakes:
            if isinstance(snake, HiddenSnake) and snake.was_head_restored:
                yield "reversing snake.segments, or changing its head,", FOR_HEAD
            usual = (snake.pen()["fillcolor"], *self._first_colors)
            if any(each.pen()["fillcolor"] not in usual for each in snake.segments):
                yield "the colour of one segment", "snake.color() colours the whole snake"
        for each in Screen().turtles():
            is_piece = isinstance(each, Food | Monster | Piece) and each.isvisible()
            if is_piece and "playfield" not in vars(each):
                advice = "put it on the board with self.playfield.add(piece, position)"
                yield f"a new {type(each).__name__}() alone", advice


def _say(what: str, advice: str) -> None:
    print(plain(f"{what} has no effect in the full game; {advice}"), file=sys.stderr)


def _replace(undo: ExitStack, kind: type, name: str, method: Method) -> None:
    if name in vars(kind):
        undo.callback(setattr, kind, name, vars(kind)[name])
    else:
        undo.callback(delattr, kind, name)
    setattr(kind, name, method)
