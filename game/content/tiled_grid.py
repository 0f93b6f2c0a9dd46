"""Where Tiled puts a map's tiles, in its pixels, and how those pixels lie over the spaces."""

from dataclasses import dataclass
from functools import cached_property

from game.content.hexes import BETWEEN_LINES, Hexes

Pair = tuple[float, float]


@dataclass(frozen=True)
class Stagger:
    """What makes a grid hexagonal. See Hexes."""

    pointy: bool
    odd: bool
    side: int  # pixels


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    tile: tuple[int, int]  # pixels
    stagger: Stagger | None = None
    first: tuple[int, int] = (0, 0)  # Tiled's column and row, which an infinite map may move

    @cached_property
    def box(self) -> tuple[int, int]:
        """Of one tile. Tiled rounds a hex's down to even numbers."""
        width, height = self.tile
        return (max(2, width & ~1), max(2, height & ~1)) if self.stagger else self.tile

    @cached_property
    def step(self) -> tuple[int, int]:
        """From one column to the next, and from one row to the next."""
        width, height = self.box
        if not self.stagger:
            return width, height
        side = self.stagger.side
        return (
            (width, (height + side) // 2) if self.stagger.pointy else ((width + side) // 2, height)
        )

    def shift(self, line: int) -> tuple[int, int]:
        """Of a row of hexes to the east, or of a column to the south."""
        if not self.stagger or line % 2 != self.stagger.odd:
            return 0, 0
        return (self.box[0] // 2, 0) if self.stagger.pointy else (0, self.box[1] // 2)

    def hexes(self, heights: tuple[tuple[int, ...], ...]) -> Hexes | None:
        if not self.stagger:
            return None
        return Hexes(heights, self.stagger.pointy, self.shift(self._first_line + 1) != (0, 0))

    @cached_property
    def size(self) -> tuple[int, int]:
        """In spaces."""
        return self._blank.size if self._blank else (self.columns, self.rows)

    @cached_property
    def scale(self) -> Pair:
        """Pixels to a space, across and down."""
        across, down = self.step
        if not self.stagger:
            return across, down
        return (
            (across, down / BETWEEN_LINES)
            if self.stagger.pointy
            else (across / BETWEEN_LINES, down)
        )

    @cached_property
    def origin(self) -> Pair:
        """The pixel at the north-west corner of the spaces."""
        centre = self._blank.centre(0, 0) if self._blank else (0.5, 0.5)
        shift = self.shift(self._first_line)
        x, y = (
            self.first[n] * self.step[n] + shift[n] + self.box[n] / 2 - centre[n] * self.scale[n]
            for n in (0, 1)
        )
        return x, y

    def to_spaces(self, x: float, y: float) -> Pair:
        return (x - self.origin[0]) / self.scale[0], (y - self.origin[1]) / self.scale[1]

    def to_pixels(self, x: float, y: float) -> Pair:
        return self.origin[0] + x * self.scale[0], self.origin[1] + y * self.scale[1]

    @property
    def _first_line(self) -> int:
        return self.first[bool(self.stagger and self.stagger.pointy)]

    @cached_property
    def _blank(self) -> Hexes | None:
        return self.hexes(((0,) * self.columns,) * self.rows)
