"""The eight points that a ship can head for, or the wind can come from."""

from enum import StrEnum


class Compass(StrEnum):
    """In the order of the eight headings."""

    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"


POINTS = tuple(Compass)
