"""Which courses, and which measures for the whole ship, the rules accept."""

from game.content.ships import NEVER, Build, Design
from game.content.terrain import CEILING
from game.rules.crewed.endings import outclimbs, within_hail
from game.rules.crewed.flight import (
    AHEAD,
    CLIMBS,
    DIRECTIONS,
    EIGHTHS,
    STUNTS,
    Budget,
    costs,
    course_cost,
    may_turn,
    run_for,
)
from game.rules.crewed.helm import unsteady
from game.rules.crewed.orders import Course, Helm, Maneuver, Measures
from game.rules.crewed.torpedoes import after, stores_left
from game.table.components import Pose
from game.table.events import IllegalOrder
from game.table.state import State


def check_course(state: State, ship: int, course: Course, means: Budget) -> None:
    if not course:
        return
    if reason := _immobile(state.design(ship), means):
        raise IllegalOrder(reason)
    altitude, table, flown = (
        state.get(ship, Pose).altitude,
        costs(means.flight),
        means.flown(course),
    )
    if Maneuver.COAST in course:
        raise IllegalOrder("Only momentum makes her coast.")
    if Maneuver.HARD_BRAKE in course[:-1] or Maneuver.COME_ALONGSIDE in course[:-1]:
        raise IllegalOrder("That stunt ends her course.")
    if sum(maneuver in STUNTS for maneuver in course) > 1:
        raise IllegalOrder("A pilot can try one stunt in a turn.")
    for index, maneuver in enumerate(flown):
        if table[maneuver] == NEVER:
            towing = "No stunt can be flown with a ship in tow."
            raise IllegalOrder(towing if means.towing.tows else "It only wheels and goes forward.")
        if maneuver in EIGHTHS and not may_turn(flown[:index]):
            raise IllegalOrder("Move forward before turning again.")
        run = run_for(means.flight, maneuver) if maneuver in STUNTS else 0
        if index < run or not set(flown[index - run : index]).issubset(AHEAD):
            spaces = "a space" if run == 1 else f"{run} spaces"
            raise IllegalOrder(f"A {STUNTS[maneuver]} needs a run of {spaces} just before it.")
        altitude += CLIMBS.get(maneuver, 0)
        if not 0 <= altitude <= CEILING:
            raise IllegalOrder(f"Altitude runs from 0 to {CEILING}.")
    if sum(maneuver in AHEAD for maneuver in flown) > means.momentum.most:
        raise IllegalOrder(f"She can work up to Speed {means.momentum.most} this turn, no more.")
    power, steamer = (
        course_cost(means.flight, course).power,
        state.design(ship).build is Build.STEAMER,
    )
    if power > means.power:
        kind = "engine power" if steamer else "power"
        raise IllegalOrder(f"That needs {power} {kind}, and she has {means.power}.")
    if power > means.steam:
        raise IllegalOrder(f"That needs {power} steam, and she has {means.steam}.")


def _immobile(design: Design, means: Budget) -> str:
    if not design.flies and not means.engines:
        return "It cannot be moved."
    if not means.helm:
        return "Nobody is at the helm."
    if means.towing.held:
        return "She is made fast to a ship with engines at least as strong."
    if means.maneuverable:
        return ""
    return "She is adrift." if design.build is Build.SAILER else "She cannot lift her Weight."


def check_measures(
    state: State, ship: int, measures: Measures, course: Course, means: Budget
) -> None:
    design, left = state.design(ship), stores_left(state, ship)
    if measures.helm and not design.flies:
        raise IllegalOrder("That is an order for a ship.")
    if measures.helm is Helm.STEADY and (reason := unsteady(state, ship, course, means)):
        raise IllegalOrder(reason)
    if measures.helm is Helm.EVASIVE and not any(m in DIRECTIONS for m in course):
        raise IllegalOrder("An evasive order needs a course that moves her.")
    if measures.smoke and not left.smoke_pots:
        raise IllegalOrder("She has no smoke pots left.")
    if measures.flare and not (left.flares and after(state, ship)):
        raise IllegalOrder("No torpedo is after her." if left.flares else "She has no flares left.")
    if measures.nets and (not design.gear.nets or means.flown(course)):
        raise IllegalOrder(
            "Nets are spread only in a hover." if design.gear.nets else "She has no nets."
        )
    if measures.summons is not None and measures.summons not in within_hail(state, ship):
        hail = state.setup.tables.seamanship.hailing_range
        raise IllegalOrder(f"She can hail an enemy within range {hail}, once in a round.")
    altitude = state.get(ship, Pose).altitude + sum(CLIMBS.get(m, 0) for m in course)
    if measures.withdraw and not outclimbs(state, ship, altitude):
        verts = state.setup.tables.seamanship.outclimbing
        raise IllegalOrder(f"She must end at altitude {CEILING}, {verts} above every enemy.")
