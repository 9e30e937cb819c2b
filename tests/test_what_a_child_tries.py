"""What a child tries in a piece works, or the terminal says why it cannot."""

import turtle
from pathlib import Path

import pytest

from snake_game.core.autopilot.choice import pilot_for
from snake_game.core.levels.level import CLASSIC, HARD
from snake_game.game.arena import Arena
from snake_game.game.own_pieces import with_own_pieces
from snake_game.game.piloting import let_steer
from snake_game.main import tick
from snake_game.screens.play.page import board_for
from tests import fakes
from tests.test_own_piece import IMPORTS, LANE, file, placing, seen, unseen  # noqa: F401

# The tests take those fixtures by their names.
# ruff: noqa: F811

CHILI = (Path(__file__).parents[1] / "docs" / "pieces" / "chili.py").read_text()
ICE = """
class Ice(Piece):
    def meet(self, snake):
        snake.left, snake.right = snake.right, snake.left
        self.leave()
"""
SHIELD = """
class Shield(Piece):
    moves = 0

    def meet(self, snake):
        self.snake, self.moves = snake, 4
        self.protect("cyan", False)

    def age(self):
        self.moves -= 1
        if self.moves == 0:
            self.protect("", True)

    def protect(self, color, is_deadly):
        self.snake.color(color)
        for monster in self.playfield.find(Monster):
            monster.is_deadly = is_deadly
"""
BOMB = """
from snake_game.snake import Snake

class Bomb(Piece):
    moves = 4

    def age(self):
        self.moves -= 1
        self.clear()
        self.write(self.moves, align="center")
        if self.moves == 0:
            for snake in self.playfield.find(Snake):
                if snake.distance(self) < 70:
                    snake.die()
            self.leave()
"""
SHOOTER = """
from snake_game.playfield import ahead

class Bullet(Piece):
    count = 0
    is_deadly = True

    def move(self):
        if self.heading() in self.playfield.open_ways(self):
            self.playfield.step(self)
        else:
            self.leave()

class Shooter(Monster):
    def choose(self, ways):
        return 180

    def move(self):
        if not self.playfield.find(Bullet):
            bullet = Bullet()
            bullet.setheading(self.heading())
            self.playfield.add(bullet, ahead(self.position(), self.heading()))
        super().move()
"""
WIDE = "ssX" + "." * 26 + "o " + "#" * 30


def test_a_fruit_makes_the_game_quicker_for_a_while(seen):
    game = seen(placing(CHILI.replace("30", "6"), 3, 28, 27), WIDE, speed=2)
    (snake,), columns = game.turtles("Snake"), []
    for _ in range(3):
        game.wait(1.55)
        columns.append(snake.xcor() / 20)
    assert [columns[0] + 12, columns[2] - columns[1]] == pytest.approx([5, 3], abs=1)


@pytest.mark.parametrize(("factor", "speed"), [(0, 1), (-3, 1), (0.5, 5), (1000, 30)])
def test_the_speed_stays_one_that_a_player_may_choose(factor, speed):
    arena = Arena(CLASSIC, 1)
    arena.speed_factor = factor
    assert arena.haste * CLASSIC.speed == pytest.approx(speed)


def test_ice_swaps_left_and_right(seen, whole_steps):
    game = seen(placing(ICE, 3), "ssX...o ....... .......")
    game.steer("Down", "Right")
    assert game.board == ("...s..o", "..Xs...", ".......")


def test_a_shield_colours_the_snake_and_lets_it_pass_a_monster_until_it_wears_off(seen):
    def colors():
        return {part.color for part in (*game.shapes("body"), *game.shapes("head"))}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("snake_game.monster.Monster.move", lambda monster: None)
        game = seen(placing(SHIELD, 4), "ssX..M...M.o ############")
        own = colors()
        game.tick(), game.tick()
        assert "#00ffff" in colors() - own
        assert colors() & own <= {"#ffffff"}
        game.tick(), game.tick(), game.tick()
        assert colors() == own
        assert "GAME OVER" not in game.texts
        game.tick()
        assert "A monster got you" in game.texts


@pytest.mark.parametrize("call", ["color('red')", "shape('square')", "shapesize(2)"])
def test_one_of_our_monsters_shows_what_a_piece_does_to_it(seen, call):
    source = f"class Paint(Piece):\n  def meet(self, _): self.playfield.find(Monster)[0].{call}"
    game = seen(placing(source, 6), "ssssX.........o " + "#" * 15 + " M##############")
    assert game.shapes("monster")
    assert not game.shapes("Monster")
    game.tick(), game.wait(0.05)
    assert not game.shapes("monster")
    assert game.shapes("Monster")[-1].color == ("#ff0000" if "red" in call else "#ffa500")


def test_a_bomb_counts_down_at_its_own_cell_and_then_kills(seen):
    game = seen(placing(BOMB, 9), "#" * 15 + " " + LANE)
    for number in "321":
        (text,) = (each for each in game.items(fakes.Text) if each.text in "3210")
        x, y = game.shapes("Bomb")[-1].middle
        assert text.text == number
        assert text.point == pytest.approx((x, y + 20), abs=12)
        game.tick()
    assert "The bomb got you" in game.texts
    assert "0" not in game.texts


def test_a_text_in_a_corner_stays_on_the_board_and_the_snake_can_write_too(seen):
    source = """
class Sign(Piece):
    def __init__(self):
        super().__init__()
        self.write("Keep off [the] $grass")
    def age(self): self.playfield.snakes[0].write("Hi")
"""
    game = seen(placing(source, 13), LANE)
    texts = {text.text: text for text in game.items(fakes.Text)}
    sign_x, sign_y = game.shapes("Sign")[-1].middle
    _, _, right, top = texts["Keep off [the] $grass"].box
    assert top < sign_y
    assert sign_x < right == pytest.approx(board_for(game.level).box.width / 2)
    assert texts["Hi"].point[0] == pytest.approx(game.shapes("head")[0].middle[0], abs=5)


def test_a_monsters_bullet_flies_ahead_of_it_and_kills(unseen):
    arena, _ = unseen(placing(SHOOTER, 29), "ssX" + "." * 27 + "o " + "#" * 31, 6)
    shooter, bullet, _ = arena.pieces
    assert [arena.cell_of(each).column for each in (shooter, bullet)] == [29, 26]
    while tick(arena):
        pass
    assert arena.killers == {arena.snakes[0]: bullet}


@pytest.mark.parametrize("column", [8, 9])
def test_a_piece_that_moves_in_its_age_cannot_slip_through_the_head(unseen, column):
    source = "class Dart(Piece):\n  is_deadly = True\n  def age(self): self.backward(20)"
    arena, _ = unseen(placing(source, column), LANE, 9)
    assert type(arena.killers[arena.snakes[0]]).__name__ == "Dart"


@pytest.mark.parametrize("source", [CHILI, ICE, SHIELD, BOMB, SHOOTER])
def test_each_takes_under_25_lines_with_its_import(source):
    assert len(source.strip().splitlines()) + 1 < 25


def test_a_piece_that_another_makes_is_whole_from_its_first_line(unseen):
    source = """
class Crumb(Food):
    count = 0
    def __init__(self):
        super().__init__()
        self.refreshes = 0
    def refresh(self):
        self.refreshes += 1
        self.leave()
class Baker(Piece):
    def meet(self, snake):
        self.playfield.add(Crumb(), (self.xcor() + 20, self.ycor()))
        self.playfield.add(Food(), (self.xcor() + 40, self.ycor()))
"""
    arena, _ = unseen(placing(source, 5), LANE, 3)
    assert arena.scoreboards[arena.snakes[0]].score == 2
    assert [type(each).__name__ for each in arena.pieces] == ["Food", "Baker", "Food"]


@pytest.mark.parametrize("level", [CLASSIC, HARD], ids=lambda level: level.name)
@pytest.mark.parametrize("call", ["pop()", "pop(0)", "clear()", "reverse()"])
def test_a_piece_that_takes_segments_away_leaves_the_head_and_the_pilot_plays_on(file, level, call):
    meet = f"def meet(self, snake): self.refresh(); snake.segments.{call}"
    file.write_text(f"{IMPORTS}class Shears(Food):\n  count = 50\n  {meet}")
    with with_own_pieces(level, file) as level:
        arena, pilot = Arena(level, 1), pilot_for(level)
        (snake,) = arena.snakes
        while arena.scoreboards[snake].score < 6 and not arena.is_over:
            let_steer(pilot, arena, snake)
            tick(arena)
            assert snake.segments[0] is snake
    assert not arena.is_over


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("snake.speed(10)", "self.playfield.speed_factor"),
        ("self.speed('slow')", "self.playfield.speed_factor"),
        ("self.getscreen().onkey(snake.up, 'Down')", "snake.up = snake.down"),
        ("self.getscreen().ontimer(snake.up, 100)", "age()"),
        ("self.getscreen().bgcolor('red')", "theme"),
        ("self.stamp()", "self.playfield.add"),
        ("snake.hideturtle()", "snake.color()"),
        ("snake.segments[1].write(1)", "of a piece or of the snake"),
    ],
)
def test_a_call_with_no_effect_says_so_once_with_what_to_use(unseen, capsys, call, advice):
    before = [dict(vars(each)) for each in (turtle.Turtle, turtle.TurtleScreen)]
    unseen(placing(f"class A(Piece):\n  def meet(self, snake): {call}", 5, 6), LANE, 3)
    (line,) = capsys.readouterr().err.splitlines()
    name = call.rpartition("(")[0].rpartition(".")[2]
    assert line.startswith(f"my piece.py, line 6: {name}() has no effect in the full game; ")
    assert advice in line
    assert [dict(vars(each)) for each in (turtle.Turtle, turtle.TurtleScreen)] == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("snake.speed = 20", "setting .speed has no effect in the full game; to make"),
        ("self.playfield.score = 100", "setting .score has no effect in the full game; to add"),
        ("Scoreboard().increase_score()", "increase_score() has no effect in the full game; to"),
        ("snake.segments[1].color('red')", "the colour of one segment has no effect"),
        ("Monster()", "a new Monster() alone has no effect in the full game; put it"),
    ],
)
def test_a_change_with_no_effect_says_so_too(unseen, capsys, change, words):
    source = "from snake_game.scoreboard import Scoreboard\nclass A(Piece):\n"
    unseen(placing(f"{source}  def meet(self, snake): {change}", 5, 6), LANE, 3)
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


@pytest.mark.parametrize(
    "change",
    [
        "snake.segments.reverse()",
        "snake.segments = snake.segments[::-1]; snake.head = snake.segments[0]",
        "snake.head = snake.segments[-1]",
        "snake.segments.pop(0)",
    ],
)
def test_a_snake_that_is_reversed_or_beheaded_stays_as_it_was_and_is_told(unseen, capsys, change):
    source = f"class A(Piece):\n  def meet(self, snake): {change}"
    arena, _ = unseen(placing(source, 5, 6), LANE, 3)
    (snake,) = arena.snakes
    assert [cell.column for cell in arena.cells_of(snake.segments)] == [7, 6, 5, 4, 3]
    assert snake.head is snake
    assert capsys.readouterr().err == (
        "reversing snake.segments, or changing its head, has no effect in the full game; "
        "the head stays first; use snake.setheading() or snake.shorten()\n"
    )


@pytest.mark.parametrize("method", ["move(self)", "age(self)", "meet(self, snake)"])
def test_no_method_of_a_piece_is_called_once_another_has_made_it_leave(unseen, capsys, method):
    source = f"""
class Twin(Piece):
    def {method}:
        print("called")
        for twin in self.playfield.find(Twin):
            twin.leave()
"""
    unseen(placing(source, 5, 5), LANE, 4)
    assert capsys.readouterr().out == "called\n"


def test_a_count_may_be_set_in_init_as_the_course_sets_every_value(unseen):
    source = "class A(Food):\n  def __init__(self):\n    super().__init__(); self.count = 4"
    assert len(unseen(IMPORTS + source, LANE, 0)[0].pieces) == 1 + 4


def test_the_lectures_habits_and_the_games_own_calls_get_no_word(seen, capsys):
    source = """
class A(Food):
    def __init__(self):
        super().__init__()
        self.speed("fastest"), self.speed(0), self.penup(), self.shape("square")
    def meet(self, snake):
        snake.extend()
        for segment in snake.segments:
            segment.color("red")
"""
    seen(placing(source, 5), LANE).tick()
    assert capsys.readouterr().err == ""


def test_a_picture_is_found_beside_the_pieces_file(file, monkeypatch):
    (folder := Path("art")).mkdir()
    (folder / "bomb.gif").write_bytes(b"beside")
    Path("other.gif").write_bytes(b"here")
    found = []
    monkeypatch.setattr(
        fakes.TurtleScreen, "register_shape", lambda _, name: found.append(Path(name).read_bytes())
    )
    register = "from turtle import Screen\nScreen().register_shape"
    source = f"{IMPORTS}{register}('bomb.gif')\n{register}('other.gif')\nclass A(Food): pass"
    (folder / file).write_text(source)
    with with_own_pieces(CLASSIC, folder / file) as level:
        Arena(level, 1)
    assert found == [b"beside", b"here"]
    assert Path("other.gif").exists()
