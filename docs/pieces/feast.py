from snake_game.food import Food


class Feast(Food):
    """Worth five points and three segments."""

    points = 5
    count = 2

    def __init__(self):
        super().__init__()
        self.shape("triangle")
        self.color("purple")

    def meet(self, snake):
        super().meet(snake)
        snake.extend()
        snake.extend()
