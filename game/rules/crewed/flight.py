"""Maneuvers: what each costs, what a ship can afford, and the roll that flying asks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.ships import NEVER, Build, Cost, Flight, Kind, Stunt
from game.rules.crewed.components import Pilot, Steam, Tether, Tethers
from game.rules.crewed.events import Parting
from game.rules.crewed.gunnery import disabled
from game.rules.crewed.jobs import Job
from game.rules.crewed.momentum import Momentum, momentum_of
from game.rules.crewed.orders import Course, Maneuver
from game.rules.crewed.overcharging import hoped_for
from game.rules.crewed.ships import (
    landed,
    motive_power,
    output,
    room_at,
    weight_of,
)
from game.rules.crewed.tethers import Towing, towing
from game.table.components import TABLE, Pose
from game.table.geometry import distance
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
EIGHTHS = {maneuver: eighths for eighths, maneuver in TURNS.items()} | {
    Maneuver.HARD_PORT: -3,
    Maneuver.HARD_STARBOARD: 3,
    Maneuver.SMUGGLERS_TURN: 4,
}
STUNTS = {
    Maneuver.HARD_PORT: Stunt.HARD_TURN,
    Maneuver.HARD_STARBOARD: Stunt.HARD_TURN,
    Maneuver.SMUGGLERS_TURN: Stunt.SMUGGLERS_TURN,
    Maneuver.HARD_BRAKE: Stunt.HARD_BRAKE,
    Maneuver.ZOOM_CLIMB: Stunt.ZOOM_CLIMB,
    Maneuver.SIDESLIP_PORT: Stunt.SIDESLIP,
    Maneuver.SIDESLIP_STARBOARD: Stunt.SIDESLIP,
    Maneuver.COME_ALONGSIDE: Stunt.COME_ALONGSIDE,
    Maneuver.ROLL: Stunt.ROLL,
}
# The maneuvers that move one space, and which way, in eighths off the bow.
DIRECTIONS = {
    Maneuver.FORWARD: 0,
    Maneuver.DIVE: 0,
    Maneuver.SLIDE_STARBOARD: 2,
    Maneuver.REVERSE: 4,
    Maneuver.SLIDE_PORT: 6,
    Maneuver.COAST: 0,
    Maneuver.ZOOM_CLIMB: 0,
    Maneuver.SIDESLIP_STARBOARD: 2,
    Maneuver.SIDESLIP_PORT: 6,
}
CLIMBS = {Maneuver.ASCEND: 1, Maneuver.DESCEND: -1, Maneuver.DIVE: -1, Maneuver.ZOOM_CLIMB: 2}
AHEAD = (Maneuver.FORWARD, Maneuver.DIVE, Maneuver.COAST, Maneuver.ZOOM_CLIMB)
_FREE = Cost(0, 0)


@lru_cache(maxsize=256)
def costs(flight: Flight) -> dict[Maneuver, Cost]:
    turns = {
        maneuver: Cost(flight.turn.power * abs(eighths), flight.turn.points[abs(eighths) - 1])
        for eighths, maneuver in TURNS.items()
    }
    # A stunt spends her way in place of some of the power.
    powers = {
        Stunt.HARD_TURN: 2 * flight.turn.power,
        Stunt.SMUGGLERS_TURN: 2 * flight.turn.power,
        Stunt.HARD_BRAKE: flight.turn.power,
        Stunt.ZOOM_CLIMB: flight.forward.power + flight.ascend.power,
        Stunt.SIDESLIP: flight.descend.power,
        Stunt.COME_ALONGSIDE: flight.lateral.power,
        Stunt.ROLL: flight.turn.power,
    }
    feats = {feat.stunt: Cost(powers[feat.stunt], feat.points) for feat in flight.stunts}
    stunts = {maneuver: feats.get(stunt, NEVER) for maneuver, stunt in STUNTS.items()}
    return (
        turns
        | stunts
        | {
            Maneuver.COAST: _FREE,
            Maneuver.FORWARD: flight.forward,
            Maneuver.REVERSE: flight.reverse,
            Maneuver.SLIDE_PORT: flight.lateral,
            Maneuver.SLIDE_STARBOARD: flight.lateral,
            Maneuver.ASCEND: flight.ascend,
            Maneuver.DESCEND: flight.descend,
            Maneuver.DIVE: flight.dive,
        }
    )


def course_cost(flight: Flight, course: Course) -> Cost:
    table = costs(flight)
    return Cost(sum(table[m].power for m in course), sum(table[m].points for m in course))


def may_turn(course: Course) -> bool:
    """After a turn, a ship must move forward before it turns again."""
    for maneuver in reversed(course):
        if maneuver in AHEAD or maneuver in EIGHTHS:
            return maneuver in AHEAD
    return True


def run_for(flight: Flight, maneuver: Maneuver) -> int:
    return sum(feat.run for feat in flight.stunts if feat.stunt is STUNTS.get(maneuver))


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
    towing: Towing
    parting: tuple[tuple[Tether, Parting], ...] = ()  # its own lines that will not last
    upkeep: int = 0  # steam for those that will
    hoped: int = 0  # the most power that overcharging could add
    momentum: Momentum = Momentum()

    @property
    def flight(self) -> Flight:
        return self.towing.flight

    @property
    def power(self) -> int:
        return max(0, self.engines + self.hoped - self.lift)

    @property
    def steam(self) -> int:
        return self.stored + self.made - self.lift - self.upkeep

    @property
    def maneuverable(self) -> bool:
        able = self.helm and self.engines > 0 and not self.towing.held
        return able and not self.stall and not self.aground

    def flown(self, course: Course) -> Course:
        """With the coasting that comes before it."""
        return (Maneuver.COAST,) * self.momentum.coasting(course) + course

    @property
    def for_maneuvers(self) -> int:
        return min(self.power, self.steam) if self.maneuverable else 0


def budget(
    state: State, ship: int, cast_off: Sequence[int] = (), jobs: Iterable[tuple[int, Job]] = ()
) -> Budget:
    """An overcharge from the last turn helps to lift her, and is then spent."""
    if state.design(ship).build is not Build.STEAMER:
        return _without_steam(state, ship)
    weight, made = weight_of(state, ship), output(state, ship, Kind.FURNACE)
    stored, engines = (
        state.get(ship, Steam).pressure,
        output(state, ship, Kind.ENGINE, boosted=False),
    )
    power = engines if engines >= weight else output(state, ship, Kind.ENGINE)
    lift = min(power, stored + made, weight)
    stall = stall_rate(lift, weight)
    if aground := bool(stall) and landed(state, ship):
        lift = stall = 0
    lines, parting, upkeep = state.get(TABLE, Tethers).lines, [], 0
    for line in (line for line in lines if line.ship == ship):
        grapple, cost = room_at(state, ship, line.room), state.setup.tables.rulings.grapple_steam
        if stall or grapple in cast_off:
            parting.append((line, Parting.TORN if stall else Parting.CAST_OFF))
        elif disabled(state, grapple):
            parting.append((line, Parting.UNTENDED))
        elif upkeep + cost > stored + made - lift:
            parting.append((line, Parting.NO_STEAM))
        else:
            upkeep += cost
    tow = towing(state, ship, [line for line in lines if line not in dict(parting)])
    helm, hoped = state.get(ship, Pilot).at_helm, max(hoped_for(state, ship, jobs))
    return Budget(
        engines,
        stored,
        made,
        lift,
        stall,
        aground,
        helm,
        tow,
        tuple(parting),
        upkeep,
        max(0, hoped),
        momentum_of(state, ship, adrift=bool(stall or aground or tow.held or tow.tows)),
    )


def _without_steam(state: State, ship: int) -> Budget:
    """Her power stands for the steam too, and she pays nothing for lift."""
    power, tow = motive_power(state, ship), towing(state, ship, state.get(TABLE, Tethers).lines)
    way = momentum_of(state, ship, adrift=tow.held)
    return Budget(power, 0, power, 0, 0, False, state.get(ship, Pilot).at_helm, tow, momentum=way)


def under_way(state: State, start: Pose, end: Pose) -> bool:
    """Whether a turn's movement is enough to count as evading."""
    return round(distance(start, end), 2) >= state.setup.tables.rulings.evading_distance
