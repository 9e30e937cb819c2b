import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import snake_game
from snake_game import cli
from snake_game.cli import checking, commands
from snake_game.core.levels.level import CLASSIC
from snake_game.core.levels.library import BUNDLED_FOLDER
from snake_game.core.storage.round_lock import RoundLock
from snake_game.core.storage.rounds import Table
from snake_game.ui import launch
from tests import fakes
from tests.boards import Round
from tests.keeping import LEFT, keep_replay, keep_round, keep_score, replay_of

SOURCE = Path(snake_game.__file__).parents[1]
LEVELS = Path(__file__).parent / "data" / "levels"
PUZZLE = BUNDLED_FOLDER / "puzzles" / "Home.txt"
WITHOUT_TKINTER = """
import sys
sys.modules["tkinter"] = None
from snake_game.cli import run
run()
"""


def run_without_tkinter(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-c", WITHOUT_TKINTER, *map(str, arguments)],
        cwd=SOURCE,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.fixture
def command(start, capsys):
    """Run a command that ends by itself; return its exit code, output and errors."""
    return lambda *arguments: (start(*arguments).exit_code, *capsys.readouterr())


def test_the_menu_opens_with_classic_selected(start):
    player = start()
    player.press("Return")
    assert "Classic, speed 10" in player.texts


def test_speed_sets_the_moves_in_a_second(start, whole_steps):
    game = Round(start("classic", "--speed", 4), CLASSIC)
    game.press("Right")
    game.wait(1)
    assert game.head == (100, 0)


def test_play_takes_a_name_or_a_file(start):
    assert "Hard, speed 30" in start("play", "HARD", "--speed", 30).texts
    assert "clean, speed 8" in start("play", LEVELS / "clean.txt").texts


def test_the_autopilot_starts_without_a_key_and_sets_no_record(start, command):
    game = Round(start("classic", "--autopilot", "--seed", 1), CLASSIC)
    game.wait(10)
    assert game.score > 0
    assert command("scores", "--json") == (0, "[]\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classic", "--speed", "0"], "from 1 to 30, not '0'"),
        (["hard", "--speed", "31"], "from 1 to 30, not '31'"),
        (["duel", "--speed", "fast"], "from 1 to 30, not 'fast'"),
        (["classic", "--seed", "x"], "--seed"),
        (["clasic"], "clasic"),
        (["play"], "LEVEL"),
        (["duel", "--computer", "genius"], "strong"),
        (["moles", "serve", "--port", "70000"], "from 0 to 65535"),
        (["levels", "\x1b[2J\nx"], "?[2J?x"),
    ],
)
def test_a_wrong_argument_gets_one_line(command, arguments, cause):
    exit_code, output, errors = command(*arguments)
    assert exit_code == 2
    assert output == ""
    assert errors.count("\n") == 1
    assert cause in errors


@pytest.mark.parametrize(("name", "last"), [("campaign", 36), ("puzzle", 30)])
def test_the_help_states_the_numbers_that_a_command_takes(command, name, last):
    assert f", 1 to {last}\n" in command(name, "--help")[1]
    assert f"from 1 to {last}, not" in command(name, last + 1)[2]


def test_a_replay_of_one_move_is_listed_in_the_singular(command):
    keep_round(0, LEFT, moves=1)
    assert ": score 0, 1 move, unfinished\n" in command("replays")[1]


def test_continue_says_that_a_round_by_changed_rules_is_open_in_another_window(command):
    lock = RoundLock(keep_replay(replay_of(1, LEFT), rules="other").round)
    assert lock.take()
    assert "open in another window" in command("continue")[2]
    lock.release()


def test_version(command):
    assert command("--version") == (0, f"Snake {snake_game.__version__}\n", "")


def test_an_unknown_level_is_refused_before_a_window_opens(start, capsys):
    player = start("play", "nowhere")
    assert player.exit_code == 1
    assert player.screen.settings == {}
    assert "nowhere" in capsys.readouterr().err


@pytest.mark.parametrize("file", sorted((LEVELS / "same").iterdir()), ids=lambda file: file.stem)
def test_check_prints_the_same_however_the_file_was_saved(command, file):
    titles = {"ansi-title": "Gr??e, caf?", "title-above": "Café maze, second try"}
    notes = f"Read as a note: {titles[file.stem]}\n" if file.stem in titles else ""
    assert command("check", file) == (0, (LEVELS / "clean.txt").read_text(), notes)


@pytest.mark.parametrize("file", sorted((LEVELS / "refused").iterdir()), ids=lambda file: file.stem)
def test_check_refuses_with_the_place_of_the_fault(command, file):
    exit_code, output, errors = command("check", file)
    line = file.stem.split("-")[1] + ":" if file.stem.startswith("line-") else ""
    assert exit_code == 1
    assert output == ""
    assert errors.count("\n") == 1
    assert f"{file.name}:{line}" in errors


@pytest.mark.parametrize(
    ("top", "par", "exit_code", "said"),
    [
        ("..K..###", 17, 0, ""),
        ("..K..###", 16, 1, "par is 16, but a solution takes 17 moves; raise the par"),
        ("..K..###", 18, 0, "The shortest solution takes 17 moves; the par is 18."),
        ("..K..###", 0, 0, "The shortest solution takes 17 moves; the par is not set."),
        ("..KC####", 17, 1, "this puzzle has no solution; change its board"),
    ],
)
def test_check_holds_a_puzzles_par_against_its_shortest_solution(
    command, tmp_path, top, par, exit_code, said
):
    file = tmp_path / "door.txt"
    file.write_text(f"puzzle: yes\npar: {par}\n{top}\n.###.###\nssX..DoB")
    code, output, errors = command("check", file)
    assert (code, errors.strip().removeprefix(f"{file}: ")) == (exit_code, said)
    assert output.endswith("ssX..DoB\n")


def test_check_finds_the_par_of_a_puzzle_with_a_hunter(command):
    exit_code, _, errors = command("check", BUNDLED_FOLDER / "puzzles" / "Shake him off.txt")
    assert exit_code == 0
    assert all(line.startswith("Read as a note: ") for line in errors.splitlines())


def test_check_says_so_if_it_gives_up_on_a_puzzle(command, monkeypatch):
    monkeypatch.setattr(checking, "MOST_SECONDS", -1)
    exit_code, _, errors = command("check", PUZZLE)
    assert exit_code == 0
    assert "The search gave up" in errors


def test_check_runs_no_rules_that_a_learner_has_changed(command, monkeypatch):
    monkeypatch.setattr(checking, "changed_rules", lambda: "mine")
    exit_code, _, errors = command("check", PUZZLE)
    assert exit_code == 0
    assert "not looked for: the game's rules are changed" in errors


def test_without_tkinter_check_reads_a_puzzle_and_says_that_it_did_not_solve_it():
    result = run_without_tkinter("check", PUZZLE)
    assert result.returncode == 0
    assert "puzzle: 1" in result.stdout
    assert "not looked for: this Python has no tkinter" in result.stderr


def test_levels_lists_the_players_own_and_a_broken_one_hides_no_other(command, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "bad.txt").write_text("sped: 8")
    (home / "levels" / "mine.txt").write_text("My \x1b[31m first\nspeed: 3\nssX..\n")
    (home / "levels" / "ours.txt").write_text("My \x1b[31m first\nspeed: 3\nssX..\n.....")
    exit_code, output, _ = command("levels")
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert exit_code == 0
    assert len(lines) == 41
    assert (
        lines[0] == "Classic 29 by 29 speed 10 Snake, plain and simple, as the course teaches it."
    )
    assert lines[-3].startswith("bad broken: ")
    assert lines[-1] == "ours 5 by 2 speed 3 My ?[31m first"


def test_scores_as_text_and_as_json(command):
    assert command("scores") == (0, "No scores yet.\n", "")
    keep_score(7).rename("Зоя")
    keep_score(1200, table=Table("blocks"))
    rows = json.loads(command("scores", "--json")[1])
    date = rows[0]["date"]
    assert rows == [
        {
            "game": "blocks",
            "level": None,
            "speed": None,
            "name": "Зоя",
            "score": 1200,
            "date": date,
        },
        {"game": "snake", "level": "Classic", "speed": 10, "name": "Зоя", "score": 7, "date": date},
    ]
    assert " ".join(command("scores")[1].split()) == (
        f"Blocks 1 Зоя 1200 {date} Classic, speed 10 1 Зоя 7 {date}"
    )


def test_output_that_cannot_hold_a_name_escapes_it():
    keep_score(7).rename("Я")
    assert "\\u042f" in run_without_tkinter("scores", PYTHONIOENCODING="cp1252").stdout


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["levels"], ["check", LEVELS / "clean.txt"], ["add", LEVELS / "clean.txt"]],
)
def test_commands_that_open_no_window_need_no_tkinter(arguments):
    result = run_without_tkinter(*arguments)
    assert result.returncode == 0
    assert result.stderr == ""
    assert result.stdout


def test_without_tkinter_one_line_says_what_to_install():
    result = run_without_tkinter()
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "no tkinter" in result.stderr
    assert {"win32": "tcl/tk", "darwin": "brew"}.get(sys.platform, "python3-tk") in result.stderr


def test_without_a_display_one_line_says_what_to_set(command, monkeypatch):
    def refuse():
        raise fakes.TclError("no display name and no $DISPLAY environment variable")

    monkeypatch.setattr(
        launch.importlib, "import_module", lambda _: SimpleNamespace(Screen=refuse, TK=fakes.TK)
    )
    exit_code, _, errors = command("classic")
    assert exit_code == 1
    assert errors.count("\n") == 1
    assert "set DISPLAY" in errors


def test_even_a_bug_gets_one_line_and_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr(cli.listings, "print_levels", lambda: 1 / 0)
    with pytest.raises(SystemExit, match="1"):
        cli.run(["levels"])
    errors = capsys.readouterr().err
    assert errors.count("\n") == 1
    assert "ZeroDivisionError" in errors


def test_starting_snake_imports_no_other_game():
    check = """
import sys
from tests import fakes
fakes.install()
from snake_game.cli import run
from tests.player import Player
player = Player(lambda: run([]))
assert "Classic" in player.texts
sys.exit(any("arcade" in name or "websockets" in name for name in sys.modules))
"""
    check = "import signal; signal.signal = lambda *_: None" + check
    folders = os.pathsep.join(map(str, (SOURCE, Path(__file__).parents[1])))
    environment = os.environ | {"PYTHONPATH": folders}
    assert subprocess.run([sys.executable, "-c", check], env=environment).returncode == 0


@pytest.mark.parametrize("game", commands.MORE_GAMES)
def test_more_games_opens_each_and_esc_comes_back(start, game):
    player = start()
    player.click("More games")
    player.click(game)
    player.wait(0.1)
    assert game in player.texts
    assert "More games" not in player.texts
    player.press("Escape")
    assert "More games" in player.texts
