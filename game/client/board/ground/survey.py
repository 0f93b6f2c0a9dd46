"""A terrain in the form that painting needs."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.client.board.ground.scenery import SCENERY, Scenery
from game.content.artwork import Artwork
from game.content.hexes import Hexes
from game.content.terrain import Climate, Place, Terrain


@dataclass(frozen=True, eq=False)
class Survey:
    heights: NDArray[np.uint8]
    places: tuple[Place, ...]
    climate: Climate
    artwork: Artwork | None
    hexes: Hexes | None

    @classmethod
    def of(cls, terrain: Terrain) -> Survey:
        cells = np.frombuffer(b"".join(map(bytes, terrain.rows)), np.uint8)
        heights = cells.reshape(terrain.height, terrain.width)
        return cls(heights, terrain.places, terrain.climate, terrain.artwork, terrain.hexes)

    @property
    def scenery(self) -> Scenery:
        return SCENERY[self.climate]

    @property
    def width(self) -> int:
        return int(self.heights.shape[1])

    @property
    def height(self) -> int:
        return int(self.heights.shape[0])

    @cached_property
    def towns(self) -> tuple[Place, ...]:
        return tuple(place for place in self.places if place.town)

    @cached_property
    def fingerprint(self) -> str:
        described = repr((self.heights.shape, self.places, self.climate.value, self.hexes)).encode()
        if self.artwork:
            described += msgspec.msgpack.encode(self.artwork)
        return sha256(self.heights.tobytes() + described).hexdigest()[:20]

    def block(self, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.uint8]:
        """The heights where these columns and rows cross. Off the map is sea."""
        on_map = ((rows >= 0) & (rows < self.height))[:, None] & (
            (columns >= 0) & (columns < self.width)
        )
        return self.heights.take(rows, 0, mode="clip").take(columns, 1, mode="clip") * on_map
