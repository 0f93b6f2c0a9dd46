"""What is written and drawn on a bank of cloud, to plan by."""

from functools import lru_cache
from math import ceil, cos, sin, tau

import pygame

from game.client.board.camera import Camera, Point
from game.client.board.ground.billows import within
from game.client.board.labels import Labels
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.text import Face
from game.client.widgets.canvas import measure
from game.client.widgets.hud import Hud
from game.client.widgets.materials import tag
from game.client.widgets.tips import usual_tip
from game.content.living_sky import LivingSky
from game.content.weather import MOST_BANKS, Bank, CloudKind

INKS = {
    CloudKind.CLOUD: "#f2f4f4",
    CloudKind.RAIN: "#9cc0d8",
    CloudKind.SNOW: "#c4ccff",
    CloudKind.STORM: "#c89cff",
    CloudKind.SOLID: "#f6d2b0",
}
_ELBOW_ROOM = 70  # design units
_BEADS_APART = 11  # design units
_LABEL_TURNS = (0.75, 0.25, 0.625, 0.875, 0.375, 0.125, 0.5, 0)  # clockwise from its long axis


def fills(bank: Bank, altitude: int | None) -> bool:
    return altitude is not None and bank.floor <= altitude <= bank.ceiling


@lru_cache(maxsize=MOST_BANKS)
def _berths(bank: Bank) -> list[Point]:
    """The places for its label, just inside its rim."""
    offsets = (within(bank, cos(turns * tau), sin(turns * tau)) for turns in _LABEL_TURNS)
    return [(bank.x + x * 0.8, bank.y + y * 0.8) for x, y in offsets]


def draw_outline(screen: pygame.Surface, camera: Camera, bank: Bank, scale: float) -> None:
    """The rules' own ellipse, as a string of beads."""
    count = ceil(sum(bank.radii) / 2 * tau * camera.zoom / scale / _BEADS_APART / 8) * 8
    paint = f'fill="{INKS[bank.kind]}" stroke="#101826" stroke-width="1.5"'
    bead = shapes.drawing(f'<circle cx="4" cy="4" r="3" {paint}/>', 8, 8, scale)
    x, y = (at - bead.width / 2 for at in camera.to_screen(bank.x, bank.y))
    zoom = camera.zoom
    screen.fblits(
        [(bead, (x + east * zoom, y + south * zoom)) for east, south in _beads(bank, count)]
    )


@lru_cache(maxsize=16)
def _beads(bank: Bank, count: int) -> list[Point]:
    return [within(bank, cos(n * tau / count), sin(n * tau / count)) for n in range(count)]


def _heights(bank: Bank) -> str:
    return str(bank.floor) if bank.floor == bank.ceiling else f"{bank.floor}–{bank.ceiling}"


@lru_cache(maxsize=32)
def _label(kind: CloudKind, heights: str, lit: bool, scale: float) -> pygame.Surface:
    name, ink = kind.capitalize(), INKS[kind]
    widths = measure(name, 14, Face.LABEL, scale), measure(heights, 14, Face.BOLD, scale)
    canvas = tag(round(sum(widths)) + 50, 24, scale, ink if lit else "#4a5262", radius=11)
    canvas.icon(kind.replace(" ", "-"), 18, 12, 19, ink)
    canvas.text(name, 32, 12, 14, ink)
    canvas.text(heights, 39 + widths[0], 12, 14, p.TEXT, Face.BOLD)
    return canvas.surface


def label(
    screen: pygame.Surface,
    camera: Camera,
    bank: Bank,
    nth: int,
    labels: Labels,
    hud: Hud,
    sky: LivingSky,
    *,
    lit: bool,
) -> None:
    """On a clear part of its rim. In a crowd it gives way, until the bank is pointed at."""
    picture = _label(bank.kind, _heights(bank), lit, hud.scale)
    pointed = bank.depth_at(*camera.to_map(*hud.mouse)) >= 0 and not hud.covers(hud.mouse)
    for berth in _berths(bank):
        room = picture.get_rect(center=camera.to_screen(*berth))
        clear = labels.has_room(room.inflate([_ELBOW_ROOM * hud.scale] * 2))
        if screen.get_rect().contains(room) and (
            clear or (pointed and not hud.covers(room.center))
        ):
            spot = pygame.Rect(room.centerx, room.bottom, 1, 1)
            place = labels.put(screen, picture, spot, ("bank", nth))
            if place.collidepoint(hud.mouse):
                tip = usual_tip(bank.kind.capitalize()).format(sky=sky)
                hud.remark(place, tip.replace("\n", f", at altitude {_heights(bank)}\n", 1))
            return
