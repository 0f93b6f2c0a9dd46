"""The way round ground that is too high to fly over."""

from functools import lru_cache
from heapq import heappop, heappush
from math import ceil, hypot, inf
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.ai.crewed.seamanship import ridge_between
from game.content.terrain import Terrain
from game.rules.crewed.courses import Floats
from game.table.components import Pose

_FINEST_GRID = 96  # cells along a side, which bounds the work on any map
_SEA_ROOM = 3  # cells from a cliff, within which a way counts as longer
_PER_CELL_TOO_NEAR = 0.35
_CLIMBABLE = 3  # verts, below which she goes over instead
_AROUND = [(dx, dy, hypot(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Chart(NamedTuple):
    """How far it is to one goal from each cell, by the ways that are open at one altitude."""

    spaces: Floats
    cell: int

    def to_go(self, xs: Floats, ys: Floats) -> Floats:
        rows, columns = self.spaces.shape
        across = np.clip(xs // self.cell, 0, columns - 1).astype(np.int64)
        found: Floats = self.spaces[np.clip(ys // self.cell, 0, rows - 1).astype(np.int64), across]
        return found


def chart_for(terrain: Terrain, here: Pose, goal: tuple[float, float]) -> Chart | None:
    """None if she can as well go straight, or there is no way round."""
    if ridge_between(terrain, here, Pose(*goal, 0, 0)) <= here.altitude + _CLIMBABLE:
        return None
    chart = _chart(terrain, (int(goal[0]), int(goal[1])), here.altitude)
    return chart if chart.to_go(np.array(here.x), np.array(here.y)) < inf else None


@lru_cache(maxsize=16)
def _chart(terrain: Terrain, goal: tuple[int, int], altitude: int) -> Chart:
    cell = ceil(max(terrain.width, terrain.height) / _FINEST_GRID)
    high = np.array(terrain.rows)[::cell, ::cell] > altitude
    near, costs = high, np.ones(high.shape)
    for _ in range(_SEA_ROOM):
        near = sliding_window_view(np.pad(near, 1), (3, 3)).max((2, 3))
        costs += near * _PER_CELL_TOO_NEAR
    # With a rim that cannot be entered.
    cost = np.pad(np.where(high, inf, costs * cell), 1, constant_values=inf).tolist()
    spaces = np.full((len(cost), len(cost[0])), inf).tolist()
    x, y = (
        min(max(0, at // cell), side - 1) + 1
        for at, side in zip(goal, high.shape[::-1], strict=True)
    )
    spaces[y][x], frontier = 0.0, [(0.0, x, y)]
    while frontier:
        so_far, x, y = heappop(frontier)
        for dx, dy, step in _AROUND if so_far == spaces[y][x] else ():
            if (total := so_far + step * cost[y + dy][x + dx]) < spaces[y + dy][x + dx]:
                spaces[y + dy][x + dx] = total
                heappush(frontier, (total, x + dx, y + dy))
    return Chart(np.array(spaces)[1:-1, 1:-1], cell)
