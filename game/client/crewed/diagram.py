"""The ship diagram: a cutaway of compartments, bulkheads and crew."""

from functools import lru_cache, partial

import pygame

from game.client.board.stage import livery_of
from game.client.crewed import room_facts
from game.client.crewed.elevation import side_view
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.text import Face as Type
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.client.widgets.controls import bar, health_colour
from game.client.widgets.materials import parchment
from game.content.layout import Face, layout_of
from game.content.ships import Design, Mount
from game.rules.crewed.components import Condition, Room
from game.table.components import Ship
from game.table.state import View

_ROOM = (120, 82)  # at its largest; a bigger ship's are drawn smaller
_MARGINS = (42, 84, 58, 16)  # left, top, right, bottom


def _boxes(design: Design, width: float, height: float) -> tuple[list[Box], float]:
    """Each compartment's place, and how much smaller than full size they are."""
    columns, decks = layout_of(design).columns, [room.deck for room in design.compartments]
    rows, (left, top, right, bottom) = max(decks) - min(decks) + 1, _MARGINS
    shrink = min(
        1,
        (width - left - right) / len(columns) / _ROOM[0],
        (height - top - bottom) / rows / _ROOM[1],
    )
    wide, high = _ROOM[0] * shrink, _ROOM[1] * shrink
    x = left + (width - left - right - wide * len(columns)) / 2
    y = top + (height - top - bottom - high * rows) / 2
    return [
        (x + (room.column - columns[0]) * wide, y + (room.deck - min(decks)) * high, wide, high)
        for room in design.compartments
    ], shrink


@lru_cache(maxsize=14)
def _backdrop(
    design: Design, livery: Livery, name: str, size: tuple[float, float], scale: float
) -> pygame.Surface:
    canvas = Canvas(*size, scale, opaque=True)
    parchment(canvas, (0, 0, *size))
    rooms = [canvas.pixels(box) for box in _boxes(design, *size)[0]]
    canvas.surface.blit(side_view(design, livery, name, canvas.surface.size, rooms), (0, 0))
    canvas.text("Aft", 8, size[1] - 12, 15, p.FADED_INK, Type.ITALIC)
    canvas.text("Fore", size[0] - 8, size[1] - 12, 15, p.FADED_INK, Type.ITALIC, RIGHT)
    return canvas.surface


def paint_diagram(canvas: Canvas, view: View, ship: int, plan: Plan | None) -> None:
    design, livery, size = view.design(ship), livery_of(view, ship), (canvas.width, canvas.height)
    canvas.paste(_backdrop(design, livery, view.get(ship, Ship).name, size, canvas.scale), 0, 0)
    boxes, shrink = _boxes(design, *size)
    calling = plan if plan and plan.guns and ship in view.enemies(plan.ship) else None
    for index, box in enumerate(boxes):
        called = bool(calling and calling.is_called(ship, index))
        canvas.paste(_room(view, ship, index, called, canvas.scale * shrink).surface, *box[:2])
        tip = room_facts.room_tip(view, ship, index)
        if calling:
            tip += "\nClick to call your shots on it. A gun must be adjacent, or unable to miss."
        name = f"Room {layout_of(design).labels[index]}"
        canvas.hotspot(box, name, partial(calling.call, ship, index) if calling else None, tip)
    _bulkheads(canvas, view, ship, boxes, shrink)


def _room(view: View, ship: int, index: int, called: bool, scale: float) -> Canvas:
    design, room = view.design(ship), view.get(ship, Ship).rooms[index]
    fitted, public, (wide, high) = design.compartments[index], view.get(room, Room), _ROOM
    condition = view.get(room, Condition) if view.knows(ship) else None
    canvas, floor = Canvas(wide, high, scale, opaque=True), high - 4
    if public.wrecked:
        canvas.fill((0, 0, wide, high), "#191615")
    else:
        canvas.picture("rooms/wall", (0, 0, wide, high))
    astern = fitted.mount in (Mount.REAR, Mount.AFT_TURRET)
    machinery = "wreck" if public.wrecked else "gun-aft" if astern else fitted.kind.value
    canvas.picture(f"rooms/{machinery}", (32, floor - 41, 71, 41))
    if condition is None and not public.wrecked:
        canvas.surface.fill("#62646e", special_flags=pygame.BLEND_RGB_MULT)
    if public.fire:
        canvas.surface.fill("#ff9660", special_flags=pygame.BLEND_RGB_MULT)
        for x, size in ((28, 30), (62, 26), (42, 40))[: 1 + public.fire // 25]:
            canvas.picture("icons/flame", (x, floor - size, size, size))
    for place, hand in enumerate(room_facts.crew_in(view, ship, room)):
        if hand.health:
            x = wide - 31 - place * 17
            canvas.picture(f"crew/{hand.trade}", (x, floor - 36, 21, 36), livery_of(view, ship))
            if (health := hand.health / view.setup.tables.crew.health) < 1:
                bar(canvas, (x + 1, floor - 41, 19, 3), health, health_colour(health))
        else:
            canvas.picture(
                "crew/down", (wide - 44, floor - 14 - place * 6, 34, 14), livery_of(view, ship)
            )
    canvas.fill((0, 0, wide, 28), "#17130f")
    label = canvas.text(layout_of(design).labels[index], 8, 18, 12, "#8cc8ff", Type.BOLD)
    canvas.text(
        fitted.title,
        12 + label,
        18,
        14,
        "#948a7c" if public.wrecked else p.TEXT,
        Type.BOLD,
        room=wide - label - 15,
    )
    if public.wrecked:
        canvas.text("WRECKED", wide / 2 + 6, 36, 12, "#ff9a84", Type.BOLD, CENTRE)
    elif condition:
        share = condition.left / fitted.condition
        bar(canvas, (4, 27, wide - 8, 4), share, health_colour(share))
    for y, face, point in (
        (high - 27, Face.PORT, "M7 0V8L0 4Z"),
        (high - 13, Face.STARBOARD, "M0 0V8L7 4Z"),
    ):
        left = room_facts.known_armor(view, ship, index, face) or 0
        fill, ink = _armor_colours(left, design.armor.outer)
        canvas.plaque((5, y - 6.5, 27 + 5 * (left > 9), 13), fill, None, 3, 0)
        canvas.drawing((9, y - 4, 7, 8), f'<path d="{point}" fill="{ink}"/>')
        canvas.text(str(left), 20, y, 12, ink, Type.BOLD)
    alarm = (
        p.TARGET
        if called
        else p.BURNING
        if public.fire
        else p.DAMAGED
        if condition and condition.malfunction
        else None
    )
    if alarm:
        canvas.plaque((3, 3, wide - 6, high - 6), None, alarm, 0, 2)
    if called or (condition and condition.malfunction):
        canvas.plaque((46, 33, 24, 24), p.NIGHT, None, 12, 0)
        canvas.icon("target" if called else "gear", 58, 45, 20, p.TARGET if called else p.DAMAGED)
    return canvas


def _armor_colours(left: int, built: int) -> tuple[str, str]:
    """Sound Armor is dark, so that only damage draws the eye."""
    if left >= built:
        return "#333a43", "#e4e9ee"
    return (p.DAMAGED, "#14100c") if left else ("#b3261a", p.WHITE)


def _bulkheads(canvas: Canvas, view: View, ship: int, boxes: list[Box], shrink: float) -> None:
    layout, thick = layout_of(view.design(ship)), 6 * shrink
    edges: dict[tuple[bool, int], tuple[Box, int | None]] = {}
    for index, (x, y, wide, high) in enumerate(boxes):
        for face, box in (
            (Face.CEILING, (x, y - thick / 2, wide, thick)),
            (Face.FLOOR, (x, y + high - thick / 2, wide, thick)),
            (Face.AFT, (x - thick / 2, y, thick, high)),
            (Face.FORE, (x + wide - thick / 2, y, thick, high)),
        ):
            edges[layout.bulkheads[index][face]] = (
                box,
                room_facts.known_armor(view, ship, index, face),
            )
    built = {key: (layout.outer_armor if key[0] else layout.inner_armor)[key[1]] for key in edges}
    for key, (box, left) in edges.items():
        whole = left is None or left == built[key]
        canvas.plaque(
            box, "#707a86" if whole else "#e0a030" if left else "#2a1512", "#14100c", 0, 1
        )
    for x, y, wide, high in boxes:
        for post_x, post_y in ((x, y), (x + wide, y), (x, y + high), (x + wide, y + high)):
            post = 9 * shrink
            canvas.plaque(
                (post_x - post / 2, post_y - post / 2, post, post), p.BRASS, "#14100c", 2, 0.8
            )
    for key, ((x, y, wide, high), left) in edges.items():
        if left is not None and shrink > 0.6:
            (fill, ink), pill = _armor_colours(left, built[key]), 20 if left > 9 else 15
            x, y = x + wide / 2, y + high / 2
            canvas.plaque((x - pill / 2, y - 7, pill, 14), fill, "#8f99a3", 3, 0.8)
            canvas.text(str(left), x, y, 12, ink, Type.BOLD, CENTRE)
