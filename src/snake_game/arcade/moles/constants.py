"""Every value of Holey Moley's rules, its server and its look."""

from typing import Final

# ---- A match ----

## Each is named by the digit that stands at its place on a number pad.
HOLES: Final = range(1, 10)
## At the start, and at most.
HEARTS: Final = 3
MAX_ENERGY: Final = 100
ENERGY_PER_HIT: Final = 5
COUNTDOWN_SECONDS: Final = 3
## From the first mole on.
MATCH_SECONDS: Final = 60
## From one mole's rising to the next one's: at the start of a match, and at its end.
MOLE_GAP_SECONDS: Final = (1.4, 0.28)
## Each gap is stretched by one of these, so that there is no beat to follow.
GAP_FACTORS: Final = (0.5, 0.8, 1.0, 1.2, 1.5)
## How long a player sees a mole: at the start of a match, and at its end.
MOLE_UP_SECONDS: Final = (1.2, 0.8)
## Up at once.
MOST_MOLES: Final = 3
## On average.
MOLES_PER_GOLDEN: Final = 25
GOLDEN_POINTS: Final = 5
## After this many hits in a row each counts double; after twice as many, triple.
STREAK_STEP: Final = 10
MAX_MULTIPLIER: Final = 3
## How late a hit may arrive: a round trip of 200 ms, and a frame or two of the player's window.
LATE_HIT_SECONDS: Final = 0.25
## How long a swing at an empty hole blocks the mallet.
MISS_SECONDS: Final = 0.3
## Each further miss in a row costs a point. A player who aims seldom gets that far.
FREE_MISSES: Final = 2
FREEZE_SECONDS: Final = 3
SHIELD_SECONDS: Final = 5
## One for each item that can be equipped.
ITEM_KEYS: Final = ("a", "s", "d")

# ---- A player ----

NAME_LENGTHS: Final = range(3, 17)
PASSWORD_LENGTHS: Final = range(8, 129)
## Enough for the cheapest item.
STARTING_GOLD: Final = 200
## On top of the score.
WINNER_EXPERIENCE: Final = 30
## On top of the score.
WINNER_GOLD: Final = 20
## On top of the score, for a player who has at least LEAST_PAID_SCORE: beginners gain most by it.
PLAYING_GOLD: Final = 15
## A match pays nothing unless one of its players has this score.
LEAST_PAID_SCORE: Final = 10
## The next level takes this much, times the level.
EXPERIENCE_PER_LEVEL: Final = 200
## The n, r and p of scrypt for a new password, which take 16 MB.
SCRYPT_COST: Final = (2**14, 8, 5)
## After a failed login, the next one from the same address is refused for this long.
LOGIN_WAIT_SECONDS: Final = 2

# ---- The server ----

## Raise it with each change of the messages, here and in web/connection.js.
PROTOCOL_VERSION: Final = 4
## Only this machine can reach it.
DEFAULT_HOST: Final = "127.0.0.1"
DEFAULT_PORT: Final = 8765
## At once, which is 200 matches.
MAX_PLAYERS: Final = 400
## Players and all others, silent ones too. Windows' selector loop takes about 512 at most.
MAX_CONNECTIONS: Final = 480
## A longer message ends its connection.
MAX_MESSAGE_BYTES: Final = 4096
## More than this ends the connection.
MAX_MESSAGES_A_SECOND: Final = 50
## From the answer to one ping to the next ping. A page sends its own Ping as often.
PING_SECONDS: Final = 0.5
## A player who gives no sign of life for this long is away.
SILENCE_SECONDS: Final = 1.5
## How long a player who is away keeps a place in a match, and for a rematch.
AWAY_SECONDS: Final = 10
## Past this many, the server forgets the browser's login that was used longest ago.
MAX_LOGINS: Final = 10_000
## How long the other end may take to agree that a connection is closed.
CLOSE_SECONDS: Final = 1
## How often the server raises the moles that are due and ends the matches that are over.
TICK_SECONDS: Final = 0.01
## A server that stood still for this long has failed its matches.
STALL_SECONDS: Final = 5

# ---- The look ----

TITLE: Final = "Holey Moley"
## How long a mole takes to rise, and to sink, within its time up.
RISE_SECONDS: Final = 0.12
DAZED_SECONDS: Final = 0.4
## A second tap that comes within this time belongs to the first, and does nothing.
DOUBLE_TAP_SECONDS: Final = 0.35
## News of a match that is this late shows that the network was away.
LATE_NEWS_SECONDS: Final = 0.7
## How long a line about the network stays on the lawn.
NOTICE_SECONDS: Final = 3
## How long a match waits for the second Esc, or the second tap, that gives it up.
ASKING_SECONDS: Final = 2
## A result takes no click for this long: one that comes sooner was meant for a mole.
CALM_SECONDS: Final = 0.6
LAWN_COLOR: Final = "#1c4428"
ICE_COLOR: Final = "#2b6488"
EARTH_COLOR: Final = "#5a3d26"
FUR_COLOR: Final = "#c08a58"
GOLDEN_FUR_COLOR: Final = "#ffc928"
MUZZLE_COLOR: Final = "#f3d9b5"
IRON_COLOR: Final = "#2c3240"
FROST_COLOR: Final = "#9fe0ff"
SHIELD_COLOR: Final = "#c09bff"
