"""It starts as a head alone, waits for a key, and moves by setx and sety."""

import random
import time
import turtle

window = turtle.Screen()
window.setup(width=600, height=600)
window.bgcolor("green")
window.tracer(0)


def make(shape, color, x, y):
    made = turtle.Turtle(shape)
    made.color(color)
    made.penup()
    made.goto(x, y)
    return made


def turner(x, y):
    def turn():
        if head.way != (-x, -y):
            head.way = (x, y)

    return turn


head = make("square", "black", 0, 0)
head.way = (0, 0)
snack = make("circle", "red", 0, 100)
make("classic", "white", 0, 260)
tail = []
window.listen()
for key, way in {"Up": (0, 20), "Down": (0, -20), "Left": (-20, 0), "Right": (20, 0)}.items():
    window.onkeypress(turner(*way), key)

while True:
    window.update()
    if max(map(abs, head.pos())) > 290 or any(piece.distance(head) < 20 for piece in tail):
        time.sleep(1)
        head.home()
        head.way = (0, 0)
        while tail:
            tail.pop().hideturtle()
    if head.distance(snack.pos()) < 20:
        snack.goto(random.randint(0, 560) - 280, random.randint(0, 560) - 280)
        tail.append(make("square", "gray", 0, 0))
    for piece, leader in reversed(list(zip(tail, [head, *tail], strict=False))):
        piece.goto(leader.pos())
    head.setx(head.xcor() + head.way[0])
    head.sety(head.ycor() + head.way[1])
    window.title(f"Score: {len(tail)}")
    time.sleep(0.1)
