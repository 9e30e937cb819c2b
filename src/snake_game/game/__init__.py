"""A round of Snake: its pieces together, its events, and who steers."""
