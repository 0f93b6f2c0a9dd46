"""Reads a Tiled map as terrain.

pytmx stumbles on some of what Tiled writes and silently ignores more, so the file is first checked
and put in plain form: embedded tilesets, visible layers only, and no groups.
"""

import os
import struct
import zlib
from base64 import b64decode
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from game.content.errors import FileError, Flaw
from game.content.files import read_bytes
from game.content.terrain import CEILING, LARGEST_MAP, Climate, Place, Terrain
from game.content.tiled_weather import weather_of
from game.content.tiled_xml import (
    SAVE_AGAIN,
    TILE_NUMBER,
    class_of,
    number_in,
    property_of,
    visible_layers,
    visible_objects,
    whole_number,
)
from game.content.toml import matching

_LARGEST_FILE = 20_000_000
_MOST_TILES = 8 * LARGEST_MAP**2
_MOST_TILESETS = 64
_MOST_PLACES = 1000
_LONGEST_NAME = 80
_USE_CSV = "In Map Properties, set Tile Layer Format to CSV."


def load_map(path: Path) -> Terrain:
    source = _read_xml(path, "map")
    try:
        name = _name(property_of(source, "name") or "", "property name") or path.stem
        rows = _heights(_parse(_plain_form(source, path.parent)))
        return Terrain(name, rows, _places(source), _climate(source), weather_of(source))
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    except RecursionError:
        raise FileError(path, "", "nests its layer groups too deeply. Ungroup them.") from None


def _read_xml(path: Path, tag: str) -> Element:
    data = read_bytes(path, _LARGEST_FILE)
    save_as = f"In Tiled, use Save As and choose {'.tmx' if tag == 'map' else '.tsx'}."
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        raise FileError(path, "", f"is JSON, which the game does not read. {save_as}")
    if b"<!ENTITY" in data:
        raise FileError(path, "", f"defines XML entities, which Tiled never writes. {SAVE_AGAIN}")
    try:
        root = fromstring(data)
    except (ParseError, ValueError, LookupError) as error:
        place = f"line {error.position[0]}" if isinstance(error, ParseError) else "line 1"
        cause = "is cut short or is not a Tiled file. Save it from Tiled again."
        raise FileError(path, place, cause) from None
    if root.tag != tag:
        raise FileError(path, "", f"holds a <{root.tag}>, not a Tiled {tag}. Choose a {tag} file.")
    return root


def _name(text: str, place: str) -> str:
    name = " ".join(text.split())
    if len(name) > _LONGEST_NAME:
        raise Flaw(place, f"has a name of more than {_LONGEST_NAME} letters. Shorten it.")
    return name


def _climate(source: Element) -> Climate:
    typed = "".join((property_of(source, "climate") or "").split())[:_LONGEST_NAME]
    return Climate(matching(typed or Climate.TEMPERATE, Climate, "property climate", "climate"))


def _plain_form(source: Element, folder: Path) -> Element:
    if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
        raise Flaw("", f"is {orientation}. In Map Properties, set Orientation to Orthogonal.")
    if source.get("infinite", "0") != "0":
        raise Flaw("", "is an infinite map. In Map Properties, untick Infinite.")
    width, height = whole_number(source, "width"), whole_number(source, "height")
    if max(width, height) > LARGEST_MAP:
        limit = f"{LARGEST_MAP}×{LARGEST_MAP}"
        raise Flaw("", f"is {width}×{height} tiles, and the limit is {limit}. Use Resize Map.")
    layers = [entry for entry in visible_layers(source) if entry[0].tag == "layer"]
    if not layers:
        raise Flaw("", "has no visible tile layer. Add one and paint the ground on it.")
    if len(layers) * width * height > _MOST_TILES:
        raise Flaw("", f"has {len(layers)} visible tile layers, too many for its size. Merge some.")
    tilesets = source.findall("tileset")
    if len(tilesets) > _MOST_TILESETS:
        raise Flaw("", f"has more than {_MOST_TILESETS} tilesets. Remove those it does not use.")

    size = {"width": str(width), "height": str(height)}
    plain = Element("map", size)
    plain.extend([_plain_tileset(tileset, folder) for tileset in tilesets])
    for layer, x, y in layers:
        place = f'layer "{layer.get("name", "")}"'
        if x or y or layer.get("x", "0") != "0" or layer.get("y", "0") != "0":
            raise Flaw(place, "is shifted off the grid. Set its Offset, and its groups', to 0.")
        data = SubElement(SubElement(plain, "layer", size), "data", encoding="csv")
        data.text = ",".join(map(str, _tile_numbers(layer, width * height, place)))
    return plain


def _plain_tileset(tileset: Element, folder: Path) -> Element:
    plain = Element("tileset", firstgid=str(whole_number(tileset, "firstgid")))
    if source := tileset.get("source"):
        if not os.path.isfile(folder / source):  # noqa: PTH113  Path's raises on over-long names.
            mend = f"Put it at {folder / source}, or embed it in the map."
            raise Flaw(f'tileset "{source}"', f"is missing. {mend}")
        tileset = _read_xml(folder / source, "tileset")
    for tile in tileset.iterfind("tile"):
        if (text := property_of(tile, "elevation")) is None:
            continue
        number, elevation = whole_number(tile, "id", least=0), number_in(text)
        if not (elevation.is_integer() and 0 <= elevation <= CEILING):
            raise Flaw(
                f'tileset "{source or tileset.get("name", "")}", tile {number}',
                f'has elevation "{text[:20]}". Make it a whole number from 0 to {CEILING}.',
            )
        properties = SubElement(SubElement(plain, "tile", id=str(number)), "properties")
        SubElement(properties, "property", name="elevation", type="int", value=str(int(elevation)))
    return plain


def _tile_numbers(layer: Element, count: int, place: str) -> list[int]:
    data = layer.find("data")
    if data is None:
        raise Flaw(place, f"has no tile data. {SAVE_AGAIN}")
    encoding, compression = data.get("encoding"), data.get("compression") or None
    if encoding not in ("csv", "base64") or compression not in (None, "gzip", "zlib"):
        stored = compression or encoding or "XML"
        raise Flaw(place, f"is stored as {stored}, which the game does not read. {_USE_CSV}")
    try:
        if encoding == "csv":
            numbers = [int(number) for number in (data.text or "").split(",", count - 1)]
        else:
            packed = b64decode(data.text or "")
            if compression:
                # One byte more than fits is enough to know that the data is wrong.
                packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 1)
            numbers = list(struct.unpack(f"<{count}L", packed))
    except (ValueError, zlib.error, struct.error):
        numbers = []
    if len(numbers) != count or min(numbers) < 0 or max(numbers) >= 2**32:
        raise Flaw(place, f"is damaged: it should hold exactly {count} tiles. {SAVE_AGAIN}")
    return [number & TILE_NUMBER for number in numbers]


def _parse(plain: Element) -> Any:
    # pytmx is slow to import because it brings in pygame, whose greeting would spoil the output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    return pytmx.TiledMap().parse_xml(plain)


def _heights(tiled: Any) -> tuple[tuple[int, ...], ...]:
    """A tile without an elevation is decoration, which may lie on ground but not stand for it."""
    elevations = {gid: tile["elevation"] for gid, tile in tiled.tile_properties.items()}
    rows = []
    for y, layered in enumerate(zip(*(layer.data for layer in tiled.layers), strict=True)):
        row = []
        for x, stack in enumerate(zip(*layered, strict=True)):
            heights = [elevations[gid] for gid in stack if gid in elevations]
            if any(stack) and not heights:
                mend = f'In its tileset, give it an int property "elevation" from 0 to {CEILING}.'
                raise Flaw(f"tile at {x}, {y}", f"has no elevation. {mend}")
            row.append(max(heights, default=0))
        rows.append(tuple(row))
    return tuple(rows)


def _places(source: Element) -> tuple[Place, ...]:
    width, height = whole_number(source, "width"), whole_number(source, "height")
    places = []
    for node, x, y in visible_objects(source):
        where = f"object {node.get('id', '')}"
        if node.find("point") is None or not (name := _name(node.get("name", ""), where)):
            continue
        if not (0 <= x <= width and 0 <= y <= height):
            raise Flaw(f'point "{name}"', "lies outside the map. Move it onto the map.")
        places.append(Place(name, x, y, town=class_of(node) == "town"))
    if len(places) > _MOST_PLACES:
        raise Flaw("", f"has more than {_MOST_PLACES} named points. Remove some.")
    return tuple(places)
