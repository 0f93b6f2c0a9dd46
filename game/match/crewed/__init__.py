"""Words for the core game."""
