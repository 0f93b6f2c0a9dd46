"""What a design is worth, for making up fair fleets."""

from math import sqrt

from game.content.ships import Design, Kind, Trade
from game.content.tables import Tables

STEAM_A_POINT = 0.6  # of a gun's Damage
_PER_MARINE = 2
_USUAL_SPEED = 6


def points(design: Design, tables: Tables) -> int:
    """A fleet's strength goes as its fire times its endurance, so a ship's price is the root."""
    rooms = design.compartments
    guns = sum(tables.guns[room.gun].damage for room in rooms if room.gun)
    sustained = (design.output(Kind.FURNACE) - design.weight) / STEAM_A_POINT
    marines = sum(room.crew.count(Trade.MARINE) for room in rooms)
    fire = min(guns, sqrt(guns * sustained)) + marines * _PER_MARINE
    endurance = design.condition / 2 + design.armor.outer * len(rooms)
    speed = (1 + min(design.top_speed, design.overspeed)) / (1 + _USUAL_SPEED)
    return max(5, round(sqrt(fire * endurance) * speed**0.15 / 5) * 5)
