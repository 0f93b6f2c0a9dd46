"""A player who gives any legal orders at all."""

from random import Random

from game.content.ships import Kind
from game.content.terrain import CEILING
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.flight import CLIMBS, EIGHTHS, budget, costs, may_turn
from game.rules.crewed.gunnery import piece
from game.rules.crewed.orders import (
    SLOT,
    Course,
    GunOrder,
    Maneuver,
    Moment,
    Slot,
    TakeSlot,
    TakeTurn,
)
from game.rules.crewed.ships import rooms_of
from game.table.components import Decision, Pose
from game.table.events import Order
from game.table.state import View

_MOST_MANEUVERS = 9
# Forward as often as all the rest, or it would only spin.
_MANEUVERS = [*Maneuver, *[Maneuver.FORWARD] * len(Maneuver)]


def decide(view: View, decision: Decision, chance: Random) -> Order:
    if decision.kind == SLOT:
        return TakeSlot(chance.choice((Slot.FIRST, Slot.LAST)))
    ship, enemies = decision.ship, view.enemies(decision.ship)
    guns = (_gun_order(view, gun, enemies, chance) for gun in rooms_of(view, ship, Kind.GUN))
    return TakeTurn(_course(view, ship, chance), tuple(guns))


def _course(view: View, ship: int, chance: Random) -> Course:
    power, altitude = budget(view, ship).for_maneuvers, view.get(ship, Pose).altitude
    table, course = costs(view.design(ship).flight), Course()
    for maneuver in chance.choices(_MANEUVERS, k=chance.randint(0, _MOST_MANEUVERS)):
        climb = CLIMBS.get(maneuver, 0)
        if (
            table[maneuver].power <= power
            and 0 <= altitude + climb <= CEILING
            and (maneuver not in EIGHTHS or may_turn(course))
        ):
            course += (maneuver,)
            power, altitude = power - table[maneuver].power, altitude + climb
    return course


def _gun_order(view: View, gun: int, enemies: list[int], chance: Random) -> GunOrder:
    fitted, target = piece(view, gun), chance.choice([None, *enemies])
    called = None
    if target is not None and chance.random() < 0.5:
        called = chance.randrange(len(view.design(target).compartments))
    arc, when = chance.choice(ARCS[fitted.mount]), chance.choice(list(Moment))
    return GunOrder(gun, arc, when, chance.randint(1, fitted.cannon.damage), target, called)
