"""The cadet looks one move ahead: it closes, brings its guns to bear, and keeps off the ground."""

from random import Random

import numpy as np
from msgspec.structs import replace

from game.ai.crewed.errands import Errand, errand_for
from game.ai.crewed.firepower import SECTORS, afforded, firepower, hull_allowance, ranges, sectors
from game.ai.crewed.measures import reply, with_countermeasures, with_seamanship
from game.ai.crewed.pilotage import Chart, chart_for
from game.ai.crewed.reasons import with_measures
from game.ai.crewed.seamanship import (
    MOST_RISK,
    altitude_for,
    crowding_the_edge,
    evading,
    ground_at,
    seaworthy,
    ways_open,
)
from game.ai.thought import Choice, Thinking
from game.content.ships import Kind
from game.rules.crewed.components import StandingOrders
from game.rules.crewed.courses import Courses, Floats, Ints
from game.rules.crewed.drafting import Draft, draft, means_for
from game.rules.crewed.endings import by_range
from game.rules.crewed.flight import Budget, course_cost
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job
from game.rules.crewed.objectives import named, objective_of
from game.rules.crewed.orders import (
    NO_MEASURES,
    SLOT,
    TURN,
    Course,
    Measures,
    Slot,
    TakeSlot,
    Wishes,
)
from game.rules.crewed.plotting import plot, plot_alongside, plot_ram, risks
from game.rules.crewed.preview import Collision, guns_bearing_on, track
from game.rules.crewed.quartermaster import overcharging_engines
from game.rules.crewed.ships import body_of, condition_share, hull_of, rooms_of
from game.rules.crewed.sky import Sky
from game.table.components import Decision, Pose, Ship
from game.table.geometry import STEPS
from game.table.physics import airspace
from game.table.state import View

# Everything is scored in points of expected damage.
_CAUTION = 0.45  # what an enemy's damage counts for against one's own
_PER_SPACE_AWAY = 0.9
_FIGHTING_RANGE = 3
_FOR_FACING = 1.2
_FOR_EVADING = 3.0
_PER_STEAM = 0.07
_PER_VERT_ASTRAY = 3.0
_PER_RISK = 25.0
_PER_SPACE_FROM_EDGE = 3.0
_ON_AN_ERRAND = 0.25  # what fighting then counts for
_PER_SPACE_TO_GO = 3.5
_FOR_LANDING = 12.0
_LANDED_WITHIN = 1.5
_LOOKING_AHEAD = 4  # spaces
_LANDS = 0.3  # the share of a gun's Damage, in a usual shot
_STEEPEST = 4
_WHIM = 0.4  # enough to break ties and mirror images

_MOST_FOES = 3
_TRIES = 120
_RAMS_TRIED = 3


def decide(view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    ship = decision.ship
    if decision.kind not in (SLOT, TURN):
        return reply(view, decision)
    distances = by_range(view, ship)
    if decision.kind == SLOT:
        # Close in, shoot before being shot. Otherwise see where the enemy goes.
        return Choice(
            TakeSlot(Slot.FIRST if min(distances.values()) <= _FIGHTING_RANGE else Slot.LAST)
        )
    means = means_for(view, ship, view.get(ship, StandingOrders).standing)
    if errand := errand_for(view, ship, means):
        return run_errand(view, ship, errand, chance)
    foes = _priorities(view, ship, distances)
    course = _choose_course(view, ship, foes, means, chance) if means.maneuverable else ()
    yield

    def redraft(course: Course, measures: Measures) -> Draft:
        return draft(view, ship, course, means=means, measures=measures)

    order = with_countermeasures(view, ship, redraft(course, NO_MEASURES), redraft).order
    name = view.get(foes[0], Ship).name
    far = distances[foes[0]] > 2 * _FIGHTING_RANGE
    return Choice(
        order, (f"closes with {name}" if far else f"turns her guns on {name}") * bool(course)
    )


def run_errand(
    view: View, ship: int, errand: Errand, chance: Random, *, seamanlike: bool = False
) -> Choice:
    foes = _priorities(view, ship, by_range(view, ship))
    standing, orders = view.get(ship, StandingOrders).standing, dict[int, Job]()
    if errand.alongside or errand.cast_off:
        wish = Wishes(errand.cast_off, errand.alongside)
        wishes = dict.fromkeys(rooms_of(view, ship, Kind.GRAPPLE), wish)
        standing = replace(standing, wishes=tuple((dict(standing.wishes) | wishes).items()))
    means = means_for(view, ship, standing)
    course = errand.course if means.maneuverable and not errand.stay else Course()
    if course is None and errand.alongside:
        course = plot_alongside(view, ship, means, errand.alongside, MOST_RISK)
    if course is None and errand.leaving and errand.goal:
        way_out = plot(view, ship, means, errand.goal, None, 0) or ()
        course = way_out if track(view, ship, way_out, means).leaves_map else None
    if course is None:
        standing = view.get(ship, StandingOrders).standing
        if errand.hurry and standing.overcharge and _short_of_her_speed(view, ship, means):
            orders = overcharging_engines(view, ship)
            means = means_for(view, ship, standing, orders)
        course = _choose_course(view, ship, foes, means, chance, errand)

    def redraft(course: Course, measures: Measures) -> Draft:
        return draft(
            view, ship, course, standing, orders, break_free=errand.break_free, measures=measures
        )

    drafted = redraft(course, errand.measures)
    if seamanlike and not errand.break_free and not errand.alongside:
        guns = guns_bearing_on(view, ship, drafted.track.poses[-1])
        feared = sum(piece(view, gun).cannon.damage for gun in guns) * _LANDS
        drafted = with_seamanship(view, ship, drafted, redraft, feared)
    order = with_countermeasures(view, ship, drafted, redraft).order
    return Choice(order, with_measures(errand.why, order))


def _short_of_her_speed(view: View, ship: int, means: Budget) -> bool:
    """With steam in hand that her engines cannot use."""
    step = means.flight.forward.power
    return means.power + step <= min(means.steam, step * view.design(ship).overspeed)


def _priorities(view: View, ship: int, distances: dict[int, int]) -> list[int]:
    """The nearest few enemies, but first any that its side's objective names."""
    wanted = named(view, objective_of(view, ship).defeat)
    return sorted(distances, key=lambda enemy: (enemy not in wanted, distances[enemy]))[:_MOST_FOES]


def _choose_course(
    view: View,
    ship: int,
    foes: list[int],
    means: Budget,
    chance: Random,
    errand: Errand | None = None,
) -> Course:
    start, design = view.get(ship, Pose), view.design(ship)
    there = _destination(view, ship, foes[0], errand)
    landing = errand is not None and errand.land_at is not None
    bound_for = errand and not landing and (errand.towards or errand.goal)
    chart = chart_for(view.setup.terrain, start, bound_for) if bound_for else None
    if errand and errand.towards and not airspace(view.setup.terrain).blocks(start, there):
        chart = None
    wanted = start.altitude if chart else altitude_for(view, start, there, landing)
    steep = max(-_STEEPEST if landing else -2, min(1, wanted - start.altitude))
    noise = np.random.default_rng(chance.getrandbits(32))
    climbs = range(steep, 1) if landing and steep < 0 else sorted({0, steep})
    pools, scores = ways_open(view, ship, means, climbs), []
    for options in pools:
        climb = options.climb
        xs, ys = options.ends(start)
        altitude, headings = start.altitude + climb, start.heading + options.turn
        places = xs, ys, headings, altitude
        score = _score(view, ship, foes, places, means.steam - options.power, closing=not errand)
        if errand:
            progress = _by_the_chart(chart, places) if chart else _progress(there, places, landing)
            score = score * _ON_AN_ERRAND + progress
        score += (
            _FOR_EVADING * evading(view, options)
            - risks(view, ship, options) * _PER_RISK
            - crowding_the_edge(view.setup.terrain, xs, ys) * _PER_SPACE_FROM_EDGE
            + noise.random(len(options)) * _WHIM
        )
        score -= abs(wanted - altitude) * _PER_VERT_ASTRAY
        ground = ground_at(view.setup.terrain, xs, ys)
        score[(ground > altitude) | (options.spaces > design.overspeed)] = -np.inf
        scores.append(score)
    if not pools:
        return ()
    course, value = _best_safe(view, ship, None if errand else there, means, pools, scores)
    return (None if errand else _ram(view, ship, foes, means, to_beat=value)) or course


def _destination(view: View, ship: int, foe: int, errand: Errand | None) -> Pose:
    if errand is None or errand.goal is None or errand.alongside:
        return view.get((errand and errand.alongside) or foe, Pose)
    ground = view.setup.terrain.elevation(*errand.goal)
    cruising = max(ground + 1, view.get(ship, Pose).altitude)
    return Pose(*errand.goal, 0, cruising if errand.land_at is None else ground)


def _progress(goal: Pose, places: tuple[Floats, Floats, Ints, int], landing: bool) -> Floats:
    """For being near the goal, and heading for it."""
    xs, ys, headings, altitude = places
    dx, dy = goal.x - xs, goal.y - ys
    away = np.sqrt(dx * dx + dy * dy)
    sector = (sectors(dx, dy) - 2 * headings) % SECTORS
    facing = abs(sector - (SECTORS - 1) / 2) * (2 * _PER_SPACE_TO_GO / SECTORS)
    down = (away < _LANDED_WITHIN) * (_FOR_LANDING * (landing and altitude == goal.altitude))
    score: Floats = facing * (away > _LANDED_WITHIN) + down - away * _PER_SPACE_TO_GO
    return score


def _by_the_chart(chart: Chart, places: tuple[Floats, Floats, Ints, int]) -> Floats:
    """For being far along the way, and heading further along it."""
    xs, ys, headings, _ = places
    ahead = np.array(STEPS)[headings % 8].T * _LOOKING_AHEAD
    here = chart.to_go(xs, ys)
    next_ = np.minimum(chart.to_go(xs + ahead[0], ys + ahead[1]), here + 2 * _LOOKING_AHEAD)
    score: Floats = -(here + next_) / 2 * _PER_SPACE_TO_GO
    return score


def _score(
    view: View,
    ship: int,
    foes: list[int],
    places: tuple[Floats, Floats, Ints, int],
    steam: Ints,
    closing: bool = True,
) -> Floats:
    """For each place and heading: what it can hit, what can hit it, and how near it is."""
    xs, ys, headings, altitude = places
    best, danger, total = np.zeros(len(xs)), np.zeros(len(xs)), np.zeros(len(xs))
    hull = hull_of(view.design(ship))
    for foe in foes:
        _, pose, theirs = body_of(view, foe)
        dx, dy, verts = pose.x - xs, pose.y - ys, pose.altitude - altitude
        apart = np.sqrt(dx * dx + dy * dy)
        spaces = ranges(apart, hull_allowance(hull, theirs), verts)
        compass = sectors(dx, dy)
        sector, guns = (compass - 2 * headings) % SECTORS, firepower(view, ship, foe)
        afford = afforded(steam, guns.steam[sector])
        best = np.maximum(best, guns.damage[sector, spaces] * afford)
        aspect = (compass + SECTORS // 2 - 2 * pose.heading) % SECTORS
        danger += firepower(view, foe, ship).damage[aspect, spaces]
        if closing and foe == foes[0]:
            away = np.hypot(np.maximum(0, apart - hull_allowance(hull, theirs)), verts)
            total -= np.maximum(0, away - _FIGHTING_RANGE) * _PER_SPACE_AWAY
            total += abs(sector - (SECTORS - 1) / 2) * (2 * _FOR_FACING / SECTORS)
    return total + best - danger * _CAUTION + steam * _PER_STEAM


def _best_safe(
    view: View,
    ship: int,
    there: Pose | None,
    means: Budget,
    pools: list[Courses],
    scores: list[Floats],
) -> tuple[Course, float]:
    """Tries the best courses against the real rules. One with a clear line to there is taken."""
    sky, merged = Sky(view, ship), np.concatenate(scores)
    fallback: tuple[Course, float] | None = None
    for index in np.argsort(-merged, kind="stable")[:_TRIES]:
        if (value := float(merged[index])) == -np.inf:
            break
        row = index
        for options in pools:
            if row < len(options):
                break
            row -= len(options)
        course = options.course(row)
        flown = track(view, ship, course, means, sky)
        if not seaworthy(sky, flown, risks(view, ship, options)[row]):
            continue
        if there is None or not sky.air.blocks(flown.poses[-1], there):
            return course, value
        fallback = fallback or (course, value)
        if fallback[1] - value > _FOR_EVADING:
            break
    return fallback or ((), -np.inf)


def _ram(view: View, ship: int, foes: list[int], means: Budget, to_beat: float) -> Course | None:
    """Without a fitted ram, it rams only an enemy in a worse state than itself."""
    foe, design = foes[0], view.design(ship)
    here, there = view.get(ship, Pose), view.get(foe, Pose)
    wary = not design.gear.ram and condition_share(view, foe) >= condition_share(view, ship)
    if here.altitude != there.altitude or wary:
        return None
    if not (found := plot_ram(view, ship, means, foe, risk=0, tries=_RAMS_TRIED)):
        return None
    course, flown = found
    assert isinstance(flown.mishap, Collision)
    end, steam = flown.poses[-1], np.array([means.steam - course_cost(means.flight, course).power])
    place = np.array([end.x]), np.array([end.y]), np.array([end.heading]), end.altitude
    blow = flown.mishap.chance * (flown.mishap.dealt - flown.mishap.taken)
    value = _score(view, ship, foes, place, steam)[0] + _FOR_EVADING + blow
    return course if value > to_beat and flown.speed <= design.overspeed else None
