"""Bots. `greedy` prices each option by rules of thumb, and takes the dearest."""
