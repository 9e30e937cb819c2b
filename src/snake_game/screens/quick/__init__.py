"""The quick game: its page, and its mode."""
