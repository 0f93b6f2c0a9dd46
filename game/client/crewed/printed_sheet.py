"""A ship's whole status sheet on one page, to print."""

from math import ceil
from pathlib import Path

from game.client.crewed import sheet_tables
from game.client.crewed.cutaway import Cutaway
from game.client.crewed.diagram import paint_diagram
from game.client.crewed.gun_advice import gun_facts
from game.client.crewed.troupe import Troupe
from game.client.paint import palette as p
from game.client.paint.files import png_bytes
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, Canvas
from game.content.files import write_bytes
from game.content.ships import Kind
from game.content.toml import folded
from game.rules.crewed.components import Room
from game.rules.crewed.gunnery import piece
from game.rules.crewed.ships import rooms_of
from game.table.components import Ship
from game.table.state import View

_PART, _MARGIN, _TOP = (700, 346), 40, 130
_WIDTH = 2 * _PART[0] + 3 * _MARGIN
_SCALE = 3508 / _WIDTH  # A4 on its side, at 300 dots an inch
_A4_HEIGHT = _WIDTH * 210 / 297


def print_sheet(view: View, ship: int, path: Path) -> None:
    design = view.design(ship)
    leaves = ceil(len(design.compartments) / sheet_tables.ROWS)
    step = _PART[1] + 70
    pieces = {
        design.compartments[view.get(gun, Room).index].gun: gun_facts(view, gun)
        for gun in rooms_of(view, ship, Kind.GUN)
        if piece(view, gun).cannon.qualities
    }
    foot = _TOP + (1 + leaves) * step + 10
    page = Canvas(_WIDTH, max(_A4_HEIGHT, foot + max(50, 24 * len(pieces))), _SCALE, opaque=True)
    page.surface.fill(p.WHITE)
    left = (
        _MARGIN
        + 20
        + page.text(view.get(ship, Ship).name, _MARGIN, 66, 48, p.INK, Face.NAME, room=500)
    )
    page.text(design.description, left, 74, 19, p.FADED_INK, Face.ITALIC, room=_WIDTH - left - 260)
    page.text("Brasswind status sheet", _WIDTH - _MARGIN, 74, 16, p.FADED_INK, align=RIGHT)
    page.fill((_MARGIN, 104, _WIDTH - 2 * _MARGIN, 2), p.INK)

    def part(column: int, row: int) -> Canvas:
        canvas = Canvas(*_PART, _SCALE)
        box = (_MARGIN + column * (_PART[0] + _MARGIN), _TOP + 30 + row * step, *_PART)
        canvas.surface = page.surface.subsurface(page.pixels(box))
        page.plaque((box[0] - 2, box[1] - 2, box[2] + 4, box[3] + 4), None, p.INK, 3, 1.2)
        return canvas

    diagram, cutaway, troupe = part(0, 0), Cutaway(design, (0, 0, *_PART)), Troupe()
    paint_diagram(diagram, view, ship, cutaway, None)
    troupe.stage(view, {ship: cutaway})
    troupe.draw(diagram.surface, _SCALE, view.setup.tables.crew.health)
    sheet_tables.paint_overall(part(1, 0), view, ship)
    for leaf in range(leaves):
        sheet_tables.paint_compartments(part(0, 1 + leaf), view, ship, leaf)
        sheet_tables.paint_hit_table(part(1, 1 + leaf), view, ship, leaf)
    for row, (name, facts) in enumerate(pieces.items()):
        words = f"{folded(name or '').capitalize()}. {facts}"
        page.text(words, _MARGIN, foot + row * 24, 16, p.INK, room=_WIDTH - 2 * _MARGIN)
    write_bytes(path, png_bytes(page.surface))
