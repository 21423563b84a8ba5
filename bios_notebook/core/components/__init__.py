"""A game's cards, maps and tables as sheets, and an owner's changes to them."""
