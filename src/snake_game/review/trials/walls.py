"""Step 6: the walls."""

from typing import Final, NamedTuple

from snake_game.review.frame import Frame
from snake_game.review.player import Outcome, Player
from snake_game.review.session import Session
from snake_game.review.verdicts import CannotTell, Finding, NoGo, Step, go, not_yet
from snake_game.review.ways import WAYS, spoken

## A wall is near the edge from this share of the way there, to this many pixels beyond it.
NEAREST_SHARE: Final = 0.75
FURTHEST_PIXELS: Final = 50
## How far beyond the edge the snake is followed.
GIVE_UP_PIXELS: Final = 200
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
    player: Player
    ## Whether the game began to write on the way, as it does "GAME OVER" or a new score.
    has_spoken: bool

    @property
    def reach(self) -> float:
        """How far that way the head was last seen. The fatal move itself may never be drawn."""
        return (self.player.head.at / self.way).real


def run_into_wall(player: Player, way: complex) -> Outcome:
    """Go that way until the game does something, or the snake is far outside."""
    if way == -player.heading:
        player.walk(way * -1j, player.moves_for(40))
    limit, outcome = player.frame.edge(way) + GIVE_UP_PIXELS, Outcome.MOVED
    while outcome is Outcome.MOVED and (player.head.at / way).real < limit:
        outcome = player.go(way)
    return outcome


def try_walls(session: Session) -> Finding:
    """Each of the four walls ends or restarts the game, near the window's edge."""
    crashes = []
    for way in WAYS:
        player = session.play()
        start = player.frame
        outcome = run_into_wall(player, way)
        writes_now = player.frame.wrote_at_wall and not start.wrote_at_wall
        has_spoken = writes_now or bool(_words(player.frame) - _words(start))
        crashes.append(Crash(way, outcome, player, has_spoken))
    faults = [(crash, fault) for crash in crashes if (fault := _fault_of(crash))]
    session.walls = [
        crash.way
        for crash in crashes
        if crash.outcome in (Outcome.ENDED, Outcome.RESTARTED) and not _fault_of(crash)
    ]
    if session.walls:
        session.usable.add(Step.WALLS)
    is_open = all(crash.outcome is Outcome.MOVED and not crash.has_spoken for crash in crashes)
    if is_open and not crashes[0].player.frame.wall_test:
        return not_yet("The snake leaves the window on every side, and the game goes on.")
    if faults:
        crash, (what, hint) = faults[0]
        message = f"Heading {WAYS[crash.way]}, {what}.{OTHERS[len(session.walls)]} {hint}"
        raise NoGo(message, crash.player.head.moved_by)
    if len(session.walls) < len(WAYS):
        return not_yet("The snake comes back in on the other side. If you meant that, all is well.")
    verb = "restarts" if crashes[0].outcome is Outcome.RESTARTED else "ends"
    return go(f"Each of the four walls {verb} the game.")


def _fault_of(crash: Crash) -> tuple[str, str] | None:
    """Return what went wrong at this wall, and a hint."""
    player, frame = crash.player, crash.player.frame
    edge, where = frame.edge(crash.way), spoken(player.head.at)
    test = f"Look at how you test {'xcor' if crash.way.real else 'ycor'}()"
    if crash.outcome is Outcome.MOVED and crash.has_spoken:
        hint = "Does the crash set the very name that your loop tests, or reset the snake?"
        return "the game noticed the wall, but the snake went on out of the window", hint
    if crash.outcome is Outcome.MOVED:
        return "the snake left the window and the game went on", f"{test}."
    size = f"{test}, and at the size that setup() gives the window."
    if crash.reach > edge + FURTHEST_PIXELS:
        return f"the snake got to {where}, far outside the window, before anything happened", size
    if crash.reach + player.step < edge * NEAREST_SHARE and crash.outcome is not Outcome.WRAPPED:
        others = [each for each in player.frames[-2].sprites if each.id not in player.own]
        if frame.has_backdrop or any(each.line_start and not each.is_scattered for each in others):
            return None  # It has drawn a border of its own.
        if any(each.is_seen and abs(each.at - player.head.at) < 60 for each in others):
            raise CannotTell(f"The game ended near {where}, where something lay in the way.")
        return f"the game ended near {where}, though the window's edge is at {edge:.0f}", size
    return None


def _words(frame: Frame) -> set[str]:
    """A clock or a score changes by itself, so digits do not count."""
    return {"".join(filter(str.isalpha, text.words)) for text in frame.texts}
