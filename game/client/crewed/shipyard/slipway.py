"""The ship on the stocks: her cutaway, with a place for more all round it."""

from functools import lru_cache, partial

import pygame

from game.client.crewed.diagram import paint_bulkheads
from game.client.crewed.elevation import side_view
from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Bench, Lifted, Page, Stores
from game.client.crewed.shipyard.grid import Grid
from game.client.crewed.shipyard.hits import dice_for, written
from game.client.crewed.shipyard.pictures import LIVERY, paint_room
from game.client.paint import palette as p
from game.client.paint.text import Face as Type
from game.client.widgets.canvas import CENTRE, LEFT, RIGHT, Box, Canvas
from game.client.widgets.materials import panel, parchment
from game.content.layout import Face, layout_of
from game.content.yard.edits import Cell, room_in
from game.content.yard.survey import survey

_MARGIN, _FOOT = 12, 40
_RED = "#d8301c"


def sheet_of(wide: float, high: float) -> Box:
    return _MARGIN, _MARGIN, wide - 2 * _MARGIN, high - _MARGIN - _FOOT


def cell_name(cell: Cell) -> str:
    return f"Deck {cell.deck}, column {cell.column}"


def paint_slipway(bench: Bench, grid: Grid, scale: float) -> Canvas:
    design, load = grid.design, bench.load
    canvas = Canvas(grid.sheet[2] + 2 * _MARGIN, grid.sheet[3] + _MARGIN + _FOOT, scale)
    canvas.surface = _as_built(grid, scale).copy()
    for cell in grid.cells:
        box, number = grid.box(cell), room_in(design, cell)
        if number is not None:
            tip = "" if load else words.room_tip(design, number)
            canvas.hotspot(box, cell_name(cell), partial(bench.press, cell), tip, about=cell)
        elif load and not isinstance(load, Stores):
            _berth(canvas, box)
            canvas.hotspot(box, cell_name(cell), partial(bench.press, cell), about=cell)
    if isinstance(load, Lifted):
        canvas.plaque(grid.rooms[load.number], "#17110d", p.PLAN, 2, 2)
    if bench.page is Page.HITS:
        for number, dice in dice_for(design, bench.hit_from).items():
            _ribbon(canvas, grid, number, written(dice), "#1a4a86", p.PLAN)
    else:
        _faults(canvas, grid)
    if bench.cursor in grid.cells and bench.cursor:
        _brackets(canvas, grid.box(bench.cursor))
    canvas.text(_hint(bench), canvas.width / 2, canvas.height - 23, 15, p.DIM, align=CENTRE)
    return canvas


def _hint(bench: Bench) -> str:
    if bench.load:
        return (
            "Click where it goes, or use the arrows and Space. Shift places several. Esc cancels."
        )
    return "Drag from the palette to build. Drag a compartment to move it, or off here to scrap it."


@lru_cache(maxsize=2)
def _as_built(grid: Grid, scale: float) -> pygame.Surface:
    design, (left, top, width, height) = grid.design, grid.sheet
    canvas = panel(width + 2 * _MARGIN, height + _MARGIN + _FOOT, scale)
    parchment(canvas, grid.sheet)
    _ruling(canvas, grid)
    _side_view(canvas, grid)
    aft, fore = ("Tail", "Head") if design.monster else ("Aft", "Fore")
    for end, x, align in ((aft, left + 12, LEFT), (fore, left + width - 12, RIGHT)) * design.flies:
        canvas.text(end, x, top + height - 16, 18, p.FADED_INK, Type.ITALIC, align=align)
    layout = layout_of(design)
    for room, box, label in zip(design.compartments, grid.rooms, layout.labels, strict=True):
        paint_room(canvas, box, design, room, label)

    def armor(number: int, face: Face) -> int:
        outer, plate = layout.bulkheads[number][face]
        return (layout.outer_armor if outer else layout.inner_armor)[plate]

    for room, (x, y, wide, _) in zip(design.compartments, grid.rooms, strict=True):
        if room.open_deck:
            box = (x + 5, y - 9 * grid.zoom, wide - 10, 6 * grid.zoom)
            canvas.plaque(box, "#58b060", "#14100c", 1, 0.8)
    paint_bulkheads(canvas, design, armor, grid.rooms, grid.zoom)
    return canvas.surface


def _ruling(canvas: Canvas, grid: Grid) -> None:
    """A draughtsman's lines, along her decks and frames."""
    (left, top, width, height), (x, y, _, _) = grid.sheet, grid.hull
    across, down = (x - left) % grid.wide, (y - top) % grid.high
    for n in range(int((width - across) / grid.wide) + 1):
        canvas.fill((left + across + n * grid.wide, top + 1, 1, height - 2), "#d5c294")
    for n in range(int((height - down) / grid.high) + 1):
        canvas.fill((left + 1, top + down + n * grid.high, width - 2, 1), "#d5c294")


def _side_view(canvas: Canvas, grid: Grid) -> None:
    """Her gasbag fills whatever it is drawn in, so a small ship gets only part of the sheet."""
    (x, y, wide, high), design = grid.hull, grid.design
    above, below, ends = grid.margins
    ends = max(ends * grid.wide + 30, (5.6 * grid.wide - wide) / 2)
    above, below = above * grid.high, below * grid.high
    frame = canvas.pixels((x - ends, y - above, wide + 2 * ends, high + above + below))
    sheet = canvas.pixels(grid.sheet).inflate(-2, -2)
    gasbag = design.flies and not design.class_
    frame = frame.clip(sheet.inflate(0, -round(16 * canvas.scale))) if gasbag else sheet
    rooms = [canvas.pixels(box).move(-frame.x, -frame.y) for box in grid.rooms]
    canvas.surface.blit(side_view(design, LIVERY, design.name, frame.size, rooms), frame)


def _brackets(canvas: Canvas, box: Box) -> None:
    """At its corners only, so that the Armor on its bulkheads still shows."""
    (x, y, wide, high), out = box, 6
    path = "".join(
        f"M{out + right * wide} {out + high * (0.3 + 0.4 * low)}"
        f"V{out + low * high}H{out + wide * (0.3 + 0.4 * right)}"
        for right in (0, 1)
        for low in (0, 1)
    )
    strokes = (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{line}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for colour, line in (("#0b2444", 11), (p.PLAN, 7))
    )
    canvas.drawing((x - out, y - out, wide + 2 * out, high + 2 * out), "".join(strokes))


def _berth(canvas: Canvas, box: Box) -> None:
    x, y, wide, high = box
    canvas.drawing(
        box,
        f'<rect x="4" y="4" width="{wide - 8}" height="{high - 8}" rx="5" fill="#cfe6fa" '
        'fill-opacity="0.42" stroke="#2467b4" stroke-width="1.5" stroke-dasharray="6 4"/>',
    )
    canvas.icon("plus", x + wide / 2, y + high / 2, high / 4, p.SIDE_INKS[0])


def _faults(canvas: Canvas, grid: Grid) -> None:
    briefs: dict[int, list[str]] = {}
    for fault in survey(grid.design):
        if fault.room is not None:
            briefs.setdefault(fault.room, []).append(fault.brief)
    for number, broken in briefs.items():
        x, y, wide, high = grid.rooms[number]
        canvas.plaque((x + 2, y + 2, wide - 4, high - 4), None, _RED, 2, 3.5)
        for nth, brief in enumerate(broken[:3]):
            _ribbon(canvas, grid, number, brief, "#a82414", p.HAZARD_LIGHT, nth)


def _ribbon(
    canvas: Canvas, grid: Grid, number: int, text: str, fill: str, edge: str, nth: int = 0
) -> None:
    x, y, wide, high = grid.rooms[number]
    size = max(10, min(15, 13 * grid.zoom))
    span = min(wide - 6, round(canvas.measure(text, size, Type.BOLD)) + 14)
    middle = y + high * 0.6 + nth * (size + 7)
    canvas.plaque((x + (wide - span) / 2, middle - size / 2 - 3, span, size + 6), fill, edge, 4, 1)
    canvas.text(text, x + wide / 2, middle, size, p.WHITE, Type.BOLD, CENTRE, span - 2)
