"""The screen on which a battle is made up."""
