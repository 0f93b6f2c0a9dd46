"""Unpacks tile layers, in every form that Tiled stores them."""

import zlib
from base64 import b64decode
from collections.abc import Iterable
from compression import zstd
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.content.artwork import FARTHEST, MOST_TILES
from game.content.errors import Flaw
from game.content.tiled_xml import SAVE_AGAIN, TILE_NUMBER, Shown, place_of, tidy, whole_number

_SIDES = ("width", "height")
_SMALLEST_BLOCK = 64  # tiles. Even a smaller one takes as long to read.


class TileLayer(NamedTuple):
    """Only the tiles that are not empty."""

    shown: Shown
    columns: NDArray[np.int32]
    rows: NDArray[np.int32]
    gids: NDArray[np.uint32]  # Tiled's tile numbers, with the bits that flip them


class _Block(NamedTuple):
    """A whole layer, or one chunk of an infinite map's."""

    node: Element
    left: int
    top: int
    width: int
    height: int


def tile_layers(source: Element, layers: Iterable[Shown]) -> list[TileLayer]:
    found = [(layer, _blocks(source, layer.node)) for layer in layers if layer.node.tag == "layer"]
    sizes = (max(b.width * b.height, _SMALLEST_BLOCK) for _, blocks in found for b in blocks)
    if sum(sizes) > MOST_TILES:
        cause = f"has more than {MOST_TILES:,} tiles in its visible layers. Merge or hide some."
        raise Flaw("", cause)
    return [layer for entry in found if (layer := _unpacked(*entry))]


def is_infinite(source: Element) -> bool:
    return source.get("infinite", "0") != "0"


def _blocks(source: Element, layer: Element) -> list[_Block]:
    def corner(node: Element) -> list[int]:
        return [whole_number(node, axis, -FARTHEST, 0) for axis in "xy"]

    def size(node: Element) -> list[int]:
        return [whole_number(node if side in node.attrib else source, side) for side in _SIDES]

    if (data := layer.find("data")) is None:
        raise Flaw(place_of(layer), f"has no tile data. {SAVE_AGAIN}")
    chunks = data.findall("chunk")
    if chunks or (is_infinite(source) and not len(data) and not (data.text or "").strip()):
        return [_Block(chunk, *corner(chunk), *size(chunk)) for chunk in chunks]
    return [_Block(data, *corner(layer), *size(layer))]


def _unpacked(layer: Shown, blocks: list[_Block]) -> TileLayer | None:
    columns, rows, gids = [], [], []
    for block in blocks:
        numbers = _numbers(layer.node, block.node, block.width * block.height)
        if len(used := np.flatnonzero(numbers & TILE_NUMBER).astype(np.int32)):
            columns.append(used % block.width + block.left)
            rows.append(used // block.width + block.top)
            gids.append(numbers[used])
    if not gids:
        return None
    return TileLayer(layer, np.concatenate(columns), np.concatenate(rows), np.concatenate(gids))


def _numbers(layer: Element, block: Element, count: int) -> NDArray[np.uint32]:
    data = next(layer.iterfind("data"))
    try:
        match data.get("encoding") or None, data.get("compression") or None:
            case None, _:
                numbers = np.array([int(tile.get("gid", 0)) for tile in block], np.uint32)
            case "csv", _:
                numbers = np.fromiter(map(int, (block.text or "").split(",", count)), np.uint32)
            case "base64", None | "gzip" | "zlib" | "zstd" as compression:
                packed = b64decode(block.text or "")
                numbers = np.frombuffer(_inflated(packed, compression, 4 * count), "<u4")
            case encoding, compression:
                cause = f'is stored as "{tidy(compression or encoding)}", which is not known.'
                raise Flaw(place_of(layer), f"{cause} In Map Properties, set its format to CSV.")
    except ValueError, OverflowError, zlib.error, zstd.ZstdError:
        numbers = np.zeros(0, np.uint32)
    if len(numbers) != count:
        cause = f"is damaged: it should hold exactly {count} tiles. {SAVE_AGAIN}"
        raise Flaw(place_of(layer), cause)
    return numbers


def _inflated(packed: bytes, compression: str | None, size: int) -> bytes:
    """One byte more than fits is enough to know that the data is wrong."""
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(packed, size + 1)
    if compression:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size + 1)
    return packed
