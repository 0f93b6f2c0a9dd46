"""The round, and the order of its turns."""

from collections.abc import Callable
from functools import partial

from game.client.board.stage import Stage
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Box, Canvas
from game.client.widgets.controls import BLUE, MUTED, condition_bar
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel, rule
from game.table.components import TABLE, Round, Ship
from game.table.state import View

_LEFT, _RIGHT = 290, 410  # kept clear for the panels on either side
_HEAD, _WIDE, _NARROW, _NAMED = 128, 184, 46, 110


def show_strip(hud: Hud, view: View, stage: Stage, select: Callable[[int], None]) -> None:
    current, room = view.get(TABLE, Round), hud.width - _LEFT - _RIGHT
    state = [(stage.tokens[s].appearance.condition, view.get(s, Ship).fate) for s in view.ships]
    paint = partial(_paint, view, stage, select, room, hud.scale)
    hud.show(
        "strip", (current, state, room, list(view.hidden)), paint, "midtop", _LEFT + room / 2, 8
    )


def _paint(
    view: View, stage: Stage, select: Callable[[int], None], room: float, scale: float
) -> Canvas:
    current, limit = view.get(TABLE, Round), view.setup.scenario.endings.round_limit
    slots = list(enumerate(current.order, 1))
    spare = room - _HEAD - 20 - _WIDE
    acting = current.order.index(current.acting) if current.acting else 0
    fit = int(spare // _NARROW) + 1
    slots = slots[max(0, min(acting - 2, len(slots) - fit)) :][:fit]
    each = min(_WIDE, spare // max(1, len(slots) - 1))
    canvas = panel(_HEAD + 20 + _WIDE + each * max(0, len(slots) - 1), 66, scale)
    canvas.text("ROUND", 26, 34, 13, p.DIM, Face.BOLD)
    canvas.text(str(current.number), 98, 33, 30, p.GOLD, Face.BOLD, CENTRE)
    canvas.hotspot((14, 10, 106, 46), tip=f"Round {current.number} of at most {limit}")
    rule(canvas, (_HEAD - 6, 14, 1, 38))
    x = float(_HEAD + 2)
    for index, (place, ship) in enumerate(slots):
        width = _WIDE if (ship == current.acting if current.acting else index == 0) else each
        box = (x, 11, width - 5, 44)
        if ship is None:
            canvas.plaque(box, None, "#5c4526", 6, 1)
            words = f"Turn {place} is open" if width >= _NAMED + 20 else str(place)
            canvas.text(words, x + width / 2 - 2, 33, 16, MUTED, Face.BOLD, CENTRE)
            canvas.hotspot(box, tip=f"Turn {place}\nNo ship has taken it yet.")
        else:
            _tile(canvas, box, stage, ship, ship == current.acting, bool(view.get(ship, Ship).fate))
            name = stage.tokens[ship].name
            tip = f"{name}\n{view.design(ship).name}, turn {place}. Click for her sheet."
            if ship in view.hidden:
                canvas.text("?", x + width - 14, 22, 17, p.GOLD, Face.BOLD, CENTRE)
                tip += " She is out of sight."
            canvas.hotspot(box, f"Ship {name}", partial(select, ship), tip, about=(ship,))
        x += width
    return canvas


def _tile(canvas: Canvas, box: Box, stage: Stage, ship: int, acting: bool, gone: bool) -> None:
    (x, y, width, _), token = box, stage.tokens[ship]
    canvas.plaque(
        box, BLUE if acting else "#170f0a", p.GOLD if acting else "#5c4526", 6, 2 if acting else 1
    )
    colour = MUTED if gone else p.WHITE if acting else p.TEXT
    if width >= _NAMED:
        canvas.badge(token.livery, x + 21, y + 22, 27)
        size = _fitting(canvas, token.name, Face.NAME, range(17, 12, -1), width - 48)
        canvas.text(token.name, x + 40, y + 17, size, colour, Face.NAME, room=width - 48)
        left = 40
    else:
        size = _fitting(canvas, token.name, Face.BOLD, range(13, 9, -1), width - 7)
        canvas.text(token.name, x + 4, y + 13, size, colour, Face.BOLD, room=width - 7)
        canvas.badge(token.livery, x + 12, y + 32, 16)
        left = 23
    condition_bar(
        canvas, (x + left, y + 31, width - left - 7, 4), 0 if gone else token.appearance.condition
    )


def _fitting(canvas: Canvas, name: str, face: Face, sizes: range, room: float) -> int:
    return next((size for size in sizes if canvas.measure(name, size, face) <= room), sizes[-1])
