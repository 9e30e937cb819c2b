"""One script a question. Run each from the project's folder: `python -m benchmarks.rules`."""

import os
import tempfile

# No benchmark may read or change the player's own scores and settings.
_home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["SNAKE_GAME_HOME"] = _home.name
