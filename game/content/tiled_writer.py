"""Writes terrain as a Tiled map, painted with the game's elevation tiles."""

import re
from collections.abc import Iterator, Mapping
from math import atan2, degrees
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.errors import FileError
from game.content.files import MAPS, read_bytes, unused_path, write_bytes
from game.content.terrain import Terrain
from game.content.tiled_grid import Grid, Stagger
from game.content.tiled_weather import direction
from game.content.weather import Bank

_LONGEST_STEM = 50
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LARGEST_TILESET = 1_000_000
_HEX_SIDE = 16  # pixels


def save_map(terrain: Terrain, folder: Path) -> Path:
    """Writes a new file, and its tileset if that is not there. A map's own art is left out."""
    grid, tileset = _grid(terrain)
    root = _document(terrain, grid, _supply(tileset, folder))
    indent(root, " ")
    stem = "-".join(re.findall(r"\w+", terrain.name.lower()))[:_LONGEST_STEM] or "map"
    path = unused_path(folder, f"{stem}-map" if _WINDOWS_DEVICES.fullmatch(stem) else stem, ".tmx")
    write_bytes(path, tostring(root, "UTF-8", xml_declaration=True) + b"\n")
    return path


def _grid(terrain: Terrain) -> tuple[Grid, str]:
    """With the name of the tileset that fits it."""
    if not (hexes := terrain.hexes):
        return Grid(terrain.width, terrain.height, (32, 32)), "elevation"
    tile, shape = ((28, 32), "pointy") if hexes.pointy else ((32, 28), "flat")
    stagger = Stagger(hexes.pointy, hexes.odd, _HEX_SIDE)
    return Grid(len(hexes.rows[0]), len(hexes.rows), tile, stagger), f"elevation-hex-{shape}"


def _supply(tileset: str, folder: Path) -> str:
    picture = _copy(read_bytes(MAPS / f"{tileset}.png", _LARGEST_TILESET), folder, tileset, ".png")
    text = read_bytes(MAPS / f"{tileset}.tsx", _LARGEST_TILESET)
    return _copy(text.replace(f"{tileset}.png".encode(), picture.encode()), folder, tileset, ".tsx")


def _copy(data: bytes, folder: Path, stem: str, suffix: str) -> str:
    """The name of a file that holds the data. One that the player has changed is left alone."""
    for path in sorted(folder.glob(f"{stem}*{suffix}")):
        try:
            if read_bytes(path, len(data)) == data:
                return path.name
        except FileError:
            continue
    write_bytes(path := unused_path(folder, stem, suffix), data)
    return path.name


def _document(terrain: Terrain, grid: Grid, tileset: str) -> Element:
    size = {"width": grid.columns, "height": grid.rows}
    root = Element("map", version="1.10", orientation="orthogonal", renderorder="right-down")
    _set(root, **size, tilewidth=grid.tile[0], tileheight=grid.tile[1], infinite=0)
    if stagger := grid.stagger:
        axis, index = "y" if stagger.pointy else "x", "odd" if stagger.odd else "even"
        _set(root, orientation="hexagonal", hexsidelength=stagger.side)
        _set(root, staggeraxis=axis, staggerindex=index)
    _add_properties(root, dict(_map_properties(terrain)))
    _add(root, "tileset", firstgid=1, source=tileset)
    rows = terrain.hexes.rows if terrain.hexes else terrain.rows
    lines = (",".join(str(height + 1) for height in row) for row in rows)
    data = _add(_add(root, "layer", id=1, name="Ground", **size), "data", encoding="csv")
    data.text = "\n" + ",\n".join(lines) + "\n"
    places = _add(root, "objectgroup", id=2, name="Places")
    for place in terrain.places:
        x, y = grid.to_pixels(place.x, place.y)
        kind = {"type": "town"} if place.town else {}
        _add(_add(places, "object", name=place.name, **kind, x=x, y=y), "point")
    cloud = _add(root, "objectgroup", id=3, name="Cloud")
    for bank in terrain.weather.banks if terrain.weather else ():
        _add_bank(cloud, bank, grid)
    objects = [*places, *cloud]
    for number, node in enumerate(objects, 1):
        _set(node, id=number)
    _set(root, nextlayerid=4, nextobjectid=len(objects) + 1)
    return root


def _map_properties(terrain: Terrain) -> Iterator[tuple[str, str | int]]:
    yield "name", terrain.name
    yield "climate", terrain.climate
    if weather := terrain.weather:
        yield "base height", weather.base_height
        if weather.falling:
            yield "falling", weather.falling
        if weather.wind:
            yield "wind", weather.wind
            yield "wind strength", weather.strength
            yield "wind shifts", weather.shifts


def _add_bank(layer: Element, bank: Bank, grid: Grid) -> None:
    (along, across), (east, south) = bank.radii, bank.along
    exact = degrees(atan2(south, east))
    # The direction was rounded, so look for the plainest angle that gives it again.
    angles = (round(exact, digits) + nudge for digits in range(5) for nudge in (0, 0.002, -0.002))
    angle = next((angle for angle in angles if direction(angle) == bank.along), exact)
    x, y = grid.to_pixels(
        bank.x - along * east + across * south, bank.y - along * south - across * east
    )
    width, height = 2 * along * grid.scale[0], 2 * across * grid.scale[1]
    node = _add(
        layer, "object", type=bank.kind, x=x, y=y, width=width, height=height, rotation=angle
    )
    _add_properties(node, {"ceiling": bank.ceiling, "floor": bank.floor})
    _add(node, "ellipse")


def _add_properties(node: Element, values: Mapping[str, str | int]) -> None:
    properties = _add(node, "properties")
    for name, value in sorted(values.items()):
        kind = {"type": "int"} if isinstance(value, int) else {}
        _add(properties, "property", name=name, **kind, value=value)


def _add(parent: Element, tag: str, /, **attributes: object) -> Element:
    _set(node := SubElement(parent, tag), **attributes)
    return node


def _set(node: Element, /, **attributes: object) -> None:
    for name, value in attributes.items():
        node.set(name, f"{round(value, 6):.12g}" if isinstance(value, float) else str(value))
