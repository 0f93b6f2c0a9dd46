"""What can be waiting on the agenda."""

from game.content.layout import Face
from game.rules.crewed.orders import Course, GunOrder, Maneuver, Moment
from game.table.components import Pose, Step


class BeginRound(Step, tag="begin round"):
    pass


class TakeSlots(Step, tag="take slots"):
    pass


class NextTurn(Step, tag="next turn"):
    pass


class EndRound(Step, tag="end round"):
    pass


class ShipStep(Step):
    """Dropped if its ship leaves the battle first."""

    ship: int


class Declare(ShipStep, tag="declare"):
    pass


class RaiseSteam(ShipStep, tag="raise steam"):
    course: Course


class CrewActions(ShipStep, tag="crew actions"):
    guns: tuple[GunOrder, ...]


class Engage(ShipStep, tag="engage"):
    """Fires whatever guns now have their shot: this ship's, and if it has moved, its enemies'."""

    moment: Moment = Moment.IN_RANGE


class TakeHelm(ShipStep, tag="take helm"):
    course: Course


class Fly(ShipStep, tag="fly"):
    course: Course


class LoseControl(ShipStep, tag="lose control"):
    margin: int


class Veer(ShipStep, tag="veer"):
    turn: Maneuver


class Sink(ShipStep, tag="sink"):
    verts: int  # still to fall
    rate: int


class Collide(ShipStep, tag="collide"):
    other: int
    x: float
    y: float
    maneuver: Maneuver
    forced: bool
    start: Pose  # of that maneuver
    course: Course = ()  # what is left of it


class Shove(ShipStep, tag="shove"):
    other: int
    x: float = 0  # the way that the ship had on
    y: float = 0


class SendUpShells(ShipStep, tag="send up shells"):
    pass


class PushClear(ShipStep, tag="push clear"):
    pass


class Blow(ShipStep, tag="blow"):
    room: int  # by its place in the design
    face: Face
    damage: int


class Crash(ShipStep, tag="crash"):
    face: Face  # the floor, or the end that struck
    damage: int
    injury: int


class ShakeCrew(ShipStep, tag="shake crew"):
    injury: int


class RollMalfunction(ShipStep, tag="roll malfunction"):
    room: int
    overspeed: int = 0


class CheckOverspeed(ShipStep, tag="check overspeed"):
    pass


class Burn(ShipStep, tag="burn"):
    pass


class Vent(ShipStep, tag="vent"):
    pass


class EndTurn(ShipStep, tag="end turn"):
    pass


STEPS = (
    (BeginRound | TakeSlots | NextTurn | EndRound | Declare | RaiseSteam | CrewActions | Engage)
    | (TakeHelm | Fly | LoseControl | Veer | Sink | Collide | PushClear | Blow | Crash | ShakeCrew)
    | (RollMalfunction | CheckOverspeed | Burn | Vent | EndTurn | Shove | SendUpShells)
)
