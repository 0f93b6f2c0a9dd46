"""What each happening in a battle throws into the air."""

import math
import random

import pygame

from game.client.board.camera import Camera, Point
from game.client.effects.particles import Particles, along
from game.client.effects.styles import BREATH_DRAG, Sort
from game.client.paint.shapes import direction

_LONGEST_FRAME = 0.1  # A stalled frame must not let out a whole plume at once.
_BREATH_LIFE = 0.5  # seconds
_OVERSHOOT = 1.25  # It is fading by then, so it is aimed beyond its mark.


class Emitters:
    """Points and sizes are in spaces, and angles in degrees clockwise from north."""

    def __init__(self, chance: random.Random) -> None:
        self._random = chance
        self._particles = Particles()

    def __len__(self) -> int:
        return len(self._particles)

    def clear(self) -> None:
        self._particles = Particles()

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)

    def draw_particles(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        self._particles.draw(screen, camera, calm=calm)

    def muzzle(self, at: Point, degrees: float, size: float = 1) -> None:
        self._particles.add(Sort.FLASH, at, 1.7 * size, 0.15, degrees)
        self._particles.add(Sort.GLOW, along(at, degrees, 0.25), 1.6 * size, 0.22)
        self._throw(Sort.STEAM, 9, along(at, degrees, 0.15), 0.2 * size, 1.2, 4.2, degrees, 24)
        self._throw(Sort.SPARK, 5, at, 0.2, 0.3, 7, degrees, 18)

    def billow(self, at: Point, size: float, degrees: float = 0, spread: float = 180) -> None:
        """Thick, pale smoke."""
        self._throw(
            Sort.STEAM, round(8 * size), at, 0.3 * size**0.7, 1.9, 2.6 * size, degrees, spread
        )

    def trail(self, at: Point) -> None:
        self._throw(Sort.TRAIL, 1, at, 0.14, 0.7, 0.16)

    def near_miss(self, at: Point) -> None:
        self._particles.add(Sort.SHOCK, at, 0.22, 0.3)
        self._throw(Sort.STEAM, 7, at, 0.18, 0.9, 1.1)

    def sparks(self, at: Point) -> None:
        self._particles.add(Sort.BURST, at, 0.42, 0.13, self._random.uniform(0, 360))
        self._particles.add(Sort.GLOW, at, 1.0, 0.2)
        self._throw(Sort.SPARK, 16, at, 0.24, 0.45, 5)
        self._throw(Sort.STEAM, 3, at, 0.14, 0.6, 0.8)

    def blast(self, at: Point, size: float) -> None:
        """`size` is 0.5 for a small hit, 1 for a hard one and 2.5 for a ship blowing up."""
        # A bigger blast has more pieces and lasts longer, besides being wider.
        more, wide, slow = 0.5 + size / 2, size**0.75, size**0.35
        self._particles.add(Sort.BURST, at, 1.1 * wide, 0.16, self._random.uniform(0, 360))
        self._particles.add(Sort.SHOCK, at, 0.55 * wide, 0.32 * slow)
        self._particles.add(Sort.GLOW, at, 2.1 * wide, 0.45 * slow)
        self._throw(Sort.SOOT, round(7 * more), at, 0.38 * wide, 1.15 * slow, 4 * wide)
        self._throw(Sort.FIREBALL, round(6 * more), at, 0.45 * wide, 0.65 * slow, 2 * wide)
        self._particles.add(Sort.FIREBALL, at, 0.66 * wide, 0.6 * slow)
        self._throw(Sort.SPARK, round(12 * more), at, 0.28, 0.5 * slow, 7.5 * wide)
        self._throw(Sort.SPLINTER, round(8 * more), at, 0.16, 0.9 * slow, 4.6 * wide)

    def dust(self, at: Point, size: float, sea: bool, timber: bool = True) -> None:
        wide = size**0.75
        cloud = Sort.SPRAY if sea else Sort.EARTH
        self._throw(cloud, round(14 + 7 * size), at, 0.42 * wide, 1.8, 2.6 * wide)
        if sea:
            self._particles.add(Sort.RIPPLE, at, 0.7 * wide, 1.3)
            self._particles.add(Sort.RIPPLE, at, 0.45 * wide, 2)
            self._throw(Sort.SPRAY, 16, at, 0.07, 0.9, 4.6 * wide)
        elif timber:
            self._throw(Sort.SPLINTER, 12, at, 0.16, 0.9, 4.4 * wide)

    def splinters(self, at: Point) -> None:
        self._particles.add(Sort.BURST, at, 0.6, 0.12, self._random.uniform(0, 360))
        self._throw(Sort.EARTH, 7, at, 0.24, 1, 1.4)
        self._throw(Sort.SPLINTER, 24, at, 0.2, 1, 4.4)
        self._throw(Sort.SPARK, 6, at, 0.2, 0.35, 4.5)

    def glance(self, at: Point, size: float = 0.7) -> None:
        """A blow on a hide, which strikes no sparks."""
        self._particles.add(Sort.BURST, at, 0.6 * size, 0.12, self._random.uniform(0, 360))
        self._particles.add(Sort.SHOCK, at, 0.3 * size, 0.25)

    def wound(self, at: Point, size: float) -> None:
        self.glance(at, size)
        self._throw(Sort.GORE, round(8 * size), at, 0.17 * size, 0.7, 3 * size)

    def rime(self, at: Point) -> None:
        self._throw(Sort.FROST, 7, at, 0.14, 0.8, 0.9)
        self._throw(Sort.ICE, 18, at, 0.2, 0.45, 2.6)

    def breathe(self, mouth: Point, at: Point, seconds: float, *, frost: bool) -> None:
        """One frame of a cone of fire or frost, which reaches `at`."""
        reach, degrees = math.dist(mouth, at) * _OVERSHOOT + 0.3, direction(mouth, at)
        speed = reach * BREATH_DRAG / -math.expm1(-BREATH_DRAG * _BREATH_LIFE)
        spread, between = math.degrees(math.atan2(0.45, reach + 1)), self._random.uniform
        cloud, fleck = (Sort.FROST, Sort.ICE) if frost else (Sort.BREATH, Sort.EMBER)
        for sort, rate, size, wide in ((cloud, 60 + 14 * reach, 0.24, 1), (fleck, 40, 0.2, 2.2)):
            for _ in range(self._due(rate, seconds)):
                heading = degrees + between(-spread, spread) * wide
                # Strung out over the frame's travel, or it would come in separate puffs.
                start = along(mouth, heading, between(0, speed * min(seconds, 0.04)))
                pace = speed * between(0.8, 1)
                self._particles.add(
                    sort, start, size * between(0.8, 1.2), _BREATH_LIFE, heading, pace
                )
        if not frost:
            lit = along(mouth, degrees, between(0.1, 0.8) * reach)
            self._throw(Sort.FIRELIGHT, self._due(9, seconds), lit, 2.2, 0.5, 0)

    def burn(self, at: Point, strength: float, seconds: float) -> None:
        """One frame of a fire. `strength` is up to 1 in a compartment, and more in an envelope."""
        size = 0.55 + 0.45 * strength
        for _ in range(self._due(15, seconds)):
            source = along(at, self._random.uniform(0, 360), self._random.uniform(0, 0.17 * size))
            self._throw(Sort.FLAME, 1, source, 0.46 * size, 0.55, 0.9, 35, 22)
        self._throw(Sort.FIRELIGHT, self._due(3, seconds), at, 1.2 * size, 0.6, 0)
        self._throw(Sort.EMBER, self._due(5 * size, seconds), at, 0.14, 1.3, 1.2, 20, 70)

    def plume(self, at: Point, strength: float, seconds: float) -> None:
        """One frame of a fire's smoke."""
        self._throw(Sort.PLUME, self._due(10, seconds), at, 0.17 + 0.14 * strength, 2.3, 0.26)

    def smoke(self, at: Point, strength: float, seconds: float) -> None:
        """One frame of smoke without flames. `strength` runs from 0 to 1."""
        if strength > 0:
            size = 0.45 + 0.55 * min(1, strength)
            self._throw(Sort.HAZE, self._due(10, seconds), at, 0.24 * size, 2.8 * size, 0.2)

    def wake(self, at: Point, degrees: float, seconds: float) -> None:
        """One frame of a pair of propeller trails, either side of `at`."""
        for side in (-90, 90):
            source = along(at, degrees + side, 0.38)
            self._throw(Sort.WAKE, self._due(24, seconds), source, 0.15, 0.8, 0.8, degrees + 180, 8)

    def steam(self, at: Point, degrees: float, size: float = 1) -> None:
        self._throw(Sort.STEAM, 12, at, 0.17 * size, 1.2, 5 * size, degrees, 13)

    def leak(self, at: Point, degrees: float, seconds: float) -> None:
        """One frame of a jet of steam."""
        self._throw(Sort.STEAM, self._due(13, seconds), at, 0.11, 0.8, 2.4, degrees, 10)

    def cinder(self, at: Point, seconds: float) -> None:
        """One frame of a burning scrap's trail."""
        self._throw(Sort.SMUT, self._due(26, seconds), at, 0.13, 0.65, 0.1)

    def plop(self, at: Point, sea: bool) -> None:
        self._particles.add(Sort.RIPPLE if sea else Sort.EARTH, at, 0.12, 0.8)

    def lap(self, at: Point, length: float, seconds: float) -> None:
        """One frame of the sea washing round a wreck."""
        for _ in range(self._due(1.2, seconds)):
            place = along(at, self._random.uniform(0, 360), length / 5)
            self._particles.add(Sort.SWELL, place, 0.5, 2.2)

    def _due(self, rate: float, seconds: float) -> int:
        """How many of something that comes `rate` times a second fall in this frame."""
        return int(rate * min(seconds, _LONGEST_FRAME) + self._random.random())

    def _throw(
        self,
        sort: Sort,
        count: int,
        at: Point,
        size: float,
        life: float,
        speed: float,
        degrees: float = 0,
        spread: float = 180,
    ) -> None:
        between = self._random.uniform
        for _ in range(count):
            self._particles.add(
                sort,
                at,
                size * between(0.75, 1.2),
                life * between(0.75, 1.1),
                degrees + between(-spread, spread),
                speed * between(0.3, 1),
            )
