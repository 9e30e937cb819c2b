"""Finds the food, and steers the snake to it. Steps 4, 5, 7 and 8 all need meals."""

from enum import Enum, auto
from itertools import cycle
from typing import Final

from snake_game.review.frame import SeenTurtle
from snake_game.review.player import TrialPlayer
from snake_game.review.verdicts import CannotTell, Mishap, NoGo, Step
from snake_game.review.watcher import REACH, Outcome
from snake_game.review.ways import spoken

## Where food is wished for, as fractions of the way to the edge: clear of walls and middle.
RING: Final = (-0.4, -0.4 + 0.4j, 0.4j, 0.4 + 0.4j, 0.4, 0.4 - 0.4j, -0.4j, -0.4 - 0.4j)
## In pixels. Food that moves while the head is further off was not eaten.
MOUTH: Final = 60
## Food that jumps in more moves in a row than this cannot be caught.
MOST_JUMPS: Final = 4
LONGEST_HUNT_PIXELS: Final = 3000


class Meal(Enum):
    """What came of going for the food."""

    EATEN = auto()
    ## The head came as near as it can, and the food stayed.
    MISSED = auto()
    DIED = auto()


def possible_foods(player: TrialPlayer) -> list[SeenTurtle]:
    """Return the turtles that may be food, the likeliest first."""
    others = [
        sprite
        for sprite in player.frame.sprites
        if (sprite.is_scattered or sprite.id not in player.own)
        and (is_surely_a_piece(player, sprite) or (sprite.is_seen and sprite.shape != "classic"))
        and (sprite.is_scattered or player.frame.holds(sprite.at))
    ]
    return sorted(
        others,
        key=lambda sprite: (
            not sprite.is_seen,
            not _is_measured(player, sprite),
            not sprite.is_scattered,
            sum(other.shape == sprite.shape for other in others),
        ),
    )


def is_surely_a_piece(player: TrialPlayer, sprite: SeenTurtle) -> bool:
    """Tell whether a turtle is a game piece, and not a scoreboard, a pen or a spare."""
    return _is_measured(player, sprite) or (sprite.is_scattered and not sprite.has_marks)


def _is_measured(player: TrialPlayer, sprite: SeenTurtle) -> bool:
    return any(sprite.id in pair for pair in player.measures)


class Eater:
    """Tracks the food through one run, and steers the snake to eat it."""

    def __init__(self, player: TrialPlayer, food_id: int | None) -> None:
        """Start with that turtle as the food."""
        self.player = player
        foods = possible_foods(player)
        if not foods:
            raise CannotTell("There was no food when your program was started again.")
        self.food = next((food for food in foods if food.id == food_id and food.is_seen), foods[0])
        ## Whether the food was seen to move in the last hunt, even if the snake then died.
        self.has_bitten = False
        self._ring = cycle(RING)
        player.food_id = self.food.id

    @property
    def wanders(self) -> bool:
        """Whether the food walks about by itself."""
        return self.food.id in self.player.wanderers

    def cell_near(self, point: complex) -> complex:
        """Return the nearest point that the head can be on; of two, the one nearer the middle."""
        head, step = self.player.head.at, self.player.step
        steps = (point * 0.99999 - head) / step
        return head + complex(round(steps.real), round(steps.imag)) * step

    def next_spot(self) -> complex:
        """Return a cell that is easy to get to."""
        share, frame = next(self._ring), self.player.frame
        return self.cell_near(
            complex(share.real * frame.half_width, share.imag * frame.half_height)
        )

    def eat(self) -> None:
        """Eat the food as preparation for a trial, and raise Mishap if that fails."""
        where = spoken(self.food.at)
        if self.hunt() is not Meal.EATEN:
            raise Mishap(f"The snake could not eat the food at {where}, which this step needs.")

    def hunt(self, wish: complex | None = None, short_by: complex = 0, key_at: int = -1) -> Meal:
        """Steer to the food's cell minus `short_by`, and have the next food put at `wish`.

        At `key_at` moves from the food, a key is pressed even if the snake goes straight on.
        """
        player = self.player
        player.wish = after = self.next_spot() if wish is None else wish
        self.has_bitten, moves_left, jumps = False, None, 0
        for _ in range(player.moves_for(LONGEST_HUNT_PIXELS)):
            target = self.cell_near(self.food.at) - short_by
            if moves_left is None and abs(player.head.at - target) < 1:
                moves_left = 2
            # A meal may show only a move later, and a fatal one only after that.
            way = player.way_to(target if moves_left is None else after, self.food)
            was, is_due = self.food, abs(abs(player.head.at - target) - key_at * player.step) < 1
            outcome = player.go(way, is_pressed=is_due)
            has_moved = self._has_moved()
            jumps = jumps + 1 if abs(self.food.at - was.at) > REACH else 0
            if jumps > MOST_JUMPS:
                message = "The food should stay until it is eaten, but it jumps in every move."
                raise NoGo(message, self.food.moved_by, step=Step.FOOD)
            if has_moved:
                has_walked = self.wanders and abs(self.food.at - was.at) <= REACH
                if has_walked or abs(player.head.at - was.at) > MOUTH + player.step:
                    player.wish, moves_left = after, moves_left if self.has_bitten else None
                elif not self.has_bitten:
                    self.has_bitten, moves_left = True, 3
            if outcome is not Outcome.MOVED:
                player.check_crash(f"The game was over near {spoken(player.head.at)}", player.own)
                return Meal.DIED
            if moves_left is not None and not (moves_left := moves_left - 1):
                return Meal.EATEN if self.has_bitten else Meal.MISSED
        raise Mishap(f"The review found no way to the food at {spoken(self.food.at)}.")

    def _has_moved(self) -> bool:
        """Update `food`, which may be a new turtle, and tell whether it moved or vanished."""
        was, player = self.food, self.player
        same = next((each for each in player.frame.sprites if each.id == was.id), None)
        if same and (same.at, same.is_seen) == (was.at, was.is_seen):
            return False
        if same and same.is_seen and (same.is_scattered or player.frame.holds(same.at)):
            self.food = same
        else:
            heirs = [each for each in possible_foods(player) if each.is_seen]
            heirs = [each for each in heirs if each.shape == was.shape or each.is_scattered]
            self.food = heirs[0] if heirs else same or was._replace(is_shown=False)
            player.food_id = self.food.id
        return (self.food.at, self.food.is_seen) != (was.at, was.is_seen)
