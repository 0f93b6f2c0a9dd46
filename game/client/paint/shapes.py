"""Smooth-edged shapes, which pygame's own drawing lacks."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, radians, sin

import pygame

from game.client.board.camera import Point
from game.client.paint.art import rasterised

Fill = str | tuple[str, ...] | None  # several colours shade from top to bottom


@lru_cache(maxsize=256)
def drawing(body: str, width: float, height: float, scale: float) -> pygame.Surface:
    """SVG elements, in a box of this size."""
    wide, high = max(1, round(width * scale)), max(1, round(height * scale))
    return rasterised(body, (wide, high), f"scale({wide / width} {high / height})")


def plaque(
    width: float, height: float, scale: float, fill: Fill, edge: Fill, radius: float, line: float
) -> pygame.Surface:
    """A rounded rectangle. A long one is the same all along, so a short one is stretched."""
    end = ceil((radius + line) * scale) + 1
    short, wide = (2 * end + 1) / scale, round(width * scale)
    if wide <= 2 * end + 1:
        return _plaque(width, height, scale, fill, edge, radius, line)
    return _lengthened(_plaque(short, height, scale, fill, edge, radius, line), wide)


@lru_cache(maxsize=128)
def _lengthened(short: pygame.Surface, width: int) -> pygame.Surface:
    end, high = short.width // 2, short.height
    long = pygame.transform.scale(short.subsurface(end, 0, 1, high), (width, high))
    for x, to in ((0, 0), (end + 1, width - end)):
        pygame.transform.scale(
            short.subsurface(x, 0, end, high), (end, high), long.subsurface(to, 0, end, high)
        )
    return long


def _plaque(
    width: float, height: float, scale: float, fill: Fill, edge: Fill, radius: float, line: float
) -> pygame.Surface:
    shades = ""
    paints = []
    for name, paint in (("fill", fill), ("edge", edge)):
        if isinstance(paint, tuple):
            stops = "".join(
                f'<stop offset="{n / (len(paint) - 1)}" stop-color="{colour}"/>'
                for n, colour in enumerate(paint)
            )
            downwards = 'x1="0%" y1="0%" x2="0%" y2="100%"'
            shades += f'<linearGradient id="{name}" {downwards}>{stops}</linearGradient>'
        paints.append(f"url(#{name})" if isinstance(paint, tuple) else paint or "none")
    body = (
        f'<defs>{shades}</defs><rect x="{line / 2}" y="{line / 2}" width="{width - line}" '
        f'height="{height - line}" rx="{radius}" fill="{paints[0]}" stroke="{paints[1]}" '
        f'stroke-width="{line}"/>'
    )
    return drawing(body, width, height, scale)


def uncovered(area: pygame.Rect, covers: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    """What is left of it, in pieces."""
    if (first := area.collidelist(covers)) < 0:
        return [area] if area else []
    hole = area.clip(covers[first])
    around = (
        pygame.Rect(area.x, area.y, area.width, hole.top - area.top),
        pygame.Rect(area.x, hole.bottom, area.width, area.bottom - hole.bottom),
        pygame.Rect(area.x, hole.y, hole.left - area.left, hole.height),
        pygame.Rect(hole.right, hole.y, area.right - hole.right, hole.height),
    )
    return [piece for part in around if part for piece in uncovered(part, covers[first + 1 :])]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """`degrees` is clockwise from north."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def arc(centre: Point, radius: float, first: float, last: float) -> list[Point]:
    steps = max(2, round(abs(last - first) / 4))
    return [polar(centre, radius, first + (last - first) * n / steps) for n in range(steps + 1)]


def stroke(
    screen: pygame.Surface, points: Sequence[Point], colour: str, width: float, under: str = ""
) -> None:
    """A line through the points, on a wider one of the colour `under` so that it reads anywhere."""
    for paint, thickness in ((under, width + 2), (colour, width)):
        for start, end in pairwise(points) if paint else ():
            pygame.draw.aaline(screen, paint, start, end, max(1, round(thickness)))


def dots(screen: pygame.Surface, start: Point, end: Point, colour: str, scale: float) -> None:
    count = max(1, round(dist(start, end) / (9 * scale)))
    dot = drawing(f'<circle cx="3" cy="3" r="2.3" fill="{colour}" stroke="#1c1408"/>', 6, 6, scale)
    (x, y), half = start, dot.width / 2
    dx, dy = (end[0] - x) / count, (end[1] - y) / count
    screen.fblits([(dot, (x + dx * n - half, y + dy * n - half)) for n in range(count + 1)])


def direction(start: Point, end: Point) -> float:
    """In degrees clockwise from north."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
