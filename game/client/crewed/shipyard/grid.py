"""Where each deck and column falls on the slipway's sheet, with room to build on every side."""

from functools import lru_cache

from game.client.crewed.cutaway import ROOM_HEIGHT
from game.client.crewed.profile import has_profile
from game.client.crewed.shipyard.pictures import ROOM_WIDTH
from game.client.widgets.canvas import Box
from game.content.layout import layout_of
from game.content.ships import Design
from game.content.yard.edits import MOST_COLUMNS, MOST_DECKS, Cell, cell_of

_NARROWEST, _LARGEST = 104, 1.4
# In compartments: above her, below her, and at each end. A head and wings need more than a gasbag.
_MARGINS, _PROFILE_MARGINS = (1.85, 1.1, 1.3), (2.25, 1.1, 1.9)


class Grid:
    def __init__(self, design: Design, sheet: Box) -> None:
        self.design, self.sheet = design, sheet
        left, top, width, height = sheet
        levels, columns = [room.deck for room in design.compartments], layout_of(design).columns
        decks = range(min(levels), max(levels) + 1)
        self.margins = _PROFILE_MARGINS if has_profile(design.silhouette) else _MARGINS
        above, below, ends = self.margins
        across, down = width / (len(columns) + 2 * ends), height / (len(decks) + above + below)
        self.zoom = min(_LARGEST, across / _NARROWEST, down / ROOM_HEIGHT)
        self.wide = min(ROOM_WIDTH, int(across / self.zoom + 1e-6)) * self.zoom
        self.high = ROOM_HEIGHT * self.zoom
        x = left + (width - self.wide * len(columns)) / 2
        y = top + (height - self.high * (len(decks) - above + below)) / 2
        self.hull: Box = (x, y, self.wide * len(columns), self.high * len(decks))
        self._origin = x - columns[0] * self.wide, y - decks[0] * self.high
        self.cells = [
            Cell(deck, column)
            for deck in _widened(decks, MOST_DECKS)
            for column in _widened(columns, MOST_COLUMNS)
        ]
        self.rooms = [self.box(cell_of(room)) for room in design.compartments]

    def box(self, cell: Cell) -> Box:
        x, y = self._origin
        return x + cell.column * self.wide, y + cell.deck * self.high, self.wide, self.high

    def at(self, x: float, y: float) -> Cell | None:
        left, top = self._origin
        cell = Cell(int((y - top) // self.high), int((x - left) // self.wide))
        return cell if cell in self.cells else None


def _widened(span: range, most: int) -> range:
    spare = len(span) < most
    return range(span.start - spare, span.stop + spare)


grid_of = lru_cache(maxsize=4)(Grid)
