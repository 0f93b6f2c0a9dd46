"""The ship diagram: the still part of the cutaway, and what can be clicked in it."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.client.board.stage import livery_of
from game.client.crewed import room_facts
from game.client.crewed.anatomy import has_plate, parts_of
from game.client.crewed.choreography.looks import disabled_drives
from game.client.crewed.cutaway import Cutaway
from game.client.crewed.elevation import side_view
from game.client.crewed.planner import Planner
from game.client.crewed.plate import PLATE, box_of, plate
from game.client.crewed.room_picture import RoomLooks, armor_colours, looks_of, room_picture
from game.client.crewed.roster import hand_tip
from game.client.crewed.troupe import FIGURE, standing_places
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.text import Face as Type
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.client.widgets.materials import parchment
from game.content.deck_plan import Where
from game.content.layout import Face, layout_of
from game.content.ships import Design
from game.rules.crewed.jobs import Spot
from game.rules.crewed.passages import ground_by, on_dry_land
from game.rules.crewed.ships import known_armor
from game.table.components import Ship
from game.table.state import View


@lru_cache(maxsize=12)
def _backdrop(
    cutaway: Cutaway, livery: Livery, name: str, bare: tuple[int, ...], scale: float
) -> pygame.Surface:
    left, top, *size = cutaway.frame
    canvas = Canvas(size[0], size[1], scale, opaque=True)
    parchment(canvas, (0, 0, size[0], size[1]))
    rooms = [canvas.pixels((x - left, y - top, wide, high)) for x, y, wide, high in cutaway.rooms]
    canvas.surface.blit(
        side_view(cutaway.design, livery, name, canvas.surface.size, rooms, bare), (0, 0)
    )
    if cutaway.roomy and cutaway.design.flies:
        aft, fore = ("Tail", "Head") if cutaway.design.monster else ("Aft", "Fore")
        canvas.text(aft, 8, size[1] - 12, 15, p.FADED_INK, Type.ITALIC)
        canvas.text(fore, size[0] - 8, size[1] - 12, 15, p.FADED_INK, Type.ITALIC, RIGHT)
    return canvas.surface


def paint_diagram(
    canvas: Canvas, view: View, ship: int, cutaway: Cutaway, planner: Planner | None
) -> None:
    looks = [
        looks_of(view, ship, index, bool(planner and planner.plan.is_called(ship, index)))
        for index in range(len(cutaway.rooms))
    ]
    if has_plate(cutaway.design):
        _paint_plate(canvas, view, ship, looks, cutaway.frame, planner)
        return
    bare = disabled_drives(view, ship)
    backdrop = _backdrop(
        cutaway, livery_of(view, ship), view.get(ship, Ship).name, bare, canvas.scale
    )
    canvas.paste(backdrop, *cutaway.frame[:2])
    for look, box in zip(looks, cutaway.rooms, strict=True):
        canvas.paste(
            room_picture(look, cutaway.room_width, canvas.scale * cutaway.shrink), *box[:2]
        )
    spots = [Spot(ship, index) for index in range(len(cutaway.rooms))]
    for index, room in enumerate(cutaway.design.compartments):
        if room.open_deck:
            x, y, wide, high = cutaway.area(index, Where.DECK)
            canvas.plaque((x + 5, y + high - 5, wide - 10, 4), "#58b060", "#14100c", 1, 0.8)
            spots.append(Spot(ship, index, Where.DECK))
    if on_dry_land(view, ship):
        _ground(canvas, cutaway)
        spots.append(ground_by(ship))
    armor = partial(known_armor, view, ship)
    paint_bulkheads(canvas, cutaway.design, armor, cutaway.rooms, cutaway.shrink)
    for spot in spots:
        _spot_hotspot(canvas, view, spot, cutaway, planner)
    if planner:
        _hand_hotspots(canvas, view, ship, cutaway, planner)


def _ground(canvas: Canvas, cutaway: Cutaway) -> None:
    left, top, wide, high = cutaway.frame
    brow = "".join(f"Q{x + 9} {x * 7 % 5} {x + 18} {3 + x % 4}" for x in range(0, int(wide), 18))
    turf = f'<path d="M0 4{brow}V13H0Z" fill="#66783c" stroke="#33401c" stroke-width="1.2"/>'
    canvas.drawing((left + 1, top + high - 13, wide - 2, 12), turf)


def _spot_hotspot(
    canvas: Canvas, view: View, spot: Spot, cutaway: Cutaway, planner: Planner | None
) -> None:
    _, index, where = spot
    label, box = layout_of(cutaway.design).labels[index], cutaway.area(index, where)
    name = {Where.INSIDE: f"Room {label}", Where.DECK: f"Deck {label}"}.get(where, "Ground")
    name = name if not cutaway.frame[0] else f"Other {name}"
    if planner and planner.hand is not None:
        canvas.hotspot(box, name, partial(planner.send, spot), about=spot)
    elif where is not Where.INSIDE:
        canvas.hotspot(box, name, tip="An open deck" if where is Where.DECK else "The ground")
    else:
        _room_hotspot(canvas, view, spot, box, name, planner)


def _paint_plate(
    canvas: Canvas,
    view: View,
    ship: int,
    looks: list[RoomLooks],
    frame: Box,
    planner: Planner | None,
) -> None:
    """It is shrunk to fit, if it shares the page with a ship."""
    design, page = view.design(ship), pygame.FRect(frame)
    fitted = pygame.FRect((0, 0), PLATE).fit(page)
    zoom = fitted.width / PLATE[0]
    if fitted != page:
        parchment(canvas, frame)
    canvas.paste(plate(view, ship, looks, canvas.scale * zoom).surface, *fitted.topleft)
    labels, parts = layout_of(design).labels, parts_of(design)
    # The tags come last, as they may lie over the beast.
    for kind, places in (("Part", [n.site for n in parts]), ("Room", [n.tag for n in parts])):
        for index, place in enumerate(places):
            name = "Other " * bool(page.x) + f"{kind} {labels[index]}"
            box = pygame.FRect([side * zoom for side in place]).move(fitted.topleft)
            _room_hotspot(canvas, view, Spot(ship, index), box_of(box), name, planner)


def _room_hotspot(
    canvas: Canvas, view: View, spot: Spot, box: Box, name: str, planner: Planner | None
) -> None:
    ship, index, _ = spot
    if planner and planner.plan.guns and ship in view.enemies(planner.plan.ship):
        calling = "\nClick to call your shots on it. A gun must be adjacent, or unable to miss."
        tip = room_facts.room_tip(view, ship, index) + calling
        canvas.hotspot(box, name, partial(planner.plan.call, ship, index), tip)
    else:
        canvas.hotspot(box, name, tip=room_facts.room_tip(view, ship, index))


def _hand_hotspots(
    canvas: Canvas, view: View, ship: int, cutaway: Cutaway, planner: Planner
) -> None:
    wide, high = (side * cutaway.shrink for side in FIGURE)
    for hand, (x, y) in standing_places(view, ship, cutaway).items():
        # With one picked, a click on a crowded compartment is meant for the compartment.
        if hand in planner.plan.jobs and planner.hand in (None, hand):
            tip = "" if planner.hand else hand_tip(planner.plan, hand)
            box = (x - wide * 0.4, y - high, wide * 0.8, high)
            canvas.hotspot(box, f"Figure {hand}", partial(planner.open, hand), tip, about=hand)


def paint_bulkheads(
    canvas: Canvas,
    design: Design,
    armor: Callable[[int, Face], int | None],
    boxes: list[Box],
    shrink: float,
) -> None:
    layout, thick = layout_of(design), 6 * shrink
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
                armor(index, face),
            )
    built = {key: (layout.outer_armor if key[0] else layout.inner_armor)[key[1]] for key in edges}
    # A monster is framed in bone, where a ship has iron and brass.
    frame, joint = ("#d8c8a0", "#f1e4c0") if design.monster else ("#707a86", p.BRASS)
    for key, (box, left) in edges.items():
        whole = left is None or left == built[key]
        colour = frame if whole else "#e0a030" if left else "#a8d4ee" if key[0] else "#1a0c0a"
        canvas.plaque(box, colour, "#14100c", 0, 1)
    for x, y, wide, high in boxes:
        for post_x, post_y in ((x, y), (x + wide, y), (x, y + high), (x + wide, y + high)):
            post = 9 * shrink
            canvas.plaque(
                (post_x - post / 2, post_y - post / 2, post, post), joint, "#14100c", 2, 0.8
            )
    for key, ((x, y, wide, high), left) in edges.items():
        if left is not None and shrink > 0.6:
            (fill, ink), pill = armor_colours(left, built[key]), 20 if left > 9 else 15
            x, y = x + wide / 2, y + high / 2
            canvas.plaque((x - pill / 2, y - 7, pill, 14), fill, "#8f99a3", 3, 0.8)
            canvas.text(str(left), x, y, 12, ink, Type.BOLD, CENTRE)
