"""Makes up a map from a seed. It is the same when turned half a circle, so that it is fair."""

from collections.abc import Iterator
from itertools import product
from math import atan2, cos, dist, pi, sin
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.files import ASSETS
from game.content.hexes import BETWEEN_LINES, Hexes
from game.content.terrain import CEILING, LARGEST_MAP, Climate, Place, Terrain
from game.content.toml import read_toml

Field = NDArray[np.float64]

_ARENA = (15, 12)  # spaces east and south of the middle, within which fleets start
_ARENA_HEIGHT = 5
_SEA = {Climate.TEMPERATE: (0.48, 0.68), Climate.DESERT: (0.4, 0.6), Climate.ARCTIC: (0.45, 0.65)}
_SPACES_A_RIDGE = 1000  # and its twin
_SPACES_A_TOWN = 900
_MOST_TOWNS = 20
_BETWEEN_PLACES = 9
_COVER = 10  # verts, from which a peak is worth a name
_LATTICE = 64


def generate(
    seed: int, size: tuple[int, int], climate: Climate, hexagonal: bool = False
) -> Terrain:
    """`size` is in spaces. Hexes do not fit it exactly, so such a map may be a space shorter."""
    chance, words = Random(seed), read_toml(ASSETS / "text" / "places.toml")
    blank = _blank_hexes(size) if hexagonal else None
    land = _Land(chance, blank.size if blank else size, blank)
    heights = land.heights(chance.uniform(*_SEA[climate]))
    rows = tuple(map(tuple, heights.tolist()))
    hexes = Hexes(rows) if hexagonal else None
    title = f"{chance.choice(words['moods'])} {chance.choice(words[climate]['lands'])}"
    places = tuple(_places(chance, land, heights, words["moods"], words[climate]))
    return Terrain(title, hexes.squared() if hexes else rows, places, climate, hexes=hexes)


def _blank_hexes(size: tuple[int, int]) -> Hexes:
    """Only an even number of rows is the same when turned."""
    rows = min(max(2, int((size[1] - 0.3) / BETWEEN_LINES) // 2 * 2), LARGEST_MAP)
    return Hexes(((0,) * max(1, size[0] - 1),) * rows)


def _turned(field: NDArray[Any]) -> NDArray[Any]:
    return field[::-1, ::-1]


class _Land:
    """Fields with a value for each tile. x and y are the tiles' places, from the map's middle."""

    def __init__(self, chance: Random, size: tuple[int, int], hexes: Hexes | None) -> None:
        self._chance, self.half = chance, (size[0] / 2, size[1] / 2)
        if hexes:
            starts = np.array([hexes.centre(0, row) for row in range(len(hexes.rows))])
            x, y = starts[:, :1] + np.arange(len(hexes.rows[0])), starts[:, 1:]
        else:
            x, y = np.arange(size[0]) + 0.5, np.arange(size[1])[:, None] + 0.5
        self.x, self.y = np.broadcast_arrays(x - self.half[0], y - self.half[1])
        # Whatever is drawn on these bent coordinates meanders.
        east, south = (self._noise(self.x, self.y, 9, 3) for _ in range(2))
        self._bent = self.x + (east - _turned(east)) * 2, self.y + (south - _turned(south)) * 2

    def heights(self, sea: float) -> NDArray[np.int_]:
        inland = np.minimum(self.half[0] - abs(self.x), self.half[1] - abs(self.y))
        arena = np.hypot(self.x / _ARENA[0], self.y / _ARENA[1])
        ridges = self._ridges() * np.clip((inland - 1) / 3, 0, 1)
        ridges *= np.clip((arena - 0.85) / 0.3, 0, 1)
        shape = self._fair_noise(self._chance.uniform(7, 14), 4) + self._waters()
        corners = np.clip(np.hypot(self.x / self.half[0], self.y / self.half[1]) - 0.9, 0, 1)
        shape += np.minimum(ridges, 5) * 0.2 - 1.6 * np.clip(1 - inland / 6, 0, 1) ** 2 - corners
        above = np.maximum(shape - np.quantile(shape, sea), 0)
        hills = np.clip(self._fair_noise(7, 2) + 0.45, 0, 1.2)
        ground = (above > 0) * (1 + np.tanh(above * 1.5) * (1.6 + 3 * hills))
        ground += ridges * np.clip(above * 4, 0, 1) * (1 + 0.3 * self._fair_noise(3, 2))
        ground = np.minimum(ground, _ARENA_HEIGHT + np.maximum(arena - 1, 0) * 60) * (inland > 1.2)
        heights = np.clip(ground.round(), 0, CEILING).astype(int)
        return np.asarray(np.minimum(heights, _turned(heights)))  # Rounding must not favour a side.

    def _waters(self) -> Field:
        """The broad plan: a strait, an inland sea, an isle in a moat, or scattered islands."""
        (x, y), angle = self._bent, self._chance.uniform(0, pi)
        out = np.hypot(x / self.half[0], y / self.half[1])
        plans = (
            lambda: -0.9 * np.exp(-(((x * cos(angle) + y * sin(angle)) / 4.5) ** 2)),
            lambda: -0.8 * np.exp(-((out / 0.42) ** 2)),
            lambda: 0.5 * np.exp(-((out / 0.2) ** 2)) - 0.7 * np.exp(-(((out - 0.42) / 0.14) ** 2)),
            lambda: np.minimum(abs(self._fair_noise(13, 2)), 0.3) * 2.4,
        )
        return np.asarray(self._chance.choice(plans)())

    def _ridges(self) -> Field:
        chance, ridges = self._chance, np.zeros(self.x.shape)
        for number in range(max(2, round(self.x.size / _SPACES_A_RIDGE))):
            if number < 2:  # These flank the arena, where they will be fought round.
                bearing = chance.uniform(0.4, 1.2) + number * pi / 2
                x, y = (_ARENA[0] + 4) * cos(bearing), (_ARENA[1] + 3) * sin(bearing)
                angle = atan2(y, x) + pi / 2 + chance.uniform(-0.5, 0.5)
            else:
                x, y = (chance.uniform(-half, half) for half in self.half)
                angle = chance.uniform(0, pi)
            length, width = chance.uniform(3, 10), chance.uniform(2.2, 3.4)
            near = np.ix_(abs(self.y[:, 0] - y) < 25, abs(self.x[0] - x) < 25)
            east, south = self._bent[0][near] - x, self._bent[1][near] - y
            along = (east * cos(angle) + south * sin(angle)) / length
            across = (south * cos(angle) - east * sin(angle)) / width
            ridge = chance.uniform(9, 14) * np.exp(-(along**4) / 2 - abs(across) ** 1.6)
            ridges[near] = np.maximum(ridges[near], ridge)
        return np.asarray(np.maximum(ridges, _turned(ridges)))

    def _fair_noise(self, feature: float, octaves: int) -> Field:
        noise = self._noise(*self._bent, feature, octaves)
        return np.asarray((noise + _turned(noise)) * 0.7)

    def _noise(self, x: Field, y: Field, feature: float, octaves: int) -> Field:
        """Smooth, within about ±1, and with features this many spaces wide and finer."""
        lattice = np.random.default_rng(self._chance.getrandbits(64)).uniform(-1, 1, _LATTICE**2)
        total = np.zeros(x.shape)
        for octave in range(octaves):
            scale, start = 2**octave / feature, self._chance.uniform(0, _LATTICE)
            # Askew, so that coasts do not follow the lattice.
            u, v = (0.8 * x + 0.6 * y) * scale + start, (0.8 * y - 0.6 * x) * scale + start
            column, row = np.floor(u).astype(int), np.floor(v).astype(int)
            across, down = (part * part * (3 - 2 * part) for part in (u - column, v - row))
            corner = row * _LATTICE + column
            a, b, c, d = (
                lattice[(corner + step) % lattice.size] for step in (0, 1, _LATTICE, _LATTICE + 1)
            )
            upper, lower = a + (b - a) * across, c + (d - c) * across
            total += (upper + (lower - upper) * down) * 0.55**octave
        return total


def _places(
    chance: Random, land: _Land, heights: NDArray[np.int_], moods: list[str], words: dict[str, Any]
) -> Iterator[Place]:
    """Harbour towns and the highest peak, each with a twin across the middle."""
    around = np.lib.stride_tricks.sliding_window_view(np.pad(heights, 1), (3, 3))
    dry = (around > 0).sum((2, 3))
    shores = np.flatnonzero((heights > 0) & (dry >= 6) & (dry < 9) & (around.max((2, 3)) <= 3))
    sites = chance.sample(shores.tolist(), min(len(shores), 200))
    taken: list[tuple[float, float]] = []

    def twins(tiles: list[int]) -> Iterator[tuple[float, float]]:
        for tile in tiles:
            x, y = float(land.x.flat[tile]), float(land.y.flat[tile])
            if all(dist((x, y), other) >= _BETWEEN_PLACES for other in (*taken, (-x, -y))):
                for east, south in ((x, y), (-x, -y)):
                    taken.append((east, south))
                    yield round(land.half[0] + east, 3), round(land.half[1] + south, 3)

    if heights.max() >= _COVER:
        for mood, point in zip(
            chance.sample(moods, 2), twins([int(heights.argmax())]), strict=False
        ):
            yield Place(f"{mood} {chance.choice(words['peaks'])}", *point)
    towns = min(_MOST_TOWNS, 2 * max(1, round(heights.size / _SPACES_A_TOWN / 2 + 0.5)))
    names = chance.sample(list(product(words["starts"], words["ends"])), towns)
    for name, point in zip(names, twins(sites), strict=False):
        yield Place("".join(name), *point, town=True)
