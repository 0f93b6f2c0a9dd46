"""The fleet rules, in words."""
