"""The shipyard's editor for ships of compartments and crew."""
