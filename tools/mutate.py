"""Run mutmut on each group of files, and print the share of its mutants that die."""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parents[1]
LEAST_SHARE: Final = 0.95
DEAD: Final = ("killed", "timeout")

## The files of each group, as patterns in the package, and its tests, as patterns in tests/.
GROUPS: Final = {
    # First, so that a run with no display is refused at once.
    "inside": ("review/inside/*", "review/inside/test_*"),
    "pieces": (
        "burrow crate door food golden_fruit hunter key monster moving_fruit piece playfield "
        "scoreboard snake stone teleporter toadstool hard_playfield wrapping_edges",
        "test_snake test_food test_scoreboard test_piece* test_arena test_lecture* test_hard "
        "test_*_pieces test_twists",
    ),
    "round": (
        "main game/*",
        "test_main test_arena* test_lecture* test_hard test_*_pieces test_twists test_goal "
        "test_recording test_duel test_own_piece* test_round_rules test_what_a_child_tries",
    ),
    "storage": (
        "core/storage/* core/files core/renaming",
        "core/test_keeper core/test_players core/test_settings* core/test_damaged_stores "
        "core/test_migration core/test_files core/test_kept_rounds core/test_progress "
        "core/test_old_backups core/test_salvage "
        "core/test_database core/test_store* screens/test_level_actions test_stored_data",
    ),
    "replays": ("core/replays/*", "core/test_replay_file test_recording"),
    "goals": ("game/goal core/levels/par look/goal_captions", "test_goal test_later_pieces"),
    "grid": ("core/grid core/dice", "core/test_grid core/test_dice test_main test_arena"),
    "verdicts": (
        "review/errors review/frame review/judge review/program review/rows review/verdicts",
        "review/test_errors review/test_frames review/test_judge review/test_program "
        "review/test_finding",
    ),
    "changes": (
        "review/changes review/missing review/source_file review/names review/disk",
        "review/test_changes review/test_offers review/test_names review/test_missing "
        "review/test_disk",
    ),
    "trials": ("review/trials/*", "review/trials/test_*"),
    "player": (
        "review/player review/watcher review/ways review/run review/session",
        "review/playing/test_*",
    ),
}


def paths_in(folder: str, patterns: str) -> list[str]:
    """Return the Python files that the patterns name, from the project's root."""
    found = {file for each in patterns.split() for file in (ROOT / folder).glob(f"{each}.py")}
    return sorted(file.relative_to(ROOT).as_posix() for file in found)


def choices_by_name() -> dict[str, tuple[list[str], list[str]]]:
    """Return the files and tests of each group, and of each file by its stem and by its path.

    A name that is shared belongs to the group, or else to the file nearest the package's root.
    """
    groups = {
        name: (paths_in("src/snake_game", files), paths_in("tests", tests))
        for name, (files, tests) in GROUPS.items()
    }
    alone = {file: ([file], tests) for files, tests in groups.values() for file in files}
    by_path = {file.removeprefix("src/snake_game/")[:-3]: each for file, each in alone.items()}
    deepest_first = sorted(by_path, key=lambda path: -path.count("/"))
    return by_path | {Path(path).name: by_path[path] for path in deepest_first} | groups


def without_decorators(source: bytes) -> str:
    """Write `f = property(f)` for `@property`, because mutmut skips a decorated function."""
    tree = ast.parse(source)
    for scope in [tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))]:
        for node in [node for node in scope.body if isinstance(node, ast.FunctionDef)]:
            decorator = " ".join(map(ast.unparse, node.decorator_list))
            if decorator in ("property", "contextmanager"):
                node.decorator_list = []
                call = ast.parse(f"{node.name} = {decorator}({node.name})").body[0]
                scope.body.insert(scope.body.index(node) + 1, call)
    return ast.unparse(tree)


def needs_display(tests: list[str]) -> bool:
    """Tell whether these are the tests that run a learner's snippet on real turtle."""
    return any(test.startswith("tests/review/inside/") for test in tests)


@contextmanager
def display_held() -> Iterator[None]:
    """Stay connected: Xvfb restarts when its last client leaves, and a test would fail on that."""
    import tkinter

    try:
        root = tkinter.Tk()
    except tkinter.TclError as error:
        sys.exit(f"{error}; run: xvfb-run -a python -m tools.mutate")
    root.withdraw()
    yield
    root.destroy()


def copy_project(folder: Path, files: list[str], tests: list[str]) -> None:
    """Make a project in which mutmut changes only those files, and runs only those tests."""
    for part in ("src", "tests", "tools", "docs"):
        shutil.rmtree(folder / part, ignore_errors=True)
        shutil.copytree(ROOT / part, folder / part)
    for file in files:
        (folder / file).write_text(without_decorators((ROOT / file).read_bytes()), "utf-8")
    table = "[tool.mutmut]\n"
    choice = f"only_mutate = {files}\npytest_add_cli_args_test_selection = {tests}\n"
    settings = (ROOT / "pyproject.toml").read_text("utf-8").replace(table, table + choice)
    if needs_display(tests):
        options = "pytest_add_cli_args = ["
        settings = settings.replace(options, f'{options}"-m=display or not display",')
    (folder / "pyproject.toml").write_text(settings, "utf-8")


def verdicts_in(folder: Path, options: list[str]) -> dict[str, str]:
    """Run mutmut there, and return what became of each mutant."""
    mutmut = [sys.executable, "-m", "mutmut"]
    with tempfile.TemporaryDirectory() as scratch:
        # A mutant of the storage may write to the home folder.
        homes = ("HOME", "USERPROFILE", "XDG_DATA_HOME", "APPDATA", "LOCALAPPDATA", "TMPDIR")
        environment = os.environ | dict.fromkeys(homes, scratch)
        if subprocess.run([*mutmut, "run", *options], cwd=folder, env=environment).returncode:
            sys.exit(f"mutmut could not finish in {folder}")
    lines = subprocess.check_output([*mutmut, "results", "--all=true"], cwd=folder, text=True)
    return dict(line.strip().split(": ") for line in lines.splitlines())


def main() -> None:
    """Exit with 1 unless enough mutants die in all that was asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    a_name = "a group, or a file such as snake or review/inside/files"
    parser.add_argument("names", nargs="*", metavar="NAME", help=a_name)
    parser.add_argument("--survivors", action="store_true", help="skip those that died last time")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    choices = choices_by_name()
    if unknown := set(arguments.names) - set(choices):
        parser.error(f"{min(unknown)!r} is none of {', '.join(GROUPS)}, nor a file of theirs")
    shares = []
    for name in arguments.names or GROUPS:
        folder = ROOT / "build" / "mutants" / name.replace("/", ".")
        if not arguments.survivors:
            shutil.rmtree(folder, ignore_errors=True)
        files, tests = choices[name]
        copy_project(folder, files, tests)
        with display_held() if needs_display(tests) else nullcontext():
            counts = Counter(verdicts_in(folder, [f"--max-children={arguments.workers}"]).values())
        shares.append(sum(counts[each] for each in DEAD) / counts.total())
        tally = ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common())
        print(f"{name}: {counts.total()} mutants, {tally}: {shares[-1]:.1%} died", flush=True)
    sys.exit(min(shares) < LEAST_SHARE)


if __name__ == "__main__":
    main()
