"""The scenario option by which Speed carries over from turn to turn."""

from typing import NamedTuple

from game.content.ships import Design
from game.rules.crewed.components import Way
from game.rules.crewed.orders import Course, Maneuver
from game.table.components import TABLE, Pose, Round
from game.table.geometry import distance
from game.table.state import State


class Momentum(NamedTuple):
    """What her last turn's Speed does to this one. The defaults are for a battle without it."""

    coast: int = 0  # spaces that she goes straight on before anything else
    braked: int = 0  # the same, with a hard brake
    most: int = 99  # her greatest Speed

    def coasting(self, course: Course) -> int:
        return self.braked if self.coast and Maneuver.HARD_BRAKE in course else self.coast


def coast_after(design: Design, headway: int, braking: int = 2) -> int:
    return max(0, headway - braking * design.flight.acceleration)


def has_momentum(state: State, ship: int) -> bool:
    """A design with a class has her Move afresh each turn."""
    design = state.design(ship)
    return state.setup.scenario.options.momentum and design.flies and not design.class_


def momentum_of(state: State, ship: int, *, adrift: bool) -> Momentum:
    """A ship that is `adrift` has lost her way."""
    if not has_momentum(state, ship):
        return Momentum()
    design, carried = state.design(ship), 0 if adrift else state.get(ship, Way).carried
    coast = coast_after(design, carried)
    most = max(coast, min(carried + design.flight.acceleration, design.top_speed))
    return Momentum(coast, coast_after(design, carried, 3), most)


def speed_of(state: State, ship: int) -> int:
    """In her last whole turn."""
    way = state.get(ship, Way)
    return way.carried if state.get(TABLE, Round).acting == ship else way.headway


def faster_by(state: State, ship: int) -> int:
    """1 if she is faster than the nearest enemy that flies, and 2 at twice the Speed."""
    here, own = state.get(ship, Pose), speed_of(state, ship)
    rivals = [e for e in state.sighted(ship, state.enemies(ship)) if state.design(e).flies]
    rival = min(rivals, key=lambda enemy: distance(here, state.get(enemy, Pose)), default=None)
    theirs = own if rival is None else speed_of(state, rival)
    return 0 if own <= theirs else 2 if own >= 2 * theirs else 1
