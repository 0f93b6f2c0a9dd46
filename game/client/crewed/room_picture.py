"""One compartment as the cutaway shows it, without the people or anything else that moves."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client.crewed.anatomy import Organ, organ_of
from game.client.crewed.cutaway import ROOM_HEIGHT
from game.client.paint import palette as p
from game.client.paint.text import Face as Type
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import bar, health_colour
from game.content.layout import Face, layout_of
from game.content.ordnance import Bore
from game.content.ships import Compartment, Design, Hatch, Kind, Mount, Silhouette
from game.content.tables import Tables
from game.rules.crewed.components import Condition, Room
from game.rules.crewed.passages import destroyed
from game.rules.crewed.ships import armor, room_at
from game.table.state import View

_FLOOR = ROOM_HEIGHT - 4
_GUNS = (Bore.LIGHT, Bore.MEDIUM, Bore.HEAVY)  # Any other bore has a picture of its own.
_PICTURED = (Organ.HEAD, Organ.BELLY, Organ.TAIL)  # Other organs look like their kind.
_ROOMY = 104  # A narrower one has no space for its side Armor.


class RoomLooks(NamedTuple):
    fitted: Compartment
    label: str
    left: int | None  # its Condition, if that is known
    troubled: bool
    boosted: bool
    wrecked: bool
    burning: bool
    hatch_open: bool
    sides: tuple[int, int, int]  # Armor to port and starboard, and as built
    breached: bool
    called: bool
    jury_rigged: bool
    machinery: str
    flesh: bool


def looks_of(view: View, ship: int, index: int, called: bool) -> RoomLooks:
    design, room = view.design(ship), room_at(view, ship, index)
    public, condition = view.get(room, Room), view.find(room, Condition)
    sides = (Face.PORT, Face.STARBOARD)
    port, starboard = (armor(view, ship, index, face) for face in sides)
    return RoomLooks(
        design.compartments[index],
        layout_of(design).labels[index],
        condition.left if condition else None,
        bool(condition and condition.malfunction),
        bool(condition and condition.boost),
        public.wrecked,
        bool(public.fire),
        public.hatch_open,
        (port, starboard, design.armor.outer),
        any(destroyed(view, ship, index, face) for face in sides),
        called,
        public.jury_rigged,
        machinery_of(view.setup.tables, design, design.compartments[index]),
        design.monster,
    )


def machinery_of(tables: Tables, design: Design, fitted: Compartment) -> str:
    if fitted.kind is Kind.BRIDGE and not design.flies:
        return Kind.HOLD if design.carriage else Kind.QUARTERS
    if fitted.kind is Kind.WING and not design.monster:
        return "fixed-wing"
    if fitted.kind is Kind.WING and design.silhouette is Silhouette.ROC:
        return "feathered-wing"
    if design.monster and (organ := organ_of(design, fitted)) in _PICTURED:
        return organ
    if fitted.gun is None:
        return fitted.kind.replace(" ", "-")
    if (bore := tables.guns[fitted.gun].bore) not in _GUNS:
        return bore
    return (
        "gun-aft" if fitted.mount in (Mount.REAR, Mount.AFT_TURRET, Mount.STERN_PINTLE) else "gun"
    )


@lru_cache(maxsize=128)
def room_picture(looks: RoomLooks, wide: int, scale: float) -> pygame.Surface:
    canvas, fitted = Canvas(wide, ROOM_HEIGHT, scale, opaque=True), looks.fitted
    _interior(canvas, looks)
    canvas.fill((0, 0, wide, 28), "#17130f")
    # A monster's parts have long names, and no crew for a label below to hide.
    left, inline = 7.0, wide >= _ROOMY and not looks.flesh
    if wide >= _ROOMY:
        _side_armor(canvas, looks)
    if inline:
        left += 5 + canvas.text(looks.label, left, 18, 12, "#8cc8ff", Type.BOLD)
    else:
        inset = 7 * looks.flesh
        canvas.plaque((4 + inset, 31, 33, 13), "#17130f", None, 3, 0)
        canvas.text(looks.label, 20.5 + inset, 37.5, 11, "#8cc8ff", Type.BOLD, CENTRE)
    colour = "#948a7c" if looks.wrecked else p.TEXT
    canvas.text(fitted.title, left, 18, 14, colour, Type.BOLD, room=wide - left - 3)
    if looks.wrecked:
        # Above the heads of anyone standing there.
        x, size = (wide / 2 + 4, 12) if inline else (wide / 2 + 17 + 4 * looks.flesh, 9)
        words, ink = ("JURY RIG", p.DAMAGED) if looks.jury_rigged else ("WRECKED", "#ff9a84")
        canvas.text(words, x, 35, size, ink, Type.BOLD, CENTRE)
    elif looks.left is not None:
        share = looks.left / fitted.condition
        bar(canvas, (4, 27, wide - 8, 4), share, health_colour(share))
    if alarm := alarm_of(looks):
        canvas.plaque((3, 3, wide - 6, ROOM_HEIGHT - 6), None, alarm, 0, 2)
    for place, (icon, tint) in enumerate(marks_of(looks)):
        x = 5 + place * 19 + 34 * (not inline) + 7 * looks.flesh
        canvas.plaque((x, 32, 18, 18), p.NIGHT, None, 9, 0)
        canvas.icon(icon, x + 9, 41, 15, tint)
    return canvas.surface


def alarm_of(looks: RoomLooks) -> str | None:
    alarms = ((looks.called, p.TARGET), (looks.burning, p.BURNING), (looks.troubled, p.DAMAGED))
    return next((colour for raised, colour in alarms if raised), None)


def marks_of(looks: RoomLooks) -> list[tuple[str, str]]:
    """Icons, and their tints."""
    marks = (
        (looks.called, "target", p.TARGET),
        (looks.troubled, "casualty" if looks.flesh else "gear", p.DAMAGED),
        (looks.boosted, "overcharge", p.SOUND),
    )
    return [(icon, tint) for shown, icon, tint in marks if shown]


def _interior(canvas: Canvas, looks: RoomLooks) -> None:
    fitted, wide = looks.fitted, canvas.width
    if looks.wrecked:
        canvas.fill((0, 0, wide, ROOM_HEIGHT), "#191615")
    else:
        canvas.picture("rooms/flesh" if looks.flesh else "rooms/wall", (0, 0, wide, ROOM_HEIGHT))
    if fitted.hatch:
        name, span = ("cargo-hatch", 30) if fitted.hatch is Hatch.CARGO else ("hatch", 16)
        name += "-open" * looks.hatch_open
        canvas.picture(f"fittings/{name}", (wide - span - 17, _FLOOR - 34, span, 34))
    ruined = looks.wrecked and not looks.jury_rigged
    machinery = ("bones" if looks.flesh else "wreck") if ruined else looks.machinery
    span = min(66, int(wide) - 30)
    beside = 3 if looks.flesh else 22  # for a hand to stand in
    canvas.picture(
        f"rooms/{machinery}", (wide - span - beside, _FLOOR - span * 0.575, span, span * 0.575)
    )
    if fitted.stairs:
        canvas.picture("fittings/ladder", (wide - 16, 28, 12, _FLOOR - 28))
    if looks.left is None and not looks.wrecked:
        canvas.surface.fill("#62646e", special_flags=pygame.BLEND_RGB_MULT)
    if looks.burning:
        canvas.surface.fill("#ff9660", special_flags=pygame.BLEND_RGB_MULT)
    if looks.breached and not looks.wrecked:
        canvas.picture(
            "effects/wound" if looks.flesh else "fittings/breach", (wide - 48, 31, 30, 15)
        )


def _side_armor(canvas: Canvas, looks: RoomLooks) -> None:
    port, starboard, built = looks.sides
    for y, left, point in ((57, port, "M7 0V8L0 4Z"), (71, starboard, "M0 0V8L7 4Z")):
        fill, ink = armor_colours(left, built)
        canvas.plaque((5, y - 6.5, 27 + 5 * (left > 9), 13), fill, None, 3, 0)
        canvas.drawing((9, y - 4, 7, 8), f'<path d="{point}" fill="{ink}"/>')
        canvas.text(str(left), 20, y, 12, ink, Type.BOLD)


def armor_colours(left: int, built: int) -> tuple[str, str]:
    """Sound Armor is dark, so that only damage draws the eye."""
    if left >= built:
        return "#333a43", "#e4e9ee"
    return (p.DAMAGED, "#14100c") if left else ("#b3261a", p.WHITE)
