"""Puts an error of the learner's program into a beginner's words."""

import re
import sys
from collections.abc import Collection
from difflib import get_close_matches
from typing import Final

from snake_game.review.frame import End, ProgramEnd
from snake_game.review.program import Program
from snake_game.review.verdicts import CannotTell, NoGo

## What turtle and f-strings have gained since Python 3.11.
NEWER: Final = {r"'teleport'|^SyntaxError: f-string": (3, 12), r"'no_animation'": (3, 14)}
## The first pattern that is found in the error gives the hint.
HINTS: Final = {
    r"^ModuleNotFound": "Compare that name with the name of the file, letter by letter.",
    r"unicodeescape|^(OSError|FileNotFound).*[^\\](\\\\)*\\[tnrx]": "In a string, a backslash"
    " starts a code, such as the one for a new line. Write the path with / in its place.",
    r"^UnboundLocal": "A function that sets a name gets a new one of its own. To change the one"
    " outside, it has to name it after the word global.",
    r"required positional argument: 'self'|type object '": "That is the class itself. It makes an"
    " object only when brackets follow its name.",
    r"takes 0 positional": "A method's first parameter is always self.",
    r"'(method|function)'": "That is the method itself. It runs, and gives its answer, only when"
    " brackets follow its name.",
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
    r"": "",
}


def explain(
    ending: ProgramEnd, program: Program, doing: str, left_out: Collection[str] = ()
) -> NoGo | CannotTell:
    """Return the verdict on an error or a forced stop. `doing` is a phrase like "At a meal"."""
    message = ending.message
    if ending.kind == End.UNSUPPORTED:
        return CannotTell(message)
    if ending.kind == End.STUCK:
        hint = "Look for a loop that never ends, or never reaches screen.update()."
        return _no_go(f"{doing}, your program {message}, so it was stopped. {hint}", ending)
    if doubt := _doubt(message, program, left_out):
        return CannotTell(doubt)
    hint = _hint(message, program)
    return _no_go(f"{doing}, your program stopped with {message.rstrip('.')}. {hint}", ending)


def _no_go(message: str, ending: ProgramEnd) -> NoGo:
    fault = NoGo(message.strip(), ending.place, *reversed(ending.calls))
    fault.finding = fault.finding._replace(place=ending.place, error=ending)
    return fault


def _doubt(message: str, program: Program, left_out: Collection[str]) -> str:
    """Return why the error may not occur on the learner's own computer, or ""."""
    missing = re.match(r"ModuleNotFoundError: No module named '(\w+)", message)
    near = [path.stem.lower() for path in program.file.parent.iterdir()]
    near += {"turtle", "random", "time"}
    if missing and not get_close_matches(missing[1].lower(), near, cutoff=0.8):
        return (
            f"Your program imports {missing[1]}. Is that file missing? Or it is a package that the"
            " review's Python has not, or your editor added the import."
        )
    if any(sys.version_info < since and re.search(new, message) for new, since in NEWER.items()):
        return (
            f"Your program stopped with {message}. That may be right in a newer Python than the"
            f" {sys.version_info.major}.{sys.version_info.minor} that runs the review, so run the"
            " review with the Python that you use."
        )
    if name := next((name for name in left_out if name in message), None):
        return f"Your program needs {name}, which is beyond what the review copies."
    if sys.platform != "win32" and re.match(r"FileNotFound.*'[^\\]*(\\\\[^\\]+)+'$", message):
        return f"Your program stopped with {message}. A path with backslashes needs Windows."
    return ""


def _hint(message: str, program: Program) -> str:
    source = program.source
    for file in sorted(program.file.parent.glob("*.py")):
        can_be_hidden = file.stem in sys.stdlib_module_names - set(sys.builtin_module_names)
        if can_be_hidden and re.search(rf"(import|from) {file.stem}\b", source):
            return f"Your own {file.name} hides Python's module of that name."
    if message.startswith(("Attribute", "Type")) and re.search(r"def __int__\b", source):
        return "Your code has __int__. The method that sets an object up is spelt __init__."
    unknown = re.match(r"(?:Name|UnboundLocal)Error[^']*'(\w+)'", message)
    if unknown and re.search(rf"self\.{unknown[1]}\b|def {unknown[1]}\(self", source):
        return f"What belongs to an object is reached through it, as in self.{unknown[1]}."
    is_outer = unknown and re.search(rf"(?m)^(\w+, *)*{unknown[1]}\b[\w, ]*=", source)
    if message.startswith("UnboundLocal") and not is_outer:
        return "That name is used before the line that sets it."
    return next(hint for pattern, hint in HINTS.items() if re.search(pattern, message))
