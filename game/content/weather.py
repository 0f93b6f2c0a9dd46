"""A map's weather, as it is when a battle begins."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.compass import POINTS, Compass

FEET_A_VERT = 500
CLOUD_FEET = (6_500, 20_000)  # the lowest and highest that a bank can lie
HIGHEST_BASE = 25_000  # feet
MOST_BANKS = 40
BANK_RADII = (1, 30)  # spaces

_Radius = Annotated[float, Meta(ge=BANK_RADII[0], le=BANK_RADII[1])]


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
