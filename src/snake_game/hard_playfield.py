"""The playfield of `hard` in main.py: a wall that can be seen, and one piece to a cell."""

import random
from turtle import Turtle
from typing import TypeVar

from snake_game import constants
from snake_game.constants import MOVE_DISTANCE
from snake_game.food import Food
from snake_game.monster import Monster
from snake_game.playfield import FAR_AWAY, Playfield, Position, ahead
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter

## For type hints: `scatter` returns pieces of the class that it is given.
Scattered = TypeVar("Scattered", bound=Food | Monster)

COLUMNS, ROWS = constants.HARD_SIZE
## Where the middle of each wall lies.
LEFT_WALL = -(COLUMNS // 2) * MOVE_DISTANCE
RIGHT_WALL = LEFT_WALL + (COLUMNS - 1) * MOVE_DISTANCE
TOP_WALL = ROWS // 2 * MOVE_DISTANCE
BOTTOM_WALL = TOP_WALL - (ROWS - 1) * MOVE_DISTANCE


def teleporter_position(number: int) -> Position:
    """Return where teleporter 0 or 1 stands. The constants count in cells."""
    column, row = constants.HARD_TELEPORTERS[number]
    return (column * MOVE_DISTANCE, row * MOVE_DISTANCE)


class HardPlayfield(Playfield):
    """Hard's board. It knows where each piece stands, so that no two share a cell."""

    def __init__(self, snake: Snake, teleporters: list[Teleporter]) -> None:
        """Become the snake's playfield, and draw the wall."""
        snake.playfield = self
        self.snake = snake
        self.teleporters = teleporters
        self.pieces: list[Turtle] = []
        self.draw_wall()

    def draw_wall(self) -> None:
        """Draw a line as thick as a cell, through the middle of the four walls."""
        pen = Turtle()
        pen.hideturtle()
        pen.penup()
        pen.color(constants.WALL_COLOR)
        pen.pensize(MOVE_DISTANCE)
        pen.goto(LEFT_WALL, TOP_WALL)
        pen.pendown()
        pen.goto(RIGHT_WALL, TOP_WALL)
        pen.goto(RIGHT_WALL, BOTTOM_WALL)
        pen.goto(LEFT_WALL, BOTTOM_WALL)
        pen.goto(LEFT_WALL, TOP_WALL)

    def scatter(self, kind: type[Scattered], count: int) -> list[Scattered]:
        """Make that many pieces of the class, each on a place of its own, and return them."""
        new_pieces = []
        for _ in range(count):
            piece = kind()  # Such as Monster().
            piece.playfield = self
            piece.refresh()
            self.pieces.append(piece)
            new_pieces.append(piece)
        return new_pieces

    def is_wall(self, position: Position) -> bool:
        """Tell whether the position is in the wall, or beyond it."""
        x, y = position
        return not (LEFT_WALL < x < RIGHT_WALL and BOTTOM_WALL < y < TOP_WALL)

    def free_place(self, kind: str = "fruit") -> Position:
        """Return a random empty cell."""
        return self.random_place(0)

    def far_place(self) -> Position:
        """Return a random empty cell at a safe distance from the head."""
        return self.random_place(constants.MONSTER_SAFE_STEPS)

    def random_place(self, safe_steps: int) -> Position:
        """Return a random empty cell over `safe_steps` from the head, or FAR_AWAY if none is."""
        head = self.snake.head
        taken = self.taken_places()
        places = []
        for x in range(LEFT_WALL + MOVE_DISTANCE, RIGHT_WALL, MOVE_DISTANCE):
            for y in range(BOTTOM_WALL + MOVE_DISTANCE, TOP_WALL, MOVE_DISTANCE):
                steps = (abs(x - head.xcor()) + abs(y - head.ycor())) / MOVE_DISTANCE
                if steps > safe_steps and (x, y) not in taken:
                    places.append((x, y))
        if len(places) == 0:
            return FAR_AWAY
        return random.choice(places)

    def end_of_step(self, position: Position, heading: float) -> Position | None:
        """Return where a step ends, through any teleporter; or None if something is there."""
        place = ahead(position, heading)
        for teleporter in self.teleporters:
            place = teleporter.way_out(place, heading)
        if self.is_wall(place) or place in self.taken_places():
            return None
        return place

    def taken_places(self) -> list[Position]:
        """Return the taken positions. The head's is left out, as a piece may step onto it."""
        places: list[Position] = []
        for each in self.teleporters + self.pieces + self.snake.segments[1:]:
            places.append(each.position())
        return places
