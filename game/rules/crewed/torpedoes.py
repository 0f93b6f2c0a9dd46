"""Locking on, where a torpedo runs, and the rolls when it gets there."""

from math import hypot, prod
from typing import NamedTuple

from msgspec.structs import replace

from game.content.ordnance import Circumstance
from game.content.ships import Kind, Skill
from game.rules.crewed.arcs import covers
from game.rules.crewed.attacks import TO_HIT, Attack, boons
from game.rules.crewed.banks import lost_in_cloud
from game.rules.crewed.components import Gun, Spent, Stores, Torpedo, Torpedoes, Way
from game.rules.crewed.gunnery import disabled, piece
from game.rules.crewed.orders import Helm
from game.rules.crewed.ordnance_events import Run
from game.rules.crewed.ships import holder_modifiers, hull_of, rooms_of
from game.rules.crewed.shots import Odds, odds_against, shot_check
from game.table.checks import Check
from game.table.components import TABLE, Pose
from game.table.geometry import bearing, distance, shifted
from game.table.physics import airspace
from game.table.state import State

_STRIKES_FROM = 2  # the range that its roll to hit is made at


def running(state: State) -> tuple[Torpedo, ...]:
    torpedoes = state.find(TABLE, Torpedoes)
    return torpedoes.running if torpedoes else ()


def after(state: State, ship: int) -> list[Torpedo]:
    """Those that are homing on her, the nearest first."""
    pose = state.get(ship, Pose)
    homing = [torpedo for torpedo in running(state) if torpedo.target == ship]
    return sorted(homing, key=lambda torpedo: distance(torpedo.at, pose))


def stores_left(state: State, ship: int) -> Spent:
    gear, spent = state.design(ship).gear, state.find(ship, Spent) or Spent()
    return Spent(gear.smoke_pots - spent.smoke_pots, gear.flares - spent.flares)


def lock_on_check(state: State, attack: Attack) -> Check | None:
    """None if the target has nothing to confuse a gunner with."""
    target, table = attack.line.target, state.setup.tables.ordnance.torpedoes
    jammer = state.design(target).gear.jammer
    if not (jammer or stores_left(state, target).flares or attack.line.smoky):
        return None
    modifiers = attack.crew | ({"jammer": -table.jammer} if jammer else {})
    return Check("lock-on", modifiers, table.lock_on, veiled=tuple(attack.crew))


def launches(state: State, gun: int, salvo: bool) -> int:
    return min(piece(state, gun).cannon.salvo if salvo else 1, state.get(gun, Stores).left)


def _homing(state: State, target: int) -> dict[str, int]:
    evasive = state.get(target, Way).measures.helm is Helm.EVASIVE
    homing = {"homing": state.setup.tables.ordnance.torpedoes.homing}
    return homing | boons(state, {Circumstance.EVADED: evasive})


def striking_check(state: State, target: int, evasion: int) -> Check:
    bulk = state.design(target).bulk
    check = shot_check({}, _homing(state, target), bulk, _STRIKES_FROM, evasion, False)
    lines = {
        name.replace("range", str(_STRIKES_FROM)): value for name, value in check.modifiers.items()
    }
    return replace(check, name="torpedo", modifiers=lines)


def striking_chance(state: State, target: int) -> float:
    skill = sum(_homing(state, target).values())
    return odds_against(state, target, TO_HIT, skill, _STRIKES_FROM).chance


def torpedo_odds(state: State, attack: Attack, salvo: bool) -> Odds:
    """Of each torpedo, if she neither outruns it nor answers it."""
    lock = lock_on_check(state, attack)
    chance = (lock.chance if lock else 1) * striking_chance(state, attack.line.target)
    expected = chance * attack.damage * launches(state, attack.guns[0], salvo)
    return Odds(chance, attack.damage, attack.damage, expected, 0)


def toward(start: Pose, goal: Pose, spaces: float) -> Pose:
    """So far along the straight line, pointing down it."""
    away = hypot(distance(start, goal), goal.altitude - start.altitude)
    share = min(1, spaces / away) if away else 1
    end = shifted(start, (goal.x - start.x) * share, (goal.y - start.y) * share)
    heading = round(bearing(replace(start, heading=0), goal.x, goal.y) / 45) % 8
    altitude = start.altitude + round((goal.altitude - start.altitude) * share)
    return Pose(end.x, end.y, heading, altitude)


def run_of(state: State, torpedo: Torpedo, goal: Pose) -> tuple[Pose, Run | None]:
    """Where its next run ends if its target is there, and how. None is that it arrives."""
    reach = state.setup.tables.ordnance.torpedoes.speed
    if lost_in_cloud(state, torpedo.at, goal, distance(torpedo.at, goal)):
        return torpedo.at, Run.LOST
    end = toward(torpedo.at, goal, reach)
    if airspace(state.setup.terrain).blocks(torpedo.at, end):
        return toward(torpedo.at, goal, distance(torpedo.at, end) / 2), Run.GROUNDED
    if distance(end, goal) <= hull_of(state.design(torpedo.target)).radius:
        return goal, None
    return end, Run.CLOSES if torpedo.runs > 1 else Run.SPENT


def defenders(state: State, torpedo: Torpedo, pose: Pose) -> list[int]:
    """Her point-defence guns that bear on it as it comes in."""
    side = bearing(pose, torpedo.at.x, torpedo.at.y)
    return [
        gun
        for gun in rooms_of(state, torpedo.target, Kind.GUN)
        if piece(state, gun).quality.point_defence
        and (arc := state.get(gun, Gun).arc)
        and covers(arc, side)
        and not disabled(state, gun)
        and state.get(gun, Stores).left
    ]


def defence_check(state: State, gun: int) -> Check:
    crew = holder_modifiers(state, gun, Skill.CANNONEERING)
    needs = state.setup.tables.ordnance.torpedoes.point_defence
    return Check("point defence", crew, needs, veiled=tuple(crew))


class Threat(NamedTuple):
    torpedo: Torpedo
    how: Run | None  # None is that it arrives
    chance: float  # that it hits her this turn


def threats(state: State, ship: int, end: Pose) -> list[Threat]:
    """What the torpedoes after her will do, if her turn ends there."""
    measures, found = state.get(ship, Way).measures, []
    for nth, torpedo in enumerate(after(state, ship)):
        how = Run.DECOYED if measures.flare and not nth else run_of(state, torpedo, end)[1]
        how = how or (Run.NETTED if measures.nets else None)
        misses = (1 - defence_check(state, gun).chance for gun in defenders(state, torpedo, end))
        found.append(
            Threat(torpedo, how, 0 if how else prod(misses) * striking_chance(state, ship))
        )
    return found
