"""A piece in a player's own file: how it plays and looks, and what it may do wrong."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from snake_game.constants import THEME_NAMES
from snake_game.core.autopilot.choice import COMPUTERS, pilot_for
from snake_game.core.color import contrast
from snake_game.core.fault import Fault
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.core.levels.starts import starts_for
from snake_game.core.storage.scores import titled_tables
from snake_game.game.arena import Arena
from snake_game.game.duel import Duel
from snake_game.game.events import Ate, Cause, Cleared, Died, Met, Ticked, Won
from snake_game.game.own_pieces import with_own_pieces
from snake_game.game.piloting import let_steer
from snake_game.look.themes import THEMES
from snake_game.main import play, tick
from snake_game.screens.play.round import play_level
from snake_game.snake import Snake
from tests.boards import Round, level_from

ROOT = Path(__file__).parents[1]
EXAMPLES = [ROOT / "docs" / "pieces" / f"{name}.py" for name in ("feast", "poison", "patrol")]
FEAST, POISON, PATROL = (file.read_text() for file in EXAMPLES)
IMPORTS = """\
from snake_game.food import Food
from snake_game.monster import Monster
from snake_game.moving_fruit import MovingFruit
from snake_game.piece import Piece
"""
LANE = "ssssX.........o " + "#" * 15


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path("my piece.py")


def placing(source, *columns):
    """The source, and lines that put its last class's pieces on those columns of the top row."""
    kind = re.findall(r"class (\w+)", source)[-1]
    return f"""{IMPORTS}{source}
def refresh(self, columns=iter({columns}), usual={kind}.refresh):
    usual(self)
    if (column := next(columns, None)) is not None:
        self.goto(self.playfield.grid.position(self.playfield.grid.floor[column]))
{kind}.count, {kind}.refresh = {len(columns)}, refresh
"""


@pytest.fixture
def unseen(file):
    """`unseen(source, drawing, ticks)` plays straight on, and returns the arena and its events."""

    def unseen(source, drawing, ticks, **settings):
        file.write_text(source, encoding="utf-8")
        with with_own_pieces(level_from(drawing, **settings), file) as level:
            arena, heard = Arena(level, 1), []
            arena.listeners.append(heard.append)
            while arena.ticks < ticks and tick(arena):
                pass
        return arena, [event for event in heard if event != Ticked()]

    return unseen


@pytest.fixture
def seen(start, file):
    """`seen(source, drawing)` starts a round on the screen, and makes its first move."""

    def seen(source, drawing, **settings):
        file.write_text(source, encoding="utf-8")
        plain = level_from(drawing, **settings)

        def page(window):
            with with_own_pieces(plain, file) as level:
                play_level(window, level, 1)

        game = Round(start(page), plain)
        game.press("Right")
        return game

    return seen


def body_of(game, name):
    """The front polygon of the one piece of that class."""
    return game.shapes(name)[-1]


@pytest.mark.parametrize(
    "example", sorted(EXAMPLES[0].parent.glob("*.py")), ids=lambda file: file.stem
)
def test_each_piece_of_the_manual_is_a_file(example):
    assert example.read_text() in (ROOT / "docs" / "own-piece.md").read_text(encoding="utf-8")


def test_a_feast_gives_five_points_and_three_segments_and_comes_back(unseen):
    arena, (meal,) = unseen(placing(FEAST, 5), LANE, 1)
    (snake,) = arena.snakes
    assert meal == Ate(snake, arena.pieces[-1], (5, 0))
    assert arena.scoreboards[snake].score == 5
    assert len(snake.segments) == 8
    assert arena.cell_of(meal.piece) in set(arena.reach) - set(arena.cells_of(snake.segments))


def test_count_says_how_many_there_are_and_an_import_adds_none(unseen):
    source = IMPORTS + FEAST + "class Plain(Food): pass\nSame = Plain\nclass Base(Food): count = 0"
    arena, _ = unseen(source, LANE, 0)
    assert [type(each).__name__ for each in arena.pieces] == ["Food", "Feast", "Feast", "Plain"]


def test_the_same_file_works_in_a_learners_own_loop(screen):
    snake, feast = Snake(), runpy.run_path(str(EXAMPLES[0]))["Feast"]()
    feast.meet(snake)
    screen.update()
    assert len(snake.segments) == 6
    assert screen.shown[-4] == ("triangle", feast.position(), "purple")


def test_a_poison_shortens_the_snake_and_then_kills_it(unseen):
    arena, events = unseen(placing(POISON, 5, 6), LANE, 9)
    (snake,) = arena.snakes
    assert [type(event) for event in events] == [Ate, Died]
    assert arena.scoreboards[snake].score == -2
    assert len(snake.segments) == 3
    assert type(arena.killers[snake]).__name__ == "Poison"


def test_a_patrol_walks_to_and_fro_by_its_own_choose(file):
    file.write_text(placing(PATROL, 1))
    with with_own_pieces(level_from("...#### ####### osX....", edges="wall"), file) as level:
        arena, columns = Arena(level, 1), []
        for _ in range(6):
            arena.move_pieces()
            columns.append(arena.cell_of(arena.pieces[0]).column)
    assert columns == [0, 1, 2, 1, 0, 1]


def test_choose_may_use_what_the_pieces_own_init_sets(unseen):
    source = """
class Counting(MovingFruit):
    def __init__(self):
        super().__init__()
        self.choices = 0
    def choose(self, ways):
        self.choices += 1
        return ways[0]
"""
    assert unseen(IMPORTS + source, LANE, 2)[0].pieces[-1].choices > 1


def test_a_monster_whose_meet_does_not_kill_is_met_once(unseen):
    source = """
class Thief(Monster):
    def move(self): pass
    def meet(self, snake): snake.shorten()
"""
    arena, events = unseen(placing(source, 6), LANE, 4)
    assert [type(event) for event in events] == [Met]
    assert len(arena.snakes[0].segments) == 4


def test_a_piece_can_block_the_head_until_another_is_taken(unseen):
    door = """
class Door(Piece):
    def blocks(self, snake): return True
"""
    key = """
class Key(Piece):
    def meet(self, snake):
        for piece in [self, *self.playfield.find(Door)]:
            piece.leave()
"""
    assert list(unseen(placing(door, 7), LANE, 5)[0].deaths.values()) == [Cause.WALL]
    arena, _ = unseen(placing(door, 7) + placing(key, 5), LANE, 5)
    assert arena.deaths == {}
    assert len(arena.pieces) == 1


def test_a_piece_that_is_pushed_glides_ahead_of_the_head_until_it_is_stuck(seen):
    source = """
class Crate(Piece):
    def blocks(self, snake): return snake.heading() not in self.playfield.open_ways(self)
    def meet(self, snake):
        self.setheading(snake.heading())
        self.playfield.step(self)
"""
    game = seen(placing(source, 3), "ssX..# o.....", speed=2)
    game.wait(0.25)
    assert game.place_of(body_of(game, "Crate"))[0] == pytest.approx(3.3, abs=0.2)
    game.tick()
    assert "You hit the crate" in game.texts


def test_a_piece_can_add_another_and_end_the_round(unseen):
    source = """
class Exit(Piece):
    count = 0
    def meet(self, snake): self.playfield.declare_winner(snake)
class Switch(Piece):
    def meet(self, snake): self.playfield.add(Exit(), (self.xcor() + 40, self.ycor()))
"""
    arena, events = unseen(placing(source, 5), LANE, 9)
    assert arena.ticks == 3
    assert arena.winner is arena.snakes[0]
    assert Won(arena.winner) in events


def test_events_come_in_the_order_in_which_things_happened():
    arena, heard = Arena(level_from("ssXo. .....", goal=1), 1), []
    arena.goal.ends_round = True
    arena.listeners.append(heard.append)
    play(arena, lambda: None)
    assert [type(event) for event in heard] == [Ate, Cleared, Won, Ticked]


@pytest.mark.parametrize("theme", THEME_NAMES)
@pytest.mark.parametrize("color", ["purple", "yellow"])
def test_it_is_drawn_in_its_own_shape_and_colour_and_stands_out(seen, theme, color):
    game = seen(placing(FEAST.replace("purple", color), 9), LANE, theme=theme)
    body, floor = body_of(game, "Feast"), THEMES[theme].floor[0]
    assert body.color == {"purple": "#800080", "yellow": "#ffff00"}[color]
    assert len(body.outline) == 3
    assert max(contrast(part.color, floor) for part in game.shapes("Feast")) >= 3
    assert game.place_of(body) == pytest.approx((9, 0), abs=0.1)


def test_its_picture_follows_its_size_its_colour_and_its_hiding(seen):
    source = """
class Fickle(Food):
    ticks = 0
    def age(self):
        self.ticks += 1
        if self.ticks == 2:
            self.shapesize(1)
            self.color("red")
        if self.ticks == 3:
            self.hideturtle()
"""
    game = seen(placing(source, 12), LANE)
    small = body_of(game, "Fickle").size
    game.tick()
    assert body_of(game, "Fickle").size == pytest.approx(2 * small)
    assert body_of(game, "Fickle").color == "#ff0000"
    game.tick()
    assert game.shapes("Fickle") == []


def test_a_monster_of_ones_own_glides_and_shows_its_arrow(seen):
    game = seen(placing(PATROL, 9), LANE, speed=2)
    game.wait(0.75)
    assert game.place_of(body_of(game, "Patrol"))[0] == pytest.approx(9.7, abs=0.2)
    assert game.shapes("step arrow")


def test_a_snake_that_is_shortened_is_drawn_so_at_once(seen, whole_steps):
    game = seen(placing(POISON, 5), LANE)
    assert game.board[0].startswith("...ssX")
    assert "Score: -2" in game.texts


def test_a_snake_that_dies_of_a_pieces_age_dies_in_that_move(unseen):
    source = "class Bomb(Piece):\n  def age(self): self.playfield.snakes[0].die()"
    assert unseen(IMPORTS + source, LANE, 5)[0].ticks == 1


def test_a_piece_that_kills_is_named(seen):
    game = seen(placing("class DeathCap(Food): is_deadly = True", 5), LANE)
    assert "The death cap got you" in game.texts


def test_a_piece_that_ends_the_round_clears_the_level(seen):
    source = "class Exit(Piece):\n  def meet(self, snake): self.playfield.declare_winner(snake)"
    assert "You reached the goal in 1 move" in seen(placing(source, 5), LANE).texts


def test_a_piece_may_spin_and_may_turn_the_snake(seen, whole_steps):
    source = """
class Spinner(Piece):
    def age(self): self.left(25)
    def meet(self, snake): snake.down()
"""
    game = seen(placing(source, 3), "ssX..o ...... ......")
    game.tick()
    assert game.board == ("..ss.o", "...X..", "......")


@pytest.mark.parametrize("level", [CLASSIC, HARD], ids=lambda level: level.name)
def test_our_pilot_goes_for_feasts_and_keeps_off_poison_and_patrols(file, level):
    file.write_text(FEAST + POISON + PATROL)
    with with_own_pieces(level, file) as level:
        arena, pilot, met = Arena(level, 1), pilot_for(level), set()
        arena.listeners.append(lambda it: isinstance(it, Met) and met.add(type(it.piece).__name__))
        while arena.ticks < 80 and not arena.is_over:
            let_steer(pilot, arena, arena.snakes[0])
            tick(arena)
    assert not arena.is_over
    assert met & {"Feast", "Poison"} == {"Feast"}


def test_computers_duel_among_them_and_a_seed_repeats_it(file):
    file.write_text(FEAST + POISON + PATROL + "import random\nFeast.points = random.randint(2, 99)")

    def scores():
        with with_own_pieces(CLASSIC, file) as level:
            arena = Arena(level, 2, starts_for(level, 3))
            duel = Duel(arena, list(COMPUTERS.values()))
            duel.referee.cut_to(40)
            play(arena, duel.steer_computers)
        return [board.score for board in arena.scoreboards.values()]

    first = scores()
    assert max(first) > 1
    assert scores() == first


@pytest.mark.parametrize(
    ("source", "message", "line_above"),
    [
        ("x = 1", "cannot be used: it defines no piece", "class Feast(Food):"),
        ("class A(Food):\n  points = '5'", "the points of A is '5'; use a whole number", ""),
        ("class A(Food):\n  count = 51", "the count of A is 51; use a whole number from 0 to", ""),
        ("class A(Food):\n  def __init__(self): pass", "must begin with super().__init__()", ""),
        ("class A(Food):\n  def __init__(self): self.shape('square')", "must begin with super", ""),
        ("class A(Food):\n  def age(self): self.playfield.add(A)", "at move 1", "; write A()"),
        ("class A(Food):\n  def __init__(self, x): pass", "cannot be used", "argument: 'x'"),
        ("class A(Food:\n  pass", "cannot be used: it raised SyntaxError", 'piece.py", line 5'),
        ("class A(Food):\n  def age(self): 1 / 0", "failed at move 1", 'piece.py", line 6, in age'),
        ("class A(Food):\n  def age(): pass", "failed at move 1", "A.age() takes 0 positional"),
        ("class A(Monster):\n  def move(self): exit()", "move 2: it called exit()", "exit()"),
        ("class A(Monster):\n  def choose(self, ways): pass", "cannot be", "choose returned None"),
        ("class A(MovingFruit):\n  choose = lambda *_: 45", "cannot be", "the ways, [1"),
    ],
)
def test_a_mistake_is_shown_with_the_players_own_lines_and_the_move(
    unseen, monkeypatch, source, message, line_above
):
    monkeypatch.setattr("builtins.exit", sys.exit, raising=False)
    with pytest.raises(Fault) as raised:
        unseen(IMPORTS + source, LANE, 3)
    assert str(raised.value).startswith("my piece.py ")
    assert message in str(raised.value)
    assert line_above in raised.value.lines_above
    assert "src" not in raised.value.lines_above


def test_a_bug_of_ours_is_not_blamed_on_the_file(file):
    file.write_text(FEAST)
    with pytest.raises(KeyError), with_own_pieces(CLASSIC, file) as level:  # noqa: PT012
        Arena(level, 1)
        raise KeyError


def test_a_call_that_never_returns_ends_the_game_and_is_shown(file):
    file.write_text(IMPORTS + "class A(Food):\n  def age(self):\n    while True: pass")
    program = f"""
import sys, time; sys.path.append({str(ROOT)!r})
from tests import fakes; fakes.install()
from snake_game.game import own_pieces as own
from snake_game.core.levels.level import CLASSIC
from snake_game.main import tick
own.CALL_SECONDS = 0.2
with own.with_own_pieces(CLASSIC, own.Path("my piece.py")) as level:
    time.sleep(0.4)
    tick(own.Arena(level))
"""
    Path("start.py").write_text(program, encoding="utf-8")
    run = subprocess.run([sys.executable, "start.py"], capture_output=True, text=True, timeout=60)
    *_, line, message = run.stderr.splitlines()
    assert run.returncode == 1
    assert line.strip() == "while True: pass"
    assert message.startswith("my piece.py failed at move 1: it took over 0.2 seconds")


@pytest.mark.parametrize("command", [["classic"], ["hard"], ["play", "Moon"], ["duel"]])
def test_each_command_takes_files_of_pieces(start, command):
    game = start(*command, "--piece", EXAMPLES[0], "--piece", EXAMPLES[2])
    assert len(game.turtles("Feast")) == 2
    assert len(game.turtles("Patrol")) == 3


def test_such_a_round_is_not_kept_and_the_next_reads_the_file_again(start, file, home):
    Path("lane.txt").write_text(LANE.replace(" ", "\n"))
    file.write_text(placing(FEAST, 5), encoding="utf-16")
    game = start("play", "lane.txt", "--piece", file)
    game.press("Right")
    game.wait_for("GAME OVER")
    assert "Score: 0" not in game.texts
    file.write_text(POISON)
    game.press("Return")
    assert len(game.turtles("Poison")) == 4
    game.close_window()
    assert titled_tables() == []
    assert list(home.rglob("*.txt")) == []


def test_the_command_ends_with_the_traceback_and_the_move(start, file, capsys):
    file.write_text(IMPORTS + "class A(Monster):\n    def move(self):\n        self.forwrd(20)")
    game = start("classic", "--piece", file, "--autopilot")
    game.wait(1)
    *_, error, message = lines = capsys.readouterr().err.splitlines()
    assert game.exit_code == 1
    assert "    self.forwrd(20)" in lines
    assert error.startswith("AttributeError")
    assert message == "my piece.py failed at move 2: it raised AttributeError"
