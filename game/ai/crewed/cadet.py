"""The cadet looks one move ahead: it closes, brings its guns to bear, and keeps off the ground."""

from functools import lru_cache
from random import Random

import numpy as np

from game.ai.crewed.firepower import FARTHEST, SECTORS, firepower, sectors
from game.content.terrain import CEILING, Terrain
from game.content.toml import folded
from game.rules.crewed.courses import Courses, Floats, Ints
from game.rules.crewed.flight import Budget, Sky, budget, course_cost
from game.rules.crewed.gunners import lay_guns
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.orders import SLOT, Course, Slot, TakeSlot, TakeTurn
from game.rules.crewed.plotting import plot_ram, risks, within_reach
from game.rules.crewed.preview import Collision, lines_along, track, unforgiving
from game.rules.crewed.ships import body_of, condition_share, hull_of
from game.table.components import Decision, Pose, Ship
from game.table.events import Order
from game.table.geometry import distance
from game.table.physics import airspace
from game.table.state import View

# Everything is scored in points of expected damage.
_CAUTION = 0.45  # what an enemy's damage counts for against one's own
_PER_SPACE_AWAY = 0.9
_FIGHTING_RANGE = 3
_FOR_FACING = 1.2
_FOR_EVADING = 3.0
_PER_STEAM = 0.07
_PER_RISK = 25.0
_PER_VERT_ASTRAY = 3.0
_PER_SPACE_FROM_EDGE = 3.0
_EDGE_MARGIN = 4
_WHIM = 0.4  # enough to break ties and mirror images

_MOST_RISK = 0.15
_MOST_FOES = 3
_TRIES = 120


def decide(view: View, decision: Decision, chance: Random) -> Order:
    ship = decision.ship
    own = body_of(view, ship)
    ranges = {enemy: range_between(own, body_of(view, enemy)) for enemy in view.enemies(ship)}
    if decision.kind == SLOT:
        # Close in, shoot before being shot. Otherwise see where the enemy goes.
        return TakeSlot(Slot.FIRST if min(ranges.values()) <= _FIGHTING_RANGE else Slot.LAST)
    foes, means = _priorities(view, ship, ranges), budget(view, ship)
    course = _choose_course(view, ship, foes, means, chance) if means.maneuverable else ()
    lines = lines_along(view, ship, track(view, ship, course, means).poses)
    steam = means.steam - course_cost(view.design(ship).flight, course).power
    return TakeTurn(course, lay_guns(view, ship, lines, steam))


def _priorities(view: View, ship: int, ranges: dict[int, int]) -> list[int]:
    """The nearest few enemies, but first any that its side's objective names."""
    objective = view.setup.scenario.sides[view.get(ship, Ship).side].objective
    wanted = {folded(name) for name in objective.defeat} if objective else set()
    nearest = sorted(ranges, key=ranges.__getitem__)
    if wanted:
        nearest.sort(key=lambda enemy: folded(view.get(enemy, Ship).name) not in wanted)
    return nearest[:_MOST_FOES]


def _choose_course(view: View, ship: int, foes: list[int], means: Budget, chance: Random) -> Course:
    start, design, wanted = (
        view.get(ship, Pose),
        view.design(ship),
        _best_altitude(view, ship, foes[0]),
    )
    climbs = {0, max(-2, min(1, wanted - start.altitude))}
    noise = np.random.default_rng(chance.getrandbits(32))
    pools, scores = [], []
    for climb in sorted(climbs):
        options = within_reach(view, ship, means, climb, _MOST_RISK)
        xs, ys = options.ends(start)
        altitude, headings = start.altitude + climb, start.heading + options.turn
        score = _score(view, ship, foes, (xs, ys, headings, altitude), means.steam - options.power)
        score += _seamanship(view, ship, options, xs, ys) + noise.random(len(options)) * _WHIM
        score -= abs(wanted - altitude) * _PER_VERT_ASTRAY
        ground = _ground(view.setup.terrain, xs, ys)
        score[(ground > altitude) | (options.spaces > design.overspeed)] = -np.inf
        pools.append(options)
        scores.append(score)
    course, value = _best_safe(view, ship, foes[0], means, pools, scores)
    return _ram(view, ship, foes, means, to_beat=value) or course


def _best_altitude(view: View, ship: int, foe: int) -> int:
    """The enemy's, or enough to clear the ground on the way there."""
    here, there, air = view.get(ship, Pose), view.get(foe, Pose), airspace(view.setup.terrain)
    if not air.blocks(here, there) and distance(here, there) < 2 * _FIGHTING_RANGE + 4:
        return there.altitude
    steps, terrain = max(1, int(distance(here, there))), view.setup.terrain
    dx, dy = (there.x - here.x) / steps, (there.y - here.y) / steps
    ridge = max(terrain.elevation(here.x + dx * n, here.y + dy * n) for n in range(steps))
    return min(CEILING, max(there.altitude, ridge))


def _score(
    view: View, ship: int, foes: list[int], places: tuple[Floats, Floats, Ints, int], steam: Ints
) -> Floats:
    """For each place and heading: what it can hit, what can hit it, and how near it is."""
    xs, ys, headings, altitude = places
    best, danger, total = np.zeros(len(xs)), np.zeros(len(xs)), np.zeros(len(xs))
    hull = hull_of(view.design(ship))
    for foe in foes:
        _, pose, theirs = body_of(view, foe)
        dx, dy, verts = pose.x - xs, pose.y - ys, pose.altitude - altitude
        apart = np.sqrt(dx * dx + dy * dy)
        # Hulls are taken as circles here. The gunners then use the true range.
        gap = np.maximum(0, apart - (hull.radius + theirs.radius + (hull.half + theirs.half) / 2))
        spaces = np.sqrt(gap * gap + verts * verts)
        ranges = np.minimum(FARTHEST, (spaces + 0.5).astype(np.int64))
        ranges[(apart < abs(verts)) & (ranges > 1)] = FARTHEST
        compass = sectors(dx, dy)
        sector, guns = (compass - 2 * headings) % SECTORS, firepower(view, ship, foe)
        afford = np.minimum(1, steam / np.maximum(1, guns.steam[sector]))
        best = np.maximum(best, guns.damage[sector, ranges] * afford)
        aspect = (compass + SECTORS // 2 - 2 * pose.heading) % SECTORS
        danger += firepower(view, foe, ship).damage[aspect, ranges]
        if foe == foes[0]:
            total -= np.maximum(0, spaces - _FIGHTING_RANGE) * _PER_SPACE_AWAY
            total += abs(sector - (SECTORS - 1) / 2) * (2 * _FOR_FACING / SECTORS)
    return total + best - danger * _CAUTION + steam * _PER_STEAM


def _seamanship(view: View, ship: int, options: Courses, xs: Floats, ys: Floats) -> Floats:
    terrain, enough = view.setup.terrain, view.setup.tables.rulings.evading_distance
    edge = np.minimum(np.minimum(xs, terrain.width - xs), np.minimum(ys, terrain.height - ys))
    evading = options.ahead**2 + options.starboard**2 > enough**2 - 0.01
    score: Floats = evading * _FOR_EVADING - risks(view, ship, options) * _PER_RISK
    score -= np.maximum(0, _EDGE_MARGIN - edge) * _PER_SPACE_FROM_EDGE
    return score


@lru_cache(maxsize=8)
def _heights(terrain: Terrain) -> Ints:
    """With a rim too high to fly over, for everything off the map."""
    return np.pad(np.array(terrain.rows), 1, constant_values=CEILING + 1)


def _ground(terrain: Terrain, xs: Floats, ys: Floats) -> Ints:
    columns = np.minimum(np.maximum(xs + 1, 0), terrain.width + 1).astype(np.int64)
    rows = np.minimum(np.maximum(ys + 1, 0), terrain.height + 1).astype(np.int64)
    return _heights(terrain)[rows, columns]


def _best_safe(
    view: View, ship: int, foe: int, means: Budget, pools: list[Courses], scores: list[Floats]
) -> tuple[Course, float]:
    """Tries the best courses against the real rules. One with a clear line to the foe is taken."""
    sky, there, merged = Sky(view, ship), view.get(foe, Pose), np.concatenate(scores)
    fallback: tuple[Course, float] | None = None
    for index in np.argsort(-merged, kind="stable")[:_TRIES]:
        if (value := float(merged[index])) == -np.inf:
            break
        first = index < len(pools[0])
        options, row = (pools[0], index) if first else (pools[1], index - len(pools[0]))
        course = options.course(row)
        flown = track(view, ship, course, means, sky)
        if not flown.safe:
            continue
        if risks(view, ship, options)[row] and unforgiving(sky, flown.poses[-1]):
            continue
        if not sky.air.blocks(flown.poses[-1], there):
            return course, value
        fallback = fallback or (course, value)
        if fallback[1] - value > _FOR_EVADING:
            break
    return fallback or ((), -np.inf)


def _ram(view: View, ship: int, foes: list[int], means: Budget, to_beat: float) -> Course | None:
    """It rams only an enemy in a worse state than itself."""
    foe, design = foes[0], view.design(ship)
    here, there = view.get(ship, Pose), view.get(foe, Pose)
    if here.altitude != there.altitude or condition_share(view, foe) >= condition_share(view, ship):
        return None
    if not (found := plot_ram(view, ship, means, foe, risk=0)):
        return None
    course, flown = found
    assert isinstance(flown.mishap, Collision)
    end, steam = flown.poses[-1], np.array([means.steam - course_cost(design.flight, course).power])
    place = np.array([end.x]), np.array([end.y]), np.array([end.heading]), end.altitude
    blow = flown.mishap.chance * (flown.mishap.dealt - flown.mishap.taken)
    value = _score(view, ship, foes, place, steam)[0] + _FOR_EVADING + blow
    return course if value > to_beat and flown.speed <= design.overspeed else None
