"""Cloud on the minimap, and cloud, ice and thin air on the altitude strip."""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, degrees

import pygame

from game.client.board.ground.billows import reach
from game.client.board.weather import Outlook
from game.client.board.weather.marks import INKS
from game.client.paint import art
from game.client.paint.text import Face, lettering
from game.content.terrain import CEILING
from game.content.weather import Bank, CloudKind

_ICE, _THIN_AIR = "#d8f6ff", "#ffd8a8"


def explained(outlook: Outlook) -> str:
    """Lines for the strip's tip."""
    tip = "\nBanks of cloud near the ships are shown from floor to ceiling." * bool(outlook.banks)
    if outlook.ice_from is not None:
        tip += f"\nFrom altitude {outlook.ice_from} up, a ship ices in cloud, rain or snow."
    if outlook.thin_air_from is not None:
        tip += f"\nFrom altitude {outlook.thin_air_from} up, the air is too thin to work well in."
    return tip


def _paint(kind: CloudKind) -> str:
    fill = "#3a3458" if kind is CloudKind.STORM else INKS[kind]
    return f'fill="{fill}" fill-opacity=".66" stroke="{INKS[kind]}"'


@lru_cache(maxsize=2)
def from_above(banks: tuple[Bank, ...], size: tuple[int, int], density: float) -> pygame.Surface:
    ellipses = "".join(
        f'<ellipse rx="{bank.radii[0]}" ry="{bank.radii[1]}" {_paint(bank.kind)} '
        f'transform="translate({bank.x} {bank.y}) rotate({degrees(atan2(*bank.along[::-1]))})" '
        f'stroke-width="{1 / density}"/>'
        for bank in banks
    )
    return art.rasterised(ellipses, size, f"scale({density})")


def draw_from_the_south(
    strip: pygame.Surface,
    outlook: Outlook,
    area: pygame.FRect,
    level: Callable[[float], float],
    scale: float,
    taken: list[pygame.Rect],
) -> None:
    """`area` is the part of the map that is seen, and `level` an altitude's design units down.

    Its words keep clear of what is `taken`.
    """
    across = strip.width / area.width
    for bank in sorted(outlook.banks, key=lambda bank: bank.y):
        east, south = reach(bank)
        if area.inflate(2 * east, 2 * south).collidepoint(bank.x, bank.y):
            foot, wide = level(bank.floor - 0.5), 2 * max(4, round(east * across / scale))
            side = _heap(bank.kind, wide, round(foot - level(bank.ceiling + 0.5)), scale)
            strip.blit(side, side.get_rect(midbottom=((bank.x - area.x) * across, foot * scale)))
    for altitude, words, colour in (
        (outlook.ice_from, "ice", _ICE),
        (outlook.thin_air_from, "thin air", _THIN_AIR),
    ):
        if altitude is not None:
            y = round(level(altitude - 0.5) * scale)
            strip.blit(_dashes(colour, strip.width, scale), (0, y))
            name = lettering(words, Face.BOLD, 11.5 * scale, colour, "#14283c")
            places = [
                name.get_rect(midleft=(x, y + down * scale))
                for down in ((7,) if altitude > CEILING - 2 else (-5, 7))
                for x in range(1, strip.width - name.width, round(12 * scale))
            ]
            place = min(places, key=lambda place: len(place.collidelistall(taken)))
            strip.blit(name, place)
            taken = [*taken, place]


@lru_cache(maxsize=64)
def _heap(kind: CloudKind, wide: int, high: int, scale: float) -> pygame.Surface:
    """Flat beneath and billowing above."""
    billows, rise, foot = max(2, round(wide / 13)), min(3.5, high / 2), high - 0.5
    step = (wide - 2) / billows
    top = f"c0 {-rise * 1.3} {step} {-rise * 1.3} {step} 0" * billows
    path = f"M1 {rise + 0.5}{top}Q{wide} {foot} {wide - 4} {foot}H4Q0 {foot} 1 {rise + 0.5}Z"
    body = f'<path d="{path}" {_paint(kind)} stroke-width=".8"/>'
    return art.rasterised(body, (round(wide * scale), round(high * scale)), f"scale({scale})")


@lru_cache(maxsize=4)
def _dashes(colour: str, width: int, scale: float) -> pygame.Surface:
    line = pygame.Surface((width, max(1, round(scale))), pygame.SRCALPHA)
    for x in range(0, width, round(6 * scale)):
        line.fill(colour, (x, 0, 4 * scale, line.height))
    return line
