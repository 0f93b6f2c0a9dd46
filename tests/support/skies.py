"""Weather for a tabletop."""

from msgspec.structs import replace

from game.content.compass import Compass
from game.content.weather import Bank, CloudKind, Downfall, Strength, Weather
from tests.support.tabletop import SEA


def bank(x, y, kind="cloud", radius=4, floor=7, ceiling=9):
    return Bank(CloudKind(kind), x, y, (radius, radius), floor, ceiling)


def sky(*banks, wind=None, strength="breeze", shifts=0, base=3000, falling=None, over=SEA):
    """With the usual base height, altitude 10 is at 8,000 ft."""
    blowing = (Compass(wind), Strength(strength)) if wind else (None, Strength.CALM)
    return replace(
        over, weather=Weather(*blowing, shifts, base, falling and Downfall(falling), banks)
    )
