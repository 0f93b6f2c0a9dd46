"""Which courses, and which measures for the whole ship, the rules accept."""

from collections import Counter

from game.content.ships import NEVER, Build, Design
from game.content.terrain import CEILING
from game.rules.crewed.endings import in_parley, outclimbs, within_hail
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
from game.rules.crewed.tethers import lashable
from game.rules.crewed.torpedoes import after, stores_left
from game.rules.crewed.wings import deepest_dive, verts_of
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
    if state.design(ship).class_ or Maneuver.POWER_DIVE in course:
        _check_verts(state, ship, course)
    for index, maneuver in enumerate(flown):
        if table[maneuver] == NEVER:
            raise IllegalOrder(_beyond_her(state.design(ship), maneuver, means))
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
    _check_power(state.design(ship), course, means)


def _beyond_her(design: Design, maneuver: Maneuver, means: Budget) -> str:
    if not design.flies:
        return "It only wheels and goes forward."
    if maneuver in STUNTS and means.towing.tows:
        return "No stunt can be flown with a ship in tow."
    if maneuver is Maneuver.DESCEND:
        return "On wings she goes down by a dive, or a power dive."
    return f"A {design.build} cannot {'fly that stunt' if maneuver in STUNTS else maneuver}."


def _check_verts(state: State, ship: int, course: Course) -> None:
    most, count = verts_of(state, ship), Counter(course)
    if plunged := count[Maneuver.POWER_DIVE]:
        if plunged > (deepest := deepest_dive(state, ship)):
            raise IllegalOrder(
                f"She can power dive {deepest} verts at most."
                if deepest
                else "Only wings can power dive."
            )
        if plunged < len(course):
            raise IllegalOrder("A power dive goes straight down, and is her whole course.")
    ahead = sum(count[maneuver] for maneuver in AHEAD)
    if most.overclimbs(count[Maneuver.ASCEND], ahead) > 0:
        raise IllegalOrder(
            "On wings, each vert up needs a space ahead."
            if most.on_the_wing
            else f"She can climb {most.up} in a turn, no more."
        )
    if most.overdrops(count[Maneuver.DESCEND], count[Maneuver.DIVE]) > 0:
        raise IllegalOrder(f"She can descend {most.down} in a turn, no more.")


def _check_power(design: Design, course: Course, means: Budget) -> None:
    power, has = course_cost(means.flight, course).power, means.power_for(course)
    if power > has and means.drive and not has:
        raise IllegalOrder(
            "She cannot sail head to wind. Turn at least 45° off it."
            if means.drive[0]
            else "She is in irons. She can turn off the wind, but makes no way until next turn."
        )
    if power > has:
        kind = (
            "engine power"
            if design.build is Build.STEAMER
            else "Move"
            if design.class_
            else "power"
        )
        wind = " on her worst point of sail" * bool(means.drive)
        raise IllegalOrder(f"That needs {power} {kind}, and she has {has}{wind}.")
    if power > means.steam:
        raise IllegalOrder(f"That needs {power} steam, and she has {means.steam}.")


def _immobile(design: Design, means: Budget) -> str:
    if not design.flies and not means.engines:
        return "It cannot be moved."
    if not means.helm:
        return "Nobody is at the helm."
    if means.towing.held:
        return "She is made fast to a ship that she cannot move."
    if means.snags:
        return f"She is {means.snags[0]}."
    if means.maneuverable:
        return ""
    if design.winged:
        return "She has yet to pull out of her dive." if means.engines else "She has no wings left."
    return "She cannot lift her Weight." if design.build is Build.STEAMER else "She is adrift."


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
    if measures.surrender and not in_parley(state, ship):
        raise IllegalOrder("There is nobody in sight who could take her surrender.")
    if measures.board is not None and measures.board not in lashable(state, ship):
        raise IllegalOrder("It takes marines to board with no grapple, and an enemy ship in sight.")
    if measures.summons is not None and measures.summons not in within_hail(state, ship):
        hail = state.setup.tables.seamanship.hailing_range
        raise IllegalOrder(f"She can hail an enemy within range {hail}, once in a round.")
    altitude = state.get(ship, Pose).altitude + sum(CLIMBS.get(m, 0) for m in course)
    if measures.withdraw and not outclimbs(state, ship, altitude):
        verts = state.setup.tables.seamanship.outclimbing
        raise IllegalOrder(f"She must end at altitude {CEILING}, {verts} above every enemy.")
