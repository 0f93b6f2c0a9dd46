"""The hexes of a hexagonal map, laid over its square spaces with neighbours one space apart.

A hex has a column and a row, as in Tiled, or axial coordinates, in which sums and distances are
simple. Within this file a *line* is a straight run of hexes, and every other line is shifted.
"""

from math import ceil, floor, sqrt
from typing import NamedTuple

from msgspec import Struct

from game.content.heights import Heights

BETWEEN_LINES = sqrt(3) / 2  # spaces
_POINT_TO_POINT = 2 / sqrt(3)


class Axial(NamedTuple):
    """q grows eastwards and r southwards. The six neighbours are at `NEIGHBOURS` from a hex."""

    q: int
    r: int


NEIGHBOURS = tuple(Axial(q, r) for q, r in ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)))


class Hexes(Struct, frozen=True, cache_hash=True):
    rows: Heights  # by Tiled's row and column
    pointy: bool = True  # A corner points north, and rows are shifted. Tiled's stagger axis is Y.
    odd: bool = True  # whether the odd lines are the shifted ones

    def __post_init__(self) -> None:
        if len(set(map(len, self.rows))) != 1:
            raise ValueError("its rows differ in length")

    @property
    def size(self) -> tuple[int, int]:
        """The whole spaces, across and down, in the middle of which the hexes lie."""
        along, across = map(ceil, self._extent())
        return (along, across) if self.pointy else (across, along)

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < len(self.rows[0]) and 0 <= row < len(self.rows)

    def elevation(self, column: int, row: int) -> int:
        return self.rows[row][column] if self.contains(column, row) else 0

    def centre(self, column: int, row: int) -> tuple[float, float]:
        """In spaces."""
        place, line = (column, row) if self.pointy else (row, column)
        along, across = self._first_centre()
        along, across = along + place + self._shift(line), across + line * BETWEEN_LINES
        return (along, across) if self.pointy else (across, along)

    def at(self, x: float, y: float) -> tuple[int, int]:
        """The column and row of the hex at a point, which may be off the map."""
        first = self._first_centre()
        along, across = (x, y) if self.pointy else (y, x)
        place, line = self._nearest(along - first[0], across - first[1])
        return (place, line) if self.pointy else (line, place)

    def axial(self, column: int, row: int) -> Axial:
        if self.pointy:
            return Axial(column - self._drift(row), row)
        return Axial(column, row - self._drift(column))

    def offset(self, q: int, r: int) -> tuple[int, int]:
        """The column and row of the hex with these axial coordinates."""
        return (q + self._drift(r), r) if self.pointy else (q, r + self._drift(q))

    def squared(self) -> Heights:
        """For each square space, the height of the hex at its middle, or the nearest one."""
        lines = self.rows if self.pointy else tuple(zip(*self.rows, strict=True))
        (length, depth), (along, across) = map(ceil, self._extent()), self._first_centre()
        squares = []
        for strip in range(depth):
            # Spaces and hexes are equally far apart along a line, so one look-up serves a strip.
            start, line = self._nearest(0.5 - along, strip + 0.5 - across)
            heights = lines[min(max(line, 0), len(lines) - 1)]
            padded = heights[:1] * 2 + heights + heights[-1:] * 2
            squares.append(padded[start + 2 : start + 2 + length])
        return tuple(squares) if self.pointy else tuple(zip(*squares, strict=True))

    def _extent(self) -> tuple[float, float]:
        """Along the lines and across them, in spaces."""
        columns, rows = len(self.rows[0]), len(self.rows)
        places, lines = (columns, rows) if self.pointy else (rows, columns)
        return places + 0.5, (lines - 1) * BETWEEN_LINES + _POINT_TO_POINT

    def _first_centre(self) -> tuple[float, float]:
        along, across = ((ceil(extent) - extent) / 2 for extent in self._extent())
        return along + 0.5, across + _POINT_TO_POINT / 2

    def _shift(self, line: int) -> float:
        return 0.5 * (line % 2 == self.odd)

    def _drift(self, line: int) -> int:
        return (line + (not self.odd)) // 2

    def _nearest(self, along: float, across: float) -> tuple[int, int]:
        """The place and line nearest to a point that is measured from the first centre."""
        candidates = []
        for line in (before := floor(across / BETWEEN_LINES), before + 1):
            place = floor(along - self._shift(line) + 0.5)
            away = (place + self._shift(line) - along) ** 2 + (line * BETWEEN_LINES - across) ** 2
            candidates.append((away, place, line))
        return min(candidates)[1:]
