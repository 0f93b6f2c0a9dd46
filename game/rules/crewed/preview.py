"""What a turn's orders will do if the piloting roll is made and no enemy fire upsets them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.ships import Cost, Kind
from game.rules.crewed.components import Gun, Room
from game.rules.crewed.endings import breaks_off, nearest_range
from game.rules.crewed.events import CrashKind, Reason
from game.rules.crewed.flight import Budget, Sky, course_cost, piloting_check, under_way
from game.rules.crewed.gunnery import (
    Line,
    choose_line,
    engagement_range,
    line_of_fire,
    piece,
    quarry,
    silence,
)
from game.rules.crewed.impacts import (
    CrashCost,
    collision_damage,
    crash_cost,
    is_ram,
    ramming_check,
)
from game.rules.crewed.orders import Course, GunOrder, Maneuver, Moment
from game.rules.crewed.ships import body_of, hull_of, rooms_of
from game.rules.crewed.shots import Odds, shot_odds
from game.table.checks import Check, chance_to_match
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
    mishap: Wreckage | Collision | None
    leaves_map: bool

    @property
    def safe(self) -> bool:
        return self.mishap is None and not self.leaves_map


def track(state: State, ship: int, course: Course, means: Budget, sky: Sky | None = None) -> Track:
    """Pass one `sky` to try many courses."""
    sky, pose, speed = sky or Sky(state, ship), state.get(ship, Pose), 0
    if means.stall:
        return _stall(state, ship, sky, means.stall)
    poses = [pose]
    for maneuver in course:
        leg = sky.fly(pose, maneuver)
        pose, speed = leg.end, speed + leg.spaces
        poses.append(pose)
        if not state.setup.terrain.contains(pose.x, pose.y):
            return Track(poses, speed, None, True)
        if leg.contact is None:
            continue
        if (other := leg.contact.ship) is not None:
            ram = not leg.vertical and is_ram(state, ship, other, maneuver, speed)
            return Track(poses, speed, _collision(state, ship, other, speed, ram), False)
        kind, rate = (CrashKind.FALL, 1) if leg.vertical else (CrashKind.CLIFF, speed)
        return Track(poses, speed, _wreckage(state, ship, kind, rate), False)
    return Track(poses, speed, None, False)


def _stall(state: State, ship: int, sky: Sky, rate: int) -> Track:
    pose = state.get(ship, Pose)
    for _ in range(rate):
        pose, _, contact, _ = sky.fly(pose, Maneuver.DESCEND)
        if contact and contact.ship is not None:
            return Track([pose], 0, _collision(state, ship, contact.ship, 0, False), False)
        if contact:
            return Track([pose], 0, _wreckage(state, ship, CrashKind.FALL, rate), False)
    grounding = _wreckage(state, ship, CrashKind.GROUNDING, rate) if sky.on_ground(pose) else None
    return Track([pose], 0, grounding, False)


def _wreckage(state: State, ship: int, kind: CrashKind, rate: int) -> Wreckage:
    return Wreckage(kind, crash_cost(kind, state.design(ship).bulk, rate))


def _collision(state: State, ship: int, other: int, speed: int, ram: bool) -> Collision:
    chance = (
        chance_to_match(ramming_check(state, ship), ramming_check(state, other)) if ram else 1.0
    )
    return Collision(other, ram, chance, *collision_damage(state.design(ship).bulk, speed, ram=ram))


def lines_along(state: State, ship: int, poses: Sequence[Pose]) -> list[dict[int, Line]]:
    """From each pose, the line of fire to each enemy."""
    hull, enemies = hull_of(state.design(ship)), [body_of(state, e) for e in state.enemies(ship)]
    return [
        {enemy.ship: line_of_fire(state, Body(ship, pose, hull), enemy) for enemy in enemies}
        for pose in poses
    ]


def moments(poses: int) -> Iterator[tuple[int, Moment]]:
    """Each time in a turn that its guns may fire, with the pose that the ship is then in."""
    yield 0, Moment.START
    yield from ((index, Moment.IN_RANGE) for index in range(1, poses))
    yield poses - 1, Moment.END


class PlannedShot(NamedTuple):
    pose: Pose
    moment: Moment
    line: Line
    odds: Odds


def planned_shots(
    state: State, flown: Track, lines: list[dict[int, Line]], guns: Sequence[GunOrder], steam: int
) -> dict[int, PlannedShot | Reason]:
    """By gun, the shot that it will take in this turn, or why it will take none."""
    shots: dict[int, PlannedShot | Reason] = {}
    waiting, enemies = sorted(guns, key=lambda order: order.gun), list(lines[0])
    for index, moment in moments(len(lines)):
        if flown.leaves_map and index == len(lines) - 1:
            break
        for order in list(waiting):
            gun = piece(state, order.gun)
            if not (limit := engagement_range(order, gun.reach, moment)):
                shots[order.gun] = Reason.LEFT_BATTLE
                continue
            candidates = [lines[index][enemy] for enemy in quarry(order, enemies)]
            line = silence(state, order.gun, steam) or choose_line(order, limit, candidates)
            if isinstance(line, Reason):
                shots[order.gun] = line
                continue
            called = order.called if line.target == order.target else None
            odds = shot_odds(state, order.gun, line.target, line.range, called)
            shots[order.gun] = PlannedShot(flown.poses[index], moment, line, odds)
            steam -= gun.cannon.steam
            waiting.remove(order)
    return shots


def guns_bearing_on(state: State, ship: int, pose: Pose) -> list[int]:
    """The enemy guns that, as they now point, could fire on the ship there if they are armed."""
    target, found = Body(ship, pose, hull_of(state.design(ship))), []
    for enemy in state.enemies(ship):
        line = line_of_fire(state, body_of(state, enemy), target)
        for gun in rooms_of(state, enemy, Kind.GUN) if line.obstacle is None else ():
            arc = state.get(gun, Gun).arc
            if arc and line.within(arc) and line.range <= piece(state, gun).reach:
                found += [] if state.get(gun, Room).wrecked else [gun]
    return found


class Forecast(NamedTuple):
    means: Budget
    track: Track
    cost: Cost
    piloting: Check
    shots: dict[int, PlannedShot | Reason]
    gun_steam: int
    overspeed: int  # spaces beyond the rating
    evading: bool
    breaks_off: bool
    unforgiving: bool  # losing control at the end would hit something

    @property
    def risk(self) -> float:
        return 1 - self.piloting.chance if self.cost.power else 0.0


def forecast(
    state: State, ship: int, course: Course, guns: Sequence[GunOrder], means: Budget
) -> Forecast:
    design, sky = state.design(ship), Sky(state, ship)
    flown, cost = track(state, ship, course, means, sky), course_cost(design.flight, course)
    lines = lines_along(state, ship, flown.poses)
    shots = planned_shots(state, flown, lines, guns, means.steam - cost.power)
    fired = [gun for gun, shot in shots.items() if isinstance(shot, PlannedShot)]
    start, end = state.get(ship, Pose), flown.poses[-1]
    return Forecast(
        means,
        flown,
        cost,
        piloting_check(state, ship, cost.points),
        shots,
        gun_steam=sum(piece(state, gun).cannon.steam for gun in fired),
        overspeed=max(0, flown.speed - design.overspeed),
        evading=under_way(state, start, end),
        breaks_off=breaks_off(
            state, nearest_range(state, ship, start), nearest_range(state, ship, end)
        ),
        unforgiving=unforgiving(sky, end),
    )


def unforgiving(sky: Sky, pose: Pose) -> bool:
    legs = [sky.fly(pose, turn) for turn in (Maneuver.PORT_45, Maneuver.STARBOARD_45)]
    legs += [sky.fly(leg.end, Maneuver.DESCEND) for leg in legs]
    return any(leg.contact or sky.on_ground(leg.end) for leg in legs)
