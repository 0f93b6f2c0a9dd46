"""The roll on a compartment's malfunction table, and its odds."""

from math import prod

from game.content.ships import Kind
from game.content.tables import Malfunction
from game.rules.crewed.components import Condition
from game.table.checks import Check
from game.table.components import Ship
from game.table.state import State


def malfunction_check(damage: int, overspeed: int, raking: int = 0) -> Check:
    if overspeed:
        return Check("overspeed", {"damage": damage, "Overspeed": overspeed * 10}, die_divisor=4)
    return Check("malfunction", {"damage": damage} | ({"raking": raking} if raking else {}))


def malfunction_table(state: State, ship: int, kind: Kind) -> tuple[Malfunction, ...]:
    design, tables = state.design(ship), state.setup.tables
    table = (tables.wounds if design.monster else tables.malfunctions).get(kind, ())
    if kind is Kind.BRIDGE and not design.flies:
        return tuple(row for row in table if not row.penalty)  # It has no rudder.
    return table


def overspeed_risk(state: State, ship: int, excess: int) -> float:
    """The chance that any compartment reaches a row of its table."""
    chances = []
    rooms = zip(state.get(ship, Ship).rooms, state.design(ship).compartments, strict=True)
    for room, fitted in rooms:
        left, table = state.get(room, Condition).left, malfunction_table(state, ship, fitted.kind)
        if left and table:
            check = malfunction_check(fitted.condition - left, excess)
            chances.append(check.chance_of(min(row.roll for row in table)))
    return 1 - prod(1 - chance for chance in chances)
