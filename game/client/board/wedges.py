"""Fields of fire, as a wash of gold with an outline."""

from functools import lru_cache

import pygame

from game.client.board.camera import Point
from game.client.paint import palette as p

Outlines = tuple[tuple[Point, ...], ...]  # in pixels


@lru_cache(maxsize=1)
def _wash(outlines: Outlines, size: tuple[int, int]) -> tuple[pygame.Surface, Point]:
    xs, ys = zip(*(point for points in outlines for point in points), strict=True)
    box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    box = box.clip((0, 0), size)
    wash = pygame.Surface(box.size, pygame.SRCALPHA)
    for points in outlines:
        pygame.draw.polygon(wash, (255, 224, 138, 44), [(x - box.x, y - box.y) for x, y in points])
    return wash, box.topleft


def draw_wedges(screen: pygame.Surface, outlines: Outlines) -> None:
    if outlines:
        screen.blit(*_wash(outlines, screen.size))
    for points in outlines:
        # A dark twin keeps it clear of sand and snow.
        pygame.draw.aalines(screen, "#0b2a3c", True, [(x + 1, y + 1) for x, y in points])
        pygame.draw.aalines(screen, p.TARGET, True, points)
