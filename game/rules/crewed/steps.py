"""What can be waiting on the agenda."""

from game.content.layout import Face
from game.content.ordnance import Quality
from game.rules.crewed.orders import Course, GrappleOrder, GunOrder, Maneuver, Moment
from game.table.components import Pose, Step


class BeginRound(Step, frozen=True, tag="begin round"):
    pass


class TakeSlots(Step, frozen=True, tag="take slots"):
    pass


class NextTurn(Step, frozen=True, tag="next turn"):
    pass


class EndRound(Step, frozen=True, tag="end round"):
    pass


class ShiftWeather(Step, frozen=True, tag="shift weather"):
    pass


class ShipStep(Step, frozen=True):
    """Dropped if its ship leaves the battle first."""

    ship: int


class Declare(ShipStep, frozen=True, tag="declare"):
    pass


class RaiseSteam(ShipStep, frozen=True, tag="raise steam"):
    course: Course
    cast_off: tuple[int, ...] = ()


class CrewActions(ShipStep, frozen=True, tag="crew actions"):
    guns: tuple[GunOrder, ...]
    grapples: tuple[GrappleOrder, ...]
    piloting: bool  # whether the pilot is needed, to fly or to break free
    under_way: bool


class Work(ShipStep, frozen=True, tag="work"):
    hands: tuple[int, ...]  # one Action for each, in this order


class TakePosts(ShipStep, frozen=True, tag="take posts"):
    """For the guns and grapples whose crew had first to get there."""

    guns: tuple[GunOrder, ...]
    grapples: tuple[GrappleOrder, ...]
    under_way: bool


class Wind(ShipStep, frozen=True, tag="wind"):
    pass


class FireGrapple(ShipStep, frozen=True, tag="fire grapple"):
    order: GrappleOrder


class MakeFast(ShipStep, frozen=True, tag="make fast"):
    order: GrappleOrder
    willing: bool = False


class BreakFree(ShipStep, frozen=True, tag="break free"):
    pass


class Engage(ShipStep, frozen=True, tag="engage"):
    """Fires whatever guns now have their shot: this ship's, and if it has moved, its enemies'."""

    moment: Moment = Moment.IN_RANGE


class TakeHelm(ShipStep, frozen=True, tag="take helm"):
    course: Course


class Fly(ShipStep, frozen=True, tag="fly"):
    course: Course


class LoseControl(ShipStep, frozen=True, tag="lose control"):
    margin: int


class Veer(ShipStep, frozen=True, tag="veer"):
    turn: Maneuver


class Sink(ShipStep, frozen=True, tag="sink"):
    verts: int  # still to fall
    rate: int


class Collide(ShipStep, frozen=True, tag="collide"):
    other: int
    x: float
    y: float
    maneuver: Maneuver
    forced: bool
    start: Pose  # of that maneuver
    course: Course = ()  # what is left of it


class Shove(ShipStep, frozen=True, tag="shove"):
    other: int
    x: float = 0  # the way that the ship had on
    y: float = 0


class PushClear(ShipStep, frozen=True, tag="push clear"):
    pass


class Blow(ShipStep, frozen=True, tag="blow"):
    room: int  # by its place in the design
    face: Face
    damage: int
    quality: Quality = Quality()  # those that have been set off
    raking: bool = False


class Crash(ShipStep, frozen=True, tag="crash"):
    face: Face  # the floor, or the end that struck
    damage: int
    injury: int


class ShakeCrew(ShipStep, frozen=True, tag="shake crew"):
    injury: int


class RollMalfunction(ShipStep, frozen=True, tag="roll malfunction"):
    room: int
    overspeed: int = 0
    from_fire: bool = False
    raking: bool = False


class CheckOverspeed(ShipStep, frozen=True, tag="check overspeed"):
    pass


class Burn(ShipStep, frozen=True, tag="burn"):
    pass


class BurnRoom(ShipStep, frozen=True, tag="burn room"):
    room: int


class BlowUp(ShipStep, frozen=True, tag="blow up"):
    room: int


class GainSpace(ShipStep, frozen=True, tag="gain space"):
    headway: int  # that she has if she has flown the whole course


class TakeMeasures(ShipStep, frozen=True, tag="countermeasures"):
    pass


class RunTorpedo(ShipStep, frozen=True, tag="run torpedo"):
    """Its `ship` is the one that it is after."""

    number: int


class Hail(ShipStep, frozen=True, tag="hail"):
    other: int
    offer: bool


class Reply(ShipStep, frozen=True, tag="reply"):
    other: int
    offer: bool
    willing: bool = False


class BraveWeather(ShipStep, frozen=True, tag="brave weather"):
    pass


class WorkFree(ShipStep, frozen=True, tag="work free"):
    pass


class PullUp(ShipStep, frozen=True, tag="pull up"):
    pass


class HealWounds(ShipStep, frozen=True, tag="heal wounds"):
    pass


class Lash(ShipStep, frozen=True, tag="lash"):
    other: int


class Vent(ShipStep, frozen=True, tag="vent"):
    pass


class EndTurn(ShipStep, frozen=True, tag="end turn"):
    pass


STEPS = (
    (BeginRound | TakeSlots | NextTurn | EndRound | Declare | RaiseSteam | CrewActions | Engage)
    | (TakeHelm | Fly | LoseControl | Veer | Sink | Collide | PushClear | Blow | Crash | ShakeCrew)
    | (RollMalfunction | CheckOverspeed | Burn | Vent | EndTurn | Shove | Work | TakePosts)
    | (Wind | FireGrapple | MakeFast | BreakFree | BurnRoom)
    | (BlowUp | GainSpace | TakeMeasures | RunTorpedo | Hail | Reply)
    | (ShiftWeather | BraveWeather | WorkFree | PullUp | HealWounds | Lash)
)
