"""The small pictures that particles are drawn with."""

from functools import cache, lru_cache

import numpy as np
import pygame

from game.client.board.sprite_store import Shelf
from game.client.effects.styles import STYLES, Shape, Sort
from game.client.paint import art
from game.client.paint.fields import Field, fractal, noise, ramp, smoothstep, span, to_surface

STAGES = 16  # steps in a particle's life
VARIANTS = 2

_PIXELS = 64
_SMALL = 40  # These are most of them, and light enough to be counted rather than weighed.
_LARGE = 96  # Stamps wider than this are kept apart, or a few would push out all the rest.
_DRAWINGS = {
    Shape.FLASH: "effects/flash",
    Shape.BURST: "effects/burst",
    Shape.SHELL: "effects/shell",
}
_HEAT = [(0, "#5a2010"), (0.16, "#b83010"), (0.34, "#f2701a"), (0.56, "#ffc444"), (0.85, "#fffbe0")]

_textures = Shelf(6_000_000)


def is_drawing(shape: Shape) -> bool:
    """Whether its variant is a heading in degrees, rather than one of a few random textures."""
    return shape in _DRAWINGS


@cache
def tint(sort: Sort, stage: int) -> pygame.Color:
    shares, colours = zip(*STYLES[sort].colours, strict=True)
    channels = zip(*map(pygame.Color, colours), strict=True)
    return pygame.Color([round(np.interp(stage / STAGES, shares, values)) for values in channels])


def stamp(sort: Sort, variant: int, stage: int, pixels: int) -> pygame.Surface:
    return (_small if pixels <= _SMALL else _large if pixels > _LARGE else _middling)(
        sort, variant, stage, pixels
    )


def _sized(sort: Sort, variant: int, stage: int, pixels: int) -> pygame.Surface:
    shape = STYLES[sort].shape
    if is_drawing(shape):
        return _tinted(_drawing(shape, variant, pixels), tint(sort, stage))
    # Soft shapes hide the quick, blocky kind of scaling until they are much enlarged.
    texture = _enlarged if pixels > _PIXELS * 2 else _aged
    return pygame.transform.scale(texture(sort, variant, stage), (pixels, pixels))


_small = lru_cache(maxsize=1400)(_sized)
_middling = Shelf(3_000_000).keeps(_sized)
_large = Shelf(3_000_000).keeps(_sized)


def _tinted(texture: pygame.Surface, colour: pygame.Color) -> pygame.Surface:
    tinted = pygame.Surface(texture.size, pygame.SRCALPHA)
    tinted.fill(colour)
    tinted.blit(texture, special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


@_textures.keeps
def _aged(sort: Sort, variant: int, stage: int) -> pygame.Surface:
    return _tinted(_texture(STYLES[sort].shape, variant), tint(sort, stage))


@_textures.keeps
def _enlarged(sort: Sort, variant: int, stage: int) -> pygame.Surface:
    return _tinted(_large_texture(STYLES[sort].shape, variant), tint(sort, stage))


@cache
def _large_texture(shape: Shape, variant: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_texture(shape, variant), (3 * _PIXELS, 3 * _PIXELS))


@_textures.keeps
def _drawing(shape: Shape, degrees: int, pixels: int) -> pygame.Surface:
    drawing = art.drawing(_DRAWINGS[shape])
    x, y = drawing.left + drawing.width / 2, drawing.top + drawing.height / 2
    turn = f"translate({pixels / 2} {pixels / 2}) rotate({degrees})"
    fit = f"scale({pixels / drawing.width}) translate({-x} {-y})"
    return art.rasterised(drawing.markup, (pixels, pixels), f"{turn} {fit}")


@cache
def _texture(shape: Shape, variant: int) -> pygame.Surface:
    count = _PIXELS * (2 if shape in (Shape.RING, Shape.GLOW) else 1)
    x = np.linspace(-1, 1, count, dtype=np.float32)
    y = x[:, None]
    radius: Field = np.hypot(x, y)
    white = np.full(3, 255, np.float32)
    if shape is Shape.GLOW:
        brightness = np.clip(1 - radius, 0, 1) ** 2
        return to_surface(white * brightness[..., None], np.ones_like(radius))
    if shape is Shape.RING:
        inside = smoothstep(0.6, 0.95, radius) * 0.3 + smoothstep(0.9, 0.95, radius) * 0.7
        return to_surface(white, inside * smoothstep(1, 0.96, radius))
    across = span(count, 17) + 40 * variant
    if shape is Shape.FIRE:
        billows = np.abs(noise(across, across, 1)) + np.abs(noise(across * 2, across * 2, 1)) / 2
        heat = (0.8 - radius * 1.2 + billows * 0.42).astype(np.float32)
        return to_surface(ramp(heat, _HEAT), smoothstep(0, 0.16, heat) * (radius < 1))
    lumps = fractal(across, across, 1, 3)
    light = np.clip(0.86 - (x + y) * 0.24 + lumps * 0.09, 0.5, 1)
    cover = smoothstep(1.02, 0.55, radius + lumps * 0.15) * smoothstep(1, 0.9, radius)
    return to_surface(white * light[..., None], cover)
