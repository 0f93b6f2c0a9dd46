"""The shipbuilding table. No battle needs it, so it is not one of those that a record carries."""

from enum import StrEnum
from functools import cache

from msgspec import Struct, field

from game.content.files import ASSETS
from game.content.ships import Build, Carriage, Class, Compartment, Kind, Plating, Skill, Trade
from game.content.toml import load_toml


class Figure(StrEnum):
    """What follows from all that is aboard, in the order in which they are worked out."""

    BULK = "Bulk"
    WEIGHT = "Weight"
    LENGTH = "Length"
    BEAM = "Beam"
    OVERSPEED = "Overspeed"
    POWER = "Power a space"
    POINTS = "Points a space"
    DIVE = "Power to dive"
    TURN_POWER = "Power to turn"
    TURN_POINTS = "Points to turn"
    HANDLING = "Handling"
    CLIMB = "Climb"
    ACCELERATION = "Acceleration"
    PREPARE = "Actions to prepare"


class Measure(StrEnum):
    COMPARTMENTS = "compartments"
    CONDITION = "Condition"
    POWER = "power"
    MOVE = "Move"
    STEAM = "steam"
    TANKS = "tank capacity"
    GUNS = "Damage of guns"
    ARMOR = "Armor on all bulkheads"
    CREW = "crew"
    GRANTS = "skill from Positions"
    GEAR = "gear"
    BULK = "Bulk"
    WEIGHT = "Weight"


Span = tuple[int, int]  # the least and the most


class Rule(Struct, frozen=True):
    about: str
    rates: dict[Measure, float]
    within: Span
    leeway: int
    share: float = 0
    base: float = 0
    worth: float = 0
    step: int = 1


class Stock(Struct, frozen=True):
    about: str
    condition: int
    output: int = 0
    most_output: int = 0
    crew: tuple[Trade, ...] = ()
    grants: tuple[Skill, ...] = ()


class Pattern(Struct, frozen=True):
    """What differs from one build to another."""

    about: str
    armor: Plating
    most_armor: Plating
    condition: Span
    hull: tuple[Compartment, ...]
    times: dict[Figure, float] = {}
    most_move: int = 0
    most_recoil: int = 9999
    class_: Class | None = field(default=None, name="class")
    carriage: Carriage | None = None


class Shipbuilding(Struct, frozen=True):
    fine_work: int
    most_ram: int
    most_stores: int
    sideways: int
    ascend: int
    turns: tuple[int, int, int, int]
    gear: dict[str, float]
    most_granted: dict[Skill, int]
    most_bulk: dict[Class, int]
    figures: dict[Figure, Rule]
    stock: dict[Kind, Stock]
    builds: dict[Build, Pattern]


@cache
def shipbuilding() -> Shipbuilding:
    return load_toml(ASSETS / "tables" / "shipbuilding.toml", Shipbuilding)
