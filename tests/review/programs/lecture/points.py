from pathlib import Path
from turtle import Turtle

FILE = Path("best.txt")


class Points(Turtle):
    def __init__(self):
        super().__init__(visible=False)
        self.score = 0
        self.best = int(FILE.read_text())
        self.color("yellow")
        self.penup()  # The score's.
        self.goto(0, 260)
        self.show()

    def show(self):
        self.clear()
        self.write(f"Score: {self.score}  Best: {self.best}", align="center")

    def add_one(self):
        self.score += 1
        self.show()

    def start_again(self):
        if self.score > self.best:
            self.best = self.score
            FILE.write_text(str(self.best))
        self.score = 0  # Again.
        self.show()
