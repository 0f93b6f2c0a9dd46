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


class SlotTaken(Event, tag="slot"):
    ship: int
    slot: Slot
    place: int  # from 1


class Evaded(Event, tag="evasion"):
    ship: int
    modifier: int


class SteamRaised(Event, tag="steam"):
    ship: int
    made: int
    lift: int


class Stalled(Event, tag="stall"):
    ship: int
    verts: int


class Vented(Event, tag="vent"):
    ship: int
    steam: int


class Traversed(Event, tag="traverse"):
    ship: int
    room: int
    arc: Arc


class ShellSentUp(Event, tag="shell"):
    ship: int
    room: int


class HeldFire(Event, tag="held fire"):
    ship: int
    room: int
    reason: Reason
    armed_at: int | None = None  # its range of engagement, while it stays armed


class CourseCut(Event, tag="course cut"):
    ship: int
    reason: Reason
    maneuvers: int  # not flown


class Moved(Event, tag="move"):
    ship: int
    start: Pose
    end: Pose
    maneuver: Maneuver | None = None  # None is a shove
    forced: bool = False


class LostControl(Event, tag="lost control"):
    ship: int
    margin: int


class Oversped(Event, tag="overspeed"):
    ship: int
    spaces: int  # beyond its rating


class Crashed(Event, tag="crash"):
    ship: int
    kind: CrashKind
    damage: int
    injury: int
    x: float
    y: float


class Collided(Event, tag="collision"):
    ship: int
    other: int
    ram: bool
    dealt: int
    taken: int
    x: float
    y: float


class SlippedPast(Event, tag="slip"):
    ship: int
    other: int


class Shot(Event, tag="shot"):
    ship: int
    room: int
    target: int
    range: int
    rating: int
    called: bool
    total: int
    hit: bool
    damage: int  # before Armor


class Hit(Event, tag="hit"):
    ship: int
    room: int
    face: Face
    stopped: int  # by Armor
    damage: int  # to the compartment


class Wrecked(Event, tag="wreck"):
    ship: int
    room: int


class Malfunctioned(Event, tag="malfunction"):
    ship: int
    room: int
    malfunction: Malfunction


class CaughtFire(Event, tag="fire"):
    ship: int
    room: int
    severity: int
    explosion: int = 0  # damage to the compartment


class Burned(Event, tag="burn"):
    ship: int
    room: int
    damage: int
    severity: int  # what is left of the fire


class Injured(Event, tag="injury"):
    ship: int
    name: str
    damage: int
    down: bool


class TookPosition(Event, tag="position"):
    ship: int
    room: int
    name: str


class StandingOff(Event, tag="standoff"):
    team: int  # the one giving ground
    rounds_left: int


class LeftBattle(Event, tag="left"):
    ship: int
    fate: Fate
    cause: str


EVENTS = (
    (Roll | RoundBegan | TurnBegan | BattleEnded | SlotTaken | Evaded | SteamRaised | Stalled)
    | (Vented | Traversed | ShellSentUp | HeldFire | CourseCut | Moved | LostControl | Oversped)
    | (Crashed | Collided | SlippedPast | Shot | Hit | Wrecked | Malfunctioned | CaughtFire)
    | (Burned | Injured | TookPosition | StandingOff | LeftBattle)
)
