"""Games that differ from the lecture's, and the methods that several of them share."""

from snake_game.review.frame import End, ProgramEnd
from snake_game.review.run import Halted
from tests.review.trials.model import ROCK, Game, text, turtle


def game(base=Game, **changes):
    """Return a game with other values or methods, as `game(mouth=10, grow=nothing)`."""
    assert all(hasattr(base, name) for name in changes)
    return type("Game", (base,), changes)


def both(*methods):
    """Return a method that does one after the other."""
    return lambda game: [method(game) for method in methods]


def once(is_due, **changes):
    """Return a `tick` after which the game has those values, from the moment that is due."""
    return both(Game.tick, lambda game: is_due(game) and vars(game).update(changes))


def nothing(game, *_):
    pass


def stop(game):
    game.is_on = False


def game_over(game):
    stop(game)
    game.texts.append(text("GAME OVER", y=0))


def leave(game):
    game.ending = ProgramEnd(End.EXIT)


def fail(game):
    raise Halted(ProgramEnd(End.ERROR, "NameError: x", "error"))


def unguarded(game, key):
    game.heading = game.keys[key]


def wipe_the_score(game):
    game.texts, game.facts = [], {"wiped": (text("0"),)}


def unbind(game):
    game.keys = {}


def after_a_title(game):
    """Return a picture that has only a title's turtle in the first frame."""
    frame = Game.picture(game)
    return frame._replace(sprites=(turtle(50, 200j),)) if game.frames == 1 else frame


def grow_behind(game):
    game.parts.append(game.make(game.at(game.parts[-1]) - game.heading * game.step))


def wrap(game):
    game.put(game.head, game.at(game.head) - 580 * game.heading)


# A deadly rock that looks like the food, and is made before it.
ROCKY = game(
    set_up=both(
        lambda game: game.make(-200 + 200j, ROCK, shape="circle", is_scattered=True), Game.set_up
    ),
    is_at_wall=lambda game: game.gap_to(ROCK) < 15 or Game.is_at_wall(game),
)


def paced(seconds, **changes):
    """Return a game each of whose frames takes that long."""

    def picture(game):
        untimed = game.ticks * changes.get("facts", {}).get("untimed_waits", 0)
        return Game.picture(game)._replace(clock=game.frames * seconds, untimed_waits=untimed)

    return game(picture=picture, **changes)


def measuring_too_far(by, **changes):
    """Return a game that reports each distance as that much more than it is."""

    def gap_to(game, id_):
        gap = Game.gap_to(game, id_)
        game.measures[-1] = game.measures[-1]._replace(value=gap + by)
        return gap

    return game(gap_to=gap_to, **changes)


def a_new_line(game):
    game.lines.append(f"line {game.ticks}")
