"""One tree seen from above, as SVG in hundredths of a space."""

import cmath
import math
from functools import cache

import pygame

from game.client.board.ground.scenery import Woods
from game.client.board.ground.window import Window
from game.client.paint.fields import rgb

SPRITE = 0.375  # spaces
KINDS = 9


@cache
def tree(woods: Woods, density: float, kind: int, brightness: int) -> pygame.Surface:
    green = rgb(woods.greens[kind % 3]) * (0.5 + brightness * 0.12)
    shaded, sunlit = (
        "#{:02x}{:02x}{:02x}".format(*map(int, green * tint)) for tint in (1, (1.34, 1.25, 1.08))
    )
    shapes = _SHAPES[woods.tree](4.6 + kind // 3 * 1.35, kind, shaded, sunlit)
    pixels = round(SPRITE * density)
    return Window(-SPRITE / 2, -SPRITE / 2, density, pixels, pixels).drawing(shapes)


def _broadleaf(radius: float, _turn: float, shaded: str, sunlit: str) -> str:
    return (
        f'<circle cx="4" cy="4.4" r="{radius * 1.05}" fill="#142c26" opacity="0.3"/>'
        f'<circle r="{radius}" fill="{shaded}"/>'
        f'<circle cx="-1.4" cy="-1.6" r="{radius * 0.68}" fill="{sunlit}" opacity="0.5"/>'
        f'<circle cx="-1.9" cy="-2.1" r="{radius * 0.42}" fill="{sunlit}" opacity="0.8"/>'
    )


def _palm(radius: float, turn: float, shaded: str, sunlit: str) -> str:
    return (
        '<path d="M0 0L7 7" stroke="#2c2420" stroke-width="1.4" opacity="0.3"/>'
        f'<path d="{_star(5 + 5j, radius * 1.3, 7, 0.4, turn)}" fill="#2c2420" opacity="0.3"/>'
        f'<path d="{_star(-2 - 2j, radius * 1.5, 7, 0.36, turn)}" fill="{shaded}"/>'
        f'<path d="{_star(-2.6 - 2.6j, radius * 1.1, 7, 0.25, turn)}" fill="{sunlit}"/>'
    )


def _conifer(radius: float, turn: float, shaded: str, sunlit: str) -> str:
    """It leans a little to the north, since a spire seen from straight above is only a dot."""
    wide, tall = radius * 0.72, radius * 1.25 + turn % 2
    edge = ((0.55, -0.2), (0.3, -0.22), (0.8, 0.3), (0.5, 0.28), (1, 0.75), (0, 0.92))

    def half(side: int) -> str:
        return f"M0 {-tall}" + "".join(f"L{x * wide * side} {y * tall}" for x, y in edge) + "Z"

    shadow = f"M{wide} {tall * 0.3}L{tall * 1.6} {tall * 1.6}L{-wide} {tall * 0.8}Z"
    snow = f"M0 {-tall}l{-wide * 0.45} {tall * 0.7}h{wide * 0.5}Z"
    return (
        f'<path d="{shadow}" fill="#22344e" opacity="0.24"/>'
        f'<path d="{half(1)}{half(-1)}" fill="{shaded}"/><path d="{half(-1)}" fill="{sunlit}"/>'
        f'<path d="{snow}" fill="#a8b8bc" opacity="0.7"/>'
    )


def _star(middle: complex, radius: float, points: int, waist: float, turn: float) -> str:
    corners = (
        middle + cmath.rect(radius * (waist if step % 2 else 1), turn + step * math.pi / points)
        for step in range(2 * points)
    )
    return "M" + "L".join(f"{corner.real:.2f} {corner.imag:.2f}" for corner in corners) + "Z"


_SHAPES = {"broadleaf": _broadleaf, "palm": _palm, "conifer": _conifer}
