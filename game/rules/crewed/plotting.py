"""Plots the cheapest course to a place, or into an enemy."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np

from game.content.ships import Kind
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.courses import Courses, Manner, courses
from game.rules.crewed.flight import STUNTS, Budget, course_cost
from game.rules.crewed.grapplers import aimed_at
from game.rules.crewed.gunnery import line_of_fire, piece, range_between
from game.rules.crewed.helm import piloting_check, stunt_modifiers
from game.rules.crewed.orders import Course, Maneuver
from game.rules.crewed.preview import Collision, Track, track
from game.rules.crewed.ships import body_of, hulks, rooms_of
from game.rules.crewed.sky import Sky
from game.rules.crewed.tethers import aim_at, line_from
from game.rules.crewed.wings import verts_of
from game.table.checks import Check
from game.table.components import Pose
from game.table.geometry import bearing
from game.table.physics import Body
from game.table.state import State

_TRIES = 60
_HOPELESS = 400  # points
# What a click will put up with, in spaces off the mark.
_PER_POINT = 0.012
_PER_RISK = 1.5
_PER_OVERSPEED = 0.3
_PER_EIGHTH = 4.0
_PER_SWERVE = 0.5  # for each eighth that she turns beyond what an arc to the mark would


def within_reach(
    state: State, ship: int, means: Budget, climb: int, risk: float = 0.99, braking: bool = False
) -> Courses:
    """The courses that a ship has the means for, with at most this chance of losing control."""
    points, way = piloting_check(state, ship, None).total(1 + round(risk * 100)), means.momentum
    manner = Manner(
        sum(stunt_modifiers(state, ship, Maneuver.HARD_PORT).values()),
        sum(stunt_modifiers(state, ship, Maneuver.ZOOM_CLIMB).values()),
        way.braked if braking else way.coast,
        way.most,
        braking,
        means.drive if means.maneuverable else (),
        verts_of(state, ship),
    )
    overspeed = state.design(ship).overspeed
    return courses(means.flight, overspeed, means.for_maneuvers, climb, max(0, points), manner)


def risks(state: State, ship: int, options: Courses) -> np.ndarray:
    by_points = _risk_by_points(piloting_check(state, ship, None).bonus)
    chances: np.ndarray = by_points.take(options.points, mode="clip")
    return chances


@lru_cache(maxsize=64)
def _risk_by_points(skill: int) -> np.ndarray:
    check = Check("piloting", {"skill": skill})
    # Hovering takes no roll.
    return np.array([0.0, *(1 - check.chance_of(points) for points in range(1, _HOPELESS + 1))])


def plot(
    state: State,
    ship: int,
    means: Budget,
    goal: tuple[float, float],
    heading: int | None,
    climb: int,
    braking: bool = False,
    tries: int = _TRIES,
) -> Course | None:
    """The course that ends nearest the goal. It avoids mishaps unless all its `tries` have them."""
    options, start = within_reach(state, ship, means, climb, braking=braking), state.get(ship, Pose)
    if not len(options):
        return None
    xs, ys = options.ends(start)
    badness = (
        np.hypot(xs - goal[0], ys - goal[1])
        + options.points * _PER_POINT
        + risks(state, ship, options) * _PER_RISK
        + np.maximum(0, options.spaces - state.design(ship).overspeed) * _PER_OVERSPEED
    )
    if heading is not None:
        badness += abs((start.heading + options.turn - heading + 4) % 8 - 4) * _PER_EIGHTH
    else:
        arc = 2 * abs(bearing(start, *goal)) / 45
        badness += np.maximum(0, options.turning - arc) * _PER_SWERVE
    sky, ranked = Sky(state, ship), np.argsort(badness, kind="stable")
    # Pointing beyond the edge of the map is asking to leave it.
    leaving = not state.setup.terrain.contains(*goal)
    for index in ranked[:tries]:
        flown = track(state, ship, options.course(index), means, sky)
        if (flown.safe and not flown.overrun) or (leaving and flown.leaves_map):
            return options.course(index)
    return options.course(ranked[0])


def plot_ram(
    state: State, ship: int, means: Budget, target: int, risk: float = 0.99, tries: int = _TRIES
) -> tuple[Course, Track] | None:
    """The easiest course that rams the target."""
    own, other = body_of(state, ship), body_of(state, target)
    options = within_reach(state, ship, means, other.pose.altitude - own.pose.altitude, risk)
    xs, ys = options.ends(own.pose)
    near = np.hypot(xs - other.pose.x, ys - other.pose.y) < own.hull.reach + other.hull.reach
    run = options.spaces > state.setup.tables.rulings.ramming_run
    sky = Sky(state, ship)
    for index in np.flatnonzero(near & run & (options.last_turn == 0))[:tries].tolist():
        course = options.course(index)
        flown = track(state, ship, course, means, sky)
        if (
            isinstance(flown.mishap, Collision)
            and flown.mishap.ram
            and flown.mishap.other == target
        ):
            return course[: len(flown.poses) - 1 - means.momentum.coast], flown
    return None


def plot_alongside(
    state: State,
    ship: int,
    means: Budget,
    target: int,
    risk: float = 0.99,
    touching: bool = False,
    using: Sequence[int] = (),
) -> Course | None:
    """The easiest course that brings the most grapples to bear, or a sinking ship within reach.

    With `touching` it is for a bite, or for boarding with no grapple. `using` gives the only
    grapples that count.
    """
    own, other = body_of(state, ship), body_of(state, target)
    climb, sinking = other.pose.altitude - own.pose.altitude, target in hulks(state)
    options = within_reach(state, ship, means, climb, risk)
    xs, ys = options.ends(own.pose)
    apart = np.hypot(xs - other.pose.x, ys - other.pose.y) - own.hull.reach - other.hull.reach
    rows = np.flatnonzero((apart < 1.5) & (options.spaces <= state.design(ship).overspeed))
    fitted = using or rooms_of(state, ship, Kind.GRAPPLE)
    grapples = [room for room in fitted if not line_from(state, room)]
    steam = means.steam - state.setup.tables.rulings.grapple_steam * (not (sinking or touching))
    guns = (piece(state, gun) for gun in rooms_of(state, ship, Kind.GUN))
    jaws = [gun.mount for gun in guns if gun.quality.melee]

    def merit(end: Pose) -> int:
        if touching:
            line = line_of_fire(state, own._replace(pose=end), other)
            return line.touching and 1 + sum(any(map(line.within, ARCS[m])) for m in jaws)
        if sinking:
            return range_between(own._replace(pose=end), other) == 1
        orders = (aimed_at(state, room, end, target, 0) for room in grapples)
        return sum(aim_at(state, order, end) is None for order in orders)

    sky, best, most = Sky(state, ship), None, 0
    for index in rows[: 3 * _TRIES].tolist():
        heading = int(own.pose.heading + options.turn[index]) % 8
        grips = merit(Pose(float(xs[index]), float(ys[index]), heading, other.pose.altitude))
        if grips > most and options.power[index] <= steam:
            course = options.course(index)
            if track(state, ship, course, means, sky).safe:
                best, most = course, grips
    if state.design(ship).class_:
        return best
    # A stunt may do it where no plain course can, or as well and as surely on less steam.
    power = min(steam, means.power)
    if best is not None:
        power, risk = course_cost(means.flight, best).power - 1, 0
    for course in islice(_ending_near(state, ship, means, other, risk), _TRIES):
        course += (Maneuver.COME_ALONGSIDE,)
        cost = course_cost(means.flight, course)
        if cost.power <= power and len(STUNTS.keys() & course) == 1:
            flown = track(state, ship, course, means, sky)
            failure = 1 - piloting_check(state, ship, cost.points, course).chance
            if flown.safe and failure <= risk and merit(flown.poses[-1]) >= max(1, most):
                return course
    return best


def _ending_near(
    state: State, ship: int, means: Budget, other: Body, risk: float
) -> Iterator[Course]:
    """Those from whose end she could come alongside, which also makes up a vert."""
    own, within = body_of(state, ship), state.setup.tables.seamanship.alongside_within
    verts = other.pose.altitude - own.pose.altitude
    climb = verts - (verts > 0) + (verts < 0)
    options = within_reach(state, ship, means, climb, risk)
    xs, ys = options.ends(own.pose)
    apart = np.hypot(xs - other.pose.x, ys - other.pose.y) - own.hull.reach - other.hull.reach
    for index in np.flatnonzero(apart < within + 0.5).tolist():
        heading = int(own.pose.heading + options.turn[index]) % 8
        end = Pose(float(xs[index]), float(ys[index]), heading, own.pose.altitude + climb)
        if range_between(own._replace(pose=end), other) <= within:
            yield options.course(index)
