"""Which names and passwords a new account may have. An account that exists is never asked again."""

import re
import unicodedata
from typing import Final

from snake_game.arcade.moles.constants import NAME_LENGTHS, PASSWORD_LENGTHS
from snake_game.arcade.moles.rules.account import Field, Refused
from snake_game.arcade.moles.rules.rulebook import NAME_RULE, PASSWORD_RULE

## Unicode counts these as letters or marks, but they leave no ink.
INVISIBLE: Final = re.compile("FILLER|VARIATION SELECTOR|GRAPHEME JOINER|VOWEL INHERENT")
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


def check_name(name: str) -> None:
    """Refuse a name unless it is letters and digits, of any script, with the marks they carry."""
    kinds = "".join(
        "?" if INVISIBLE.search(unicodedata.name(each, "")) else unicodedata.category(each)[0]
        for each in name
    )
    # Hindi and Thai write their vowels as marks (M), on a letter (L) as an accent is.
    if len(name) not in NAME_LENGTHS or not re.fullmatch("(LM{0,3}|N)+", kinds):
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
    is_pattern = text in RUNS or text[::-1] in RUNS or re.fullmatch(r"(.{1,4})\1+.{0,2}", text)
    if is_pattern or any(_is_made_of(text, word) for word in FIRST_GUESSES.split()):
        raise Refused(
            "That password is among the first that anyone would guess. Choose another.",
            Field.PASSWORD,
        )


def _is_made_of(text: str, word: str) -> bool:
    """Tell whether the text has the word in it, and no letter besides."""
    return word in text and not any(map(str.isalpha, text.replace(word, "")))
