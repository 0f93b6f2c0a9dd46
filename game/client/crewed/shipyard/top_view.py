"""The ship as she will look on the board, with her arcs, and the choice of her art."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from game.client.board.sprites import draw_shadow, draw_ship
from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Bench
from game.client.crewed.shipyard.pictures import LIVERY
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Box, Canvas
from game.client.widgets.controls import beside, button
from game.client.widgets.materials import panel
from game.content.ships import Design, Mount
from game.content.toml import folded
from game.content.yard.likeness import fitting_silhouette, silhouettes
from game.rules.crewed.arcs import ARCS, SPANS, covers

_BOW = 90  # degrees clockwise from the top of the picture
_QUARTERS = {"Ahead": 0, "To starboard": 90, "Astern": 180, "To port": -90}
_SEA, _LAND = ("#2d6a86", "#173c50"), ("#66783c", "#44562a")
_ZOOM, _CLEARANCE = 68, 0.6  # units to a space, and verts
_ARTS = 116  # the width of the column of buttons


def paint_top_view(bench: Bench, wide: float, high: float, scale: float) -> Canvas:
    canvas, design = panel(wide, high, scale), bench.design
    box = (12, 12, wide - 24 - _ARTS, high - 24)
    canvas.plaque(box, _SEA if design.flies else _LAND, "#120b06", 4, 1)
    x, y, radius = box[0] + box[2] / 2, high / 2, box[3] / 2 - 8
    _arcs(canvas, box, design, bench.chosen, radius)
    _ship(canvas, box, design, min(_ZOOM, 1.7 * radius / design.length, 1.4 * radius / design.beam))
    for name, bearing in _QUARTERS.items():
        out = box[2] / 2 - 22 if bearing % 180 == 0 else radius - 10
        _quarter(canvas, shapes.polar((x, y), out, _BOW + bearing), design, name, bearing)
    _art(canvas, bench, wide - _ARTS - 4)
    return canvas


def _ship(canvas: Canvas, box: Box, design: Design, zoom: float) -> None:
    # Her shadow needs something opaque to fall on.
    rect = canvas.pixels(box)
    patch = pygame.Surface(rect.size)
    patch.blit(canvas.surface, (0, 0), rect)
    centre = patch.get_rect().center
    draw_shadow(patch, design, centre, _BOW, zoom * canvas.scale, _CLEARANCE)
    draw_ship(patch, design, LIVERY, centre, _BOW, zoom * canvas.scale)
    canvas.surface.blit(patch, rect)


def _armed(design: Design) -> Iterator[tuple[int, str, Mount]]:
    for number, room in enumerate(design.compartments):
        if room.gun and room.mount:
            yield number, room.gun, room.mount


def _arcs(canvas: Canvas, box: Box, design: Design, chosen: int | None, radius: float) -> None:
    """They overlap, so she is brightest where most guns bear. Longer guns reach further out."""
    centre, guns = (box[2] / 2, box[3] / 2), list(_armed(design))
    reaches = {number: words.piece_of(gun, mount).reach for number, gun, mount in guns}
    wash, fans = min(0.2, 0.9 / max(1, len(guns))), {}
    for number, _, mount in guns:
        out = radius * (0.6 + 0.4 * reaches[number] / max(reaches.values()))
        fans[number] = "".join(
            "M"
            + "L".join(
                f"{x:.1f} {y:.1f}"
                for x, y in (centre, *shapes.arc(centre, out, _BOW + first, _BOW + last))
            )
            + "Z"
            for first, last in (SPANS[arc] for arc in ARCS[mount])
        )
    body = "".join(_fan(outline, p.PLAN, wash, 0.6) for outline in fans.values())
    if chosen in fans:
        body += _fan(fans[chosen], p.TARGET, 0.4, 2)
    canvas.drawing(box, body)


def _fan(outline: str, colour: str, opacity: float, line: float) -> str:
    paint = f'fill="{colour}" fill-opacity="{opacity}" stroke="{colour}" stroke-width="{line}"'
    return f'<path d="{outline}" {paint}/>'


def _quarter(
    canvas: Canvas, at: tuple[float, float], design: Design, name: str, bearing: int
) -> None:
    bearing_guns = {
        number: words.piece_of(gun, mount).cannon.damage
        for number, gun, mount in _armed(design)
        if any(covers(arc, bearing) for arc in ARCS[mount])
    }
    total, box = sum(bearing_guns.values()), (at[0] - 19, at[1] - 11, 38, 22)
    canvas.plaque(box, p.NIGHT, p.PLAN if total else p.HAZARD_LIGHT, 11, 1.2)
    canvas.text(str(total), *at, 15, p.TEXT if total else p.HAZARD_LIGHT, Face.BOLD, CENTRE)
    rows = [f"{damage} from {words.room_name(design, n)}" for n, damage in bearing_guns.items()]
    rows = rows if len(rows) <= 12 else [*rows[:11], "…"]
    canvas.hotspot(
        box, name, tip="\n".join((f"Damage {name.lower()}", *(rows or ["No gun bears."])))
    )


def _art(canvas: Canvas, bench: Bench, x: float) -> None:
    design, wide = bench.design, _ARTS - 14
    arts, fitting = silhouettes(design.build), fitting_silhouette(design)
    canvas.text("HER LOOKS", x + wide / 2, 34, 13, p.GOLD, Face.BOLD, CENTRE)
    canvas.plaque((x, 50, wide, 60), "#170f0a", "#5c4526")
    name = folded(design.silhouette).capitalize()
    top = 80 if canvas.measure(name, 15) <= wide - 8 else 70
    canvas.paragraph(name, x + wide / 2, top, wide - 8, 15, align=CENTRE)
    for label, icon, left, step in (
        ("Art before", "left", x, -1),
        ("Next art", "right", x + wide / 2 + 2, 1),
    ):
        other = beside(arts, design.silhouette, step)
        change = (
            partial(bench.edit, replace, silhouette=other)
            if other is not design.silhouette
            else None
        )
        tip = f"{label}\nIt changes how she looks, and nothing else."
        button(canvas, (left, 116, wide / 2 - 2, 36), "", change, tip=tip, name=label, icon=icon)
    tip = "Best fit\nHer art follows her build, Bulk and fittings. Her size is under Trim."
    follow = partial(bench.edit, replace, silhouette=fitting)
    button(
        canvas,
        (x, 158, wide, 36),
        "Best fit",
        follow,
        on=design.silhouette is fitting,
        tip=tip,
        size=15,
    )
