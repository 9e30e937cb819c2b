"""The score at the top of the screen, and the words that end the game."""

from turtle import Turtle

from snake_game import constants


class Scoreboard(Turtle):
    """Counts the fruit eaten."""

    def __init__(self) -> None:
        """Start at 0."""
        super().__init__()
        self.score = 0
        self.high_score = 0
        self.color(constants.SCOREBOARD_COLOR)
        self.penup()
        self.hideturtle()
        self.speed("fastest")
        self.update_scoreboard()

    def text(self) -> str:
        """Return the score in words, with the high score beside it once there is one."""
        text = f"{constants.SCORE_LABEL}{self.score}"
        if self.high_score > 0:
            text += f"    {constants.HIGH_SCORE_LABEL}{max(self.score, self.high_score)}"
        return text

    def update_scoreboard(self) -> None:
        """Write the score in place of the one before."""
        self.clear()
        self.goto(constants.SCOREBOARD_POSITION)
        self.say(self.text())

    def increase_score(self, points: int = 1) -> None:
        """Add one point, or more."""
        self.score += points
        self.update_scoreboard()

    def reset(self) -> None:
        """Keep the high score and start again at 0, as on day 24."""
        self.high_score = max(self.score, self.high_score)
        self.score = 0
        self.update_scoreboard()

    def game_over(self) -> None:
        """Say that the snake has died. The score stays in view."""
        self.goto(constants.GAME_OVER_POSITION)
        self.say(constants.GAME_OVER_TEXT)

    def say(self, text: str) -> None:
        """Write the text where the turtle stands."""
        family, size, style = constants.SCOREBOARD_FONT
        # A negative size counts in pixels. In points, Windows would push it out of the window.
        self.write(text, align=constants.SCOREBOARD_ALIGNMENT, font=(family, -size, style))
