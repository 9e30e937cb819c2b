"""Does to our classes what learners' scripts do, and checks the real canvas after each step.

Usage: learner.py TRACER, where 0 is the lecture's `tracer(0)` and 1 is a script without it.
"""

import sys
from turtle import Screen

from snake_game.food import Food
from snake_game.scoreboard import Scoreboard
from snake_game.snake import Snake

screen, canvas = Screen(), Screen().getcanvas()
screen.tracer(int(sys.argv[1]), 0)


def drawn(color):
    """The middle and the number of corners of each shape of that colour."""
    if not screen.tracer():
        screen.update()
    found = []
    for item in canvas.find_all():
        if canvas.type(item) == "polygon" and canvas.itemcget(item, "fill") == color:
            xs, ys = canvas.coords(item)[::2], canvas.coords(item)[1::2]
            found.append((round(min(xs) + max(xs)) / 2, -round(min(ys) + max(ys)) / 2, len(xs)))
    return sorted(found)


snake, food, scoreboard = Snake(), Food(), Scoreboard()
assert drawn("white") == [(-40, 0, 4), (-20, 0, 4), (0, 0, 4)]
assert [segment.distance(snake.head) for segment in snake.segments] == [0, 20, 40]

snake.up()
assert snake.head.heading() == 90
snake.head.goto(-280, 0)
snake.move()
assert drawn("white") == [(-280, 0, 4), (-280, 20, 4), (-20, 0, 4)]
snake.head.setheading(0)
snake.move()
assert snake.head.position() == (-260, 20)

food.goto(33, 44)
assert drawn("blue") == [(33, 44, 20)]
food.hideturtle()
snake.segments[1].color("red")
snake.segments[1].shape("triangle")
snake.segments[2].hideturtle()
assert drawn("blue") == []
assert len(drawn("white")) == 1
assert drawn("red")[0][2] == 3

snake.segments[2].goto(snake.head.position())
assert snake.hits_tail()
snake.head.goto(281, 0)
assert snake.hits_wall()

sizes = set()
for _ in range(200):
    snake.extend()
    scoreboard.increase_score()
    snake.reset()
    scoreboard.reset()
    sizes.add((len(screen.turtles()), len(canvas.find_all())))
assert len(sizes) == 1
assert scoreboard.high_score == 1
assert drawn("white") == [(-40, 0, 4), (-20, 0, 4), (0, 0, 4)]
print("all shown")
