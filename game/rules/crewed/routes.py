"""The way that a character takes to a spot, and its odds."""

from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from game.content.deck_plan import Via, Where, deck_plan
from game.rules.crewed.components import Crew, Peril
from game.rules.crewed.jobs import Spot
from game.rules.crewed.passages import (
    Passage,
    falling_chance,
    fire_at,
    floorless,
    hatch_check,
    passages,
    peril_check,
    perils,
    shut,
)
from game.table.state import State

# What a detour is worth, in Actions.
_PER_SEVERITY = 1 / 30
_OUTSIDE = 1.5
_NO_FLOOR = 0.3
_FORCING = 0.8
_FAR = 8  # a guess at any walk that leaves the compartments of one ship


def walking_distance(state: State, start: Spot, goal: Spot) -> int:
    """By doors and stairs, whatever is in the way."""
    if start.ship != goal.ship or start.where is not Where.INSIDE:
        return 0 if start == goal else _FAR
    walk = deck_plan(state.design(start.ship)).indoors[start.room].get(goal[1:])
    return _FAR if walk is None else len(walk)


def route(state: State, crew: Crew, start: Spot, goal: Spot, load: int) -> list[Passage] | None:
    """The crew keep to doors and stairs while those are safe, and otherwise weigh every way."""
    if start.ship == goal.ship and start.where is Where.INSIDE:
        plan = deck_plan(state.design(start.ship))
        if (walk := plan.indoors[start.room].get(goal[1:])) is not None:
            spots = [start, *(Spot(start.ship, *node) for node in walk)]
            if not any(fire_at(state, spot) or floorless(state, spot) for spot in spots[1:-1]):
                return [Passage(a, b, plan.ways[a[1:]][b[1:]]) for a, b in pairwise(spots)]
    return _search(state, crew, start, goal, load)


def _search(state: State, crew: Crew, start: Spot, goal: Spot, load: int) -> list[Passage] | None:
    frontier: list[tuple[float, int, Spot, list[Passage]]] = [(0.0, 0, start, [])]
    reached, ties = set[Spot](), count(1)
    while frontier:
        cost, _, spot, way = heappop(frontier)
        if spot == goal:
            return way
        if spot in reached:
            continue
        reached.add(spot)
        for passage in passages(state, spot, crew, load):
            if passage.end not in reached:
                total = cost + _cost(state, crew, passage)
                heappush(frontier, (total, next(ties), passage.end, [*way, passage]))
    return None


def _cost(state: State, crew: Crew, passage: Passage) -> float:
    cost = 1 + fire_at(state, passage.end) * _PER_SEVERITY
    cost += _OUTSIDE * (passage.end.where is not Where.INSIDE)
    if shut(state, passage):
        cost += 1 + _FORCING * (state.team(passage.end.ship) != state.team(crew.ship))
    return cost + _NO_FLOOR * (passage.via is not Via.UP_A_HOLE and floorless(state, passage.end))


class Prospect(NamedTuple):
    actions: int  # if nothing goes wrong
    smooth: float  # the chance of no delay
    unhurt: float
    survives: float  # the chance of not falling from the ship

    def then(self, later: Prospect) -> Prospect:
        chances = (one * other for one, other in zip(self[1:], later[1:], strict=True))
        return Prospect(self.actions + later.actions, *chances)


def prospect(state: State, hand: int, way: list[Passage], load: int) -> Prospect:
    actions, smooth, unhurt, survives = len(way), 1.0, 1.0, 1.0
    for passage in way:
        if shut(state, passage):
            forcing = hatch_check(state, hand, passage.hatch.ship)
            actions, smooth = actions + 1, smooth * (forcing.chance if forcing else 1)
        for peril, difficulty in perils(state, passage, load):
            check = peril_check(state, hand, peril, difficulty, load)
            if peril is Peril.SMOKE:
                soaked = 10 * (state.setup.tables.crew.toughness + 1) - 1
                unhurt *= check.chance_of(difficulty - soaked)
            if peril in (Peril.DROPPING, Peril.BROKEN_FLOOR):
                unhurt *= check.chance
            if peril in (Peril.SCALING, Peril.CROSSING):
                survives *= 1 - falling_chance(check)
            if peril not in (Peril.SMOKE, Peril.DROPPING):
                smooth *= check.chance
    return Prospect(actions, smooth, unhurt, survives)
