"""Turtle's calls from a player's own piece, where the full game must answer in turtle's place."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from turtle import Turtle, TurtleScreen
from typing import Any, Final

from snake_game.core.own_code import OwnCode
from snake_game.core.text import plain
from snake_game.game.undrawn import HiddenSnake

Method = Callable[..., Any]

## The methods that can have no effect, as the game draws and waits by itself, and what to use.
NO_EFFECT: Final = (
    (Turtle, "speed", "to make the game twice as quick, write self.playfield.speed_factor = 2"),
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
## The lecture's habit in every __init__. A piece does jump at once, as it asks.
HARMLESS: Final = (("speed", "fastest"), ("speed", 0), ("speed",), ("shape",), ("shapesize",))


@contextmanager
def answering_own_calls(code: OwnCode, folder: Path) -> Iterator[None]:
    """In the block, those calls from the player's code say why they do nothing, once each.

    A picture that the code registers as a shape is found beside it, in that folder.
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
                call = f"{Path(file).name}, line {caller.f_lineno}: {name}()"
                print(plain(f"{call} has no effect in the full game; {advice}"), file=sys.stderr)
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


def _replace(undo: ExitStack, kind: type, name: str, method: Method) -> None:
    if name in vars(kind):
        undo.callback(setattr, kind, name, vars(kind)[name])
    else:
        undo.callback(delattr, kind, name)
    setattr(kind, name, method)
