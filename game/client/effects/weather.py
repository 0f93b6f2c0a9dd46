"""What the weather does to a ship, as it is seen. Each is launched as a line is, and passes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import pi, sin
from random import Random

import pygame

from game.client.board.camera import Camera, Point
from game.client.effects.lightning import draw_forks, forks
from game.client.effects.lines import Line
from game.client.paint import art, shapes
from game.client.paint.shapes import direction, polar

_HALO = (
    '<defs><radialGradient id="halo" gradientUnits="userSpaceOnUse" cx="48" cy="48" r="48">'
    '<stop offset="0" stop-color="#ffffff" stop-opacity=".85"/>'
    '<stop offset=".25" stop-color="#c0c4ff" stop-opacity=".45"/>'
    '<stop offset=".6" stop-color="#8880ff" stop-opacity=".13"/>'
    '<stop offset="1" stop-color="#8880ff" stop-opacity="0"/>'
    '</radialGradient></defs><circle cx="48" cy="48" r="48" fill="url(#halo)"/>'
)
_WIDEST_HALO = 560  # pixels


@dataclass(slots=True)
class Bolt(Line):
    """In calm it neither glares nor flickers."""

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        left = 1 - self.share
        strength = 1 if calm else left**0.5 * (1.25 + 0.35 * sin(self.share * 11 + 1))
        if not calm:
            glare = art.faded(shapes.drawing(_HALO, 96, 96, 2), round(255 * left**2))
            glare = pygame.transform.scale(glare, [min(_WIDEST_HALO, 6 * camera.zoom)] * 2)
            screen.blit(glare, glare.get_rect(center=camera.to_screen(*self.end)))
        draw_forks(screen, camera, forks(self.start, self.end, round(self.end[0] * 9)), strength)


def _draw_wisp(screen: pygame.Surface, camera: Camera, path: list[Point], fullness: float) -> None:
    """Thickest near its head, which is the last point."""
    points = [camera.to_screen(*point) for point in path]
    sides: tuple[list[Point], list[Point]] = [], []
    for nth, point in enumerate(points[1:], 1):
        wide = sin(pi * (nth / len(path)) ** 1.7) * fullness * camera.zoom / 34
        for side, turn in zip(sides, (-90, 90), strict=True):
            side.append(polar(point, wide, direction(points[nth - 1], point) + turn))
    outline = [points[0], *sides[0], *reversed(sides[1])]
    pygame.draw.polygon(screen, "#e8f4fc", outline)
    pygame.draw.aalines(screen, "#e8f4fc", True, outline)


def _wisps(share: float, count: int) -> Iterator[tuple[int, list[float], float]]:
    """Each one's number, how far along its way its points are, and its fullness."""
    for nth in range(count):
        age = (share - nth * 0.618 % 1 * 0.35) / 0.65
        if 0 < age < 1:
            tail, head = age**1.7, 1 - (1 - age) ** 1.7
            yield nth, [tail + (head - tail) * n / 13 for n in range(14)], sin(pi * age)


@dataclass(slots=True)
class Gust(Line):
    """Ribbons of wind, side by side."""

    breadth: float = 2.6  # spaces

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        start, run = pygame.Vector2(self.start), pygame.Vector2(self.end) - self.start
        aside = run.normalize().rotate(90)
        for nth, steps, fullness in _wisps(0.5 if calm else self.share, 7):
            lane = (nth / 6 - 0.5) * self.breadth
            path = (start + run * t + aside * (lane + sin(t * 8 + nth * 2) * 0.16) for t in steps)
            _draw_wisp(screen, camera, [(at.x, at.y) for at in path], fullness)


@dataclass(slots=True)
class Eddy(Line):
    """Air that whirls round its start, from as far out as its end."""

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        radius = pygame.Vector2(self.end).distance_to(self.start)
        for nth, steps, fullness in _wisps(0.5 if calm else self.share, 6):
            path = [polar(self.start, radius * (1.1 - t / 2), nth * 200 - t * 300) for t in steps]
            _draw_wisp(screen, camera, path, fullness)


@lru_cache(maxsize=1)
def _crystals() -> list[tuple[float, float, float]]:
    """Each one's place along the keel, the way that it flies, and how far."""
    dice = Random(3)
    return [(dice.random(), dice.uniform(0, 360), dice.uniform(0.7, 1.7)) for _ in range(22)]


@dataclass(slots=True)
class Crystals(Line):
    """Ice that flies off a keel, or settles on it if it is `homeward`."""

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        share = 0.4 if calm else self.share
        out = (1 - share) ** 2 if self.homeward else 1 - (1 - share) ** 2
        pixels = max(3, round(sin(pi * share**0.6) * camera.zoom / 9) * 3)
        crystal = art.picture("weather/rime", (pixels, pixels))
        for along, degrees, spaces in _crystals():
            root = pygame.Vector2(self.start).lerp(self.end, along)
            at = camera.to_screen(*polar((root.x, root.y), spaces * out, degrees))
            screen.blit(crystal, crystal.get_rect(center=at))


@dataclass(slots=True)
class Pulse(Line):
    """Rings that spread from its start as far as its end, or close in if it is `homeward`."""

    colour: str = "#ffffff"

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        reach = pygame.Vector2(self.end).distance_to(self.start) * camera.zoom
        for lag in (0, 0.3):
            if 0 < (age := ((0.6 if calm else self.share) - lag) / 0.7) < 1:
                radius = reach * (0.45 + 0.55 * (1 - age if self.homeward else age))
                width = max(1, round(sin(pi * age) * camera.zoom / 20))
                centre = camera.to_screen(*self.start)
                pygame.draw.aacircle(screen, self.colour, centre, radius, width)
