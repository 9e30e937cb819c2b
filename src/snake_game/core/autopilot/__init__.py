"""Computer players. Each looks at a BoardState and chooses a heading."""
