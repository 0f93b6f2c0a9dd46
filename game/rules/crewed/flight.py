"""Maneuvers: what each costs, what a ship can afford, and the roll that flying asks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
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
    hampered,
    landed,
    motive_power,
    output,
    room_at,
    weight_of,
)
from game.rules.crewed.sky_events import Snag
from game.rules.crewed.tethers import Towing, towing
from game.rules.crewed.wind import in_irons, power_by_heading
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
CLIMBS = {
    Maneuver.ASCEND: 1,
    Maneuver.DESCEND: -1,
    Maneuver.DIVE: -1,
    Maneuver.ZOOM_CLIMB: 2,
    Maneuver.POWER_DIVE: -1,
}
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
            Maneuver.POWER_DIVE: _FREE,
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
    drive: tuple[int, ...] = ()  # from the wind, by eighths that she has turned to starboard
    snags: tuple[Snag, ...] = ()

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
        able = self.helm and self.engines > 0 and not self.towing.held and not self.snags
        return able and not self.stall and not self.aground

    def power_for(self, course: Course) -> int:
        """The wind gives her only what it does on the worst heading that she moves on."""
        if not self.drive:
            return self.power
        turned = accumulate(EIGHTHS.get(maneuver, 0) for maneuver in course)
        moving = (self.drive[t % 8] for t, m in zip(turned, course, strict=True) if m in DIRECTIONS)
        return min(moving, default=self.drive[0] or self.power)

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
        return _without_steam(state, ship, cast_off)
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
        elif line.lashed:
            continue
        elif disabled(state, grapple):
            parting.append((line, Parting.UNTENDED))
        elif upkeep + cost > stored + made - lift:
            parting.append((line, Parting.NO_STEAM))
        else:
            upkeep += cost
    tow = towing(state, ship, [line for line in lines if line not in dict(parting)])
    helm, hoped = state.get(ship, Pilot).at_helm, max(hoped_for(state, ship, jobs))
    snags = hampered(state, ship).snags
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
        momentum_of(state, ship, adrift=bool(stall or aground or tow.held or tow.tows or snags)),
        snags=snags,
    )


def _without_steam(state: State, ship: int, cast_off: Sequence[int]) -> Budget:
    """Her power stands for the steam too, and she pays nothing for lift."""
    lines, held = state.get(TABLE, Tethers).lines, hampered(state, ship)
    cut = [line for line in lines if room_at(state, line.ship, line.room) in cast_off]
    tow, still = (
        towing(state, ship, [line for line in lines if line not in cut]),
        motive_power(state, ship),
    )
    heading, drive = state.get(ship, Pose).heading, power_by_heading(state, ship, still)
    if irons := in_irons(state, ship, heading):
        drive = (0,) * 8
    falling = state.design(ship).winged and not still
    aground = falling and not held.diving and landed(state, ship)
    power = max((still, *drive))
    return Budget(
        engines=power,
        stored=0,
        made=power,
        lift=0,
        stall=held.diving or state.setup.tables.sky.falls * (falling and not aground),
        aground=aground,
        helm=state.get(ship, Pilot).at_helm,
        towing=tow,
        parting=tuple((line, Parting.CAST_OFF) for line in cut),
        momentum=momentum_of(state, ship, adrift=tow.held or irons or bool(held.snags)),
        drive=drive[heading:] + drive[:heading],
        snags=held.snags,
    )


def most_power(state: State, ship: int) -> int:
    """On her best heading, as she now is."""
    still = motive_power(state, ship)
    return (
        max((still, *power_by_heading(state, ship, still)))
        if state.setup.terrain.weather
        else still
    )


def under_way(state: State, start: Pose, end: Pose) -> bool:
    """Whether a turn's movement is enough to count as evading."""
    return round(distance(start, end), 2) >= state.setup.tables.rulings.evading_distance
