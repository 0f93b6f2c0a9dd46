"""Objects on the ground, and what can get at them."""

from math import dist

from game.content.ships import Kind
from game.rules.crewed.components import Crate, Freight
from game.rules.crewed.ships import output, weight_of
from game.table.checks import Check
from game.table.components import TABLE, Pose
from game.table.state import State


def crates_near(state: State, point: tuple[float, float]) -> dict[int, Crate]:
    reach = state.setup.tables.rulings.cargo_reach
    return {
        index: crate
        for index, crate in enumerate(state.get(TABLE, Freight).crates)
        if crate.loose and dist(point, (crate.x, crate.y)) <= reach
    }


def crates_in_reach(state: State, ship: int) -> dict[int, Crate]:
    """The loose ones near her, on ground at her own altitude."""
    pose, terrain = state.get(ship, Pose), state.setup.terrain
    return {
        index: crate
        for index, crate in crates_near(state, (pose.x, pose.y)).items()
        if terrain.elevation(crate.x, crate.y) == pose.altitude
    }


def pieces_aboard(state: State, ship: int) -> int:
    return sum(crate.pieces for crate in state.get(TABLE, Freight).crates if crate.holder == ship)


def pieces_delivered(state: State, team: int) -> int:
    crates = state.get(TABLE, Freight).crates
    return sum(crate.pieces for crate in crates if crate.delivered_to == team)


def lifting_check(gunner: dict[str, int], size: int) -> Check:
    return Check("lifting", gunner, 100 - size, veiled=tuple(gunner))


def spare_lift(state: State, ship: int) -> int:
    """The Weight that she could take on, and still make way."""
    engines = output(state, ship, Kind.ENGINE, boosted=False)
    return engines - weight_of(state, ship) - 2 * state.design(ship).flight.forward.power
