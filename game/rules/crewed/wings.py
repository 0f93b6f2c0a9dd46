"""How each class climbs and descends, and the power dive."""

from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.crewed.ships import hampered, hull_of, motive_power, pilots_check
from game.table.checks import Check
from game.table.components import Pose
from game.table.physics import airspace
from game.table.state import State, unchanging


class VertLimits(NamedTuple):
    """The most that a turn may have. The defaults are for a design with no class."""

    up: int = 99
    down: int = 99
    winged: bool = False  # so that dives do not count against `down`
    on_the_wing: bool = False  # so that each vert up needs a space ahead

    def overclimbs[Count: (int, NDArray[np.int16])](self, ascents: Count, ahead: Count) -> Count:
        """Above 0 if so."""
        return ascents - (ahead if self.on_the_wing else self.up)

    def overdrops[Count: (int, NDArray[np.int16])](self, descents: Count, dives: Count) -> Count:
        return descents + dives * (not self.winged) - self.down


@unchanging
def verts_of(state: State, ship: int) -> VertLimits:
    design = state.design(ship)
    if design.class_ is None:
        return VertLimits()
    able = state.setup.tables.sky.classes[design.class_]
    return VertLimits(able.climb, able.descent, design.winged, not design.climbs_freely)


def deepest_dive(state: State, ship: int) -> int:
    design = state.design(ship)
    innate = motive_power(state, ship) // design.flight.forward.power
    return innate * state.setup.tables.sky.power_dive.rate * design.winged


def pull_up_check(state: State, ship: int, dropped: int) -> Check | None:
    """None for a class that needs no roll."""
    table, class_ = state.setup.tables.sky, state.design(ship).class_
    if not (every := class_ and table.classes[class_].verts_a_penalty):
        return None
    penalty = dropped // every * table.power_dive.penalty
    return pilots_check(
        state, ship, "pull up", {"dive": penalty} if penalty else {}, table.power_dive.pull_up
    )


class Plunge(NamedTuple):
    pull_up: float  # the chance, this turn
    crash: float  # that every attempt fails before the ground comes


def plunge(state: State, ship: int, end: Pose, verts: int) -> Plunge:
    """For a power dive of so many verts that ends there."""
    clear = end.altitude - airspace(state.setup.terrain).ground_under(
        end, hull_of(state.design(ship))
    )
    dived = hampered(state, ship).dived + verts
    checks = [pull_up_check(state, ship, dived + more) for more in range(0, max(1, clear), verts)]
    chances = [check.chance if check else 1.0 for check in checks]
    return Plunge(chances[0], prod(1 - chance for chance in chances))
