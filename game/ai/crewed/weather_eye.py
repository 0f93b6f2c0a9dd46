"""What the weather makes of many places at once: the harm in each, and the cover."""

import numpy as np
from numpy.typing import NDArray

from game.content.terrain import CEILING
from game.content.weather import CloudKind
from game.rules.crewed.banks import banks_of
from game.rules.crewed.courses import Floats, Ints
from game.rules.crewed.weather import Air, air_at, freezing
from game.rules.crewed.wind import in_irons
from game.table.state import View

# In points of damage.
_IN_IRONS = 14
_IN_A_STORM = 3.5
_A_LAYER_OF_ICE = 2
_AGROUND = 100
_AIR = {Air.GOOD: 0, Air.THIN: 4, Air.HURTS: 40, Air.KILLS: 1000}


def in_cloud(
    view: View, xs: Floats, ys: Floats, altitudes: Ints | int, *kinds: CloudKind
) -> NDArray[np.bool_]:
    """Which are inside a bank of these kinds, or with none given, of any."""
    inside = np.zeros(len(xs), bool)
    for bank in banks_of(view):
        if bank.kind in kinds or not kinds:
            level = (bank.floor <= altitudes) & (altitudes <= bank.ceiling)
            inside |= level & (bank.depth_at(xs, ys) >= 0)
    return inside


def hardship(
    view: View, ship: int, xs: Floats, ys: Floats, headings: Ints, altitudes: Ints | int
) -> Floats:
    """What it costs to end a turn in each."""
    cost, weather = np.zeros(len(xs)), view.setup.terrain.weather
    if weather is None:
        return cost
    heights = range(CEILING + 1)
    cost += np.array([_AIR[air_at(view, ship, height)] for height in heights])[altitudes]
    cost += (
        np.array([in_irons(view, ship, heading) for heading in range(8)])[headings % 8] * _IN_IRONS
    )
    wet = in_cloud(view, xs, ys, altitudes) | bool(weather.falling)
    cost += (
        wet * np.array([freezing(view, height) for height in heights])[altitudes] * _A_LAYER_OF_ICE
    )
    cost += in_cloud(view, xs, ys, altitudes, CloudKind.STORM) * _IN_A_STORM
    if not view.design(ship).monster:
        cost += in_cloud(view, xs, ys, altitudes, CloudKind.SOLID) * _AGROUND
    return cost
