"""Building ships: the shipyard's rules, its edits, and the files that it writes."""
