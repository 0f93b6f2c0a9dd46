"""Where woods grow, and their trees."""

import math
from functools import cache

import numpy as np
import pygame

from game.client.board.ground.farms import clearings
from game.client.board.ground.relief import SPACES_PER_VERT, Relief
from game.client.board.ground.window import Window, chance
from game.client.paint.fields import Field, rgb, smoothstep

SMALLEST_TREES = 32  # The least density at which single trees are drawn.

_TREES_ACROSS_A_SPACE = 10
_GREENS = ("#4e6e4a", "#5b784c", "#466650")
_SPRITE = 0.375  # spaces


def woodland(relief: Relief) -> Field:
    """How thickly trees stand over the relief's window, from 0 to 1. They favour the ravines."""
    vigour = relief.window.noise(2.6, 14, 4) - relief.gullies * (0.1 + relief.ruggedness * 0.4)
    soil = smoothstep(0.25, 0.45, relief.inland) * smoothstep(8.6, 6.6, relief.height)
    return smoothstep(0.08, 0.5, vigour - clearings(relief)) * soil


def plant_trees(surface: pygame.Surface, window: Window, relief: Relief, woods: Field) -> None:
    def plots(start: float, end: float) -> range:
        first, last = (start - _SPRITE), (end + _SPRITE)
        return range(
            math.floor(first * _TREES_ACROSS_A_SPACE), math.ceil(last * _TREES_ACROSS_A_SPACE)
        )

    column, row = np.meshgrid(plots(window.left, window.right), plots(window.top, window.bottom))
    x = (column + chance(column, row, 30)) / _TREES_ACROSS_A_SPACE
    y = (row + chance(column, row, 31)) / _TREES_ACROSS_A_SPACE
    strays = ((relief.inland > 0.3) & (relief.height < 7.5)) * np.float32(0.008)
    grows = chance(column, row, 32) < relief.window.sample(woods * 0.8 + strays, x, y)
    x, y, column, row = x[grows], y[grows], column[grows], row[grows]

    east, south = relief.window.slope(relief.surface * SPACES_PER_VERT)
    sun = np.clip(1 + (east + south) * 0.7, 0, 1.3) * (1 - relief.shadow * 0.72)
    brightness = np.clip(relief.window.sample(sun, x, y) * 4, 1, 5).astype(int)
    kinds = (chance(column, row, 33) * 9).astype(int)
    lefts = np.floor((x - _SPRITE / 2) * window.density) - round(window.left * window.density)
    tops = np.floor((y - _SPRITE / 2) * window.density) - round(window.top * window.density)
    trees = zip(kinds.tolist(), brightness.tolist(), lefts.tolist(), tops.tolist(), strict=True)
    surface.fblits(
        [(_tree(window.density, kind, light), (left, top)) for kind, light, left, top in trees]
    )


@cache
def _tree(density: float, kind: int, brightness: int) -> pygame.Surface:
    radius = 4.6 + kind // 3 * 1.35
    green = rgb(_GREENS[kind % 3]) * (0.5 + brightness * 0.12)
    shaded, sunlit = (
        "#{:02x}{:02x}{:02x}".format(*map(int, green * tint)) for tint in (1, (1.34, 1.25, 1.08))
    )
    pixels = round(_SPRITE * density)
    return Window(-_SPRITE / 2, -_SPRITE / 2, density, pixels, pixels).drawing(
        f'<circle cx="4" cy="4.4" r="{radius * 1.05}" fill="#142c26" opacity="0.3"/>'
        f'<circle r="{radius}" fill="{shaded}"/>'
        f'<circle cx="-1.4" cy="-1.6" r="{radius * 0.68}" fill="{sunlit}" opacity="0.5"/>'
        f'<circle cx="-1.9" cy="-2.1" r="{radius * 0.42}" fill="{sunlit}" opacity="0.8"/>'
    )
