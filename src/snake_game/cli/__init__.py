"""The command line."""

from snake_game.cli.commands import run

__all__ = ["run"]
