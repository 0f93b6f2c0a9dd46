"""What can happen. A `room` is a compartment's place in its ship's design."""

from enum import StrEnum

from game.content.layout import Face
from game.content.tables import Malfunction
from game.rules.crewed.arcs import Arc
from game.rules.crewed.orders import Maneuver, Slot
from game.table.components import Pose
from game.table.events import BattleEnded, Event, Roll, RoundBegan, TurnBegan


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
    TOO_STEEP = "too steep to aim"
    BLOCKED = "ground in the way"
    NO_CHANCE = "no chance came"
    LEFT_BATTLE = "out of the battle"
    NO_PILOT = "nobody at the helm"
    NO_POWER = "not enough engine power"
    STOPPED = "stopped short"


class Fate(StrEnum):
    FOUNDERED = "foundered"
    STRUCK = "struck"
    WITHDREW = "withdrew"


class CrashKind(StrEnum):
    FALL = "fall"
    GROUNDING = "grounding"
    CLIFF = "cliff"


class SlotTaken(Event, frozen=True, tag="slot"):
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


class ShellSentUp(Event, frozen=True, tag="shell"):
    ship: int
    room: int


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


class Burned(Event, frozen=True, tag="burn"):
    ship: int
    room: int
    damage: int
    severity: int  # what is left of the fire


class Injured(Event, frozen=True, tag="injury"):
    ship: int
    name: str
    damage: int
    down: bool


class TookPosition(Event, frozen=True, tag="position"):
    ship: int
    room: int
    name: str


class StandingOff(Event, frozen=True, tag="standoff"):
    team: int  # the one giving ground
    rounds_left: int


class LeftBattle(Event, frozen=True, tag="left"):
    ship: int
    fate: Fate
    cause: str


EVENTS = (
    (Roll | RoundBegan | TurnBegan | BattleEnded | SlotTaken | Evaded | SteamRaised | Stalled)
    | (Vented | Traversed | ShellSentUp | HeldFire | CourseCut | Moved | LostControl | Oversped)
    | (Crashed | Collided | SlippedPast | Shot | Hit | Wrecked | Malfunctioned | CaughtFire)
    | (Burned | Injured | TookPosition | StandingOff | LeftBattle)
)
