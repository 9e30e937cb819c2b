from snake_game.food import Food


class Poison(Food):
    """Costs two points and two segments, and kills a snake that has none to spare."""

    points = -2
    count = 4
    lifetime = 80

    def __init__(self):
        super().__init__()
        self.shape("square")
        self.shapesize(0.7)
        self.color("white", "red")

    def meet(self, snake):
        if len(snake.segments) <= 3:
            snake.die()
        else:
            snake.shorten()
            snake.shorten()
            self.refresh()
