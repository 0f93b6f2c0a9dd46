"""Gathers the picture of a Tiled map that has no elevations."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from game.content.artwork import FARTHEST, Allowance, Artwork, Layer, Sprite
from game.content.errors import FileError, Flaw
from game.content.tiled_grid import Grid
from game.content.tiled_layers import TileLayer
from game.content.tiled_objects import Thing, told
from game.content.tiled_sprites import Sprites, blamed_on
from game.content.tiled_tilesets import Tilesets
from game.content.tiled_xml import Shown, colour_in, measure, place_of


class Studio:
    """Takes tile layers first: they must be drawn, and the rest only if there is room."""

    def __init__(self, grid: Grid, tilesets: Tilesets, remarks: list[str]) -> None:
        self._grid, self._tilesets, self._remarks = grid, tilesets, remarks
        self._extent = grid.size[0] * grid.scale[0], grid.size[1] * grid.scale[1]
        self._allowance = Allowance(self._extent, grid.scale)
        self._sprites = Sprites(grid, self._allowance)
        self._in_cells: dict[int, int] = {}
        self._drawn: dict[Element, list[Layer]] = {}

    def add_tiles(self, tiles: TileLayer) -> None:
        grid, shown = self._grid, tiles.shown
        gids, which = np.unique(tiles.gids, return_inverse=True)
        numbers = np.array([self._in_cell(gid) for gid in gids.tolist()], "<u2")
        if not numbers.all():
            self._remarks.append(f"Not drawn: tiles of {place_of(shown.node)} that have no image")
        left, top = int(tiles.columns.min()), int(tiles.rows.min())
        cells = np.zeros((np.ptp(tiles.rows) + 1, np.ptp(tiles.columns) + 1), "<u2")
        cells[tiles.rows - top, tiles.columns - left] = numbers[which]
        corner = shown.x + left * grid.step[0], shown.y + top * grid.step[1] + grid.box[1]
        rows = grid.shift(top)[0], grid.shift(top + 1)[0]
        columns = grid.shift(left)[1], grid.shift(left + 1)[1]
        layer = Layer(cells.tobytes(), cells.shape[1], corner, shown.tint, grid.step, rows, columns)
        if numbers.any():
            with blamed_on(place_of(shown.node)):
                self._add(shown, layer)

    def add_image(self, shown: Shown, folder: Path) -> None:
        node = shown.node
        if (image := node.find("image")) is None or not (image.get("source") or len(image)):
            return
        try:
            cut = self._sprites.whole(image, folder)
            corner, counts = [shown.x + measure(node, "x"), shown.y + measure(node, "y")], [1, 1]
            for n, axis in enumerate("xy"):
                if node.get(f"repeat{axis}") == "1":
                    before = (self._grid.origin[n] - corner[n]) % cut.size[n]
                    corner[n] = self._grid.origin[n] - before
                    counts[n] = ceil((before + self._extent[n]) / cut.size[n])
            with blamed_on("it"):
                self._allowance.check_room(counts[0] * counts[1])
                sprite = Sprite(*cut, (cut.size[0] / 2, cut.size[1] / 2), cut.size)
                cells = self._cell(sprite) * counts[0] * counts[1]
                self._add(
                    shown, Layer(cells, counts[0], (corner[0], corner[1]), shown.tint, cut.size)
                )
        except (Flaw, FileError) as trouble:
            self._remarks.append(f"Not drawn: {place_of(node)} ({told(trouble)})")

    def add_objects(self, things: Sequence[Thing]) -> None:
        def depth(thing: Thing) -> float:
            return 0 if thing.layer.node.get("draworder") == "index" else thing.pixel[1]

        placed = (t for t in things if t.gid and all(abs(part) <= FARTHEST for part in t.pixel))
        for thing in sorted(placed, key=depth):
            try:
                with blamed_on("it"):
                    self._allowance.check_room(1)
                    tile = thing.tile or self._tilesets.tile(thing.gid)
                    if sprite := self._sprites.as_object(tile, thing.gid, thing.node):
                        layer = Layer(self._cell(sprite), 1, thing.pixel, thing.layer.tint)
                        self._add(thing.layer, layer)
                        thing.note = "only drawn"
            except (Flaw, FileError) as trouble:
                thing.note = told(trouble)

    def artwork(self, source: Element, order: Sequence[Shown]) -> Artwork | None:
        """None if nothing is drawn."""
        if not (layers := [part for shown in order for part in self._drawn.get(shown.node, ())]):
            return None
        # Tiled draws hexes in one order, whatever the map says.
        across, _, down = ("" if self._grid.stagger else source.get("renderorder", "")).partition(
            "-"
        )
        return Artwork(
            tuple(self._sprites.sheets),
            tuple(self._sprites.sprites),
            tuple(layers),
            self._grid.origin,
            self._grid.scale,
            self._extent,
            colour_in(source.get("backgroundcolor")),
            westwards=across == "left",
            northwards=down == "up",
        )

    def _in_cell(self, gid: int) -> int:
        if gid not in self._in_cells:
            sprite = self._sprites.in_cell(self._tilesets.tile(gid), gid)
            self._in_cells[gid] = self._sprites.number(sprite) if sprite else 0
        return self._in_cells[gid]

    def _cell(self, sprite: Sprite) -> bytes:
        return self._sprites.number(sprite).to_bytes(2, "little")

    def _add(self, shown: Shown, layer: Layer) -> None:
        self._allowance.admit_layer(layer, self._sprites.sprites)
        self._drawn.setdefault(shown.node, []).append(layer)
