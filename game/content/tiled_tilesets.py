"""A map's tilesets, and which tile each number stands for.

pytmx does the looking up. It stumbles on some of what Tiled writes, and reads files without limit,
so it is given the tilesets in plain form: embedded, and with no property but the elevation.
"""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.errors import Flaw
from game.content.terrain import CEILING
from game.content.tiled_files import Documents, referred_to
from game.content.tiled_xml import (
    SAVE_AGAIN,
    TILE_NUMBER,
    number_in,
    place_of,
    property_of,
    tidy,
    whole_number,
)

MOST_TILESETS = 256


@dataclass(frozen=True, eq=False)
class Tileset:
    node: Element
    folder: Path  # from which its images are found
    place: str

    @classmethod
    def of(cls, entry: Element, folder: Path, documents: Documents) -> Tileset:
        """`entry` is a tileset, or names the file of one."""
        if not (source := entry.get("source")):
            return cls(entry, folder, place_of(entry))
        path = referred_to(source, folder, "tileset")
        return cls(documents.read(path, "tileset"), path.parent, f'tileset "{tidy(path.name)}"')

    @cached_property
    def tiles(self) -> dict[int, Element]:
        """Those of which it has something to say."""
        return {whole_number(tile, "id", least=0): tile for tile in self.node.iterfind("tile")}


class Tile(NamedTuple):
    tileset: Tileset
    id: int


class Tilesets:
    def __init__(self, source: Element, folder: Path, documents: Documents) -> None:
        entries = source.findall("tileset")
        if len(entries) > MOST_TILESETS:
            raise Flaw("", f"has more than {MOST_TILESETS} tilesets. Remove those it does not use.")
        self._by_first = {
            whole_number(entry, "firstgid"): Tileset.of(entry, folder, documents)
            for entry in entries
        }
        plain, seen = Element("map"), set()
        for first, tileset in self._by_first.items():
            if tileset.node in seen:
                raise Flaw(tileset.place, f"is in the map twice. {SAVE_AGAIN}")
            seen.add(tileset.node)
            plain.append(_plain_form(tileset, first))
        # pytmx is slow to import, as it brings in pygame, whose greeting would spoil the output.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pytmx

        self._tiled = pytmx.TiledMap().parse_xml(plain)

    def tile(self, gid: int) -> Tile:
        number = gid & TILE_NUMBER
        try:
            first = self._tiled.get_tileset_from_gid(self._tiled.register_gid(number)).firstgid
        except ValueError:
            raise Flaw(f"tile number {number}", f"is in no tileset. {SAVE_AGAIN}") from None
        return Tile(self._by_first[first], number - first)

    def elevation(self, gid: int) -> int | None:
        known = self._tiled.get_tile_properties_by_gid(self._tiled.register_gid(gid & TILE_NUMBER))
        if not known:
            return None
        elevation = number_in(text := known["elevation"])
        if not (elevation.is_integer() and 0 <= elevation <= CEILING):
            tile = self.tile(gid)
            raise Flaw(
                f"{tile.tileset.place}, tile {tile.id}",
                f'has elevation "{tidy(text)}". Make it a whole number from 0 to {CEILING}.',
            )
        return int(elevation)


def _plain_form(tileset: Tileset, first: int) -> Element:
    plain = Element("tileset", firstgid=str(first))
    for number, tile in tileset.tiles.items():
        if text := (property_of(tile, "elevation") or "").strip():
            properties = SubElement(SubElement(plain, "tile", id=str(number)), "properties")
            SubElement(properties, "property", name="elevation", value=text)
    return plain
