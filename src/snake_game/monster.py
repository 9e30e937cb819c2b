"""The monster of Hard."""

from turtle import Turtle

from snake_game.constants import MONSTER_COLOR, MONSTER_SHAPE
from snake_game.playfield import LECTURE_PLAYFIELD
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter


class Monster(Turtle):
    """A wanderer that kills the snake when it meets the head.

    It turns first and steps only next time, so that a player can see it coming.
    """

    is_deadly = True
    points = 0
    ## It knows the walls and the free places. Hard and the levels replace this playfield.
    playfield = LECTURE_PLAYFIELD

    def __init__(self) -> None:
        """Appear as an orange turtle, far from the snake."""
        super().__init__()
        self.shape(MONSTER_SHAPE)
        self.penup()
        self.color(MONSTER_COLOR)
        self.speed("fastest")
        self.goto(self.playfield.far_place())
        ## False while it is boxed in, and has no step to face.
        self.has_next_step = True

    def refresh(self) -> None:
        """Move to a random place far from the snake, and face the first step from there."""
        self.goto(self.playfield.far_place())
        self.face_next_step()

    def move(self, teleporters: list[Teleporter] | None = None) -> None:
        """Step onto the cell that it faces, if that is still free, then face another."""
        place = self.playfield.free_place_ahead(self)
        if place and self.has_next_step:
            self.goto(place)
        # Hard's playfield knows its teleporters. In a script of your own, pass them in.
        if teleporters:
            for teleporter in teleporters:
                teleporter.carry(self)
        self.face_next_step()

    def face_next_step(self) -> None:
        """Turn toward the next step."""
        ways = self.playfield.open_ways(self)
        self.has_next_step = len(ways) > 0
        if self.has_next_step:
            self.setheading(self.choose(ways))

    def choose(self, ways: list[int]) -> int:
        """Pick one of the open ways at random. A way is a heading, such as 90."""
        return self.playfield.pick(ways)

    def meet(self, snake: Snake) -> None:
        """Kill the snake, unless another piece has made this monster harmless."""
        if self.is_deadly:
            snake.die()
