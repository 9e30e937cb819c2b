"""Pictures, and how a turtle stamps one on a page."""

from collections.abc import Callable, Iterable
from functools import partial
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
    ## Tk's name for an image that a Sprite shows as well.
    photo: str = ""


class TurtleShape(NamedTuple):
    """How turtle itself would draw a turtle that faces right."""

    ## Each outline with its colour, or with "" if it is hollow.
    parts: tuple[tuple[Outline, str], ...]
    ## "" if the pen draws no outline that differs from the inside.
    pen_color: str = ""
    pen_width: float = 0
    ## Tk's name for the image, if the shape is one.
    photo: str = ""


def make_stamp_only(turtle: Turtle) -> None:
    """Hide the turtle, lift its pen and turn off its animation."""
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


def delete_canvas_items(turtles: Iterable[Any]) -> None:
    """Delete the three canvas items of each turtle that never draws, as they slow a repaint."""
    for turtle in turtles:
        items = (turtle.drawingLineItem, turtle.currentLineItem, turtle.turtle._item)
        turtle.getscreen().getcanvas().delete(*items)


def outline_of(name: str) -> Outline:
    """Return one of turtle's own shapes, facing right."""
    corners = Screen()._shapes[name]._data  # type: ignore[attr-defined]
    return tuple((y, -x) for x, y in corners)


def shape_of(turtle: Any) -> TurtleShape:  # noqa: ANN401 - a Turtle, with what it does not document
    """Return the turtle's shape, in its size and its colours."""
    shape, pen = turtle.getscreen()._shapes[turtle.shape()], turtle.pen()
    if shape._type == "image":
        return TurtleShape((), photo=str(shape._data))

    def part(corners: Outline, color: str) -> tuple[Outline, str]:
        sized = turtle._getshapepoly(corners, shape._type == "compound")
        return tuple((y, -x) for x, y in sized), color and hex_of(color)

    if shape._type == "compound":
        return TurtleShape(tuple(part(corners, color) for corners, color, _ in shape._data))
    rim = "" if pen["pencolor"] == pen["fillcolor"] else pen["pencolor"]
    return TurtleShape((part(shape._data, pen["fillcolor"]),), rim and hex_of(rim), pen["outline"])


def hex_of(color: str) -> str:
    """Return any colour that turtle knows as #rrggbb."""
    return "#" + bytes(channel >> 8 for channel in Screen().getcanvas().winfo_rgb(color)).hex()


def canvas_command() -> Callable[..., Any]:
    """Return a function that runs a command of the canvas. tkinter's methods take far longer."""
    canvas = Screen().getcanvas()._canvas  # type: ignore[attr-defined]
    return partial(canvas.tk.call, str(canvas))


def repaint() -> None:
    """Show what has just changed. Tk repaints one rectangle around all of it."""
    Screen().getcanvas().tk.call("update", "idletasks")
