"""Arcs of fire, and which of them each mount can be traversed to."""

from collections.abc import Iterable
from enum import StrEnum

from game.content.ships import Mount


class Arc(StrEnum):
    FRONT = "front"
    AFT = "aft"
    PORT = "port"
    STARBOARD = "starboard"
    FORWARD_PORT = "forward port"
    FORWARD_STARBOARD = "forward starboard"
    AFT_PORT = "aft port"
    AFT_STARBOARD = "aft starboard"
    ALL_BUT_AFT = "all but aft"
    ALL_BUT_FRONT = "all but front"
    ALL_ROUND = "all round"


# Degrees clockwise from the bow, edges included.
SPANS = {
    Arc.FRONT: (-45.0, 45.0),
    Arc.AFT: (135.0, 225.0),
    Arc.PORT: (-135.0, -45.0),
    Arc.STARBOARD: (45.0, 135.0),
    Arc.FORWARD_PORT: (-112.5, -45.0),
    Arc.FORWARD_STARBOARD: (45.0, 112.5),
    Arc.AFT_PORT: (-135.0, -67.5),
    Arc.AFT_STARBOARD: (67.5, 135.0),
    Arc.ALL_BUT_AFT: (-112.5, 112.5),
    Arc.ALL_BUT_FRONT: (67.5, 292.5),
    Arc.ALL_ROUND: (-180.0, 180.0),
}

ARCS = {
    Mount.FORWARD: (Arc.FRONT,),
    Mount.REAR: (Arc.AFT,),
    Mount.SIDE: (Arc.PORT, Arc.STARBOARD),
    Mount.BOW_TURRET: (Arc.FRONT, Arc.FORWARD_PORT, Arc.FORWARD_STARBOARD),
    Mount.AFT_TURRET: (Arc.AFT, Arc.AFT_PORT, Arc.AFT_STARBOARD),
    Mount.BOW_PINTLE: (Arc.ALL_BUT_AFT,),
    Mount.STERN_PINTLE: (Arc.ALL_BUT_FRONT,),
    Mount.ALL_ROUND: (Arc.ALL_ROUND,),
}


def starting_arc(mount: Mount) -> Arc | None:
    """Side guns start the battle stowed."""
    return None if mount is Mount.SIDE else ARCS[mount][0]


def covers(arc: Arc, bearing: float) -> bool:
    first, last = SPANS[arc]
    return (bearing - first) % 360 <= last - first


def nearest_arc(arcs: Iterable[Arc], bearing: float) -> Arc:
    def degrees_away(arc: Arc) -> float:
        return abs((sum(SPANS[arc]) / 2 - bearing + 180) % 360 - 180)

    return min(arcs, key=degrees_away)
