"""What can be made of each enemy from the outside: her worth, her weak side and her reach."""

from math import log, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.crewed.doctrine import Doctrine
from game.ai.crewed.firepower import Battery, battery_of, hull_allowance, mark
from game.ai.crewed.hunting import foes_in_view
from game.ai.crewed.marks import TRAITS, Marks, marks_of
from game.ai.crewed.reach import Mobility, reach, within_her_reach
from game.content.points import RAMS_A_ROUND, STEAM_A_POINT, weight_of_fire
from game.content.ships import Build, Kind
from game.rules.crewed.components import Hull, Pilot, Reckoning, Room, Stores, Way
from game.rules.crewed.courses import Floats
from game.rules.crewed.deeds import magazines
from game.rules.crewed.endings import founders, roams
from game.rules.crewed.gunnery import piece
from game.rules.crewed.objectives import named, objective_of
from game.rules.crewed.ships import (
    apparent_output,
    condition_share,
    hampered,
    hull_of,
    ice_weight,
    motive_power,
    rooms_of,
)
from game.table.components import TABLE, Pose, Round
from game.table.geometry import distance
from game.table.state import State, View, once_a_view, unchanging

_MOST_FOES = 4
_STEAM_IN_HAND = 0.3  # the share of her tanks that an enemy is supposed to have
_STEAM_GRADES = 6
_FOR_AN_OBJECTIVE = 2.0
_FOR_A_ROAMER = 0.6
_SHELLS_IN_HAND = 3
_LAST_GASP = 25
_LEAST_WORTH = 0.2
_WHIM_IN_CALLING = 0.04
_USUAL_STAKE = 0.3


class Foe(NamedTuple):
    ship: int
    pose: Pose
    hulls: float  # what her hull and ours take off the distance between centres
    priority: float  # 0 for a ship that is going down in any case
    marks: Marks
    traits: dict[str, float]  # the terms that each point of damage to her counts towards
    worth: Floats  # of a point of damage, by the face that it comes from
    calls: list[int | None]  # likewise, the compartment that is better than the hit table
    battery: Battery
    mobility: Mobility
    threat: Floats  # her reach against us
    opening: Floats  # and ours against her
    yet_to_move: bool  # in this round
    elsewhere: float  # what she could do to another of our fleet
    covered: float  # what the rest of our fleet could do to her


@once_a_view
def mobility_of(view: View, ship: int, counting: bool) -> Mobility:
    """As all can see it, and rounded so that like cases are worked out once."""
    design, pilot = view.design(ship), view.get(ship, Pilot)
    skill = pilot.piloting // 10 * 10 + 10
    able = pilot.at_helm and not hampered(view, ship).snags
    if design.build is not Build.STEAMER:
        # A gun that moves does not fire.
        power = motive_power(view, ship, apparent_output) * (able and design.flies)
        return Mobility(design.flight, design.overspeed, power, power, skill)
    engines, furnaces, tanks = (
        apparent_output(view, ship, kind) for kind in (Kind.ENGINE, Kind.FURNACE, Kind.TANK)
    )
    weight = design.weight + ice_weight(view, ship)
    power = max(0, engines - weight) * able * (not view.get(ship, Way).stalled)
    stored = int(tanks * _STEAM_IN_HAND)
    if counting:
        grain = max(4, tanks // _STEAM_GRADES)
        stored = round(max(0, min(tanks, view.get(ship, Reckoning).steam)) / grain) * grain
    steam = max(0, stored + furnaces - min(weight, engines))
    return Mobility(design.flight, design.overspeed, power, steam, skill)


@once_a_view
def reach_of(view: View, ship: int, target: int, counting: bool) -> Floats:
    hulls = hull_allowance(hull_of(view.design(ship)), hull_of(view.design(target)))
    mobility = mobility_of(view, ship, counting)
    return reach(mobility, battery_of(view, ship), mark(view, target), hulls)


@once_a_view
def could_deal(view: View, ship: int, target: int, counting: bool) -> float:
    here, there = view.get(ship, Pose), view.get(target, Pose)
    dx, dy = np.array(there.x - here.x), np.array(there.y - here.y)
    return float(within_her_reach(reach_of(view, ship, target, counting), dx, dy, here.heading))


def nearest_enemies(view: View, ship: int) -> list[int]:
    """With room for one that her side must defeat, however far off."""
    here, wanted = view.get(ship, Pose), named(view, objective_of(view, ship).defeat)
    foes = sorted(foes_in_view(view, ship), key=lambda foe: distance(here, view.get(foe, Pose)))
    first = next((foe for foe in foes if foe in wanted), None)
    if first in foes[_MOST_FOES:]:
        return [*foes[: _MOST_FOES - 1], first]
    return foes[:_MOST_FOES]


def _urgency(view: View, ship: int, foe: int) -> float:
    """An objective counts for more as time runs out, if the other side wins by lasting."""
    if foe not in named(view, objective_of(view, ship).defeat):
        return 1
    gone = view.round / view.setup.scenario.endings.round_limit
    return _FOR_AN_OBJECTIVE * (1 + gone * objective_of(view, foe).survive)


def _weight_of_fire(view: View, ship: int, *, powder: bool = False) -> float:
    """Of all her guns, or of those that need no steam."""
    guns = _weights(view, ship, powder).items()
    fire = sum([weight for gun, weight in guns if not view.get(gun, Room).wrecked])
    return fire + view.design(ship).gear.ram * RAMS_A_ROUND


@unchanging
def _weights(state: State, ship: int, powder: bool) -> dict[int, float]:
    cannons = {gun: piece(state, gun).cannon for gun in rooms_of(state, ship, Kind.GUN)}
    return {
        gun: weight_of_fire(cannon, state.setup.tables)
        for gun, cannon in cannons.items()
        if not (powder and cannon.steam)
    }


def _endurance(view: View, ship: int) -> float:
    return max(0, view.get(ship, Hull).condition - view.design(ship).condition / 2)


def stake(view: View, ship: int) -> float:
    """How much firepower a point of damage to her goes towards silencing. 0 is usual."""
    fed = mobility_of(view, ship, False).steam / STEAM_A_POINT
    guns = min(_weight_of_fire(view, ship), fed + _weight_of_fire(view, ship, powder=True))
    return log((guns + 10) / (_endurance(view, ship) + _LAST_GASP) / _USUAL_STAKE)


@once_a_view
def odds_on(view: View, ship: int) -> float:
    """How many times her team outweighs its enemies."""
    enemies, weights = view.enemies(ship), [0.0, 0.0]
    for each in (each for each in view.in_battle() if each == ship or not roams(view, each)):
        # Even a ship that is all but beaten may get in a volley or two.
        endurance = _endurance(view, each) + _LAST_GASP
        weights[each in enemies] += sqrt(_weight_of_fire(view, each) * endurance)
    return (weights[0] + 1) / (weights[1] + 1)


def scarcity(view: View, ship: int) -> float:
    """Of her shells. A ship that fires her last must strike."""
    if magazines(view, ship) or view.design(ship).monster:
        return 0
    guns = [gun for gun in rooms_of(view, ship, Kind.GUN) if not view.get(gun, Room).wrecked]
    return 1 / (max((view.get(gun, Stores).left for gun in guns), default=0) + _SHELLS_IN_HAND)


def appraise(view: View, ship: int, foe: int, doctrine: Doctrine, chance: Random) -> Foe:
    counting = doctrine.counts_steam
    order, mobility, marks = (
        view.get(TABLE, Round).order,
        mobility_of(view, foe, counting),
        marks_of(view, foe),
    )
    priority = _urgency(view, ship, foe)
    traits = {"on_a_cripple": float(not mobility.power and view.design(foe).flies)}
    yet_to_move = ship in order and foe in order[order.index(ship) :]
    elsewhere = covered = 0.0
    if doctrine.as_a_fleet:
        friends = [other for other in view.enemies(foe) if view.knows(other) and other != ship]
        elsewhere = max((could_deal(view, foe, friend, counting) for friend in friends), default=0)
        covered = sum(could_deal(view, friend, foe, counting) for friend in friends)
        left = _endurance(view, foe) + _LAST_GASP
        traits |= {
            "on_a_threat": stake(view, foe),
            "massed": min(1, covered / left),
            "before_her_turn": yet_to_move,
            "on_the_wounded": 2 * (1 - condition_share(view, foe)),
        }
    weights = np.array([doctrine.weights.get(trait, 0) for trait in TRAITS])
    weights[0] += doctrine.weigh(traits)
    by_table, by_call = marks.by_table @ weights, marks.by_call @ weights
    by_call += [chance.gauss(0, doctrine.whim * _WHIM_IN_CALLING) for _ in range(by_call.shape[1])]
    calls = [
        int(rooms.argmax()) if rooms.max() > uncalled else None
        for rooms, uncalled in zip(by_call, by_table, strict=True)
    ]
    priority *= (not founders(view, foe)) * (_FOR_A_ROAMER if roams(view, foe) else 1)
    return Foe(
        foe,
        view.get(foe, Pose),
        hull_allowance(hull_of(view.design(ship)), hull_of(view.design(foe))),
        priority,
        marks,
        traits,
        np.maximum(_LEAST_WORTH, by_table) * priority,
        calls,
        battery_of(view, foe),
        mobility,
        reach_of(view, foe, ship, counting),
        reach_of(view, ship, foe, False),
        yet_to_move,
        elsewhere,
        covered,
    )
