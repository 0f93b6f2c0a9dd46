"""The cadet looks one move ahead: it closes, brings its guns to bear, and keeps off the ground."""

from random import Random

from msgspec.structs import replace

from game.ai.crewed.errand import Errand
from game.ai.crewed.errands import errand_for
from game.ai.crewed.hunting import foes_in_view
from game.ai.crewed.measures import reply, with_countermeasures, with_seamanship
from game.ai.crewed.reasons import with_measures
from game.ai.crewed.seamanship import (
    MOST_RISK,
)
from game.ai.crewed.steering import FIGHTING_RANGE, choose_course
from game.ai.thought import Choice, Thinking
from game.rules.crewed.components import StandingOrders
from game.rules.crewed.drafting import Draft, draft, means_for
from game.rules.crewed.endings import by_range, outclimbs
from game.rules.crewed.flight import Budget
from game.rules.crewed.gunners import Aims
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job
from game.rules.crewed.objectives import named, objective_of
from game.rules.crewed.orders import (
    NO_MEASURES,
    SLOT,
    TURN,
    Course,
    Measures,
    Slot,
    TakeSlot,
    Wishes,
)
from game.rules.crewed.plotting import plot, plot_alongside
from game.rules.crewed.preview import guns_bearing_on, track
from game.rules.crewed.quartermaster import overcharging_engines
from game.rules.crewed.tethers import line_rooms
from game.table.components import Decision, Ship
from game.table.state import View

_MOST_FOES = 3
# Long shots would drain her tanks, and leave her too short of steam to close.
_THRIFT = Aims(least=4.5)
_LANDS = 0.3  # the share of a gun's Damage, in a usual shot


def decide(view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    ship = decision.ship
    if decision.kind not in (SLOT, TURN):
        return reply(view, decision)
    distances = by_range(view, ship)
    if decision.kind == SLOT:
        # Close in, shoot before being shot. Otherwise see where the enemy goes.
        return Choice(
            TakeSlot(Slot.FIRST if min(distances.values()) <= FIGHTING_RANGE else Slot.LAST)
        )
    means = means_for(view, ship, view.get(ship, StandingOrders).standing)
    if errand := errand_for(view, ship, means):
        return run_errand(view, ship, errand, chance)
    foes = _priorities(view, ship, distances)
    course = choose_course(view, ship, foes, means, chance) if means.maneuverable else ()
    yield

    def redraft(course: Course, measures: Measures) -> Draft:
        return draft(view, ship, course, means=means, aims=_THRIFT, measures=measures)

    order = with_countermeasures(view, ship, redraft(course, NO_MEASURES), redraft).order
    name = view.get(foes[0], Ship).name
    far = distances[foes[0]] > 2 * FIGHTING_RANGE
    return Choice(
        order, (f"closes with {name}" if far else f"turns her guns on {name}") * bool(course)
    )


def run_errand(
    view: View, ship: int, errand: Errand, chance: Random, *, seamanlike: bool = False
) -> Choice:
    foes = _priorities(view, ship, by_range(view, ship))
    standing, orders = view.get(ship, StandingOrders).standing, dict[int, Job]()
    if errand.alongside or errand.cast_off:
        wish = Wishes(errand.cast_off, errand.alongside)
        wishes = dict.fromkeys(line_rooms(view, ship), wish)
        standing = replace(standing, wishes=tuple((dict(standing.wishes) | wishes).items()))
    means = means_for(view, ship, standing)
    course = errand.course if means.maneuverable and not errand.stay else Course()
    if course is None and errand.alongside:
        course = plot_alongside(view, ship, means, errand.alongside, MOST_RISK)
    if course is None and errand.leaving and errand.goal:
        way_out = plot(view, ship, means, errand.goal, None, 0) or ()
        course = way_out if track(view, ship, way_out, means).leaves_map else None
    if course is None:
        standing = view.get(ship, StandingOrders).standing
        if errand.hurry and standing.overcharge and _short_of_her_speed(view, ship, means):
            orders = overcharging_engines(view, ship)
            means = means_for(view, ship, standing, orders)
        course = choose_course(view, ship, foes, means, chance, errand)

    def redraft(course: Course, measures: Measures) -> Draft:
        return draft(
            view, ship, course, standing, orders, break_free=errand.break_free, measures=measures
        )

    drafted = redraft(course, errand.measures)
    if errand.leaving and outclimbs(view, ship, drafted.track.poses[-1].altitude):
        drafted = redraft(course, replace(errand.measures, withdraw=True))
    if seamanlike and not errand.break_free and not errand.alongside:
        guns = guns_bearing_on(view, ship, drafted.track.poses[-1])
        feared = sum(piece(view, gun).cannon.damage for gun in guns) * _LANDS
        drafted = with_seamanship(view, ship, drafted, redraft, feared)
    order = with_countermeasures(view, ship, drafted, redraft).order
    why = errand.why if means.maneuverable or errand.stay else "cannot maneuver"
    return Choice(order, with_measures(why, order))


def _short_of_her_speed(view: View, ship: int, means: Budget) -> bool:
    """With steam in hand that her engines cannot use."""
    step = means.flight.forward.power
    return not means.drive and means.power + step <= min(
        means.steam, step * view.design(ship).overspeed
    )


def _priorities(view: View, ship: int, distances: dict[int, int]) -> list[int]:
    """The nearest few enemies, but first any that its side's objective names."""
    wanted = named(view, objective_of(view, ship).defeat)
    return sorted(
        foes_in_view(view, ship), key=lambda enemy: (enemy not in wanted, distances[enemy], enemy)
    )[:_MOST_FOES]
