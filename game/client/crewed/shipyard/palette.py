"""All that can be picked up and put aboard."""

from functools import partial

from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Bench, Load, NewRoom, Stores
from game.client.crewed.shipyard.fittings import FITTINGS
from game.client.crewed.shipyard.pictures import LIVERY, machinery
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Box, Canvas
from game.client.widgets.controls import button_face, key_cap
from game.client.widgets.materials import panel
from game.content.ships import Kind, Trade
from game.content.shipwright import can_have
from game.content.yard.edits import from_stock, manned

WIDTH = 272
_LEFT, _WIDE = 16, WIDTH - 28
_KEYS = [ord(key) for key in "1234567890-"]
_ROWS = 6  # of compartments, at most
_TILE = 66


def paint_palette(bench: Bench, high: float, scale: float) -> Canvas:
    canvas, design = panel(WIDTH, high, scale), bench.design
    kinds = [kind for kind in Kind if can_have(design.build, kind)]
    each = min(112, (high - 128 - 3 * _TILE) // _ROWS)
    _heading(canvas, "PARTS" if design.monster else "COMPARTMENTS", 28)
    for nth, kind in enumerate(kinds):
        box = (_LEFT + nth % 2 * _WIDE / 2, 44 + nth // 2 * each, _WIDE / 2 - 4, each - 4)
        _compartment(canvas, box, bench, kind, _KEYS[nth])
    if design.monster:
        return canvas
    top = 44 + (len(kinds) + 1) // 2 * each
    _heading(canvas, "CREW", top + 14)
    for nth, trade in enumerate(Trade):
        load = Stores(trade.capitalize(), f"crew/{trade}", _HANDS[trade])
        x, y = _tile(canvas, bench, top + 30, nth, load, words.trade_tip(trade))
        canvas.picture(load.picture, (x - 11, y - 19, 22, 38), LIVERY)
    top += 30 + 2 * _TILE
    _heading(canvas, "FITTINGS", top + 14)
    for nth, fitting in enumerate(FITTINGS):
        load = Stores(fitting.name, f"icons/{fitting.icon}", fitting.toggled)
        x, y = _tile(canvas, bench, top + 30, nth, load, f"{fitting.name}\n{fitting.about}")
        canvas.icon(fitting.icon, x, y, 30)
    return canvas


_HANDS = {trade: partial(manned, trade=trade) for trade in Trade}


def _heading(canvas: Canvas, title: str, y: float) -> None:
    canvas.text(title, WIDTH / 2, y, 14, p.GOLD, Face.BOLD, CENTRE)


def _compartment(canvas: Canvas, box: Box, bench: Bench, kind: Kind, key: int) -> None:
    (x, y, wide, high), design = box, bench.design
    load, name = NewRoom(from_stock(design.build, kind)), words.kind_name(design, kind)
    button_face(canvas, box, on=bench.load == load)
    tall = high - 29
    canvas.picture(
        "rooms/flesh" if design.monster else "rooms/wall", (x + 4, y + 4, wide - 8, tall)
    )
    span = min(wide - 20, (tall - 6) / 0.575)
    place = (x + (wide - span) / 2, y + 2 + tall - span * 0.575, span, span * 0.575)
    canvas.picture(f"rooms/{machinery(design, load.room)}", place)
    canvas.text(name, x + 8, y + high - 13, 15, room=wide - 34)
    key_cap(canvas, key, x + wide - 5, y + high - 13, 1)
    _offer(canvas, box, bench, name, load, f"{name}\n{words.kind_about(design, kind)}", key)


def _tile(
    canvas: Canvas, bench: Bench, top: float, nth: int, load: Stores, tip: str
) -> tuple[float, float]:
    """Returns where its picture goes."""
    wide = _WIDE / 4
    x, y = _LEFT + nth % 4 * wide, top + nth // 4 * _TILE
    box = (x, y, wide - 4, _TILE - 4)
    button_face(canvas, box, on=bench.load == load)
    label = {"Commander": "Cmdr", "Cargo hatch": "Cargo", "Open deck": "Deck"}.get(
        load.name, load.name
    )
    canvas.text(label, x + wide / 2 - 2, y + _TILE - 14, 13, align=CENTRE)
    _offer(canvas, box, bench, load.name, load, tip)
    return x + wide / 2 - 2, y + 23


def _offer(
    canvas: Canvas, box: Box, bench: Bench, name: str, load: Load, tip: str, *keys: int
) -> None:
    canvas.hotspot(box, f"Add {name}", partial(bench.carry, load), tip, keys, load)
