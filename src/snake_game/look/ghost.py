"""The faint snake of an earlier run."""

from typing import Final

from snake_game.core.color import mix
from snake_game.game.arena import Arena
from snake_game.look.skins import GREEN, Skin
from snake_game.look.snake_picture import SnakePicture
from snake_game.look.surface import Moment, Surface
from snake_game.look.themes import Theme
from snake_game.ui.shapes import Art

## How much of the ghost shows over the floor: its rim, its inside, and its eyes.
SHARES: Final = (0.42, 0.14, 0.55)


def ghost_skin(theme: Theme) -> Skin:
    """Return a faint skin, mixed from the floor's colour because Tk has no transparency."""
    ink = "#ffffff" if theme.is_dark else "#000000"
    rim, inside, eyes = (mix(theme.floor[0], ink, share) for share in SHARES)
    parts = zip(GREEN.head.parts, (rim, inside, eyes), strict=True)
    head = Art("ghost head", tuple((outline, color) for (outline, _), color in parts))
    return Skin("ghost", inside, head, ((1, rim), (0.8, inside)), has_mouth=False)


class GhostPicture:
    """Shows the snake of another arena, and nothing else of it."""

    def __init__(self, surface: Surface, arena: Arena) -> None:
        """Draw on a surface of its own, which lies under that of the real round."""
        self._surface = surface
        self._snake = SnakePicture(surface, arena, arena.snakes[0], ghost_skin(surface.theme))

    def follow(self) -> None:
        """Update the ghost after a tick of its arena."""
        self._snake.follow(has_eaten=False, is_met=False)

    def draw(self, moment: Moment) -> None:
        """Show the ghost at that moment."""
        self._snake.draw(moment if self._surface.is_smooth else moment._replace(glide=1))

    def erase(self) -> None:
        """Delete the ghost from the canvas."""
        self._snake.erase()
