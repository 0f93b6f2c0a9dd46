"""What a side can order."""

from enum import StrEnum

from msgspec import Struct

from game.rules.crewed.arcs import Arc
from game.table.events import Order

# The kinds of decision.
SLOT = "slot"
TURN = "turn"


class Maneuver(StrEnum):
    FORWARD = "forward"
    REVERSE = "reverse"
    SLIDE_PORT = "slide port"
    SLIDE_STARBOARD = "slide starboard"
    ASCEND = "ascend"
    DESCEND = "descend"
    DIVE = "dive"
    PORT_45 = "port 45"
    PORT_90 = "port 90"
    PORT_135 = "port 135"
    PORT_180 = "port 180"
    STARBOARD_45 = "starboard 45"
    STARBOARD_90 = "starboard 90"
    STARBOARD_135 = "starboard 135"
    STARBOARD_180 = "starboard 180"


Course = tuple[Maneuver, ...]


class Slot(StrEnum):
    FIRST = "first"
    LAST = "last"


class Moment(StrEnum):
    START = "start"
    IN_RANGE = "in range"
    END = "end"


class GunOrder(Struct, frozen=True, omit_defaults=True):
    """Until it fires or its ship's next turn comes, the gun is armed at its range of engagement."""

    gun: int
    arc: Arc
    when: Moment
    range: int
    target: int | None = None  # None is the nearest enemy that it can hit
    called: int | None = None  # a compartment of the target, by its place in the design


class TakeSlot(Order, frozen=True, tag="take slot"):
    slot: Slot
    standing: bool = False  # the same for all this side's ships, every round


class TakeTurn(Order, frozen=True, tag="take turn"):
    course: Course = ()
    guns: tuple[GunOrder, ...] = ()  # a gun with no order holds its fire
    standing_slot: Slot | None = None  # None is to be asked each round


ORDERS = TakeSlot | TakeTurn
