"""How a player reaches the service: in this process, or on a server."""
