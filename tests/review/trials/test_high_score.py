"""Step 8: what is told of starting again, and of the best score."""

import pytest

from snake_game.review.verdicts import Step, Verdict
from snake_game.review.ways import WAYS
from tests.review.trials.model import Game, text
from tests.review.trials.reviewing import cases, found, session_of, told
from tests.review.trials.variants import (
    a_new_line,
    both,
    game,
    game_over,
    leave,
    nothing,
    stop,
    wipe_the_score,
    wrap,
)

KEPT = "best score is still there in a second run."
COMPARED = "(score)"
LOST = (
    "8 no-go: The best score was 2, and a second run should still have it, but it starts with"
    ' "Score: 0 Best: {}".'
)
NO_BEST = game(words="Score: {score}", save=nothing)
NO_RIGHT = game(press=lambda it, key: (it.crashes and key == "Right") or Game.press(it, key))
ONE_GAME = game(crash=both(Game.keep_best, game_over))


def show_the_best(game):
    game.texts.append(text(f"Best: {game.best}", y=-40))


def with_lives(game):
    game.texts = [text(f"Leben: {3 - game.crashes}  Punkte: {game.score}")]


def start_at(*homes):
    def shift(game):
        for part in game.parts:
            game.put(part, game.at(part) + homes[game.crashes % len(homes)])

    return game(lay_out=both(Game.lay_out, shift))


def keep_any(game):
    game.best = game.score
    game.save()


def start_at_one(game):
    game.score = 1
    game.write()


def headless(game):
    """The loop goes on, but it moves the head of the old snake."""
    game.tick = lambda: None


def quit_and_save(game, key):
    return Game.save(game) if key == "q" else Game.press(game, key)


def clear_all_but(number):
    return lambda game: [game.put(part, 900 + 900j) for part in game.parts[number:]]


def stored(record):
    """The best score is the last word of the file."""

    def load(game):
        return int(game.copy.read_text().split()[-1])

    return game(record=record, load=load)


AT_THE_END = game(words="Score: {score}", crash=both(Game.keep_best, game_over, show_the_best))
HIGH_SCORES = {
    f"8 go: It starts again and can be steered, and the {KEPT}": {
        "the lecture's": Game,
        "each game starts at 1": game(
            reset_score=start_at_one, set_up=both(Game.set_up, start_at_one)
        ),
        "a clock": game(words=Game.words + "  Time: {ticks}"),
        "in Czech": game(words="Skóre: {score} Nejvyšší: {best}"),
        "a record of 1": stored("1"),
        "a file of 199 bytes": stored("41".rjust(199)),
        "a low record among other numbers": stored("1 3"),
        "no file yet": game(facts={"files": ("no such file",)}, record="0"),
        "saved by a key that quits": game(
            save=nothing, keys=Game.keys | {"q": None}, press=quit_and_save
        ),
        "saved as the window closes": game(save=nothing, close_window=both(Game.save, leave)),
        "a crash scatters a rock": game(
            crash=both(Game.crash, lambda game: game.make(200 + 200j, is_scattered=True))
        ),
        "one old segment stays": game(clear_away=clear_all_but(1)),
    },
    f"8 go: The {KEPT}": {
        "one game a run": ONE_GAME,
        "shown only at the end": AT_THE_END,
        "a title with a number": game(AT_THE_END, words="Snake 2000  Score: {score}"),
        "no writing before a meal": game(
            AT_THE_END, write=lambda game: game.score and Game.write(game)
        ),
    },
    "8 not yet: The game starts again, but keeps no high score. That comes on day 24.": {
        "only a restart": NO_BEST,
        "the last score": game(
            NO_BEST, words="Score: {score} Last: {best}", load=lambda game: 0, keep_best=keep_any
        ),
    },
    "8 not yet: The game keeps no high score. That comes on day 24.": {
        "day 21": game(NO_BEST, crash=game_over),
        "the snake is only cleared away": game(NO_BEST, crash=both(Game.clear_away, headless)),
        "a new snake, and the loop is over": game(NO_BEST, crash=both(Game.crash, stop)),
        "a new snake, and the program ends": game(NO_BEST, crash=both(Game.crash, leave)),
        "a new snake waits for a click": game(
            NO_BEST, crash=both(Game.crash, headless), source="onclick()"
        ),
        "two numbers rise": game(NO_BEST, words="{score} in {ticks}", crash=game_over),
    },
    "8 unknown: The game has lives, so the review cannot tell when it is over.": {
        "lives": game(write=with_lives),
    },
    '8 unknown: The review could not beat the record in "Score: 0 Best: 12".': {
        "a record of 12 in the code": game(load=lambda game: 12),
    },
    '8 unknown: The review could not beat the record in "Score: 0 Best: 41".': {
        "a file of 200 bytes": stored("41".rjust(200)),
        "a file with two numbers": stored("1 41"),
    },
    '8 unknown: The review could not beat the record in "Snake 2000 Score: 0".': {
        "never saved, under a title with a number": game(
            AT_THE_END, words="Snake 2000  Score: {score}", save=nothing
        ),
    },
    '8 unknown: In "Score: 0 Falls: 0", no number was seen to keep the best score.': {
        "a second 0": game(NO_BEST, words="Score: {score} Falls: 0"),
    },
    '8 unknown: In "Score: 0 Top: 0", no number was seen to keep the best score.': {
        "two that rise alike": game(NO_BEST, words="Score: {score} Top: {score}", crash=game_over),
    },
    f"{LOST.format(0)} No file has it. Only a file outlasts the program. (score)": {
        "kept in no file": game(load=lambda game: 0, save=nothing),
        "never saved over a record of 1": game(record="1", save=nothing),
        "in a long file by chance": game(record="2 2".rjust(20), load=lambda game: 0, save=nothing),
    },
    '8 unknown: No number rose in "Score: 0 Best: 1".': {"no points": game(count=nothing)},
    "8 no-go: After a crash the game started again with a new food, but the old one stayed."
    " (turtle 8)": {
        "a second food": game(
            crash=both(Game.crash, lambda game: game.make(99, shape="circle", is_scattered=True))
        ),
    },
    "8 no-go: Each game starts further off: at (0, 0), (-60, 0), (-120, 0). (turtle 9)": {
        "the start drifts": start_at(0, -60, -120),
    },
    "8 unknown: Heading left, the wall did not end the game this time.": {
        "the wall lets it through": game(hit_wall=wrap),
    },
    "8 unknown: A second run shows no best score, so the review cannot read it.": {
        "saved and never shown": game(words="Score: {score}"),
    },
    "8 no-go: After a crash the game started again, but the old snake stayed on the screen. Taking"
    " a turtle out of a list does not take it off the screen. (head)": {
        "two old segments stay": game(clear_away=clear_all_but(2)),
    },
    "8 no-go: After a crash the game started again, and the new snake should have moved off, but it"
    " never did. (turtle 7)": {
        "the head is not set again": game(crash=both(Game.crash, headless)),
    },
    "8 no-go: After a crash the game started again. Heading right, the key Up should turn the snake"
    " up, but it went straight on. (key Up)": {
        "the keys turn the old head": game(
            press=lambda game, key: game.crashes or Game.press(game, key)
        ),
    },
    "8 no-go: After a crash the game started again. Heading down, the key Right should turn the"
    " snake right, but it went straight on. (key Right)": {"one key is not bound again": NO_RIGHT},
    "8 no-go: After a crash the game started again, but with no score on the screen. (score)": {
        "the screen is cleared": game(crash=both(Game.crash, Game.clear)),
    },
    '8 no-go: After a crash, the best score should be 2, but the screen reads "Score: 0 Best: 1".'
    f" {COMPARED}": {"never compared": game(keep_best=nothing)},
    "8 no-go: After a second game, with a lower score, the best score should be 2, but the screen"
    f' reads "Score: 0 Best: 1". {COMPARED}': {"always replaced": game(keep_best=keep_any)},
    '8 no-go: After a crash, the score should be 0 again, but the screen reads "Score: 2 Best: 2".'
    " (score)": {
        "the score is not reset": game(reset_score=Game.write),
    },
    "8 no-go: After a second game, with a lower score, the score should be 0 again, but the screen"
    ' reads "Score: 1". (score)': {
        "reset only once, with no best": game(
            NO_BEST, reset_score=lambda game: game.crashes > 1 or Game.reset_score(game)
        ),
    },
    '5 no-go: After a crash, "0" is written, but taken away before it can be seen. (score)': {
        "a crash clears after it writes": game(crash=both(Game.crash, wipe_the_score)),
    },
    '8 no-go: After a crash, "Score: 0  Best: 2" is written on top of "Score: 2  Best: 1", and'
    " should have taken its place. What a turtle writes stays until it is taken away. (score)": {
        "no clear at a crash": game(clear=lambda game: game.crashes or Game.clear(game)),
    },
    f"{LOST.format(1)} No file has it. Only a file outlasts the program. (score)": {
        "never saved": game(save=nothing),
    },
    f"{LOST.format(0)} It is in the file. (score)": {
        "never read": game(load=lambda game: 0),
        "never read from a long file": game(
            load=lambda game: 0, save=lambda game: game.copy.write_text(f"{game.best:30}")
        ),
        "in a short file all along": game(
            record="2 2".rjust(19), load=lambda game: 0, save=nothing
        ),
    },
    "8 unknown: Heading up, the wall did not end the game this time.": {
        "the wall lets the second snake through": game(
            hit_wall=lambda game: (wrap if game.crashes else Game.crash)(game)
        )
    },
}


@cases(HIGH_SCORES)
def test_the_high_score(game, expected):
    assert told(game, Step.HIGH_SCORE) == expected


@pytest.mark.parametrize("homes", [(20, -60, -120), (100, 40, -20), (0, -60j, -120j)])
def test_starts_that_drift_are_noticed_whatever_the_size_and_the_way_of_each_step(homes):
    assert "further off" in told(start_at(*homes), Step.HIGH_SCORE)


@pytest.mark.parametrize("homes", [(20, 0, 0), (0, 0, 20), (0, 60), (0, 60, 120 + 20j)])
def test_starts_that_only_differ_are_no_drift(homes):
    assert KEPT in told(start_at(*homes), Step.HIGH_SCORE)


def test_a_restart_is_judged_even_with_no_score():
    steps, silent = (Step.SCORE, Step.HIGH_SCORE), game(words="")
    assert told(silent, *steps) == "8 not yet: This builds on step 5."
    assert "started again. Heading down, the key Right" in told(game(NO_RIGHT, words=""), *steps)
    drifting = game(start_at(0, -60, -120), words="")
    assert "further off: at (0, 0), (-60, 0), (-120, 0)." in told(drifting, *steps)


@pytest.mark.parametrize("way", WAYS, ids=WAYS.get)
def test_one_wall_that_works_is_enough_to_try_the_high_score(way):
    one_wall = game(walls={way: 280})
    with session_of(one_wall, Step.WALLS, Step.HIGH_SCORE) as session:
        assert session.findings[Step.HIGH_SCORE].verdict is Verdict.GO


@pytest.mark.parametrize(
    ("game", "meals"),
    [(game(words=f"Snake 2000 {Game.words}"), 3), (game(count=nothing), 12)],
    ids=["the record is known by its file", "no number rises"],
)
def test_no_more_is_eaten_than_a_record_needs(game, meals):
    with session_of(game, Step.HIGH_SCORE) as session:
        assert session.players[1].run.meals == meals


@pytest.mark.parametrize(("spares", "verdict"), [(4, "not yet"), (5, "no-go")])
def test_a_game_that_makes_snake_after_snake_has_tried_to_start_again(spares, verdict):
    def make_more(game):
        for _ in range(spares):
            game.make(0)

    crash = both(Game.crash, make_more, a_new_line, stop)
    finding = found(game(NO_BEST, crash=crash), Step.HIGH_SCORE)
    assert finding.verdict == verdict
    assert ("wall" in finding.leads) == (verdict == "no-go")


@pytest.mark.parametrize("words", ["Score: {score} Best: {best}", "Best: {best} Score: {score}"])
def test_the_score_is_told_from_a_best_that_rises_with_it(words):
    count = both(Game.count, Game.keep_best, Game.write)
    sound = game(
        words=words, count=count, record="0 0", load=lambda it: int(it.copy.read_text()[0])
    )
    assert KEPT in told(sound, Step.HIGH_SCORE)
    assert "score should be 0 again" in told(
        game(count=count, reset_score=nothing), Step.HIGH_SCORE
    )
