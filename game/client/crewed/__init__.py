"""The panels and animations of the core game."""
