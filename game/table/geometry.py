"""Positions, bearings and distances, in spaces, with y growing southwards.

Coordinates are multiples of 1/1024, which floats add exactly, so that every machine agrees.
"""

from math import atan2, degrees, sqrt
from typing import NamedTuple

from game.table.components import Pose

GRAIN = 1024
_D = 724 / GRAIN
# One space along each heading, clockwise from north.
STEPS = (
    (0.0, -1.0),
    (_D, -_D),
    (1.0, 0.0),
    (_D, _D),
    (0.0, 1.0),
    (-_D, _D),
    (-1.0, 0.0),
    (-_D, -_D),
)


class Capsule(NamedTuple):
    """A hull's outline: all within `radius` of a keel that runs `half` fore and aft."""

    half: float
    radius: float

    @classmethod
    def sized(cls, length: float, beam: float) -> Capsule:
        return cls((length - beam) / 2, beam / 2)

    @property
    def reach(self) -> float:
        return self.half + self.radius


def quantised(value: float) -> float:
    return round(value * GRAIN) / GRAIN


def shifted(pose: Pose, dx: float, dy: float) -> Pose:
    return Pose(pose.x + quantised(dx), pose.y + quantised(dy), pose.heading, pose.altitude)


def distance(a: Pose, b: Pose) -> float:
    dx, dy = b.x - a.x, b.y - a.y
    return sqrt(dx * dx + dy * dy)


def ahead_and_starboard(pose: Pose, x: float, y: float) -> tuple[float, float]:
    """Where a point lies as seen from a ship."""
    hx, hy = STEPS[pose.heading]
    dx, dy = x - pose.x, y - pose.y
    return dx * hx + dy * hy, dy * hx - dx * hy


def bearing(pose: Pose, x: float, y: float) -> float:
    """Degrees off the bow, positive to starboard. Rounding hides how CPUs differ."""
    ahead, starboard = ahead_and_starboard(pose, x, y)
    return round(degrees(atan2(starboard + 0.0, ahead + 0.0)), 6)


def gap(a: Pose, hull_a: Capsule, b: Pose, hull_b: Capsule) -> float:
    """The shortest distance between two hulls, seen from above; 0 where they overlap."""
    (ax, ay), (bx, by) = STEPS[a.heading], STEPS[b.heading]
    dx, dy = a.x - b.x, a.y - b.y
    cosine, on_a, on_b = ax * bx + ay * by, ax * dx + ay * dy, bx * dx + by * dy
    half_a, half_b = hull_a.half, hull_b.half
    # The closest points on the two keels, measured from each middle.
    skew = 1 - cosine * cosine
    s = min(half_a, max(-half_a, (cosine * on_b - on_a) / skew)) if skew > 0.01 else 0.0
    t = min(half_b, max(-half_b, cosine * s + on_b))
    s = min(half_a, max(-half_a, cosine * t - on_a))
    dx, dy = dx + ax * s - bx * t, dy + ay * s - by * t
    return max(0.0, sqrt(dx * dx + dy * dy) - hull_a.radius - hull_b.radius)


def carried(pose: Pose, start: Pose, end: Pose) -> Pose:
    """Where something at `pose` comes to, if it is made fast to a ship that goes from `start`."""
    turn = (end.heading - start.heading) % 8
    sine, cosine = STEPS[turn][0], -STEPS[turn][1]
    dx, dy = pose.x - start.x, pose.y - start.y
    return Pose(
        end.x + quantised(dx * cosine - dy * sine),
        end.y + quantised(dx * sine + dy * cosine),
        (pose.heading + turn) % 8,
        pose.altitude + end.altitude - start.altitude,
    )
