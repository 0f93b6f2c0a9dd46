"""Grapple lines: flying out, holding, and whipping back."""

import math
from dataclasses import dataclass

import pygame

from game.client.board.camera import Camera, Point
from game.client.paint import art, shapes
from game.client.paint.palette import INK

_ROPE = "#e8d8a8"
_LINKS = 20


@dataclass(slots=True)
class Line:
    start: Point
    end: Point
    seconds: float
    homeward: bool = False
    hooked: bool = True  # A line that snaps has lost its grapnel.
    share: float = 0

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        # Either way it starts fast. Flying out it straightens, and coming home it thrashes.
        left = (1 - self.share) ** 2
        out = left if self.homeward else 1 - left
        slack = math.sin(math.pi * self.share**0.6) * (0.38 if self.homeward else 0.16)
        tip = pygame.Vector2(self.start).lerp(self.end, out)
        waves = slack * (not calm), self.share * 16
        draw_line(screen, camera, self.start, (tip.x, tip.y), *waves, hooked=self.hooked)


def draw_line(
    screen: pygame.Surface,
    camera: Camera,
    start: Point,
    end: Point,
    slack: float = 0,
    phase: float = 0,
    *,
    hooked: bool = True,
) -> None:
    """`slack` is the height in spaces of the waves along it."""
    first = pygame.Vector2(camera.to_screen(*start))
    run = camera.to_screen(*end) - first
    degrees, links = run.as_polar()[1], _LINKS if slack else 1
    aside = pygame.Vector2(0, min(slack * camera.zoom, run.length() / 3)).rotate(degrees)
    shares = (link / links for link in range(links + 1))
    points = [
        first + run * s + aside * math.sin(s * 11 - phase) * math.sin(s * 2.6) for s in shares
    ]
    shapes.stroke(screen, [(p.x, p.y) for p in points], _ROPE, max(1.5, camera.zoom / 28), INK)
    if hooked:
        hook = art.picture("fittings/grapnel", (round(camera.zoom / 8) * 3 + 4,) * 2)
        hook = pygame.transform.rotozoom(hook, -degrees, 1)
        screen.blit(hook, hook.get_rect(center=points[-1]))
