"""Hulls against terrain and each other, through pymunk. One filter bit stands for each vert."""

import atexit
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil, inf
from typing import NamedTuple

import pymunk

from game.content.terrain import CEILING, Terrain
from game.table.components import Pose
from game.table.geometry import STEPS, Capsule, distance, gap, quantised, shifted

_SUBSTEP = 0.25  # spaces; less than the narrowest hull
_SWING = 0.8  # how far a point goes in a turn of 45°, for each space from the middle
_SLACK = 0.01  # between the closed form of a gap and what pymunk finds
_BISECTIONS = 6
_SHOVE_STEPS = 16
_CLEARANCE = 0.15  # how far apart a shove leaves two hulls, at least

_AT_ALTITUDE = [pymunk.ShapeFilter(mask=1 << altitude) for altitude in range(CEILING + 1)]
_IN_PLACE = pymunk.Transform.identity()

Keel = tuple[tuple[float, float], tuple[float, float]]


class Body(NamedTuple):
    ship: int
    pose: Pose
    hull: Capsule


class Contact(NamedTuple):
    pose: Pose  # the last pose that was still clear
    ship: int | None  # None is terrain
    x: float
    y: float


def _keel(pose: Pose, hull: Capsule) -> Keel:
    dx, dy = STEPS[pose.heading]
    return _keel_at(pose.x, pose.y, dx, dy, hull)


def _keel_at(x: float, y: float, dx: float, dy: float, hull: Capsule) -> Keel:
    half = max(hull.half, 0.001)  # pymunk needs a segment to have some length
    return (x - dx * half, y - dy * half), (x + dx * half, y + dy * half)


class Airspace:
    """One map's solid ground. It keeps nothing of any battle, so all battles there share it."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._ground = pymunk.Space()
        self._heights: dict[pymunk.Shape, int] = {}
        self._unbuilt = set(range(terrain.height))  # rows
        self._highest: dict[tuple[int, int, int], int] = {}
        self._probe = pymunk.Segment(None, (0, 0), (1, 0), 1)
        self._hulls = pymunk.Space()
        self._other = pymunk.Segment(self._hulls.static_body, (0, 0), (1, 0), 1)
        self._hulls.add(self._other)

    def _ground_between(self, one: float, other: float, margin: float) -> pymunk.Space:
        """Rows are built when first needed, since all of a large map would take seconds."""
        north, south = int(min(one, other) - margin) - 1, int(max(one, other) + margin) + 2
        for y in sorted(self._unbuilt.intersection(range(north, south))):
            self._unbuilt.remove(y)
            x = 0
            for height, run in groupby(self._terrain.rows[y]):
                end = x + len(list(run))
                if height:
                    corners = [(x, y), (end, y), (end, y + 1), (x, y + 1)]
                    box = pymunk.Poly(self._ground.static_body, corners)
                    box.filter = pymunk.ShapeFilter(categories=(1 << height) - 1)
                    self._ground.add(box)
                    self._heights[box] = height
                x = end
        return self._ground

    def highest_near(self, x: float, y: float, radius: float) -> int:
        """An upper bound on the ground near a point, which spares pymunk in open sky."""
        key = column, row, reach = int(x), int(y), ceil(radius)
        if (height := self._highest.get(key)) is None:
            rows = self._terrain.rows[max(0, row - reach) : max(0, row + reach + 1)]
            span = slice(max(0, column - reach), max(0, column + reach + 1))
            height = self._highest[key] = max((max(r[span], default=0) for r in rows), default=0)
        return height

    def _place_probe(self, keel: Keel, hull: Capsule, altitude: int) -> None:
        self._probe.unsafe_set_endpoints(*keel)
        self._probe.unsafe_set_radius(hull.radius)
        self._probe.filter = _AT_ALTITUDE[altitude]
        self._probe.update(_IN_PLACE)

    def ground_under(self, pose: Pose, hull: Capsule) -> int:
        """The highest ground beneath any part of a hull."""
        self._place_probe(_keel(pose, hull), hull, 0)
        touched = self._ground_between(pose.y, pose.y, hull.reach).shape_query(self._probe)
        return max((self._heights[hit.shape] for hit in touched), default=0)

    def clears(self, pose: Pose, hull: Capsule, verts: int) -> bool:
        """Whether the hull is at least this many verts above all the ground beneath it."""
        lowest = pose.altitude - verts
        return (
            self.highest_near(pose.x, pose.y, hull.reach) <= lowest
            or self.ground_under(pose, hull) <= lowest
        )

    def _probe_meets(self, others: Sequence[Body]) -> Iterator[tuple[int, pymunk.Vec2d]]:
        for other in others:
            self._other.unsafe_set_endpoints(*_keel(other.pose, other.hull))
            self._other.unsafe_set_radius(other.hull.radius)
            self._hulls.reindex_shape(self._other)
            for hit in self._hulls.shape_query(self._probe):
                yield other.ship, hit.contact_point_set.points[0].point_b

    def touching(self, pose: Pose, hull: Capsule, others: Sequence[Body]) -> list[Contact]:
        """The hulls that this one overlaps where it stands."""
        near = _near(pose, hull.reach, others)
        if not (near := [o for o in near if gap(pose, hull, o.pose, o.hull) <= _SLACK]):
            return []
        self._place_probe(_keel(pose, hull), hull, pose.altitude)
        met = self._probe_meets(near)
        return [Contact(pose, ship, quantised(at.x), quantised(at.y)) for ship, at in met]

    def sweep(
        self, start: Pose, end: Pose, hull: Capsule, others: Sequence[Body]
    ) -> Contact | None:
        """The first thing met on a level slide, or a turn of 45°.

        Hulls that already overlap this one are ignored, so that they can draw apart.
        """
        dx, dy, length = end.x - start.x, end.y - start.y, distance(start, end)
        high = self.highest_near(start.x, start.y, hull.reach + length) > start.altitude
        # No point of the hull goes further than this.
        travel = length + hull.half * _SWING * (start.heading != end.heading)
        near, clear = [], 1.0
        for other in _near(start, hull.reach + length, others):
            apart = gap(start, hull, other.pose, other.hull) - _SLACK
            if apart < travel and (apart > 0 or not self.touching(start, hull, [other])):
                near.append(other)
                clear = min(clear, apart / travel if travel else 0)
        if not high and not near:
            return None
        ground = self._ground_between(start.y, end.y, hull.reach)
        (x0, y0), (x1, y1) = STEPS[start.heading], STEPS[end.heading]

        def meets(share: float) -> tuple[int | None, pymunk.Vec2d] | None:
            at = shifted(start, dx * share, dy * share)
            keel = _keel_at(at.x, at.y, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, hull)
            self._place_probe(keel, hull, start.altitude)
            if high and (hits := ground.shape_query(self._probe)):
                return None, min(hit.contact_point_set.points[0].point_b for hit in hits)
            return next(self._probe_meets(near), None)

        substeps = max(2, ceil(length / _SUBSTEP))
        if (clear_until := _first_failure(meets, substeps, 0 if high else clear)) is None:
            return None
        clear, blocked = clear_until
        met = meets(blocked)
        assert met is not None
        stop = shifted(start, dx * clear, dy * clear)
        return Contact(stop, met[0], quantised(met[1].x), quantised(met[1].y))

    def blocks(self, a: Pose, b: Pose) -> bool:
        """Whether ground rises above the straight line between two ships."""
        low, high = (a, b) if a.altitude <= b.altitude else (b, a)
        length = distance(a, b)
        if not length:
            return False
        if self.highest_near((a.x + b.x) / 2, (a.y + b.y) / 2, length / 2) <= low.altitude:
            return False
        # Followed upwards, the line is lowest over each box where it enters.
        above = pymunk.ShapeFilter(mask=1 << low.altitude)
        ground = self._ground_between(a.y, b.y, 0)
        hits = ground.segment_query((low.x, low.y), (high.x, high.y), 0, above)
        climb = high.altitude - low.altitude
        return any(
            self._heights[hit.shape] > quantised(low.altitude + climb * hit.alpha) for hit in hits
        )


def _near(pose: Pose, reach: float, others: Sequence[Body]) -> list[Body]:
    return [
        other
        for other in others
        if other.pose.altitude == pose.altitude
        and distance(pose, other.pose) < reach + other.hull.reach
    ]


def _first_failure(
    meets: Callable[[float], object], substeps: int, known_clear: float
) -> tuple[float, float] | None:
    """The shares of a move just before and just after it first meets something."""
    for substep in range(max(0, int(known_clear * substeps)), substeps):
        clear, blocked = substep / substeps, (substep + 1) / substeps
        if meets(blocked):
            for _ in range(_BISECTIONS):
                middle = (clear + blocked) / 2
                clear, blocked = (clear, middle) if meets(middle) else (middle, blocked)
            return clear, blocked
    return None


@lru_cache(maxsize=8)
def airspace(terrain: Terrain) -> Airspace:
    return Airspace(terrain)


# A space that outlives pymunk's own module prints a traceback as Python exits.
atexit.register(airspace.cache_clear)


def shove(
    bodies: tuple[Body, Body], masses: tuple[int, int], push: tuple[float, float]
) -> list[tuple[float, float]]:
    """How far each of two hulls is thrown when the first strikes with `push` spaces of way."""
    space = pymunk.Space()
    space.damping = 0.2
    space.collision_slop, space.collision_bias = 0, 0.001
    moving: list[pymunk.Body] = []
    for body, mass in zip(bodies, masses, strict=True):
        rigid = pymunk.Body(mass, inf)
        # Working from the first ship's centre keeps the rounding the same all over the map.
        x, y = body.pose.x - bodies[0].pose.x, body.pose.y - bodies[0].pose.y
        # Hulls exactly keel on keel would give pymunk no direction to part them in.
        shape = pymunk.Segment(
            rigid,
            *_keel_at(
                x + len(moving) / 64, y + len(moving) / 128, *STEPS[body.pose.heading], body.hull
            ),
            body.hull.radius + _CLEARANCE / 2,
        )
        shape.elasticity = 0.7
        space.add(rigid, shape)
        moving.append(rigid)
    moving[0].velocity = push
    for _ in range(_SHOVE_STEPS):
        space.step(1 / _SHOVE_STEPS)
    return [(quantised(rigid.position.x), quantised(rigid.position.y)) for rigid in moving]
