"""The page of a round: the board as large as fits, with the captions and the keys around it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from snake_game.constants import DEFAULT_NAME, PAGE_SIZE
from snake_game.core.grid import Cell
from snake_game.core.levels.level import Level
from snake_game.core.storage import settings
from snake_game.game.arena import Arena
from snake_game.game.events import RoundEvent, Won
from snake_game.look.captions import Captions
from snake_game.look.clear_card import CARD_SECONDS, ClearCard
from snake_game.look.goal_captions import announce_clear, with_goal
from snake_game.look.scene import Scene
from snake_game.look.scenery import draw_ground
from snake_game.look.skins import Skin
from snake_game.look.sounds import RoundSounds
from snake_game.look.surface import Moment, Surface
from snake_game.look.themes import theme_of
from snake_game.snake import Snake
from snake_game.ui.board import Board, board_in
from snake_game.ui.card import Line
from snake_game.ui.geometry import Box
from snake_game.ui.sound import RECORD_DELAY_SECONDS, Sound, play
from snake_game.ui.window import Window

## What a board may cover: between the score and the message, and no wider than a small display.
PLAY_AREA: Final = Box(0, 13, 1140, 494)
## Beside a board, on both sides together.
SIDE_MARGINS: Final = 40
## A page widens rather than make its cells smaller than the first; no cell exceeds the second.
CELL_SIZES: Final = (19, 40)
## A puzzle is small, and is looked at closely.
LARGEST_PUZZLE_CELL: Final = 68


def board_for(level: Level) -> Board:
    """Return the level's board, with its cells sized so that the map fills the page."""
    in_a_square_page = (PAGE_SIZE - SIDE_MARGINS) // level.grid.width
    least, most = CELL_SIZES[0], LARGEST_PUZZLE_CELL if level.puzzle else CELL_SIZES[1]
    return board_in(PLAY_AREA, level.grid, min(max(in_a_square_page, least), most))


class RoundPage:
    """A new page with a new round on it, which is ready to be played."""

    def __init__(
        self,
        window: Window,
        level: Level,
        seed: int | None = None,
        starts: Sequence[Sequence[Cell]] = (),
        skins: Sequence[Skin] = (),
        prepare: "Callable[[RoundPage], None] | None" = None,
    ) -> None:
        """Set the level up, for its own snake or for one on each of the starts.

        `prepare` is called before anything sees or hears the round, and may play part of it.
        """
        self.window = window
        board, theme = board_for(level), theme_of(level)
        self.width = width = max(PAGE_SIZE, int(board.box.width) + SIDE_MARGINS)
        window.new_page(width, board.cell_size, theme.page)
        draw_ground(window.pen, board, theme, wraps=level.wraps)
        self.arena = Arena(level, seed, starts)
        ## Makes a surface that lies above those made before it.
        self.new_surface = partial(Surface, board, theme, is_smooth=settings.current().is_smooth)
        ## Callbacks that run before each frame, to draw whatever else is on the page.
        self.before_frame: list[Callable[[Moment], None]] = []
        if prepare:
            prepare(self)
        self.scene = Scene(self.new_surface(), self.arena, skins)
        self._sounds = RoundSounds(self.arena)
        self.captions = Captions(theme.page, width)
        ## The computers that play against a person. Nobody cheers when one of them wins.
        self.opponents: list[Snake] = []
        ## Returns the caption to show left of the score, or None.
        self.corner: Callable[[Arena], Line | None] = lambda _: None
        self._high_score_owner = ""
        self._card: ClearCard | None = None
        self.arena.listeners.append(self._hear)

    def draw(self, moment: Moment) -> None:
        """Show the round at that moment."""
        for draw in self.before_frame:
            draw(moment)
        if corner := self.corner(self.arena):
            self.captions.show_corner(-1, corner)
        if len(self.arena.snakes) == 1:
            (scoreboard,) = self.arena.scoreboards.values()
            is_record = scoreboard.score > scoreboard.high_score > 0
            text = with_goal(scoreboard, self.arena)
            if self._high_score_owner and not is_record:
                text += f" ({self._high_score_owner})"
            self.captions.show_score(text, is_record=is_record)
        self.scene.draw(moment)
        self._sounds.play_frame()
        if self._card:
            self._card.draw(moment)

    def show_high_score(self, score: int, name: str) -> None:
        """Show the high score beside the score, with its holder's name if they have one."""
        self.arena.scoreboards[self.arena.snakes[0]].high_score = score
        self._high_score_owner = name if score and name != DEFAULT_NAME else ""

    def show_clear(self, news: Sequence[Line]) -> None:
        """Show the card with the stars, if the level was cleared and it is not shown yet."""
        if (clear := self.arena.goal.clear) and not self._card:
            moves = self.scene.surface.is_smooth
            self._card = ClearCard(self.arena.level, clear, news, moves=moves)
            self.scene.stay_busy(CARD_SECONDS)

    def celebrate_record(self) -> None:
        """Throw confetti, and play a fanfare once the crash has been heard."""
        self.scene.celebrate()
        play(Sound.RECORD, after=RECORD_DELAY_SECONDS)

    def _hear(self, event: RoundEvent) -> None:
        if not self.arena.goal.ends_round:
            announce_clear(self.captions, event)
        if isinstance(event, Won) and event.snake not in self.opponents:
            self.scene.celebrate()
            self._sounds.cheer()
