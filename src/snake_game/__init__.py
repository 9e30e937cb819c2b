"""The Snake of "100 Days of Code" in turtle graphics. Start reading at main.py."""

from snake_game.core.constants_check import first_error

__version__ = "4.0.0"

# Here, because the other files work things out from the constants as they are imported.
if error := first_error():
    raise SystemExit(error)
