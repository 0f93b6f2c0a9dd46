"""The piloting roll, each maneuver in turn, stalls, and losing control."""

from game.content.layout import Face
from game.rules.crewed.components import Pilot, Room, Steam, Tethers, Way
from game.rules.crewed.events import (
    CourseCut,
    Crashed,
    CrashKind,
    Fate,
    LostControl,
    Moved,
    Oversped,
    Parting,
    Reason,
)
from game.rules.crewed.flight import AHEAD, STUNTS, costs, course_cost, most_power
from game.rules.crewed.helm import could_gain, piloting_check
from game.rules.crewed.impacts import crash_cost
from game.rules.crewed.momentum import coast_after
from game.rules.crewed.orders import Course, Maneuver
from game.rules.crewed.seamanship_events import GainedSpace, Stunted
from game.rules.crewed.ships import body_of
from game.rules.crewed.shots import is_steady
from game.rules.crewed.sky import Sky, braked, headway_after
from game.rules.crewed.sky_events import Snag
from game.rules.crewed.steps import (
    CheckOverspeed,
    Collide,
    Crash,
    Engage,
    Fly,
    GainSpace,
    LoseControl,
    RollMalfunction,
    ShakeCrew,
    Sink,
    TakeHelm,
    Veer,
)
from game.rules.crewed.systems.grapples import check_lines, part
from game.rules.crewed.systems.leaving import leave_battle
from game.rules.crewed.systems.lookout import looking_out
from game.rules.crewed.systems.snags import snag
from game.rules.crewed.systems.steam import reckon
from game.rules.crewed.tethers import Towing, towing
from game.table.components import TABLE, Pose, Ship, Step
from game.table.geometry import ahead_and_starboard
from game.table.world import System, World


class Piloting(System):
    handles = (TakeHelm, Fly, LoseControl, Veer, Sink, CheckOverspeed, GainSpace)

    def process(
        self,
        world: World,
        step: TakeHelm | Fly | LoseControl | Veer | Sink | CheckOverspeed | GainSpace,
    ) -> None:
        match step:
            case Fly():
                _fly(world, step.ship, step.course)
            case TakeHelm():
                _take_helm(world, step.ship, step.course)
            case LoseControl():
                _lose_control(world, step.ship, step.margin)
            case Veer():
                move(world, step.ship, step.turn, forced=True)
            case Sink():
                _sink(world, step)
            case GainSpace():
                _gain_space(world, step)
            case CheckOverspeed():
                _check_overspeed(world, step.ship)


def _take_helm(world: World, ship: int, course: Course) -> None:
    coast = course[: course.count(Maneuver.COAST)]
    if not world.get(ship, Pilot).at_helm:
        cut_course(world, ship, course[len(coast) :], Reason.NO_PILOT)
        course = coast
    points = course_cost(world.design(ship).flight, course).points
    if points and not is_steady(world, ship):
        margin = piloting_check(world, ship, points, course).roll(world, ship).total - points
        if margin < 0:
            world.then(LoseControl(ship, -margin))
        elif margin >= world.setup.tables.seamanship.gains_a_space and could_gain(
            world, ship, course
        ):
            world.then(GainSpace(ship, sum(maneuver in AHEAD for maneuver in course)))
    if course:
        world.then(Fly(ship, course))


def _gain_space(world: World, step: GainSpace) -> None:
    """It adds nothing to her Speed."""
    ship, pose, sky = step.ship, world.get(step.ship, Pose), Sky(world, step.ship)
    coast = coast_after(world.design(ship), step.headway)
    alone = not _towing(world, ship).tows
    if world.get(ship, Way).headway == step.headway and alone and sky.has_room(pose, coast):
        world.emit(GainedSpace(ship))
        place(world, ship, sky.fly(pose, Maneuver.FORWARD).end, Maneuver.FORWARD, forced=False)
        world.then(Engage(ship))


def _towing(world: World, ship: int) -> Towing:
    return towing(world, ship, world.get(TABLE, Tethers).lines)


def _fly(world: World, ship: int, course: Course) -> None:
    steam, (flight, _, held) = world.get(ship, Steam), _towing(world, ship)
    power = costs(flight)[course[0]].power
    if held or not (world.get(ship, Pilot).at_helm or course[0] is Maneuver.COAST):
        cut_course(world, ship, course, Reason.HELD if held else Reason.NO_PILOT)
    elif power and steam.power_used + power > most_power(world, ship):
        cut_course(world, ship, course, Reason.NO_POWER)
    else:
        reserved = max(0, steam.reserved - power) if course[1:] else 0
        world.put(ship, Steam(steam.pressure - power, steam.power_used + power, reserved))
        reckon(world, ship, -power)
        if course[0] in STUNTS and course[0] is not Maneuver.ROLL:
            world.emit(Stunted(ship, STUNTS[course[0]]))
        move(world, ship, course[0], forced=False, rest=course[1:])
        if course[0] is Maneuver.HARD_BRAKE:
            world.change(ship, Way, speed=braked(world, world.get(ship, Way).speed))


def cut_course(world: World, ship: int, rest: Course, reason: Reason) -> None:
    if rest:
        world.change(ship, Steam, reserved=0)
        world.emit(CourseCut(ship, reason, len(rest), audience=world.aboard(ship)))


def move(
    world: World,
    ship: int,
    maneuver: Maneuver,
    *,
    forced: bool,
    rest: Course = (),
    rate: int = 1,
    start: Pose | None = None,
) -> None:
    """Makes one maneuver, and puts all that it leads to on the agenda."""
    way, start = world.get(ship, Way), start or world.get(ship, Pose)
    tows = [] if forced else [body_of(world, tow) for tow in _towing(world, ship).tows]
    sky = Sky(world, ship, (*way.slipped_past, *(tow.ship for tow in tows)))
    leg, followed = sky.tow(start, maneuver, tows) if tows else (sky.fly(start, maneuver), [])
    # She keeps her way for now if she has met a ship, which she may yet slip past.
    met_a_ship = leg.contact is not None and leg.contact.ship is not None
    headway = way.headway if met_a_ship else headway_after(way.headway, maneuver, leg)
    if leg.spaces or headway != way.headway:
        world.change(ship, Way, speed=way.speed + leg.spaces, headway=headway)
    for tow in followed:
        place(world, tow.ship, tow.pose, maneuver, forced=True)
        world.then(Engage(tow.ship))
    fouled = {tow.ship for tow in tows}.difference(tow.ship for tow in followed)
    for line in world.get(TABLE, Tethers).lines if fouled else ():
        if fouled.intersection((line.ship, line.target)):
            part(world, line, Parting.TORN)
    on_the_map = place(world, ship, leg.end, maneuver, forced=forced)
    check_lines(world)
    if not on_the_map:
        cut_course(world, ship, rest, Reason.LEFT_BATTLE)
    elif leg.in_cloud:
        snag(world, ship, Snag.AGROUND_IN_CLOUD)
        cut_course(world, ship, rest, Reason.IN_SOLID_CLOUD)
    elif leg.contact is None:
        world.then(Engage(ship), *([Fly(ship, rest)] if rest else []))
    elif leg.contact.ship is not None:
        # A dive's contact from above is its descent's.
        met_by = Maneuver.DESCEND if leg.vertical and maneuver in AHEAD else maneuver
        x, y = leg.contact.x, leg.contact.y
        world.then(Collide(ship, leg.contact.ship, x, y, met_by, forced, start, rest), Engage(ship))
    else:
        kind, rate = (CrashKind.FALL, rate) if leg.vertical else (CrashKind.CLIFF, way.speed)
        world.then(Engage(ship))
        _crash(world, ship, kind, rate, (leg.contact.x, leg.contact.y))
        cut_course(world, ship, rest, Reason.STOPPED)


def place(world: World, ship: int, end: Pose, maneuver: Maneuver | None, *, forced: bool) -> bool:
    """Puts a ship where it has moved to. False if that is off the map, and so out of the battle."""
    start = world.get(ship, Pose)
    if end != start:
        world.put(ship, end)
        with looking_out(world):
            world.emit(Moved(ship, start, end, maneuver, forced))
    if world.setup.terrain.contains(end.x, end.y):
        return True
    leave_battle(world, ship, Fate.WITHDREW, "she has left the map")
    return False


def _crash(world: World, ship: int, kind: CrashKind, rate: int, at: tuple[float, float]) -> None:
    damage, injury = crash_cost(kind, world.design(ship).bulk, rate)
    face = Face.FLOOR
    if kind is CrashKind.CLIFF:
        face = Face.FORE if ahead_and_starboard(world.get(ship, Pose), *at)[0] >= 0 else Face.AFT
    world.emit(Crashed(ship, kind, damage, injury, *at))
    world.then(Crash(ship, face, damage, injury))


def _sink(world: World, step: Sink) -> None:
    ship, pose = step.ship, world.get(step.ship, Pose)
    if not step.verts:
        if Sky(world, ship).on_ground(pose):
            _crash(world, ship, CrashKind.GROUNDING, step.rate, (pose.x, pose.y))
        return
    if (
        Sky(world, ship, world.get(ship, Way).slipped_past).fly(pose, Maneuver.DESCEND).contact
        is None
    ):
        world.then(Sink(ship, step.verts - 1, step.rate))
    move(world, ship, Maneuver.DESCEND, forced=True, rate=step.rate)


def _lose_control(world: World, ship: int, margin: int) -> None:
    rulings = world.setup.tables.rulings
    world.emit(LostControl(ship, margin))
    steps: list[Step] = [Veer(ship, (Maneuver.PORT_45, Maneuver.STARBOARD_45)[world.die(2) - 1])]
    if Sky(world, ship).on_ground(world.get(ship, Pose)):
        steps.append(Sink(ship, 0, 1))
    elif margin >= rulings.drop_margin:
        steps.append(Sink(ship, 1, 1))
    if margin >= rulings.injury_margin:
        steps.append(ShakeCrew(ship, rulings.mishandling_injury))
    world.then(*steps)


def _check_overspeed(world: World, ship: int) -> None:
    excess = world.get(ship, Way).speed - world.design(ship).overspeed
    if excess > 0:
        world.emit(Oversped(ship, excess))
        rooms = (world.get(room, Room) for room in world.get(ship, Ship).rooms)
        world.then(*(RollMalfunction(ship, room.index, excess) for room in rooms))
