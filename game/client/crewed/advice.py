"""A plan's consequences, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.client.crewed.plan import Plan
from game.content.ships import Build, Kind
from game.content.tables import Overcharge
from game.match.words import counted, percent, sum_of
from game.rules.crewed.components import Crew, Hull, Standoff, Way
from game.rules.crewed.endings import founders, in_parley
from game.rules.crewed.events import CrashKind, Parting, Reason
from game.rules.crewed.gunnery import silence
from game.rules.crewed.jobs import Task
from game.rules.crewed.malfunctions import overspeed_risk
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.ordnance_events import Run
from game.rules.crewed.overcharging import overcharge_check, overcharge_table, row_chances
from game.rules.crewed.people import boarders
from game.rules.crewed.preview import Collision, PlannedShot, Wreckage
from game.rules.crewed.ships import room_at, rooms_of, weight_of
from game.rules.crewed.smoke import ROUNDS_TO_SMOKE, powder_after_firing
from game.rules.crewed.tethers import breaking_check, lines_holding
from game.rules.crewed.wind import blowing
from game.table.components import TABLE, Ship

_A_HIT = 20  # damage
_CRASHES = {
    CrashKind.CLIFF: "Flies into high ground",
    CrashKind.FALL: "Falls into the ground",
    CrashKind.GROUNDING: "Comes down hard",
}


class Caution(NamedTuple):
    text: str
    grave: bool | None  # None is good news


def warnings(plan: Plan) -> Iterator[Caution]:
    view, ahead, means = plan.view, plan.forecast, plan.means
    design = view.design(plan.ship)
    yield from _of_her_end(plan)
    yield from _of_her_colours(plan)
    if not means.helm and design.flies:
        yield Caution("Nobody is at the helm: she can only hover", True)
    if design.sails and not means.engines:
        yield Caution("Dismasted: she is adrift until a mast is jury-rigged", True)
    if design.carriage and plan.intent.course:
        stuck = ahead.track.poses[-1] == ahead.track.poses[0]
        yield Caution(
            "The ground is too steep or wet there"
            if stuck
            else "Once moved, it must be set up before it fires",
            stuck,
        )
    if design.winged and not means.engines:
        yield Caution("Her wings are gone: " + ("she falls" if means.stall else "grounded"), True)
    elif means.stall and not design.winged:
        supply = f"{means.lift} of {weight_of(view, plan.ship)}"
        yield Caution(f"Stall: she lifts {supply}, and sinks {counted(means.stall, 'vert')}", True)
    elif means.aground:
        yield Caution("Aground: she cannot lift her Weight", True)
    match ahead.track.mishap:
        case Wreckage(kind, cost):
            crew = f", and {cost.injury} to all crew" * bool(cost.injury and not design.monster)
            harm = f"{_CRASHES[kind]}: {cost.damage} damage before Armor{crew}"
            yield Caution(harm if cost.damage else "High ground stops her short", bool(cost.damage))
        case Collision(other, ram, chance, dealt, taken):
            name = view.get(other, Ship).name
            what = f"Rams {name}, {percent(chance)} to strike" if ram else f"Collides with {name}"
            yield Caution(f"{what}: deals {dealt}, takes {taken}", not ram)
    if ahead.track.leaves_map:
        yield Caution("Leaves the map: she withdraws from the battle", True)
    elif ahead.breaks_off:
        yield Caution("Too far from every enemy: she withdraws from the battle", True)
    if ahead.overspeed:
        risk = overspeed_risk(view, plan.ship, ahead.overspeed)
        odds = f"{percent(risk)} that something breaks" if risk else "she can bear it"
        yield Caution(f"Overspeed by {ahead.overspeed}: {odds}", True if risk else None)
    if ahead.risk and ahead.unforgiving and ahead.track.safe:
        yield Caution(f"Losing control here ({percent(ahead.risk)}) could end in a crash", True)
    if ahead.powered < 1 - 1e-9 and means.maneuverable:
        odds = f"{percent(ahead.powered)} to fly it all, or she stops short"
        yield Caution(f"Counts on the overcharge: {odds}", False)
    yield from _of_her_steam(plan)
    yield from _of_her_way(plan)
    yield from _of_torpedoes_and_smoke(plan)
    yield from _of_lines(plan)
    yield from _of_people(plan)
    if view.get(TABLE, Standoff).warned == view.team(plan.ship):
        yield Caution("Your side is giving ground: close or hit, or it withdraws", True)
    moves = design.flies and means.maneuverable and plan.intent.course
    if moves and not ahead.evading and not ahead.track.leaves_map:
        yield Caution(not_evading(plan), False)


def _of_her_end(plan: Plan) -> Iterator[Caution]:
    design = plan.view.design(plan.ship)
    if founders(plan.view, plan.ship):
        end = "is slain" if design.monster else "founders" if design.flies else "is ruined"
        yield Caution(f"This is her last turn: she {end} when the round ends", True)
    elif (margin := plan.view.get(plan.ship, Hull).condition - design.condition // 2) <= _A_HIT:
        yield Caution(
            f"{margin} more damage will finish {plan.view.get(plan.ship, Ship).name}", False
        )


def _of_her_steam(plan: Plan) -> Iterator[Caution]:
    design, means = plan.view.design(plan.ship), plan.means
    starved = (silence(plan.manned, gun, means.steam) is Reason.NO_STEAM for gun in plan.guns)
    if design.build is Build.STEAMER and not means.stall and any(starved):
        sums = f"Short of steam: her furnaces make {means.made}, and staying up takes {means.lift}"
        cure = (
            "Mend them, or lie still" if means.made < design.output(Kind.FURNACE) else "Lie still"
        )
        yield Caution(f"{sums}. {cure} to raise more" if means.made else sums, False)


def _of_her_colours(plan: Plan) -> Iterator[Caution]:
    view, measures = plan.view, plan.order.measures
    if measures.surrender:
        name = view.get(next(iter(in_parley(view, plan.ship))), Ship).name
        yield Caution(f"She offers {name} her surrender", True)
    if measures.summons is not None:
        yield Caution(f"She calls on {view.get(measures.summons, Ship).name} to surrender", None)
    if measures.withdraw:
        yield Caution("She climbs out of the battle", True)
    for hulk, hands in plan.forecast.rescues.items():
        name, friend = view.get(hulk, Ship).name, view.team(hulk) == view.team(plan.ship)
        yield Caution(f"Takes {counted(hands, 'hand' if friend else 'prisoner')} off {name}", None)


def _of_her_way(plan: Plan) -> Iterator[Caution]:
    flown, course = plan.forecast.track, plan.intent.course
    if Maneuver.COME_ALONGSIDE in course and flown.safe and flown.poses[-1] == flown.poses[-2]:
        yield Caution("No ship is near enough to come alongside", True)
    if flown.overrun and flown.safe:
        spaces = counted(flown.coast, "space")
        yield Caution(f"Next turn she must coast {spaces}, into the ground or off the map", True)
    if plan.forecast.gains:
        yield Caution(f"{percent(plan.forecast.gains)} to gain a space on the roll", None)
    if plan.manned.get(plan.ship, Way).busy and not plan.order.measures.helm:
        yield Caution("The pilot takes an extra Action: –10 to both rolls", False)


def _of_torpedoes_and_smoke(plan: Plan) -> Iterator[Caution]:
    view, ahead = plan.view, plan.forecast
    for (how, chance), group in Counter((t.how, t.chance) for t in ahead.torpedoes).items():
        fate = "falls short of her this turn" if how is Run.CLOSES else str(how or "")
        fate = fate or f"reaches her: {percent(chance)} to hit"
        yield Caution(
            f"On this course, a torpedo {fate}" + f" (×{group})" * (group > 1),
            None if how else True,
        )
    if plan.order.measures.smoke:
        yield Caution("Makes smoke where she ends: –20 to direct fire through it, hers too", None)
    shots = (shot for shot in ahead.shots.values() if isinstance(shot, PlannedShot))
    end = ahead.track.poses[-1]
    powder = any(shot.attack.quality.black_powder and shot.pose == end for shot in shots)
    if powder and blowing(view) is None:
        thick = powder_after_firing(view, plan.ship, end).rounds >= ROUNDS_TO_SMOKE
        yield from [Caution("Her powder smoke will hang round her next round", False)] * thick


def _of_lines(plan: Plan) -> Iterator[Caution]:
    view, ship, means = plan.view, plan.ship, plan.means
    for line, why in means.parting:
        if why is not Parting.CAST_OFF:
            yield Caution(f"The line to {view.get(line.target, Ship).name} will part: {why}", True)
    if hostile := [line for line in lines_holding(view, ship) if not line.friendly]:
        holder, chance = view.get(hostile[0].ship, Ship).name, breaking_check(view, ship).chance
        doing = "Breaking free" if plan.order.break_free else f"Held by {holder}. Break free"
        yield Caution(f"{doing}: {percent(chance)}, and it takes the pilot's round", False)
    if means.towing.tows and plan.intent.course:
        names = " and ".join(view.get(tow, Ship).name for tow in means.towing.tows)
        fouls = plan.forecast.track.fouled
        yield Caution(
            f"{names} would foul, and tear loose"
            if fouls
            else f"Tows {names}, paying for both ships",
            fouls,
        )


def _of_people(plan: Plan) -> Iterator[Caution]:
    view, ahead = plan.view, plan.forecast
    if party := boarders(view, plan.ship):
        yield Caution(f"{counted(len(party), 'boarder')} aboard", True)
    if outside := {hand: chance for hand, chance in ahead.windswept.items() if chance > 1e-9}:
        worst = max(outside, key=outside.__getitem__)
        who = view.get(worst, Crew).name + f" and {len(outside) - 1} more" * (len(outside) > 1)
        chance = outside[worst]
        yield Caution(f"{who} will be outside in the wind: {percent(chance)} to fall", True)
    for hand, job in plan.intent.jobs.items():
        if job and job.task is Task.OVERCHARGE and job.spot.ship == plan.ship:
            room = room_at(view, *job.spot[:2])
            if room in rooms_of(view, plan.ship, Kind.TANK):
                rows = _overcharge_chances(plan, room, hand).items()
                gain = percent(sum(chance for row, chance in rows if row.gain))
                leak = percent(sum(chance for row, chance in rows if row.malfunction))
                yield Caution(f"Forces the tank: {gain} for more steam, {leak} to leak", False)
    if ahead.marooned:
        yield Caution(f"Leaves {counted(len(ahead.marooned), 'hand')} on the ground", True)


def _overcharge_chances(plan: Plan, room: int, hand: int) -> dict[Overcharge, float]:
    return row_chances(overcharge_table(plan.view, room), overcharge_check(plan.manned, hand).bonus)


def overcharge_odds(plan: Plan, room: int, hand: int, unit: str) -> str:
    check, results = overcharge_check(plan.manned, hand), []
    for row, chance in _overcharge_chances(plan, room, hand).items():
        result = f"+{row.gain}{unit}" if row.gain else (row.malfunction or "nothing").lower()
        results.append(f"{percent(chance)} {result}")
    return f"{sum_of(check)}: {', '.join(results)}"


def carried_along(plan: Plan) -> str:
    way, coast = plan.means.momentum, plan.means.momentum.coasting(plan.intent.course)
    first = (
        f"She coasts {counted(coast, 'space')} before any order, and can" if coast else "She can"
    )
    return f"{first} work up to Speed {way.most}. Next turn she coasts {plan.forecast.track.coast}"


def not_evading(plan: Plan) -> str:
    rulings = plan.view.setup.tables.rulings
    spaces, bonus = counted(rulings.evading_distance, "space"), -rulings.not_evading
    return f"Ending under {spaces} from here, she is exposed: enemy guns get +{bonus}"
