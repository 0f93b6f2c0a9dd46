"""The picture of a map that is drawn with its own tiles. It is whole, so that a record can hold it.

Lengths are in the map's own pixels. Records come from anywhere, so it checks its own limits.
"""

from collections.abc import Sequence
from math import hypot
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from game.content.heights import LARGEST_MAP

MOST_TILES = 16 * LARGEST_MAP**2
MOST_SPRITES = 2**16 - 1
MOST_LAYERS = 10_000  # Each tile object is one.
MOST_SHEETS = 2_000
MOST_IMAGE_BYTES = 40_000_000
FARTHEST = 2**28

# These keep a picture quick to paint.
_MOST_DEPTH = 64  # times over that the map may be covered
_MOST_SOURCE_PIXELS = 200_000_000  # in all its sprites

_Byte = Annotated[int, Meta(ge=0, le=255)]
_Count = Annotated[int, Meta(ge=0, le=FARTHEST)]
_Length = Annotated[float, Meta(ge=-(FARTHEST**2), le=FARTHEST**2)]
_Stride = Annotated[float, Meta(ge=1, le=2 * FARTHEST)]
Colour = tuple[_Byte, _Byte, _Byte, _Byte]
UNTINTED = (255, 255, 255, 255)


class Sheet(Struct, frozen=True):
    image: bytes  # as in its file
    transparent: Colour | None = None


class Sprite(Struct, frozen=True):
    """Part of a sheet, stretched to a size and then turned about its centre."""

    sheet: _Count
    area: tuple[_Count, _Count, _Count, _Count]  # left, top, width and height
    centre: tuple[_Length, _Length]  # from the point at which it is placed
    size: tuple[_Length, _Length]  # A negative one mirrors it.
    turn: _Length = 0  # degrees clockwise

    @property
    def reach(self) -> float:
        """No part of it is farther than this from where it is placed."""
        return hypot(*self.centre) + hypot(*self.size) / 2

    @property
    def footprint(self) -> float:
        """About the area that drawing it takes, which for a thin one is more than its own."""
        return (abs(self.size[0]) + abs(self.size[1])) ** 2 / 4


class Layer(Struct, frozen=True, omit_defaults=True):
    """Sprites placed in rows and columns."""

    cells: bytes  # two for each: 0, or a sprite's number counting from 1
    columns: Annotated[int, Meta(ge=1)]
    corner: tuple[_Length, _Length]  # where the first is placed
    tint: Colour = UNTINTED
    step: tuple[_Stride, _Stride] = (1, 1)
    row_shifts: tuple[_Length, _Length] = (0, 0)  # of even and odd rows, eastwards
    column_shifts: tuple[_Length, _Length] = (0, 0)  # of even and odd columns, southwards

    @property
    def numbers(self) -> NDArray[np.uint16]:
        return np.frombuffer(self.cells, "<u2").reshape(-1, self.columns)


class Artwork(Struct, frozen=True, cache_hash=True):
    sheets: tuple[Sheet, ...]
    sprites: tuple[Sprite, ...]
    layers: tuple[Layer, ...]  # from the bottom up
    origin: tuple[_Length, _Length]  # the pixel at the north-west corner of the spaces
    scale: tuple[_Stride, _Stride]  # pixels to a space
    extent: tuple[_Stride, _Stride]
    background: Colour | None = None
    westwards: bool = False  # the order in which a layer's tiles are drawn
    northwards: bool = False

    def __post_init__(self) -> None:
        allowance = Allowance(self.extent, self.scale)
        sizes = [allowance.admit_sheet(sheet) for sheet in self.sheets]
        for sprite in self.sprites:
            left, top, width, height = sprite.area
            whole = sizes[sprite.sheet] if sprite.sheet < len(sizes) else (0, 0)
            if not (left < left + width <= whole[0] and top < top + height <= whole[1]):
                raise ValueError("a sprite lies outside its image")
        for layer in self.layers:
            allowance.admit_layer(layer, self.sprites)


class Allowance:
    """Admits the parts of a picture, or raises a ValueError that says what there is too much of."""

    def __init__(self, extent: tuple[float, float], scale: tuple[float, float]) -> None:
        self._area = min(extent[0] * extent[1], LARGEST_MAP**2 * scale[0] * scale[1])
        self._sheets = self._bytes = self._pixels = self._layers = self._tiles = self._source = 0
        self._paint = _MOST_DEPTH * max(self._area, 1000 * scale[0] * scale[1])
        self._used: set[int] = set()

    def admit_sheet(self, sheet: Sheet) -> tuple[int, int]:
        """Gives its size."""
        from game.content.images import MOST_PIXELS, size_of  # Most maps never need Pillow.

        width, height = size_of(sheet.image)
        size, pixels = self._bytes + len(sheet.image), self._pixels + width * height
        if self._sheets == MOST_SHEETS or size > MOST_IMAGE_BYTES or pixels > MOST_PIXELS:
            raise ValueError(
                f"is over the limit for a map's images: {MOST_SHEETS:,} files, "
                f"{MOST_IMAGE_BYTES // 10**6} MB and {MOST_PIXELS // 10**6} million pixels in all. "
                "Use fewer, or smaller ones."
            )
        self._sheets, self._bytes, self._pixels = self._sheets + 1, size, pixels
        return width, height

    def check_room(self, tiles: int) -> None:
        if self._layers == MOST_LAYERS or self._tiles + tiles > MOST_TILES:
            raise ValueError(
                f"is over the limit of {MOST_TILES:,} tiles or {MOST_LAYERS:,} layers and objects. "
                "Merge or hide some layers."
            )

    def admit_layer(self, layer: Layer, sprites: Sequence[Sprite]) -> None:
        self.check_room(layer.numbers.size)
        numbers, counts = (part.tolist() for part in np.unique(layer.numbers, return_counts=True))
        if not numbers or numbers[-1] > len(sprites):
            raise ValueError("a layer is empty, or names a sprite that there is not")
        used = {n: (sprites[n - 1], count) for n, count in zip(numbers, counts, strict=True) if n}
        paint = sum(min(s.footprint, self._area) * n for s, n in used.values())
        new = (sprite.area for number, (sprite, _) in used.items() if number not in self._used)
        source = self._source + sum(width * height for _, _, width, height in new)
        if paint > self._paint or source > _MOST_SOURCE_PIXELS:
            raise ValueError("has too many large tiles to draw. Use fewer, or smaller ones.")
        self._layers, self._tiles = self._layers + 1, self._tiles + layer.numbers.size
        self._paint, self._source = self._paint - paint, source
        self._used.update(used)
