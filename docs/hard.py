"""The result of the three lessons of lessons.md. Our classes of day 21 stand in for yours."""

import random
import time
from turtle import Turtle

from snake_game.food import Food
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.ui.launch import open_lecture_screen


class Monster(Turtle):
    def __init__(self):
        super().__init__()
        self.shape("turtle")
        self.color("orange")
        self.penup()
        self.speed("fastest")
        self.goto(random.randint(-13, 13) * 20, random.choice([-200, 200]))
        self.is_resting = False

    def move(self):
        self.is_resting = not self.is_resting
        if not self.is_resting:
            self.forward(20)
            if abs(self.xcor()) > 270 or abs(self.ycor()) > 270:
                self.backward(20)
            self.setheading(random.choice([0, 90, 180, 270]))


class MovingFruit(Turtle):
    def __init__(self):
        super().__init__()
        self.shape("circle")
        self.color("lime green")
        self.penup()
        self.speed("fastest")
        self.refresh()

    def refresh(self):
        self.goto(random.randint(-13, 13) * 20, random.randint(-13, 13) * 20)
        self.setheading(random.choice([0, 90, 180, 270]))

    def move(self):
        self.forward(5)
        if abs(self.xcor()) > 270 or abs(self.ycor()) > 270:
            self.right(180)


class Teleporter(Turtle):
    def __init__(self, here, there):
        super().__init__()
        self.shape("circle")
        self.color("violet", "black")
        self.shapesize(outline=4)
        self.penup()
        self.speed("fastest")
        self.goto(here)
        self.there = there

    def carry(self, head):
        if head.distance(self) < 15:
            head.goto(self.there)
            head.forward(20)


# This is `screen = Screen()`, but closing the window in mid-game prints no traceback.
with open_lecture_screen() as screen:
    screen.setup(width=600, height=600)
    screen.bgcolor("black")
    screen.title("My Hard Snake Game")
    screen.tracer(0)

    snake = Snake()
    food = Food()
    scoreboard = Scoreboard()

    screen.listen()
    screen.onkey(snake.up, "Up")
    screen.onkey(snake.down, "Down")
    screen.onkey(snake.left, "Left")
    screen.onkey(snake.right, "Right")

    monsters = [Monster(), Monster(), Monster()]
    fruit = MovingFruit()
    teleporters = [Teleporter((160, 0), (-160, 120)), Teleporter((-160, 120), (160, 0))]

    game_is_on = True
    while game_is_on:
        screen.update()
        time.sleep(0.1)
        snake.move()

        for teleporter in teleporters:
            teleporter.carry(snake.head)

        fruit.move()
        if snake.head.distance(fruit) < 15:
            fruit.refresh()
            snake.extend()
            scoreboard.increase_score()

        for monster in monsters:
            if snake.head.distance(monster) >= 15:
                monster.move()
            if snake.head.distance(monster) < 15:
                game_is_on = False
                scoreboard.game_over()

        if snake.head.distance(food) < 15:
            food.refresh()
            snake.extend()
            scoreboard.increase_score()

        is_outside = abs(snake.head.xcor()) > 280 or abs(snake.head.ycor()) > 280
        if is_outside or any(snake.head.distance(segment) < 10 for segment in snake.segments[1:]):
            game_is_on = False
            scoreboard.game_over()

    screen.exitonclick()
