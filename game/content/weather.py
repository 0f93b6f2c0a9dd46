"""A map's weather, as it is when a battle begins."""

from enum import StrEnum
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from game.content.compass import POINTS, Compass

FEET_A_VERT = 500
CLOUD_FEET = (6_500, 20_000)  # the lowest and highest that a bank can lie
HIGHEST_BASE = 25_000  # feet
MOST_BANKS = 40
BANK_RADII = (1, 30)  # spaces

_Radius = Annotated[float, Meta(ge=BANK_RADII[0], le=BANK_RADII[1])]
type Places = NDArray[np.float64]  # The AI asks of many at once.


class Strength(StrEnum):
    CALM = "calm"
    LIGHT_BREEZE = "light breeze"
    BREEZE = "breeze"
    STRONG_BREEZE = "strong breeze"
    GALE = "gale"
    STRONG_GALE = "strong gale"


STRENGTHS = tuple(Strength)


class Downfall(StrEnum):
    RAIN = "rain"
    SNOW = "snow"


class CloudKind(StrEnum):
    CLOUD = "cloud"
    RAIN = "rain cloud"
    SNOW = "snow cloud"
    STORM = "storm cloud"
    SOLID = "solid cloud"


FALLS_FROM = {
    CloudKind.RAIN: Downfall.RAIN,
    CloudKind.STORM: Downfall.RAIN,
    CloudKind.SNOW: Downfall.SNOW,
}


class Bank(Struct, frozen=True, cache_hash=True):
    """An ellipse of cloud, which fills the altitudes from its floor to its ceiling."""

    kind: CloudKind
    x: float
    y: float
    radii: tuple[_Radius, _Radius]  # along and across it, in spaces
    floor: int
    ceiling: int
    along: tuple[float, float] = (1.0, 0.0)  # one space along it, east and south

    def in_radii[Spaces: (float, Places)](self, x: Spaces, y: Spaces) -> tuple[Spaces, Spaces]:
        """Along and across it, so that its edge is the unit circle."""
        (east, south), dx, dy = self.along, x - self.x, y - self.y
        return (dx * east + dy * south) / self.radii[0], (dy * east - dx * south) / self.radii[1]

    def depth_at[Spaces: (float, Places)](self, x: Spaces, y: Spaces) -> Spaces:
        """1 at its middle, 0 at its edge, and below 0 outside, whatever the altitude."""
        along, across = self.in_radii(x, y)
        return 1 - along * along - across * across


class Weather(Struct, frozen=True, cache_hash=True):
    wind: Compass | None = None  # where it blows from
    strength: Strength = Strength.CALM
    shifts: Annotated[int, Meta(ge=0, le=100)] = 0  # per cent, each round
    base_height: Annotated[int, Meta(ge=0, le=HIGHEST_BASE)] = 0  # feet, at altitude 0
    falling: Downfall | None = None  # all over the map
    banks: Annotated[tuple[Bank, ...], Meta(max_length=MOST_BANKS)] = ()

    @property
    def heading(self) -> int | None:
        """That the wind blows from."""
        return POINTS.index(self.wind) if self.wind else None

    def feet(self, altitude: int) -> int:
        return self.base_height + altitude * FEET_A_VERT
