from turtle import Turtle


class Worm:
    def __init__(self):
        self.parts = []
        self.lay_out()
        self.head = self.parts[0]

    def lay_out(self):
        for x in (0, -20, -40):
            self.add((x, 0))

    def add(self, place):
        part = Turtle("square")
        part.color("white")
        part.penup()
        part.goto(place)
        self.parts.append(part)

    def grow(self):
        self.add(self.parts[-1].position())

    def crawl(self):
        for number in range(len(self.parts) - 1, 0, -1):
            self.parts[number].goto(self.parts[number - 1].position())
        self.head.forward(20)

    def start_again(self):
        for part in self.parts:
            part.goto(900, 900)
        self.parts = []
        self.lay_out()
        self.head = self.parts[0]  # The new one.

    def face(self, heading):
        if abs(self.head.heading() - heading) != 180:
            self.head.setheading(heading)

    def north(self):
        self.face(90)

    def south(self):
        self.face(270)

    def west(self):
        self.face(180)

    def east(self):
        self.face(0)
