"""The courses worth considering in a turn, as arrays, for the plotter and the AI to choose from."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.ships import NEVER, Flight
from game.rules.crewed.flight import (
    CLIMBS,
    DIRECTIONS,
    EIGHTHS,
    STUNTS,
    TURNS,
    costs,
    may_turn,
    run_for,
)
from game.rules.crewed.orders import Course, Maneuver
from game.rules.crewed.wings import VertLimits
from game.table.components import Pose
from game.table.geometry import STEPS

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

_LONGEST = 24
_LONGEST_WINDING = 8  # Beyond this, courses with more than 90° of turning are too many to list.
_MANEUVERS = list(Maneuver)
_LEVEL_STUNTS = [m for m in STUNTS if (m in EIGHTHS or m in DIRECTIONS) and m not in CLIMBS]
_LAST_TURNS = (0, 1, -1, 2, -2, 3, -3, 4)


class _Paths(NamedTuple):
    """Level paths from the origin, heading north, that do not end in a turn."""

    courses: list[Course]
    counts: NDArray[np.int16]  # of each maneuver
    ends: Floats  # x, y, heading, whether it may turn again
    # The paths that it begins with, itself last; padded with the first, which is empty.
    stops: NDArray[np.int32]
    runs: Ints  # the spaces that it goes straight on at first
    headings: NDArray[np.bool_]  # which of the eight it moves on


def _runs(longest: int, path: Course = (), turns: tuple[int, ...] = ()) -> Iterator[Course]:
    """Forward runs with up to 180° of turning one way, or 135° mixed."""
    yield path
    turning, spaces = sum(map(abs, turns)), len(path) - len(turns)
    if turning <= 1:
        for slide in (Maneuver.SLIDE_PORT, Maneuver.SLIDE_STARBOARD):
            yield from ((*path, *(slide,) * count) for count in (1, 2, 3))
    if spaces == longest or (spaces >= _LONGEST_WINDING and turning > 2):
        return
    yield from _runs(longest, (*path, Maneuver.FORWARD), turns)
    for eighths, turn in TURNS.items():
        most = 2 if spaces >= _LONGEST_WINDING else 4 if all(t * eighths > 0 for t in turns) else 3
        if turning + abs(eighths) <= most:
            yield from _runs(longest, (*path, turn, Maneuver.FORWARD), (*turns, eighths))


def _level_stunts(longest: int) -> Iterator[Course]:
    """A run, a stunt, and a run on from it."""
    for stunt in _LEVEL_STUNTS:
        for before in range(1, min(longest, _LONGEST_WINDING)):
            for after in range(min(longest, _LONGEST_WINDING) - before + 1):
                yield (*(Maneuver.FORWARD,) * before, stunt, *(Maneuver.FORWARD,) * after)


@cache
def _paths(longest: int) -> _Paths:
    courses = [*_runs(longest), *_level_stunts(longest)]
    for turn in ((), *((turn,) for turn in TURNS.values())):
        courses += [(*turn, *(Maneuver.REVERSE,) * count) for count in (1, 2, 3)]
    # A row of numbers for each course, padded with one that does nothing.
    code, nothing = {m: number for number, m in enumerate(_MANEUVERS)}, len(_MANEUVERS)
    lengths = np.array([len(course) for course in courses])
    rows = np.full((len(courses), lengths.max()), nothing)
    rows[np.arange(lengths.max()) < lengths[:, None]] = [code[m] for c in courses for m in c]
    turns = np.array([*(EIGHTHS.get(m, 0) for m in _MANEUVERS), 0])[rows].cumsum(1)
    ways = np.array([*(DIRECTIONS.get(m, 0) for m in _MANEUVERS), 0])[rows]
    moves = np.array([*(m in DIRECTIONS for m in _MANEUVERS), False])[rows]
    x, y = ((axis[(turns + ways) % 8] * moves).sum(1) for axis in np.array(STEPS).T)
    counts = np.stack([(rows == number).sum(1) for number in range(nothing)], 1, dtype=np.int16)
    ends = np.stack([x, y, turns[:, -1], list(map(may_turn, courses))], 1)
    numbers = {course: number for number, course in enumerate(courses)}
    shorter = np.array([numbers.get(c[:-1]) or numbers.get(c[:-2], 0) for c in courses])
    stops = [np.arange(len(courses))]
    while (earlier := shorter[stops[0]]).any():
        stops.insert(0, earlier)
    runs = (rows == code[Maneuver.FORWARD]).cumprod(1).sum(1)
    headings = np.stack([((turns % 8 == eighths) & moves).any(1) for eighths in range(8)], 1)
    return _Paths(courses, counts, ends, np.stack(stops, 1, dtype=np.int32), runs, headings)


class Waypoints(NamedTuple):
    """The places that some courses go through."""

    ahead: Floats
    starboard: Floats
    turn: Ints
    passed: Ints  # by course, which of them it goes through, ending with where it stops


class Manner(NamedTuple):
    """What bears on every course, besides her power and her pilot."""

    handling: int = 0  # what a level stunt adds to the piloting roll
    climb: int = 0  # and what a zoom climb does
    coast: int = 0
    most: int = 99  # spaces ahead, with those
    braking: bool = False  # whether each ends in a hard brake
    drive: tuple[int, ...] = ()  # as a Budget has it
    verts: VertLimits = VertLimits()


PLAIN = Manner()


class Courses:
    """Every listed course that a budget allows: for each place and heading, the easiest.

    A climb is flown first. A descent is flown last, as dives where the course has forwards.
    A stunt's points are given less whatever it adds to the roll.
    """

    def __init__(
        self, flight: Flight, overspeed: int, power: int, climb: int, points: int, manner: Manner
    ) -> None:
        self.climb, self._manner = climb, manner
        self._paths = paths = _paths(min(overspeed + 2, _LONGEST))
        table, column = costs(flight), _MANEUVERS.index
        price = np.array([(table[m].power, table[m].points) for m in _MANEUVERS])
        for stunt in STUNTS:
            knack = manner.climb if stunt is Maneuver.ZOOM_CLIMB else manner.handling
            price[column(stunt), 1] = max(1, table[stunt].points - knack)
        counts = paths.counts.copy()
        forward, dive, zoom = map(column, (Maneuver.FORWARD, Maneuver.DIVE, Maneuver.ZOOM_CLIMB))
        stunts = counts[:, [column(stunt) for stunt in _LEVEL_STUNTS]]
        needed = stunts @ [run_for(flight, stunt) for stunt in _LEVEL_STUNTS]
        self._zoom_at = run_for(flight, Maneuver.ZOOM_CLIMB)
        plain, able = ~stunts.any(1), table[Maneuver.ZOOM_CLIMB] != NEVER and not manner.braking
        self._zooms = plain & (paths.runs > self._zoom_at) & (climb >= 2 and able)
        counts[:, zoom], counts[:, column(Maneuver.HARD_BRAKE)] = self._zooms, manner.braking
        flyable = (paths.runs >= needed) & (plain | (not manner.braking))
        flyable &= counts[:, forward] <= manner.most - manner.coast
        counts[:, dive] = np.minimum(counts[:, forward], max(0, -climb))
        counts[:, forward] -= counts[:, dive] + counts[:, zoom]
        counts[:, column(Maneuver.DESCEND)] = max(0, -climb) - counts[:, dive]
        counts[:, column(Maneuver.ASCEND)] = max(0, climb) - 2 * counts[:, zoom]
        ascents, descents = counts[:, column(Maneuver.ASCEND)], counts[:, column(Maneuver.DESCEND)]
        flyable &= manner.verts.overclimbs(ascents, paths.counts[:, forward]) <= 0
        flyable &= manner.verts.overdrops(descents, counts[:, dive]) <= 0
        spent, most = counts @ price, np.full((len(counts), 2), (power, points))
        if manner.drive:
            most[:, 0] = np.where(paths.headings, manner.drive, power).min(1)
            most[~paths.headings.any(1), 0] = manner.drive[0] or power
        within = np.flatnonzero((spent <= most).all(1) & flyable)
        turn_price = np.array(
            [price[_MANEUVERS.index(TURNS[t])] if t else (0, 0) for t in _LAST_TURNS]
        )
        totals = spent[within, None] + turn_price
        allowed = (totals <= most[within, None]).all(2)
        allowed[:, 1:] &= paths.ends[within, 3:] > 0
        rows, last = np.nonzero(allowed)
        path, totals = within[rows], totals[rows, last]
        x, y, heading, _ = paths.ends[path].T
        last_turn = np.array(_LAST_TURNS)[last]
        turn = (heading.astype(np.int64) + last_turn) % 8
        easiest = np.lexsort((totals[:, 0], totals[:, 1]))
        place = (np.rint(x * 16) * 1024 + np.rint(y * 16)) * 8 + turn
        keep = easiest[np.sort(np.unique(place[easiest], return_index=True)[1])]
        self._path = path[keep]
        self.last_turn: Ints = last_turn[keep]
        self.starboard: Floats = x[keep]
        self.ahead: Floats = manner.coast - y[keep]
        self.turn: Ints = turn[keep]
        self.power: Ints = totals[keep, 0]
        self.points: Ints = totals[keep, 1]
        moving = [_MANEUVERS.index(maneuver) for maneuver in DIRECTIONS]
        self.spaces: Ints = counts[self._path][:, moving].sum(1) + manner.coast

    def __len__(self) -> int:
        return len(self._path)

    def ends(self, start: Pose) -> tuple[Floats, Floats]:
        return placed(start, self.ahead, self.starboard)

    @cached_property
    def turning(self) -> Ints:
        """Eighths in all, whichever way."""
        eighths = np.array([abs(EIGHTHS.get(maneuver, 0)) for maneuver in _MANEUVERS])
        total: Ints = self._paths.counts[self._path] @ eighths + abs(self.last_turn)
        return total

    @cached_property
    def waypoints(self) -> Waypoints:
        """The first is where they all start."""
        stops = self._paths.stops[self._path]
        stops = stops[:, stops.any(0)]
        paths, passed = np.unique(np.concatenate(([0], stops), axis=None), return_inverse=True)
        x, y, heading, _ = self._paths.ends[paths].T
        passed = np.column_stack(
            [passed[1:].reshape(stops.shape), np.arange(len(self)) + len(paths)]
        )
        return Waypoints(
            np.append(self._manner.coast * (paths > 0) - y, self.ahead),
            np.append(x, self.starboard),
            np.append(heading.astype(np.int64), self.turn),
            passed.astype(np.min_scalar_type(passed.max(initial=0))),  # Hundreds are kept.
        )

    def course(self, index: int) -> Course:
        maneuvers, descent = list(self._paths.courses[self._path[index]]), max(0, -self.climb)
        if zooms := bool(self._zooms[self._path[index]]):
            maneuvers[self._zoom_at] = Maneuver.ZOOM_CLIMB
        for at in reversed(range(len(maneuvers))):
            if descent and maneuvers[at] is Maneuver.FORWARD:
                maneuvers[at], descent = Maneuver.DIVE, descent - 1
        if eighths := int(self.last_turn[index]):
            maneuvers.append(TURNS[eighths])
        maneuvers += [Maneuver.DESCEND] * descent + [Maneuver.HARD_BRAKE] * self._manner.braking
        return (*(Maneuver.ASCEND,) * (self.climb - 2 * zooms), *maneuvers)


def placed(start: Pose, ahead: Floats, starboard: Floats) -> tuple[Floats, Floats]:
    hx, hy = STEPS[start.heading]
    return start.x + ahead * hx - starboard * hy, start.y + ahead * hy + starboard * hx


@lru_cache(maxsize=512)
def courses(
    flight: Flight, overspeed: int, power: int, climb: int, points: int, manner: Manner = PLAIN
) -> Courses:
    return Courses(flight, overspeed, power, climb, points, manner)
