"""Where fleets start on a map that does not say."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, inf
from typing import NamedTuple

import numpy as np

from game.content.compass import POINTS, Compass
from game.content.ships import Design
from game.content.tables import standard_tables
from game.content.terrain import CEILING, Terrain
from game.content.weather import CloudKind, Weather
from game.table.components import Pose
from game.table.geometry import STEPS, Capsule
from game.table.physics import airspace

_USUAL_ALTITUDE = 8
_CLEARANCE = 2  # verts
_FROM_THE_MIDDLE = 9  # spaces, which brings on a first shot in a round or two
_SEA_ROOM = 0.9  # spaces between two hulls
_MOST_ABREAST = 6
# Each side's heading, for each way of setting the fleets out. Its ships lie astern of the middle.
_ARRANGEMENTS = ((2, 6, 4, 0), (4, 0, 2, 6))


class Berth(NamedTuple):
    x: float
    y: float
    heading: Compass
    altitude: int


def berth_at(terrain: Terrain, design: Design, x: float, y: float, heading: int) -> Berth:
    """Out of irons, and clear of the ground, of solid cloud and of air too thin to breathe."""
    weather = terrain.weather or Weather()
    if design.sails and heading == weather.heading:
        heading = (heading + 1) % 8
    pose = Pose(x, y, heading, 0)
    ground = airspace(terrain).ground_under(pose, Capsule.sized(design.length, design.beam))
    solid = [
        bank
        for bank in weather.banks
        if bank.kind is CloudKind.SOLID and dist((bank.x, bank.y), (x, y)) <= max(bank.radii)
    ]
    harmful = standard_tables().sky.thin_air.hurts_at
    usual = max((at for at in range(_USUAL_ALTITUDE + 1) if weather.feet(at) < harmful), default=0)
    least = min(CEILING, max(usual, ground + _CLEARANCE))
    heights = (*range(least, CEILING + 1), *range(least - 1, ground - 1, -1))
    clear = (at for at in heights if not any(bank.floor <= at <= bank.ceiling for bank in solid))
    return Berth(x, y, POINTS[heading], next(clear, least))


def berths(terrain: Terrain, fleets: Sequence[Sequence[Design]]) -> list[list[Berth]]:
    """In lines abreast round the middle of the map, whichever way has the lower ground."""
    layouts = [
        [
            list(_lines(terrain, fleet, heading, fleets))
            for fleet, heading in zip(fleets, way, strict=False)
        ]
        for way in _ARRANGEMENTS
    ]

    def badness(layout: list[list[Berth]]) -> tuple[int, int]:
        every = [berth for fleet in layout for berth in fleet]
        astray = sum(not terrain.contains(berth.x, berth.y) for berth in every)
        return astray, max((berth.altitude for berth in every), default=0)

    return min(layouts, key=badness)


def _lines(
    terrain: Terrain, fleet: Sequence[Design], heading: int, fleets: Sequence[Sequence[Design]]
) -> Iterator[Berth]:
    if not fleet:
        return
    (east, south), every = STEPS[heading], [design for each in fleets for design in each]
    depth, breadth = (terrain.width, terrain.height) if east else (terrain.height, terrain.width)
    long, wide = (
        max(sizes) + _SEA_ROOM for sizes in zip(*((d.length, d.beam) for d in every), strict=True)
    )
    out = min(_FROM_THE_MIDDLE + 2 * (len(fleets) > 2), max(long / 2, depth / 2 - long * 0.6))
    # With four sides, each line must keep out of the corners.
    room = min(breadth - 1, 2 * out - long if len(fleets) > 2 else inf)
    ranks = ceil(len(fleet) / max(1, min(_MOST_ABREAST, int(room / wide))))
    for rank, line in enumerate(np.array_split(range(len(fleet)), ranks)):
        for file, index in enumerate(line):
            ahead, abeam = -out - rank * long, (file - (len(line) - 1) / 2) * wide
            x = terrain.width / 2 + ahead * east - abeam * south
            y = terrain.height / 2 + ahead * south + abeam * east
            yield berth_at(terrain, fleet[index], round(x, 2), round(y, 2), heading)
