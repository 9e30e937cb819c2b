"""Pictures, and how a turtle stamps one on a page."""

from collections.abc import Iterable
from turtle import Screen, Shape, Turtle
from typing import Any, Final, NamedTuple

from snake_game.ui.geometry import Outline, Point

## The side of the square that a picture is drawn in, like turtle's own shapes.
ART_SIZE: Final = 20


class Art(NamedTuple):
    """A picture, drawn facing right around (0, 0)."""

    ## Turtle knows a shape by its name, so no two pictures may share one.
    name: str
    ## Each outline with its colour, from back to front.
    parts: tuple[tuple[Outline, str], ...]
    ## How much it is stretched across and along its heading.
    stretch: tuple[float, float] = (1, 1)


def make_ready(turtle: Turtle) -> None:
    """Make a new turtle one that only stamps and writes, at once."""
    turtle.hideturtle()
    turtle.penup()
    turtle.speed(0)


def stamp(turtle: Turtle, art: Art, point: Point, size: float = ART_SIZE) -> int:
    """Go to the point and stamp the picture, `size` steps wide, in the turtle's heading."""
    screen = turtle.getscreen()
    if art.name not in screen.getshapes():
        shape = Shape("compound")
        for outline, color in art.parts:
            # Turtle's shapes face up.
            shape.addcomponent([(-y, x) for x, y in outline], color, "")
        screen.register_shape(art.name, shape)
    if turtle.shape() != art.name:
        turtle.shape(art.name)
    zoom = size / ART_SIZE * screen.xscale
    turtle.shapesize(art.stretch[0] * zoom, art.stretch[1] * zoom)
    turtle.goto(point)
    number: int = turtle.stamp()
    return number


def drop_items(turtles: Iterable[Any]) -> None:
    """Delete the three empty items of each turtle that will never draw: a repaint visits them."""
    for turtle in turtles:
        items = (turtle.drawingLineItem, turtle.currentLineItem, turtle.turtle._item)
        turtle.getscreen().getcanvas().delete(*items)


def outline_of(name: str) -> Outline:
    """Return one of turtle's own shapes, facing right."""
    corners = Screen()._shapes[name]._data  # type: ignore[attr-defined]
    return tuple((y, -x) for x, y in corners)


def hex_of(color: str) -> str:
    """Return any colour that turtle knows as #rrggbb."""
    return "#" + bytes(channel >> 8 for channel in Screen().getcanvas().winfo_rgb(color)).hex()


def repaint() -> None:
    """Show what has just changed. Tk repaints one rectangle around all of it."""
    Screen().getcanvas().tk.call("update", "idletasks")
