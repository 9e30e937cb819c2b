"""The entry point of the subprocess that runs the learner's program."""

from snake_game.review.inside.host import Host

Host().run()
