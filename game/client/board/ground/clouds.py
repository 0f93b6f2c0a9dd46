"""Fair-weather clouds. They are only decoration, so they keep clear of the middle of the map."""

from functools import cache

import numpy as np
import pygame

from game.client.board.camera import Camera
from game.client.board.ground.scenery import SCENERY, Sky
from game.client.board.ground.tints import graded
from game.client.board.ground.window import Window, as_field, length
from game.client.paint.art import faded
from game.client.paint.fields import Field, fractal, mix, rgb, smoothstep, to_surface
from game.content.terrain import Terrain

_SEEDS = (3, 14, 27, 41)
_SIZES = ((8.2, 5.0), (6.6, 4.2), (7.4, 4.2), (5.4, 3.6))  # spaces
_DENSITY = 44
_SHADOW_SLIDE = (0.7, 0.8)
_SPACING = (18, 13)
_CLEAR = (15, 9.5)  # The half-axes of the clear sky in the middle.
_SWAY = 2.5  # How far a cloud drifts each way, in spaces.
_SWAY_SECONDS = 35
# Zooming in sinks below the clouds, which fade over this range on a screen 1080 high.
_FADE = (72, 96)
_SHADING = ((-0.75, "#8fa2b9"), (-0.25, "#c0ccd8"), (0.06, "#e6e9e9"), (0.5, "#fffaee"))


class Clouds:
    def __init__(self, terrain: Terrain) -> None:
        dice = np.random.default_rng(5)
        columns, rows = (
            np.arange(-(count := round(side / 2 / spacing)), count + 1)
            for side, spacing in zip((terrain.width, terrain.height), _SPACING, strict=True)
        )
        column, row = (part.ravel() for part in np.meshgrid(columns, rows))
        x = (column + dice.uniform(-0.3, 0.3, row.size)) * _SPACING[0]
        y = (row + dice.uniform(-0.3, 0.3, row.size)) * _SPACING[1]
        kept = np.hypot(x / _CLEAR[0], y / _CLEAR[1]) > 1
        self._x, self._y = x[kept] + terrain.width / 2, y[kept] + terrain.height / 2
        self._shapes = (column + 2 * row)[kept] % len(_SEEDS)
        self._phases = dice.uniform(-0.8, 0.8, self._x.size)
        sky = SCENERY[terrain.climate].sky
        self._pictures = [
            _cloud(sky, seed, *size) for seed, size in zip(_SEEDS, _SIZES, strict=True)
        ]
        self._zoom, self._opacity, self._faded = 0.0, 255, self._pictures
        self._rough: dict[int, pygame.Surface] = {}
        self._smooth: dict[int, pygame.Surface] = {}

    def draw(self, screen: pygame.Surface, camera: Camera, seconds: float) -> None:
        closeness = camera.zoom * 1080 / max(camera.size[1], 1080)
        share = min(1, (_FADE[1] - closeness) / (_FADE[1] - _FADE[0]))
        if (opacity := round(share * 15) * 17) <= 0:
            return
        if opacity != self._opacity:
            self._opacity, self._faded = opacity, [faded(each, opacity) for each in self._pictures]
        if camera.zoom != self._zoom:
            self._zoom, self._rough, self._smooth = camera.zoom, {}, {}
        elif self._rough:
            shape, sprite = self._rough.popitem()
            self._smooth[shape] = pygame.transform.smoothscale(self._faded[shape], sprite.size)
        drift = np.sin(seconds / _SWAY_SECONDS + self._phases) * _SWAY
        xs, ys = self._x + drift, self._y - drift * 0.2
        across, down = (side / 2 / camera.zoom + max(_SIZES[0]) / 2 for side in camera.size)
        for index in np.flatnonzero((abs(xs - camera.x) < across) & (abs(ys - camera.y) < down)):
            shape = int(self._shapes[index])
            target = self._pictures[shape].get_rect().scale_by(camera.zoom / _DENSITY)
            target.center = camera.to_screen(float(xs[index]), float(ys[index]))
            if target.colliderect(screen.get_rect()):
                screen.blit(self._sprite(shape, target.size), target)

    def _sprite(self, shape: int, size: tuple[int, int]) -> pygame.Surface:
        if shape in self._smooth:
            return self._smooth[shape]
        if shape not in self._rough:
            self._rough[shape] = pygame.transform.scale(self._faded[shape], size)
        return self._rough[shape]


@cache
def _cloud(sky: Sky, seed: int, width: float, height: float) -> pygame.Surface:
    """A cloud and its shadow as one picture, which halves the cost of drawing them."""
    window = Window(
        -width / 2, -height / 2, _DENSITY, int(width * _DENSITY), int(height * _DENSITY)
    )
    x, y = window.points
    across = as_field((x + window.noise(2.3, seed + 5, 2) * 0.65) / (width * 0.44))
    down = as_field((y + x * 0.16 + window.noise(2.3, seed + 6, 2) * 0.5) / (height * 0.38))
    thickness = as_field(
        (1 - length(across, down)) * 0.95 + _billows(window, seed, sky.stretch) * 0.68 - 0.52
    )

    border = smoothstep(1, 0.72, length(as_field(x * 2 / width), as_field(y * 2 / height)))
    thickness -= (1 - border) * 0.4

    top = np.sqrt(np.maximum(thickness, 0) + 0.03)
    light = np.zeros_like(top)
    for spread, step, strength in ((0.022, 3, 2.5), (0.08, 8, 1.5), (0.26, 18, 0.8)):
        smooth = window.blurred(top, spread)
        light += (smooth - np.roll(smooth, (step, step), (0, 1))) * strength
    haze = smoothstep(-0.55, 0.3, window.blurred(thickness, 0.16)) * 0.17
    alpha = (
        np.minimum(smoothstep(-0.06, 0.56, thickness) * 0.8 + haze, 0.9) * border * sky.thickness
    )

    slide = [round(spaces * _DENSITY) for spaces in _SHADOW_SLIDE]
    after, before = ((0, slide[1]), (0, slide[0])), ((slide[1], 0), (slide[0], 0))
    cloud = np.pad(alpha, after)
    both = cloud + np.pad(window.blurred(alpha, 0.14), before) * 0.36 * (1 - cloud)
    colour = mix(graded(np.pad(light, after), _SHADING), rgb("#0a1a2c"), 1 - cloud / (both + 1e-4))
    picture = to_surface(colour, as_field(both))
    return picture.subsurface(picture.get_bounding_rect(3)).copy()


def _billows(window: Window, seed: int, stretch: float) -> Field:
    """Noise folded at zero, which makes rounded puffs with creases between them."""
    total = np.zeros((window.rows, window.columns), np.float32)
    for octave in range(5):
        scale = 2.03**octave / 1.2
        noise = fractal(
            window.xs * scale / stretch**0.6, window.ys * scale * stretch**0.4, seed + octave, 1
        )
        total += np.sqrt(noise * noise + 0.004) * 0.52**octave
    return total
