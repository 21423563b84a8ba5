"""Looking ahead from what one seat knows, and the bots and estimates that rest on it."""
