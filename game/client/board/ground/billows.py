"""Paints a bank of cloud: puffs heaped within its ellipse, lit from the north-west."""

from collections.abc import Iterator
from itertools import chain
from math import ceil, cos, hypot, sin, sqrt, tau
from operator import attrgetter
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.client.board.camera import Point
from game.client.board.ground.tints import Stops, graded
from game.client.board.ground.window import Window, as_field, length
from game.client.paint.fields import Field, fractal, mix, rgb, smoothstep, to_surface
from game.content.weather import Bank, CloudKind

_FRINGE = 0.5  # spaces beyond the ellipse, for its wisps
_SHADOW_SLIDE = 0.5
_USUAL_RADIUS = 5  # A greater bank has greater puffs, and so no more of them.
_SUN = (-0.65, -0.76)
_LEAST_TO_BUD = 10  # pixels of radius
_HEIGHT = attrgetter("height")


class Vapour(NamedTuple):
    """How a kind of cloud looks."""

    shading: Stops  # from deep shade at 0 to full sun at 1
    puff: float  # the radius of the largest, in spaces
    buds: tuple[int, ...]  # lesser puffs on each, and on each of those
    feather: float  # the share of a puff's radius over which it fades; with none it is hewn
    ragged: float  # spaces that the wind has torn it by
    swirl: float = 0  # radians that its middle is wound round by


_FAIR = ((0, "#647da0"), (0.3, "#93a8c3"), (0.56, "#c6d1de"), (0.78, "#e9e9e6"), (1, "#fffaec"))
_SLATE = ((0, "#2b3d50"), (0.35, "#4d6479"), (0.65, "#7a91a4"), (1, "#bccad2"))
_FROSTY = ((0, "#5c66a6"), (0.3, "#8b98d0"), (0.6, "#c0cff1"), (1, "#f8fdff"))
_BRUISED = ((0, "#0e0e20"), (0.3, "#23253e"), (0.56, "#414564"), (0.8, "#70738f"), (1, "#b9b0b6"))
_QUARTZ = ((0, "#4a4470"), (0.3, "#9588ae"), (0.55, "#d2bcc0"), (0.8, "#f4e2c6"), (1, "#fffcee"))
VAPOURS = {
    CloudKind.CLOUD: Vapour(_FAIR, 1.15, (7, 4), 0.42, 0.075),
    CloudKind.RAIN: Vapour(_SLATE, 1.15, (6, 2), 0.6, 0.15),
    CloudKind.SNOW: Vapour(_FROSTY, 0.6, (6,), 0.65, 0.12),
    CloudKind.STORM: Vapour(_BRUISED, 1.2, (8, 4), 0.36, 0.075, swirl=0.8),
    CloudKind.SOLID: Vapour(_QUARTZ, 1.05, (2,), 0, 0),
}


class Puff(NamedTuple):
    x: float
    y: float
    height: float  # which only says what lies over what
    radius: float
    light: float


def reach(bank: Bank) -> Point:
    """How far its ellipse goes east and south of its middle."""
    (east, south), (along, across) = bank.along, bank.radii
    return hypot(along * east, across * south), hypot(along * south, across * east)


def within(bank: Bank, along: float, across: float) -> Point:
    """Spaces from its middle, for a point of the unit circle that stands for it."""
    (east, south), along, across = bank.along, along * bank.radii[0], across * bank.radii[1]
    return along * east - across * south, along * south + across * east


def _grandeur(bank: Bank) -> float:
    return max(1, max(bank.radii) / _USUAL_RADIUS)


def extent(bank: Bank) -> pygame.FRect:
    """What its picture covers, in spaces from its middle."""
    east, south = (spaces + _FRINGE * _grandeur(bank) for spaces in reach(bank))
    return pygame.FRect(-east, -south, 2 * east + _SHADOW_SLIDE, 2 * south + _SHADOW_SLIDE)


def paint_bank(bank: Bank, seed: int, density: float) -> pygame.Surface:
    """With its shadow. `density` is the pixels to a space for a bank of the usual size."""
    grandeur, box, vapour = _grandeur(bank), extent(bank), VAPOURS[bank.kind]
    columns, rows = (ceil(side * density / grandeur) for side in box.size)
    window = Window(box.x / grandeur, box.y / grandeur, density, columns, rows)
    radii = bank.radii[0] / grandeur, bank.radii[1] / grandeur
    bank = Bank(bank.kind, 0, 0, radii, bank.floor, bank.ceiling, bank.along)

    light, cover = _heap(window, sorted(_puffs(bank, vapour, seed, density), key=_HEIGHT), vapour)
    light, alpha = _weathered(window, light, cover, bank, seed)

    slide = round(_SHADOW_SLIDE / grandeur * density)
    shadow = np.pad(window.blurred(alpha, 0.16), ((slide, 0), (slide, 0)))[:rows, :columns]
    both = as_field(alpha + shadow * 0.36 * (1 - alpha))
    colour = mix(graded(light, vapour.shading), rgb("#071422"), 1 - alpha / (both + 1e-4))
    return to_surface(colour, as_field(both * _border(rows)[:, None] * _border(columns)))


def _border(pixels: int) -> Field:
    return smoothstep(1, 0.93, abs(np.linspace(-1, 1, pixels)))


def _sunward(x: float, y: float) -> float:
    return x * _SUN[0] + y * _SUN[1]


def _puffs(bank: Bank, vapour: Vapour, seed: int, density: float) -> Iterator[Puff]:
    """In rings from the rim inwards. The rim's are the smallest, to keep its line true."""
    dice, least = Random(seed), min(bank.radii)
    size = min(vapour.puff, least * 0.45)
    inset, radius = size * 0.42, size * 0.55
    while inset < least + size:
        along, across = (max(0.02, 1 - inset / each) for each in bank.radii)
        count = ceil(tau * hypot(*within(bank, along, across)) / sqrt(2) / (radius * 1.2))
        depth, start = min(1, (inset - size * 0.42) / least), dice.uniform(0, tau)
        stray = radius * (0.45 if depth else 0.2) * (1 if vapour.feather else 0.4)
        for nth in range(count):
            turn = start + (nth + dice.uniform(-0.25, 0.25)) * tau / count
            x, y = within(bank, along * cos(turn), across * sin(turn))
            x, y = x + dice.uniform(-stray, stray), y + dice.uniform(-stray, stray)
            height = depth + dice.uniform(-0.22, 0.22)
            light = 0.44 + height * 0.27 + _sunward(x, y) / max(bank.radii) * 0.17
            puff = Puff(x, y, height, radius * dice.uniform(0.7, 1.25), light)
            yield from _budding(puff, vapour.buds, Random(dice.random()), density)
        inset, radius = inset + radius * 1.15, min(size, radius * 1.5)


def _budding(puff: Puff, buds: tuple[int, ...], dice: Random, density: float) -> list[Puff]:
    """A bud is lit as the side of the puff that it grows on is."""
    puffs = [puff]
    for _ in range(buds[0] if buds and puff.radius * density > _LEAST_TO_BUD else 0):
        turn, out, share = dice.uniform(0, tau), dice.uniform(0.35, 0.85), dice.uniform(0.3, 0.55)
        east, south = cos(turn) * out, sin(turn) * out
        bud = Puff(
            puff.x + east * puff.radius,
            puff.y + south * puff.radius,
            puff.height + (1 - out) * puff.radius * 0.05,
            puff.radius * share,
            puff.light + _sunward(east, south) * _roundness(puff) + 0.015,
        )
        puffs.append(bud)
    generation = [_budding(bud, buds[1:], dice, density) for bud in puffs[1:]]
    return [puff, *chain.from_iterable(generation)]


def _roundness(puff: Puff) -> float:
    """Light soaks through a small puff, which so has little shade of its own."""
    return 0.27 * sqrt(puff.radius)


def _heap(window: Window, puffs: list[Puff], vapour: Vapour) -> tuple[Field, Field]:
    """How well lit each pixel is, and how well covered."""
    light, cover = np.zeros((2, window.rows, window.columns), np.float32)
    for puff in puffs:
        far = puff.radius * 1.5
        columns, rows = (
            slice(max(0, int((at - far) * window.density)), ceil((at + far) * window.density))
            for at in (puff.x - window.left, puff.y - window.top)
        )
        x = as_field((window.xs[columns] - puff.x) / puff.radius)
        y = as_field((window.ys[rows, None] - puff.y) / puff.radius)
        out, lit, covered = length(x, y), light[rows, columns], cover[rows, columns]
        tone = as_field(puff.light + (x * _SUN[0] + y * _SUN[1]) * _roundness(puff))
        if not vapour.feather:
            out, tone = _hewn(x, y, puff)
        feather = vapour.feather or 1.5 / window.density / puff.radius
        body = np.clip((1 + feather * 0.3 - out) / feather, 0, 1)
        body *= body * (3 - 2 * body)
        shadow = np.clip(1.15 - length(x + _SUN[0] * 0.35, y + _SUN[1] * 0.35), 0, 0.5)
        lit *= 1 - shadow * (puff.radius * (0.3 if vapour.feather else 0.6))
        lit += (tone - lit) * body
        covered += (1 - covered) * body
    return as_field(light / (cover + 1e-3)), cover


def _hewn(x: Field, y: Field, puff: Puff) -> tuple[Field, Field]:
    """Solid cloud is cut in facets, like quartz. How far out each pixel is, and how well lit."""
    turns = [puff.x * 9 + (nth + sin(nth * puff.y * 7) * 0.25) * tau / 7 for nth in range(7)]
    faces = np.array([x * cos(turn) + y * sin(turn) for turn in turns]) / 0.9
    out, slopes = faces.max(0), as_field([_sunward(cos(turn), sin(turn)) for turn in turns])
    bevel = smoothstep(0.5, 0.54, out + (x + y) * 0.09)
    edge = smoothstep(0.05, 0.015, (1 - out) * puff.radius)
    facets = (slopes[faces.argmax(0)] * 0.2 - 0.1) * bevel - (x + y) * 0.04
    return out, as_field(puff.light + 0.2 + facets - edge * 0.22)


def _weathered(
    window: Window, light: Field, cover: Field, bank: Bank, seed: int
) -> tuple[Field, Field]:
    """Wound round, frayed, and hung about with mist."""
    vapour, (x, y), (east, south) = VAPOURS[bank.kind], window.points, bank.along
    along, across = (x * east + y * south) / bank.radii[0], (y * east - x * south) / bank.radii[1]
    out = length(as_field(along), as_field(across))
    turn = vapour.swirl * smoothstep(1.05, 0, out)
    cosine, sine = np.cos(turn), np.sin(turn)
    along, across = (
        (along * cosine - across * sine) * bank.radii[0],
        (along * sine + across * cosine) * bank.radii[1],
    )
    fray = vapour.ragged * (0.8 + 1.3 * smoothstep(0.7, 1.05, out))
    x = along * east - across * south + window.noise(0.42, seed + 1, 4, 0.6) * fray
    y = along * south + across * east + window.noise(0.42, seed + 2, 4, 0.6) * fray * 0.7
    light, cover = window.sample(light, x, y), window.sample(cover, x, y)
    wisps = fractal(window.xs / 1.3, window.ys / 0.6, seed + 3, 4, 0.58)
    if not vapour.feather:
        wreath = smoothstep(0.3, 0, abs(out - 0.9)) * smoothstep(-0.6, 1, wisps) * 0.8
        both = as_field(np.maximum(cover, out < 0.85) * (1 - wreath) + wreath)
        return as_field(light + (0.88 - light) * wreath / (both + 1e-3)), both
    cover *= smoothstep(1.2, 0.72, out - wisps * 0.09)
    # The mist also fills any chink between the puffs, which must not look like clear air.
    mist = smoothstep(1.14, 0.7, out - wisps * 0.1) ** 1.3
    both = as_field(cover + mist * (1 - cover))
    light += (0.2 + 0.46 * out**2 - light) * (1 - cover / (both + 1e-3))
    return as_field(light + wisps * 0.025), both
