"""The pieces of a level on the board: who stands where, and who moves next."""

from collections.abc import Sequence

from snake_game import constants
from snake_game.core.dice import Dice
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level, Tile
from snake_game.food import Food
from snake_game.look import art
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter
from snake_game.ui.board import Board
from snake_game.ui.geometry import Point, toward
from snake_game.ui.pen import Pen


class Arena:
    """Knows every piece, so that no piece has to know another."""

    def __init__(self, level: Level, board: Board, snakes: Sequence[Snake], dice: Dice) -> None:
        """Put the level's pieces around the snakes: first those that the map places."""
        self._dice = dice
        self._ticks = 0
        self._steps = [board.grid.steps_from(snake.cell) for snake in snakes]
        self._reach = [cell for cell in board.grid.floor if cell in self._steps[0]]
        ## Where the cells lie.
        self.board = board
        ## One, or two in a duel.
        self.snakes = snakes
        pair = board.grid.teleporters
        ## None, or a pair.
        self.teleporters = [Teleporter(board, *ends) for ends in zip(pair, pair[::-1], strict=True)]
        ## In the order in which they move.
        self.monsters = [Monster(board, dice, cell) for cell in level.cells_of(Tile.MONSTER)]
        ## The fruit of both kinds.
        self.foods: list[Food] = []

        fruit, moving_fruit = level.cells_of(Tile.FRUIT), level.cells_of(Tile.MOVING_FRUIT)
        self._add_fruit(fruit, moving_fruit)
        while len(self.monsters) < level.monsters:
            self.monsters.append(Monster(board, dice, self._cell_far_from_heads()))
        self._add_fruit(
            [None] * (level.fruit - len(fruit)), [None] * (level.moving_fruit - len(moving_fruit))
        )
        for monster in self.monsters:
            monster.face(self.is_free)

    def food_at(self, cell: Cell) -> Food | None:
        """Return the fruit on that cell, if there is one."""
        return next((food for food in self.foods if food.cell == cell), None)

    def monster_at(self, cell: Cell) -> Monster | None:
        """Return the monster on that cell, if there is one."""
        return next((monster for monster in self.monsters if monster.cell == cell), None)

    def is_free(self, cell: Cell) -> bool:
        """Tell whether a wanderer may step there. A snake's head does not take its cell."""
        return not (
            self.board.grid.is_wall(cell)
            or any(snake.has_body_on(cell) for snake in self.snakes)
            or self.food_at(cell)
            or self.monster_at(cell)
        )

    def free_cells(self) -> list[Cell]:
        """Return the empty cells that the snake can reach, in reading order."""
        taken = {food.cell for food in self.foods}.union(
            (monster.cell for monster in self.monsters), *(snake.cells for snake in self.snakes)
        )
        return [cell for cell in self._reach if cell not in taken]

    def take_turn(self) -> None:
        """Move the monsters, then the moving fruit, if it is their tick."""
        self._ticks += 1
        if self._ticks % constants.MONSTER_TICKS_PER_MOVE == 0:
            for monster in self.monsters:
                monster.move(self.is_free)
            for food in self.foods:
                if isinstance(food, MovingFruit):
                    food.move()

    def is_filled_by(self, snake: Snake) -> bool:
        """Tell whether the snake is as long as the cells it can reach, less those of monsters."""
        monsters = sum(monster.cell in self._steps[0] for monster in self.monsters)
        return len(snake.segments) >= len(self._reach) - monsters

    def show_filled_by(self, snake: Snake) -> None:
        """Take the fruit away and lay the newest segment down, so that the board is seen full."""
        for food in self.foods:
            food.remove()
        snake.stretch_over(self.free_cells())

    def mark_crash(self, snake: Snake) -> Point:
        """Ring and return the place where the snake died: its head, or the face of the wall."""
        size = self.board.cell_size
        point = toward(snake.position(), snake.direction, -size / 2 if snake.hits_wall() else 0)
        Pen().picture(art.CRASH, point, max(size, constants.MOVE_DISTANCE))
        return point

    def ending_for(self, snake: Snake) -> str:
        """Name what ended the round."""
        if snake.hits_wall():
            return constants.WALL_DEATH_TEXT
        if snake.hits_tail():
            return constants.TAIL_DEATH_TEXT
        if self.monster_at(snake.cell):
            return constants.MONSTER_DEATH_TEXT
        return constants.FULL_BOARD_TEXT

    def _add_fruit(self, still: Sequence[Cell | None], moving: Sequence[Cell | None]) -> None:
        """Add a fruit for each starting cell; None stands for a random one."""
        for start in still:
            self.foods.append(Food(self.board, self._dice, self.free_cells, start))
        for start in moving:
            fruit = MovingFruit(self.board, self._dice, self.free_cells, self.is_free, start)
            self.foods.append(fruit)

    def _cell_far_from_heads(self) -> Cell:
        steps = {cell: min(each[cell] for each in self._steps) for cell in self.free_cells()}
        enough = min(constants.MONSTER_SAFE_STEPS + 1, max(steps.values()))
        return self._dice.pick([cell for cell in steps if steps[cell] >= enough])
