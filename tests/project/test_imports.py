"""Imports go one way, from the command line down to the constants."""

import ast
from pathlib import Path

import pytest

import snake_game

PACKAGE = Path(snake_game.__file__).parent
LAYERS = [
    {"__main__"},
    {"cli"},
    {"review"},
    {"screens"},
    {"look"},
    {"main"},
    {"game"},
    {"any further piece"},
    {"door"},
    {"moving_fruit", "monster"},
    {"food"},
    {"piece"},
    {"snake", "scoreboard", "teleporter"},
    {"playfield"},
    {"arcade"},
    {"ui"},
    {"__init__", "__version__"},
    {"core"},
    {"constants"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}
FURTHER = DEPTH["any further piece"]
MODULES = {path.relative_to(PACKAGE).with_suffix("").parts: path for path in PACKAGE.rglob("*.py")}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def may_import(module, top, *imported):
    if top in ("turtle", "tkinter"):
        return module[0] not in ("core", "constants") and (top == "turtle" or module[0] == "ui")
    if top != "snake_game":
        return True
    if module[:2] == ("core", "levels") and imported[:2] == ("core", "storage"):
        return False
    if imported[0] == "arcade":
        return module[0] == "cli" or module[:2] == imported[:2]
    return imported[0] == module[0] or DEPTH.get(imported[0], FURTHER) > DEPTH.get(
        module[0], FURTHER
    )


def test_imports_go_one_way():
    wrong = [
        (module, imported)
        for module, path in MODULES.items()
        for imported in imports(path)
        if not may_import(module, *imported)
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("module", "imported"),
    [
        ("snake", "snake_game.game.arena"),
        ("game.arena", "snake_game.look.scene"),
        ("core.grid", "turtle"),
        ("screens.main_menu", "snake_game.review.judge"),
        ("game.arena", "tkinter"),
        ("screens.main_menu", "snake_game.arcade.blocks"),
        ("arcade.blocks.main", "snake_game.arcade.epsilon"),
        ("arcade.blocks.main", "snake_game.snake"),
    ],
)
def test_the_rule_refuses(module, imported):
    assert not may_import(tuple(module.split(".")), *imported.split("."))


def test_a_learner_can_follow_the_pieces_without_opening_another_folder():
    course = {path.stem for path in PACKAGE.glob("[!_]*.py")}
    for name in course - {"main"}:
        ours = {parts[1] for parts in imports(MODULES[name,]) if parts[0] == "snake_game"}
        assert ours <= course, name
