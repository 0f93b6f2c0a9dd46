"""What a character can be told to do, and the standing orders by which jobs are handed out."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.content.deck_plan import Where

ACTIONS = 2  # each round


class Spot(NamedTuple):
    ship: int
    room: int  # its place in the design
    where: Where = Where.INSIDE


class Task(StrEnum):
    MAN = "man"
    STAY = "stay"
    FIGHT_FIRE = "fight fire"
    REPAIR = "repair"
    OVERCHARGE = "overcharge"
    HAUL_SHELLS = "haul shells"
    RESCUE = "rescue"
    REPEL = "repel"
    CAPTURE = "capture"
    SABOTAGE = "sabotage"
    PACK = "pack"
    FETCH = "fetch"
    SNIPE = "snipe"


class Job(Struct, frozen=True, omit_defaults=True):
    """It goes on from turn to turn, until it is done or replaced."""

    task: Task
    spot: Spot  # where it is done, or where the load is to go
    subject: int = 0  # how many shells; the casualty or boarder; or the crate's place in the list
    insisted: bool = False  # the commander's own order, which the quartermaster leaves alone


class Priority(StrEnum):
    BOARDERS = "boarders"
    GUNS = "guns"
    FIRES = "fires"
    REPAIRS = "repairs"
    HAULING = "hauling"


class Party(StrEnum):
    """Who crosses when a grapple is on an enemy."""

    NOBODY = "nobody"
    MARINES = "marines"
    EVERYONE = "everyone"  # who is not at the helm or a grapple
