"""How a monster's picture bends as it flies: wings beat, and a wave runs down its tail.

Its file marks the joints with circles. Wings hinge at the `shoulder`'s distance from the spine.
The body waves aft of the `neck`, by as much as that circle's radius.
"""

import math
from collections.abc import Container

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.board.layers import Outline, circles
from game.client.paint.fields import Field, smoothstep

STROKES = 12  # pictures in one beat

_FOLD = (0.3, 0.5)  # of their span that the inner and the outer wing lose, at the top of a beat
_SWEEP = 0.2  # how far aft a wing's tip goes, for its span
_TRAILING = 5  # the stroke at which a wrecked wing hangs
_WAVELENGTH = 2.3  # spaces
_LOOSENING = 1.1  # spaces aft of the neck, by which the wave is full
_ALTERNATE = np.uint32(0x00FF00FF)

Pixels = NDArray[np.uint32]


def bends(outline: Outline) -> bool:
    return bool(circles("shoulder", outline) or circles("neck", outline))


def bent(
    level: pygame.Surface, outline: Outline, detail: int, stroke: int, lost: Container[str]
) -> pygame.Surface:
    """`level` has its head to the right, and is left as it was."""
    if not bends(outline):
        return level
    picture = level.copy()
    pixels = pygame.surfarray.pixels2d(picture).T
    middle = level.height // 2
    for _, shoulder, _ in circles("shoulder", outline):
        hinge = round(shoulder * detail)
        port, starboard = pixels[middle - hinge :: -1], pixels[middle + hinge - 1 :]
        for name, wing in (("wing0", port), ("wing1", starboard)):
            wing[:] = _beating(wing, _phase(_TRAILING if name in lost else stroke))
    for neck, _, swing in circles("neck", outline):
        aft = neck - (np.arange(level.width, dtype=np.float32) - level.width / 2) / detail
        tail = pixels[:, : np.count_nonzero(aft > 0)]
        aft = aft[: tail.shape[1]]
        wave = np.sin(aft * math.tau / _WAVELENGTH - _phase(stroke))
        aside = wave * smoothstep(0, _LOOSENING, aft) * swing * detail
        tail[:] = _drawn_from(tail, _rows(tail) + aside)
    return picture


def _phase(stroke: int) -> float:
    return math.tau * stroke / STROKES


def _rows(pixels: Pixels) -> Field:
    return np.arange(len(pixels), dtype=np.float32)[:, None]


def _beating(wing: Pixels, phase: float) -> Pixels:
    """Its rows run from shoulder to tip. Seen from above, a raised wing is a shorter one."""
    raised, out = (1 - math.cos(phase)) / 2, _rows(wing) / len(wing)
    shortened = 1 - raised * (_FOLD[0] + (_FOLD[1] - _FOLD[0]) * out)
    wing = _drawn_from(wing, _rows(wing) / shortened)
    # It rows: back on the way up, and forward on the way down.
    aft = (raised + math.sin(phase) / 2) * _SWEEP * len(wing) * (out / shortened) ** 1.5
    return _drawn_from(wing.T, _rows(wing.T) + aft.T).T


def _drawn_from(pixels: Pixels, rows: NDArray[np.floating]) -> Pixels:
    """Each pixel comes from the given row of its own column, or a blend of two. Edges repeat."""
    high, wide = pixels.shape
    fine = np.clip(rows * 256, 0, (high - 1) * 256 - 1).astype(np.int32)
    places, share = (fine >> 8) * wide + np.arange(wide), (fine & 255).astype(np.uint32)
    flat = pixels.ravel()
    upper, lower, rest = flat.take(places), flat.take(places + wide), 256 - share
    # Two channels are blended at once, as they have room between them to overflow.
    even = ((upper & _ALTERNATE) * rest + (lower & _ALTERNATE) * share) >> 8
    odd = (upper >> 8 & _ALTERNATE) * rest + (lower >> 8 & _ALTERNATE) * share
    return np.asarray(even & _ALTERNATE | odd & ~_ALTERNATE, np.uint32)
