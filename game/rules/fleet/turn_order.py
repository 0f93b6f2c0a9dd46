"""Who moves and fires when."""

from game.content.warships import Advantage
from game.rules.fleet.components import Phase, Plight
from game.rules.fleet.ships import warship_of, worth
from game.table.components import TABLE, Round
from game.table.state import State


def initiative(state: State, ship: int) -> int:
    plight = state.get(ship, Plight)
    return plight.initiative + worth(state, ship, plight, Advantage.IMPROVED_INITIATIVE)


def in_turn(state: State, phase: Phase) -> tuple[int, ...]:
    """Type 2 moves first, and the lowest first of each type. The highest fires first."""
    lowest_first = sorted(
        state.in_battle(),
        key=lambda ship: (initiative(state, ship), state.get(ship, Plight).precedence),
    )
    if phase is Phase.COMBAT:
        return tuple(reversed(lowest_first))
    return tuple(sorted(lowest_first, key=lambda ship: -warship_of(state, ship).type))


def yet_to_act(state: State) -> tuple[int | None, ...]:
    """In this phase, after the ship whose turn it is."""
    current = state.get(TABLE, Round)
    return current.order[0 if current.acting is None else current.order.index(current.acting) + 1 :]
