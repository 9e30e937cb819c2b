"""What `review.run` starts."""

from snake_game.review.inside.host import Host

Host().run()
