"""Which orders the rules accept. A dangerous order is legal: the preview warns of it."""

from game.content.deck_plan import Where, deck_plan
from game.content.ships import Kind
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.components import Freight, Room
from game.rules.crewed.flight import budget
from game.rules.crewed.gun_crews import battery_mates
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job, Priority, Task
from game.rules.crewed.orders import (
    CONSENT,
    NO_MEASURES,
    QUARTER,
    SLOT,
    SUMMONS,
    Consent,
    GrappleOrder,
    GunOrder,
    TakeSlot,
    TakeTurn,
)
from game.rules.crewed.overcharging import overcharge_table
from game.rules.crewed.sailing_orders import check_course, check_measures
from game.rules.crewed.ships import hands_of, rooms_of
from game.rules.crewed.tethers import can_lift, line_rooms, lines_holding
from game.table.components import TABLE, Decision, Ship
from game.table.events import IllegalOrder, Order
from game.table.state import State

_ANSWERS = {
    SLOT: (TakeSlot, "This ship must choose to go first or last."),
    CONSENT: (Consent, "This ship must allow or refuse the grapple."),
    QUARTER: (Consent, "This ship must accept or refuse the surrender."),
    SUMMONS: (Consent, "This ship must surrender, or fight on."),
}
_MOST_SHELLS = 16


def check_order(state: State, decision: Decision, order: Order) -> None:
    answer, demand = _ANSWERS.get(
        decision.kind, (TakeTurn, "This ship must give its orders for the turn.")
    )
    if not isinstance(order, answer):
        raise IllegalOrder(demand)
    if isinstance(order, TakeTurn):
        _check_turn(state, decision.ship, order)


def _check_turn(state: State, ship: int, order: TakeTurn) -> None:
    for hand, job in order.jobs:
        check_job(state, ship, hand, job)
    rooms = [gun.gun for gun in order.guns] + [grapple.grapple for grapple in order.grapples]
    if len(set(rooms)) < len(rooms) or len(dict(order.jobs)) < len(order.jobs):
        raise IllegalOrder("Each gun, grapple and character can have only one order.")
    guns, enemies = rooms_of(state, ship, Kind.GUN), state.enemies(ship)
    for gun in order.guns:
        _check_gun(state, gun, guns, enemies)
    for grapple in order.grapples:
        _check_grapple(state, ship, grapple)
    if order.cast_off and not set(order.cast_off).issubset(line_rooms(state, ship)):
        raise IllegalOrder("She can cast off only her own grapples.")
    if order.break_free and (order.course or not lines_holding(state, ship)):
        raise IllegalOrder(
            "Breaking free takes the pilot's whole round." if order.course else "Nothing holds her."
        )
    if order.standing and sorted(order.standing.priorities) != sorted(Priority):
        raise IllegalOrder("The standing orders must list each priority once.")
    if order.course or order.measures != NO_MEASURES:
        means = budget(state, ship, order.cast_off, order.jobs)
        check_course(state, ship, order.course, means)
        if order.measures != NO_MEASURES:
            check_measures(state, ship, order.measures, order.course, means)


def check_job(state: State, ship: int, hand: int, job: Job) -> None:
    """Only that it makes sense. One that cannot be done leaves the hand idle, with a reason."""
    if hand not in hands_of(state, ship):
        raise IllegalOrder("That is not one of this ship's crew.")
    host, index, where = job.spot
    if host not in state.ships or not 0 <= index < len(state.get(host, Ship).rooms):
        raise IllegalOrder("There is no such compartment.")
    design = state.design(host)
    if (index, where) not in deck_plan(design).ways and (index, where) != (0, Where.GROUND):
        raise IllegalOrder("There is nowhere to stand there.")
    kind, own = design.compartments[index].kind, host == ship
    inside, friendly = where is Where.INSIDE, state.team(host) == state.team(ship)
    match job.task:
        case Task.MAN if not (own and inside):
            raise IllegalOrder("A station is a compartment of the hand's own ship.")
        case Task.FIGHT_FIRE | Task.REPAIR | Task.SABOTAGE | Task.FETCH if not inside:
            raise IllegalOrder("That is done inside a compartment.")
        case Task.REPAIR | Task.FETCH | Task.PACK if not friendly:
            raise IllegalOrder("That is done only for a friendly ship.")
        case Task.OVERCHARGE if not (
            own and inside and kind is not Kind.GUN and kind in state.setup.tables.overcharges
        ):
            raise IllegalOrder("Only her own engines, tanks and grapples are overcharged by hand.")
        case Task.HAUL_SHELLS if not (friendly and inside and kind in (Kind.GUN, Kind.MAGAZINE)):
            raise IllegalOrder("Shells go to a friendly gun or magazine.")
        case Task.HAUL_SHELLS if not 1 <= job.subject <= _MOST_SHELLS:
            raise IllegalOrder(f"A hand can try to haul from 1 to {_MOST_SHELLS} shells.")
        case Task.SNIPE if where is not Where.DECK:
            raise IllegalOrder("A marksman shoots from an open deck.")
        case Task.PACK if where is not Where.GROUND:
            raise IllegalOrder("Cargo is packed on the ground.")
        case Task.FETCH if not 0 <= job.subject < len(state.get(TABLE, Freight).crates):
            raise IllegalOrder("There is no such cargo.")
        case Task.RESCUE | Task.REPEL if not any(
            job.subject in state.get(other, Ship).crew for other in state.ships
        ):
            raise IllegalOrder("There is no such character.")


def _check_grapple(state: State, ship: int, order: GrappleOrder) -> None:
    if order.grapple not in rooms_of(state, ship, Kind.GRAPPLE):
        raise IllegalOrder("That is not one of this ship's grapples.")
    mount = state.design(ship).compartments[state.get(order.grapple, Room).index].mount
    if not mount or order.arc not in ARCS[mount]:
        raise IllegalOrder(f"A {mount} mount cannot bear {order.arc}.")
    if order.crate is not None:
        if order.target is not None or not 0 <= order.crate < len(state.get(TABLE, Freight).crates):
            raise IllegalOrder("A grapple lifts one piece of cargo, or holds one ship.")
        if not can_lift(state, order.grapple):
            raise IllegalOrder("Only a grapple on the lowest deck can lift cargo.")
    elif order.target == ship or order.target not in state.in_battle():
        raise IllegalOrder("A grapple's target must be another ship that is still in the battle.")
    elif not 0 <= order.called < len(state.design(order.target).compartments):
        raise IllegalOrder("A grapple must be aimed at one of its target's compartments.")


def _check_gun(state: State, order: GunOrder, guns: list[int], enemies: list[int]) -> None:
    if order.gun not in guns:
        raise IllegalOrder("That is not one of this ship's guns.")
    mount = piece(state, order.gun).mount
    if order.arc not in ARCS[mount]:
        raise IllegalOrder(f"A {mount} mount cannot bear {order.arc}.")
    if order.overcharge and not overcharge_table(state, order.gun):
        raise IllegalOrder("That gun cannot be overcharged.")
    if order.shell and order.shell not in piece(state, order.gun).cannon.shells:
        raise IllegalOrder("That gun has no such shell.")
    if order.battery and (order.overcharge or not battery_mates(state, order.gun)):
        raise IllegalOrder("A battery is of like guns on fixed mounts, and is not overcharged.")
    if order.range < 1:
        raise IllegalOrder("A range of engagement is at least 1.")
    if order.target is not None and order.target not in enemies:
        raise IllegalOrder("The target must be an enemy that is still in the battle.")
    if order.called is not None and (
        order.target is None or not 0 <= order.called < len(state.design(order.target).compartments)
    ):
        raise IllegalOrder("A called shot must name a target and one of its compartments.")
