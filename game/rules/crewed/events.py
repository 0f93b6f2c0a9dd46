"""What can happen. A `room` is a compartment's place in its ship's design."""

from enum import StrEnum

from game.content.layout import Face
from game.content.tables import Malfunction
from game.rules.crewed.arcs import Arc
from game.rules.crewed.crew_events import CREW_EVENTS
from game.rules.crewed.orders import Maneuver, Slot
from game.rules.crewed.ordnance_events import ORDNANCE_EVENTS
from game.rules.crewed.seamanship_events import SEAMANSHIP_EVENTS
from game.rules.crewed.sky_events import SKY_EVENTS
from game.table.components import Pose
from game.table.events import BattleEnded, Event, LostSight, Roll, RoundBegan, Sighted, TurnBegan


class Reason(StrEnum):
    """Why an order was not carried out."""

    WRECKED = "wrecked"
    JAMMED = "jammed"
    NO_GUNNER = "no gunner"
    NO_SHELLS = "no shells"
    NO_STEAM = "not enough steam"
    FIRED = "has fired this round"
    OUT_OF_ARC = "no enemy in its arc"
    OUT_OF_RANGE = "no enemy in range"
    TARGET_OUT_OF_ARC = "its target is not in its arc"
    TARGET_OUT_OF_RANGE = "its target is out of range"
    TOO_STEEP = "too steep to aim"
    BLOCKED = "ground in the way"
    NO_CHANCE = "no chance came"
    CANNOT_HIT = "no roll could hit"
    LEFT_BATTLE = "out of the battle"
    NO_PILOT = "nobody at the helm"
    NO_POWER = "not enough engine power"
    STOPPED = "stopped short"
    NO_ACTIONS = "its crew have no Action left"
    NOT_ADJACENT = "not adjacent"
    NOT_LANDED = "the ship must rest on the ground beside it"
    TOO_HEAVY = "too heavy to lift"
    IN_USE = "its line is already out"
    HELD = "held by a grapple"
    LOADING = "still loading"
    PREPARING = "not set up after its move"
    SHORT_HANDED = "under half its crew"
    TOO_CLOSE = "too close"
    IN_FLIGHT = "its target is in flight"
    NO_SPOTTER = "nobody can see its target"
    CLOUD = "cloud in the way"
    UNSEEN = "its target is out of sight"
    NOT_TOUCHING = "it must touch its prey"
    NO_HOLD = "no grapple holds a monster"
    IN_SOLID_CLOUD = "solid cloud"


class Fate(StrEnum):
    FOUNDERED = "foundered"
    STRUCK = "struck"
    WITHDREW = "withdrew"
    ESCAPED = "escaped"


class Parting(StrEnum):
    """Why a grapple's line is no longer fast."""

    CAST_OFF = "cast off"
    BROKEN = "broken by her pilot"
    TORN = "torn loose"
    UNTENDED = "untended"
    NO_STEAM = "out of steam"


class Stowage(StrEnum):
    LIFTED = "lifted"
    FUMBLED = "fumbled"
    HAULED_IN = "hauled in"
    PACKED = "packed"
    DROPPED = "dropped"
    DELIVERED = "delivered"


class CrashKind(StrEnum):
    FALL = "fall"
    GROUNDING = "grounding"
    CLIFF = "cliff"


class SlotTaken(Event, frozen=True, tag="slot"):
    concealable = False
    ship: int
    slot: Slot
    place: int  # from 1


class Evaded(Event, frozen=True, tag="evasion"):
    ship: int
    modifier: int


class SteamRaised(Event, frozen=True, tag="steam"):
    ship: int
    made: int
    lift: int


class Stalled(Event, frozen=True, tag="stall"):
    ship: int
    verts: int


class Vented(Event, frozen=True, tag="vent"):
    ship: int
    steam: int


class Traversed(Event, frozen=True, tag="traverse"):
    ship: int
    room: int
    arc: Arc


class HeldFire(Event, frozen=True, tag="held fire"):
    ship: int
    room: int
    reason: Reason
    armed_at: int | None = None  # its range of engagement, while it stays armed


class CourseCut(Event, frozen=True, tag="course cut"):
    ship: int
    reason: Reason
    maneuvers: int  # not flown


class Moved(Event, frozen=True, tag="move"):
    ship: int
    start: Pose
    end: Pose
    maneuver: Maneuver | None = None  # None is a shove
    forced: bool = False


class LostControl(Event, frozen=True, tag="lost control"):
    ship: int
    margin: int


class Oversped(Event, frozen=True, tag="overspeed"):
    ship: int
    spaces: int  # beyond its rating


class Crashed(Event, frozen=True, tag="crash"):
    ship: int
    kind: CrashKind
    damage: int
    injury: int
    x: float
    y: float


class Collided(Event, frozen=True, tag="collision"):
    ship: int
    other: int
    ram: bool
    dealt: int
    taken: int
    x: float
    y: float


class SlippedPast(Event, frozen=True, tag="slip"):
    ship: int
    other: int


class Shot(Event, frozen=True, tag="shot"):
    ship: int
    room: int
    target: int
    range: int
    rating: int
    called: bool
    total: int
    hit: bool
    damage: int  # before Armor
    chance: float  # that it had of hitting
    shell: str = ""
    battery: tuple[int, ...] = ()  # the guns that fired with it
    extra_hits: int = 0
    raking: bool = False
    spotter: int | None = None
    again: bool = False  # whether it has another shot to come


class Hit(Event, frozen=True, tag="hit"):
    ship: int
    room: int
    face: Face
    stopped: int  # by Armor
    damage: int  # to the compartment


class Wrecked(Event, frozen=True, tag="wreck"):
    ship: int
    room: int


class Malfunctioned(Event, frozen=True, tag="malfunction"):
    ship: int
    room: int
    malfunction: Malfunction


class CaughtFire(Event, frozen=True, tag="fire"):
    ship: int
    room: int
    severity: int
    explosion: int = 0  # damage to the compartment
    spread: bool = False


class Burned(Event, frozen=True, tag="burn"):
    ship: int
    room: int
    damage: int
    severity: int  # what is left of the fire


class Misfired(Event, frozen=True, tag="misfire"):
    """An overcharged gun has spent its steam for nothing."""

    ship: int
    room: int


class Grappled(Event, frozen=True, tag="grapple"):
    ship: int
    room: int
    target: int
    at: int | None  # the compartment that it holds, or None for a miss
    friendly: bool


class LineParted(Event, frozen=True, tag="line parted"):
    ship: int
    target: int
    why: Parting


class StillHeld(Event, frozen=True, tag="still held"):
    ship: int


class CargoHandled(Event, frozen=True, tag="cargo"):
    ship: int
    crate: int
    name: str
    how: Stowage


class BridgeSeized(Event, frozen=True, tag="bridge seized"):
    ship: int
    side: int


class Captured(Event, frozen=True, tag="capture"):
    ship: int
    side: int
    cause: str = ""  # of her striking to them, if they did not take her bridge


class StandingOff(Event, frozen=True, tag="standoff"):
    team: int  # the one giving ground
    rounds_left: int


class LeftBattle(Event, frozen=True, tag="left"):
    ship: int
    fate: Fate
    cause: str


EVENTS = (
    (Roll | RoundBegan | TurnBegan | BattleEnded | SlotTaken | Evaded | SteamRaised | Stalled)
    | (Vented | Traversed | HeldFire | CourseCut | Moved | LostControl | Oversped)
    | (Crashed | Collided | SlippedPast | Shot | Hit | Wrecked | Malfunctioned | CaughtFire)
    | (Burned | Misfired | Grappled | LineParted | StillHeld | CargoHandled | BridgeSeized)
    | (Captured | StandingOff | LeftBattle | CREW_EVENTS | ORDNANCE_EVENTS | SEAMANSHIP_EVENTS)
    | (SKY_EVENTS | Sighted | LostSight)
)
