"""Hatches the ground that a ship would hit. Each space is one sprite, chosen by its shape."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.board.camera import Camera
from game.client.board.ground.mosaic import origin
from game.client.board.ground.outline import SHAPES, blur, depth_at, shapes_of
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import as_field
from game.client.paint.fields import Field, rgb, span, to_surface
from game.client.paint.palette import HAZARD_DARK, HAZARD_LIGHT

_ZOOMING_SIDES = (24, 48, 96)  # pixels
_STRIPES = 3  # to a space
_LEVELS = 256


def draw_hazard(
    canvas: pygame.Surface, camera: Camera, survey: Survey, above: int, smooth: bool
) -> None:
    left, top = camera.to_map(0, 0)
    right, bottom = camera.to_map(*camera.size)
    # The shapes start one space before the map does.
    west, north = max(0, math.floor(left) + 1), max(0, math.floor(top) + 1)
    east, south = max(0, math.ceil(right) + 1), max(0, math.ceil(bottom) + 1)
    shapes = shapes_of(survey, above)[north:south, west:east]
    row, column = np.nonzero(shapes != 0)
    x, y = origin(camera)
    xs = np.round(np.arange(west - 1, east) * camera.zoom).astype(int) + x
    ys = np.round(np.arange(north - 1, south) * camera.zoom).astype(int) + y
    # Spaces differ by a pixel in size, and each sprite is cropped to its own.
    side = math.floor(camera.zoom) + 1
    crops = (np.diff(xs) < side)[column] + 2 * (np.diff(ys) < side)[row]
    keys = shapes[row, column] * 4 + crops
    sprites, (across, down) = _hatching(side, smooth).sprites(keys)
    places = zip((xs[column] + across).tolist(), (ys[row] + down).tolist(), strict=True)
    canvas.fblits(zip(sprites, places, strict=True))


class _Hatching:
    """The sprites of one size, without their blank margins. A key is a shape × 4 + a crop."""

    def __init__(self, side: int, smooth: bool) -> None:
        self._side = side
        rough = next((master for master in _ZOOMING_SIDES if master >= side), _ZOOMING_SIDES[-1])
        self._painted_side = side if smooth else rough
        self._whole: dict[int, tuple[pygame.Surface, int, int]] = {}
        self._offsets = np.full((2, SHAPES * 4), -1, np.int16)
        self._sprites: dict[int, pygame.Surface] = {}

    def sprites(self, keys: NDArray[np.intp]) -> tuple[list[pygame.Surface], NDArray[np.int16]]:
        """Each key's sprite, and how far across and down its space that lies."""
        for key in set(keys[self._offsets[0, keys] < 0].tolist()):
            shape = key // 4
            if shape not in self._whole:
                self._whole[shape] = self._scaled(shape)
            sprite, left, top = self._whole[shape]
            width = min(sprite.width, self._side - left - key % 2)
            height = min(sprite.height, self._side - top - key // 2 % 2)
            self._sprites[key] = sprite.subsurface(0, 0, width, height)
            self._offsets[:, key] = left, top
        return list(map(self._sprites.__getitem__, keys.tolist())), self._offsets.take(keys, 1)

    def _scaled(self, shape: int) -> tuple[pygame.Surface, int, int]:
        sprite, area = _painted(shape, self._painted_side)
        scale = self._side / self._painted_side
        left, top = int(area.left * scale), int(area.top * scale)
        size = (round(area.right * scale) - left, round(area.bottom * scale) - top)
        return sprite if size == sprite.size else pygame.transform.scale(sprite, size), left, top


_hatching = lru_cache(maxsize=2)(_Hatching)


@lru_cache(maxsize=1024)
def _painted(shape: int, side: int) -> tuple[pygame.Surface, pygame.Rect]:
    """The part of a space that is not blank, and where that is."""
    phases, inks = _phases(side), _inks(side)
    levels = (blur(shape, side) * (_LEVELS - 1)).astype(np.intp)
    sprite = pygame.image.frombytes(inks.take(levels + phases).tobytes(), (side, side), "BGRA")
    area = sprite.get_bounding_rect()
    return sprite.subsurface(area), area


@lru_cache(maxsize=8)
def _phases(side: int) -> NDArray[np.intp]:
    """Where each pixel's row of the inks starts."""
    pixels = np.arange(side)
    return (pixels + pixels[:, None]) % side * _LEVELS


@lru_cache(maxsize=8)
def _inks(side: int) -> NDArray[np.uint32]:
    """A row for each step across the stripes, with a pixel for each level of the blur."""
    depth = depth_at(span(_LEVELS, _LEVELS - 1))[None, :]
    across = span(side, side)[:, None]
    weight = math.sqrt(side / 64)  # Lines thicken more slowly than the zoom grows.

    def line(distance: Field, half_width: float) -> Field:
        return as_field(np.clip(half_width * weight + 0.5 - abs(distance) * side, 0, 1))

    def stripe(shift: float, half_width: float) -> Field:
        return line(as_field((across * _STRIPES + shift) % 1 - 0.5) * 0.707 / _STRIPES, half_width)

    inside = np.clip(depth * side + 0.5, 0, 1)
    rim = np.clip(1 - depth / 0.44, 0, 1)
    hatching = inside * (0.68 + 0.3 * rim)
    layers = (
        ("#b8303a", inside * (0.09 + 0.22 * rim * rim)),
        (HAZARD_DARK, stripe(0, 1.9) * 0.8 * hatching),
        (HAZARD_LIGHT, stripe(0.18, 0.9) * 0.95 * hatching),
        (HAZARD_DARK, line(depth, 2.8) * 0.8),
        (HAZARD_LIGHT, line(depth, 1)),
    )
    sheet = pygame.Surface((_LEVELS, side), pygame.SRCALPHA)
    for colour, alpha in layers:
        sheet.blit(pygame.transform.scale(to_surface(rgb(colour), alpha), sheet.size))
    return np.frombuffer(pygame.image.tobytes(sheet, "BGRA"), np.uint32)
