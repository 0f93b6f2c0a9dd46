"""The hexes: which are open, which are high, and where each lies on the map."""

from functools import lru_cache
from math import floor

from game.content.hexes import BETWEEN_LINES, NEIGHBOURS, Hexes
from game.content.scenarios import Setup
from game.content.terrain import Terrain
from game.table.state import State, unchanging

Hex = tuple[int, int]  # axial
SIDES: tuple[Hex, ...] = tuple((q, r) for q, r in NEIGHBOURS)  # by facing


class Board:
    def __init__(self, terrain: Terrain, altitude: int) -> None:
        self.hexes = terrain.hexes or _laid_over(terrain)
        self._altitude = altitude
        self._heights: dict[Hex, int | None] = {}

    def _height(self, at: Hex) -> int | None:
        if at not in self._heights:
            place = self.hexes.offset(*at)
            self._heights[at] = (
                self.hexes.elevation(*place) if self.hexes.contains(*place) else None
            )
        return self._heights[at]

    def is_open(self, at: Hex) -> bool:
        height = self._height(at)
        return height is not None and height <= self._altitude

    def is_high(self, at: Hex) -> bool:
        return (self._height(at) or 0) > self._altitude

    def centre(self, at: Hex) -> tuple[float, float]:
        return self.hexes.centre(*self.hexes.offset(*at))

    def hex_at(self, x: float, y: float) -> Hex:
        q, r = self.hexes.axial(*self.hexes.at(x, y))
        return q, r

    def degrees(self, facing: float) -> float:
        return ((90 if self.hexes.pointy else 120) + 60 * facing) % 360

    def facing(self, degrees: float) -> int:
        """The nearest. Of two as near, opposite bearings get opposite ones."""
        return floor((degrees - self.degrees(0)) / 60 + 0.5) % 6

    def in_sight(self, start: Hex, end: Hex) -> bool:
        """A line along the edge of two hexes is blocked only if both ways are."""
        q, r = start
        return any(
            not any(self.is_high((q + dq, r + dr)) for dq, dr in way)
            for way in _ways(end[0] - q, end[1] - r)
        )


def _laid_over(terrain: Terrain) -> Hexes:
    """For a map of squares. Each hex is as high as the ground at its middle."""
    columns, lines = (
        max(1, terrain.width - 1),
        max(1, floor((terrain.height - 1.2) / BETWEEN_LINES) + 1),
    )
    flat = Hexes(((0,) * columns,) * lines)
    return Hexes(
        tuple(
            tuple(terrain.elevation(*flat.centre(c, line)) for c in range(columns))
            for line in range(lines)
        )
    )


_boards = lru_cache(maxsize=4)(Board)


def board_for(setup: Setup) -> Board:
    return _boards(setup.terrain, setup.tables.fleet.altitude)


@unchanging
def board_of(state: State) -> Board:
    return board_for(state.setup)


def hexes_between(a: Hex, b: Hex) -> int:
    dq, dr = b[0] - a[0], b[1] - a[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


@lru_cache(maxsize=4096)
def _ways(q: int, r: int) -> tuple[tuple[Hex, ...], ...]:
    """The hexes that a line passes through, when nudged to either side."""
    steps = hexes_between((0, 0), (q, r))
    return tuple(
        {
            tuple(
                _rounded(q * n / steps + nudge, r * n / steps + 2 * nudge) for n in range(1, steps)
            )
            for nudge in (1e-6, -1e-6)
        }
    )


def _rounded(q: float, r: float) -> Hex:
    near_q, near_r, near_s = round(q), round(r), round(-q - r)
    off_q, off_r, off_s = abs(near_q - q), abs(near_r - r), abs(near_s + q + r)
    if off_q > max(off_r, off_s):
        return -near_r - near_s, near_r
    return (near_q, -near_q - near_s) if off_r > off_s else (near_q, near_r)
