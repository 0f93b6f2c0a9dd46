"""The extent of a Tiled map, and the heights that its tile layers give it."""

from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.content.artwork import MOST_SPRITES
from game.content.errors import Flaw
from game.content.heights import LARGEST_MAP, Heights
from game.content.tiled_grid import Grid, Stagger
from game.content.tiled_layers import TileLayer, is_infinite
from game.content.tiled_tilesets import Tilesets
from game.content.tiled_xml import TILE_NUMBER, place_of, tidy, whole_number

_Numbers = NDArray[np.int64]


def grid_of(source: Element) -> Grid:
    """As the map declares it, which for an infinite map means little."""
    stagger, orientation = None, tidy(source.get("orientation", "orthogonal"))
    if orientation == "hexagonal":
        pointy, odd = source.get("staggeraxis") != "x", source.get("staggerindex") != "even"
        stagger = Stagger(pointy, odd, whole_number(source, "hexsidelength", 0, 0))
    elif orientation != "orthogonal":
        shape = "isometric (staggered)" if orientation == "staggered" else orientation
        mend = "In Tiled, choose Map > Map Properties, and set Orientation to Orthogonal."
        raise Flaw("", f"is {shape}, and the game plays on orthogonal and hexagonal maps. {mend}")
    size = [whole_number(source, side) for side in ("width", "height")]
    if is_infinite(source):
        size = [min(side, LARGEST_MAP - 1) for side in size]
    tile = whole_number(source, "tilewidth"), whole_number(source, "tileheight")
    return _within_limit(Grid(size[0], size[1], tile, stagger), "Use Map > Resize Map.")


def around_tiles(grid: Grid, layers: Sequence[TileLayer]) -> Grid:
    """An infinite map is as large as what is painted on it."""
    if not layers:
        return grid
    ends = [[(part.min(), part.max()) for part in _settled(grid, layer)] for layer in layers]
    (left, top), (right, bottom) = np.min(ends, (0, 2)).tolist(), np.max(ends, (0, 2)).tolist()
    fitted = replace(grid, columns=right - left + 1, rows=bottom - top + 1, first=(left, top))
    return _within_limit(fitted, "Erase the tiles that lie farthest out.")


def _within_limit(grid: Grid, mend: str) -> Grid:
    if max(grid.columns, grid.rows) > LARGEST_MAP:
        size = f"{grid.columns}×{grid.rows} tiles"
    elif max(grid.size) > LARGEST_MAP:
        size = f"{grid.size[0]}×{grid.size[1]} spaces"
    else:
        return grid
    raise Flaw("", f"is {size}, and the limit is {LARGEST_MAP}×{LARGEST_MAP}. {mend}")


def _settled(grid: Grid, layer: TileLayer) -> tuple[_Numbers, _Numbers]:
    """The column and row that each tile is nearest to, once its layer's offset has moved it."""
    cells = [layer.columns.astype(np.int64), layer.rows.astype(np.int64)]
    offset = layer.shown.x, layer.shown.y
    along, across = (0, 1) if grid.stagger and grid.stagger.pointy else (1, 0)
    lines = round(offset[across] / grid.step[across])
    slips = [grid.shift(line)[along] - grid.shift(line + lines)[along] for line in (0, 1)]
    places = np.floor((offset[along] + np.array(slips)) / grid.step[along] + 0.5).astype(np.int64)
    cells[along] += places[cells[across] % 2]
    cells[across] += lines
    return cells[0], cells[1]


def heights_of(
    grid: Grid, layers: Sequence[TileLayer], tilesets: Tilesets, remarks: list[str]
) -> Heights | None:
    """Of each tile, or None if none has an elevation. The highest counts where layers overlap."""
    heights = np.full((grid.rows, grid.columns), -1, np.int8)
    painted, known = np.zeros(heights.shape, bool), dict[int, int]()
    for layer in layers:
        numbers, which = np.unique(layer.gids & TILE_NUMBER, return_inverse=True)
        if len(known) + len(new := set(numbers.tolist()) - known.keys()) > MOST_SPRITES:
            raise Flaw("", f"uses more than {MOST_SPRITES:,} different tiles. Use fewer.")
        known |= {n: -1 if (h := tilesets.elevation(n)) is None else h for n in sorted(new)}
        elevations = np.array([known[number] for number in numbers.tolist()], np.int8)[which]
        columns, rows = _settled(grid, layer)
        columns, rows = columns - grid.first[0], rows - grid.first[1]
        on_map = (columns >= 0) & (columns < grid.columns) & (rows >= 0) & (rows < grid.rows)
        if (elevations[~on_map] > 0).any():
            remarks.append(f"Ground of {place_of(layer.shown.node)} is shifted off the map")
        at = rows[on_map], columns[on_map]
        heights[at], painted[at] = np.maximum(heights[at], elevations[on_map]), True
    if max(known.values(), default=-1) < 0:
        return None
    if len(bare := np.argwhere(painted & (heights < 0))):
        row, column = (bare[0] + grid.first[::-1]).tolist()
        others = f" and {len(bare) - 1:,} more" * (len(bare) > 1)
        remarks.append(f"Sea, for want of an elevation: the tile at {column}, {row}{others}")
    return tuple(map(tuple, np.maximum(heights, 0).tolist()))
