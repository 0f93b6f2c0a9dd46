"""Fire, smoke, shells and other passing sights on the board."""

from game.client.effects.effects import Effects

__all__ = ["Effects"]
