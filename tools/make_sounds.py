"""Writes the game's WAV files. Change a tune here, then run `python -m tools.make_sounds`.

Every tune is in C major, so sounds that overlap still agree.
"""

import math
import struct
import wave
from typing import Final, NamedTuple

from snake_game.ui.sound import Sound

## Samples a second.
RATE: Final = 22_050
## Each note swells and fades for this long. A sudden start or end would click.
ATTACK_SECONDS: Final = 0.008
RELEASE_SECONDS: Final = 0.04
## Some devices swallow the end of a file.
SILENCE_SECONDS: Final = 0.02
SEMITONES: Final = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}

## An instrument: each overtone's pitch, as a multiple of the note's, with its strength.
Voice = dict[float, float]
WOOD: Final[Voice] = {1: 1, 4: 0.12}
BELL: Final[Voice] = {1: 1, 2: 0.25, 3: 0.06}
## Its overtones let a low note be heard on a laptop's speakers.
DRUM: Final[Voice] = {1: 1, 2: 0.5, 3: 0.2}
FLUTE: Final[Voice] = {1: 1, 2: 0.08}


class Note(NamedTuple):
    """One note, or a slide from the first of two to the second, as in "C5 G5"."""

    pitches: str
    seconds: float
    start: float = 0


class Tune(NamedTuple):
    """One sound."""

    voice: Voice
    ## Its loudest sample, as a share of the most that a file can hold.
    peak: float
    notes: list[Note]


def run(pitches: str, gap: float, seconds: float, start: float = 0) -> list[Note]:
    """Return notes that begin `gap` seconds apart, and each ring for that long."""
    return [Note(each, seconds, start + gap * place) for place, each in enumerate(pitches.split())]


## What is heard most often is quietest.
TUNES: Final = {
    Sound.MEAL: Tune(WOOD, 0.16, run("G5 C6", 0.045, 0.12)),
    Sound.TELEPORT: Tune(FLUTE, 0.12, [Note("C4 G5", 0.16), Note("G4 C6", 0.16, 0.06)]),
    Sound.DEATH: Tune(DRUM, 0.2, [*run("A4 E4", 0.09, 0.16), Note("C4 A3", 0.3, 0.18)]),
    Sound.WIN: Tune(BELL, 0.22, run("C5 E5 G5", 0.1, 0.3) + run("C6 E5 G5", 0.008, 0.65, 0.32)),
    Sound.RECORD: Tune(BELL, 0.22, run("G5 G5 C6", 0.1, 0.2) + run("E6 G5 C5", 0.008, 0.6, 0.36)),
    Sound.SPARKLE: Tune(BELL, 0.14, run("G5 C6 D6 G6 A6", 0.045, 0.24)),
    Sound.TAP: Tune(WOOD, 0.06, [Note("E5", 0.06)]),
    Sound.THUD: Tune(DRUM, 0.12, [Note("C4 G3", 0.1)]),
    Sound.POP: Tune(FLUTE, 0.06, [Note("G4 D5", 0.07)]),
    Sound.WHACK: Tune(WOOD, 0.18, [Note("G4 C4", 0.08), Note("E5", 0.13, 0.02)]),
    Sound.CLEAR: Tune(WOOD, 0.16, run("C5 G5 C6", 0.05, 0.18)),
    Sound.TETRIS: Tune(BELL, 0.2, run("C5 E5 G5 C6", 0.05, 0.22) + run("E6 G5", 0.008, 0.45, 0.22)),
    Sound.UNLOCK: Tune(BELL, 0.14, run("E6 C6 G6", 0.05, 0.14)),
    Sound.PUSH: Tune(DRUM, 0.09, [Note("G3 C4", 0.11)]),
    Sound.SHRINK: Tune(FLUTE, 0.12, [Note("C6 G5", 0.1), Note("G5 C5", 0.14, 0.08)]),
}


def hertz(name: str) -> float:
    """Return the pitch of a note such as "A4"."""
    return 440 * 2 ** (SEMITONES[name[0]] / 12 + int(name[1]) - 4)


def ramp(share: float) -> float:
    """Rise smoothly from 0 to 1, and stay there."""
    return math.sin(min(share, 1) * math.pi / 2) ** 2


def ring(note: Note, voice: Voice) -> list[float]:
    """Return the samples of a note that dies away, its overtones first, as a struck bar does."""
    names, count = note.pitches.split(), round(note.seconds * RATE)
    first, last = hertz(names[0]), hertz(names[-1])
    samples, angle = [], 0.0
    for number in range(count):
        time, share = number / RATE, number / count
        angle += math.tau * first * (last / first) ** share / RATE
        tone = sum(
            strength * math.exp(-(2 + multiple) * share) * math.sin(multiple * angle)
            for multiple, strength in voice.items()
        )
        samples.append(
            tone * ramp(time / ATTACK_SECONDS) * ramp((note.seconds - time) / RELEASE_SECONDS)
        )
    return samples


def samples_of(tune: Tune) -> list[int]:
    """Mix the notes into 16-bit samples."""
    seconds = max(note.start + note.seconds for note in tune.notes) + SILENCE_SECONDS
    mix = [0.0] * round(seconds * RATE)
    for note in tune.notes:
        for place, sample in enumerate(ring(note, tune.voice), round(note.start * RATE)):
            mix[place] += sample
    scale = tune.peak * 2**15 / max(map(abs, mix))
    return [round(sample * scale) for sample in mix]


def main() -> None:
    """Write every sound into the package."""
    for sound, tune in TUNES.items():
        samples = samples_of(tune)
        with wave.open(str(sound.file), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))
        print(f"{sound.file.name:14}{len(samples) / RATE:5.2f} s, peak {tune.peak:.0%}")


if __name__ == "__main__":
    main()
