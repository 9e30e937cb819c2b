"""Which names and passwords a new account may have. An account that exists is never asked again."""

import re
import unicodedata
from typing import Final

from snake_game.arcade.moles.constants import NAME_LENGTHS, PASSWORD_LENGTHS
from snake_game.arcade.moles.rules.account import Field, Refused
from snake_game.arcade.moles.rules.rulebook import NAME_RULE, PASSWORD_RULE

## Unicode counts these as letters or marks, but they leave no ink.
INVISIBLE: Final = re.compile("FILLER|VARIATION SELECTOR|GRAPHEME JOINER|VOWEL INHERENT")
## What to call a character that cannot be quoted, by its category in Unicode.
UNSEEN_KINDS: Final = {"Z": "a space", "C": "an invisible character"}
JOINER: Final = re.compile("[\u200c\u200d]")
## A joiner shapes the letters around it in Persian (the half-space) and in the scripts of India.
NEEDED_JOINER: Final = re.compile("(?<=[\u0600-\u0dff])[\u200c\u200d](?=[\u0600-\u0dff])")
## The marks on a Greek letter, and the dot that folding leaves on a Turkish i.
LOST_IN_CAPITALS: Final = re.compile("(?<=[\u03b1-\u03c9])[\u0300-\u036f]+|(?<=i)\u0307")
## What anyone would guess first, alone or with digits and signs around it.
FIRST_GUESSES: Final = (
    "password passw0rd p@ssword p@ssw0rd passwort motdepasse contraseña пароль qwerty abc abcd"
    " iloveyou letmein welcome admin secret changeme trustno football baseball sunshine princess"
    " superman starwars computer dragon monkey snake mole moles holeymoley"
)
## What a finger types as it runs along the alphabet or the keyboard.
RUNS: Final = (
    "abcdefghijklmnopqrstuvwxyz 01234567890123456789 1q2w3e4r5t6y7u8i9o0p 1qaz2wsx3edc4rfv"
    " qwertyuiopasdfghjklzxcvbnm qwertzuiop azertyuiop йцукенгшщз"
)


def fold(text: str) -> str:
    """Return the text in one form, whatever its case and however its accents were typed."""
    return unicodedata.normalize("NFKC", text).casefold()


def fold_capitals(name: str) -> str:
    """Fold a name further, so that it also matches itself as its language writes it in capitals.

    Greek capitals drop their accents, and Turkish has an I with a dot and one without.
    Joiners go too, since few keyboards have them.
    """
    letters = unicodedata.normalize("NFD", JOINER.sub("", fold(name)))
    return LOST_IN_CAPITALS.sub("", letters.replace("\N{LATIN SMALL LETTER DOTLESS I}", "i"))


def check_name(name: str) -> None:
    """Refuse a name unless it is letters and digits, of any script, with the marks they carry."""
    characters = NEEDED_JOINER.sub("", name)
    kinds = "".join(
        "C" if INVISIBLE.search(unicodedata.name(each, "")) else unicodedata.category(each)[0]
        for each in characters
    )
    if other := re.search("[^LMN]", kinds):
        what = UNSEEN_KINDS.get(other[0], f'"{characters[other.start()]}"')
        raise Refused(f"A name cannot have {what}. It has {NAME_RULE}.", Field.NAME)
    # A Chinese, Japanese or Korean character is a whole syllable, so two make a name.
    width = len(kinds) + sum(unicodedata.east_asian_width(each) == "W" for each in name)
    fits = width >= NAME_LENGTHS[0] and len(name) <= NAME_LENGTHS[-1]
    # Hindi and Thai write their vowels as marks (M), on a letter (L) as an accent is.
    if not fits or not re.fullmatch("(LM{0,3}|N)+", kinds):
        raise Refused(f"A name has {NAME_RULE}.", Field.NAME)


def check_password(password: str, name: str) -> None:
    """Refuse a password of the wrong length, or one that a friend would guess."""
    if len(password) not in PASSWORD_LENGTHS:
        raise Refused(f"A password has {PASSWORD_RULE}.", Field.PASSWORD)
    text = fold(password).replace(" ", "")
    if _is_made_of(text, fold(name)):
        raise Refused(
            "That password is little more than your name. Choose another.", Field.PASSWORD
        )
    is_pattern = _is_mostly_runs(text) or re.fullmatch(r"(.{1,4})\1+.{0,2}", text)
    if is_pattern or any(_is_made_of(text, word) for word in FIRST_GUESSES.split()):
        raise Refused(
            "That password is among the first that anyone would guess. Choose another.",
            Field.PASSWORD,
        )


def _is_mostly_runs(text: str) -> bool:
    """Tell whether three quarters of the text are runs such as "321". A repeat counts once."""
    text, runs = re.sub(r"(.)\1+", r"\1", text), f"{RUNS} {RUNS[::-1]}"
    starts = [start for start in range(len(text) - 2) if text[start : start + 3] in runs]
    in_runs = {start + step for start in starts for step in range(3)}
    return len(text) < 3 or len(in_runs) >= 0.75 * len(text)


def _is_made_of(text: str, word: str) -> bool:
    """Tell whether the text has the word in it, and no letter besides."""
    return word in text and not any(map(str.isalpha, text.replace(word, "")))
