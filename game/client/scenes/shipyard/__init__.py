"""The shipyard's frame: opening, saving, undo and trials. A ruleset brings the editor."""
