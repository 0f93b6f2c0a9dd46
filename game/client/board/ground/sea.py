"""Paints the sea: its depths, ripples, surf and ice."""

import numpy as np

from game.client.board.ground.ice import freeze
from game.client.board.ground.relief import Relief
from game.client.board.ground.tints import graded
from game.client.board.ground.window import Window, as_field, length, noise_at
from game.client.paint.fields import Field, mix, rgb, smoothstep


def paint_sea(window: Window, relief: Relief, inland: Field, shadow: Field) -> Field:
    sea = relief.scenery.sea
    shallows = relief.window.enlarged(relief.shallows, window)
    banks = window.noise(1.7, 11, 5, 0.58) * 0.09 * (0.45 + smoothstep(0, 0.25, shallows))
    colour = graded(shallows + banks, sea.depths)
    if window.density >= 16:
        colour += _ripples(window)[..., None]
        colour = mix(colour, rgb("#e6f1e6"), _surf(window, relief, inland) * sea.surf)
    if sea.ice:
        colour = freeze(colour, window, relief)
    return colour * (1 - shadow * 0.3)[..., None]


def _ripples(window: Window) -> Field:
    x, y = window.points
    along = x + window.noise(1.25, 4) * 0.17
    across = y + x * 0.3 + window.noise(0.94, 8) * 0.15
    waves = noise_at(along / 0.35, across / 0.088, 1) * min(1, window.density / 32)
    if window.density >= 32:
        waves += noise_at(along / 0.15, across / 0.048, 2) * 0.6
    gusts = smoothstep(-0.7, 1, window.noise(5.4, 12, 3))
    return as_field(waves * (2.2 + gusts * 4) + smoothstep(0.85, 1.3, waves) * gusts * 28)


def _surf(window: Window, relief: Relief, inland: Field) -> Field:
    """Foam on the shoreline, and two broken lines of breakers beyond it."""
    shore = relief.window.enlarged(relief.shore, window)
    froth = window.noise(0.33, 13, 4)
    rise = length(*window.slope(shore)) + 1e-3
    thickness = max(0.035, 1.2 / window.density)

    def breaker(level: Field | float) -> Field:
        return smoothstep(thickness, 0, abs(shore - level) / rise)

    foam = smoothstep(0.3, 0.46, shore + froth * 0.09) * smoothstep(-0.3, -0.02, inland) * 0.75
    foam += breaker(0.15 - froth * 0.025) * smoothstep(-0.5, 0.6, froth) * 0.4
    foam += breaker(0.016) * smoothstep(0.2, -0.8, froth) * smoothstep(0.002, 0.008, shore) * 0.22
    return as_field(np.minimum(foam, 1) * min(1, window.density / 24))
