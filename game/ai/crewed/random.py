"""A player who gives any legal orders at all."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from game.ai.thought import Choice, Thinking
from game.content.deck_plan import Where, deck_plan
from game.content.ships import Kind
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.components import Freight, Visitors
from game.rules.crewed.flight import Budget, budget
from game.rules.crewed.grapplers import aimed_at
from game.rules.crewed.gun_crews import battery_mates
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job, Spot, Task
from game.rules.crewed.legality import check_job
from game.rules.crewed.orders import (
    NO_MEASURES,
    SLOT,
    TURN,
    Consent,
    Course,
    GrappleOrder,
    GunOrder,
    Helm,
    Maneuver,
    Measures,
    Moment,
    Slot,
    TakeSlot,
    TakeTurn,
)
from game.rules.crewed.overcharging import overcharge_table
from game.rules.crewed.quartermaster import station_job
from game.rules.crewed.sailing_orders import check_course, check_measures
from game.rules.crewed.ships import hands_of, rooms_of
from game.rules.crewed.tethers import can_lift, line_rooms, lines_holding, linked
from game.table.components import TABLE, Decision, Pose
from game.table.events import IllegalOrder, Order
from game.table.geometry import distance
from game.table.state import View

_SELDOM = 0.1
_MOST_MANEUVERS = 9
# Forward as often as all the rest, or it would only spin.
_MANEUVERS = [*Maneuver, *[Maneuver.FORWARD] * len(Maneuver)]
_MEASURES = (
    *(Measures(helm) for helm in (None, *Helm)),
    *(Measures(smoke=True), Measures(flare=True), Measures(nets=True), Measures(withdraw=True)),
)


def decide(view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    yield
    return Choice(any_order(view, decision, chance))


def any_order(view: View, decision: Decision, chance: Random) -> Order:
    if decision.kind == SLOT:
        return TakeSlot(chance.choice((Slot.FIRST, Slot.LAST)))
    if decision.kind != TURN:
        return Consent(chance.random() < 0.5)
    ship, enemies = decision.ship, view.enemies(decision.ship)
    guns = (_gun_order(view, gun, enemies, chance) for gun in rooms_of(view, ship, Kind.GUN))
    grapples = rooms_of(view, ship, Kind.GRAPPLE)
    cast_off = tuple(room for room in line_rooms(view, ship) if chance.random() < _SELDOM)
    break_free = bool(lines_holding(view, ship)) and chance.random() < 0.5
    means = budget(view, ship, cast_off)
    course = () if break_free else _course(view, ship, means, chance)
    return TakeTurn(
        course,
        tuple(guns),
        tuple(_jobs(view, ship, chance)),
        tuple(_grapple_order(view, ship, room, chance) for room in grapples),
        cast_off,
        break_free,
        _measures(view, ship, course, means, chance),
    )


def _course(view: View, ship: int, means: Budget, chance: Random) -> Course:
    course = Course()
    for maneuver in chance.choices(_MANEUVERS, k=chance.randint(0, _MOST_MANEUVERS)):
        with suppress(IllegalOrder):
            check_course(view, ship, (*course, maneuver), means)
            course += (maneuver,)
    return course


def _measures(view: View, ship: int, course: Course, means: Budget, chance: Random) -> Measures:
    """One at a time, and a surrender so seldom that most battles are fought out."""
    hail, enemy = chance.random() < _SELDOM**2, chance.choice(view.enemies(ship))
    measures = chance.choice(
        (Measures(surrender=True), Measures(summons=enemy))
        if hail
        else (*_MEASURES, Measures(board=enemy))
    )
    try:
        check_measures(view, ship, measures, course, means)
    except IllegalOrder:
        return NO_MEASURES
    return measures


def _gun_order(view: View, gun: int, enemies: list[int], chance: Random) -> GunOrder:
    fitted, target = piece(view, gun), chance.choice([None, *enemies])
    called = None
    if target is not None and chance.random() < 0.5:
        called = chance.randrange(len(view.design(target).compartments))
    arc, when = chance.choice(ARCS[fitted.mount]), chance.choice(list(Moment))
    spaces = chance.randint(1, fitted.cannon.damage)
    overcharge = chance.random() < _SELDOM and bool(overcharge_table(view, gun))
    battery = bool(battery_mates(view, gun)) and not overcharge and chance.random() < 0.8
    shell, salvo = chance.choice(("", *fitted.cannon.shells)), chance.random() < 0.5
    return GunOrder(gun, arc, when, spaces, target, called, overcharge, shell, battery, salvo)


def _grapple_order(view: View, ship: int, grapple: int, chance: Random) -> GrappleOrder:
    here, others = view.get(ship, Pose), [other for other in view.in_battle() if other != ship]
    target = min(others, key=lambda other: distance(here, view.get(other, Pose)))
    called = chance.randrange(len(view.design(target).compartments))
    order, crates = aimed_at(view, grapple, here, target, called), view.get(TABLE, Freight).crates
    if crates and can_lift(view, grapple) and chance.random() < 0.5:
        return GrappleOrder(grapple, order.arc, crate=chance.randrange(len(crates)))
    return order


def _jobs(view: View, ship: int, chance: Random) -> Iterator[tuple[int, Job]]:
    """Now and then a hand is sent anywhere to do anything, or back to the station."""
    crew = hands_of(view, ship)
    hosts = [ship, *(other for other in view.ships if linked(view, ship, other))]
    for hand in (hand for hand in crew if chance.random() < _SELDOM):
        host, task = chance.choice(hosts), chance.choice(list(Task))
        spot = Spot(host, *chance.choice([*deck_plan(view.design(host)).ways, (0, Where.GROUND)]))
        people = crew + view.get(ship, Visitors).hands
        subject = (
            chance.choice(people) if task in (Task.RESCUE, Task.REPEL) else chance.randrange(9)
        )
        job = Job(task, spot, subject, chance.random() < 0.5)
        try:
            check_job(view, ship, hand, job)
        except IllegalOrder:
            job = station_job(view, hand)
        yield hand, job
