"""The piloting roll, Steady, and what else a pilot can find time for."""

from msgspec.structs import replace

from game.content.ships import Kind, Skill
from game.rules.crewed.components import Crew, Pilot, Rigging, Way
from game.rules.crewed.flight import STUNTS, Budget, course_cost
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.momentum import faster_by, has_momentum
from game.rules.crewed.orders import Course, Helm, Maneuver, Measures
from game.rules.crewed.people import actions_left
from game.rules.crewed.ships import bridge_of, hands_of, helmsman, holder_modifiers, rooms_of
from game.table.checks import Check
from game.table.state import State

_DONE_AT_THE_HELM = (Task.FIGHT_FIRE, Task.REPEL)


def piloting_check(state: State, ship: int, points: int | None, course: Course = ()) -> Check:
    table = state.setup.tables.seamanship
    crew = holder_modifiers(state, rooms_of(state, ship, Kind.BRIDGE)[0], Skill.PILOTING)
    rigging, way = state.find(ship, Rigging), state.get(ship, Way)
    if rigging and rigging.hands:
        crew["riggers"] = rigging.hands * table.per_rigger
    seen = {
        "extra Action": table.extra_action * way.busy,
        "faster": table.faster * faster_by(state, ship) if has_momentum(state, ship) else 0,
    }
    for maneuver in STUNTS.keys() & course:
        seen |= stunt_modifiers(state, ship, maneuver)
    modifiers = crew | {name: value for name, value in seen.items() if value}
    return Check("piloting", modifiers, points, veiled=tuple(crew))


def stunt_modifiers(state: State, ship: int, maneuver: Maneuver) -> dict[str, int]:
    design = state.design(ship)
    zoom = maneuver is Maneuver.ZOOM_CLIMB
    knack = {"Climb": design.flight.climb} if zoom else {"Handling": design.flight.handling}
    if has_momentum(state, ship) and state.get(ship, Way).carried * 2 >= design.top_speed:
        knack["at speed"] = state.setup.tables.seamanship.stunt_at_speed
    return knack


def steady_course(state: State, ship: int, means: Budget) -> Course:
    return (Maneuver.FORWARD,) * (state.get(ship, Way).carried - means.momentum.coast)


def unsteady(state: State, ship: int, course: Course, means: Budget) -> str:
    """Why this course could not be flown Steady, if it could not."""
    least, carried = state.setup.tables.seamanship.steady_speed, state.get(ship, Way).carried
    if carried < least:
        return f"To hold Steady she must have gone at least {least} spaces ahead last turn."
    if not course or course != steady_course(state, ship, means):
        return f"Steady is straight ahead at last turn's Speed of {carried}."
    if course_cost(means.flight, course).points > state.get(ship, Pilot).piloting:
        return "That Speed is beyond her pilot's skill to hold Steady."
    return ""


def spare_action(state: State, ship: int, job: Job, helm: Helm | None) -> bool:
    """Whether a pilot with this job also takes an Action at it, while flying."""
    if job.spot != Spot(ship, bridge_of(state.design(ship))):
        return False
    return helm is Helm.STEADY or (not helm and job.insisted and job.task in _DONE_AT_THE_HELM)


def way_for(state: State, ship: int, course: Course, measures: Measures, job: Job | None) -> Way:
    """Her Way once these are declared. `job` is the pilot's."""
    extra = bool(course and job and not measures.helm and spare_action(state, ship, job, None))
    return replace(
        state.get(ship, Way),
        measures=measures,
        rolled=Maneuver.ROLL in course,
        stooping=Maneuver.POWER_DIVE in course,
        busy=extra or measures.helm is Helm.EVASIVE,
    )


def could_gain(state: State, ship: int, course: Course) -> bool:
    return has_momentum(state, ship) and course[-1:] == (Maneuver.FORWARD,)


def gaining_chance(state: State, check: Check) -> float:
    return check.chance_of((check.difficulty or 0) + state.setup.tables.seamanship.gains_a_space)


def idle_hands(state: State, ship: int) -> int:
    """Those aboard who have taken no Action this round, and so have gone to the rigging."""
    pilot, idle = helmsman(state, ship), 0
    for hand in hands_of(state, ship):
        if hand != pilot and actions_left(state, hand) == ACTIONS:
            crew = state.get(hand, Crew)
            idle += bool(crew.health) and crew.spot.ship == ship and not crew.ashore
    return min(idle, state.setup.tables.seamanship.most_riggers)
