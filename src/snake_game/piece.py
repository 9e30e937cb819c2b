"""What the full game asks of every piece. The later pieces inherit it, and so can yours."""

from turtle import Turtle

from snake_game.constants import TAIL_COLLISION_DISTANCE
from snake_game.playfield import FAR_AWAY, LECTURE_PLAYFIELD
from snake_game.snake import Snake


class Piece(Turtle):
    """A piece that lies still and does nothing. Each kind of piece changes a little of that."""

    ## How many the game puts on the board, for a class of your own.
    count = 1
    ## What meeting it adds to the score.
    points = 0
    is_deadly = False
    ## Pilots steer around a piece that is not wanted, unless this is True.
    is_harmless = False
    ## It ends the level. Where there is such a piece, nothing that is eaten comes back.
    is_exit = False
    ## The head is on it when it is nearer than this.
    reach: float = TAIL_COLLISION_DISTANCE
    ## It goes for the snakes, so pilots keep further off.
    chases = False
    ## The moves for which it stays in one place, or 0 for no limit.
    lifetime = 0
    ## It knows the walls and the other pieces. The full game gives each piece that of its level.
    playfield = LECTURE_PLAYFIELD

    def __init__(self) -> None:
        """Appear on a random place."""
        super().__init__()
        self.penup()
        self.speed("fastest")
        # Not `self.refresh()`: a subclass's own may need what its __init__ has yet to set.
        Piece.refresh(self)

    def refresh(self) -> None:
        """Move to a random place, a far one if it is not wanted. On a level with an exit, leave."""
        if not self.playfield.restocks:
            self.leave()
        elif self.is_wanted():
            self.goto(self.playfield.free_place())
        else:
            self.goto(self.playfield.far_place())
        self.ticks_left = self.lifetime

    def leave(self) -> None:
        """Leave the board for good."""
        self.goto(FAR_AWAY)
        self.lifetime = 0
        self.playfield.remove(self)

    def is_wanted(self) -> bool:
        """Tell whether the piece is worth going for: it gives points and is not deadly."""
        return self.points > 0 and not self.is_deadly

    def blocks(self, snake: Snake) -> bool:
        """Tell whether that snake would crash into it, as into a wall."""
        return False

    def meet(self, snake: Snake) -> None:
        """React when the snake's head lands on this piece: kill the snake, if it is deadly."""
        if self.is_deadly:
            snake.die()

    def move(self) -> None:
        """Do nothing. A piece that moves overrides this, which is called when monsters step."""

    def age(self) -> None:
        """Count one move off the piece's lifetime, if it has one, and `refresh` at 0."""
        if self.lifetime:
            self.ticks_left -= 1
            if self.ticks_left <= 0:
                self.ticks_left = self.lifetime
                self.refresh()
