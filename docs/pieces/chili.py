from snake_game.food import Food


class Chili(Food):
    """Makes the game twice as quick, for 30 moves."""

    count = 3

    def __init__(self):
        super().__init__()
        self.color("orange")
        self.hot_moves = 0

    def meet(self, snake):
        super().meet(snake)
        self.hot_moves = 30
        self.playfield.speed_factor = 2

    def age(self):
        self.hot_moves -= 1
        if self.hot_moves == 0:
            self.playfield.speed_factor = 1
