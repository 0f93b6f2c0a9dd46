"""What can be made of each enemy from the outside: her worth, her weak side and her reach."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.ai.crewed.doctrine import Doctrine
from game.ai.crewed.firepower import SECTORS, Battery, battery_of, hull_allowance, mark
from game.ai.crewed.reach import Mobility, reach, within_her_reach
from game.content.layout import Face, layout_of
from game.content.ships import Kind
from game.rules.crewed.components import Hull, Pilot, Room, Stores, Way
from game.rules.crewed.courses import Floats
from game.rules.crewed.deeds import magazines
from game.rules.crewed.endings import founders
from game.rules.crewed.gunnery import piece
from game.rules.crewed.hit_table import entries, face_towards
from game.rules.crewed.objectives import named, objective_of
from game.rules.crewed.ships import hull_of, rooms_of
from game.rules.crewed.shots import SCATTER_DIRECTIONS
from game.table.components import TABLE, Pose, Round, Ship
from game.table.geometry import bearing, distance
from game.table.state import View

_MOST_FOES = 4
_FACES = [
    face_towards((sector + 0.5) * 360 / SECTORS - 360 * (sector >= SECTORS // 2))
    for sector in range(SECTORS)
]
_STEAM_IN_HAND = 0.3  # the share of her tanks that an enemy is supposed to have
_ON_THE_MARK = 0.36  # about a regular gunner's chance with a called shot
_FOR_AN_OBJECTIVE = 2.0
_SHELLS_IN_HAND = 3
_LAST_GASP = 25
_VITAL = {Kind.ENGINE: 2.4, Kind.FURNACE: 2.0, Kind.BRIDGE: 1.2, Kind.GUN: 1.5, Kind.TANK: 1.2}


class Foe(NamedTuple):
    ship: int
    pose: Pose
    hulls: float  # what her hull and ours take off the distance between centres
    worth: float  # of a point of damage to her
    softness: Floats  # what her Armor lets through, by the sector that a shell comes from
    battery: Battery
    mobility: Mobility
    threat: Floats  # her reach against us
    yet_to_move: bool  # in this round


def mobility_of(view: View, ship: int) -> Mobility:
    """Going by her wrecks alone, and rounded so that like cases are worked out once."""
    design, pilot = view.design(ship), view.get(ship, Pilot)
    whole = dict.fromkeys(Kind, 0)
    for room, fitted in zip(view.get(ship, Ship).rooms, design.compartments, strict=True):
        if fitted.output and not view.get(room, Room).wrecked:
            whole[fitted.kind] += fitted.output
    power = (
        max(0, whole[Kind.ENGINE] - design.weight)
        * pilot.at_helm
        * (not view.get(ship, Way).stalled)
    )
    steam = max(0, whole[Kind.FURNACE] - min(design.weight, whole[Kind.ENGINE])) + int(
        whole[Kind.TANK] * _STEAM_IN_HAND
    )
    return Mobility(design.flight, design.overspeed, power, steam, pilot.piloting // 10 * 10 + 10)


def reach_of(view: View, ship: int, target: int) -> Floats:
    hulls = hull_allowance(hull_of(view.design(ship)), hull_of(view.design(target)))
    return reach(mobility_of(view, ship), battery_of(view, ship), mark(view, target), hulls)


def could_deal(view: View, ship: int, target: int) -> float:
    here, there = view.get(ship, Pose), view.get(target, Pose)
    dx, dy = np.array([there.x - here.x]), np.array([there.y - here.y])
    return float(within_her_reach(reach_of(view, ship, target), dx, dy, here.heading)[0])


def nearest_enemies(view: View, ship: int) -> list[int]:
    here = view.get(ship, Pose)
    return sorted(view.enemies(ship), key=lambda foe: distance(here, view.get(foe, Pose)))[
        :_MOST_FOES
    ]


def _weight_of_fire(view: View, ship: int) -> int:
    guns = rooms_of(view, ship, Kind.GUN)
    return sum(piece(view, gun).cannon.damage for gun in guns if not view.get(gun, Room).wrecked)


def _endurance(view: View, ship: int) -> float:
    return max(0, view.get(ship, Hull).condition - view.design(ship).condition / 2)


def stake(view: View, ship: int) -> float:
    """The firepower that a point of damage to her goes towards silencing."""
    if founders(view, ship):
        return 0
    return (_weight_of_fire(view, ship) + 6) / (_endurance(view, ship) + _LAST_GASP)


def odds_on(view: View, ship: int) -> float:
    """How many times her team outweighs its enemies."""
    enemies, weights = view.enemies(ship), [0.0, 0.0]
    for each in view.in_battle():
        # Even a ship that is all but beaten may get in a volley or two.
        endurance = _endurance(view, each) + _LAST_GASP
        weights[each in enemies] += sqrt(_weight_of_fire(view, each) * endurance)
    return (weights[0] + 1) / (weights[1] + 1)


def shell_worth(view: View, ship: int, doctrine: Doctrine) -> float:
    """A ship that fires her last shell must strike."""
    if magazines(view, ship):
        return 0
    guns = [gun for gun in rooms_of(view, ship, Kind.GUN) if not view.get(gun, Room).wrecked]
    shells = max((view.get(gun, Stores).left for gun in guns), default=0)
    return doctrine.last_shells / (shells + _SHELLS_IN_HAND)


def appraise(view: View, ship: int, foe: int, stakes: dict[int, float], doctrine: Doctrine) -> Foe:
    current, most = view.get(TABLE, Round), max(stakes.values())
    worth = (stakes[foe] / most) ** doctrine.focus if stakes[foe] else 0.0
    worth *= _FOR_AN_OBJECTIVE if foe in named(view, objective_of(view, ship).defeat) else 1
    later = current.order[current.order.index(ship) :] if ship in current.order else ()
    return Foe(
        foe,
        view.get(foe, Pose),
        hull_allowance(hull_of(view.design(ship)), hull_of(view.design(foe))),
        worth,
        _softness(view, foe, doctrine),
        battery_of(view, foe),
        mobility_of(view, foe),
        reach_of(view, foe, ship),
        foe in later,
    )


def _softness(view: View, foe: int, doctrine: Doctrine) -> Floats:
    layout, plates = layout_of(view.design(foe)), view.get(foe, Hull).armor
    through = {}
    for face in dict.fromkeys(_FACES):
        rooms = entries(layout, face)
        armor = sum(plates[layout.bulkheads[room][face][1]] for room in rooms) / len(rooms)
        through[face] = max(0.2, 1 - armor * doctrine.per_armor)
        through[face] *= doctrine.raking if face in (Face.FORE, Face.AFT) else 1
    return np.array([through[face] for face in _FACES])


def weak_spot(view: View, foe: int, muzzle: Pose, doctrine: Doctrine) -> int | None:
    """The compartment to call from there, if any is better than trusting to the hit table."""
    design, pose, vessel = view.design(foe), view.get(foe, Pose), view.get(foe, Ship)
    layout, plates = layout_of(design), view.get(foe, Hull).armor
    side = Face.STARBOARD if bearing(pose, muzzle.x, muzzle.y) > 0 else Face.PORT
    crippled = view.get(foe, Way).stalled and not mobility_of(view, foe).power
    values = []
    for index, fitted in enumerate(design.compartments):
        through = 1 - plates[layout.bulkheads[index][side][1]] * doctrine.per_armor
        vital = 1 if crippled and fitted.kind is Kind.ENGINE else _VITAL.get(fitted.kind, 1)
        values.append(0 if view.get(vessel.rooms[index], Room).wrecked else vital * through)

    def called(index: int) -> float:
        strays = sum(
            values[other] for other in layout.neighbours[index].values() if other is not None
        )
        return _ON_THE_MARK * values[index] + (1 - _ON_THE_MARK) * strays / SCATTER_DIRECTIONS

    best, whole = max(range(len(values)), key=called), [value for value in values if value]
    return best if whole and called(best) * doctrine.calling > fmean(whole) else None
