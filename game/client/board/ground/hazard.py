"""Hatches the ground that a ship would hit.

A sprite is centred on each corner of the grid and chosen by which of the four spaces around it are
too high, so the outline follows the spaces exactly and a new altitude needs no painting.
"""

import math
from functools import cache, lru_cache

import numpy as np
import pygame

from game.client.board.camera import Camera
from game.client.board.ground.mosaic import origin
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import as_field, length
from game.client.paint.fields import Field, rgb, span, to_surface
from game.client.paint.palette import HAZARD_DARK, HAZARD_LIGHT

_SIDES = (36, 72, 136)  # pixels
_STRIPES = 3  # to a space
_QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # One bit of a pattern each, from the lowest.
# In spaces. The outline stands far enough out for its rounded corners to clear the square ones.
_OUTSET = 0.05
_ROUNDING = 0.12
_FILLET = 0.36


def prepare_hazard() -> None:
    for side in _SIDES:
        _masters(side)


def draw_hazard(
    canvas: pygame.Surface, camera: Camera, survey: Survey, above: int, smooth: bool
) -> None:
    left, top = camera.to_map(0, 0)
    right, bottom = camera.to_map(*camera.size)
    columns = np.arange(max(-1, math.floor(left) - 1), min(survey.width, math.ceil(right)) + 1)
    rows = np.arange(max(-1, math.floor(top) - 1), min(survey.height, math.ceil(bottom)) + 1)
    high = survey.block(columns, rows) > max(above, 0)
    patterns = high[:-1, :-1] + 2 * high[:-1, 1:] + 4 * high[1:, :-1] + 8 * high[1:, 1:]
    row, column = np.nonzero(patterns)
    x, y = origin(camera)
    xs = np.round((columns + 0.5) * camera.zoom).astype(int) + x
    ys = np.round((rows + 0.5) * camera.zoom).astype(int) + y
    # Spaces differ by a pixel in size, and each sprite is cropped to its own.
    side = math.floor(camera.zoom) + 1
    crops = (np.diff(xs) < side)[column] + 2 * (np.diff(ys) < side)[row]
    sprites = _sprites(side, smooth)
    chosen = [sprites[index] for index in (patterns[row, column] * 4 + crops).tolist()]
    canvas.fblits(zip(chosen, zip(xs[column].tolist(), ys[row].tolist(), strict=True), strict=True))


@lru_cache(maxsize=2)
def _sprites(side: int, smooth: bool) -> list[pygame.Surface]:
    """Four crops of each pattern."""
    masters = _masters(next((master for master in _SIDES if master >= side), _SIDES[-1]))
    scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
    scaled = [scale(master, (side, side)) for master in masters]
    return [
        sprite.subsurface(0, 0, side - narrower, side - shorter)
        for sprite in scaled
        for shorter in (0, 1)
        for narrower in (0, 1)
    ]


@cache
def _masters(side: int) -> list[pygame.Surface]:
    x = (span(side, side) + 0.5 / side - 0.5)[None, :]
    y = x.T
    depth = np.stack([_depth(pattern, x, y) for pattern in range(16)])
    weight = math.sqrt(side / 64)  # Lines thicken more slowly than the zoom grows.

    def line(distance: Field, half_width: float) -> Field:
        return as_field(np.clip(half_width * weight + 0.5 - abs(distance) * side, 0, 1))

    def stripe(shift: float, half_width: float) -> Field:
        return line((((x + y) * _STRIPES + shift) % 1 - 0.5) * 0.707 / _STRIPES, half_width)

    inside = np.clip(depth * side + 0.5, 0, 1)
    rim = np.clip(1 - depth / 0.42, 0, 1)
    hatching = inside * (0.55 + 0.4 * rim)
    layers = (
        ("#b8303a", inside * (0.09 + 0.24 * rim * rim)),
        (HAZARD_DARK, stripe(0, 1.8) * 0.7 * hatching),
        (HAZARD_LIGHT, stripe(0.18, 0.75) * 0.85 * hatching),
        (HAZARD_DARK, line(depth, 2.8) * 0.75),
        (HAZARD_LIGHT, line(depth, 1)),
    )
    sheet = pygame.Surface((side, side * 16), pygame.SRCALPHA)
    for colour, alpha in layers:
        sheet.blit(to_surface(rgb(colour), alpha.reshape(-1, side)))
    return [sheet.subsurface(0, pattern * side, side, side) for pattern in range(16)]


def _depth(pattern: int, x: Field, y: Field) -> Field:
    """How far each point is inside the outline, in spaces."""
    high = [quarter for bit, quarter in enumerate(_QUARTERS) if pattern >> bit & 1]
    low = [quarter for quarter in _QUARTERS if quarter not in high]
    if not high or not low:
        return np.full((y.size, x.size), 1 if high else -1, np.float32)
    if len(high) == 1:
        return _OUTSET - _outside(high[0], _ROUNDING, x, y)
    east, south = (sum(signs) // 2 for signs in zip(*high, strict=True))
    if len(high) == 2 and (east or south):
        return as_field(_OUTSET + x * east + y * south)
    nearest: Field = np.min([_outside(quarter, _FILLET, x, y) for quarter in low], axis=0)
    return _OUTSET + nearest


def _outside(quarter: tuple[int, int], radius: float, x: Field, y: Field) -> Field:
    """The distance to a quarter of the plane with a rounded corner; negative within it."""
    east, south = radius - x * quarter[0], radius - y * quarter[1]
    within: Field = np.minimum(np.maximum(east, south), 0)
    return length(np.maximum(east, 0), np.maximum(south, 0)) + within - radius
