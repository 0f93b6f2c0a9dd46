"""What every computer player minds in choosing a course: the ground, the edge, and the risk."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.content.ships import Class, Design
from game.content.terrain import CEILING, Terrain
from game.rules.crewed.courses import Courses, Floats, Ints
from game.rules.crewed.flight import Budget
from game.rules.crewed.plotting import within_reach
from game.rules.crewed.preview import Track, unforgiving
from game.rules.crewed.sky import Sky
from game.table.components import Pose
from game.table.geometry import distance
from game.table.physics import airspace
from game.table.state import View

MOST_RISK = 0.15
_EDGE_MARGIN = 4
_NEARLY_THERE = 6  # spaces


def station_on(view: View, foe: int) -> Pose:
    """Level with a ship, or high enough over a gun on the ground for the Boon."""
    pose = view.get(foe, Pose)
    above = view.setup.tables.ordnance.height * (not view.design(foe).flies)
    return replace(pose, altitude=min(CEILING, pose.altitude + above)) if above else pose


def altitude_for(view: View, here: Pose, there: Pose, landing: bool = False) -> int:
    """That of where it is going, or enough to clear the ground on the way there."""
    terrain, away = view.setup.terrain, distance(here, there)
    if not airspace(terrain).blocks(here, there) and away < _NEARLY_THERE + 4 * (not landing):
        return there.altitude
    return min(CEILING, max(there.altitude, ridge_between(terrain, here, there)) + landing)


def ridge_between(terrain: Terrain, here: Pose, there: Pose) -> int:
    steps = max(1, int(distance(here, there)))
    dx, dy = (there.x - here.x) / steps, (there.y - here.y) / steps
    return max(terrain.elevation(here.x + dx * n, here.y + dy * n) for n in range(steps))


def ways_open(view: View, ship: int, means: Budget, climbs: Iterable[int]) -> list[Courses]:
    """The courses for each of these climbs, and with way on her, those that shed it."""
    pools = [within_reach(view, ship, means, climb, MOST_RISK) for climb in climbs]
    if means.momentum.coast:
        pools.append(within_reach(view, ship, means, 0, MOST_RISK, braking=True))
    return [options for options in pools if len(options)]


def evading(view: View, options: Courses) -> NDArray[np.bool_]:
    enough = view.setup.tables.rulings.evading_distance
    return options.ahead**2 + options.starboard**2 > enough**2 - 0.01


def crowding_the_edge(terrain: Terrain, xs: Floats, ys: Floats) -> Floats:
    edge = np.minimum(np.minimum(xs, terrain.width - xs), np.minimum(ys, terrain.height - ys))
    crowding: Floats = np.maximum(0, _EDGE_MARGIN - edge)
    return crowding


@lru_cache(maxsize=8)
def _heights(terrain: Terrain) -> Ints:
    """With a rim too high to fly over, for everything off the map."""
    return np.pad(np.array(terrain.rows), 1, constant_values=CEILING + 1)


def ground_at(terrain: Terrain, xs: Floats, ys: Floats) -> Ints:
    columns = np.minimum(np.maximum(xs + 1, 0), terrain.width + 1).astype(np.int64)
    rows = np.minimum(np.maximum(ys + 1, 0), terrain.height + 1).astype(np.int64)
    return _heights(terrain)[rows, columns]


def seaworthy(sky: Sky, flown: Track, risk: float) -> bool:
    """It hits nothing, and would not even if the pilot lost control at the end."""
    end = flown.poses[-1]
    # With way on her she needs room to stop in, and not only for next turn's coasting.
    boxed_in = flown.coast > 0 and sky.overruns(end, 2 * flown.coast - 1)
    return flown.safe and not boxed_in and not (risk and unforgiving(sky, end))


def climbs_to_try(design: Design) -> tuple[int, int]:
    """The steepest descent and climb that are worth a look."""
    return -4 if design.winged else -2, 1 if design.class_ in (None, Class.D) else 2
