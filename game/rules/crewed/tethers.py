"""Grapples: what they can reach, how hard they hold, and who tows whom."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.content.layout import layout_of
from game.content.ships import Cost, Design, Flight, Kind, Skill, Trade, TurnCost
from game.rules.crewed.arcs import covers
from game.rules.crewed.attacks import TO_HIT
from game.rules.crewed.cargo import crates_in_reach, lifting_check
from game.rules.crewed.components import Freight, Room, Tether, Tethers
from game.rules.crewed.events import Reason
from game.rules.crewed.gunnery import disabled, line_of_fire
from game.rules.crewed.orders import GrappleOrder
from game.rules.crewed.ships import (
    apparent_output,
    body_of,
    bridge_of,
    holder_modifiers,
    pilots_check,
    room_at,
    room_output,
    rooms_of,
)
from game.rules.crewed.shots import SCATTER_DIRECTIONS
from game.table.checks import Check
from game.table.components import TABLE, Pose, Ship
from game.table.state import State


def line_from(state: State, grapple: int) -> Tether | None:
    room, lines = state.get(grapple, Room), state.get(TABLE, Tethers).lines
    return next((line for line in lines if (line.ship, line.room) == (room.ship, room.index)), None)


def line_rooms(state: State, ship: int) -> list[int]:
    """Her grapples, and wherever she has a lashing."""
    lashings = (
        line for line in state.get(TABLE, Tethers).lines if line.lashed and line.ship == ship
    )
    return rooms_of(state, ship, Kind.GRAPPLE) + [room_at(state, ship, x.room) for x in lashings]


def gangway(design: Design) -> int | None:
    """Where her marines board from, if she has any."""
    for index, room in enumerate(design.compartments if design.flies else ()):
        if Trade.MARINE in room.crew:
            return bridge_of(design) if room.mount else index
    return None


def lashable(state: State, ship: int) -> list[int]:
    """The enemies that she could board with no grapple, once she was touching."""
    index = gangway(state.design(ship))
    if (
        index is None
        or line_from(state, room := room_at(state, ship, index))
        or state.get(room, Room).wrecked
    ):
        return []
    enemies = state.sighted(ship, state.enemies(ship))
    return [e for e in enemies if state.design(e).flies and not state.design(e).monster]


def touches(state: State, ship: int, pose: Pose, other: int) -> bool:
    own = body_of(state, ship)._replace(pose=pose)
    return line_of_fire(state, own, body_of(state, other)).touching


def carries(state: State, ship: int, other: int) -> bool:
    return state.design(ship).bulk >= state.setup.tables.sky.carries * state.design(other).bulk


def lines_holding(state: State, ship: int) -> list[Tether]:
    return [line for line in state.get(TABLE, Tethers).lines if line.target == ship]


def linked(state: State, one: int, other: int) -> bool:
    return any({line.ship, line.target} == {one, other} for line in state.get(TABLE, Tethers).lines)


def grapple_power(state: State, grapple: int) -> int:
    bulk = state.design(state.get(grapple, Room).ship).bulk
    return room_output(
        state, grapple, bulk + state.setup.tables.rulings.grapple_power, Kind.GRAPPLE
    )


def can_lift(state: State, grapple: int) -> bool:
    room = state.get(grapple, Room)
    return room.index in layout_of(state.design(room.ship)).decks[-1]


def hindrance(
    state: State, order: GrappleOrder, pose: Pose, steam: int, *, moved: bool
) -> Reason | None:
    """Why a grapple could not fire with its ship at this pose."""
    ship = state.get(order.grapple, Room).ship
    if reason := disabled(state, order.grapple):
        return reason
    if line_from(state, order.grapple):
        return Reason.IN_USE
    if steam < state.setup.tables.rulings.grapple_steam:
        return Reason.NO_STEAM
    if order.crate is not None:
        if moved or order.crate not in crates_in_reach(state, ship):
            return Reason.NOT_LANDED
        weight = state.get(TABLE, Freight).crates[order.crate].weight
        return Reason.TOO_HEAVY if weight > grapple_power(state, order.grapple) else None
    return aim_at(state, order, pose)


def aim_at(state: State, order: GrappleOrder, pose: Pose) -> Reason | None:
    """Why the target is not within a grapple's throw from this pose."""
    assert order.target is not None
    if state.get(order.target, Ship).fate:
        return Reason.LEFT_BATTLE
    if state.design(order.target).monster:
        return Reason.NO_HOLD
    own = body_of(state, state.get(order.grapple, Room).ship)._replace(pose=pose)
    line = line_of_fire(state, own, body_of(state, order.target))
    if line.range > 1:
        return Reason.NOT_ADJACENT
    # Unlike a gun, it cannot be brought to bear on a ship straight below.
    return line.obstacle if covers(order.arc, line.bearing) else Reason.OUT_OF_ARC


def grappling_check(state: State, order: GrappleOrder) -> Check:
    modifiers = holder_modifiers(state, order.grapple, Skill.CANNONEERING)
    if order.crate is not None:
        return lifting_check(modifiers, state.get(TABLE, Freight).crates[order.crate].size)
    return Check("grappling", modifiers, TO_HIT, veiled=tuple(modifiers))


def grappling_chance(state: State, order: GrappleOrder) -> float:
    """Of lifting the crate, or of catching an unwilling ship anywhere at all."""
    chance = grappling_check(state, order).chance
    if order.target is None:
        return chance
    beside = layout_of(state.design(order.target)).neighbours[order.called].values()
    return chance + (1 - chance) * sum(room is not None for room in beside) / SCATTER_DIRECTIONS


def breaking_check(state: State, ship: int) -> Check:
    """Friends let go when asked, so only the other lines count."""
    power = sum(line.power for line in lines_holding(state, ship) if not line.friendly)
    return pilots_check(state, ship, "breaking free", {"Bulk": state.design(ship).bulk}, power)


class Towing(NamedTuple):
    flight: Flight  # what each maneuver costs her, with all that she tows
    tows: tuple[int, ...] = ()
    held: bool = False


def towing(state: State, ship: int, lines: Sequence[Tether]) -> Towing:
    """Of ships joined by these lines, only one with more engine power than any other can move.

    If they are lashed together, it takes one that can carry the rest.
    """
    flight, joined = state.design(ship).flight, [ship]
    for member in joined:
        for line in lines:
            if member in (line.ship, line.target):
                joined += [end for end in (line.ship, line.target) if end not in joined]
    if any(line.lashed and line.ship in joined for line in lines):
        if all(carries(state, ship, other) and state.design(other).flies for other in joined[1:]):
            return Towing(replace(flight, stunts=()), tuple(joined[1:]))
        return Towing(flight, held=True)
    if any(
        apparent_output(state, other, Kind.ENGINE) >= apparent_output(state, ship, Kind.ENGINE)
        or not state.design(other).flies
        for other in joined[1:]
    ):
        return Towing(flight, held=True)
    for other in joined[1:]:
        flight = _combined(flight, state.design(other).flight)
    return Towing(flight, tuple(joined[1:]))


@lru_cache(maxsize=64)
def _combined(tower: Flight, tow: Flight) -> Flight:
    def both(maneuver: str) -> Cost:
        own, theirs = getattr(tower, maneuver), getattr(tow, maneuver)
        return Cost(own.power + theirs.power, own.points)

    straight = ("forward", "reverse", "lateral", "ascend", "descend", "dive")
    turn = TurnCost(tower.turn.power + tow.turn.power, tower.turn.points)
    # Nobody flies a stunt with a ship in tow.
    return replace(tower, **{name: both(name) for name in straight}, turn=turn, stunts=())
