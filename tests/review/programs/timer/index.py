"""One script on a timer: two segments, steps of 10, a small window, a border, W A S D."""

import random
import turtle

screen = turtle.Screen()
screen.setup(512, 512)
screen.bgcolor("navy")
screen.tracer(0)

fence = turtle.Turtle()
fence.color("gray")
fence.penup()
fence.goto(-240, -240)
fence.pendown()
for _ in range(4):
    fence.forward(480)
    fence.left(90)

spare = turtle.Turtle("square")
spare.color("navy")

sign = turtle.Turtle(visible=False)
sign.color("yellow")
sign.penup()
sign.goto(0, 215)

crumb = turtle.Turtle("circle")
crumb.color("red")
crumb.penup()

bits = []
eaten = 0
playing = True


def add_bit(place):
    part = turtle.Turtle("square")
    part.shapesize(0.5)
    part.color("white")
    part.penup()
    part.goto(place)
    bits.append(part)


def drop_crumb():
    global crumb_x, crumb_y
    crumb_x, crumb_y = random.randrange(-230, 231, 10), random.randrange(-230, 231, 10)
    crumb.goto(crumb_x, crumb_y)


def tell():
    sign.clear()
    sign.write(f"{eaten} crumbs", align="center")


def steer(heading):
    if abs(bits[0].heading() - heading) != 180:
        bits[0].setheading(heading)


def beat():
    global eaten, playing
    for number in range(len(bits) - 1, 0, -1):
        bits[number].goto(bits[number - 1].position())
    bits[0].forward(10)
    x, y = bits[0].position()
    if abs(x - crumb_x) < 1 and abs(y - crumb_y) < 1:
        drop_crumb()
        add_bit(bits[-1].position())
        eaten += 10
        tell()
    if abs(x) > 235 or y > 235 or y < -235 or any(bits[0].distance(b) < 5 for b in bits[1:]):
        playing = False
        sign.home()
        sign.write("The end")
    screen.update()
    if playing:
        screen.ontimer(beat, 60)


add_bit((0, 0))
add_bit((-10, 0))
drop_crumb()
tell()
screen.listen()
for key, heading in zip("dwas", (0, 90, 180, 270), strict=True):
    screen.onkeypress(lambda heading=heading: steer(heading), key)
beat()
screen.mainloop()
