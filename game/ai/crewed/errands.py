"""What a ship has to do this turn besides fight: escape, salvage, board, succour or give up."""

from math import dist
from typing import NamedTuple

from game.ai.crewed.appraisal import odds_on
from game.content.ships import Kind, Trade
from game.rules.crewed.cargo import crates_in_reach, pieces_aboard, pieces_delivered, spare_lift
from game.rules.crewed.components import Crew, Freight, Room, Stores, Tethers
from game.rules.crewed.deeds import magazines
from game.rules.crewed.flight import Budget
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.objectives import must_escape, objective_of, prizes_for
from game.rules.crewed.ships import body_of, rooms_of, standing_crew
from game.rules.crewed.tethers import breaking_check, lines_holding
from game.table.components import TABLE, Pose, Ship
from game.table.state import View

_BOARDING_PARTY = 3  # marines, to be worth the attempt on a ship that is not wanted as a prize
_WORTH_BREAKING = 0.15
_HOPELESS = 0.17  # odds
_OUT_OF_DANGER = 16  # spaces


class Errand(NamedTuple):
    why: str
    goal: tuple[float, float] | None = None
    land_at: int | None = None  # the altitude of the ground there
    alongside: int | None = None  # a ship to grapple
    stay: bool = False
    break_free: bool = False
    cast_off: bool = False
    hurry: bool = False
    leaving: bool = False  # the map, beyond whose edge the goal is
    strike: bool = False


def errand_for(view: View, ship: int, means: Budget) -> Errand | None:
    if view.get(TABLE, Tethers).lines and (tied := _while_grappled(view, ship, means)):
        return tied
    objective = objective_of(view, ship)
    if objective.haven:
        haven = objective.haven.x, objective.haven.y
        if must_escape(view, ship):
            return Errand("runs for her haven", haven, hurry=True)
        if objective.salvage and (salvaging := _salvage(view, ship, haven)):
            return salvaging
    grapples = rooms_of(view, ship, Kind.GRAPPLE)
    if any(not view.get(room, Room).wrecked for room in grapples):
        target = _to_board(view, ship) or _to_succour(view, ship)
        if target is not None:
            there = view.get(target, Pose)
            why = f"steers to come alongside {view.get(target, Ship).name}"
            return Errand(why, (there.x, there.y), alongside=target, hurry=True)
    return _giving_up(view, ship, means)


def _giving_up(view: View, ship: int, means: Budget) -> Errand | None:
    if view.setup.scenario.has_objectives or odds_on(view, ship) > _HOPELESS:
        return None
    if not means.maneuverable:
        return Errand("cannot get away, and hauls down her colours", stay=True, strike=True)
    terrain, pose = view.setup.terrain, view.get(ship, Pose)
    threats = [(at.x, at.y) for at in (view.get(enemy, Pose) for enemy in view.enemies(ship))]
    ways_out = [
        (-2, pose.y),
        (terrain.width + 2, pose.y),
        (pose.x, -2),
        (pose.x, terrain.height + 2),
    ]

    def hazard(goal: tuple[float, float]) -> float:
        return 2 * dist(goal, (pose.x, pose.y)) - min(dist(goal, threat) for threat in threats)

    why = "makes off, as the battle is lost"
    return Errand(why, min(ways_out, key=hazard), hurry=True, leaving=True)


def _while_grappled(view: View, ship: int, means: Budget) -> Errand | None:
    own = [line for line in view.get(TABLE, Tethers).lines if line.ship == ship]
    away = any(crew.spot.ship != ship for crew in standing_crew(view, ship))
    for line in own:
        friend = view.team(line.target) == view.team(ship)
        if away or not friend or (_short_of_shells(view, line.target) and magazines(view, ship)):
            # Any wind would sweep her own people off the other's side.
            return Errand("holds still for those crossing", stay=True, alongside=line.target)
    if own:
        return Errand("casts off", stay=True, cast_off=True)
    if any(not line.friendly for line in lines_holding(view, ship)):
        hopeful = breaking_check(view, ship).chance >= _WORTH_BREAKING or means.towing.held
        return (
            Errand("strains at the grapple", stay=True, break_free=True)
            if hopeful and means.helm
            else None
        )
    return None


def _salvage(view: View, ship: int, haven: tuple[float, float]) -> Errand | None:
    design, pose = view.design(ship), view.get(ship, Pose)
    if not any(room.kind in (Kind.GRAPPLE, Kind.HOLD) for room in design.compartments):
        return None
    if any(
        view.get(hand, Crew).ashore and view.get(hand, Crew).health
        for hand in view.get(ship, Ship).crew
    ):
        return Errand("waits for her shore party", stay=True)
    aboard = pieces_aboard(view, ship)
    wanted = objective_of(view, ship).salvage - pieces_delivered(view, view.team(ship)) - aboard
    spare = spare_lift(view, ship)
    crates = [c for c in view.get(TABLE, Freight).crates if c.loose and c.weight <= spare]
    if wanted <= 0 or not crates:
        return Errand("runs for home with the cargo", haven, hurry=True) if aboard else None
    if any(crate.weight <= spare for crate in crates_in_reach(view, ship).values()):
        return Errand("lies still to take on cargo", stay=True)
    crate = min(crates, key=lambda crate: dist((crate.x, crate.y), (pose.x, pose.y)))
    return Errand(
        f"makes for the {crate.name.lower()}",
        (crate.x, crate.y),
        view.setup.terrain.elevation(crate.x, crate.y),
    )


def _to_board(view: View, ship: int) -> int | None:
    own, prizes = body_of(view, ship), prizes_for(view, ship)
    marines = sum(crew.trade is Trade.MARINE for crew in standing_crew(view, ship))
    quarry = prizes or (view.enemies(ship) if marines >= _BOARDING_PARTY else [])
    return min(quarry, key=lambda enemy: range_between(own, body_of(view, enemy)), default=None)


def _short_of_shells(view: View, ship: int) -> bool:
    guns = [gun for gun in rooms_of(view, ship, Kind.GUN) if not view.get(gun, Room).wrecked]
    low = view.setup.tables.rulings.rack // 2
    return any(view.get(gun, Stores).left < low for gun in guns) and not magazines(view, ship)


def _to_succour(view: View, ship: int) -> int | None:
    """A friend out of shells, while no enemy is near."""
    own, enemies = body_of(view, ship), view.enemies(ship)
    for friend in view.in_battle():
        if friend != ship and friend not in enemies and _short_of_shells(view, friend):
            safe = all(range_between(own, body_of(view, e)) > _OUT_OF_DANGER for e in enemies)
            return friend if safe and magazines(view, ship) else None
    return None
