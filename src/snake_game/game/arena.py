"""One round on its level: the scores, who is still alive, who has won, and who is told of it."""

from collections.abc import Callable, Sequence
from turtle import Turtle

from snake_game.constants import QUICKER_BY, SPEEDS
from snake_game.core.dice import new_seed
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level
from snake_game.game import undrawn
from snake_game.game.adoption import AdoptedFood
from snake_game.game.events import Ate, Cause, Died, Listener, Met, RoundEvent, Teleported, Won
from snake_game.game.goal import Goal
from snake_game.game.level_playfield import LevelPlayfield
from snake_game.piece import Piece
from snake_game.snake import Snake
from snake_game.wrapping_edges import WrappingEdges


class Arena(LevelPlayfield):
    """The state of one round. `main.tick` changes it, and it sends events to its listeners."""

    winner: Snake | None

    def __init__(
        self, level: Level, seed: int | None = None, starts: Sequence[Sequence[Cell]] = ()
    ) -> None:
        """Set the level up. Each of `starts` is a snake's cells; the default is the level's."""
        ## Each is called with every event, and must not change the round.
        self.listeners: list[Listener] = []
        ## Each is a further step of every tick, which may change the round.
        self.rules: list[Callable[[], None]] = []
        self.ticks = 0
        self.deaths: dict[Snake, Cause] = {}
        ## A rule sets this to end a round that would go on for ever.
        self.is_stopped = False
        self.winner = None
        ## Whether the winner has filled the board.
        self.is_filled = False
        self.goal = Goal(level)
        super().__init__(level, new_seed() if seed is None else seed, starts or [level.snake])
        self.scoreboards = {snake: undrawn.Scoreboard() for snake in self.snakes}

    @property
    def is_over(self) -> bool:
        """Whether a snake has won, none is left, or the round was stopped."""
        return self.winner is not None or not self.living or self.is_stopped

    @property
    def haste(self) -> float:
        """The factor on the level's speed, from meals and `speed_factor`. No rule reads it."""
        meals = self.level.quicker * len(self.eaters) / len(self.snakes)
        haste, speed = (1 + QUICKER_BY * meals) * self.speed_factor, self.level.speed
        return max(min(1, SPEEDS[0] / speed), min(haste, max(1, SPEEDS[-1] / speed)))

    def carry(self, snake: Snake) -> None:
        """Teleport or wrap a head that has just moved onto a teleporter or over an edge."""
        # The grid knows every plain floor cell, so most steps need not ask the teleporters.
        if self.teleporters and self.cell_of(snake) not in self.grid.ways:
            for teleporter in self.teleporters:
                if teleporter.carry(snake) and not isinstance(teleporter, WrappingEdges):
                    self.tell(Teleported(snake))

    def kill(self, snake: Snake, cause: Cause) -> None:
        """Note a crash. The snake stays in the others' way until `remove_the_dead`."""
        snake.die()
        self._crashes[snake] = cause

    def meet(self, piece: Piece, snake: Snake) -> None:
        """Let the piece meet the snake, and give the snake its points, unless it has left."""
        if piece not in self.pieces:
            return
        cell, self._taken = self.cell_of(piece), None
        piece.meet(snake)
        self.check_snakes_after(piece)
        if not snake.is_alive:
            self._crashes[snake], self.killers[snake] = Cause.MONSTER, piece
            return
        self.scoreboards[snake].increase_score(piece.points)
        if isinstance(piece, AdoptedFood):
            self.eaters = [*self.eaters, snake]
        self.tell((Ate if isinstance(piece, AdoptedFood) else Met)(snake, piece, cell))

    def remove_the_dead(self) -> None:
        """Take dead snakes out of the round. If just one of several is left, it wins."""
        for snake in self.living:
            if not snake.is_alive:
                self.living = [other for other in self.living if other is not snake]
                self.deaths[snake] = self._crashes.get(snake, Cause.MONSTER)
                self.tell(Died(snake, self.deaths[snake]))
        if len(self.living) == 1 < len(self.snakes):
            self.declare_winner(self.living[0])

    def check_win(self, snake: Snake) -> None:
        """Clear the level if the snake has reached the goal; let it win if the board is full."""
        if not snake.is_alive:
            return
        score = self.scoreboards[snake].score
        is_reached = self.winner is snake if self.level.has_exit else 0 < self.level.goal <= score
        if is_reached and len(self.snakes) == 1 and (clear := self.goal.reach(snake, self.ticks)):
            self.tell(clear)
            if self.goal.ends_round:
                self.declare_winner(snake)
        room = len(self.reach) - len(snake.segments)
        if room <= len(self.pieces) and self.restocks and not self.is_over:
            in_the_way = (each for each in self.pieces if each.is_deadly or each.blocks(snake))
            if room <= len(set(self.cells_of(in_the_way)).intersection(self.reach)):
                self.is_filled = True
                self.declare_winner(snake)

    def declare_winner(self, snake: Turtle) -> None:
        """End the round with this snake as its winner, unless it has a winner already."""
        if not self.winner and isinstance(snake, Snake):
            self.winner = snake
            self.tell(Won(snake))

    def tell(self, event: RoundEvent) -> None:
        """Send the event to each listener, in the order in which they were added."""
        for listener in self.listeners:
            listener(event)
