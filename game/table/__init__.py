"""What any ruleset needs: the battle, dice, geometry, physics and records."""
