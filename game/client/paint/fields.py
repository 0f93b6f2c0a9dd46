"""Numpy fields that pictures are made from. Arrays are indexed [row, column]."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

Field = NDArray[np.float32]

_LATTICE = 256


def rgb(colour: str) -> Field:
    return np.array(tuple(pygame.Color(colour))[:3], np.float32)


def smoothstep(low: float, high: float, values: ArrayLike) -> Field:
    t: Field = np.clip((np.asarray(values, np.float32) - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def mix(under: Field, over: Field, share: ArrayLike) -> Field:
    return under + (over - under) * np.asarray(share, np.float32)[..., None]


def ramp(values: Field, stops: Sequence[tuple[float, str]]) -> Field:
    at = [position for position, _ in stops]
    colours = np.array([rgb(colour) for _, colour in stops])
    channels = [np.interp(values, at, colours[:, channel]) for channel in range(3)]
    return np.stack(channels, -1).astype(np.float32)


@lru_cache(maxsize=64)
def _lattice(seed: int) -> Field:
    return np.random.default_rng(seed).uniform(-1, 1, (_LATTICE, _LATTICE)).astype(np.float32)


def spline_weights(at: Field) -> tuple[NDArray[np.intp], Field]:
    """The whole-number knots that points lean on, and a Catmull-Rom matrix from knots to points."""
    cell = np.floor(at).astype(np.intp)
    t = at - cell
    knots = np.arange(cell.min() - 1, cell.max() + 3)
    weights = np.zeros((len(at), len(knots)), np.float32)
    rows, first = np.arange(len(at)), cell - cell.min()
    weights[rows, first] = t * (t * (2 - t) - 1) / 2
    weights[rows, first + 1] = (t * t * (3 * t - 5) + 2) / 2
    weights[rows, first + 2] = t * (t * (4 - 3 * t) + 1) / 2
    weights[rows, first + 3] = t * t * (t - 1) / 2
    return knots, weights


def noise(xs: Field, ys: Field, seed: int) -> Field:
    """Smooth noise in about -1..1 with features one unit wide. Adjoining pieces join up."""
    columns, across = spline_weights(xs)
    rows, down = spline_weights(ys)
    field: Field = down @ _lattice(seed)[np.ix_(rows % _LATTICE, columns % _LATTICE)] @ across.T
    return field


def fractal(xs: Field, ys: Field, seed: int, octaves: int, gain: float = 0.5) -> Field:
    total = np.zeros((len(ys), len(xs)), np.float32)
    for octave in range(octaves):
        scale, shift = 2.03**octave, 17.3 * octave
        total += noise(xs * scale + shift, ys * scale + shift, seed) * gain**octave
    return total


def span(count: int, feature: float) -> Field:
    """Noise coordinates for `count` pixels, with features `feature` pixels wide."""
    return np.arange(count, dtype=np.float32) / feature


def to_surface(colour: Field, alpha: Field) -> pygame.Surface:
    """`colour` runs 0..255 and may be a single colour; `alpha` runs 0..1."""
    height, width = alpha.shape
    pixels = np.empty((height, width, 4), np.uint8)
    pixels[..., 2::-1] = np.clip(colour, 0, 255)
    pixels[..., 3] = np.clip(alpha * 255, 0, 255)
    return pygame.image.frombytes(pixels.tobytes(), (width, height), "BGRA")


def from_surface(surface: pygame.Surface) -> tuple[Field, Field]:
    colour = pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(np.float32)
    return colour, (pygame.surfarray.array_alpha(surface).T / 255).astype(np.float32)
