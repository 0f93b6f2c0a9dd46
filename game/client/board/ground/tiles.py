"""Paints any part of a map that is drawn with its own tiles.

Tiles are laid at a whole number of pixels to a space, so that they meet without seams, and never
at more than their own size. The result is then scaled to the window.
"""

from functools import lru_cache
from math import ceil, floor

import numpy as np
import pygame
from PIL import Image

from game.client.board.ground.sprites import Placed, Press
from game.client.board.ground.window import Window
from game.content.artwork import Artwork, Layer

BACKDROP = "#33444d"  # where a map has no tile, and no colour of its own

_OVERSAMPLING = 2
_MANY = 10_000  # tiles, which are slow to lay one by one
_RIM = 3  # pixels beyond the window, which scaling reads


def paint_tiles(artwork: Artwork, window: Window) -> bytes:
    """As RGB."""
    finest = ceil(window.density * _OVERSAMPLING)
    (across, down), (x, y) = artwork.scale, artwork.origin
    zoom = min(1, finest / across), min(1, finest / down)
    left, right = ((x + edge * across) * zoom[0] for edge in (window.left, window.right))
    top, bottom = ((y + edge * down) * zoom[1] for edge in (window.top, window.bottom))
    corner = floor(left) - _RIM, floor(top) - _RIM
    size = ceil(right - left) + 2 * _RIM + 1, ceil(bottom - top) + 2 * _RIM + 1
    laid = lay(artwork, corner, size, zoom)
    picture = Image.frombytes("RGB", size, pygame.image.tobytes(laid, "RGB"))
    # Small tiles are pixel art, which is enlarged in blocks rather than blurred.
    blocks = max(1, int(window.density / max(across, down)))
    picture = picture.resize((size[0] * blocks, size[1] * blocks), Image.Resampling.NEAREST)
    x, y = (left - corner[0]) * blocks, (top - corner[1]) * blocks
    width, height = (right - left) * blocks, (bottom - top) * blocks
    box = x, y, x + width, y + height
    return picture.resize((window.columns, window.rows), Image.Resampling.HAMMING, box).tobytes()


def lay(
    artwork: Artwork, corner: tuple[int, int], size: tuple[int, int], zoom: tuple[float, float]
) -> pygame.Surface:
    """Part of the picture, whose own pixels are scaled by `zoom`."""
    canvas = pygame.Surface(size, depth=32)
    canvas.fill(pygame.Color(BACKDROP).lerp(*_background(artwork)))
    press = Press(artwork, zoom, canvas.get_rect())
    for layer, reach in zip(artwork.layers, _reaches(artwork), strict=True):
        placed = _placed(artwork, layer, reach, corner, size, zoom)
        if placed is None:
            continue
        if len(placed[0]) > _MANY and _is_dotted(layer, reach, zoom):
            canvas.blit(press.dots(placed, layer.tint))
            continue
        # Shrunken hexes have soft edges, between which the backdrop would show.
        sealed = zoom != (1, 1) and any(layer.row_shifts + layer.column_shifts)
        for sprite, place in press.stamps(placed, layer.tint, sealed):
            canvas.blit(sprite, place)
    return canvas


def _is_dotted(layer: Layer, reach: float, zoom: tuple[float, float]) -> bool:
    """Whether each of its tiles comes to about one pixel."""
    return max(np.multiply(layer.step, zoom)) < 1.01 and reach * max(zoom) < 4


def _background(artwork: Artwork) -> tuple[tuple[int, int, int], float]:
    red, green, blue, alpha = artwork.background or (0, 0, 0, 0)
    return (red, green, blue), alpha / 255


@lru_cache(maxsize=1)
def _reaches(artwork: Artwork) -> list[float]:
    """How far each layer's sprites can stray from their rows and columns."""
    reaches = np.array([0, *(sprite.reach for sprite in artwork.sprites)])
    return [
        float(reaches[layer.numbers].max()) + max(map(abs, layer.row_shifts + layer.column_shifts))
        for layer in artwork.layers
    ]


def _placed(
    artwork: Artwork,
    layer: Layer,
    reach: float,
    corner: tuple[int, int],
    size: tuple[int, int],
    zoom: tuple[float, float],
) -> Placed | None:
    """The sprites that may show, in the order of drawing."""

    def near(axis: int) -> slice:
        start = corner[axis] / zoom[axis] - reach - layer.corner[axis]
        end = start + size[axis] / zoom[axis] + 2 * reach
        return slice(*(max(0, ceil(edge / layer.step[axis])) for edge in (start, end)))

    across, down = near(0), near(1)
    if not (cells := layer.numbers[down, across]).size:
        return None
    rows, columns = np.nonzero(cells)
    numbers, rows, columns = cells[rows, columns], rows + down.start, columns + across.start
    x = layer.corner[0] + columns * layer.step[0] + np.take(layer.row_shifts, rows % 2)
    y = layer.corner[1] + rows * layer.step[1] + np.take(layer.column_shifts, columns % 2)
    order = np.lexsort((-x if artwork.westwards else x, -y if artwork.northwards else y))
    x, y = (
        (np.floor(part[order] * zoom[axis] + 0.5) - corner[axis]).astype(np.int64)
        for axis, part in enumerate((x, y))
    )
    return numbers[order], x, y
