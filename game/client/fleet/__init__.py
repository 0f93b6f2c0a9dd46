"""The fleet rules in the window."""
