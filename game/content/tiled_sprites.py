"""Cuts sprites from a Tiled map's images, flipped, sized and placed as Tiled draws them."""

from base64 import b64decode
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.artwork import MOST_IMAGE_BYTES, MOST_SPRITES, Allowance, Sheet, Sprite
from game.content.errors import FileError, Flaw
from game.content.files import read_bytes
from game.content.tiled_files import referred_to
from game.content.tiled_grid import Grid, Pair
from game.content.tiled_tilesets import Tile
from game.content.tiled_weather import direction
from game.content.tiled_xml import colour_in, measure, tidy, whole_number

_MIRRORED, _UPENDED, _DIAGONAL, _TURNED_120 = (1 << bit for bit in (31, 30, 29, 28))


class Cut(NamedTuple):
    sheet: int
    area: tuple[int, int, int, int]

    @property
    def size(self) -> Pair:
        return self.area[2], self.area[3]


@contextmanager
def blamed_on(place: str) -> Generator[None]:
    """For what an Allowance refuses."""
    try:
        yield
    except ValueError as error:
        raise Flaw(place, str(error)) from None


class Sprites:
    """Only images that are drawn are read, and each only once."""

    def __init__(self, grid: Grid, allowance: Allowance) -> None:
        self.sheets: list[Sheet] = []
        self.sprites: list[Sprite] = []
        self._grid, self._allowance = grid, allowance
        self._wholes: dict[object, Cut | Flaw | FileError] = {}
        self._numbers: dict[Sprite, int] = {}

    def number(self, sprite: Sprite) -> int:
        if sprite not in self._numbers:
            if len(self.sprites) == MOST_SPRITES:
                raise Flaw("", f"uses more than {MOST_SPRITES:,} different tiles. Use fewer.")
            self.sprites.append(sprite)
            self._numbers[sprite] = len(self.sprites)
        return self._numbers[sprite]

    def in_cell(self, tile: Tile, gid: int) -> Sprite | None:
        """To be placed at the bottom left of its cell."""
        if not (cut := self._cut(tile)):
            return None
        size = self._grid.box if tile.tileset.node.get("tilerendersize") == "grid" else cut.size
        return _posed(tile, cut, gid, size, (0, -size[1]), hexagonal=bool(self._grid.stagger))

    def as_object(self, tile: Tile, gid: int, node: Element) -> Sprite | None:
        if not (cut := self._cut(tile)):
            return None
        size = measure(node, "width") or cut.size[0], measure(node, "height") or cut.size[1]
        held = tile.tileset.node.get("objectalignment", "").replace("unspecified", "")
        held = held or "bottomleft"
        across = 0 if "left" in held else 1 if "right" in held else 0.5
        down = 0 if "top" in held else 1 if "bottom" in held else 0.5
        upright = _posed(tile, cut, gid, size, (-across * size[0], -down * size[1]))
        turn, (x, y) = measure(node, "rotation"), upright.centre
        east, south = direction(turn)
        centre = x * east - y * south, x * south + y * east
        return Sprite(*cut, centre, upright.size, upright.turn + turn)

    def whole(self, image: Element, folder: Path) -> Cut:
        key = (folder, image.get("source") or image, image.get("trans"))
        if key not in self._wholes:
            try:
                self._wholes[key] = self._read(image, folder)
            except (Flaw, FileError) as trouble:
                self._wholes[key] = trouble
        if not isinstance(found := self._wholes[key], Cut):
            raise found.with_traceback(None)
        return found

    def _read(self, image: Element, folder: Path) -> Cut:
        from game.content.images import decoded  # Most maps never need Pillow.

        source = image.get("source")
        with blamed_on(f'image "{tidy(Path(source).name)}"' if source else "embedded image"):
            if source:
                data = read_bytes(referred_to(source, folder, "image"), MOST_IMAGE_BYTES)
            else:
                data = b64decode(image.findtext("data") or "")
            sheet = Sheet(data, colour_in(image.get("trans")))
            width, height = self._allowance.admit_sheet(sheet)
            decoded(data)  # What only begins like an image must not get into a record.
        self.sheets.append(sheet)
        return Cut(len(self.sheets) - 1, (0, 0, width, height))

    def _cut(self, tile: Tile) -> Cut | None:
        """None if the tileset has no such tile. One that is animated shows its first frame."""
        tileset, number = tile
        blank = Element("tile")
        if (frame := tileset.tiles.get(number, blank).find("animation/frame")) is not None:
            number = whole_number(frame, "tileid", least=0)
        entry = tileset.tiles.get(number, blank)
        if (image := entry.find("image")) is not None:
            sheet, (_, _, across, down) = self.whole(image, tileset.folder)
            left, top = (whole_number(entry, axis, 0, 0) for axis in "xy")
            width = min(whole_number(entry, "width", 0, 0) or across, across - left)
            height = min(whole_number(entry, "height", 0, 0) or down, down - top)
        elif (image := tileset.node.find("image")) is not None:
            sheet, (_, _, across, down) = self.whole(image, tileset.folder)
            width, height = (whole_number(tileset.node, s) for s in ("tilewidth", "tileheight"))
            margin, gap = (whole_number(tileset.node, s, 0, 0) for s in ("margin", "spacing"))
            row, column = divmod(number, max(1, (across - margin + gap) // (width + gap)))
            left, top = margin + column * (width + gap), margin + row * (height + gap)
        else:
            return None
        inside = 0 <= left < left + width <= across and 0 <= top < top + height <= down
        return Cut(sheet, (left, top, width, height)) if inside else None


def _posed(
    tile: Tile, cut: Cut, gid: int, box: Pair, corner: Pair, hexagonal: bool = False
) -> Sprite:
    """Fitted to a box, whose top left corner is this far from where the sprite is placed."""
    tileset, scale = tile.tileset.node, [box[n] / cut.size[n] for n in (0, 1)]
    if tileset.get("fillmode") == "preserve-aspect-fit":
        scale = [min(scale)] * 2
    x, y = corner[0] + box[0] / 2, corner[1] + box[1] / 2
    if (offset := tileset.find("tileoffset")) is not None:
        x, y = x + measure(offset, "x") * scale[0], y + measure(offset, "y") * scale[1]
    mirrored, upended, turn = bool(gid & _MIRRORED), bool(gid & _UPENDED), 0
    if hexagonal:
        turn = 60 * bool(gid & _DIAGONAL) + 120 * bool(gid & _TURNED_120)
    elif gid & _DIAGONAL:
        mirrored, upended, turn = upended, not mirrored, 90
        # A tile that is not square keeps its bottom left corner where it was.
        x, y = x + (box[1] - box[0]) / 2, y + (box[1] - box[0]) / 2
    width, height = cut.size[0] * scale[0], cut.size[1] * scale[1]
    return Sprite(
        *cut, (x, y), (-width if mirrored else width, -height if upended else height), turn
    )
