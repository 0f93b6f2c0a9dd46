"""Which orders the rules accept. A dangerous order is legal: the preview warns of it."""

from game.content.ships import Kind
from game.content.terrain import CEILING
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.flight import CLIMBS, EIGHTHS, Budget, budget, course_cost, may_turn
from game.rules.crewed.gunnery import piece
from game.rules.crewed.orders import SLOT, Course, GunOrder, TakeSlot, TakeTurn
from game.rules.crewed.ships import rooms_of
from game.table.components import Decision, Pose
from game.table.events import IllegalOrder, Order
from game.table.state import State


def check_order(state: State, decision: Decision, order: Order) -> None:
    if decision.kind == SLOT:
        if not isinstance(order, TakeSlot):
            raise IllegalOrder("This ship must choose to go first or last.")
        return
    if not isinstance(order, TakeTurn):
        raise IllegalOrder("This ship must give its orders for the turn.")
    if order.course:
        check_course(state, decision.ship, order.course, budget(state, decision.ship))
    if len({gun.gun for gun in order.guns}) < len(order.guns):
        raise IllegalOrder("A gun can have only one order.")
    guns, enemies = rooms_of(state, decision.ship, Kind.GUN), state.enemies(decision.ship)
    for gun in order.guns:
        _check_gun(state, gun, guns, enemies)


def check_course(state: State, ship: int, course: Course, means: Budget) -> None:
    if course and not means.maneuverable:
        raise IllegalOrder(
            "She cannot lift her Weight." if means.helm else "Nobody is at the helm."
        )
    altitude = state.get(ship, Pose).altitude
    for index, maneuver in enumerate(course):
        if maneuver in EIGHTHS and not may_turn(course[:index]):
            raise IllegalOrder("Move forward before turning again.")
        altitude += CLIMBS.get(maneuver, 0)
        if not 0 <= altitude <= CEILING:
            raise IllegalOrder(f"Altitude runs from 0 to {CEILING}.")
    power = course_cost(state.design(ship).flight, course).power
    if power > means.power:
        raise IllegalOrder(f"That needs {power} engine power, and she has {means.power}.")
    if power > means.steam:
        raise IllegalOrder(f"That needs {power} steam, and she has {means.steam}.")


def _check_gun(state: State, order: GunOrder, guns: list[int], enemies: list[int]) -> None:
    if order.gun not in guns:
        raise IllegalOrder("That is not one of this ship's guns.")
    mount = piece(state, order.gun).mount
    if order.arc not in ARCS[mount]:
        raise IllegalOrder(f"A {mount} mount cannot bear {order.arc}.")
    if order.range < 1:
        raise IllegalOrder("A range of engagement is at least 1.")
    if order.target is not None and order.target not in enemies:
        raise IllegalOrder("The target must be an enemy that is still in the battle.")
    if order.called is not None and (
        order.target is None or not 0 <= order.called < len(state.design(order.target).compartments)
    ):
        raise IllegalOrder("A called shot must name a target and one of its compartments.")
