"""The faint snake of an earlier run."""

from typing import Final

from snake_game.core.color import mix
from snake_game.look.skins import GREEN, Skin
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
