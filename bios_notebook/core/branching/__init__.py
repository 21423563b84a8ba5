"""A history tree as named branches, and how two of them differ."""
