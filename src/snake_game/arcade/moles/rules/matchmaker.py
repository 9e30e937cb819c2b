"""Who plays whom: the queue, the computer, and rematches."""

from collections.abc import Callable

from snake_game.arcade.moles import constants
from snake_game.arcade.moles.rules.account import Account, Refused
from snake_game.arcade.moles.rules.computer import Computer
from snake_game.arcade.moles.rules.match import Ending, Match
from snake_game.arcade.moles.rules.messages import RematchOffer
from snake_game.arcade.moles.rules.rulebook import NO_REMATCH
from snake_game.arcade.moles.rules.session import Presence, RunningMatch, Session
from snake_game.arcade.moles.rules.strengths import SKILLS, Strength
from snake_game.arcade.moles.rules.tempo import plan_moles
from snake_game.core.dice import Dice


class Matchmaker:
    """Starts the matches. An account waits for, or plays, one at a time."""

    def __init__(self, dice: Dice, clock: Callable[[], float]) -> None:
        """Have nobody waiting."""
        ## Those that go on. Whoever takes one out must `release` its players.
        self.matches: list[RunningMatch] = []
        self._dice, self._clock = dice, clock
        self._queue: list[Session] = []
        self._busy: dict[str, Session] = {}

    def is_waiting(self, session: Session) -> bool:
        """Tell whether a player is in the queue, or has asked for a rematch."""
        is_free = session.account is not None and session.running is None
        return is_free and self._busy.get(session.player.name) is session

    def waiting_for(self, session: Session) -> str:
        """Say whom a player waits for; nothing, if for nobody."""
        if not self.is_waiting(session):
            return ""
        return session.rival.player.name if isinstance(session.rival, Session) else "another player"

    def queue(self, session: Session) -> None:
        """Pair a player with whoever is in the queue, or with the next to come."""
        self._reserve(session)
        self._forget_rival(session)
        self._queue.append(session)
        self.call_rivals(session)

    def queue_again(self, session: Session) -> None:
        """Put a player back in the queue, if they were taken out of it for being away."""
        if session.is_due_in_queue:
            session.is_due_in_queue = False
            try:
                self.queue(session)
            except Refused as refused:
                session.refuse_match(str(refused))

    def challenge(self, session: Session, strength: Strength) -> None:
        """Seat the computer, as a guest who brings its own items."""
        self._reserve(session)
        self._forget_rival(session)
        computer = Computer(SKILLS[strength], self._dice)
        account = Account(f"{strength} computer", equipped=SKILLS[strength].items)
        self._start(session, Session(computer.see, account=account), computer)
        session.rival = strength

    def rematch(self, session: Session) -> None:
        """Play the last rival again: the computer at once, a person when both have asked."""
        rival = session.rival
        if rival is None:
            raise Refused(session.offer.news if session.offer else "You have had no match yet.")
        if isinstance(rival, Strength):
            self.challenge(session, rival)
            return
        self._reserve(session)
        if self.is_waiting(rival):
            self.call_rivals(session)
        else:
            rival.offer = RematchOffer(True, f"{session.player.name} wants a rematch!")
            rival.tell(rival.offer)

    def call_rivals(self, session: Session) -> None:
        """Call all whom a player could meet, since a network goes away without a word."""
        for rival in self._ready_rivals(session):
            rival.presence = Presence.CALLED
            rival.call()

    def pair(self, session: Session) -> None:
        """Start the match of a player who has answered the call, if a rival is still there."""
        if rivals := self._ready_rivals(session):
            self._queue = [each for each in self._queue if each not in (session, rivals[0])]
            self._start(session, rivals[0])

    def leave(self, session: Session, ending: Ending = Ending.FORFEIT) -> None:
        """Stop waiting, or lose the match that is going on. There will be no rematch."""
        self._forget_rival(session, ending)
        if session.running:
            session.running.match.leave(session.running.sessions.index(session), ending)
        else:
            session.is_due_in_queue |= ending is Ending.CUT_OFF and session in self._queue
            self.release(session)

    def release(self, session: Session) -> None:
        """Let a player, and with them their account, go back to the lobby."""
        session.running = None
        if session in self._queue:
            self._queue.remove(session)
        if self.is_waiting(session):
            del self._busy[session.player.name]

    def _ready_rivals(self, session: Session) -> list[Session]:
        """Return those who wait for this player, as this player does for them, and are here."""
        if session.is_away or not self.is_waiting(session):
            return []
        rivals = [session.rival] if isinstance(session.rival, Session) else self._queue
        return [
            rival
            for rival in rivals
            if rival is not session and rival.presence is Presence.HERE and self.is_waiting(rival)
        ]

    def _reserve(self, session: Session) -> None:
        name = session.player.name
        if name in self._busy:
            raise Refused(f"{name} is already playing, or waiting to, in another window.")
        self._busy[name] = session

    def _forget_rival(self, session: Session, ending: Ending = Ending.FORFEIT) -> None:
        if not isinstance(rival := session.rival, Session):
            return
        session.rival = rival.rival = None
        for each, news in zip((session, rival), NO_REMATCH[ending], strict=True):
            each.offer = RematchOffer(False, news.format(name=session.player.name))
            if each is session and ending is Ending.FORFEIT:
                continue  # Whoever chooses to leave knows it.
            if self.is_waiting(each):
                self.release(each)
                each.refuse_match(each.offer.news)
            else:
                each.tell(each.offer)

    def _start(self, first: Session, second: Session, computer: Computer | None = None) -> None:
        now, match = self._clock(), Match((first.player, second.player), plan_moles(self._dice))
        running = RunningMatch(match, (first, second), now + constants.COUNTDOWN_SECONDS, computer)
        first.running = second.running = running
        first.rival, second.rival = second, first
        first.offer = second.offer = None
        self.matches.append(running)
        running.show(now)
