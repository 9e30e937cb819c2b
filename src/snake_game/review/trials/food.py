"""Step 4: the food."""

from contextlib import suppress
from math import copysign
from typing import Final

from snake_game.review.frame import SeenTurtle, lines_in
from snake_game.review.player import TrialPlayer
from snake_game.review.session import Session
from snake_game.review.trials.meals import MOUTH, Eater, Meal, is_surely_a_piece, possible_foods
from snake_game.review.verdicts import CannotTell, Finding, Mishap, NoGo, Step, go, not_yet
from snake_game.review.ways import WAYS, spoken

MOST_TRIED: Final = 3
## A game that gets faster with each meal may go wrong only after this many.
LONG_GAME_MEALS: Final = 15
## Food that lands on more spots than this, all in one row or column, is a No-Go.
MOST_IN_LINE: Final = 3
## Points beyond any window, so that wishing for one puts the food in its furthest corner.
CORNERS: Final = (9999 + 9999j, -9999 - 9999j)


def try_food(session: Session) -> Finding:
    """Food can be seen and eaten, and then appears elsewhere, within reach."""
    eater = _first_meal(session)
    if eater is None:
        return not_yet("There is no food on the screen.")
    _check_seen(eater.player, eater.food, "After a meal, the next food")
    session.usable.add(Step.FOOD)
    if eater.player.frame.shows_line(eater.food) and not eater.food.has_marks:
        hint = "A turtle's pen is down until you say otherwise."
        raise NoGo(f"The food draws a line as it goes to a new place. {hint}", eater.food.moved_by)
    with suppress(CannotTell):
        _play_a_long_game(eater)
    with suppress(CannotTell):
        if not eater.wanders:
            _check_reach(session)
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
    if faults and isinstance(faults[0], Mishap):
        raise faults[0]
    if len(foods) > MOST_TRIED or (foods and not faults):
        raise CannotTell("The review could not tell which turtle, if any, is the food.")
    if faults:
        raise faults[0]
    if "random" in session.program.source and any(s.line_start for s in player.frame.sprites):
        raise CannotTell("No turtle is the food. The review cannot find food that is only drawn.")
    return None


def _check_seen(player: TrialPlayer, food: SeenTurtle, which: str) -> None:
    if not player.frame.holds(food.at, margin=5):
        what = "it lies outside the window"
    elif food.is_seen or food.has_marks:
        return
    else:
        what = "it has the colour of the background" if food.is_shown else "its turtle is hidden"
    raise NoGo(f"{which} should be seen at {spoken(food.at)}, but {what}.", food.moved_by)


def _check_eaten(session: Session, eater: Eater) -> None:
    food, player = eater.food, eater.player
    meal = eater.hunt()
    if meal is Meal.MISSED:
        _check_cells_around(eater)
    if meal is Meal.DIED and eater.has_bitten and player.frame.holds(food.at * 1.3):
        raise NoGo(
            f"The snake ate the food at {spoken(food.at)} and should have lived, but the game"
            " was over.",
            *lines_in(player.lately),
            step=Step.TAIL,
        )
    if meal is Meal.DIED:
        _check_beyond_wall(session, food, None)
        raise Mishap(f"The game ended on the way to the food at {spoken(food.at)}.")


def _check_cells_around(eater: Eater) -> None:
    """After a miss, try the other three cells by the food, and raise NoGo if all miss."""
    food, player = eater.food, eater.player
    cell, fault = eater.cell_near(food.at), _not_eaten(eater)
    for short_by in _cells_towards(cell - food.at, player.step):
        if player.frame.holds((cell - short_by) * 1.3) and eater.hunt(None, short_by) is Meal.EATEN:
            return
    if not player.is_regular or eater.has_bitten:
        raise CannotTell("The review could not steer the snake to the food.")
    raise fault


def _not_eaten(eater: Eater, when: str = "") -> NoGo:
    """Return the fault of a meal that has just been missed."""
    food, player = eater.food, eater.player
    if (gap := abs(eater.cell_near(food.at) - food.at)) < 1:
        what = f"The head went right over the food at {spoken(food.at)}{when}"
    else:
        what = f"The food lay at {spoken(food.at)}, and the head came as near as it can, {gap:.1f}"
    frames = player.frames[player.marks[-3:][0] :]
    tests = [each for frame in frames for each in frame.measures if food.id in each[:2]]
    nearest = min(tests, key=lambda test: test.value, default=None)
    lines = lines_in(frames)
    is_heeded = any(food.id in each[:2] for frame in frames for each in frame.decisions)
    is_unheeded = not is_heeded and nearest and abs(nearest.value - gap) < 1
    return NoGo(
        f"{what}. It should have been eaten and moved, but it stayed.",
        *(nearest[3:4] if nearest else ()),
        food.moved_by,
        *lines,
        test=nearest if is_unheeded else None,
    )


def _play_a_long_game(eater: Eater) -> None:
    """Eat many meals, sometimes pressing a key just before the food or on it."""
    places = set[complex]()
    for meal in range(LONG_GAME_MEALS):
        food, key_at = eater.food, meal % 3 - 1
        places.add(food.at)
        lines = min(len({at.real for at in places}), len({at.imag for at in places}))
        if len(places) > MOST_IN_LINE and lines == 1 and not eater.wanders:
            message = "The food should land anywhere, but all of its places lay in one line."
            raise NoGo(message, food.moved_by)
        # Drift shows where a coordinate passes 64 or 128, so the meals lie just beyond, by turns.
        wish = eater.cell_near(eater.next_spot() * (2 / 3 if meal % 2 else 7 / 6))
        outcome = eater.hunt(wish, key_at=key_at)
        is_on_cell = abs(eater.cell_near(food.at) - food.at) < 1 and eater.player.is_regular
        if outcome is Meal.MISSED and is_on_cell and not eater.wanders:
            raise _not_eaten(eater, ", as a key was pressed" if key_at >= 0 else "")
        if outcome is not Meal.EATEN or not eater.food.is_seen:
            return


def _check_reach(session: Session) -> None:
    """Check that food can be eaten half way between cells, and in two far corners."""
    eater = _eater_at_the_edge(session)
    between = eater.next_spot() + (0.5 + 0.5j) * eater.player.step
    wished = None
    for wish in (between, *CORNERS, None):
        food = eater.food
        _check_seen(eater.player, food, "Sooner or later, the food")
        meal = eater.hunt(wish)
        if meal is Meal.MISSED:
            _check_cells_around(eater)
        if meal is Meal.DIED:
            _check_beyond_wall(session, food, wished)
            eater = _eater_at_the_edge(session)
            eater.hunt(wish)
        wished = wish


def _eater_at_the_edge(session: Session) -> Eater:
    """Start a run with rounded positions, so that float drift cannot kill at the edge."""
    session.conditions = session.conditions._replace(has_wishes=True, is_rounded=True)
    return Eater(session.play(), session.food_id)


def _check_beyond_wall(session: Session, food: SeenTurtle, wished: complex | None) -> None:
    """After a death on the way to food, raise NoGo if no cell further in reaches it."""
    assert session.player
    head = session.player.head.at
    is_at_edge = not session.player.frame.holds(head * 1.4) and abs(head - food.at) < MOUTH
    if len(session.walls) < len(WAYS) or not is_at_edge or not session.player.is_regular:
        raise Mishap(f"The game ended on the way to the food at {spoken(food.at)}.")
    for short_by in _cells_towards(food.at, session.player.step):
        eater = _eater_at_the_edge(session)
        if wished is not None:
            eater.hunt(wished)
        is_there = eater.food.at == food.at
        if is_there and eater.hunt(None, short_by) is Meal.EATEN:
            return
        if not is_there or (
            eater.player.wanderers and abs(eater.player.head.at - food.at) > 2 * MOUTH
        ):
            raise Mishap(f"The game ended on the way to the food at {spoken(food.at)}.")
    raise NoGo(
        f"The food can land at {spoken(food.at)}. It should be within reach, but the snake hits the"
        " wall when it goes there.",
        food.moved_by,
    )


def _cells_towards(way: complex, step: float) -> tuple[complex, ...]:
    """Return one-step offsets in x, in y and in both, with the signs of `way`."""
    x, y = copysign(step, way.real), copysign(step, way.imag) * 1j
    return x, y, x + y
