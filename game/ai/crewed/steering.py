"""A course chosen one move ahead: how the cadet fights, and how any level runs an errand."""

from random import Random

import numpy as np

from game.ai.crewed.errand import Errand
from game.ai.crewed.firepower import SECTORS, afforded, firepower, hull_allowance, ranges, sectors
from game.ai.crewed.pilotage import Chart, chart_for
from game.ai.crewed.seamanship import (
    altitude_for,
    climbs_to_try,
    crowding_the_edge,
    evading,
    ground_at,
    seaworthy,
    station_on,
    ways_open,
)
from game.ai.crewed.weather_eye import hardship
from game.rules.crewed.banks import cloud_between
from game.rules.crewed.courses import Courses, Floats, Ints
from game.rules.crewed.flight import Budget, course_cost
from game.rules.crewed.orders import Course
from game.rules.crewed.plotting import plot_ram, risks
from game.rules.crewed.preview import Collision, track
from game.rules.crewed.ships import body_of, condition_share, hull_of
from game.rules.crewed.sky import Sky
from game.table.components import Pose
from game.table.geometry import STEPS
from game.table.physics import airspace
from game.table.state import View

# Everything is scored in points of expected damage.
_CAUTION = 0.45  # what an enemy's damage counts for against one's own
_PER_SPACE_AWAY = 2.0
FIGHTING_RANGE = 3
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
_STEEPEST = 4
_WHIM = 0.4  # enough to break ties and mirror images

_TRIES = 120
_RAMS_TRIED = 3


def choose_course(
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
    lowest, highest = climbs_to_try(design)
    steep = max(-_STEEPEST if landing else lowest, min(highest, wanted - start.altitude))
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
        if view.setup.terrain.weather:
            score -= hardship(view, ship, *places)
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
        return (
            view.get(errand.alongside, Pose)
            if errand and errand.alongside
            else station_on(view, foe)
        )
    ground = view.setup.terrain.elevation(*errand.goal)
    cruising = max(ground + 1, errand.altitude or view.get(ship, Pose).altitude)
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
            total -= np.maximum(0, away - FIGHTING_RANGE) * _PER_SPACE_AWAY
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
        end = flown.poses[-1]
        if there is None or not (sky.air.blocks(end, there) or cloud_between(view, end, there)):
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
    if here.altitude != there.altitude or wary or design.monster:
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
