"""Shapes that only some climates give the land: mesas, dunes and dry river beds."""

import numpy as np

from game.client.board.ground.window import Window, as_field
from game.client.paint.fields import Field, smoothstep

_TERRACE = 3.6  # verts
_CREST = 0.72  # How far along a dune its crest is. The slip face is the short side.


def terraced(height: Field, strength: float) -> Field:
    """High ground as level benches between cliffs."""
    if not strength:
        return height
    level = (height + 1.8) / _TERRACE
    rise = level - np.floor(level)
    step = (smoothstep(0.3, 0.7, rise) - rise) * _TERRACE
    return as_field(height + step * smoothstep(4.2, 6, height) * strength)


def dunes(window: Window) -> Field:
    """Verts of drift. Two trains of crests fade in and out of each other, and so fork."""
    x, y = window.points
    share = smoothstep(-0.45, 0.45, window.noise(1.5, 50))
    total = np.zeros_like(share)
    for seed, length, weight in ((51, 0.95, share), (52, 0.7, 1 - share)):
        bends = window.noise(2.4, 53) * 0.55 + window.noise(0.62, seed, 2, 0.3) * 0.15
        phase = (x * 0.88 + y * 0.47 + bends) / length
        phase -= np.floor(phase)
        profile = np.minimum(phase / _CREST, (1 - phase) / (1 - _CREST))
        total += (profile * np.sqrt(profile) - 0.4) * weight * length
    fields = smoothstep(-0.75, 0.25, window.noise(5, 54, 2))
    return as_field(total * fields * 0.62 * min(1, window.density / 24))


def channel_distance(window: Window) -> Field:
    """0 along winding beds, and about 1 three spaces from them."""
    return as_field(abs(window.noise(5.5, 58, 4, 0.42)))
