"""What a design is worth, for making up fair fleets."""

from math import sqrt
from typing import NamedTuple

from game.content.ordnance import Cannon
from game.content.ships import Design, Kind, Trade
from game.content.tables import Tables, qualities

STEAM_A_POINT = 0.6  # of a gun's Damage
_USUAL_TANK = 3  # turns of spare steam. What tanks hold beyond that stands in for furnaces.
_ROUNDS_OF_FIRE = 8
_PER_MARINE = 2
_USUAL_SPEED = 6
_FLYING_FREE = 1.4  # With a class, her moves and her height take nothing from her fire.
_TELLING = 0.3  # the share of shots
RAMS_A_ROUND = 0.4


def weight_of_fire(cannon: Cannon, tables: Tables) -> float:
    """Its Damage a round."""
    quality = qualities(tables, cannon)
    shots = (1 + quality.extra_shots + quality.extra_hits * _TELLING) * cannon.salvo
    return cannon.damage * shots / (1 + cannon.slow_firing) / (1 + quality.indirect)


class Worth(NamedTuple):
    fire: float
    endurance: float
    factor: float  # for her speed, and her class

    @property
    def points(self) -> int:
        """A fleet's strength goes as its fire times its endurance, so a price is the root."""
        return max(5, round(sqrt(self.fire * self.endurance) * self.factor / 5) * 5)


def points(design: Design, tables: Tables) -> int:
    if design.warship:
        return tables.fleet.type_of(design.warship).price
    return worth(design, tables).points


def worth(design: Design, tables: Tables) -> Worth:
    rooms = design.compartments
    cannons = [tables.guns[room.gun] for room in rooms if room.gun]
    guns = sum(weight_of_fire(cannon, tables) for cannon in cannons if cannon.steam)
    powder = sum(weight_of_fire(cannon, tables) for cannon in cannons if not cannon.steam)
    spare = max(0, design.output(Kind.FURNACE) - design.weight)
    tanked = (design.output(Kind.TANK) - _USUAL_TANK * spare) / _ROUNDS_OF_FIRE
    sustained = (spare + max(0, tanked)) / STEAM_A_POINT
    marines = sum(room.crew.count(Trade.MARINE) for room in rooms)
    fire = min(guns, sqrt(guns * sustained)) + powder + marines * _PER_MARINE
    fire += design.gear.ram * RAMS_A_ROUND
    endurance = design.condition / 2 + design.armor.outer * len(rooms)
    speed = (1 + min(design.top_speed, design.overspeed)) / (1 + _USUAL_SPEED)
    return Worth(fire, endurance, speed**0.15 * (_FLYING_FREE if design.class_ else 1))
