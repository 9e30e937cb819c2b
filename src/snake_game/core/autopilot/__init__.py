"""Computer players. Each looks at a BoardState of the board and chooses a heading."""
