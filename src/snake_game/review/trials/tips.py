"""The flaws that the lecture's own game has. They are tips, and never a No-Go."""

from snake_game.review.frame import End
from snake_game.review.session import Session
from snake_game.review.trials.meals import Eater
from snake_game.review.verdicts import Step, Tip
from snake_game.review.watcher import Outcome


def two_quick_keys(session: Session) -> Tip | None:
    """Return a tip if two keys pressed between moves turn the snake into itself."""
    if Step.KEYS not in session.usable or session.is_no_go(Step.KEYS):
        return None
    player = session.play()
    ahead, side = player.heading, player.heading * 1j
    first, second = player.steering[ahead, side], player.steering[side, -ahead]
    if player.move(first, second) is Outcome.MOVED and player.heading != -ahead:
        return None
    return Tip(
        f"Two quick keys, {first} and then {second} before the next move, turn the snake into its"
        " own neck. Remember the heading in move(), and let the keys compare with that one.",
        player.frame.keys.get(second, ""),
    )


def food_under_the_snake(session: Session) -> Tip | None:
    """Return a tip if new food can land under the snake."""
    if Step.FOOD not in session.usable:
        return None
    player = session.play()
    eater = Eater(player, session.food_id)
    food = eater.food
    for _ in range(player.moves_for(1000)):
        player.wish = player.head.at
        player.walk(player.way_to(eater.cell_near(food.at), food))
        now = next((sprite for sprite in player.frame.sprites if sprite.id == food.id), food)
        if now.at != food.at:
            break
    if not any(abs(now.at - segment.at) < 1 for segment in player.body if segment.id != now.id):
        return None
    return Tip(
        "The food can land under the snake, where it cannot be seen. Give it new places in a"
        " while loop, until its distance() from every segment is at least 20.",
        now.moved_by,
    )


def closing_the_window(session: Session) -> Tip | None:
    """Return a tip if closing the window during a game gives a traceback."""
    if Step.MOVING not in session.usable:
        return None
    player = session.play()
    player.close_window()
    ending = player.frame.ending
    if not ending or ending.kind != End.ERROR_ON_CLOSING:
        return None
    return Tip(
        "Closing the window in play gives a traceback, because the loop goes on. It does no harm."
        " To end quietly, bind a key such as q to a function that ends the loop.",
        ending.place,
    )
