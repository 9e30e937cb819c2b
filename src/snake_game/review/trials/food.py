"""Step 4: the food."""

from contextlib import suppress
from math import copysign
from typing import Final

from snake_game.review.frame import Sprite
from snake_game.review.player import Player
from snake_game.review.session import Session
from snake_game.review.trials.meals import Eater, Meal, is_surely_a_piece, possible_foods
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet
from snake_game.review.ways import WAYS, spoken

MOST_TRIED: Final = 3
## Further than any food goes, so that a wish for it gets the furthest that can come.
CORNERS: Final = (9999 + 9999j, -9999 - 9999j)


def try_food(session: Session) -> Finding:
    """Food can be seen and eaten, and then appears elsewhere, within reach."""
    eater = _first_meal(session)
    if eater is None:
        return not_yet("There is no food on the screen.")
    _check_seen(eater.player, eater.food, "After a meal, the next food")
    session.usable.add(Step.FOOD)
    if eater.food.line_start and not eater.food.has_marks:
        hint = "A turtle's pen is down until you say otherwise."
        raise NoGo(f"The food draws a line as it goes to a new place. {hint}", eater.food.moved_by)
    with suppress(CannotTell):
        _check_reach(session, eater)
        return go("The food can be seen and eaten, and then appears elsewhere, within reach.")
    return go("The food can be seen and eaten, and then appears elsewhere.")


def _first_meal(session: Session) -> Eater | None:
    """Try each turtle that may be the food. Blame the likeliest only if none can be eaten."""
    player = session.play()
    player.survive(player.move())
    foods, faults = possible_foods(player), list[NoGo | CannotTell]()
    for food in foods[:MOST_TRIED]:
        if food is not foods[0]:
            player = session.play()
            player.survive(player.move())
        try:
            _check_seen(player, food, "The food")
            eater = Eater(player, food.id)
            _check_eaten(session, eater)
        except (NoGo, CannotTell) as fault:
            if is_surely_a_piece(player, food):
                faults.append(fault)
        else:
            session.food_id = food.id
            return eater
    if len(foods) > MOST_TRIED or (foods and not faults):
        raise CannotTell("The review could not tell which turtle, if any, is the food.")
    if faults:
        raise faults[0]
    if "random" in session.program.source and any(s.line_start for s in player.frame.sprites):
        raise CannotTell("No turtle is the food. The review cannot find food that is only drawn.")
    return None


def _check_seen(player: Player, food: Sprite, which: str) -> None:
    if not player.frame.holds(food.at, margin=5):
        what, hint = "it lies outside the window", "Look at the numbers that it can get."
    elif food.is_seen or food.has_marks:
        return
    elif food.is_shown:
        what, hint = "it has the colour of the background", "Look at the colour that it gets."
    else:
        what, hint = "its turtle is hidden", "Look at what hides it."
    message = f"{which} should be seen at {spoken(food.at)}, but {what}. {hint}"
    raise NoGo(message, food.moved_by)


def _check_eaten(session: Session, eater: Eater) -> None:
    food, player = eater.food, eater.player
    meal = eater.hunt()
    if meal is Meal.MISSED:
        _check_cells_around(eater)
    if meal is Meal.DIED and eater.has_bitten and player.frame.holds(food.at * 1.3):
        raise NoGo(
            f"The snake ate the food at {spoken(food.at)} and should have lived, but the game"
            " was over. Look at where the new segment is put.",
            player.head.moved_by,
            Step.TAIL,
        )
    if meal is Meal.DIED:
        _check_beyond_wall(session, food, None)
        raise CannotTell(f"The game ended on the way to the food at {spoken(food.at)}.")


def _check_cells_around(eater: Eater) -> None:
    """The nearest cell gave no meal. The food cannot be eaten if the other three fail too."""
    food, player = eater.food, eater.player
    cell = eater.cell_near(food.at)
    for short_by in _cells_towards(cell - food.at, player.step):
        if player.frame.holds((cell - short_by) * 1.3) and eater.hunt(None, short_by) is Meal.EATEN:
            return
    if not player.is_regular or eater.has_bitten:
        raise CannotTell("The review could not steer the snake to the food.")
    if (gap := abs(cell - food.at)) < 1:
        what = f"The head went right over the food at {spoken(food.at)}"
        hint = "Look at what happens when the head is near it."
    else:
        what = f"The food lay at {spoken(food.at)}, and the head came as near as it can, {gap:.1f}"
        hint = "Look at how near the head has to be, and at what happens then."
    message = f"{what}. It should have been eaten and moved, but it stayed. {hint}"
    raise NoGo(message, food.moved_by)


def _check_reach(session: Session, eater: Eater) -> None:
    """Ask for the worst places: half way between cells, and the two furthest corners."""
    player = eater.player
    between = eater.next_spot() + (0.5 + 0.5j) * player.step
    wished = None
    for wish in (between, *CORNERS, None):
        food = eater.food
        _check_seen(player, food, "Sooner or later, the food")
        meal = eater.hunt(wish)
        if meal is Meal.MISSED:
            _check_cells_around(eater)
        if meal is Meal.DIED:
            _check_beyond_wall(session, food, wished)
            eater = Eater(session.play(), session.food_id)
            player = eater.player
            eater.hunt(wish)
        wished = wish


def _check_beyond_wall(session: Session, food: Sprite, wished: complex | None) -> None:
    """The nearest cell was fatal. The food is out of reach if the cells inside it fail too."""
    assert session.player
    is_at_edge = not session.player.frame.holds(session.player.head.at * 1.4)
    if len(session.walls) < len(WAYS) or not is_at_edge or not session.player.is_regular:
        raise CannotTell(f"The game ended on the way to the food at {spoken(food.at)}.")
    for short_by in _cells_towards(food.at, session.player.step):
        eater = Eater(session.play(), session.food_id)
        if wished is not None:
            eater.hunt(wished)
        if eater.food.at != food.at:
            raise CannotTell(f"The game ended on the way to the food at {spoken(food.at)}.")
        if eater.hunt(None, short_by) is Meal.EATEN:
            return
    raise NoGo(
        f"The food can land at {spoken(food.at)}. It should be within reach, but the snake hits the"
        " wall when it goes there. Compare the numbers that the food can get with the walls.",
        food.moved_by,
    )


def _cells_towards(way: complex, step: float) -> tuple[complex, ...]:
    """Return a step across, a step along and one of each, on that side."""
    x, y = copysign(step, way.real), copysign(step, way.imag) * 1j
    return x, y, x + y
