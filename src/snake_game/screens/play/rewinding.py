"""Saving and restoring a puzzle's position, for undo and for trying a move in advance."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from snake_game.core.grid import OPPOSITE
from snake_game.core.levels.level import Level
from snake_game.game.adoption import Wanderer
from snake_game.game.arena import Arena
from snake_game.game.events import Rewound
from snake_game.game.undrawn import press_key
from snake_game.main import tick
from snake_game.playfield import FAR_AWAY, Position

## A puzzle leaves nothing to chance, so any seed gives the same round.
SEED: Final = 0


class Bookmark(NamedTuple):
    """A snapshot of a puzzle's state, which can be restored in any arena of that level."""

    moves: int
    score: int
    ## Head first.
    snake: tuple[Position, ...]
    heading: int
    ## For each piece that the level began with: its position, and its planned heading or None.
    pieces: tuple[tuple[Position, int | None], ...]
    is_solved: bool


def bookmark(arena: Arena) -> Bookmark:
    """Return a snapshot of the round as it stands."""
    (snake,) = arena.snakes
    pieces = (
        (
            it.position(),
            round(it.heading()) if isinstance(it, Wanderer) and it.has_next_step else None,
        )
        for it in arena.first_pieces
    )
    return Bookmark(
        arena.ticks,
        arena.scoreboards[snake].score,
        tuple(segment.position() for segment in snake.segments),
        round(snake.heading()),
        tuple(pieces),
        arena.winner is not None,
    )


def rewind(arena: Arena, mark: Bookmark, turns: Mapping[int, int] | None = None) -> None:
    """Put the round as it was at a bookmark that is not its end, and tell the listeners.

    A round that is being recorded must be given `turns`, the turns that lead to the bookmark.
    """
    (snake,) = arena.snakes
    while len(snake.segments) > len(mark.snake):
        snake.shorten()
    while len(snake.segments) < len(mark.snake):
        snake.extend()
    for segment, position in zip(snake.segments, mark.snake, strict=True):
        segment.goto(position)
    snake.setheading(mark.heading)
    snake.is_alive = True
    for piece, (position, facing) in zip(arena.first_pieces, mark.pieces, strict=True):
        piece.goto(position)
        if isinstance(piece, Wanderer):
            piece.has_next_step = facing is not None
            piece.setheading(facing or 0)
    arena.pieces = [piece for piece in arena.first_pieces if piece.position() != FAR_AWAY]
    arena.ticks, arena.scoreboards[snake].score = mark.moves, mark.score
    arena.living, arena.deaths, arena.killers = [snake], {}, {}
    arena.winner = arena.goal.clear = None
    arena.tell(Rewound(turns or {}))


def way_of_key(level: Level, heading: int) -> int:
    """Return the heading that this heading's key really gives, as a learner may rebind it."""
    (snake,) = Arena(level, SEED).snakes
    snake.setheading(sideways := (heading + 90) % 360)
    press_key(snake, heading)
    return heading if snake.heading() == sideways else round(snake.heading())


class Lookahead:
    """Tries a puzzle's moves in a hidden arena, with the same `tick` as the real round."""

    def __init__(self, level: Level) -> None:
        """Set the puzzle up."""
        ## The hidden arena, as the last move that was tried has left it.
        self.arena = Arena(level, SEED)
        self.start = bookmark(self.arena)

    def after(self, mark: Bookmark, heading: int) -> Bookmark | None:
        """Return where that move leads; None if it would kill, or is straight back."""
        if heading == OPPOSITE[mark.heading]:
            return None
        rewind(self.arena, mark)
        self.arena.snakes[0].turn(heading)
        tick(self.arena)
        return bookmark(self.arena) if self.arena.living else None
