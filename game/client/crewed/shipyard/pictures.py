"""Compartments as the yard shows them: sound, and with their crew at their stations."""

from game.client.crewed.cutaway import ROOM_HEIGHT
from game.client.crewed.room_picture import RoomLooks, machinery_of, room_picture
from game.client.crewed.troupe import FIGURE
from game.client.paint import palette as p
from game.client.widgets.canvas import Box, Canvas
from game.content.ships import Compartment, Design
from game.content.tables import standard_tables

LIVERY = p.LIVERIES[0]
ROOM_WIDTH = 120


def machinery(design: Design, room: Compartment) -> str:
    return machinery_of(standard_tables(), design, room)


def paint_room(canvas: Canvas, box: Box, design: Design, room: Compartment, label: str) -> None:
    x, y, wide, high = box
    zoom = high / ROOM_HEIGHT
    looks = RoomLooks(
        fitted=room,
        label=label,
        left=room.condition,
        troubled=False,
        boosted=False,
        wrecked=False,
        burning=False,
        hatch_open=False,
        sides=(design.armor.outer,) * 3,
        breached=False,
        called=False,
        jury_rigged=False,
        machinery=machinery(design, room),
        flesh=design.monster,
    )
    canvas.paste(room_picture(looks, round(wide / zoom), canvas.scale * zoom), x, y)
    broad, tall = (side * zoom for side in FIGURE)
    step = min(17 * zoom, (wide - 52 * zoom) / max(1, len(room.crew) - 1))
    for nth, trade in enumerate(room.crew):
        place = (x + wide - 36 * zoom - nth * step, y + high - 4 * zoom - tall, broad, tall)
        canvas.picture(f"crew/{trade}", place, LIVERY)
