"""The tail leaps to the front, each food is a new turtle, and Space starts. I J K L steer."""

from random import choice
from time import sleep
from turtle import *  # noqa: F403

# ruff: noqa: F405


class Berry(Turtle):
    def __init__(self):
        super().__init__()
        self.shape("triangle")
        self.color("red")
        self.penup()  # The berry's.
        self.goto(choice(range(-13, 14)) * 20, choice(range(-13, 14)) * 20)


class Game:
    def __init__(self):
        self.chain = [self.link((-20 * number, 40)) for number in range(4)]
        self.way = self.next_way = Vec2D(20, 0)
        self.berry = Berry()
        self.total = 0
        self.pen = Turtle(visible=False)
        self.pen.color("yellow")
        self.pen.penup()
        self.pen.goto(-280, 270)
        self.label()

    def link(self, place):
        part = Turtle("circle")
        part.color("white")
        part.penup()
        part.goto(place)
        return part

    def label(self):
        self.pen.clear()
        self.pen.write(f"Punkte {self.total}")

    def aim(self, x, y):
        if (-x, -y) != self.way:
            self.next_way = Vec2D(x, y)

    def play(self):
        is_on = True
        while is_on:
            self.way, end = self.next_way, self.chain[-1].position()
            self.chain[-1].goto(self.chain[0].position() + self.way)
            self.chain.insert(0, self.chain.pop())
            screen.update()
            sleep(0.1)
            front = self.chain[0]
            if front.distance(self.berry) < 15:
                self.berry.hideturtle()
                self.berry = Berry()
                self.chain.append(self.link(end))
                self.total += 1
                self.label()
            is_out = abs(front.xcor()) > 290 or front.ycor() > 290 or front.ycor() < -290
            if is_out or any(front.distance(part) < 10 for part in self.chain[1:]):
                is_on = False
                self.pen.home()
                self.pen.write("Ende")


if __name__ == "__main__":
    screen = Screen()
    screen.setup(600, 600)
    screen.bgcolor("black")
    screen.tracer(0)
    game = Game()
    screen.listen()
    screen.onkey(lambda: game.aim(0, 20), "i")
    screen.onkey(lambda: game.aim(-20, 0), "j")
    screen.onkey(lambda: game.aim(0, -20), "k")
    screen.onkey(lambda: game.aim(20, 0), "l")
    screen.onkey(game.play, "space")
    screen.update()
    screen.exitonclick()
