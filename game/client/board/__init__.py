"""The map and what flies over it."""
