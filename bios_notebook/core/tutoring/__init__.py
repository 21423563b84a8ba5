"""What a game's drills and replies are made with."""
