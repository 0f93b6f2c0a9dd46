"""Reads a Tiled map as terrain.

A map whose tiles have elevations was made for the game, and a slip in it is an error. Any other is
flat and is drawn with its own tiles, and whatever in it the game cannot use is only remarked on.
"""

from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.artwork import MOST_LAYERS
from game.content.errors import FileError, Flaw
from game.content.terrain import Climate, Terrain
from game.content.tiled_artwork import Studio
from game.content.tiled_files import Documents
from game.content.tiled_ground import around_tiles, grid_of, heights_of
from game.content.tiled_layers import is_infinite, tile_layers
from game.content.tiled_objects import places_among, skipped, things_in
from game.content.tiled_tilesets import Tilesets
from game.content.tiled_weather import weather_of
from game.content.tiled_xml import Shown, property_of, tidy, visible_layers
from game.content.toml import folded, matching

_MOST_REMARKS = 12
_PROPERTIES = ("name", "climate", "wind", "wind strength", "wind shifts", "base height", "falling")


class Reading(NamedTuple):
    terrain: Terrain
    remarks: list[str]  # lines that tell what was left out


def load_map(path: Path) -> Terrain:
    return read_map(path).terrain


def read_map(path: Path) -> Reading:
    try:
        return _read(path)
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    except RecursionError:
        raise FileError(path, "", "nests its layer groups too deeply. Ungroup them.") from None


def _read(path: Path) -> Reading:
    documents, remarks = Documents(), list[str]()
    source = documents.read(path, "map")
    grid, layers = grid_of(source), list(islice(visible_layers(Shown(source)), MOST_LAYERS + 1))
    if len(layers) > MOST_LAYERS:
        raise Flaw("", f"has more than {MOST_LAYERS:,} visible layers. Merge or hide some.")
    tilesets = Tilesets(source, path.parent, documents)
    tiles = tile_layers(source, layers)
    if is_infinite(source):
        grid = around_tiles(grid, tiles)
    heights = heights_of(grid, tiles, tilesets, remarks)
    for_the_game = heights is not None
    if for_the_game:
        _check_properties(source, remarks)
    things = things_in(layers, path.parent, documents, for_the_game, remarks)
    weather = weather_of(source, things, grid, for_the_game, remarks)
    places = places_among(things, grid, for_the_game)

    artwork = None
    if heights is None:
        heights, studio = ((0,) * grid.columns,) * grid.rows, Studio(grid, tilesets, remarks)
        for layer in tiles:
            studio.add_tiles(layer)
        for shown in layers:
            if shown.node.tag == "imagelayer":
                studio.add_image(shown, path.parent)
        studio.add_objects(things)
        artwork = studio.artwork(source, layers)

    name, hexes = tidy(property_of(source, "name")) or path.stem, grid.hexes(heights)
    climate = Climate.TEMPERATE if artwork else _climate(source)
    rows = hexes.squared() if hexes else heights
    terrain = Terrain(name, rows, places, climate, weather, hexes, artwork)
    return Reading(terrain, [*remarks[:_MOST_REMARKS], *skipped(things)])


def _check_properties(source: Element, remarks: list[str]) -> None:
    """A name that is nearly one of ours is a slip. Any other is the author's own affair."""
    for entry in source.iterfind("properties/property"):
        if (name := folded(entry.get("name", ""))[:80]) in _PROPERTIES:
            continue
        if close := get_close_matches(name, _PROPERTIES, 1, 0.75):
            raise Flaw(f"property {name}", f'there is no such property. Did you mean "{close[0]}"?')
        if len(remarks) < _MOST_REMARKS:
            remarks.append(f'Property "{name}" means nothing to the game, and is skipped')


def _climate(source: Element) -> Climate:
    typed = tidy(property_of(source, "climate")).replace(" ", "")
    return Climate(matching(typed or Climate.TEMPERATE, Climate, "property climate", "climate"))
