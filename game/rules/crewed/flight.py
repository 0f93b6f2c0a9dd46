"""Maneuvers: what each costs, where it goes, what it runs into, and the rolls that flying asks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.ships import Cost, Flight, Kind
from game.content.tables import Skill
from game.rules.crewed.components import Pilot, Steam
from game.rules.crewed.orders import Course, Maneuver
from game.rules.crewed.ships import body_of, holder_modifiers, hull_of, output, rooms_of
from game.table.checks import Check
from game.table.components import Pose
from game.table.geometry import STEPS, distance
from game.table.physics import Body, Contact, airspace
from game.table.state import State

TURNS = {
    -4: Maneuver.PORT_180,
    -3: Maneuver.PORT_135,
    -2: Maneuver.PORT_90,
    -1: Maneuver.PORT_45,
    1: Maneuver.STARBOARD_45,
    2: Maneuver.STARBOARD_90,
    3: Maneuver.STARBOARD_135,
    4: Maneuver.STARBOARD_180,
}
EIGHTHS = {maneuver: eighths for eighths, maneuver in TURNS.items()}
# The maneuvers that move one space, and which way, in eighths off the bow.
DIRECTIONS = {
    Maneuver.FORWARD: 0,
    Maneuver.DIVE: 0,
    Maneuver.SLIDE_STARBOARD: 2,
    Maneuver.REVERSE: 4,
    Maneuver.SLIDE_PORT: 6,
}
CLIMBS = {Maneuver.ASCEND: 1, Maneuver.DESCEND: -1, Maneuver.DIVE: -1}
AHEAD = (Maneuver.FORWARD, Maneuver.DIVE)


@lru_cache(maxsize=256)
def costs(flight: Flight) -> dict[Maneuver, Cost]:
    turns = {
        maneuver: Cost(flight.turn.power * abs(eighths), flight.turn.points[abs(eighths) - 1])
        for eighths, maneuver in TURNS.items()
    }
    return turns | {
        Maneuver.FORWARD: flight.forward,
        Maneuver.REVERSE: flight.reverse,
        Maneuver.SLIDE_PORT: flight.lateral,
        Maneuver.SLIDE_STARBOARD: flight.lateral,
        Maneuver.ASCEND: flight.ascend,
        Maneuver.DESCEND: flight.descend,
        Maneuver.DIVE: flight.dive,
    }


def course_cost(flight: Flight, course: Course) -> Cost:
    table = costs(flight)
    return Cost(sum(table[m].power for m in course), sum(table[m].points for m in course))


def may_turn(course: Course) -> bool:
    """After a turn, a ship must move forward before it turns again."""
    for maneuver in reversed(course):
        if maneuver in AHEAD or maneuver in EIGHTHS:
            return maneuver in AHEAD
    return True


def stall_rate(supply: int, weight: int) -> int:
    """Verts lost in a turn: one for each quarter of its Weight that a ship fails to lift."""
    return max(0, 4 - supply * 4 // weight)


class Budget(NamedTuple):
    """A ship's means for the turn that it is about to take."""

    engines: int
    stored: int
    made: int
    lift: int
    stall: int  # verts that it will sink
    aground: bool  # it cannot lift, and has nowhere to fall
    helm: bool

    @property
    def power(self) -> int:
        return self.engines - self.lift

    @property
    def steam(self) -> int:
        return self.stored + self.made - self.lift

    @property
    def maneuverable(self) -> bool:
        return self.helm and not self.stall and not self.aground

    @property
    def for_maneuvers(self) -> int:
        return min(self.power, self.steam) if self.maneuverable else 0


def budget(state: State, ship: int) -> Budget:
    design = state.design(ship)
    engines, made = output(state, ship, Kind.ENGINE), output(state, ship, Kind.FURNACE)
    stored = state.get(ship, Steam).pressure
    supply = min(engines, stored + made)
    stall, helm = stall_rate(supply, design.weight), state.get(ship, Pilot).at_helm
    if stall and not airspace(state.setup.terrain).clears(
        state.get(ship, Pose), hull_of(design), 1
    ):
        return Budget(engines, stored, made, lift=0, stall=0, aground=True, helm=helm)
    return Budget(engines, stored, made, min(supply, design.weight), stall, False, helm)


def piloting_check(state: State, ship: int, points: int | None) -> Check:
    modifiers = holder_modifiers(state, rooms_of(state, ship, Kind.BRIDGE)[0], Skill.PILOTING)
    return Check("piloting", modifiers, points, veiled=tuple(modifiers))


def under_way(state: State, start: Pose, end: Pose) -> bool:
    """Whether a turn's movement is enough to count as evading."""
    return round(distance(start, end), 2) >= state.setup.tables.rulings.evading_distance


class Leg(NamedTuple):
    """How far one maneuver gets."""

    end: Pose
    spaces: int = 0  # completed
    contact: Contact | None = None
    vertical: bool = False  # the contact was from above or below


class Sky:
    """What one ship can run into, with every other ship where it now is."""

    def __init__(self, state: State, ship: int, ignoring: Sequence[int] = ()) -> None:
        self.air = airspace(state.setup.terrain)
        self.hull = hull_of(state.design(ship))
        self.others: list[Body] = [
            body_of(state, other)
            for other in state.in_battle()
            if other != ship and other not in ignoring
        ]

    def fly(self, pose: Pose, maneuver: Maneuver) -> Leg:
        if maneuver in EIGHTHS:
            return self._turn(pose, EIGHTHS[maneuver])
        spaces = 0
        if maneuver in DIRECTIONS:
            dx, dy = STEPS[(pose.heading + DIRECTIONS[maneuver]) % 8]
            end = Pose(pose.x + dx, pose.y + dy, pose.heading, pose.altitude)
            if contact := self.air.sweep(pose, end, self.hull, self.others):
                return Leg(contact.pose, 0, contact)
            pose, spaces = end, 1
        if maneuver not in CLIMBS:
            return Leg(pose, spaces)
        end = Pose(pose.x, pose.y, pose.heading, pose.altitude + CLIMBS[maneuver])
        if not self.air.clears(end, self.hull, 0):
            return Leg(pose, spaces, Contact(pose, None, pose.x, pose.y), vertical=True)
        for contact in self.air.touching(end, self.hull, self.others):
            return Leg(pose, spaces, contact._replace(pose=pose), vertical=True)
        return Leg(end, spaces)

    def _turn(self, pose: Pose, eighths: int) -> Leg:
        for _ in range(abs(eighths)):
            end = Pose(
                pose.x, pose.y, (pose.heading + (1 if eighths > 0 else -1)) % 8, pose.altitude
            )
            if contact := self.air.sweep(pose, end, self.hull, self.others):
                return Leg(pose, 0, contact)
            pose = end
        return Leg(pose)

    def on_ground(self, pose: Pose) -> bool:
        return not self.air.clears(pose, self.hull, 1)
