"""Pack ice along the shore, breaking up into floes further out."""

import numpy as np

from game.client.board.ground.relief import Relief
from game.client.board.ground.tints import graded
from game.client.board.ground.window import Window, as_field, chance, length
from game.client.paint.fields import Field, mix, rgb, smoothstep

_SMALLEST_FLOES = 16  # The least density at which single floes are drawn.
_FLOES = ((0.2, 0.5, 0.62), (0.62, 1, 0.92))  # size in spaces, crowding, opacity
_ICE = ((-0.6, "#4c6678"), (0, "#728694"), (1, "#909fa9"), (1.8, "#bcc8d0"))


def freeze(colour: Field, window: Window, relief: Relief) -> Field:
    drift = relief.window.noise(2.2, 60, 2) * (0.1 + relief.shallows * 0.3)
    pack = as_field(smoothstep(-0.05, 0.85, relief.shallows + drift) * relief.scenery.sea.ice)
    if window.density < _SMALLEST_FLOES:
        return mix(colour, rgb(_ICE[2][1]), relief.window.enlarged(pack * pack, window) * 0.7)
    chipped = window.noise(0.17, 61, 3) * 0.016
    frost = window.noise(0.3, 62, 4, 0.7) * 0.14
    for size, crowding, opacity in _FLOES:
        depth, tone = _floes(window, relief, pack * crowding, size)
        depth += chipped
        east, south = window.slope(smoothstep(0, max(0.03, 1.5 / window.density), depth))
        glint = (east + south) * min(0.012, window.density / 4000)
        colour = mix(colour, rgb("#4f7f8a"), smoothstep(-0.07, 0.02, depth) * 0.2)
        afloat = as_field(np.clip(depth * window.density + 0.5, 0, 1))
        colour = mix(colour, graded(tone + frost + glint, _ICE), afloat * opacity)
    return colour


def _floes(window: Window, relief: Relief, pack: Field, size: float) -> tuple[Field, Field]:
    """How far each point is within the nearest floe, in spaces, and that floe's tone."""
    x, y = window.xs / size, window.ys / size
    columns, rows = (np.arange(int(np.floor(at[0])) - 1, int(at[-1]) + 2) for at in (x, y))
    across, down, luck, tones = (chance(columns, rows[:, None], seed) for seed in range(63, 67))
    middle_x, middle_y = as_field(columns + across), as_field(rows[:, None] + down)
    crowd = relief.window.sample(pack, middle_x * size, middle_y * size)
    leads = np.where(luck < crowd * 1.5, 0.025 + (1 - crowd) ** 2 * 0.22, 9)

    column, row = np.floor(x).astype(np.intp) - columns[0], np.floor(y).astype(np.intp) - rows[0]
    nearest = second = np.full((window.rows, window.columns), 9, np.float32)
    owner = np.zeros(nearest.shape, np.intp)
    for j in (row - 1, row, row + 1):
        for i in (column - 1, column, column + 1):
            distance = length(middle_x[j][:, i] - x, middle_y[j][:, i] - y[:, None])
            owner = np.where(distance < nearest, j[:, None] * len(columns) + i, owner)
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
    depth = np.minimum((second - nearest) * 0.6, 0.78 - nearest) - leads.take(owner)
    return as_field(depth * size), as_field(tones * 0.55 + crowd * 0.5).take(owner)
