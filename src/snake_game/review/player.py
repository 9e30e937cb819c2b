"""Steers the snake with its keys, as a person would, and tells a fair death from a false one."""

from snake_game.review.frame import CELL_PIXELS, SeenTurtle
from snake_game.review.run import Run
from snake_game.review.verdicts import Mishap, NoGo, Step
from snake_game.review.watcher import REACH, Outcome, Watcher
from snake_game.review.ways import Steering, spoken


class TrialPlayer(Watcher):
    """Plays one run of the program."""

    def __init__(self, run: Run, steering: Steering, has_wishes: bool = True) -> None:
        """Start before the first frame."""
        super().__init__(run, has_wishes)
        self.steering = steering

    @property
    def has_bitten_itself(self) -> bool:
        """Whether the test that decided had found the head on another segment."""
        test = self.decision
        return bool(test and test.is_between(self.own) and test.value < 0.49 * self.step)

    def go(self, way: complex, *, is_pressed: bool = False) -> Outcome:
        """Make one move that way. To go straight on needs no key, but one can be pressed."""
        key = self.steering.get((self.heading, way))
        outcome = self.move(key) if key and (is_pressed or way != self.heading) else self.move()
        if outcome is Outcome.MOVED and self.heading != way:
            raise Mishap(f"At {spoken(self.head.at)} the snake did not go as it was steered.")
        return outcome

    def walk(self, way: complex, moves: int = 1) -> None:
        """Make moves that the snake should survive."""
        for _ in range(moves):
            self.survive(self.go(way))

    def survive(self, outcome: Outcome) -> None:
        """Raise NoGo or Mishap unless the outcome is an ordinary move."""
        if outcome is not Outcome.MOVED:
            self.check_crash(f"The game was over near {spoken(self.head.at)}", self.own)
            where = spoken(self.head.at)
            raise Mishap(f"The game ended near {where}, and the review cannot tell why.")

    def check_crash(self, what: str, snake: set[int], least_gap: float = CELL_PIXELS - 1) -> None:
        """Raise NoGo if the program's wall or tail check ended the game with nothing hit."""
        if not (test := self.decision):
            return
        # Two neighbours are a step apart, and with drift a hair less.
        is_apart = test.value > least_gap or test.value % 1 > 1 - 1e-6
        if test.what != "distance":
            edge = self.frame.edge(1 if test.what == "xcor" else 1j)
            is_excused = self.has_border and len(self.marks) > 1
            if abs(test.value) < edge / 2 and not is_excused and test.one in snake:
                raise NoGo(f"{what}, far from any wall.", step=Step.WALLS, test=test)
        elif {test.one, test.other} <= snake and (test.one == test.other or is_apart):
            raise NoGo(f"{what}, though the snake had bitten nothing.", step=Step.TAIL, test=test)

    def way_to(self, target: complex, food: SeenTurtle | None = None) -> complex:
        """Return the way that brings the head nearest to the target, and into nothing but food."""
        in_the_way = []
        for sprite in self.frame.sprites:
            if not sprite.is_seen or (food and sprite.id == food.id):
                continue
            if sprite.id in self.own:
                in_the_way.append((sprite.at, 0.9 * self.step))
            elif sprite.id in self.wanderers:
                in_the_way.append((sprite.at, REACH))
            elif abs(sprite.at - food.at) > REACH if food else self._is_inside(sprite):
                in_the_way.append((sprite.at, 25))

        def cost(way: complex) -> tuple[float, float, float]:
            point = self.head.at + way * self.step
            danger = max([0, *(1 - abs(point - at) / room for at, room in in_the_way)])
            is_out = self.frame.holds(target, -1) and not self.frame.holds(point, -1)
            return max(danger, 0.9 * is_out), round(abs(target - point), 3), abs(point)

        return min((self.heading, self.heading * 1j, self.heading * -1j), key=cost)
