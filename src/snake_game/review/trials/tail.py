"""Step 7: the tail."""

from typing import Final

from snake_game.review.player import Outcome, Player
from snake_game.review.rows import count_of
from snake_game.review.session import Session
from snake_game.review.trials.meals import Eater
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, Verdict, go, not_yet
from snake_game.review.ways import spoken

## Some games grow only with every second or third meal.
MEALS_TO_GROW: Final = 3
MOST_MEALS: Final = 20


def try_tail(session: Session) -> Finding:
    """The snake grows with a meal and survives that; biting itself ends or restarts the game."""
    player = session.play()
    player.walk(player.heading, 2)
    eater = Eater(player, session.food_id)
    length = max(player.length, count_of(player.row))
    turtles = {sprite.id for sprite in player.frame.sprites}
    for _ in range(MEALS_TO_GROW):
        eater.eat()
    if player.length <= length:
        return _no_growth(player, turtles | {eater.food.id})
    if session.findings[Step.BODY].verdict is Verdict.NOT_YET:
        session.findings[Step.BODY] = go("It starts as one segment, and grows into a row.")
    width = player.moves_for(20)
    # The loop below ends on the segment that is this far behind the head.
    bitten = 2 * (width + 2)
    for _ in range(MOST_MEALS):
        if player.length < bitten + 2:
            eater.eat()
    outcome, was_bitten = _bite(player, width)
    if outcome is not Outcome.MOVED:
        verb = "restarts" if outcome is Outcome.RESTARTED else "ends"
        return go(f"It grows with a meal, and biting itself {verb} the game.")
    if not was_bitten:
        raise CannotTell("The review could not make the snake bite itself.")
    if session.is_no_go(Step.WALLS) and not session.walls:
        raise CannotTell("A bite did not end the game, but nor does a wall. Mend step 6 first.")
    is_tested = _has_bite_test(player)
    hint = "what you do when the head is near a segment" if is_tested else "what tests for a bite"
    raise NoGo(
        f"The snake grows. When it was steered into its own body, near {spoken(player.head.at)},"
        f" the game should have ended, but the head went through. Look at {hint}.",
        player.head.moved_by,
    )


def _no_growth(player: Player, old: set[int]) -> Finding:
    new = [each for each in player.frame.sprites if each.id not in old and each.shape != "classic"]
    new = [
        each for each in new if each.id in player.own or (each.is_seen and not each.is_scattered)
    ]
    if not new and not _has_bite_test(player):
        return not_yet("The snake does not grow with a meal.")
    if not new:
        what, hint = "it is as long as before", "Look at what a meal does to the snake."
    elif new[-1].is_seen:
        what, hint = "the new segments do not follow it", "Look at the list that they should join."
    else:
        what, hint = "the new segments cannot be seen", "Look at the colour that they get."
    message = f"After {MEALS_TO_GROW} meals the snake should be longer, but {what}. {hint}"
    raise NoGo(message, (new[-1] if new else player.head).moved_by)


def _has_bite_test(player: Player) -> bool:
    return any(set(pair) <= player.own for pair in player.measures)


def _bite(player: Player, width: int) -> tuple[Outcome, bool]:
    """Loop back into the body. Return what came of it, and whether the head was on a segment."""
    ahead = player.heading
    side = min((ahead * 1j, ahead * -1j), key=lambda way: -abs(player.head.at + way))
    segments = _count_segments(player)
    player.walk(ahead, 3)
    player.walk(side, width)
    player.walk(-ahead, 2)
    player.walk(-side, width - 1)
    outcome = player.go(-side)
    was_bitten = sum(abs(each.at - player.head.at) < 1 for each in player.body) > 1
    for _ in range(2):
        outcome = player.move() if outcome is Outcome.MOVED else outcome
    # A bite that cuts the tail off is a rule of the learner's own.
    return outcome, was_bitten and _count_segments(player) >= segments


def _count_segments(player: Player) -> int:
    """Unlike the snake's length, this counts both of the segments where the body crosses itself."""
    return sum(segment.is_seen for segment in player.body)
