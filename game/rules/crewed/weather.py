"""What the weather does to a ship that ends her turn in it. The rules and the preview both ask."""

from enum import IntEnum, auto
from math import prod
from typing import NamedTuple

from game.content.living_sky import Violence
from game.content.ships import Kind
from game.content.weather import CloudKind, Downfall, Weather
from game.rules.crewed.banks import clouds_around, downfall_at
from game.rules.crewed.components import Condition
from game.rules.crewed.ships import hull_of, pilots_check, rooms_of, weathering
from game.rules.crewed.wind import skies_of
from game.table.checks import Check
from game.table.components import Pose
from game.table.physics import airspace
from game.table.state import State

D6 = 6


class Air(IntEnum):
    GOOD = auto()
    THIN = auto()
    HURTS = auto()
    KILLS = auto()


class Tempest(NamedTuple):
    name: str
    faces: int  # of a d6, that do damage
    violences: tuple[Violence, ...]  # by the face of a second d6


_WIND, _TURBULENCE, _LIGHTNING = Violence
_OF_A_GALE = (_WIND, _WIND, _WIND, _WIND, _TURBULENCE, _TURBULENCE)
_OF_A_STORM = (_LIGHTNING, _LIGHTNING, _LIGHTNING, _TURBULENCE, _TURBULENCE, _WIND)


class Exposure(NamedTuple):
    clouds: set[CloudKind]
    downfall: Downfall | None
    ice: int  # the layers that she will have
    air: Air
    tempests: list[Tempest]

    @property
    def battering(self) -> float:
        """The chance of any damage."""
        return 1 - prod(1 - tempest.faces / D6 for tempest in self.tempests)


def feet(state: State, altitude: int) -> int:
    return (state.setup.terrain.weather or Weather()).feet(altitude)


def freezing(state: State, altitude: int) -> bool:
    return feet(state, altitude) > state.setup.tables.sky.ice.above


def life_supported(state: State, ship: int) -> bool:
    conditions = (state.get(room, Condition) for room in rooms_of(state, ship, Kind.LIFE_SUPPORT))
    return any(
        each.left and not (each.malfunction and each.malfunction.jams) for each in conditions
    )


def air_at(state: State, ship: int, altitude: int) -> Air:
    table, height = state.setup.tables.sky.thin_air, feet(state, altitude)
    if height <= table.above or life_supported(state, ship):
        return Air.GOOD
    return (
        Air.KILLS
        if height >= table.kills_at
        else Air.HURTS
        if height >= table.hurts_at
        else Air.THIN
    )


def gale_faces(state: State) -> int:
    skies = skies_of(state)
    return state.setup.tables.sky.winds[skies.strength].buffets if skies else 0


def exposure(state: State, ship: int, pose: Pose) -> Exposure:
    clouds, downfall, design = (
        clouds_around(state, pose),
        downfall_at(state, pose),
        state.design(ship),
    )
    ice = weathering(state, ship).ice
    if not freezing(state, pose.altitude):
        ice = 0
    elif design.flies:
        ice += 1 if clouds or downfall else -1
    tempests, faces = [], gale_faces(state)
    aloft = design.flies and airspace(state.setup.terrain).clears(pose, hull_of(design), 1)
    if aloft and faces:
        tempests.append(Tempest("gale", faces, _OF_A_GALE))
    if aloft and CloudKind.STORM in clouds:
        tempests.append(Tempest("storm cloud", max(1, faces), _OF_A_STORM))
    ice = max(0, min(state.setup.tables.sky.ice.most, ice))
    return Exposure(clouds, downfall, ice, air_at(state, ship, pose.altitude), tempests)


def working_free_check(state: State, ship: int) -> Check:
    return pilots_check(state, ship, "working free", {}, state.setup.tables.sky.working_free)
