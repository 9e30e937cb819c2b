"""Plays short sounds without holding up a frame. With no audio device or program, it is silent."""

import math
import subprocess
import threading
import time
import wave
from collections import defaultdict
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Final

from snake_game.core.storage import settings
from snake_game.ui import system
from snake_game.ui.clock import now

FOLDER: Final = Path(__file__).parents[1] / "sounds"
MOST_AT_ONCE: Final = 4
## A sound that comes again sooner than this would only buzz.
REPEAT_SECONDS: Final = 0.06
## A sound is heard up to this much later than it is begun.
LATENCY_SECONDS: Final = 0.06
## The fanfare for a record waits at least this long for the end of the round to be seen.
RECORD_DELAY_SECONDS: Final = 0.5
## No sound lasts half this long, so an audio program that still runs by then has hung.
HUNG_SECONDS: Final = 3
POLL_SECONDS: Final = 0.02


class Sound(StrEnum):
    """The game's sounds. Each is a WAV file that `tools/make_sounds.py` writes."""

    MEAL = auto()
    TELEPORT = auto()
    DEATH = auto()
    WIN = auto()
    RECORD = auto()
    ## For anything rare and good: a rich fruit, a goal, a new level.
    SPARKLE = auto()
    TAP = auto()
    THUD = auto()
    POP = auto()
    WHACK = auto()
    CLEAR = auto()
    TETRIS = auto()
    UNLOCK = auto()
    PUSH = auto()
    SHRINK = auto()

    @property
    def file(self) -> Path:
        """Its WAV file."""
        return FOLDER / f"{self}.wav"


@cache
def seconds_of(sound: Sound) -> float:
    """Return the sound's length in seconds, latency included; or 0 if it cannot be read."""
    try:
        with wave.open(str(sound.file)) as file:
            return float(file.getnframes() / file.getframerate()) + LATENCY_SECONDS
    except (OSError, EOFError, wave.Error):
        return 0


## Windows plays one sound at a time, so nothing begins until one of these is over.
FANFARES: Final = frozenset((Sound.DEATH, Sound.WIN, Sound.RECORD, Sound.SPARKLE, Sound.TETRIS))


def play(sound: Sound, after: float = 0) -> None:
    """Begin the sound, now or after so many seconds, unless the game is muted."""
    if settings.current().has_sound:
        _speaker().play(sound, after)


def toggle() -> None:
    """Mute or unmute the game. Unmuting plays a tap."""
    settings.change(has_sound=not settings.current().has_sound)
    if settings.current().has_sound:
        play(Sound.TAP)
    else:
        _speaker().hush()


def close() -> None:
    """End every sound, and wait until no thread or process of theirs is left."""
    _speaker().close()
    _speaker.cache_clear()


class Speaker:
    """Plays each sound in a thread of its own, through the system's audio program."""

    def __init__(self) -> None:
        """List the audio programs that the system may have. None has been tried yet."""
        self._untried = system.sound_players()
        self._proven: list[list[str]] = []
        self._threads: list[threading.Thread] = []
        self._hushed = threading.Event()
        self._quiet_until: dict[Sound, float] = defaultdict(lambda: -math.inf)
        self._fanfares_end = -math.inf

    def play(self, sound: Sound, after: float) -> None:
        """Play the sound, unless it has just played or others crowd it out. Fanfares queue."""
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        if now() < self._quiet_until[sound]:
            return
        if sound in FANFARES:
            after = max(after, self._fanfares_end - now())
            self._quiet_until[sound] = self._fanfares_end = now() + after + seconds_of(sound)
            self.begin(sound, after)
        elif now() >= self._fanfares_end and len(self._threads) < MOST_AT_ONCE:
            self._quiet_until[sound] = now() + REPEAT_SECONDS
            self.begin(sound, after)

    def begin(self, sound: Sound, after: float) -> None:
        """Start the sound's thread."""
        arguments = (sound, after, self._hushed)
        thread = threading.Thread(target=self._run, args=arguments, name="sound", daemon=True)
        self._threads.append(thread)
        thread.start()

    def hush(self) -> None:
        """Tell every playing sound to stop, and do not wait for that."""
        self._hushed.set()
        self._hushed = threading.Event()
        self._quiet_until.clear()
        self._fanfares_end = -math.inf

    def close(self) -> None:
        """End the sounds, and wait for their threads."""
        self.hush()
        for thread in self._threads:
            thread.join(HUNG_SECONDS)

    def _run(self, sound: Sound, after: float, hushed: threading.Event) -> None:
        if hushed.wait(after):
            return
        if system.play_with_winsound(sound.file):
            if hushed.wait(seconds_of(sound)):
                system.play_with_winsound(None)
            return
        # A program is given up only if it has never worked: a device may be busy for a moment.
        for player in self._proven or self._untried:
            has_worked = _run_player([*player, str(sound.file)], hushed)
            if hushed.is_set():
                return
            if has_worked:
                self._proven = [player]
                return
            self._untried = [other for other in self._untried if other != player]


def _run_player(command: list[str], hushed: threading.Event) -> bool:
    """Run the program until it ends, hangs or is hushed, and tell whether it ended well."""
    nowhere, deadline = subprocess.DEVNULL, time.monotonic() + HUNG_SECONDS
    try:
        with subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) as process:
            while process.poll() is None:
                if hushed.wait(POLL_SECONDS) or time.monotonic() > deadline:
                    process.kill()
                    process.wait()
    except OSError:
        return False
    return process.returncode == 0


@cache
def _speaker() -> Speaker:
    return Speaker()
