"""Every value of the lectures, of hard mode and of the pages, each written once.

Change one and play: core/constants_check.py says in one line if it cannot work.
"""

from typing import Final

# ---- The lectures: days 20 and 21, and the high score of day 24 ----

SCREEN_WIDTH: Final = 600
SCREEN_HEIGHT: Final = 600
SCREEN_BACKGROUND_COLOR: Final = "black"
SCREEN_TITLE: Final = "My Snake Game"

## Head first.
STARTING_POSITIONS: Final = [(0, 0), (-20, 0), (-40, 0)]
SEGMENT_SHAPE: Final = "square"
SEGMENT_COLOR: Final = "white"
## One move, and so the side of one cell.
MOVE_DISTANCE: Final = 20
REFRESH_DELAY_SECONDS: Final = 0.1

UP: Final = 90
DOWN: Final = 270
LEFT: Final = 180
RIGHT: Final = 0

## The game ends when the head is further than this from the middle, in x or in y.
WALL_LIMIT: Final = 280

FOOD_SHAPE: Final = "circle"
## As a share of a turtle's usual size.
FOOD_SIZE: Final = 0.5
FOOD_COLOR: Final = "blue"

FOOD_COLLISION_DISTANCE: Final = 15
TAIL_COLLISION_DISTANCE: Final = 10

SCORE_LABEL: Final = "Score: "
HIGH_SCORE_LABEL: Final = "High Score: "
## The lower edge of the text.
SCOREBOARD_POSITION: Final = (0, 270)
SCOREBOARD_ALIGNMENT: Final = "center"
SCOREBOARD_COLOR: Final = "white"
## The size counts in pixels, so it fits on every system.
SCOREBOARD_FONT: Final = ("Arial", 24, "normal")
GAME_OVER_TEXT: Final = "GAME OVER"
## The full game covers no cell with words, so it counts this from the line under the board.
GAME_OVER_POSITION: Final = (0, 0)

# ---- Our additions to Classic ----

WIN_TEXT: Final = "YOU WIN"
## Enough for a quick U-turn, and few enough that the snake never lags behind the keys.
MAX_QUEUED_TURNS: Final = 2
## In moves a second, for a level that names no speed.
DEFAULT_SPEED: Final = 10
## The moves a second that a player may choose.
SPEEDS: Final = range(1, 31)

# ---- Hard, and the pieces of later levels ----

## The title of the window of `python -m snake_game.main hard`.
HARD_TITLE: Final = "My Hard Snake Game"
## In cells, the wall included.
HARD_SIZE: Final = (29, 25)
HARD_FRUIT: Final = 5
HARD_MOVING_FRUIT: Final = 3
HARD_MONSTERS: Final = 5
## In cells from the middle. They are opposite each other, so that a duel is fair too.
HARD_TELEPORTERS: Final = [(-8, 6), (8, -6)]
## Monsters and moving fruit move on every second tick, so that a player can see a step coming.
MONSTER_TICKS_PER_MOVE: Final = 2
## A monster placed at random starts more steps than this from the head.
MONSTER_SAFE_STEPS: Final = 6

GOLDEN_POINTS: Final = 3
## How long a golden fruit stays away, and how long it then stays on the board.
GOLDEN_AWAY_TICKS: Final = 60
GOLDEN_STAY_TICKS: Final = 40
## How much shorter a toadstool makes the snake.
TOADSTOOL_SEGMENTS: Final = 2

## A stone drops more steps than this from every head.
STONE_SAFE_STEPS: Final = 4
## On a level that gets quicker, each meal adds this share of its first speed.
QUICKER_BY: Final = 0.03

# How turtle itself draws these pieces, in a script of your own.
MONSTER_SHAPE: Final = "turtle"
MONSTER_COLOR: Final = "orange"
HUNTER_COLOR: Final = "#ff8fd8"
MOVING_FRUIT_COLOR: Final = "red"
GOLDEN_FRUIT_COLOR: Final = "#ffcf33"
STONE_SHAPE: Final = "square"
STONE_COLOR: Final = "#9aa0aa"
KEY_SHAPE: Final = "triangle"
KEY_COLOR: Final = "#ffd84a"
DOOR_SHAPE: Final = "square"
DOOR_COLOR: Final = "#ffd84a"
CRATE_SHAPE: Final = "square"
CRATE_COLOR: Final = "#e0a458"
TOADSTOOL_COLOR: Final = "#5d7dff"
BURROW_SHAPE: Final = "circle"
BURROW_COLOR: Final = "#9a6a43"
TELEPORTER_SHAPE: Final = "circle"
TELEPORTER_COLOR: Final = "#b98cff"

# ---- Levels and high scores ----

## In cells.
LEVEL_WIDTHS: Final = range(4, 61)
LEVEL_HEIGHTS: Final = range(2, 41)
## How many fruits, moving fruits or monsters a level may ask for.
PIECE_COUNTS: Final = range(51)
## A level's goal counts in points, and its par in moves. 0 stands for none.
GOALS: Final = range(1000)
PARS: Final = range(100_000)
## A clear within this many times par earns two stars, and one within par three.
TWO_STAR_FACTOR: Final = 1.5
## A level that names no theme has the first.
THEME_NAMES: Final = ("meadow", "pond", "desert", "night", "lair", "snow")
MAX_LEVEL_BYTES: Final = 64 * 1024
## The rows of a high-score table.
TABLE_LENGTH: Final = 10
## A score's owner until a name is typed.
DEFAULT_NAME: Final = "Player"
MAX_NAME_LENGTH: Final = 16

# ---- Duel ----

## In cells from the middle, head first. The second snake starts opposite.
DUEL_START: Final = [(-8, -2), (-9, -2), (-10, -2)]
ROUNDS_TO_WIN: Final = 3
## The most moves in a round; and the most that remain once only computers are alive.
DUEL_MOVES: Final = 3000
DUEL_FINISH_MOVES: Final = 500
## The computer's strengths, weakest first.
DUEL_STRENGTHS: Final = ("easy", "medium", "strong")
## How often the easy computer forgets to turn.
DOZE_ONE_MOVE_IN: Final = 5

# ---- What all the games share. None of it depends on a value of the lectures ----

## The side of a page, in steps. It is scaled to fit the window.
PAGE_SIZE: Final = 600
FONT_FAMILY: Final = "Arial"
## Closes a smaller game, in place of Snake's E.
ARCADE_CLOSE_KEY: Final = "q"
## The levels on which Blocks can start.
BLOCKS_LEVELS: Final = range(1, 16)
FRAME_SECONDS: Final = 1 / 60
## A longer gap between two frames is a stall, and counts as only this long.
LONGEST_FRAME_SECONDS: Final = 0.1

# Each text colour has a contrast of 4.5 to 1 or more on a page and on a panel.
PAGE_COLOR: Final = "#000000"
TEXT_COLOR: Final = "#ffffff"
## Hints and other text of second rank.
MUTED_COLOR: Final = "#aab6c6"
## Titles and whatever is selected.
ACCENT_COLOR: Final = "#5fe08a"
## Records, rewards and notes that need a look.
GOLD_COLOR: Final = "#ffd166"
DANGER_COLOR: Final = "#ff7b7b"
PANEL_COLOR: Final = "#141b26"
BUTTON_COLOR: Final = "#263245"
## The edge of a card, or of a board that has no theme.
WALL_COLOR: Final = "#4d5f7d"
GRID_COLOR: Final = "#10151d"
