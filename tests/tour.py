"""The way to every screen of every game, for the fake turtle and for a real window alike.

A way is a command line and its steps. A step that ends in "?" waits for that text; one that
begins with ">" clicks the button of that label; any other is keys. The last step names a
text that the screen shows. A function in front of the command line first fills the data folder.
"""

import os
from dataclasses import replace
from pathlib import Path

from snake_game.core.files import data_folder, write_atomically
from snake_game.core.grid import Cell
from snake_game.core.levels.campaign import FINALE, STAGES
from snake_game.core.levels.level import Tile
from snake_game.core.levels.library import recognised
from snake_game.core.replays.file_format import read_replay
from snake_game.game.recording import Recorder, arena_for
from snake_game.screens.editor.open_level import OpenLevel
from snake_game.screens.play.playback import step
from tests.keeping import add_players, keep_clear, keep_replay

LEVELS = Path(__file__).parent / "data" / "tour"
REPLAY = LEVELS.parent / "stored" / "replay-1-hard.txt"
CRASH = REPLAY.with_name("replay-1-classic.txt")
FIRST_CLEAR = LEVELS.parent / "campaign" / f"{STAGES[0].name}.txt"
GAME_OVER = (["play", LEVELS / "Two meals.txt"], "Right", "You hit the wall?")
SCORE_TABLE = (*GAME_OVER, "Escape", ">Extras", ">High scores", "Yours?", "Return", "Date?")
DUEL_END = (["duel", "--computer", "--speed", 30, "--seed", 1], "Down", "wins the round?")
BLOCKS_MENU = (["blocks"], "Escape", "Starting level?")
LOBBY = (["moles", "--seed", 1], "Return", "Inventory?")
FRIENDS = (["moles"], "Up Return", "Host a game?")
# A line for each piece of seed 1. Together they clear 40 lines.
SPRINT_KEYS = (LEVELS / "sprint-keys.txt").read_text().splitlines()
SPRINT = (["blocks", "--sprint", "--seed", 1], *SPRINT_KEYS)
BOARD_WON = (["epsilon", "--run", "--seed", 1], "Down Left Down", "Next board?")
# In Holey Moley a second Enter at once would count as a double tap, so Space takes turns with it.
MATCH = (*LOBBY, "space", "Choose a rival?", "Return", "Give up?")


def from_the_menu(*labels):
    return ([], *(f">{label}" for label in labels))


def write(name, text):
    write_atomically(data_folder() / name, text.encode())


def picker_on(drawing):
    """The way to the picker, with a level of the player's own selected."""

    def fill():
        write("levels/Mine.txt", drawing)
        write("settings.json", '{"last_level": "Mine"}')

    return (fill, *from_the_menu("Levels"), "Mine?")


def write_a_dead_end():
    write("levels/Mine.txt", "####\n..sX\n####")


def write_own_puzzles():
    for number in range(7):
        write(f"levels/Own {number}.txt", "puzzle: 1\nburrows: 1\nssXoB\n.....")


def change_a_level_under_its_draft():
    write_a_dead_end()
    opened = OpenLevel("Mine")
    opened.drawing.paint([Cell(0, 1)], Tile.WALL)
    opened.keep()
    os.utime(opened.source.file, (1_000_000, 1_000_000))


def left_before_its_end(file, belongs_to):
    """The way to the last move of that replay, as a round that was left."""

    def fill():
        whole = read_replay(file)
        start = replace(whole, level=recognised(whole.level), turns={}, belongs_to=belongs_to)
        arena = arena_for(start)
        recorder = Recorder(arena, start)
        while arena.ticks < whole.result.moves - 1:
            step(arena, whole)
        keep_replay(recorder.so_far())

    return (fill, ["continue"], "Paused?", "space")


def finish_the_campaign():
    keep_clear(FINALE, 2, 900)


SETTINGS = (*from_the_menu("Settings"), "Snake 4?")
WAYS = {
    "menu": ([], "Exit?"),
    "extras": (*from_the_menu("Extras"), "Replays?"),
    "looks": ([], "l", "Rainbow?"),
    "a locked look": ([], "l", "Rainbow?", "Down", "more stars?"),
    "merging": (lambda: add_players("Ann"), [], "Tab", "Add a player?", "Down j", "Merge two?"),
    "deleting a score": (*SCORE_TABLE, "Delete", "You lose?"),
    "how to play": (*from_the_menu("How to play"), "Teleporters?"),
    "ready": (["classic", "--seed", 1], "to start?"),
    "play": (["hard", "--seed", 1, "--speed", 1], "Right", "Steer?"),
    "pause": (["hard", "--seed", 1], "Right space", "Paused?"),
    "game over": GAME_OVER,
    "name": (*GAME_OVER, "Tab", "Your name?"),
    "win": (["play", LEVELS / "One meal.txt"], "Right", "YOU WIN?"),
    "high scores": (*GAME_OVER, "Escape", ">Extras", ">High scores", "Yours?"),
    "score table": SCORE_TABLE,
    "players": ([], "Tab", "Type your name?"),
    "new player": ([], "Tab", "Type your name?", "n Return", "Type a name?"),
    "give a score": (*SCORE_TABLE, "Tab", "Whose score?"),
    "replays": (*GAME_OVER, "Escape", ">Extras", ">Replays", "Moves?"),
    "replay": (["replay", REPLAY], "space 5", "Step back?"),
    "race": (["replay", REPLAY], "g", "Racing:?"),
    "continue": (["hard", "--speed", 1], "Right Escape", "Continue?", "Return", "Paused?"),
    "campaign map": (*from_the_menu("Campaign"), "The Lair?", "Down", "Locked?"),
    "campaign ready": (["campaign", 1], "to start?"),
    "campaign autopilot": (["campaign", 30, "--autopilot", "--speed", 1], "Faster?"),
    "campaign cleared": (
        *left_before_its_end(FIRST_CLEAR, f"campaign {STAGES[0].name}"),
        "Cleared?",
    ),
    "campaign ending": (finish_the_campaign, ["campaign"], "Ending?", "f", "The End?"),
    "puzzles": (*from_the_menu("Puzzles"), "Brain knots?", "Up", "25.?"),
    "puzzle": (["puzzle", 8], "Up", "Length?"),
    "puzzle idea": (["puzzle", 22], "h", "more help?"),
    "puzzle hint": (["puzzle", 22], "Up Right h h", "Now go?"),
    "puzzle refusal": (["puzzle", 22], "Up Up", "No way?"),
    "puzzle taken up": (["puzzle", 8], "Up Escape", "Brain knots?", "Return", "You left it?"),
    "own puzzles": (write_own_puzzles, ["puzzle"], "End", "Own 6?"),
    "puzzle stuck": (["puzzle", 5], "Right Up Up", "Stuck!?"),
    "puzzle solved": (["puzzle", 1], "Right " * 3 + "Down " * 2 + "Left " * 5, "on par?"),
    "daily": ([], "t", "to start?"),
    "daily result": (*left_before_its_end(CRASH, "daily 2026-12-31"), "Best of the day?"),
    "wide level": (["play", "speedway"], "to start?"),
    "levels": (*from_the_menu("Levels"), "Pond?", "Down Down Down", "4 of?"),
    "levels rename": (*picker_on("ssXo\n...."), "F2", "New name?"),
    "levels delete": (*picker_on("ssXo\n...."), "Delete", "Delete Mine?"),
    "levels fault": (*picker_on("ssX?\n...."), "Tab", "cannot read this?"),
    "quick game": (*from_the_menu("Quick game"), "Surprise me?", "Up Right", "As hard as?"),
    "quick ready": (["quick"], "to start?"),
    "duel name": (*from_the_menu("Duel"), "Nobody?", "Down Tab", "A guest?"),
    "duel menu": (*from_the_menu("Duel"), "Nobody?"),
    "duel too few": (*from_the_menu("Duel"), "Nobody?", "Left", "two snakes or more?"),
    "duel of four": (["duel", "--players", 4, "--level", "pond", "--seed", 1], "to start?"),
    "duel ready": (["duel", "--hard", "--seed", 1], "to start?"),
    "duel question": (["duel", "--seed", 1], "e", "Close the game?"),
    "duel end": DUEL_END,
    "duel leaving": (*DUEL_END, "Escape", "Leave??"),
    "autopilot menu": (*from_the_menu("Extras", "Watch the autopilot"), "always fills?"),
    "autopilot": (["classic", "--autopilot", "--speed", 1], "Tab", "Faster?"),
    "editor": (["edit", "zoo"], "Zoo?"),
    "editor settings": (["edit"], "space Tab Up", "11?"),
    "editor puzzle": (["edit"], "Tab Right Up", "Nobody has solved?"),
    "editor notes": (["edit"], "n e d g e s space w r a p Return", "as a setting?"),
    "editor trial": (["edit", LEVELS / "Two meals.txt"], "v", "it scored?"),
    "editor save": (["edit"], "F2", "Cancel?"),
    "editor too hard": (write_a_dead_end, ["edit", "Mine"], "v", "Too hard for the autopilot?"),
    "editor replace": (write_a_dead_end, ["edit"], "F2 m i n e Return", "Replace Mine?"),
    "editor conflict": (change_a_level_under_its_draft, ["edit", "Mine"], "ctrl+s", "Save anyway?"),
    "editor save fails": (lambda: write("levels", ""), ["edit"], "F2 Return", "Saving failed?"),
    "editor revert": (["edit"], "space ctrl+r", "Drop the unsaved?"),
    "settings": SETTINGS,
    "settings key": (*SETTINGS, "Down Return", "Press the key?", "p Escape", "still W?"),
    "settings restore": (*SETTINGS, "Up Return", "Keep mine?"),
    "settings damaged": (lambda: write("settings.json", "{"), [], "was damaged?"),
    "more games": (*from_the_menu("More games"), "Epsilon?"),
    "blocks menu": BLOCKS_MENU,
    "blocks help": (*BLOCKS_MENU, "Down Down Return", "Mini T-spin?"),
    "blocks scores": (*BLOCKS_MENU, "Up Up Return", "No scores?", "Right", "Blocks sprint?"),
    "blocks sprint": (["blocks", "--sprint", "--seed", 1], "space", "To go?"),
    "blocks sprint won": (*SPRINT, "40 lines in?"),
    "blocks ready": (["blocks"], "to start?"),
    "blocks play": (["blocks", "--seed", 1], "Left Left Left space c Right Right space", "Hold?"),
    "blocks pause": (["blocks"], "Left p", "Paused?"),
    "blocks game over": (["blocks", "--seed", 1], "space " * 16, "Play again?"),
    "epsilon menu": (["epsilon"], "Escape", "How to play?"),
    "epsilon help": (["epsilon"], "Escape Up Up Up Return", "Her food?"),
    "epsilon run": (["epsilon", "--run", "--seed", 1], "Left Right " * 6, "Caught!?"),
    "epsilon board won": BOARD_WON,
    "epsilon run record": (*BOARD_WON, "Return Down Down Down", "A new high score?"),
    "epsilon play": (["epsilon", "--seed", 1], "x", "Epsilon?"),
    "epsilon end": (["epsilon", "--hard", "--seed", 1], "Left Right " * 6, "New board?"),
    "moles welcome": (["moles"], "Play as a guest?"),
    "moles register": (["moles"], "Down Return", "Next field?", "Tab Tab Return", "A name?"),
    "moles friends": FRIENDS,
    "moles join": (*FRIENDS, "Down Return", "Paste the?", "x Return", "no invitation?"),
    "moles lobby": LOBBY,
    "moles profile": (*LOBBY, "Down Return", "Losses?"),
    "moles shop": (*LOBBY, "Down Down Return", "Freeze?"),
    "moles inventory": (*LOBBY, "Down Down Down Return", "Back?"),
    "moles rival": (*LOBBY, "space", "Choose a rival?"),
    "moles match": MATCH,
    "moles pause": (*MATCH, "space", "Paused?"),
    "moles result": (*MATCH, "Escape", "Paused?", "Escape", "You lose?"),
}


def go_to(screen, start):
    """Start the game with `start(*arguments)`, and lead it to that screen."""
    arguments, *steps = WAYS[screen]
    if callable(arguments):
        arguments()
        arguments, *steps = steps
    game = start(*arguments)
    for each in steps:
        if each.endswith("?"):
            game.wait_for(each[:-1])
        elif each.startswith(">"):
            game.wait_for(each[1:])
            game.click(each[1:])
        else:
            game.press(*each.split())
    return game
