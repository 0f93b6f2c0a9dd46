"""What a turn's orders will do if the piloting roll is made and no enemy fire upsets them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.ships import Kind
from game.rules.crewed.aiming import engagement_range, quarry, take_aim
from game.rules.crewed.attacks import Attack
from game.rules.crewed.components import Gun, Room
from game.rules.crewed.events import CrashKind, Reason
from game.rules.crewed.flight import Budget
from game.rules.crewed.gunnery import (
    Line,
    line_of_fire,
    obstacle_to,
    piece,
    reach_of,
    silence,
)
from game.rules.crewed.impacts import (
    CrashCost,
    chance_to_strike,
    collision_damage,
    crash_cost,
    is_ram,
)
from game.rules.crewed.momentum import coast_after, has_momentum
from game.rules.crewed.orders import Course, GunOrder, Maneuver, Moment
from game.rules.crewed.ships import body_of, hull_of, rooms_of
from game.rules.crewed.shots import Odds
from game.rules.crewed.sky import Leg, Sky, braked, headway_after
from game.rules.crewed.sky_events import Snag
from game.table.components import Pose
from game.table.physics import Body
from game.table.state import State


class Wreckage(NamedTuple):
    kind: CrashKind
    cost: CrashCost


class Collision(NamedTuple):
    other: int
    ram: bool
    chance: float
    dealt: int
    taken: int


class Track(NamedTuple):
    """A course as it will be flown."""

    poses: list[Pose]  # once lift is paid, and then after each maneuver
    speed: int
    mishap: Wreckage | Collision | Snag | None
    leaves_map: bool
    tows: Sequence[list[Body]] = ()  # for each pose, where her tows are, if she has any
    fouled: bool = False  # whether one is left behind
    coast: int = 0  # spaces that momentum will carry her next turn
    overrun: bool = False  # whether that would meet the ground or the map's edge

    @property
    def safe(self) -> bool:
        return self.mishap is None and not self.leaves_map


def track(state: State, ship: int, course: Course, means: Budget, sky: Sky | None = None) -> Track:
    """Pass one `sky` to try many courses."""
    if means.stall:
        return _stall(state, ship, Sky(state, ship), means.stall)
    towed = means.towing.tows
    sky = sky if sky and not towed else Sky(state, ship, towed)
    pose, speed, tows = state.get(ship, Pose), 0, [body_of(state, tow) for tow in towed]
    poses, wake, leaves, headway = [pose], [tows] if towed else [], False, 0
    mishap: Wreckage | Collision | Snag | None = None
    for maneuver in means.flown(course):
        if towed:
            leg, tows = sky.tow(pose, maneuver, tows)
            wake.append(list({tow.ship: tow for tow in wake[-1] + tows}.values()))
        else:
            leg = sky.fly(pose, maneuver)
        pose, speed = leg.end, speed + leg.spaces
        headway = headway_after(headway, maneuver, leg)
        poses.append(pose)
        if leaves := not state.setup.terrain.contains(pose.x, pose.y):
            break
        if leg.contact or leg.in_cloud:
            mishap = (
                Snag.AGROUND_IN_CLOUD
                if leg.in_cloud
                else _mishap(state, ship, maneuver, leg, speed)
            )
            break
    coast = coast_after(state.design(ship), headway) if has_momentum(state, ship) else 0
    if Maneuver.HARD_BRAKE in course and not mishap:
        speed = braked(state, speed)
    fouled, overrun = len(tows) < len(towed), coast > 0 and sky.overruns(pose, coast)
    return Track(poses, speed, mishap, leaves, wake, fouled, coast, overrun)


def _mishap(
    state: State, ship: int, maneuver: Maneuver, leg: Leg, speed: int
) -> Wreckage | Collision:
    if leg.contact and (other := leg.contact.ship) is not None:
        ram = not leg.vertical and is_ram(state, ship, other, maneuver, speed)
        return _collision(state, ship, other, speed, ram)
    kind, rate = (CrashKind.FALL, 1) if leg.vertical else (CrashKind.CLIFF, speed)
    return _wreckage(state, ship, kind, rate)


def _stall(state: State, ship: int, sky: Sky, rate: int) -> Track:
    pose = state.get(ship, Pose)
    for _ in range(rate):
        pose, _, contact, _, in_cloud = sky.fly(pose, Maneuver.DESCEND)
        if in_cloud:
            return Track([pose], 0, Snag.AGROUND_IN_CLOUD, False)
        if contact and contact.ship is not None:
            return Track([pose], 0, _collision(state, ship, contact.ship, 0, False), False)
        if contact:
            return Track([pose], 0, _wreckage(state, ship, CrashKind.FALL, rate), False)
    grounding = _wreckage(state, ship, CrashKind.GROUNDING, rate) if sky.on_ground(pose) else None
    return Track([pose], 0, grounding, False)


def _wreckage(state: State, ship: int, kind: CrashKind, rate: int) -> Wreckage:
    return Wreckage(kind, crash_cost(kind, state.design(ship).bulk, rate))


def _collision(state: State, ship: int, other: int, speed: int, ram: bool) -> Collision:
    chance = chance_to_strike(state, ship, other) if ram else 1.0
    return Collision(other, ram, chance, *collision_damage(state.design(ship), speed, ram=ram))


def lines_along(state: State, ship: int, flown: Track) -> list[dict[int, Line]]:
    """From each pose, the line of fire to each enemy."""
    hull, lines = hull_of(state.design(ship)), []
    enemies = {enemy: body_of(state, enemy) for enemy in state.enemies(ship)}
    for index, pose in enumerate(flown.poses):
        if flown.tows:
            enemies |= {tow.ship: tow for tow in flown.tows[index] if tow.ship in enemies}
        own = Body(ship, pose, hull)
        lines.append({enemy: line_of_fire(state, own, body) for enemy, body in enemies.items()})
    return lines


def moments(poses: int) -> Iterator[tuple[int, Moment]]:
    """Each time in a turn that its guns may fire, with the pose that the ship is then in."""
    yield 0, Moment.START
    yield from ((index, Moment.IN_RANGE) for index in range(1, poses))
    yield poses - 1, Moment.END


class PlannedShot(NamedTuple):
    pose: Pose
    moment: Moment
    line: Line
    odds: Odds  # with this gun's share of the damage expected in the round
    attack: Attack


def planned_shots(
    state: State, flown: Track, lines: list[dict[int, Line]], guns: Sequence[GunOrder], steam: int
) -> dict[int, PlannedShot | Reason]:
    """By gun, the shot that it will take in this turn, or why it will take none."""
    shots: dict[int, PlannedShot | Reason] = {}
    waiting, enemies = sorted(guns, key=lambda order: order.gun), list(lines[0])
    fired: set[int] = set()
    for index, moment in moments(len(lines)):
        if flown.leaves_map and index == len(lines) - 1:
            break
        for order in waiting:
            if order.gun in fired:
                continue
            gun, reach = piece(state, order.gun), reach_of(state, order.gun, order.overcharge)
            if not (limit := engagement_range(order, reach, moment)):
                shots[order.gun] = Reason.LEFT_BATTLE
                continue
            candidates = [lines[index][enemy] for enemy in quarry(order, enemies)]
            rest = [other for other in waiting if other.gun not in fired]
            aim = silence(state, order.gun, steam) or take_aim(
                state, order, candidates, limit, rest, steam
            )
            if isinstance(aim, Reason):
                shots[order.gun] = aim
                continue
            attack, odds = aim
            shot = PlannedShot(attack.line.muzzle, moment, attack.line, odds, attack)
            shots |= dict.fromkeys(attack.guns, shot)
            steam -= gun.cannon.steam * len(attack.guns)
            fired.update(attack.guns)
    return shots


def guns_bearing_on(state: State, ship: int, pose: Pose, enemies: Sequence[int] = ()) -> list[int]:
    """The enemy guns that, as they now point, could fire on the ship there if they are armed."""
    target, found = Body(ship, pose, hull_of(state.design(ship))), []
    for enemy in enemies or state.enemies(ship):
        line = line_of_fire(state, body_of(state, enemy), target)
        for gun in rooms_of(state, enemy, Kind.GUN):
            arc, fitted = state.get(gun, Gun).arc, piece(state, gun)
            bears = arc and line.within(arc) and line.range <= fitted.reach
            if bears and not obstacle_to(state, fitted, line):
                found += [] if state.get(gun, Room).wrecked else [gun]
    return found


def unforgiving(sky: Sky, pose: Pose) -> bool:
    legs = [sky.fly(pose, turn) for turn in (Maneuver.PORT_45, Maneuver.STARBOARD_45)]
    legs += [sky.fly(leg.end, Maneuver.DESCEND) for leg in legs]
    return any(leg.contact or sky.on_ground(leg.end) for leg in legs)
