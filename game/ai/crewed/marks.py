"""Where on an enemy a shell would land, and what that is worth."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.crewed.firepower import SECTORS
from game.content.layout import Face, Layout, layout_of
from game.content.ships import Design, Kind
from game.rules.crewed.components import Hull, Room
from game.rules.crewed.courses import Floats
from game.rules.crewed.hit_table import called_face, entries, face_towards, path_from
from game.rules.crewed.shots import SCATTER_DIRECTIONS
from game.table.components import Pose, Ship
from game.table.geometry import bearing
from game.table.state import View

_KINDS = (Kind.ENGINE, Kind.FURNACE, Kind.GUN, Kind.BRIDGE, Kind.TANK)
# The terms that each point of a shell's damage counts towards.
TRAITS = ("damage", "armor", "end_on", "on_a_wreck", *(f"on_{kind}" for kind in _KINDS))
_ON_THE_MARK = 0.36  # about a regular gunner's chance with a called shot
_BEARINGS = {Face.FORE: 1, Face.STARBOARD: 90, Face.AFT: 179, Face.PORT: -90}
ASTERN = list(_BEARINGS).index(Face.AFT)
FACES = np.array(
    [
        list(_BEARINGS).index(face_towards(((sector + 0.5) * 360 / SECTORS + 180) % 360 - 180))
        for sector in range(SECTORS)
    ]
)


class Marks(NamedTuple):
    """A shell's traits, by the face that it comes from."""

    by_table: Floats
    by_call: Floats  # also by the compartment called, and scaled down for straying past the hull
    plates: Floats  # the mean Armor


def face_of(ship: Pose, muzzle: Pose) -> int:
    return list(_BEARINGS).index(face_towards(bearing(ship, muzzle.x, muzzle.y)))


def marks_of(view: View, ship: int) -> Marks:
    wrecked = tuple(view.get(room, Room).wrecked for room in view.get(ship, Ship).rooms)
    return _marks(view.design(ship), view.get(ship, Hull).armor, wrecked)


@lru_cache(maxsize=64)
def _marks(design: Design, armor: tuple[int, ...], wrecked: tuple[bool, ...]) -> Marks:
    ways = _ways_in(design)
    traits = _traits(design, wrecked).copy()
    traits[..., TRAITS.index("armor")] = np.array(armor)[ways.plates]
    shells = traits.reshape(-1, len(TRAITS))
    by_table = ways.by_table @ shells
    return Marks(by_table, ways.by_call @ shells, by_table[:, TRAITS.index("armor")])


@lru_cache(maxsize=256)
def _traits(design: Design, wrecked: tuple[bool, ...]) -> Floats:
    """By face and compartment, leaving Armor out."""
    layout, traits = layout_of(design), np.zeros((len(_BEARINGS), len(wrecked), len(TRAITS)))
    for face, rows in zip(_BEARINGS, traits, strict=True):
        for room, row in enumerate(rows):
            struck = next((r for r in path_from(layout, room, face) if not wrecked[r]), None)
            kind = None if struck is None else design.compartments[struck].kind
            kind = Kind.ENGINE if kind is design.drive else kind
            row[:] = 1, 0, face in (Face.FORE, Face.AFT), not kind, *(kind is k for k in _KINDS)
    return traits


class _WaysIn(NamedTuple):
    """The chances are of entering each compartment by each face."""

    plates: np.ndarray
    by_table: Floats
    by_call: Floats


@lru_cache(maxsize=32)
def _ways_in(design: Design) -> _WaysIn:
    layout, faces, rooms = layout_of(design), list(_BEARINGS), range(len(design.compartments))
    plates = np.array([[_outer_plate(layout, room, face) for room in rooms] for face in faces])
    by_table = np.zeros((len(faces), *plates.shape))
    by_call = np.zeros((len(faces), len(rooms), *plates.shape))
    for number, (face, aspect) in enumerate(_BEARINGS.items()):
        by_table[number, number, entries(layout, face)] = 1 / len(entries(layout, face))
        for called in rooms:
            strays = (r for r in layout.neighbours[called].values() if r is not None)
            chances = dict.fromkeys(strays, (1 - _ON_THE_MARK) / SCATTER_DIRECTIONS)
            for room, chance in (chances | {called: _ON_THE_MARK}).items():
                entry = faces.index(called_face(layout, room, aspect))
                by_call[number, called, entry, room] = chance
    return _WaysIn(
        plates, by_table.reshape(len(faces), -1), by_call.reshape(len(faces), len(rooms), -1)
    )


def _outer_plate(layout: Layout, room: int, face: Face) -> int:
    outer, plate = layout.bulkheads[room][face]
    return plate if outer else 0  # No shell enters by an inner bulkhead.
