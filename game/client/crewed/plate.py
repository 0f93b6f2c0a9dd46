"""A monster as a naturalist's plate: the beast from the side, its wounds, and a tag for each part.

Its file's groups are painted in order. One that is named for an organ gives way to its `_torn`
group when every part in that organ is wrecked.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from game.client.board.layers import TORN, groups
from game.client.board.stage import livery_of
from game.client.crewed.anatomy import Part, marks, parts_of, plate_name
from game.client.crewed.room_picture import RoomLooks, alarm_of, armor_colours, marks_of
from game.client.paint import art
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.client.widgets.controls import bar, health_colour
from game.client.widgets.materials import parchment
from game.content.layout import layout_of
from game.content.ships import Design, Silhouette
from game.rules.crewed.components import Hull
from game.table.state import View

PLATE = (700, 346)
# Where each wound goes, in shares of the site from its middle.
_WOUNDS = ((-0.14, -0.08), (0.18, 0.1), (-0.02, 0.2))
_CARD, _DEAD_CARD = "#f8efd6", "#3a1c18"


class _Hide(NamedTuple):
    """A part's outer Armor, which anyone can see."""

    left: int  # on the face that has lost most
    built: int
    worn: float  # the share of it all that is gone


def plate(view: View, ship: int, looks: list[RoomLooks], scale: float) -> Canvas:
    design, livery = view.design(ship), livery_of(view, ship)
    parts, hides = parts_of(design), [_hide(view, ship, index) for index in range(len(looks))]
    whole = {part.organ for part, look in zip(parts, looks, strict=True) if not look.wrecked}
    lost = frozenset(part.organ for part in parts) - whole
    torn = {organ for organ in lost if organ + TORN in groups(plate_name(design.silhouette))}
    beast, canvas = Canvas(*PLATE, scale), Canvas(*PLATE, scale, opaque=True)
    body = _beast(design.silhouette, livery, frozenset(torn), scale)
    beast.surface = body.copy()
    for part, look, hide in zip(parts, looks, hides, strict=True):
        if part.organ not in torn:
            _wound(beast, part.site, look, _harm(look, hide))
    beast.surface.blit(_outline(body), special_flags=pygame.BLEND_RGBA_MIN)
    canvas.paste(_paper(design, livery, scale), 0, 0)
    canvas.paste(beast.surface, 0, 0)
    for part, look in zip(parts, looks, strict=True):
        _leader(canvas, part, look)
    for part, look, hide in zip(parts, looks, hides, strict=True):
        canvas.paste(_tag(look, hide, part.tag.size, scale), *part.tag.topleft)
    return canvas


def box_of(rect: pygame.FRect) -> Box:
    return rect.x, rect.y, rect.width, rect.height


@lru_cache(maxsize=4)
def _paper(design: Design, livery: Livery, scale: float) -> pygame.Surface:
    canvas = Canvas(*PLATE, scale, opaque=True)
    parchment(canvas, (0, 0, canvas.width, canvas.height))
    canvas.plaque((3, 3, canvas.width - 6, canvas.height - 6), None, "#a88c54", 1, 0.9)
    caption = marks(design.silhouette)["caption"][0]
    right, y = caption.right, caption.centery
    wide = canvas.text(design.name, right, y, 19, p.INK, Face.ITALIC, RIGHT, caption.width - 20)
    canvas.badge(livery, right - wide - 16, y, 22)
    return canvas.surface


@lru_cache(maxsize=24)
def _layer(
    silhouette: Silhouette, group: str, livery: Livery, scale: float
) -> tuple[pygame.Surface, tuple[int, int]]:
    """Kept apart, so that losing a limb does not mean drawing the whole beast again."""
    markup = groups(plate_name(silhouette), livery)[group]
    layer = art.rasterised(markup, Canvas(*PLATE, scale).surface.size, f"scale({scale})")
    drawn = layer.get_bounding_rect()
    return layer.subsurface(drawn).copy(), drawn.topleft


@lru_cache(maxsize=4)
def _beast(
    silhouette: Silhouette, livery: Livery, torn: frozenset[str], scale: float
) -> pygame.Surface:
    beast = Canvas(*PLATE, scale).surface
    for group in groups(plate_name(silhouette)):
        if not group.endswith(TORN):
            beast.blit(*_layer(silhouette, group + TORN * (group in torn), livery, scale))
    return beast


@lru_cache(maxsize=4)
def _outline(body: pygame.Surface) -> pygame.Surface:
    """White where the beast is, to keep its wounds off the paper."""
    outline = body.copy()
    pygame.surfarray.pixels3d(outline)[:] = 255
    return outline


def _hide(view: View, ship: int, index: int) -> _Hide:
    layout, armor = layout_of(view.design(ship)), view.get(ship, Hull).armor
    plates = [plate for outer, plate in layout.bulkheads[index].values() if outer]
    faces = [(armor[plate], layout.outer_armor[plate]) for plate in plates]
    worn = sum(built - left for left, built in faces) / max(1, sum(built for _, built in faces))
    return _Hide(*max(faces, key=lambda face: (face[1] - face[0], face[1])), worn)


def _harm(look: RoomLooks, hide: _Hide) -> float:
    """From 0 to 1. Of an enemy, only how much of its hide is gone can be seen."""
    if look.wrecked:
        return 1
    return hide.worn if look.left is None else 1 - look.left / look.fitted.condition


def _wound(beast: Canvas, site: pygame.FRect, look: RoomLooks, harm: float) -> None:
    if not harm:
        return
    blot = beast.pixels(box_of(site.inflate(22, 22)))
    stain = _stain(blot.size, "#584044" if look.wrecked else "#e08078")
    beast.surface.blit(stain, blot, special_flags=pygame.BLEND_RGB_MULT)
    size = min(44, max(26, min(site.size) * 0.7))
    for across, down in _WOUNDS[: ceil(harm * len(_WOUNDS))]:
        x, y = site.centerx + across * site.width, site.centery + down * site.height
        beast.picture("effects/gash", (x - size / 2, y - size / 2, size, size))


@lru_cache(maxsize=32)
def _stain(size: tuple[int, int], colour: str) -> pygame.Surface:
    small = pygame.Surface((12, 12))
    small.fill(p.WHITE)
    pygame.draw.ellipse(small, colour, (2, 2, 8, 8))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)


def _leader(canvas: Canvas, part: Part, look: RoomLooks) -> None:
    """A line from the tag to a pin in the part."""
    pin = pygame.FRect(part.site.center, (0, 0))
    start = pin.clamp(part.tag.inflate(-8, -8))
    box = pin.union(start).inflate(36, 36)
    x, y = pin.x - box.x, pin.y - box.y
    line = f'<path d="M{start.x - box.x} {start.y - box.y}L{x} {y}"'
    drawn = (
        f'{line} stroke="{_CARD}" stroke-width="3" opacity=".6"/>'
        f'{line} stroke="{p.INK}" stroke-width="1.1"/>'
        f'<circle cx="{x}" cy="{y}" r="2.8" fill="{_CARD}" stroke="{p.INK}" stroke-width="1.1"/>'
    )
    canvas.drawing(box_of(box), drawn)
    if look.called:
        canvas.icon("target", pin.x, pin.y, 36, p.INK)
        canvas.icon("target", pin.x, pin.y, 32, p.TARGET)


@lru_cache(maxsize=64)
def _tag(look: RoomLooks, hide: _Hide, size: tuple[float, float], scale: float) -> pygame.Surface:
    (wide, high), fitted = size, look.fitted
    canvas, alarm = Canvas(wide, high, scale), alarm_of(look)
    card, ink, faint = (_DEAD_CARD, p.TEXT, p.DIM) if look.wrecked else (_CARD, p.INK, p.FADED_INK)
    canvas.plaque((0, 0, wide, high), card, p.FADED_INK, 3, 1)
    if alarm:
        canvas.plaque((1, 1, wide - 2, high - 2), None, alarm, 2, 2.5)
    right = wide - 6 - canvas.text(look.label, wide - 5, 12, 11, faint, Face.BOLD, RIGHT)
    canvas.text(fitted.title, 6, 12, 15, ink, Face.BOLD, room=right - 7)
    fill, figure = armor_colours(hide.left, hide.built)
    shield = f'<path d="M1 1H17V9Q17 14 9 16Q1 14 1 9Z" fill="{fill}" stroke="{p.INK}"/>'
    canvas.drawing((wide - 23, 19, 18, 17), shield)
    canvas.text(str(hide.left), wide - 14, 27, 12, figure, Face.BOLD, CENTRE)
    right = wide - 27
    for icon, tint in marks_of(look):
        canvas.plaque((right - 16, 19, 16, 16), p.NIGHT, None, 8, 0)
        canvas.icon(icon, right - 8, 27, 13, tint)
        right -= 18
    if look.wrecked:
        canvas.text("MAIMED", 6, 28, 13, p.HAZARD_LIGHT, Face.BOLD)
        return canvas.surface
    figures = f"{'?' if look.left is None else look.left}/{fitted.condition}"
    right -= 4 + canvas.text(figures, right, 28, 13, ink, Face.BOLD, RIGHT)
    if look.left is None:
        canvas.fill((6, 25, right - 6, 6), p.RULING)
    else:
        share = look.left / fitted.condition
        canvas.fill((6, 24, right - 6, 8), p.INK)
        bar(canvas, (7, 25, right - 8, 6), share, health_colour(share))
    return canvas.surface
