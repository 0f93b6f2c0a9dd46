"""A whole turn's orders, filled in around a course by the quartermaster and the gunners."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.crewed.components import Duty, StandingOrders, Tethers, Way
from game.rules.crewed.flight import Budget, budget, course_cost
from game.rules.crewed.grapplers import casting_off, lay_grapples
from game.rules.crewed.gunners import Aims, lay_guns, spared_by
from game.rules.crewed.gunnery import Line, piece
from game.rules.crewed.helm import way_for
from game.rules.crewed.jobs import Job
from game.rules.crewed.manning import as_manned
from game.rules.crewed.orders import NO_MEASURES, Course, Measures, Standing, TakeTurn
from game.rules.crewed.preview import PlannedShot, Track, lines_along, planned_shots, track
from game.rules.crewed.quartermaster import Jobs, hand_out
from game.rules.crewed.ships import helmsman
from game.table.components import TABLE
from game.table.state import View

_NO_ORDERS: Mapping[int, Job | None] = {}
_NO_AIMS = Aims()


class Draft(NamedTuple):
    order: TakeTurn
    jobs: Jobs  # everyone's, changed or not
    manned: View  # as the guns will be when they fire
    means: Budget
    track: Track
    lines: list[dict[int, Line]]
    spared: set[int]


def means_for(
    view: View, ship: int, standing: Standing, orders: Mapping[int, Job | None] = _NO_ORDERS
) -> Budget:
    given = [(hand, job) for hand, job in orders.items() if job]
    return budget(view, ship, casting_off(view, ship, standing), given)


def draft(
    view: View,
    ship: int,
    course: Course = (),
    standing: Standing | None = None,
    orders: Mapping[int, Job | None] = _NO_ORDERS,
    *,
    break_free: bool | None = None,
    means: Budget | None = None,
    aims: Aims = _NO_AIMS,
    measures: Measures = NO_MEASURES,
) -> Draft:
    """`standing` is for this turn alone, and `orders` are the commander's own to some hands."""
    standing = standing or view.get(ship, StandingOrders).standing
    means = means or means_for(view, ship, standing, orders)
    flown = track(view, ship, course, means)
    grapples = lay_grapples(view, ship, flown.poses[-1], means, standing)
    kept = [line for line in view.get(TABLE, Tethers).lines if line not in dict(means.parting)]
    jobs = hand_out(view, ship, standing, orders, grapples, kept)
    spared = spared_by(view, ship, jobs.values())
    if grapples and not course:
        # Fired from a hover, a grapple holds in time for boarders to cross ahead of the shells.
        bound_for = {job.spot.ship for job in jobs.values()}
        spared |= bound_for.intersection(order.target for order in grapples)
    if break_free is None:
        # A pilot who cannot maneuver has nothing better to do.
        hostile = any(line.target == ship and not line.friendly for line in kept)
        break_free = hostile and means.helm and not means.maneuverable
    way = way_for(view, ship, course, measures, jobs.get(helmsman(view, ship) or 0))
    manned = as_manned(view, ship, jobs, moving=bool(course))
    manned = manned.supposing([(ship, way)] * (way != view.get(ship, Way)))
    lines = lines_along(manned, ship, flown)
    steam = means.steam - course_cost(means.flight, course).power
    steam -= len(grapples) * view.setup.tables.rulings.grapple_steam
    order = TakeTurn(
        course,
        lay_guns(manned, ship, lines, steam, standing, spared, aims),
        tuple((h, job) for h, job in jobs.items() if orders.get(h) or job != view.get(h, Duty).job),
        grapples,
        casting_off(view, ship, standing),
        break_free,
        measures,
    )
    return Draft(order, jobs, manned, means, flown, lines, spared)


def shots_of(drafted: Draft) -> tuple[list[PlannedShot], int]:
    """With the steam that they leave."""
    order, steam = drafted.order, drafted.means.steam
    steam -= course_cost(drafted.means.flight, order.course).power
    planned = planned_shots(drafted.manned, drafted.track, drafted.lines, order.guns, steam)
    shots = {gun: shot for gun, shot in planned.items() if isinstance(shot, PlannedShot)}
    return list(shots.values()), steam - sum(piece(drafted.manned, g).cannon.steam for g in shots)
