"""A grid of pixels laid over the map.

Everything here depends only on where a pixel is on the map, so adjoining windows join up.
"""

import io
import math
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.client.paint.fields import Field, fractal, smoothstep, spline_weights

_TABLE = 256
_BAND = 32


def as_field(values: ArrayLike) -> Field:
    return np.asarray(values, np.float32)


@dataclass(frozen=True)
class Window:
    left: float  # spaces
    top: float
    density: float  # pixels to a space
    columns: int
    rows: int

    @property
    def right(self) -> float:
        return self.left + self.columns / self.density

    @property
    def bottom(self) -> float:
        return self.top + self.rows / self.density

    @cached_property
    def xs(self) -> Field:
        return (self.left + (np.arange(self.columns) + 0.5) / self.density).astype(np.float32)

    @cached_property
    def ys(self) -> Field:
        return (self.top + (np.arange(self.rows) + 0.5) / self.density).astype(np.float32)

    @property
    def points(self) -> tuple[Field, Field]:
        """x and y, shaped to broadcast against a field."""
        return self.xs[None, :], self.ys[:, None]

    def grown(self, pixels: int) -> Window:
        step, more = pixels / self.density, 2 * pixels
        return Window(
            self.left - step, self.top - step, self.density, self.columns + more, self.rows + more
        )

    def is_near(self, x: float, y: float, reach: float) -> bool:
        return self.left - reach < x < self.right + reach and (
            self.top - reach < y < self.bottom + reach
        )

    def noise(self, feature: float, seed: int, octaves: int = 1, gain: float = 0.55) -> Field:
        """Features `feature` spaces wide and finer, leaving out those too small to show."""
        visible = math.floor(math.log2(feature * self.density / 1.4)) + 1
        return fractal(self.xs / feature, self.ys / feature, seed, min(octaves, visible), gain)

    def blurred(self, field: Field, spread: float) -> Field:
        pixels = spread * self.density
        if pixels < 0.4:
            return field
        return _blurred_down(_blurred_down(field.T, pixels).T, pixels)

    def slope(self, field: Field) -> tuple[Field, Field]:
        """How much a field rises in a space, eastwards and southwards."""
        south, east = np.gradient(field * np.float32(self.density))
        return as_field(east), as_field(south)

    def _pixel(self, spaces: ArrayLike, edge: float) -> Field:
        return as_field((as_field(spaces) - edge) * self.density - 0.5)

    def enlarged(self, field: Field, onto: Window) -> Field:
        """`onto` lies within this window, and on the same pixels if it is no denser."""
        if onto.density == self.density:
            left = round((onto.left - self.left) * self.density)
            top = round((onto.top - self.top) * self.density)
            return field[top : top + onto.rows, left : left + onto.columns].copy()
        columns, across = spline_weights(self._pixel(onto.xs, self.left))
        rows, down = spline_weights(self._pixel(onto.ys, self.top))
        knots = field.take(rows, 0, mode="clip").take(columns, 1, mode="clip")
        return as_field(down @ knots @ across.T)

    def sample(self, field: Field, x: ArrayLike, y: ArrayLike) -> Field:
        """The field between its pixels, at map points."""
        across = np.clip(self._pixel(x, self.left), 0, self.columns - 1.01)
        down = np.clip(self._pixel(y, self.top), 0, self.rows - 1.01)
        column, row = np.floor(across), np.floor(down)
        index = row.astype(np.intp) * self.columns + column.astype(np.intp)
        corners = [field.take(index + step) for step in (0, 1, self.columns, self.columns + 1)]
        return _between(corners, across - column, down - row)

    def drawing(self, shapes: str) -> pygame.Surface:
        """SVG shapes, measured in hundredths of a space, as they appear in this window."""
        place = f"scale({self.density / 100}) translate({-self.left * 100} {-self.top * 100})"
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.columns}" height="{self.rows}">'
            f'<g transform="{place}">{shapes}</g></svg>'
        )
        return pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")


def bell(points: Field, knots: Field, spread: float) -> Field:
    """A matrix that averages values at `knots` around each of `points`."""
    distance = (points[:, None] - knots) / np.float32(spread)
    weights: Field = np.maximum(1 - distance * distance / 9, 0)
    weights *= weights
    weights *= weights
    weights /= weights.sum(1, keepdims=True)
    return weights


def _blurred_down(field: Field, spread: float) -> Field:
    """Works in bands, since a whole matrix would be nearly all zeros."""
    reach = math.ceil(3 * spread)
    padded = field.take(np.arange(-reach, len(field) + reach), 0, mode="clip")
    weights, result = _band_weights(spread, reach), np.empty(field.shape, np.float32)
    for top in range(0, len(field), _BAND):
        band = padded[top : top + _BAND + 2 * reach]
        result[top : top + _BAND] = weights[: len(band) - 2 * reach, : len(band)] @ band
    return result


@lru_cache(maxsize=16)
def _band_weights(spread: float, reach: int) -> Field:
    pixels = np.arange(-reach, _BAND + reach, dtype=np.float32)
    return bell(pixels[reach:-reach], pixels, spread)


@cache
def _table(seed: int) -> Field:
    return np.random.default_rng(seed).random((_TABLE, _TABLE), np.float32)


def chance(column: NDArray[np.intp], row: NDArray[np.intp], seed: int) -> Field:
    """A fixed random number in 0..1 for each whole-number point."""
    return as_field(_table(seed).take((row & (_TABLE - 1)) * _TABLE + (column & (_TABLE - 1))))


def noise_at(x: ArrayLike, y: ArrayLike, seed: int) -> Field:
    """Noise in -1..1 at points that need not lie on a grid."""
    x, y = as_field(x), as_field(y)
    left, top = np.floor(x), np.floor(y)
    column, row, across, down = left.astype(np.intp), top.astype(np.intp), x - left, y - top
    corners = [chance(column + i, row + j, seed) for j in (0, 1) for i in (0, 1)]
    return as_field(_between(corners, smoothstep(0, 1, across), smoothstep(0, 1, down)) * 2 - 1)


def _between(corners: list[Field], across: Field, down: Field) -> Field:
    upper = corners[0] + (corners[1] - corners[0]) * across
    lower = corners[2] + (corners[3] - corners[2]) * across
    return upper + (lower - upper) * down


def length(x: Field, y: Field) -> Field:
    """Several times quicker than np.hypot."""
    return as_field(np.sqrt(x * x + y * y))
