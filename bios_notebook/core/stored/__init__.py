"""The stored forms of a game: positions, saves and codes."""
