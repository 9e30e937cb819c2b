"""A race against an earlier run, which is played unseen in an arena of its own."""

from snake_game.constants import ACCENT_COLOR, DANGER_COLOR
from snake_game.core.replays.replay import Ending, Replay
from snake_game.core.storage import settings
from snake_game.core.text import counted
from snake_game.game.events import RoundEvent, Ticked
from snake_game.game.recording import arena_for, has_more, result_of
from snake_game.look.ghost import ghost_skin
from snake_game.look.snake_picture import SnakePicture
from snake_game.look.surface import Moment
from snake_game.screens.play.page import RoundPage
from snake_game.screens.play.playback import step
from snake_game.ui.card import Line


class Race:
    """Moves the ghost whenever the real snake has moved."""

    def __init__(self, ghost: Replay, page: RoundPage) -> None:
        """Add the ghost to a page that is still being prepared, so that it is drawn beneath."""
        self._page, self._ghost = page, ghost
        self._arena, self._surface = arena_for(ghost), page.new_surface()
        self._picture: SnakePicture | None = None
        page.arena.listeners.append(self._hear)
        page.before_frame.append(self._draw)

    def _hear(self, event: RoundEvent) -> None:
        if isinstance(event, Ticked):
            has_moved = step(self._arena, self._ghost)
            if self._picture and has_moved:
                self._picture.follow(has_eaten=False, is_met=False)
            elif self._picture:
                self._picture.erase()
                self._picture = None

    def _draw(self, moment: Moment) -> None:
        is_missing = not self._picture and has_more(self._arena, self._ghost)
        if is_missing and settings.current().has_ghost:
            skin = ghost_skin(self._surface.theme)
            self._picture = SnakePicture(self._surface, self._arena, self._arena.snakes[0], skin)
        if self._picture:
            self._picture.draw(moment if self._surface.is_smooth else moment._replace(glide=1))
        # Until the first move, the ready screen has that corner.
        if self._page.arena.ticks:
            self._page.captions.show_corner(1, self._lead())

    def _lead(self) -> Line:
        """Return how far the player is ahead or behind: in points, or in moves to the goal."""
        real = self._page.arena
        rival = self._ghost.result if real.is_over else result_of(self._arena)
        own = result_of(real)
        lead = own.score - rival.score
        gap = str(abs(lead))
        if own.ending is rival.ending is Ending.GOAL:
            lead = rival.moves - own.moves
            gap = counted(abs(lead), "move")
        if lead > 0:
            return Line(f"{gap} ahead", ACCENT_COLOR)
        return Line(f"{gap} behind", DANGER_COLOR) if lead else Line("Even")
