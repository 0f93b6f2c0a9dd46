"""What each happening in a battle throws into the air."""

import math
import random
from dataclasses import dataclass

import pygame

from game.client.board.camera import Camera, Point
from game.client.effects.particles import Particles, along
from game.client.effects.stamps import stamp
from game.client.effects.styles import Sort
from game.client.paint.palette import NIGHT
from game.client.paint.text import Face, lettering

_TEXT_SECONDS = 1.4
_TRAIL_SPACING = 0.07  # spaces between a shell's puffs
_LONGEST_FRAME = 0.1  # A stalled frame must not let out a whole plume at once.


@dataclass(slots=True)
class _Shell:
    start: Point
    end: Point
    seconds: float
    share: float = 0  # of its flight
    trailed: float = 0

    def at(self, share: float) -> Point:
        (x, y), (to_x, to_y) = self.start, self.end
        rise = math.dist(self.start, self.end) * 0.07 * math.sin(share * math.pi)
        return x + (to_x - x) * share, y + (to_y - y) * share - rise


@dataclass(slots=True)
class _Caption:
    at: Point
    text: str
    colour: str
    age: float = 0


class Effects:
    """Points and sizes are in spaces, and angles in degrees clockwise from north."""

    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._particles = Particles()
        self._shells: list[_Shell] = []
        self._captions: list[_Caption] = []

    def __len__(self) -> int:
        return len(self._particles) + len(self._shells) + len(self._captions)

    def clear(self) -> None:
        self._particles = Particles()
        self._shells.clear()
        self._captions.clear()

    def update(self, seconds: float) -> None:
        for shell in self._shells:
            shell.share = min(1, shell.share + seconds / shell.seconds)
            self._trail(shell)
        self._shells = [shell for shell in self._shells if shell.share < 1]
        for caption in self._captions:
            caption.age += seconds
        self._captions = [caption for caption in self._captions if caption.age < _TEXT_SECONDS]
        self._particles.update(seconds)

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        self._particles.draw(screen, camera)
        for shell in self._shells:
            _draw_shell(screen, camera, shell)

    def draw_captions(self, screen: pygame.Surface, camera: Camera) -> None:
        for caption in self._captions:
            _draw_caption(screen, camera, caption)

    def muzzle(self, at: Point, degrees: float) -> None:
        self._particles.add(Sort.FLASH, at, 1.6, 0.17, degrees)
        self._particles.add(Sort.GLOW, along(at, degrees, 0.25), 1.7, 0.25)
        self._throw(Sort.STEAM, 10, at, 0.2, 1.2, 3.6, degrees, 32)
        self._throw(Sort.SPARK, 5, at, 0.2, 0.3, 7, degrees, 18)

    def shell(self, start: Point, end: Point, seconds: float) -> None:
        self._shells.append(_Shell(start, end, max(seconds, 0.001)))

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
        self._throw(Sort.SOOT, round(9 * more), at, 0.42 * wide, 1.7 * slow, 3 * wide)
        self._throw(Sort.FIREBALL, round(6 * more), at, 0.45 * wide, 0.65 * slow, 2 * wide)
        self._particles.add(Sort.FIREBALL, at, 0.66 * wide, 0.6 * slow)
        self._throw(Sort.SPARK, round(12 * more), at, 0.28, 0.5 * slow, 7.5 * wide)
        self._throw(Sort.SPLINTER, round(8 * more), at, 0.16, 0.9 * slow, 4.6 * wide)

    def dust(self, at: Point, size: float, sea: bool) -> None:
        wide = size**0.75
        cloud = Sort.SPRAY if sea else Sort.EARTH
        self._throw(cloud, round(14 + 7 * size), at, 0.42 * wide, 1.8, 2.6 * wide)
        if sea:
            self._particles.add(Sort.RIPPLE, at, 0.7 * wide, 1.3)
            self._particles.add(Sort.RIPPLE, at, 0.45 * wide, 2)
            self._throw(Sort.SPRAY, 16, at, 0.07, 0.9, 4.6 * wide)
        else:
            self._throw(Sort.SPLINTER, 12, at, 0.16, 0.9, 4.4 * wide)

    def splinters(self, at: Point) -> None:
        self._particles.add(Sort.BURST, at, 0.6, 0.12, self._random.uniform(0, 360))
        self._throw(Sort.EARTH, 7, at, 0.24, 1, 1.4)
        self._throw(Sort.SPLINTER, 24, at, 0.2, 1, 4.4)
        self._throw(Sort.SPARK, 6, at, 0.2, 0.35, 4.5)

    def burn(self, at: Point, strength: float, seconds: float) -> None:
        """One frame of a fire."""
        size = 0.6 + 0.4 * min(1, strength)
        self._throw(Sort.PLUME, self._due(12, seconds), at, 0.31 * size, 2.6 * size, 0.26)
        for _ in range(self._due(15, seconds)):
            source = along(at, self._random.uniform(0, 360), self._random.uniform(0, 0.22 * size))
            self._throw(Sort.FLAME, 1, along(source, 0, 0.12), 0.7 * size, 0.5, 0.4, 15, 7)
        self._throw(Sort.FIRELIGHT, self._due(4, seconds), at, 1.3 * size, 0.5, 0)
        self._throw(Sort.EMBER, self._due(8 * size, seconds), at, 0.14, 1.3, 1.2, 20, 70)

    def smoke(self, at: Point, strength: float, seconds: float) -> None:
        """One frame of smoke without flames. `strength` runs from 0 to 1."""
        if strength > 0:
            size = 0.45 + 0.55 * min(1, strength)
            self._throw(Sort.HAZE, self._due(13, seconds), at, 0.3 * size, 2.8 * size, 0.2)

    def wake(self, at: Point, degrees: float, seconds: float) -> None:
        """One frame of a pair of propeller trails, either side of `at`."""
        for side in (-90, 90):
            source = along(at, degrees + side, 0.38)
            self._throw(Sort.WAKE, self._due(36, seconds), source, 0.13, 0.9, 0.8, degrees + 180, 8)

    def float_text(self, at: Point, text: str, colour: str) -> None:
        self._captions.append(_Caption(at, text, colour))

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

    def _trail(self, shell: _Shell) -> None:
        step = _TRAIL_SPACING / max(math.dist(shell.start, shell.end), _TRAIL_SPACING)
        while shell.trailed < shell.share:
            self._throw(Sort.TRAIL, 1, shell.at(shell.trailed), 0.12, 0.65, 0.16)
            shell.trailed += step


def _draw_shell(screen: pygame.Surface, camera: Camera, shell: _Shell) -> None:
    (x, y), (next_x, next_y) = shell.at(shell.share), shell.at(shell.share + 0.01)
    degrees = round(math.degrees(math.atan2(next_x - x, y - next_y)) / 3) * 3
    centre = camera.to_screen(x, y)
    pixels = round(camera.zoom / 8) * 8
    glow = stamp(Sort.GLOW, 0, 2, pixels)
    screen.blit(glow, glow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
    body = stamp(Sort.SHELL, degrees, 0, round(pixels * 1.4) + 12)
    screen.blit(body, body.get_rect(center=centre))


def _draw_caption(screen: pygame.Surface, camera: Camera, caption: _Caption) -> None:
    share = caption.age / _TEXT_SECONDS
    size = max(18, round(camera.size[1] / 36))
    letters = lettering(caption.text, Face.BOLD, size, caption.colour, NIGHT).copy()
    letters.set_alpha(round(255 * min(1, (1 - share) * 3)))
    x, y = camera.to_screen(*caption.at)
    screen.blit(letters, letters.get_rect(center=(x, y - size * (2.4 - 2 * (1 - share) ** 2))))
