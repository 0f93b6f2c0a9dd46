"""Fire, smoke, shells and other passing sights on the board."""

from game.client.effects.emitters import Effects

__all__ = ["Effects"]
