"""Views of a scene. They hold no rule and know no game by name."""
