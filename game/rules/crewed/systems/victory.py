"""Ships leave the battle, and the battle ends."""

from collections import Counter
from fractions import Fraction

from game.rules.crewed.components import Hull, Rigging, Standoff, Way
from game.rules.crewed.endings import (
    breaks_off,
    founders,
    giving_ground,
    nearest_range,
    outclimbs,
    reason_to_strike,
    rivals,
    roams,
    seen_by_all,
)
from game.rules.crewed.events import Fate, StandingOff, Stowage
from game.rules.crewed.flight import under_way
from game.rules.crewed.helm import idle_hands
from game.rules.crewed.objectives import must_escape, objective_of, settled, sole, within
from game.rules.crewed.ships import hulks
from game.rules.crewed.steps import BeginRound, EndRound, EndTurn, ShiftWeather
from game.rules.crewed.systems.boarding import contest_bridge, strike_to_boarders
from game.rules.crewed.systems.countermeasures import clear_smoke
from game.rules.crewed.systems.firing import load_guns, report_missed_moments, stand_down
from game.rules.crewed.systems.foundering import (
    abandon_hulks,
    founder,
    sink_hulks,
    take_off_survivors,
)
from game.rules.crewed.systems.freight import unload
from game.rules.crewed.systems.grapples import check_lines
from game.rules.crewed.systems.leaving import leave_battle
from game.table.components import TABLE, Outcome, Pose, Result, Ship
from game.table.events import BattleEnded
from game.table.physics import airspace
from game.table.world import System, World

_ROUNDS_OF_WARNING = 2


class Victory(System):
    handles = (EndTurn, EndRound)

    def process(self, world: World, step: EndTurn | EndRound) -> None:
        if isinstance(step, EndTurn):
            _end_turn(world, step.ship)
        elif outcome := _end_round(world):
            for ship in world.in_battle():
                stand_down(world, ship)
            abandon_hulks(world)
            world.put(TABLE, Result(outcome))
            world.emit(BattleEnded(outcome))
        else:
            world.then(*[ShiftWeather()] * bool(world.setup.terrain.weather), BeginRound())


def _end_turn(world: World, ship: int) -> None:
    start, end = world.get(ship, Way).start, world.get(ship, Pose)
    world.change(ship, Way, evading=under_way(world, start, end) and world.design(ship).flies)
    world.put(ship, Rigging(idle_hands(world, ship)))
    report_missed_moments(world, ship)
    if hulks(world):
        take_off_survivors(world, ship)
    if world.get(ship, Way).measures.withdraw and outclimbs(world, ship, end.altitude):
        leave_battle(world, ship, Fate.WITHDREW, "she has climbed out of reach")
        return
    if within(objective_of(world, ship).haven, end):
        unload(world, ship, Stowage.DELIVERED)
        if must_escape(world, ship):
            leave_battle(world, ship, Fate.ESCAPED, "she has reached her haven")
    if start == end or world.get(ship, Way).stalled or not world.enemies(ship):
        return
    before, after = nearest_range(world, ship, start), nearest_range(world, ship, end)
    if not seen_by_all(world, ship):
        return
    given = list(world.get(TABLE, Standoff).given)
    given[world.team(ship)] += after - before
    world.change(TABLE, Standoff, given=tuple(given))
    if breaks_off(world, before, after):
        leave_battle(world, ship, Fate.WITHDREW, "she has broken off the fight")


def _end_round(world: World) -> Outcome | None:
    ending = world.get(TABLE, Standoff).ending
    sink_hulks(world)
    load_guns(world)
    clear_smoke(world)
    # Judged before any leaves, so that no ship is favoured by her place in the list.
    causes = {ship: reason_to_strike(world, ship) for ship in world.in_battle()}
    for ship, cause in causes.items():
        if founders(world, ship):
            ending = Fate.FOUNDERED.value
            founder(world, ship)
            continue
        if contest_bridge(world, ship) or (cause and strike_to_boarders(world, ship, cause)):
            ending = "captured"
        elif cause:
            ending = Fate.STRUCK.value
            leave_battle(world, ship, Fate.STRUCK, cause)
    check_lines(world)
    if outcome := settled(world) or _last_in_the_sky(world, ending):
        return outcome
    if _end_standoff(world) and (outcome := _last_in_the_sky(world, "standoff", timeout=True)):
        return outcome
    return (
        _at_round_limit(world) if world.round >= world.setup.scenario.endings.round_limit else None
    )


def _teams_left(world: World) -> set[int]:
    return {world.team(ship) for ship in world.in_battle() if not roams(world, ship)}


def _last_in_the_sky(world: World, ending: str, *, timeout: bool = False) -> Outcome | None:
    teams = _teams_left(world)
    return Outcome(sole(teams), ending, timeout) if len(teams) <= 1 else None


def _end_standoff(world: World) -> bool:
    """Counts the damageless rounds, and at the last has whoever gave most ground withdraw."""
    scenario, standoff = world.setup.scenario, world.get(TABLE, Standoff)
    quiet = not standoff.damage_done and not scenario.has_objectives and _in_sight(world)
    limit = scenario.endings.standoff_rounds
    rounds = (*standoff.quiet_rounds, standoff.given)[-limit:] if quiet else ()
    world.put(TABLE, Standoff((0.0,) * len(standoff.given), rounds, False, standoff.shots_fired))
    if len(rounds) < limit - _ROUNDS_OF_WARNING or (team := giving_ground(world)) is None:
        return False
    # However the count stands, nobody is put out of the battle unwarned.
    if len(rounds) < limit or standoff.warned != team:
        world.change(TABLE, Standoff, warned=team)
        world.emit(StandingOff(team, max(1, limit - len(rounds))))
        return False
    for ship in world.in_battle():
        if world.team(ship) == team:
            leave_battle(world, ship, Fate.WITHDREW, "her side would not fight")
    world.change(TABLE, Standoff, quiet_rounds=())
    return True


def _in_sight(world: World) -> bool:
    air = airspace(world.setup.terrain)
    return any(
        not air.blocks(world.get(ship, Pose), world.get(enemy, Pose))
        for ship in world.in_battle()
        for enemy in world.sighted(ship, rivals(world, ship))
        if not roams(world, ship)
    )


def _at_round_limit(world: World) -> Outcome:
    sides, teams = world.setup.scenario.sides, _teams_left(world)
    survivors = {
        team
        for side, team in zip(sides, world.teams, strict=True)
        if side.objective and side.objective.survive and team in teams
    }
    if survivors:
        return Outcome(sole(survivors), "objective")
    left, built = Counter[int](), Counter[int]()
    for ship in world.ships:
        vessel = world.get(ship, Ship)
        first = vessel.side if vessel.taken_from is None else vessel.taken_from
        built[world.teams[first]] += world.design(ship).condition
        if vessel.fate in (None, Fate.ESCAPED):
            left[world.team(ship)] += world.get(ship, Hull).condition
    shares = {team: Fraction(left[team], built[team]) for team in teams}
    best = {team for team in teams if shares[team] == max(shares.values())}
    return Outcome(sole(best), "round limit", timeout=True)
