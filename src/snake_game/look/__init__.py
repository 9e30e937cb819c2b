"""How the full game draws a round. It reads the pieces, and no rule reads it."""
