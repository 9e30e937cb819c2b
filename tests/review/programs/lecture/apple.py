import random
from turtle import Turtle


class Apple(Turtle):
    def __init__(self):
        super().__init__()
        self.shape("circle")
        self.color("red")
        self.penup()  # The apple's.
        self.jump()

    def jump(self):
        self.goto(random.randint(-280, 280), random.randint(-280, 280))
