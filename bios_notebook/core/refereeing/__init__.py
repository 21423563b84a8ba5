"""Following a real table, and taking in its cards mid-game."""
