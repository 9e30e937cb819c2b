"""The score at the top of the board, and the words that end a round."""

from collections.abc import Iterable
from turtle import Turtle

from snake_game import constants
from snake_game.look.art import CRASH_RADIUS
from snake_game.ui import fonts
from snake_game.ui.geometry import Box, Point
from snake_game.ui.pen import HALF_LINE, Pen, keep_under_later_turtles
from snake_game.ui.shapes import make_ready


class Scoreboard(Turtle):
    """Counts the fruit eaten. Make it before the pieces, so that they are drawn above it."""

    def __init__(self, high_score: int | None = None) -> None:
        """Start at 0, with the high score beside it if there is one to show."""
        self._plate = Pen()
        super().__init__(undobuffersize=1)
        make_ready(self)
        self.color(constants.SCOREBOARD_COLOR)
        ## One point for each fruit.
        self.score = 0
        self._high_score = high_score
        self.update_scoreboard()

    def update_scoreboard(self) -> None:
        """Write the score in place of the one before."""
        text = f"{constants.SCORE_LABEL}{self.score}"
        if self._high_score is not None:
            text += f"    {constants.HIGH_SCORE_LABEL}{max(self.score, self._high_score)}"
        self.show(text)

    def increase_score(self) -> None:
        """Add one point."""
        self.score += 1
        self.update_scoreboard()

    def game_over(self, crash: Point | None = None) -> None:
        """Say that the snake has died. The score stays in view, and clear of the crash."""
        self.bring_into_view([crash] if crash else [])
        self._write_on_plate(constants.GAME_OVER_TEXT, constants.GAME_OVER_POSITION)

    def win(self) -> None:
        """Say that the snake has filled the board."""
        self.bring_into_view([])
        self._write_on_plate(constants.WIN_TEXT, constants.GAME_OVER_POSITION)

    def show(self, text: str) -> None:
        """Write the text as the top line, beneath any piece that crosses it."""
        self._line = text
        self._write_line(constants.SCOREBOARD_POSITION)
        keep_under_later_turtles(self._plate)
        keep_under_later_turtles(self)

    def bring_into_view(self, crashes: Iterable[Point]) -> None:
        """Lift the top line above the pieces, and move it down if it would hide a crash."""
        x, y = constants.SCOREBOARD_POSITION
        if any(map(_plate_for(self._line, (x, y)).grown(CRASH_RADIUS).holds, crashes)):
            y -= 3 * CRASH_RADIUS
        self._write_line((x, y))

    def _write_line(self, position: Point) -> None:
        self.clear()
        self._plate.clear()
        self._write_on_plate(self._line, position)

    def _write_on_plate(self, text: str, position: Point) -> None:
        """Write on a dark plate, so that the text can be read whatever lies behind it."""
        self._plate.box(_plate_for(text, position), constants.SCREEN_BACKGROUND_COLOR)
        self.goto(position)
        font = fonts.scaled(constants.SCOREBOARD_FONT)
        self.write(text, align=constants.SCOREBOARD_ALIGNMENT, font=font)


def _plate_for(text: str, position: Point) -> Box:
    font = constants.SCOREBOARD_FONT
    (x, y), half_height = position, font[1] * HALF_LINE
    return Box(x, y + half_height, fonts.measure(text + "  ", font), 2 * half_height)
