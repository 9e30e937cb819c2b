"""A learner's own loop, with the three pieces of hard mode added to it."""

import time

from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake
from snake_game.teleporter import Teleporter
from snake_game.ui.launch import open_lecture_screen

# This is `screen = Screen()`, but closing the window in mid-game prints no traceback.
with open_lecture_screen() as screen:
    screen.setup(width=600, height=600)
    screen.bgcolor("black")
    screen.title("My Hard Snake Game")
    screen.tracer(0)

    snake = Snake()
    scoreboard = Scoreboard()
    fruit = MovingFruit()
    monsters = [Monster(), Monster(), Monster()]
    entrance = Teleporter((160, 0))
    teleporters = [entrance, Teleporter((-160, 120), partner=entrance)]

    screen.listen()
    screen.onkeypress(snake.up, "Up")
    screen.onkeypress(snake.down, "Down")
    screen.onkeypress(snake.left, "Left")
    screen.onkeypress(snake.right, "Right")

    moves = 0
    game_is_on = True
    while game_is_on:
        screen.update()
        time.sleep(0.1)
        snake.move()
        for teleporter in teleporters:
            teleporter.carry(snake)

        # The others move half as often, and not off a head that has just reached them.
        moves += 1
        for wanderer in [*monsters, fruit]:
            if moves % 2 == 0 and snake.head.distance(wanderer) >= 15:
                wanderer.move(teleporters)

        if snake.head.distance(fruit) < 15:
            fruit.refresh()
            snake.extend()
            scoreboard.increase_score()

        if snake.hits_wall() or snake.hits_tail() or snake.touches(monsters):
            game_is_on = False
            scoreboard.game_over()

    screen.exitonclick()
