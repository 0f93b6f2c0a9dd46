"""Raindrops, snowflakes and streaks of wind. Where each one is follows from the clock alone."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, hypot, pi, sin
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.board.camera import Camera, Point
from game.client.board.ground.billows import within
from game.client.board.weather.outlook import Outlook
from game.client.paint.art import rasterised
from game.client.paint.shapes import direction, polar
from game.content.weather import Bank, Downfall

_STAGES, _SORTS = 8, 3  # steps in a speck's life, and how many sizes there are
_MOST = 400
# Irrational steps spread them more evenly than dice would.
_CHANCES = np.outer((0.81917, 0.67104, 0.5497), np.arange(_MOST)) % 1
_HOPS = np.array([[0.37], [0.59]])  # from where one life starts to where the next does
_USUAL_ZOOM = 60
_THINNED = 0.45  # of the specks

Places = NDArray[np.float64]


class Flurry(NamedTuple):
    """Lengths are in design units, so that it looks the same at any zoom."""

    speck: Callable[[int, float, float], tuple[str, float, float]]  # markup, length and breadth
    specks: int  # on the whole screen
    life: float  # seconds
    velocity: Point
    force: float = 0
    thickness: float = 0  # specks from a bank, for each square of its radius


def _drops(sort: int, share: float, force: float) -> tuple[str, float, float]:
    """Three to a speck, as it is the number of blits that costs."""
    body = ""
    for nth in range(3):
        long, wide = (34 - 6 * nth) * (0.7 + force * 0.8), 1.15 - 0.15 * nth
        x, y = polar((0, 0), 14 + 15 * ((nth + sort) % 3), nth * 130 + sort * 75)
        opacity = (0.62 - 0.1 * nth) * sin(pi * share) ** 0.5
        path = f"M{x - long / 2} {y}l{long - 2} {-wide}q2 {wide} 0 {2 * wide}Z"
        body += f'<path d="{path}" fill="#cfe4f8" opacity="{opacity}"/>'
    return body, 140, 92


def _flake(sort: int, share: float, force: float) -> tuple[str, float, float]:
    radius, sway = 1.3 + 0.6 * sort, sin(share * 5 + sort * 2) * 2.5
    body = (
        f'<g opacity="{sin(pi * share) ** 0.5}" transform="translate(0 {sway})">'
        f'<circle r="{radius + 1.1}" fill="#46568c" opacity=".35"/>'
        f'<circle r="{radius}" fill="#ffffff"/></g>'
    )
    return body, 10, 14


def _streak(sort: int, share: float, force: float) -> tuple[str, float, float]:
    """A ribbon, thickest near its head, down which a wave passes."""
    long, steps = (70 + 120 * force) * (0.7 + 0.2 * sort), [n / 16 for n in range(17)]
    middle = [(long * (t - 0.5), sin(t * 5 + share * 3 + sort * 2) * long / 45) for t in steps]
    widths = [sin(pi * t**1.8) * (0.9 + 0.6 * force) for t in steps]
    sides = [
        [f"{x:.1f} {y + side * wide:.2f}" for (x, y), wide in zip(middle, widths, strict=True)]
        for side in (-1, 1)
    ]
    path, opacity = "L".join([*sides[0], *reversed(sides[1])]), 0.46 * sin(pi * share)
    return f'<path d="M{path}Z" fill="#ffffff" opacity="{opacity}"/>', long, long / 20 + 4


def wind(outlook: Outlook) -> Flurry:
    """The stronger it is, the more, longer and quicker its streaks."""
    force = outlook.force
    velocity = polar((0, 0), 40 + 420 * force**1.5, outlook.downwind)
    return Flurry(_streak, round(8 + 16 * force), 2.6 - 1.4 * force, velocity, force)


def falling(downfall: Downfall, outlook: Outlook) -> Flurry:
    rain, force = downfall is Downfall.RAIN, outlook.force
    # It falls down the screen, as people expect, and is blown aside.
    sinking, blown = (330, 850) if rain else (42, 230)
    east, south = polar((0, 0), blown * force, outlook.downwind)
    south += sinking * (1 if south > -sinking / 2 else 0.2)
    if rain:
        return Flurry(_drops, 160, 0.3, (east, south), force, 2.2)
    return Flurry(_flake, 300, 1.5, (east, south), thickness=13)


@lru_cache(maxsize=6)
def _specks(flurry: Flurry, scale: float) -> list[pygame.Surface]:
    degrees, pictures = direction((0, 0), flurry.velocity), []
    east, south = map(abs, polar((0, 0), scale, degrees))
    for sort, stage in np.ndindex(_SORTS, _STAGES):
        body, long, broad = flurry.speck(sort, (stage + 0.5) / _STAGES, flurry.force)
        wide, high = ceil(long * east + broad * south), ceil(long * south + broad * east)
        place = f"translate({wide / 2} {high / 2}) rotate({degrees - 90}) scale({scale})"
        pictures.append(rasterised(body, (wide, high), place))
        # Nearly all of a speck's picture is empty, which this lets a blit skip.
        pictures[-1].set_alpha(255, pygame.RLEACCEL)
    return pictures


@lru_cache(maxsize=6)
def _constants(flurry: Flurry, scale: float) -> Places:
    """For each speck: its way in pixels, half its picture's size, and its sort's first picture."""
    sorts = np.arange(_MOST) % _SORTS
    ways = np.outer(flurry.velocity, flurry.life * scale * (0.8 + 0.2 * sorts))
    halves = np.array([speck.size for speck in _specks(flurry, scale)[::_STAGES]])[sorts].T / 2
    return np.vstack((ways, halves, sorts * _STAGES))


def _lives(flurry: Flurry, count: float, clock: float, thin: bool) -> tuple[Places, Places]:
    """How far through its life each speck is, and two chances that are new with each life."""
    count = round(count * (_THINNED if thin else 1))
    share, lives = np.modf(_CHANCES[2, :count] + clock / flurry.life)
    return share, np.modf(_CHANCES[:2, :count] + lives * _HOPS)[0]


def _draw(
    screen: pygame.Surface,
    flurry: Flurry,
    middles: Places,
    share: Places,
    scale: float,
    stride: float = 1,
) -> None:
    """`middles` is where each is halfway through its life."""
    specks, each = _specks(flurry, scale), _constants(flurry, scale)[:, : len(share)]
    xs, ys = (middles + each[:2] * ((share - 0.5) * stride) - each[2:4]).astype(int).tolist()
    chosen = map(specks.__getitem__, (each[4] + share * _STAGES).astype(int).tolist())
    screen.fblits(list(zip(chosen, zip(xs, ys, strict=True), strict=True)))


def draw_everywhere(
    screen: pygame.Surface, camera: Camera, flurry: Flurry, clock: float, scale: float, thin: bool
) -> None:
    share, chances = _lives(flurry, flurry.specks, clock, thin)
    size = np.array(camera.size)[:, None]
    # They go by as the camera pans, but take no notice of its zoom.
    panned = np.array([[camera.x], [camera.y]]) * _USUAL_ZOOM * scale
    _draw(screen, flurry, (chances * size - panned) % size, share, scale)


def draw_from_bank(
    screen: pygame.Surface,
    camera: Camera,
    flurry: Flurry,
    bank: Bank,
    clock: float,
    scale: float,
    thin: bool,
) -> None:
    count = bank.radii[0] * bank.radii[1] * flurry.thickness
    count *= min(1, camera.zoom / scale / _USUAL_ZOOM)
    share, (out, turn) = _lives(flurry, count, clock, thin)
    disc = np.sqrt(out) * np.array([np.cos(turn * 2 * pi), np.sin(turn * 2 * pi)])
    axes = np.array([within(bank, 1, 0), within(bank, 0, 1)]).T * camera.zoom
    middles = axes @ disc + np.array(camera.to_screen(bank.x, bank.y))[:, None]
    # They go no further than keeps them near the ellipse, however hard the wind blows.
    stride = min(1, 2 * camera.zoom / (hypot(*flurry.velocity) * flurry.life * scale))
    _draw(screen, flurry, middles, share, scale, stride)
