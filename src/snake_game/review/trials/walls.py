"""Step 6: the walls."""

import re
from typing import Final, NamedTuple

from snake_game.review.frame import CELL_PIXELS, End, Frame, Measure, lines_in
from snake_game.review.player import TrialPlayer
from snake_game.review.session import Session
from snake_game.review.trials.keys import key_fault
from snake_game.review.verdicts import Finding, Mishap, NoGo, Step, go, not_yet
from snake_game.review.watcher import Outcome
from snake_game.review.ways import WAYS, spoken

## A wall must lie at least this share of the way to the window's edge, and within four cells
## of it. It may lie at most FURTHEST_PIXELS beyond the edge.
NEAREST_SHARE: Final = 0.75
FURTHEST_PIXELS: Final = 50
## How far beyond the edge the snake is followed.
GIVE_UP_PIXELS: Final = 200
## An `if` that compares a coordinate, or a name that holds one. A difference of two is a distance.
WALL_TEST: Final = (
    r"\bif (?!.*- *[\w.\[\]]+\.[xy]cor).*[xy]cor\(\)\)? *[<>]"
    r"|\b(\w+) *= *[\w.\[\]]+\.[xy]cor\(\)\n(.*\n){0,3}.*\bif (abs\()?\1\)? *[<>]"
)
OTHERS: Final = (
    "",
    " One other wall works.",
    " Two other walls work.",
    " The other three walls work.",
)


class Crash(NamedTuple):
    """How a run at one wall ended."""

    way: complex
    outcome: Outcome
    player: TrialPlayer
    ## Where the head was last seen. The fatal move itself may never be drawn.
    at: complex
    ## The test of a coordinate that led the program to a new line on the way, if any did.
    test: Measure | None
    has_spoken: bool

    @property
    def reach(self) -> float:
        """How far the head got from the middle, towards this wall."""
        return (self.at / self.way).real


def run_into_wall(player: TrialPlayer, way: complex) -> Outcome:
    """Go that way until the game does something, or the snake is far outside."""
    if way == -player.heading:
        player.walk(way * -1j, player.moves_for(40))
    limit, outcome = player.frame.edge(way) + GIVE_UP_PIXELS, Outcome.MOVED
    for _ in range(player.moves_for(4 * limit)):
        if outcome is not Outcome.MOVED or (player.head.at / way).real >= limit:
            return outcome
        outcome = player.go(player.way_to(player.head.at + way * limit))
    raise Mishap(f"The review found no way to the wall, heading {WAYS[way]}.")


def try_walls(session: Session) -> Finding:
    """Each of the four walls ends or restarts the game, near the window's edge."""
    crashes, flaws = list[Crash](), list[NoGo]()
    for way in sorted(WAYS, key=lambda way: way in session.walls):
        crashes.append(crash := _crash_into(session.play(), way))
        if session.is_hurried and _fault_of(crash) and crash.player.wall_tests:
            break
        if crash.outcome in (Outcome.ENDED, Outcome.RESTARTED) and not flaws:
            try:
                check_ending(session, crash.player, "At a wall")
                _check_it_stays_over(crash)
            except NoGo as flaw:
                flaws.append(flaw)
    faults = [(crash, fault) for crash in crashes if (fault := _fault_of(crash))]
    session.walls = [
        crash.way
        for crash in crashes
        if crash.outcome in (Outcome.ENDED, Outcome.RESTARTED) and not _fault_of(crash)
    ]
    if session.walls:
        session.usable.add(Step.WALLS)
    _check_no_last_words(crashes[0].player)
    is_open = all(crash.outcome is Outcome.MOVED and not crash.has_spoken for crash in crashes)
    if is_open and not (crashes[0].player.wall_tests or session.has_code(WALL_TEST)):
        return not_yet("The snake leaves the window on every side, and the game goes on.")
    if faults:
        raise _told(*faults[0], OTHERS[len(session.walls)])
    if flaws:
        raise flaws[0]
    if len(session.walls) < len(WAYS):
        return not_yet("The snake comes back in on the other side. If you meant that, all is well.")
    verb = "restarts" if crashes[0].outcome is Outcome.RESTARTED else "ends"
    return go(f"Each of the four walls {verb} the game.")


def check_ending(session: Session, player: TrialPlayer, when: str) -> None:
    """Raise NoGo if a crash leaves a method uncalled, or makes the scoreboard draw a line."""
    before, frame = player.frames[player.marks[-2] - 1], player.frame
    for place, name in (pair for each in player.lately for pair in each.uncalled.items()):
        if name in ("write", "clear") or re.search(rf"def {name}\b", session.program.source):
            raise NoGo(f"{when}, your program names {name}, but nothing comes of that.", place)
    scores = {(text.writer, text.x, text.y) for text in before.texts}
    had_lines = {sprite.id for sprite in before.sprites if sprite.line_start}
    for sprite in frame.sprites:
        if (sprite.id, *sprite.line_start) in scores and sprite.id not in had_lines:
            message = f"{when}, the score's turtle draws a line on its way to {spoken(sprite.at)}."
            hint = "Its pen is down until you say otherwise."
            raise NoGo(f"{message} {hint}", sprite.moved_by, step=Step.SCORE)
    if frame.ending and frame.ending.kind == End.EXIT and frame.clock - before.clock < 1:
        session.give_tip(
            "The window vanishes as the game ends. With screen.exitonclick() after the loop, it"
            " stays until it is clicked."
        )


def new_words(before: Frame, after: Frame) -> bool:
    """Tell whether new words are on the screen. Digits are ignored, as scores change."""
    old, new = (
        {"".join(filter(str.isalpha, text.words)) for text in frame.texts}
        for frame in (before, after)
    )
    return bool(new - old)


def _crash_into(player: TrialPlayer, way: complex) -> Crash:
    start, seen = player.frame, len(player.frames)
    outcome = run_into_wall(player, way)
    tests = [each for frame in player.frames[seen:] for each in frame.decisions]
    test = next(
        (each for each in tests if each.what in ("xcor", "ycor") and each.one in player.own), None
    )
    return Crash(way, outcome, player, player.head.at, test, new_words(start, player.frame))


def _check_no_last_words(player: TrialPlayer) -> None:
    """Raise NoGo if text like GAME OVER is written mid-screen in every move of a game."""
    for text in player.frames[player.marks[1:4][-1]].texts:
        is_central = abs(complex(text.x, text.y)) < 3 * CELL_PIXELS and text.stands_out
        if is_central and text.copies > 2 and re.fullmatch(r"\D*[^\W\d]\D*", text.words):
            message = f'"{text.words}" is written in every move, while the game goes on.'
            raise NoGo(message, text.written_by)


def _check_it_stays_over(crash: Crash) -> None:
    player = crash.player
    if crash.outcome is not Outcome.ENDED or not crash.has_spoken:
        return
    key, over = player.steering[player.heading, player.heading * 1j], player.frame
    if player.move(key) is Outcome.MOVED and not new_words(player.frame, over):
        message = f"The game was over at a wall, but the key {key} made the dead snake go on."
        raise key_fault(player, key, message, Step.WALLS)


def _fault_of(crash: Crash) -> str:
    """Return what went wrong at this wall, if anything did."""
    player, edge, where = crash.player, crash.player.frame.edge(crash.way), spoken(crash.at)
    if crash.outcome is Outcome.MOVED and (crash.has_spoken or crash.test):
        return "the game noticed the wall, but the snake went on out of the window"
    if crash.outcome is Outcome.MOVED:
        return "the snake left the window and the game went on"
    if crash.reach > edge + FURTHEST_PIXELS:
        return f"the snake got to {where}, far outside the window, before anything happened"
    nearest = max(edge * NEAREST_SHARE, edge - 4 * CELL_PIXELS + 1)
    is_early = crash.reach + player.step < nearest and crash.outcome is not Outcome.WRAPPED
    if is_early and not player.has_border:
        others = [each for each in player.frames[-2].sprites if each.id not in player.own]
        if any(each.is_seen and abs(each.at - crash.at) < 3 * CELL_PIXELS for each in others):
            raise Mishap(f"The game ended near {where}, where something lay in the way.")
        return f"the game ended near {where}, though the window's edge is at {edge:.0f}"
    return ""


def _told(crash: Crash, what: str, others: str) -> NoGo:
    """Return the No-Go for a wall, with the comparison that missed it or fired wrongly."""
    player, axis = crash.player, "xcor" if crash.way.real else "ycor"
    tests = [each for each in player.wall_tests if each.what == axis]
    lines = lines_in(player.frames[player.marks[1] :])
    test = crash.test
    if crash.outcome is Outcome.MOVED:
        test = tests[0] if len(tests) == 1 and not (test or crash.has_spoken) else None
    leads = [*(lines if crash.test else ()), *(each.place for each in tests + player.wall_tests)]
    return NoGo(f"Heading {WAYS[crash.way]}, {what}.{others}", *leads, test=test)
