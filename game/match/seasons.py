"""Weather for a map that has none of its own, or in place of it."""

from enum import StrEnum
from random import Random

from msgspec.structs import replace

from game.content.compass import Compass
from game.content.terrain import Terrain
from game.content.weather import MOST_BANKS, Bank, CloudKind, Downfall, Strength, Weather

_BANK_EVERY = 450  # square spaces


class Season(StrEnum):
    AS_MAPPED = "as mapped"
    STILL = "still"
    BREEZE = "breeze"
    RAIN = "rain"
    STORM = "storm"
    SNOW = "snow"


# The wind's strength, the base height, the kinds of cloud, and what falls everywhere.
_SKIES = {
    Season.BREEZE: (Strength.BREEZE, 3000, (CloudKind.CLOUD,), None),
    Season.RAIN: (Strength.STRONG_BREEZE, 3000, (CloudKind.RAIN, CloudKind.CLOUD), None),
    Season.STORM: (Strength.GALE, 3000, (CloudKind.STORM, CloudKind.RAIN), Downfall.RAIN),
    Season.SNOW: (Strength.LIGHT_BREEZE, 4000, (CloudKind.SNOW,), None),
}


def under(terrain: Terrain, season: Season) -> Terrain:
    """Its banks are in pairs about the middle, and its wind crosses the usual line of battle."""
    if season not in _SKIES:
        return terrain if season is Season.AS_MAPPED else replace(terrain, weather=None)
    (strength, base, kinds, falling), chance = _SKIES[season], Random(f"{terrain.name} {season}")
    wide, high, banks = terrain.width, terrain.height, []
    for pair in range(max(1, min(MOST_BANKS, wide * high // _BANK_EVERY) // 2)):
        x, y = (
            round(chance.uniform(0.15, 0.85) * wide, 1),
            round(chance.uniform(0.1, 0.36) * high, 1),
        )
        radii, floor = (chance.randint(4, 6), chance.randint(3, 4)), chance.randint(7, 8)
        bank = Bank(kinds[pair % len(kinds)], x, y, radii, floor, floor + 3)
        banks += [bank, replace(bank, x=wide - x, y=high - y)]
    wind = chance.choice((Compass.NORTH, Compass.SOUTH))
    return replace(terrain, weather=Weather(wind, strength, 15, base, falling, tuple(banks)))
