"""Paints the land: its cover, from beach to snow, in the light of a north-western sun."""

import numpy as np

from game.client.board.ground.farms import clearings, paint_fields
from game.client.board.ground.landforms import channel_distance, dunes, terraced
from game.client.board.ground.relief import SPACES_PER_VERT, Relief, gullies
from game.client.board.ground.tints import graded
from game.client.board.ground.window import Window, as_field, length
from game.client.board.ground.woods import SMALLEST_TREES
from game.client.paint.fields import Field, mix, rgb, smoothstep

_FINE = 8  # The least density at which dunes, channels and contours show.


def paint_land(window: Window, relief: Relief, inland: Field, shadow: Field, woods: Field) -> Field:
    def enlarged(field: Field) -> Field:
        return relief.window.enlarged(field, window)

    forms, cover = relief.scenery.landforms, relief.scenery.cover
    height, rugged = enlarged(relief.height), enlarged(relief.ruggedness)
    woods = enlarged(woods)
    folds = gullies(window, enlarged(relief.slope[0]), enlarged(relief.slope[1]))
    worn = (
        np.maximum(height, 0.5)
        + folds * (0.1 * smoothstep(0.5, 1.5, height) + rugged) * forms.gullies
        + window.noise(0.54, 5, 5, 0.5) * (0.07 * (1 - forms.dunes * 0.6) + rugged * 0.2)
    )
    surface = terraced(worn, forms.terraces) + smoothstep(0, 0.1, inland) * 0.22

    surface += window.noise(0.13, 19, 3, 0.6) * (0.004 + rugged * 0.022) * forms.grit

    patchiness = window.noise(1.05, 6, 6, 0.6) * 0.45 * smoothstep(0.6, 2, height)
    colour = graded(height + folds * rugged * 1.1 + patchiness, cover.heights)
    patches = smoothstep(0, 1, window.noise(3.1, 7, 6, 0.6)) * 0.45 * (1 - rugged)
    colour = mix(colour, rgb(cover.patches), patches)
    open_ground = smoothstep(0.55, 0.1, rugged) * smoothstep(0.2, 1.2, inland) * (1 - woods)
    if forms.channels and window.density >= _FINE:
        away = channel_distance(window) + smoothstep(5.5, 9, height) * 0.12
        bed = smoothstep(0.1, 0.07, away + window.noise(0.25, 21, 3) * 0.012) * forms.channels
        surface -= bed * 0.16 * smoothstep(0, 0.5, inland)
        braids = smoothstep(0.035, 0, abs(away - 0.02 + window.noise(0.4, 18, 2) * 0.045))
        colour = mix(colour, rgb(cover.channel), bed * 0.75)
        colour = mix(colour, rgb(cover.beach), bed * braids * 0.5)
        open_ground *= smoothstep(0.08, 0.3, away)
    if forms.dunes and window.density >= _FINE:
        open_ground *= smoothstep(1.5, 0, enlarged(clearings(relief)))
        surface += dunes(window) * open_ground * forms.dunes

    east, south = window.slope(as_field(surface * SPACES_PER_VERT))
    steepness = length(east, south)
    # The wind strips the ridges. A coarse picture loses their steepness, so it is allowed for.
    exposure = (folds - 0.25 + 0.6 * max(0, 1 - window.density / 24)) * rugged * cover.scouring
    bare = smoothstep(*cover.bare, steepness + exposure) * cover.bareness
    colour = mix(colour, graded(surface, cover.rock), bare)
    colour = mix(colour, rgb(relief.scenery.woods.floor), _canopy(window, woods))
    if height.max() > cover.snow_line - 4:
        above = height - cover.snow_line - folds * 1.5 + window.noise(0.25, 9, 3) * 0.7
        colour = mix(colour, rgb("#d8dce1"), smoothstep(0, 1.2, above))
    beach = smoothstep(0.19, 0.06, inland + window.noise(2.3, 10) * 0.09)
    colour = paint_fields(mix(colour, rgb(cover.beach), beach), window, relief)

    flatness = 1 / np.sqrt(steepness * steepness + 1)
    sun = np.clip((east * 0.52 + south * 0.56 + 0.645) * flatness, 0, 1) / 0.645
    # Ravines see less sky, and a glow from the north keeps some shape in the shaded slopes.
    openness = np.clip(1 + folds * rugged * 0.085, 0.75, 1.12)
    openness += (south - east) * flatness * 0.16 * smoothstep(0.7, 0, sun * (1 - shadow))
    colour *= graded(as_field(sun * (1 - shadow * 0.72)), cover.light) * (openness / 128)[..., None]
    # Haze thickens over low ground, which keeps it quiet under the ships.
    colour = mix(colour, rgb(cover.haze), 0.03 + 0.13 * smoothstep(14, 4, height))
    if window.density < _FINE:
        return colour
    return mix(colour, rgb(cover.contours), _contours(window, enlarged(relief.rounded)))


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
