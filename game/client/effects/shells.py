"""A shell in flight, and its shadow."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame

from game.client.board.camera import Camera, Point
from game.client.board.sprites import shadow_of
from game.client.effects.stamps import stamp
from game.client.effects.styles import Sort

HOMING = 0.55  # of its flight

_TRAIL_SPACING = 0.09  # spaces between its puffs
_LOFT = 0.3  # verts at the top of its arc, for each space of range
_RISE = 0.3  # spaces up the screen for each of those verts


@dataclass(slots=True)
class Shell:
    start: Point
    end: Point
    altitudes: tuple[float, float]
    seconds: float
    spent: bool = False  # it has missed, and only falls
    lob: float = 1  # times the usual height of its arc
    share: float = 0  # of its flight
    trailed: float = 0
    veer: Point = (0, 0)  # from `end`, taken up once it is HOMING

    def _over(self, share: float) -> Point:
        (x, y), (to_x, to_y) = self.start, self.end
        late = max(0, (share - HOMING) / (1 - HOMING)) ** 2
        east, south = self.veer
        return x + (to_x - x) * share + east * late, y + (to_y - y) * share + south * late

    def hurry(self, first: float, last: float, share: float) -> None:
        """Keeps it up with a cue for part of its flight, as fast beats outrun the effects."""
        self.share = max(self.share, first + (last - first) * share)

    def _loft(self, share: float) -> float:
        climb = abs(self.altitudes[1] - self.altitudes[0])
        top = math.dist(self.start, self.end) * _LOFT * self.lob + climb / 8
        return 0 if self.spent else top * 4 * share * (1 - share)

    def at(self, share: float) -> Point:
        x, y = self._over(share)
        return x, y - self._loft(share) * _RISE

    @property
    def altitude(self) -> float:
        first, last = self.altitudes
        return first + (last - first) * self.share ** (1 + self.spent) + self._loft(self.share)

    def trail(self) -> Iterator[Point]:
        """The places that it has passed since last asked."""
        step = _TRAIL_SPACING / max(math.dist(self.start, self.end), _TRAIL_SPACING)
        while self.trailed < self.share:
            yield self.at(self.trailed)
            self.trailed += step * (1 + self.spent * self.trailed)

    def draw_shadow(
        self, screen: pygame.Surface, camera: Camera, elevation: Callable[[float, float], int]
    ) -> None:
        over = self._over(self.share)
        clearance = max(0, self.altitude - elevation(*over))
        shade = stamp(Sort.SHADE, 0, 0, round(camera.zoom / 8) * 2 + 4)
        centre = shadow_of(camera.to_screen(*over), clearance, camera.zoom)
        screen.blit(shade, shade.get_rect(center=centre))

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        (x, y), (next_x, next_y) = self.at(self.share), self.at(self.share + 0.01)
        degrees = round(math.degrees(math.atan2(next_x - x, y - next_y)) / 3) * 3
        centre = camera.to_screen(x, y)
        pixels = round(camera.zoom * min(1.4, 0.45 + self.altitude * 0.06) / 4) * 4 + 4
        glow = stamp(Sort.GLOW, 0, 4, pixels)
        screen.blit(glow, glow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
        body = stamp(Sort.SHELL, degrees, 0, round(pixels * 1.4))
        screen.blit(body, body.get_rect(center=centre))
