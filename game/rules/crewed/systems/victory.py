"""Ships leave the battle, and the battle ends."""

from collections import Counter
from fractions import Fraction

from game.content.toml import folded
from game.rules.crewed.components import Hull, Standoff, Way
from game.rules.crewed.endings import (
    breaks_off,
    founders,
    giving_ground,
    nearest_range,
    reason_to_strike,
)
from game.rules.crewed.events import Fate, LeftBattle, StandingOff
from game.rules.crewed.flight import under_way
from game.rules.crewed.steps import BeginRound, EndRound, EndTurn, ShipStep
from game.rules.crewed.systems.firing import report_missed_moments, stand_down
from game.table.components import TABLE, Agenda, Outcome, Pose, Result, Ship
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
            world.put(TABLE, Result(outcome))
            world.emit(BattleEnded(outcome))
        else:
            world.then(BeginRound())


def leave_battle(world: World, ship: int, fate: Fate, cause: str) -> None:
    world.change(ship, Ship, fate=fate.value)
    world.emit(LeftBattle(ship, fate, cause))
    stand_down(world, ship)
    steps = world.get(TABLE, Agenda).steps
    world.put(
        TABLE, Agenda(tuple(s for s in steps if not isinstance(s, ShipStep) or s.ship != ship))
    )


def _end_turn(world: World, ship: int) -> None:
    start, end = world.get(ship, Way).start, world.get(ship, Pose)
    world.change(ship, Way, evading=under_way(world, start, end))
    report_missed_moments(world, ship)
    if start == end:
        return
    before, after = nearest_range(world, ship, start), nearest_range(world, ship, end)
    given = list(world.get(TABLE, Standoff).given)
    given[world.team(ship)] += after - before
    world.change(TABLE, Standoff, given=tuple(given))
    if breaks_off(world, before, after):
        leave_battle(world, ship, Fate.WITHDREW, "she has broken off the fight")


def _end_round(world: World) -> Outcome | None:
    ending = Fate.WITHDREW
    for ship in world.in_battle():
        if founders(world, ship):
            leave_battle(world, ship, ending := Fate.FOUNDERED, "half her Condition is gone")
        elif cause := reason_to_strike(world, ship):
            leave_battle(world, ship, ending := Fate.STRUCK, cause)
    if outcome := _last_in_the_sky(world, ending.value) or _objective_met(world):
        return outcome
    if _end_standoff(world) and (outcome := _last_in_the_sky(world, "standoff", timeout=True)):
        return outcome
    return (
        _at_round_limit(world) if world.round >= world.setup.scenario.endings.round_limit else None
    )


def _teams_left(world: World) -> set[int]:
    return {world.team(ship) for ship in world.in_battle()}


def _sole(teams: set[int]) -> int | None:
    return min(teams) if len(teams) == 1 else None


def _last_in_the_sky(world: World, ending: str, *, timeout: bool = False) -> Outcome | None:
    teams = _teams_left(world)
    return Outcome(_sole(teams), ending, timeout) if len(teams) <= 1 else None


def _objective_met(world: World) -> Outcome | None:
    scenario = world.setup.scenario
    if not scenario.has_objectives:
        return None
    flying = {folded(world.get(ship, Ship).name) for ship in world.in_battle()}
    winners = {
        team
        for side, team in zip(scenario.sides, world.teams, strict=True)
        if side.objective and side.objective.defeat
        if flying.isdisjoint(map(folded, side.objective.defeat))
    }
    return Outcome(_sole(winners), "objective") if winners else None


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
        for enemy in world.enemies(ship)
    )


def _at_round_limit(world: World) -> Outcome:
    sides, teams = world.setup.scenario.sides, _teams_left(world)
    survivors = {
        team
        for side, team in zip(sides, world.teams, strict=True)
        if side.objective and side.objective.survive and team in teams
    }
    if survivors:
        return Outcome(_sole(survivors), "objective")
    left, built = Counter[int](), Counter[int]()
    for ship in world.ships:
        built[world.team(ship)] += world.design(ship).condition
        left[world.team(ship)] += (
            0 if world.get(ship, Ship).fate else world.get(ship, Hull).condition
        )
    shares = {team: Fraction(left[team], built[team]) for team in teams}
    best = {team for team in teams if shares[team] == max(shares.values())}
    return Outcome(_sole(best), "round limit", timeout=True)
