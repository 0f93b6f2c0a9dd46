"""A cloud of particles on the map. Each one's place and size follow from its age alone."""

import math
from collections.abc import Generator, Iterable
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter

import numpy as np
import pygame

from game.client.board.camera import Camera, Point
from game.client.effects.stamps import STAGES, VARIANTS, is_drawing, stamp, tint
from game.client.effects.styles import FLASHES, STYLES, Shape, Sort

MOST_PARTICLES = 900

_FADED = 0.93
_SIZES_PER_DOUBLING = 9  # Fewer sizes mean fewer stamps to make while zooming.
_WIDEST = 400  # pixels
_MOST_PIXELS = 600_000  # drawn in a frame, beyond which the faintest are left out
_STEADY = np.array([sort not in FLASHES for sort in Sort])
_SHAPES = [STYLES[sort].shape for sort in Sort]
_MOTION = np.array([(STYLES[sort].growth, STYLES[sort].drag, STYLES[sort].drift) for sort in Sort])
_PARTICLE = np.dtype(
    [
        ("sort", int),
        ("variant", int),
        ("origin", complex),
        ("velocity", complex),
        ("size", float),
        ("life", float),
        ("age", float),
    ]
)


def along(at: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return at[0] + math.sin(angle) * distance, at[1] - math.cos(angle) * distance


@contextmanager
def carried_by(wind: complex) -> Generator[None]:
    """Whatever is drawn within this drifts on a map's own wind."""
    usual, Particles.wind = Particles.wind, wind
    try:
        yield
    finally:
        Particles.wind = usual


class Particles:
    wind = 0.85 - 1.05j  # spaces a second, to the north-east

    def __init__(self) -> None:
        self._all = np.empty(0, _PARTICLE)
        self._new: list[tuple[int, int, complex, complex, float, float, float]] = []

    def __len__(self) -> int:
        return len(self._all) + len(self._new)

    def add(
        self, sort: Sort, at: Point, size: float, life: float, degrees: float = 0, speed: float = 0
    ) -> None:
        """Adds one that starts `size` spaces wide, heading `degrees` at `speed` spaces a second."""
        if life <= 0:
            return
        shape = _SHAPES[sort]
        if shape is Shape.STREAK or is_drawing(shape):
            variant = round(degrees / 5) * 5 % 360
        else:
            variant = int(degrees * 7) % VARIANTS if shape in (Shape.PUFF, Shape.FIRE) else 0
        self._new.append(
            (sort, variant, complex(*at), complex(*along((0, 0), degrees, speed)), size, life, 0)
        )

    def update(self, seconds: float) -> None:
        if not len(self):
            return
        self._admit()
        self._all["age"] += seconds
        self._all = self._all.compress(self._all["age"] < self._all["life"])

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        self._admit()
        if not len(self._all):
            return
        live = self._all.take(np.argsort(self._all["sort"], kind="stable"))
        growth, drag, drift = _MOTION.take(live["sort"], 0).T
        age, zoom = live["age"], camera.zoom
        share = age / live["life"]
        place = live["origin"] - live["velocity"] * (np.expm1(-drag * age) / drag)
        place = (place + self.wind * drift * age) * zoom + complex(*camera.to_screen(0, 0))
        width = live["size"] * (1 + (growth - 1) * share**0.7) * zoom
        steps = np.rint(np.log2(np.minimum(width + 0.5, _WIDEST)) * _SIZES_PER_DOUBLING)
        pixels = np.maximum(2, np.rint(np.exp2(steps / _SIZES_PER_DOUBLING)))
        view, x, y = screen.get_clip(), place.real, place.imag
        beyond = np.maximum(abs(x - view.centerx) - view.w / 2, abs(y - view.centery) - view.h / 2)
        # At the last they are at their biggest, and too faint to be worth it.
        seen = (beyond < pixels / 2) & (share < _FADED)
        if calm:
            seen &= _STEADY[live["sort"]]
        area = pixels**2 * seen
        if area.sum() > _MOST_PIXELS:
            youngest = np.argsort(share, kind="stable")
            seen[youngest[np.cumsum(area[youngest]) > _MOST_PIXELS]] = False
        rows = np.array((live["sort"], live["variant"], share * STAGES, pixels, x, y), int).T
        for index, group in groupby(rows[seen].tolist(), itemgetter(0)):
            _draw_sort(screen, Sort(index), group)

    def _admit(self) -> None:
        if self._new:
            # Joined as bytes, since numpy is slow to match up the fields.
            joined = np.frombuffer(
                bytearray(self._all) + np.array(self._new, _PARTICLE).data, _PARTICLE
            )
            self._all, self._new = joined[-MOST_PARTICLES:], []


def _draw_sort(screen: pygame.Surface, sort: Sort, rows: Iterable[list[int]]) -> None:
    if _SHAPES[sort] is Shape.STREAK:
        for _, degrees, stage, length, x, y in rows:
            _streak(screen, sort, degrees, stage, length, (x, y))
        return
    stamps = (
        (stamp(sort, variant, stage, size), (x - size // 2, y - size // 2))
        for _, variant, stage, size, x, y in rows
    )
    screen.fblits(stamps, pygame.BLEND_RGB_ADD if _SHAPES[sort] is Shape.GLOW else 0)


def _streak(
    screen: pygame.Surface, sort: Sort, degrees: int, stage: int, length: int, at: Point
) -> None:
    spin = STYLES[sort].spin
    tail = along(at, degrees + spin * stage / STAGES, -length)
    thickness = max(1, round(length / (3.5 if spin else 9)))
    pygame.draw.line(screen, tint(sort, stage), at, tail, thickness)
