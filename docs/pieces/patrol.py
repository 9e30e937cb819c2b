from snake_game.monster import Monster


class Patrol(Monster):
    """Walks straight on, and turns back when something is in its way."""

    count = 3

    def __init__(self):
        super().__init__()
        self.color("cyan")

    def choose(self, ways):
        back = (self.heading() + 180) % 360
        if self.heading() in ways:
            return self.heading()
        if back in ways:
            return back
        return ways[0]
