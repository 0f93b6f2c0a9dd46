"""What a side can order."""

from enum import StrEnum

from msgspec import Struct

from game.rules.crewed.arcs import Arc
from game.rules.crewed.jobs import Job, Party, Priority
from game.table.events import Order

# The kinds of decision.
SLOT = "slot"
TURN = "turn"
CONSENT = "consent"
QUARTER = "quarter"  # whether to accept a surrender
SUMMONS = "summons"  # whether to surrender, when called on to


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
    HARD_PORT = "hard turn port"
    HARD_STARBOARD = "hard turn starboard"
    SMUGGLERS_TURN = "smuggler's turn"
    HARD_BRAKE = "hard brake"
    ZOOM_CLIMB = "zoom climb"
    SIDESLIP_PORT = "sideslip port"
    SIDESLIP_STARBOARD = "sideslip starboard"
    COME_ALONGSIDE = "come alongside"
    ROLL = "roll"
    POWER_DIVE = "power dive"  # one vert of it
    COAST = "coast"  # Momentum adds these. Nobody orders one.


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
    overcharge: bool = False
    shell: str = ""  # solid shot, unless one is named
    battery: bool = False  # with the like guns in its arc that also have this order
    salvo: bool = False


class GrappleOrder(Struct, frozen=True, omit_defaults=True):
    """It fires after the ship's move, or if she makes none, before her crew act."""

    grapple: int
    arc: Arc
    target: int | None = None
    called: int = 0  # a compartment of the target
    crate: int | None = None  # to lift, in place of a target


class Wishes(Struct, frozen=True, omit_defaults=True):
    """What a commander insists on for one gun or grapple. Its crew decide whatever is None."""

    hold: bool = False  # For a grapple, this also casts off.
    target: int | None = None
    when: Moment | None = None
    range: int | None = None
    arc: Arc | None = None
    called: int | None = None
    overcharge: bool | None = None
    crate: int | None = None
    uncalled: bool = False  # that no compartment be called
    shell: str | None = None
    battery: bool | None = None
    salvo: bool | None = None


class Standing(Struct, frozen=True, omit_defaults=True):
    """What a commander has said once and for all. Each turn's orders are filled in from this."""

    slot: Slot | None = None  # None is to be asked each round
    priorities: tuple[Priority, ...] = tuple(Priority)
    party: Party = Party.MARINES
    overcharge: bool = True  # whether the crew may, unasked, where it pays
    wishes: tuple[tuple[int, Wishes], ...] = ()
    force_tanks: bool = False  # whether a spare hand also overcharges each tank that has room
    lend_hands: bool = True  # whether spare loaders help at guns, and marines go up to shoot


class Helm(StrEnum):
    STEADY = "steady"
    EVASIVE = "evasive"


class Measures(Struct, frozen=True, omit_defaults=True):
    """What is ordered for the ship as a whole, besides her course."""

    helm: Helm | None = None
    smoke: bool = False
    flare: bool = False
    nets: bool = False
    surrender: bool = False  # offered to the nearest enemy, before anything else
    summons: int | None = None  # an enemy to call on for hers
    board: int | None = None  # an enemy to lash her to, with no grapple
    withdraw: bool = False  # by outclimbing every enemy


NO_MEASURES = Measures()


class TakeSlot(Order, frozen=True, tag="take slot"):
    slot: Slot
    standing: bool = False  # the same for all this side's ships, every round


class TakeTurn(Order, frozen=True, tag="take turn"):
    course: Course = ()
    guns: tuple[GunOrder, ...] = ()  # a gun with no order holds its fire
    jobs: tuple[tuple[int, Job], ...] = ()  # anyone not named goes on with the job in hand
    grapples: tuple[GrappleOrder, ...] = ()
    cast_off: tuple[int, ...] = ()  # grapples
    break_free: bool = False
    measures: Measures = NO_MEASURES
    standing: Standing | None = None  # None leaves them as they are


class Consent(Order, frozen=True, tag="consent"):
    """To an ally's grapple, an enemy's surrender, or her demand for one."""

    given: bool


ORDERS = TakeSlot | TakeTurn | Consent
