"""The campaign's pages: the map, the rounds and the ending."""
