"""The way to every screen of every game, for the fake turtle and for a real window alike.

A way is a command line and its steps. A step that ends in "?" waits for that text; one that
begins with ">" clicks the button of that label; any other is keys. The last step names a
text that the screen shows.
"""

from pathlib import Path

LEVELS = Path(__file__).parent / "data" / "tour"
REPLAY = LEVELS.parent / "stored" / "replay-1-hard.txt"
GAME_OVER = (["play", LEVELS / "Two meals.txt"], "Right", "You hit the wall?")
BLOCKS_MENU = (["blocks"], "Escape", "New game?")
LOBBY = (["moles", "--seed", 1], "Return", "Inventory?")
FRIENDS = (["moles"], "Up Return", "Host a game?")
MATCH = (*LOBBY, "Return", "Choose a rival?", "Return", "Give up?")


def from_the_menu(*labels):
    return ([], *(f">{label}" for label in labels))


# Settings lies where Extras did, so a second click at once would count as a double click.
SETTINGS = (*from_the_menu("Extras"), "Settings?", "Up Up Return", "Snake 4?")
WAYS = {
    "menu": ([], "Exit?"),
    "extras": (*from_the_menu("Extras"), "Level editor?"),
    "how to play": (*from_the_menu("Extras", "How to play"), "Teleporters?"),
    "ready": (["classic", "--seed", 1], "to start?"),
    "play": (["hard", "--seed", 1, "--speed", 1], "Right", "Steer?"),
    "pause": (["hard", "--seed", 1], "Right space", "Paused?"),
    "game over": GAME_OVER,
    "name": (*GAME_OVER, "Tab", "Your name?"),
    "win": (["play", LEVELS / "One meal.txt"], "Right", "YOU WIN?"),
    "high scores": (*GAME_OVER, "Escape", ">Extras", ">High scores", "Yours?"),
    "score table": (*GAME_OVER, "Escape", ">Extras", ">High scores", "Yours?", "Return", "Date?"),
    "players": ([], "Tab", "Add a player?"),
    "replays": (*GAME_OVER, "Escape", ">Extras", ">Replays", "Moves?"),
    "replay": (["replay", REPLAY], "space 5", "Step back?"),
    "race": (["replay", REPLAY], "g", "races a run?"),
    "continue": (["hard", "--speed", 1], "Right Escape", "Continue?", "Return", "Paused?"),
    "campaign map": (*from_the_menu("Campaign"), "The Lair?", "Down", "Locked?"),
    "campaign ready": (["campaign", 1], "to start?"),
    "campaign autopilot": (["campaign", 30, "--autopilot", "--speed", 1], "Faster?"),
    "daily": ([], "t", "to start?"),
    "wide level": (["play", "speedway"], "to start?"),
    "levels": (*from_the_menu("Levels"), "Pond?", "Down Down Down", "4 of?"),
    "duel menu": (*from_the_menu("Duel"), "Nobody?"),
    "duel too few": (*from_the_menu("Duel"), "Nobody?", "Left", "two snakes or more?"),
    "duel of four": (["duel", "--players", 4, "--level", "pond", "--seed", 1], "to start?"),
    "duel ready": (["duel", "--hard", "--seed", 1], "to start?"),
    "duel question": (["duel", "--seed", 1], "e", "Close the game?"),
    "duel end": (["duel", "--computer", "--speed", 30, "--seed", 1], "Down", "wins the round?"),
    "autopilot menu": (*from_the_menu("Extras", "Watch the autopilot"), "On which board?"),
    "autopilot": (["classic", "--autopilot", "--speed", 1], "Tab", "Faster?"),
    "editor": (["edit", "zoo"], "Zoo?"),
    "editor settings": (["edit"], "space Tab Up", "11?"),
    "editor notes": (["edit"], "n s p e e d 1 Return", "as a setting?"),
    "editor trial": (["edit", LEVELS / "Two meals.txt"], "v", "it scored?"),
    "editor save": (["edit"], "F2", "Cancel?"),
    "settings": SETTINGS,
    "settings key": (*SETTINGS, "Down Return", "Press the key?", "a Escape", "still W?"),
    "more games": (*from_the_menu("More games"), "Epsilon?"),
    "blocks menu": BLOCKS_MENU,
    "blocks instructions": (*BLOCKS_MENU, "Down Down Return", "Mini T-spin?"),
    "blocks scores": (*BLOCKS_MENU, "Up Up Return", "No scores?", "Right", "Blocks sprint?"),
    "blocks sprint": (["blocks", "--sprint", "--seed", 1], "space", "To go?"),
    "blocks ready": (["blocks"], "to start?"),
    "blocks play": (["blocks", "--seed", 1], "Left Left Left space c Right Right space", "Hold?"),
    "blocks pause": (["blocks"], "Left p", "Paused?"),
    "blocks game over": (["blocks", "--seed", 1], "space " * 16, "Play again?"),
    "epsilon menu": (["epsilon"], "Escape", "How to play?"),
    "epsilon help": (["epsilon"], "Escape Up Up Return", "Her food?"),
    "epsilon run": (["epsilon", "--run", "--seed", 1], "Left Right " * 6, "Caught!?"),
    "epsilon play": (["epsilon", "--seed", 1], "x", "Epsilon?"),
    "epsilon end": (["epsilon", "--hard", "--seed", 1], "Left Right " * 6, "New board?"),
    "moles welcome": (["moles"], "Play as a guest?"),
    "moles register": (["moles"], "Down Return", "Next field?", "Return Return Return", "A name?"),
    "moles friends": FRIENDS,
    "moles join": (*FRIENDS, "Down Return", "Paste the?", "x Return", "no invitation?"),
    "moles lobby": LOBBY,
    "moles profile": (*LOBBY, "Down Return", "Losses?"),
    "moles shop": (*LOBBY, "Down Down Return", "Freeze?"),
    "moles inventory": (*LOBBY, "Down Down Down Return", "Back?"),
    "moles rival": (*LOBBY, "Return", "Choose a rival?"),
    "moles match": MATCH,
    "moles pause": (*MATCH, "space", "Paused?"),
    "moles result": (*MATCH, "Escape", "Paused?", "Escape", "You lose?"),
}


def go_to(screen, start):
    """Start the game with `start(*arguments)`, and lead it to that screen."""
    arguments, *steps = WAYS[screen]
    game = start(*arguments)
    for step in steps:
        if step.endswith("?"):
            game.wait_for(step[:-1])
        elif step.startswith(">"):
            game.wait_for(step[1:])
            game.click(step[1:])
        else:
            game.press(*step.split())
    return game
