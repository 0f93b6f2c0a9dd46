"""The best volley that a ship could give in her next turn, to a target anywhere around her."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.crewed.firepower import (
    Battery,
    Mark,
    afforded,
    firepower_of,
    ranges,
    sectors,
    sectors_from,
)
from game.content.ships import Flight
from game.rules.crewed.courses import Floats, Ints, courses
from game.table.geometry import STEPS

_RADIUS = 19  # spaces; beyond this there is no shot
_MOST_MOVES = 110
_STEAM_WORTH = 0.15
_AHEAD_X, _AHEAD_Y = np.array(STEPS).T


class Mobility(NamedTuple):
    flight: Flight
    overspeed: int
    power: int  # for maneuvers
    steam: int  # for maneuvers and guns
    points: int  # that her pilot can fly without a roll to fear


class Moves(NamedTuple):
    """A spread of her courses, the easiest of any that end alike. Each is an array."""

    ahead: Floats
    starboard: Floats
    turn: Ints
    power: Ints


@lru_cache(maxsize=512)
def moves(mobility: Mobility) -> Moves:
    flight, overspeed, power, steam, points = mobility
    options = courses(flight, overspeed, min(power, steam), 0, points)
    kept = np.flatnonzero(options.spaces <= overspeed)
    for cell in (1.0, 1.5, 2.0, 3.0):
        alike = (
            np.rint(options.ahead / cell) * 64 + np.rint(options.starboard / cell)
        ) * 8 + options.turn
        kept = kept[np.sort(np.unique(alike[kept], return_index=True)[1])]
        if len(kept) <= _MOST_MOVES:
            break
    return Moves(
        options.ahead[kept], options.starboard[kept], options.turn[kept], options.power[kept]
    )


@lru_cache(maxsize=1024)
def reach(mobility: Mobility, battery: Battery, mark: Mark, hulls: float) -> Floats:
    """Expected damage, by the target's spaces ahead and to either side."""
    guns, each = firepower_of(battery, *mark), moves(mobility)
    ahead, aside = np.ogrid[-_RADIUS : _RADIUS + 1, : _RADIUS + 1]
    dx = (aside + 0 * ahead)[..., None] - each.starboard
    dy = each.ahead - (ahead + 0 * aside)[..., None]
    apart = np.sqrt(dx * dx + dy * dy)
    sector = sectors_from(each.turn, sectors(dx, dy), apart)
    afford = afforded(mobility.steam - each.power, guns.steam[sector])
    volleys = guns.damage[sector, ranges(apart, hulls, 0)] * afford
    best: Floats = np.maximum(0, volleys - each.power * _STEAM_WORTH).max(-1)
    best[0] = best[-1] = best[:, -1] = 0
    return best


def within_her_reach(table: Floats, dx: Floats, dy: Floats, headings: Ints | int) -> Floats:
    """Looks up targets that lie (dx, dy) from a ship on these headings."""
    hx, hy = _AHEAD_X[headings % 8], _AHEAD_Y[headings % 8]
    ahead = np.minimum(np.maximum(dx * hx + dy * hy + (_RADIUS + 0.5), 0), 2 * _RADIUS)
    aside = np.minimum(np.abs(dy * hx - dx * hy) + 0.5, _RADIUS)
    found: Floats = table[ahead.astype(np.int64), aside.astype(np.int64)]
    return found
