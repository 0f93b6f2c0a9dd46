"""The core game: ships of compartments, run by named crew."""
