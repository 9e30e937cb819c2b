"""Who is away. One time limit holds in the queue, in a match and on its result."""

from collections.abc import Callable

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.match import Ending
from snake_game.arcade.moles.rules.matchmaker import Matchmaker
from snake_game.arcade.moles.rules.messages import RivalAway
from snake_game.arcade.moles.rules.rulebook import WAS_AWAY
from snake_game.arcade.moles.rules.session import Presence, RunningMatch, Session


class Attendance:
    """Goes by signs of life: a page's own Ping, or a window's answer to the server's ping."""

    def __init__(
        self,
        matchmaker: Matchmaker,
        void: Callable[[RunningMatch, str], None],
        clock: Callable[[], float],
        match_clock: Callable[[], float],
    ) -> None:
        """Watch nobody yet. `void` ends a match for that cause, with no gain or loss."""
        self._matchmaker, self._void = matchmaker, void
        self._clock, self._match_clock = clock, match_clock
        self._heard_at: dict[Session, float] = {}
        self._checked_at = clock()

    def hear(self, session: Session) -> None:
        """Note a sign of life. A player who was away is back, and is shown the present."""
        self._heard_at[session] = self._clock()
        before, session.presence = session.presence, Presence.HERE
        if before is Presence.CALLED:
            self._matchmaker.pair(session)
        elif before is Presence.AWAY:
            self._welcome_back(session)

    def miss(self, session: Session) -> None:
        """Note that a player is away, and tell the rival."""
        self._heard_at.setdefault(session, self._clock())
        if not session.is_away:
            session.presence = Presence.AWAY
            self._tell_rival(session)

    def check(self) -> None:
        """Find those who have fallen silent, and give up on those whose time has run out."""
        now = self._clock()
        stall, self._checked_at = now - self._checked_at, now
        if stall > constants.PING_SECONDS:
            # A server that stood still sent no pings, and that is nobody's absence.
            self._heard_at = {each: min(time + stall, now) for each, time in self._heard_at.items()}
        silent_since = now - constants.SILENCE_SECONDS
        for session in [each for each, time in self._heard_at.items() if time < silent_since]:
            self.miss(session)
        for session in [each for each in self._heard_at if each.is_away]:
            if self._seconds_left(session) <= 0:
                self._give_up_on(session)

    def _welcome_back(self, session: Session) -> None:
        self._tell_rival(session)
        if isinstance(rival := session.rival, Session):
            if rival.is_away and session.running:
                # When a router fails, whoever finds it again a moment sooner must not win by that.
                self._heard_at[rival] = self._clock()
            self._tell_rival(rival)
        if session.running:
            session.running.show(self._match_clock())
        self._matchmaker.queue_again(session)
        self._matchmaker.call_rivals(session)

    def _give_up_on(self, session: Session) -> None:
        running, rival = session.running, session.rival
        if running and not running.match.ending and isinstance(rival, Session) and rival.is_away:
            if self._seconds_left(rival) > 0:
                return
            self._void(running, f"You were both {WAS_AWAY}.")
        self._matchmaker.leave(session, Ending.CUT_OFF)
        del self._heard_at[session]

    def _seconds_left(self, session: Session) -> float:
        """Count from the first sign of life that was due and did not come."""
        if session not in self._heard_at:
            return 0
        unanswered_at = self._heard_at[session] + constants.PING_SECONDS
        return min(unanswered_at - self._clock(), 0) + constants.AWAY_SECONDS

    def _tell_rival(self, session: Session) -> None:
        if isinstance(session.rival, Session):
            seconds = max(self._seconds_left(session), 0) if session.is_away else 0
            session.rival.tell(RivalAway(float(seconds)))
