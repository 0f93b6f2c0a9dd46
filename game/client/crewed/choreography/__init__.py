"""How the core game's ships and events look on the board."""

from game.client.crewed.choreography.looks import appearance, room_point
from game.client.crewed.choreography.script import choreograph

__all__ = ["appearance", "choreograph", "room_point"]
