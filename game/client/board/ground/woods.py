"""Where woods grow, and their trees."""

import math

import numpy as np
import pygame

from game.client.board.ground.farms import clearings
from game.client.board.ground.landforms import channel_distance
from game.client.board.ground.relief import SPACES_PER_VERT, Relief
from game.client.board.ground.trees import KINDS, SPRITE, tree
from game.client.board.ground.window import Window, chance
from game.client.paint.fields import Field, smoothstep

SMALLEST_TREES = 32  # The least density at which single trees are drawn.

_TREES_ACROSS_A_SPACE = 10


def woodland(relief: Relief) -> Field:
    """How thickly trees stand over the relief's window, from 0 to 1. They favour the ravines."""
    woods = relief.scenery.woods
    vigour = relief.window.noise(2.6, 14, 4) - relief.gullies * (0.1 + relief.ruggedness * 0.4)
    soil = smoothstep(0.25, 0.45, relief.inland)
    soil *= smoothstep(woods.tree_line, woods.tree_line - 2, relief.height)
    if woods.thirst:
        banks = smoothstep(0.24, 0.1, channel_distance(relief.window)) * 0.8
        vigour -= (1 - np.maximum(relief.damp, banks)) * woods.thirst * 1.5
    return smoothstep(0.08, 0.5, vigour + woods.vigour - clearings(relief)) * soil


def plant_trees(surface: pygame.Surface, window: Window, relief: Relief, woods: Field) -> None:
    def plots(start: float, end: float) -> range:
        first, last = (start - SPRITE), (end + SPRITE)
        return range(
            math.floor(first * _TREES_ACROSS_A_SPACE), math.ceil(last * _TREES_ACROSS_A_SPACE)
        )

    column, row = np.meshgrid(plots(window.left, window.right), plots(window.top, window.bottom))
    x = (column + chance(column, row, 30)) / _TREES_ACROSS_A_SPACE
    y = (row + chance(column, row, 31)) / _TREES_ACROSS_A_SPACE
    style = relief.scenery.woods
    soil = (relief.inland > 0.3) & (relief.height < style.tree_line - 1.1)
    strays = soil * (1 - style.thirst * (1 - relief.damp)) * 0.008
    grows = chance(column, row, 32) < relief.window.sample(woods * style.thickest + strays, x, y)
    x, y, column, row = x[grows], y[grows], column[grows], row[grows]

    east, south = relief.window.slope(relief.surface * SPACES_PER_VERT)
    sun = np.clip(1 + (east + south) * 0.7, 0, 1.3) * (1 - relief.shadow * 0.72)
    brightness = np.clip(relief.window.sample(sun, x, y) * 4, 1, 5).astype(int)
    kinds = (chance(column, row, 33) * KINDS).astype(int)
    lefts = np.floor((x - SPRITE / 2) * window.density) - round(window.left * window.density)
    tops = np.floor((y - SPRITE / 2) * window.density) - round(window.top * window.density)
    trees = zip(kinds.tolist(), brightness.tolist(), lefts.tolist(), tops.tolist(), strict=True)
    surface.fblits(
        [
            (tree(style, window.density, kind, light), (left, top))
            for kind, light, left, top in trees
        ]
    )
