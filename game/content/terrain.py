"""The ground that a battle is fought over."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.content.artwork import Artwork
from game.content.heights import CEILING, LARGEST_MAP, Heights, Verts
from game.content.hexes import Hexes
from game.content.weather import Weather

__all__ = ["CEILING", "LARGEST_MAP", "Climate", "Place", "Terrain", "Verts"]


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
    rows: Heights
    places: tuple[Place, ...] = ()
    climate: Climate = Climate.TEMPERATE
    weather: Weather | None = None
    hexes: Hexes | None = None  # of a hexagonal map, from which its rows were sampled
    artwork: Artwork | None = None  # of a flat map that is drawn with its own tiles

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

    def part(self, left: int, top: int, columns: int, rows: int) -> Terrain:
        """Only the ground, for a picture of it. The part may reach beyond the map."""
        heights = tuple(
            tuple(self.elevation(left + x, top + y) for x in range(columns)) for y in range(rows)
        )
        if artwork := self.artwork:
            (x, y), (across, down) = artwork.origin, artwork.scale
            artwork = replace(artwork, origin=(x + left * across, y + top * down))
        return Terrain(self.name, heights, climate=self.climate, artwork=artwork)
