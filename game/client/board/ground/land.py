"""Paints the land: its cover, from beach to snow, in the light of a north-western sun."""

import numpy as np

from game.client.board.ground.farms import paint_fields
from game.client.board.ground.relief import SPACES_PER_VERT, Relief, gullies
from game.client.board.ground.window import Window, as_field, length
from game.client.board.ground.woods import SMALLEST_TREES
from game.client.paint.fields import Field, mix, ramp, rgb, smoothstep

_COVER = (
    (0.5, "#899c60"),
    (2, "#748f54"),
    (4, "#7c9057"),
    (6, "#999962"),
    (8.5, "#a6916c"),
    (11, "#948272"),
    (14, "#96908c"),
    (20, "#b4b2b2"),
)
_SKYLIGHT = np.array([0.45, 0.51, 0.62], np.float32)
_SUNLIGHT = np.array([0.51, 0.44, 0.32], np.float32)


def paint_land(window: Window, relief: Relief, inland: Field, shadow: Field, woods: Field) -> Field:
    def enlarged(field: Field) -> Field:
        return relief.window.enlarged(field, window)

    height, rugged = enlarged(relief.height), enlarged(relief.ruggedness)
    folds = gullies(window, enlarged(relief.slope[0]), enlarged(relief.slope[1]))
    surface = (
        np.maximum(height, 0.5)
        + folds * (0.12 * smoothstep(0.5, 1.5, height) + rugged * 1.15)
        + window.noise(0.54, 5, 5, 0.5) * (0.07 + rugged * 0.2)
        + smoothstep(0, 0.1, inland) * 0.22
    )
    east, south = window.slope(as_field(surface * SPACES_PER_VERT))
    flatness = 1 / np.sqrt(east * east + south * south + 1)

    patchiness = window.noise(1.05, 6, 6, 0.6) * 0.45 * smoothstep(0.6, 2, height)
    colour = ramp(height + folds * rugged * 1.1 + patchiness, _COVER)
    dry_grass = smoothstep(0, 1, window.noise(3.1, 7, 6, 0.6)) * 0.45 * (1 - rugged)
    colour = mix(colour, rgb("#a9a562"), dry_grass)
    colour = mix(colour, rgb("#7d7167"), smoothstep(0.75, 0.45, flatness) * 0.6)
    colour = mix(colour, rgb("#3f6444"), _canopy(window, enlarged(woods)))
    if height.max() > 11:
        snow = smoothstep(15, 16.2, height - folds * 1.5 + window.noise(0.25, 9, 3) * 0.7)
        colour = mix(colour, rgb("#d8dce1"), snow)
    beach = smoothstep(0.19, 0.06, inland + window.noise(2.3, 10) * 0.09)
    colour = paint_fields(mix(colour, rgb("#d9c99a"), beach), window, relief)

    sun = np.clip((east * 0.52 + south * 0.56 + 0.645) * flatness, 0, 1) / 0.645
    light = _SKYLIGHT + (sun * (1 - shadow * 0.72))[..., None] * _SUNLIGHT
    # Ravines see less sky, and a glow from the north keeps some shape in the shaded slopes.
    openness = np.clip(1 + folds * rugged * 0.085, 0.75, 1.12)
    openness += (south - east) * flatness * 0.16 * smoothstep(0.7, 0, sun * (1 - shadow))
    # Haze thickens over low ground, which keeps it quiet under the ships.
    haze = 0.03 + 0.13 * smoothstep(14, 4, height)
    colour = mix(colour * light * openness[..., None], rgb("#62807f"), haze)
    return mix(colour, rgb("#f6ecc4"), _contours(window, enlarged(relief.rounded)))


def _canopy(window: Window, woods: Field) -> Field:
    """The floor under the trees, or the wood itself where single trees are too small to draw."""
    if window.density >= SMALLEST_TREES:
        return woods * 0.3
    return np.clip(woods * (0.8 + window.noise(0.12, 15) * 0.4), 0, 1)


def _contours(window: Window, height: Field) -> Field:
    """A line about a pixel wide at every second vert, fainter where they crowd."""
    rise = length(*window.slope(height)) + 0.005
    pixels_away = abs((height - 0.5) % 2 - 1) / rise * window.density
    strength = (0.3 - 0.22 * smoothstep(1.5, 4.5, rise)) * min(1, window.density / 40)
    return as_field(np.clip(1.15 - pixels_away, 0, 1) * strength * (height > 1))
