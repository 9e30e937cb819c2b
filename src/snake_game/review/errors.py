"""Puts an error of the learner's program into a beginner's words."""

import re
import sys
from typing import Final

from snake_game.review.frame import End, Ending
from snake_game.review.program import Program
from snake_game.review.verdicts import CannotTell, NoGo, Step

## The learner's own Python may have these, though the one that runs the review has not.
PACKAGES: Final = {
    *("pygame", "playsound", "playsound3", "winsound", "simpleaudio", "pydub", "pyglet", "PIL"),
    *("numpy", "pandas", "keyboard", "pynput", "colorgram", "colorama", "prettytable", "emoji"),
    *("requests", "dotenv", "pyttsx3", "customtkinter"),
}
## What turtle and f-strings have gained since Python 3.11.
NEWER: Final = {r"'teleport'|^SyntaxError: f-string": (3, 12), r"'no_animation'": (3, 14)}
## The first pattern that is found in the error gives the hint.
HINTS: Final = {
    r"^ModuleNotFound": "If that is a file of yours, look at its name and its folder. If you never"
    " typed that import, your editor added it.",
    r"^FileNotFound.*: '(/|\w:)": "That full path is not on this computer. Where does the file"
    " lie, seen from your program?",
    r"^FileNotFound": "A file must be there before it can be read. Look at its name and folder.",
    r"has no attribute '(_[a-z]\w*|screen|turtle|undobuffer|currentLine\w*|items)'": "A class that"
    " inherits from Turtle has to set up its Turtle part first. Look at how its __init__ begins.",
    r"^TypeError.*('str' and 'int'|'int' and 'str'|concatenate str)": "One of the two is text and"
    " one is a number. What is read from a file is always text.",
    r"^ValueError: invalid literal": "That text is not a number. Look at what the file holds.",
    r"keysym": "Key names are exact, and those of the arrows begin with a capital.",
    r"^(Syntax|Indentation|Tab)Error": "Look at that line, and at the one before it.",
    r"^(Name|Attribute|Import)Error": "Compare that name with the one that you defined.",
    r"": "Look at what each name on that line holds at that moment.",
}


def explain(ending: Ending, program: Program, doing: str) -> NoGo | CannotTell:
    """Return what an early end means. `doing` says when it came, as in "At a meal"."""
    message, place = ending.message, ending.place
    if ending.kind == End.UNSUPPORTED:
        return CannotTell(message)
    if ending.kind == End.STUCK:
        hint = "Look for a loop that never ends, or never reaches screen.update()."
        return NoGo(f"{doing}, your program {message}, so it was stopped. {hint}", place)
    missing = re.match(r"ModuleNotFoundError: No module named '(\w+)", message)
    if missing and _is_package(missing[1], program):
        return CannotTell(
            f"Your program needs {missing[1]}, which the Python that runs the review has not."
            " Install it there, or leave it out for the review."
        )
    if any(sys.version_info < since and re.search(new, message) for new, since in NEWER.items()):
        return CannotTell(
            f"Your program stopped with {message}. That may be right in a newer Python than the"
            f" {sys.version_info.major}.{sys.version_info.minor} that runs the review, so run the"
            " review with the Python that you use."
        )
    hint = next(hint for pattern, hint in HINTS.items() if re.search(pattern, message))
    for file in sorted(program.file.parent.glob("*.py")):
        can_be_hidden = file.stem in sys.stdlib_module_names - set(sys.builtin_module_names)
        if can_be_hidden and re.search(rf"(import|from) {file.stem}\b", program.source):
            hint = f"Your own {file.name} hides Python's module of that name."
    return NoGo(f"{doing}, your program stopped with {message.rstrip('.')}. {hint}", place)


def step_behind(ending: Ending, step: Step) -> Step:
    """Return the step whose code went wrong. One meal runs the code of three steps."""
    if step > Step.KEYS and ending.message.startswith("FileNotFound"):
        return Step.HIGH_SCORE
    if step is Step.FOOD and re.search(r"(?i)score", ending.calls):
        return Step.SCORE
    if step is Step.FOOD and re.search(r"(?i)extend|grow|segment", ending.calls):
        return Step.TAIL
    return step


def _is_package(name: str, program: Program) -> bool:
    folders = (program.root, program.root.parent)
    patterns = (f"*/Lib/site-packages/{name}*", f"*/lib/*/site-packages/{name}*")
    return name in PACKAGES or any(any(top.glob(each)) for top in folders for each in patterns)
