"""The hands at the grapples fire on a prize, or lift cargo, unasked."""

from collections.abc import Sequence

from game.content.layout import layout_of
from game.content.ships import Kind
from game.rules.crewed.arcs import ARCS, Arc, nearest_arc
from game.rules.crewed.cargo import crates_in_reach, spare_lift
from game.rules.crewed.components import Gun, Room, Tether
from game.rules.crewed.flight import Budget
from game.rules.crewed.jobs import Spot
from game.rules.crewed.objectives import objective_of, prizes_for
from game.rules.crewed.orders import GrappleOrder, Standing, Wishes
from game.rules.crewed.passages import breached, side_towards
from game.rules.crewed.routes import walking_distance
from game.rules.crewed.ships import bridge_of, rooms_of
from game.rules.crewed.tethers import can_lift, hindrance, line_from, line_rooms
from game.table.components import Pose, Ship
from game.table.geometry import bearing
from game.table.state import State


def casting_off(state: State, ship: int, standing: Standing) -> tuple[int, ...]:
    held = (room for room, wish in standing.wishes if wish.hold and room in line_rooms(state, ship))
    return tuple(grapple for grapple in held if line_from(state, grapple))


def lay_grapples(
    state: State, ship: int, end: Pose, means: Budget, standing: Standing
) -> tuple[GrappleOrder, ...]:
    """For a turn that ends at this pose. An order that was asked for is given even if hopeless."""
    orders, wishes = list[GrappleOrder](), dict(standing.wishes)
    moved = end != state.get(ship, Pose)
    for grapple in rooms_of(state, ship, Kind.GRAPPLE):
        wish = wishes.get(grapple, Wishes())
        if wish.hold or line_from(state, grapple):
            continue
        if wish.target in state.ships and not state.get(wish.target, Ship).fate:
            orders.append(aimed_at(state, grapple, end, wish.target, wish.called))
            continue
        if wish.crate is not None and can_lift(state, grapple):
            orders.append(GrappleOrder(grapple, _as_it_points(state, grapple), crate=wish.crate))
            continue
        taken = {order.crate for order in orders}
        options = [aimed_at(state, grapple, end, prize, None) for prize in prizes_for(state, ship)]
        options += [order for order in _at_cargo(state, grapple) if order.crate not in taken]
        orders += [o for o in options if not hindrance(state, o, end, means.steam, moved=moved)][:1]
    return tuple(orders)


def _arcs(state: State, grapple: int) -> tuple[Arc, ...]:
    room = state.get(grapple, Room)
    mount = state.design(room.ship).compartments[room.index].mount
    assert mount
    return ARCS[mount]


def _as_it_points(state: State, grapple: int) -> Arc:
    return state.get(grapple, Gun).arc or _arcs(state, grapple)[0]


def _at_cargo(state: State, grapple: int) -> list[GrappleOrder]:
    """The biggest first, and none that would leave her too heavy to fly."""
    ship = state.get(grapple, Room).ship
    if not objective_of(state, ship).salvage or not can_lift(state, grapple):
        return []
    spare = spare_lift(state, ship)
    crates = sorted(crates_in_reach(state, ship).items(), key=lambda item: -item[1].size)
    arc = _as_it_points(state, grapple)
    return [GrappleOrder(grapple, arc, crate=n) for n, crate in crates if crate.weight <= spare]


def aimed_at(
    state: State, grapple: int, end: Pose, target: int, called: int | None
) -> GrappleOrder:
    there = state.get(target, Pose)
    arc = nearest_arc(_arcs(state, grapple), bearing(end, there.x, there.y))
    if called is None:
        called = best_hold(state, state.get(grapple, Room).ship, end, target)
    return GrappleOrder(grapple, arc, target, called)


def best_hold(state: State, ship: int, end: Pose, target: int) -> int:
    """On a friend, a way in. On an enemy, somewhere hard to miss, and then near her bridge."""
    design, side = state.design(target), side_towards(state.get(target, Pose), end)
    layout, bridge = layout_of(design), Spot(target, bridge_of(design))

    def merit(room: int) -> tuple[int, ...]:
        if state.team(ship) == state.team(target):
            fitted = design.compartments[room]
            return (bool(fitted.hatch) or fitted.kind is Kind.GRAPPLE, fitted.deck)
        beside = [other for other in layout.neighbours[room].values() if other is not None]
        ways_in = sum(breached(state, target, each, side) for each in (room, room, *beside))
        return len(beside), ways_in, -walking_distance(state, Spot(target, room), bridge)

    return max(range(len(design.compartments)), key=merit)


def boarding_target(
    state: State, ship: int, lines: Sequence[Tether], orders: tuple[GrappleOrder, ...]
) -> int | None:
    """An enemy that her own line is on, or is about to be fired at."""
    targets = [line.target for line in lines if line.ship == ship]
    targets += [order.target for order in orders if order.target is not None]
    return next((t for t in targets if state.team(t) != state.team(ship)), None)
