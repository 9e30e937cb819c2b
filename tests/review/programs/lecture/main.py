"""Day 24 in the lecture's manner: three classes, a restart and a file."""

import time
from turtle import Screen

from apple import Apple
from points import Points
from worm import Worm

screen = Screen()
screen.setup(600, 600)
screen.bgcolor("black")
screen.tracer(0)

worm = Worm()
apple = Apple()
points = Points()

screen.listen()
screen.onkey(worm.north, "Up")
screen.onkey(worm.south, "Down")
screen.onkey(worm.west, "Left")
screen.onkey(worm.east, "Right")

while True:
    screen.update()
    time.sleep(0.1)
    worm.crawl()

    if worm.head.distance(apple) < 15:
        apple.jump()
        worm.grow()
        points.add_one()

    if abs(worm.head.xcor()) > 280 or worm.head.ycor() > 280 or worm.head.ycor() < -280:
        points.start_again()
        worm.start_again()

    for part in worm.parts[1:]:
        if worm.head.distance(part) < 10:
            points.start_again()  # A bite.
            worm.start_again()
