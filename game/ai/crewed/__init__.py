"""Computer players for the core game."""
