"""The core game's components. They are the save format: keep tags, and give new fields defaults."""

from game.content.ships import Trade
from game.content.tables import Malfunction, Skill
from game.rules.crewed.arcs import Arc
from game.rules.crewed.orders import GunOrder, Slot
from game.rules.crewed.steps import STEPS
from game.table.components import (
    Agenda,
    Component,
    Dice,
    Pending,
    Pose,
    Result,
    Round,
    Ship,
    Sighting,
)

# Of the whole battle


class Tactics(Component, frozen=True, tag="tactics"):
    waiting: tuple[int, ...] = ()  # ships yet to take a slot, best roll first


class Standoff(Component, frozen=True, tag="standoff"):
    """Ground given by each team: in this round, and in each damageless round running."""

    given: tuple[float, ...]
    quiet_rounds: tuple[tuple[float, ...], ...] = ()
    damage_done: bool = False  # in this round
    shots_fired: bool = False  # in this battle
    warned: int | None = None  # the team told, last round, that it is giving ground


# Of a ship


class Hull(Component, frozen=True, tag="hull"):
    condition: int
    armor: tuple[int, ...]  # of the outer bulkheads


class InnerArmor(Component, frozen=True, tag="inner armor"):
    secret = True
    armor: tuple[int, ...]


class Steam(Component, frozen=True, tag="steam"):
    secret = True
    pressure: int
    power_used: int = 0
    reserved: int = 0  # for the rest of the declared course, so the guns may not use it


class Way(Component, frozen=True, tag="way"):
    """A ship's movement in its latest turn."""

    start: Pose
    speed: int = 0
    evading: bool = True
    stalled: bool = False
    slipped_past: tuple[int, ...] = ()


class Evasion(Component, frozen=True, tag="evasion"):
    round: int = 0
    modifier: int = 0


class Pilot(Component, frozen=True, tag="pilot"):
    """What all can tell of whoever has the helm."""

    at_helm: bool = False
    piloting: int = 0
    airmanship: int = 0


class StandingOrders(Component, frozen=True, tag="standing orders"):
    secret = True
    slot: Slot | None = None


# Of a compartment


class Room(Component, frozen=True, tag="room"):
    ship: int
    index: int  # its place in the design
    wrecked: bool = False
    fire: int = 0


class Condition(Component, frozen=True, tag="condition"):
    secret = True
    left: int
    malfunction: Malfunction | None = None


class Position(Component, frozen=True, tag="position"):
    secret = True
    holder: int | None = None


class Stores(Component, frozen=True, tag="stores"):
    """A furnace's fuel, or the shells in a rack or magazine."""

    secret = True
    left: int


class Gun(Component, frozen=True, tag="gun"):
    arc: Arc | None


class Laying(Component, frozen=True, tag="laying"):
    secret = True
    order: GunOrder | None = None
    fired_in: int = 0  # the round


# Of a character


class Crew(Component, frozen=True, tag="crew"):
    secret = True
    name: str
    trade: Trade
    skills: dict[Skill, int]
    room: int
    health: int


COMPONENTS = (
    (Agenda[STEPS] | Dice | Pending | Round | Result | Ship | Sighting | Pose | Tactics | Standoff)
    | (Hull | InnerArmor | Steam | Way | Evasion | Pilot | StandingOrders)
    | (Room | Condition | Position | Stores | Gun | Laying | Crew)
)
