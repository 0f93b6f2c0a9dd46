"""The ground that a battle is fought over."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.weather import Weather

CEILING = 20
LARGEST_MAP = 512

Verts = Annotated[int, Meta(ge=0, le=CEILING)]
_Extent = Meta(min_length=1, max_length=LARGEST_MAP)


class Climate(StrEnum):
    """How the ground is painted. It changes no rule."""

    TEMPERATE = "temperate"
    DESERT = "desert"
    ARCTIC = "arctic"


class Place(Struct, frozen=True):
    """A name on the map, at a point in spaces. A town is also drawn."""

    name: str
    x: float
    y: float
    town: bool = False


class Terrain(Struct, frozen=True, cache_hash=True):
    """Ground heights in verts, one a space, in rows from the north. Height 0 is sea."""

    name: str
    rows: Annotated[tuple[Annotated[tuple[Verts, ...], _Extent], ...], _Extent]
    places: tuple[Place, ...] = ()
    climate: Climate = Climate.TEMPERATE
    weather: Weather | None = None

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x < len(self.rows[0]) and 0 <= y < len(self.rows)

    def elevation(self, x: float, y: float) -> int:
        return self.rows[int(y)][int(x)] if self.contains(x, y) else 0
