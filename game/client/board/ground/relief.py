"""The broad shape of the land: the map's whole-number heights, smoothed and weathered."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from game.client.board.ground.landforms import terraced
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import Window, as_field, bell, chance, length
from game.client.paint.fields import Field, smoothstep, spline_weights

SPACES_PER_VERT = 0.21  # How tall the ground looks to the sun.

# Relief is worked out on one coarse grid whatever the picture's density, so that a tree or a house
# stands in the same place at every zoom.
_DENSITY = 16
_APRON = 3  # Spaces around the picture, from which shadows and shallows can reach into it.
_GULLIES = ((1.3, 1.0), (0.62, 0.5), (0.31, 0.24), (0.155, 0.1), (0.08, 0.035))  # width, depth
_SHADOW_STEPS = (0.06, 0.12, 0.2, 0.3, 0.45, 0.6, 0.75, 0.9, 1.1, 1.3, 1.5, 1.7, 1.9, 2.1)


class Relief:
    """Fields over `window`, which covers the picture and some way around it."""

    def __init__(self, survey: Survey, picture: Window) -> None:
        self.survey, self.scenery = survey, survey.scenery
        self.window = _around(picture)
        self.height = self._warped_heights()
        ragged = self.window.noise(0.7, 3, 4, 0.62) * 0.19 * smoothstep(0.02, 0.3, self.height)
        self.inland: Field = self.height - 0.5 + ragged  # 0 on the shoreline
        self.land = smoothstep(-0.04, 0.04, self.inland)

    def _warped_heights(self) -> Field:
        window = self.window
        wider = window.grown(math.ceil(window.density))
        columns, across = spline_weights(wider.xs - 0.5)
        rows, down = spline_weights(wider.ys - 0.5)
        cells = self.survey.block(columns, rows).astype(np.float32)
        smooth = wider.blurred(down @ cells @ across.T, 0.27)
        x, y = window.points
        east, south = (window.noise(1.6, seed, 4, 0.6) * 0.33 for seed in (1, 2))
        return wider.sample(smooth, x + east, y + south)

    @cached_property
    def rounded(self) -> Field:
        return self.window.blurred(self.height, 0.14)

    @cached_property
    def slope(self) -> tuple[Field, Field]:
        return self.window.slope(self.rounded)

    @cached_property
    def ruggedness(self) -> Field:
        """0 on lowland, 1 on mountains and cliffs."""
        cliffs = smoothstep(2.5, 7, length(*self.slope)) * smoothstep(0.5, 2.5, self.rounded)
        return np.maximum(smoothstep(2.6, 9, self.rounded), cliffs * 0.7)

    @cached_property
    def gullies(self) -> Field:
        return gullies(self.window, *self.slope, octaves=2)

    @cached_property
    def surface(self) -> Field:
        forms = self.scenery.landforms
        worn = np.maximum(self.height, 0.5) + self.gullies * self.ruggedness * forms.gullies
        return terraced(worn, forms.terraces)

    @cached_property
    def shadow(self) -> Field:
        """How far each point is in the shade of ground to its north-west, from 0 to 1."""
        density, surface = self.window.density, self.surface
        depth = np.zeros_like(surface)
        for step in {round(distance * density) for distance in _SHADOW_STEPS} - {0}:
            distance = step / density
            above_sun = surface[:-step, :-step] - surface[step:, step:] - distance * 4
            shade = smoothstep(0, 0.9 + distance, above_sun) * min(1, 2.5 - distance)
            np.maximum(depth[step:, step:], shade, out=depth[step:, step:])
        return self.window.blurred(depth, 0.05)

    @cached_property
    def shore(self) -> Field:
        """The share of land close by: a half on the shoreline, and 0 a third of a space out."""
        return self.window.blurred(self.land, 0.12)

    @cached_property
    def shallows(self) -> Field:
        """From 0 in deep water to about 1 at the beach."""
        near = self.window.blurred(self.land, 0.4)
        return as_field(self.shore * 0.42 + near * 0.72 + self._shelf * 0.66)

    @cached_property
    def damp(self) -> Field:
        """From 1 on the shore to 0 a couple of spaces inland."""
        return smoothstep(0.98, 0.68, self._shelf)

    @cached_property
    def _shelf(self) -> Field:
        """The share of land within a few spaces."""
        window = self.window
        columns = np.arange(math.floor(window.left) - 4, math.ceil(window.right) + 4)
        rows = np.arange(math.floor(window.top) - 4, math.ceil(window.bottom) + 4)
        across = bell(window.xs - 0.5, columns.astype(np.float32), 1.4)
        down = bell(window.ys - 0.5, rows.astype(np.float32), 1.4)
        return as_field(down @ as_field(self.survey.block(columns, rows) > 0) @ across.T)


def _around(picture: Window) -> Window:
    if picture.density < _DENSITY:
        return picture.grown(2)  # So coarse a picture is a whole map, with no neighbour to match.
    left, top = picture.left - _APRON, picture.top - _APRON
    columns = math.ceil((picture.right + _APRON - left) * _DENSITY)
    rows = math.ceil((picture.bottom + _APRON - top) * _DENSITY)
    return Window(left, top, _DENSITY, columns, rows)


def gullies(window: Window, east: Field, south: Field, octaves: int = len(_GULLIES)) -> Field:
    """Ridges and ravines that run down a slope, the finer ones branching off the coarser."""
    steepness = as_field(length(east, south) + 0.58)
    east, south = east / steepness, south / steepness
    # Level ground has no gullies, and elsewhere they meander so that long slopes are not combed.
    strength = 0.3 + 0.7 * smoothstep(0.2, 0.75, length(east, south))
    east, south = _turned(east, south, window.noise(1.1, 17, 2) * 0.45)
    total = np.zeros_like(east)
    for seed, (width, depth) in enumerate(_GULLIES[:octaves]):
        if width * window.density < 3:
            break
        crest, flank = _stripes(window, east, south, width, seed)
        total += (1.25 - 2 * np.sqrt(np.maximum(1 - crest, 0) / 2 + 0.004)) * depth
        east, south = _turned(east, south, flank * 0.55)
        excess = as_field(np.maximum(length(east, south), 1))
        east, south = east / excess, south / excess
    return total * strength


def _turned(east: Field, south: Field, tangent: ArrayLike) -> tuple[Field, Field]:
    return east - as_field(tangent) * south, south + as_field(tangent) * east


def _stripes(
    window: Window, east: Field, south: Field, width: float, seed: int
) -> tuple[Field, Field]:
    """The cosine and sine of a wave across the slope, blended from four pivots around a point."""
    x, y = as_field(window.xs / width + seed * 0.37), as_field(window.ys / width + seed * 0.61)
    left, top = np.floor(x), np.floor(y)
    (columns, in_column), (rows, in_row) = (
        np.unique(edge.astype(np.intp), return_counts=True) for edge in (left, top)
    )
    east, south = as_field(east * math.tau), as_field(south * math.tau)
    cosine, sine = np.zeros_like(east), np.zeros_like(east)
    for i, j in ((0, 0), (1, 0), (0, 1), (1, 1)):
        across, down = x - left - i, (y - top - j)[:, None]
        offset = chance(columns + i, rows[:, None] + j, 20 + seed) * 3 - 1.5
        phase = across * south - down * east + offset.repeat(in_column, 1).repeat(in_row, 0)
        weight = smoothstep(1, 0, abs(across)) * smoothstep(1, 0, abs(down))
        cosine += np.cos(phase) * weight
        sine += np.sin(phase) * weight
    return cosine, sine
