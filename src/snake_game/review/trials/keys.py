"""Step 3: the keys."""

from contextlib import suppress
from typing import Final

from snake_game.review.frame import lines_in
from snake_game.review.player import TrialPlayer
from snake_game.review.run import Halted
from snake_game.review.session import Session
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet
from snake_game.review.watcher import QUIT_KEYS, Outcome
from snake_game.review.ways import DOWN, LEFT, RIGHT, UP, WAYS, Slant

ARROWS: Final = {UP: "Up", DOWN: "Down", LEFT: "Left", RIGHT: "Right"}
LETTERS: Final = {UP: "w", DOWN: "s", LEFT: "a", RIGHT: "d"}
MOST_KEYS_TRIED: Final = 8
SIDE_PIXELS: Final = 40
CALL_IN_ONKEY: Final = r"onkey\w*\((fun *= *)?[\w.]+\(\)"
NOTHING_BOUND: Final = (
    "A key should turn the snake, but onkey was given None and not a function. With brackets"
    " after its name, a function is called at once, and onkey gets only what it returns."
)


def learn_steering(session: Session) -> bool:
    """Work out which key is meant to turn the snake where. Return whether that took more runs."""
    assert session.player
    bound = session.player.frame.keys
    for layout in (ARROWS, LETTERS):
        if set(layout.values()) <= set(bound):
            _steer_by(session, layout)
            return False
    if not bound or not session.player.frame.is_listening:
        return False
    first = session.player.heading
    keys = sorted(bound, key=lambda key: key not in ARROWS.values())[:MOST_KEYS_TRIED]
    turns = {way: key for key in reversed(keys) if (way := _way_after(session, key)) != first}
    turns.pop(0, None)
    if side := next((way for way in (first * 1j, first * -1j) if way in turns), None):
        if first * 1j in turns and _way_after(session, *[turns[first * 1j]] * 2) == -first:
            # Two keys turn it to its own left and right.
            sides = [turn for turn in (1j, -1j) if first * turn in turns]
            session.steering |= {(way, way * t): turns[first * t] for way in WAYS for t in sides}
            return True
        for key in (key for key in keys if key not in turns.values()):
            turns.setdefault(_way_after(session, turns[side], key), key)
    meant = {way: key for way, key in ARROWS.items() if key in bound}
    _steer_by(session, {way: key for way, key in turns.items() if way} | meant)
    return True


def try_keys(session: Session) -> Finding:
    """Each of four keys turns the snake, and none turns it straight back."""
    player = session.play()
    if not session.steering and learn_steering(session):
        player = session.play()
    frame, steering = player.frame, session.steering
    is_complete = all((way, way * turn) in steering for way in WAYS for turn in (1j, -1j))
    if frame.bound_nothing and (not is_complete or session.has_code(CALL_IN_ONKEY)):
        raise NoGo(NOTHING_BOUND, frame.bound_nothing)
    if not is_complete and any(word in session.program.source for word in (".bind", "keyboard")):
        raise CannotTell("The review can press only the keys that onkey or onkeypress has bound.")
    if not frame.keys:
        return not_yet("No key is bound to a function.")
    if not frame.is_listening:
        message = "The keys are bound, but pressing them does nothing: the screen never hears them."
        raise NoGo(message, *frame.keys.values())
    if not is_complete:
        for key in [key for key in frame.keys if key not in QUIT_KEYS][:MOST_KEYS_TRIED]:
            player.move(key)  # One of them may have an error to show.
        lacking = [WAYS[way] for way in WAYS if (way * 1j, way) not in steering]
        raise NoGo(
            f"There should be a key for each of the four ways, but none of {', '.join(frame.keys)}"
            f" turned the snake {' or '.join(lacking)}.",
            *frame.keys.values(),
        )
    # Clear of the middle, where any turtle lies that has not been sent to its place.
    for _ in range(player.moves_for(SIDE_PIXELS)):
        player.survive(player.move())
    for turn in (1j, -1j):
        go_round_a_square(player, turn)
    session.usable.add(Step.KEYS)
    refuse_to_reverse(player)
    keys = ", ".join(dict.fromkeys(steering.values()))
    if player.length == 1:
        return go(f"The keys {keys} turn it.")
    return go(f"The keys {keys} turn it, and none turns it straight back.")


def go_round_a_square(player: TrialPlayer, turn: complex, when: str = "Heading") -> None:
    """Turn that way four times, and raise NoGo if a key fails. `when` opens its message."""
    for _ in WAYS:
        _turn(player, player.heading * turn, when)
        player.walk(player.heading, player.moves_for(SIDE_PIXELS))


def _steer_by(session: Session, keys: dict[complex, str]) -> None:
    session.steering |= {(heading, way): key for heading in WAYS for way, key in keys.items()}


def _way_after(session: Session, *keys: str) -> complex:
    """Return where the snake heads after these keys, or 0 if they stop it."""
    try:
        player = session.play()
        for key in keys:
            player.survive(player.move(key))
            player.survive(player.move())
    except Slant:
        raise
    except (Halted, CannotTell):
        return 0
    return player.heading


def _turn(player: TrialPlayer, way: complex, when: str) -> None:
    heading, key = player.heading, player.steering[player.heading, way]
    should = f"{when} {WAYS[heading]}, the key {key} should turn the snake {WAYS[way]}"
    is_free = all(each.at != player.head.at + way * player.step for each in player.body)
    start = player.frame.clock
    beat = start - player.frames[player.marks[-1] - 1].clock
    try:
        outcome = player.move(key)
        if outcome is Outcome.MOVED and player.heading == heading:
            outcome = player.move()
            if player.heading == way and player.frame.clock - start < 1.5 * beat:
                message = "should only turn the snake, but it first moves it a step on."
                raise key_fault(player, key, f"The key {key} {message}")
    except Slant:
        if _turns_further(player, key):
            raise
        raise NoGo(f"{should}, but it went at a slant.", *_leads(player, key)) from None
    if outcome is not Outcome.MOVED and not player.decision:
        what = "the game ended" if outcome is Outcome.ENDED else "a snake came up elsewhere"
        raise NoGo(f"The key {key} should turn the snake, but {what}.", *_leads(player, key))
    if outcome is not Outcome.MOVED and is_free and player.has_bitten_itself:
        raise NoGo(f"{should}, but it ran into itself.", *_leads(player, key))
    player.survive(outcome)
    if player.heading != way:
        what = "went straight on" if player.heading == heading else f"went {WAYS[player.heading]}"
        raise NoGo(f"{should}, but it {what}.", *_leads(player, key))


def _turns_further(player: TrialPlayer, key: str) -> bool:
    """Tell whether a second press turns it again, as in a game that is steered by degrees."""
    stride = player.stride
    for keys in ([key], []):
        with suppress(Slant):
            player.move(*keys)
    return abs(player.stride - stride) > 0.01


def refuse_to_reverse(player: TrialPlayer) -> None:
    """Press the key for straight back on each side of a square, and raise NoGo if one works."""
    for _ in WAYS:
        _press_back(player)
        player.walk(player.heading * 1j, player.moves_for(SIDE_PIXELS))


def _press_back(player: TrialPlayer) -> None:
    heading = player.heading
    if player.length == 1 or not (key := player.steering.get((heading, -heading))):
        return
    try:
        outcome = player.move(key)
    except Slant:
        outcome = Outcome.RESTARTED  # A short jump to the start looks like a step at a slant.
    if outcome is not Outcome.MOVED or player.heading != heading:
        is_back = outcome is not Outcome.MOVED or player.heading == -heading
        way = "straight back into itself" if is_back else WAYS[player.heading]
        message = f"should do nothing, but the snake turned {way}."
        raise key_fault(player, key, f"Heading {WAYS[heading]}, the key {key} {message}")


def key_fault(player: TrialPlayer, key: str, message: str, step: Step = Step.KEYS) -> NoGo:
    """Return the No-Go for something that a key's function did, and should not have done."""
    fault = NoGo(message, *_leads(player, key), step=step)
    fault.finding = fault.finding._replace(key_function=player.frame.key_functions.get(key, ""))
    return fault


def _leads(player: TrialPlayer, key: str) -> list[str]:
    """Return the key's function, the lines that it has run, and the one that bound it."""
    tests = [each for frame in player.lately for each in frame.measures if each.what == "heading"]
    lines = lines_in(player.lately)
    function, binding = player.frame.key_functions.get(key), player.frame.keys.get(key)
    return list(filter(None, [*(test.place for test in tests), function, binding, *lines[:3]]))
