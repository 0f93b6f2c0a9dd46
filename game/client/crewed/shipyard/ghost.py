"""What is being carried, and what would come of putting it down."""

from functools import lru_cache
from typing import NamedTuple

from game.client.crewed.cutaway import ROOM_HEIGHT
from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Lifted, Load, NewRoom, Stores, dropped
from game.client.crewed.shipyard.pictures import LIVERY, paint_room
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import LEADING, Canvas, lines, measure
from game.client.widgets.materials import tag
from game.content.ships import Design
from game.content.yard.edits import Cell, Refused, room_in
from game.content.yard.survey import survey

_WIDEST, _SIZE = 330, 15


class Prospect(NamedTuple):
    design: Design
    notes: tuple[str, ...] = ()
    bad: bool = False


@lru_cache(maxsize=16)
def prospect(design: Design, load: Load, cell: Cell) -> Prospect:
    try:
        after = dropped(design, load, cell)
    except Refused as why:
        return Prospect(design, (str(why),), True)
    notes, there = [], room_in(design, cell)
    if there is not None and not isinstance(load, Stores) and load != Lifted(there):
        deed = "Replaces" if isinstance(load, NewRoom) else "Changes places with"
        notes.append(f"{deed} {words.room_name(design, there)}.")
    before, now = ([fault.sentence for fault in survey(each)] for each in (design, after))
    broken = [rule for rule in dict.fromkeys(now) if now.count(rule) > before.count(rule)]
    return Prospect(after, (*notes, *broken), bool(broken))


def paint_load(design: Design, load: Load, size: tuple[float, float], scale: float) -> Canvas:
    if isinstance(load, Stores):
        canvas = tag(52, 60, scale, p.PLAN, 8)
        box = (12, 6, 28, 48) if load.picture.startswith("crew") else (8, 12, 36, 36)
        canvas.picture(load.picture, box, LIVERY)
        return canvas
    room = load.room if isinstance(load, NewRoom) else design.compartments[load.number]
    canvas = Canvas(*size, scale)
    paint_room(canvas, (0, 0, *size), design, room, "")
    canvas.plaque((0, 0, *size), None, p.PLAN, 2, 3 * size[1] / ROOM_HEIGHT)
    return canvas


def paint_notes(notes: tuple[str, ...], bad: bool, scale: float) -> Canvas:
    text, colour = "\n".join(notes), p.HAZARD_LIGHT if bad else p.PLAN
    rows = lines(text, _SIZE, _WIDEST, scale)
    wide = max(measure(row, _SIZE, Face.LABEL, scale) for row in rows)
    canvas = tag(round(wide) + 24, round(len(rows) * _SIZE * LEADING) + 14, scale, colour)
    canvas.paragraph(text, 12, 17, _WIDEST, _SIZE, colour)
    return canvas
