"""Steps that must give the same answers on the fake and on the real turtle."""

import json


def answers():
    from turtle import Screen, Turtle

    from snake_game.food import Food
    from snake_game.scoreboard import Scoreboard
    from snake_game.snake import Snake
    from snake_game.ui.shapes import hex_of, outline_of

    Screen().tracer(0)
    turtle = Turtle()
    found = [turtle.position(), turtle.heading(), turtle.shape(), turtle.isvisible()]
    turtle.penup()
    turtle.goto(30, -40)
    turtle.setheading(-90)
    found += [turtle.xcor(), turtle.ycor(), turtle.heading(), turtle.distance((0, 0))]
    found.append(round(turtle.towards((0, -10))))
    stamps = [turtle.stamp() for _ in range(4)]
    turtle.clearstamp(stamps[2])
    turtle.clearstamps(1)
    turtle.clearstamps(0)
    found.append([stamps.index(stamp) for stamp in turtle.stampItems])
    turtle.clear()
    found.append(turtle.stampItems)

    snake, food = Snake(), Food()
    Scoreboard().game_over()
    snake.extend()
    snake.extend()
    for turn in (snake.up, snake.left, snake.down):
        turn()
        snake.move()
        found.append([snake.heading(), snake.hits_tail(), snake.position()])
        found.append([snake.head.distance(segment) for segment in snake.segments])
    found += [outline_of("square"), outline_of("triangle"), hex_of("orange"), food.fillcolor()]
    found += [food.shape(), snake.shape(), len(Screen().turtles())]
    return json.loads(json.dumps(found))


if __name__ == "__main__":
    print(json.dumps(answers()))
