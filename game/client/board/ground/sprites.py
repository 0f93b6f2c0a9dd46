"""Turns the sprites of a map's own artwork into surfaces."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, cos, floor, radians, sin
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageChops

from game.content.artwork import UNTINTED, Artwork, Colour, Sheet, Sprite
from game.content.images import BadImage, decoded

_MOST_KEPT = 8_000_000  # pixels
_THINNEST = 1e-3  # pixels

Placed = tuple[NDArray[Any], NDArray[Any], NDArray[Any]]  # sprites' numbers, and x and y
_Bounds = tuple[int, int, int, int]  # left, top, right and bottom
_Stamp = tuple[pygame.Surface, int, int]  # with its corner, from where it is placed


class Press:
    """Makes sprites at one zoom, for one canvas."""

    def __init__(self, artwork: Artwork, zoom: tuple[float, float], canvas: pygame.Rect) -> None:
        self._artwork, self._zoom, self._canvas = artwork, zoom, canvas
        self._kept: dict[tuple[Colour, bool], dict[int, _Stamp]] = {}
        self._room, self._sheets = _MOST_KEPT, _sheets(artwork.sheets)

    def stamps(
        self, placed: Placed, tint: Colour, sealed: bool
    ) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        kept, (width, height) = self._kept.setdefault((tint, sealed), {}), self._canvas.size
        for number, x, y in zip(*(part.tolist() for part in placed), strict=True):
            if not (stamp := kept.get(number)):
                sprite = self._artwork.sprites[number - 1]
                left, top, right, bottom = bounds = self._bounds(sprite)
                seen = max(left, -x), max(top, -y), min(right, width - x), min(bottom, height - y)
                if seen[0] >= seen[2] or seen[1] >= seen[3]:
                    continue
                pixels = (right - left) * (bottom - top)
                if pixels <= min(self._room, width * height):
                    stamp = kept[number] = self._made(sprite, bounds, tint, sealed)
                    self._room -= pixels
                else:
                    stamp = self._made(sprite, seen, tint, sealed)
            surface, left, top = stamp
            if -surface.width < x + left < width and -surface.height < y + top < height:
                yield surface, (x + left, y + top)

    def dots(self, placed: Placed, tint: Colour) -> pygame.Surface:
        """A whole layer at once, with each sprite as one pixel above and right of its place."""
        (numbers, x, y), (width, height) = placed, self._canvas.size
        shown = (x >= 0) & (x < width) & (y > 0) & (y <= height)
        used, which = np.unique(numbers[shown], return_inverse=True)
        shrunk = (self._shrunk(self._artwork.sprites[number - 1]) for number in used.tolist())
        means = (image.resize((1, 1), Image.Resampling.BOX).convert("RGBA") for image in shrunk)
        colours = np.frombuffer(b"".join(mean.tobytes() for mean in means), np.uint32)
        pixels = np.zeros((height, width), np.uint32)
        pixels[y[shown] - 1, x[shown]] = colours[which]
        return _tinted(pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA"), tint)

    def _bounds(self, sprite: Sprite) -> _Bounds:
        east, south = map(abs, _turn(sprite))
        width, height = map(abs, sprite.size)
        across, down = (width * east + height * south) / 2, (width * south + height * east) / 2
        (x, y), zoom = sprite.centre, self._zoom
        left, top = floor((x - across) * zoom[0] + 1e-6), floor((y - down) * zoom[1] + 1e-6)
        return left, top, ceil((x + across) * zoom[0] - 1e-6), ceil((y + down) * zoom[1] - 1e-6)

    def _made(self, sprite: Sprite, bounds: _Bounds, tint: Colour, sealed: bool) -> _Stamp:
        left, top, right, bottom = bounds
        size = right - left, bottom - top
        source = self._shrunk(sprite)
        # From a pixel of the result, back through the zoom, the turn and the stretch.
        east, south = _turn(sprite)
        stretch = np.array(source.size) / np.copysign(
            np.maximum(np.abs(sprite.size), _THINNEST), sprite.size
        )
        back = stretch[:, None] * np.array([[east, south], [-south, east]]) / self._zoom
        start = back @ ((left, top) - np.multiply(sprite.centre, self._zoom))
        matrix = np.column_stack([back, start + np.array(source.size) / 2]).ravel().tolist()
        turned = source.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        image = turned.convert("RGBA")
        if sealed:
            alpha = image.getchannel("A")
            image.putalpha(ImageChops.add(alpha, alpha))
        surface = pygame.image.frombytes(image.tobytes("raw", "BGRA"), size, "BGRA")
        return _tinted(surface, tint), left, top

    def _shrunk(self, sprite: Sprite) -> Image.Image:
        """To about the size at which it is drawn, since turning it only samples its pixels."""
        if sprite.sheet not in self._sheets:
            self._sheets[sprite.sheet] = _premultiplied(self._artwork.sheets[sprite.sheet])
        sheet, (left, top, width, height) = self._sheets[sprite.sheet], sprite.area
        if (width, height) != sheet.size:
            sheet = sheet.crop((left, top, left + width, top + height))
        across, down = (
            min(whole, max(1, round(abs(side) * zoom)))
            for whole, side, zoom in zip(sheet.size, sprite.size, self._zoom, strict=True)
        )
        if (across, down) == sheet.size:
            return sheet
        return sheet.resize((across, down), Image.Resampling.BOX)


def _tinted(surface: pygame.Surface, tint: Colour) -> pygame.Surface:
    if tint != UNTINTED:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _turn(sprite: Sprite) -> tuple[float, float]:
    """Rounded, so that a quarter turn is exact."""
    return round(cos(radians(sprite.turn)), 9), round(sin(radians(sprite.turn)), 9)


@lru_cache(maxsize=1)
def _sheets(_of: tuple[Sheet, ...]) -> dict[int, Image.Image]:
    """Holds the decoded images of the latest map."""
    return {}


def _premultiplied(sheet: Sheet) -> Image.Image:
    """So that the colour of what is transparent cannot bleed into its neighbours."""
    try:
        image = decoded(sheet.image)
    except BadImage:  # A record is only checked as far as its images' sizes.
        return Image.new("RGBa", (1, 1))
    if sheet.transparent:
        pixels = np.array(image)
        pixels[(pixels[..., :3] == np.array(sheet.transparent[:3], np.uint8)).all(2)] = 0
        image = Image.fromarray(pixels)
    return image.convert("RGBa")
