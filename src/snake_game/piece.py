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
    ## Pilots keep off a piece that is not wanted, unless it says this.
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
        """Move to a random place. A piece that the snake would not want keeps its distance."""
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
        """Tell whether a snake does well to go for it."""
        return self.points > 0 and not self.is_deadly

    def blocks(self, snake: Snake) -> bool:
        """Tell whether that snake would crash into it, as into a wall."""
        return False

    def meet(self, snake: Snake) -> None:
        """The snake's head is on it."""
        if self.is_deadly:
            snake.die()

    def move(self) -> None:
        """Take a step, as the monsters do. Most pieces stay where they are."""

    def age(self) -> None:
        """Let one move of the snake pass."""
        if self.lifetime:
            self.ticks_left -= 1
            if self.ticks_left <= 0:
                self.ticks_left = self.lifetime
                self.refresh()
