"""The fleet rules: hexes, a d20, and four sections to a ship."""
