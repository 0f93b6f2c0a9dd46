"""A plan's consequences, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.crewed.plan import Plan
from game.content.ships import Kind, Skill
from game.content.tables import Overcharge
from game.match.crewed.words import counted, room_name
from game.match.log import signed
from game.rules.crewed.components import Crew, Pilot, Position, Room, Standoff
from game.rules.crewed.events import CrashKind, Parting, Reason
from game.rules.crewed.gunnery import piece, silence
from game.rules.crewed.jobs import Task
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.overcharging import overcharge_check, overcharge_table, row_chances
from game.rules.crewed.people import boarders
from game.rules.crewed.preview import Collision, PlannedShot, Wreckage
from game.rules.crewed.ships import holder_modifiers, room_at, rooms_of, weight_of
from game.rules.crewed.shots import Odds, evasions, is_called, known_evasion, shot_check
from game.rules.crewed.tethers import breaking_check, lines_holding
from game.table.checks import Check
from game.table.components import TABLE, Ship

_CRASHES = {
    CrashKind.CLIFF: "Flies into high ground",
    CrashKind.FALL: "Falls into the ground",
    CrashKind.GROUNDING: "Comes down hard",
}
_MOMENTS = {
    Moment.START: "before moving",
    Moment.IN_RANGE: "on the way",
    Moment.END: "after moving",
}


class Caution(NamedTuple):
    text: str
    grave: bool


def percent(chance: float) -> str:
    """Rounding never turns a doubt into a certainty."""
    if 1e-9 < chance < 1 - 1e-9:
        return f"{min(99, max(1, round(chance * 100)))}%"
    return f"{chance:.0%}"


def damage_range(odds: Odds) -> str:
    return str(odds.least) if odds.least == odds.most else f"{odds.least}–{odds.most}"


def warnings(plan: Plan) -> Iterator[Caution]:
    view, ahead, means = plan.view, plan.forecast, plan.means
    if plan.order.strike:
        unless = ", unless boarders are still aboard" * bool(boarders(view, plan.ship))
        yield Caution(f"She strikes her colours at the end of the round{unless}", True)
    if not means.helm:
        yield Caution("Nobody is at the helm: she can only hover", True)
    if means.stall:
        supply = f"{means.lift} of {weight_of(view, plan.ship)}"
        yield Caution(f"Stall: she lifts {supply}, and sinks {counted(means.stall, 'vert')}", True)
    if means.aground:
        yield Caution("Aground: she cannot lift her Weight", True)
    match ahead.track.mishap:
        case Wreckage(kind, cost):
            crew = f", and {cost.injury} to all crew" if cost.injury else ""
            harm = f"{_CRASHES[kind]}: {cost.damage} damage{crew}"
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
        yield Caution(
            f"Overspeed by {ahead.overspeed}: every compartment risks a malfunction", True
        )
    if ahead.risk and ahead.unforgiving and ahead.track.safe:
        yield Caution(f"Losing control here ({percent(ahead.risk)}) could end in a crash", True)
    if ahead.powered < 1 - 1e-9 and means.maneuverable:
        odds = f"{percent(ahead.powered)} to fly it all, or she stops short"
        yield Caution(f"Counts on the overcharge: {odds}", False)
    yield from _of_lines(plan)
    yield from _of_people(plan)
    if view.get(TABLE, Standoff).warned == view.team(plan.ship):
        yield Caution("Your side is giving ground: close or hit, or it withdraws", True)
    if means.maneuverable and not ahead.evading and ahead.track.safe and plan.intent.course:
        yield Caution(not_evading(plan), False)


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
    if outside := ahead.windswept:
        worst = max(outside, key=outside.__getitem__)
        who = view.get(worst, Crew).name + f" and {len(outside) - 1} more" * (len(outside) > 1)
        chance = outside[worst]
        yield Caution(f"{who} will be outside in the wind: {percent(chance)} to fall", chance > 0)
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


def not_evading(plan: Plan) -> str:
    rulings = plan.view.setup.tables.rulings
    spaces, bonus = rulings.evading_distance, -rulings.not_evading
    return f"End at least {spaces} spaces from here to evade, or enemy guns get +{bonus}"


def sum_of(check: Check) -> str:
    terms = "".join(f" {signed(value)} {name}" for name, value in check.modifiers.items())
    return f"D100{terms}" + f", needs {check.difficulty}" * (check.difficulty is not None)


def order_for(plan: Plan, gun: int) -> GunOrder | None:
    return next((order for order in plan.order.guns if order.gun == gun), None)


def idle_reason(plan: Plan, gun: int) -> tuple[str, str]:
    """What a gun that has no shot this turn is doing, and why."""
    order, reason = order_for(plan, gun), plan.forecast.shots.get(gun)
    if order is None:
        if plan.wishes(gun).hold:
            return "Holds fire", "by your order"
        if stopped := silence(plan.manned, gun, plan.means.steam):
            return "Silent", stopped.value
        if plan.spared:
            return "Holds fire", "to spare the prize"
        return "Silent", Reason.NO_ACTIONS.value
    assert isinstance(reason, Reason)
    if reason is Reason.NO_SHELLS:
        return "Silent", reason.value
    sparing = plan.spared and order.target not in plan.spared
    why = "no enemy is that near" if reason is Reason.OUT_OF_RANGE else reason.value
    return f"Armed at {order.range}", "sparing the prize" if sparing else why


def shot_tip(plan: Plan, gun: int) -> str:
    view, shot, order = plan.manned, plan.forecast.shots.get(gun), order_for(plan, gun)
    cannon = piece(view, gun).cannon
    name = room_name(view, plan.ship, view.get(gun, Room).index)
    heading = f"{name}: Damage {cannon.damage}, {cannon.steam} steam"
    if not isinstance(shot, PlannedShot) or order is None:
        doing, why = idle_reason(plan, gun)
        waits = (
            "\nIt fires when an enemy comes that near in its arc, in anyone's turn."
            * doing.startswith("Armed")
        )
        return f"{heading}\n{doing}: {why}.{waits}\nClick to give it orders."
    target, spaces = shot.line.target, shot.line.range
    bulk, known = view.design(target).bulk, known_evasion(view, target)
    possible = (
        [known] if known is not None else sorted(evasions(view.get(target, Pilot).airmanship, bulk))
    )
    called = order.called if order.target == target else None
    gunner = holder_modifiers(view, gun, Skill.CANNONEERING)
    check = shot_check(gunner, bulk, spaces, possible[len(possible) // 2], called is not None)
    lines = [
        heading,
        f"Fires on {view.get(target, Ship).name} {_MOMENTS[shot.moment]}, at range {spaces}.",
        sum_of(check),
    ]
    if called is not None and is_called(check):
        lines.append(
            f"{percent(shot.odds.on_call)} to hit {room_name(view, target, called)}; "
            "otherwise it strays next door, or misses."
        )
    elif called is not None:
        lines.append("Too far to call the shot, so the hit table decides.")
    if known is None and not is_called(check):
        lines.append(
            f"Evasion is not yet rolled. The odds allow for {possible[0]} to {possible[-1]}."
        )
    lines.append(f"Damage: {cannon.damage} – {spaces} for range, + 1 for each 10 over 100.")
    if order.overcharge and (holder := view.get(gun, Position).holder):
        lines.append(f"Overcharged. {overcharge_odds(plan, gun, holder, ' Damage')}.")
    return "\n".join([*lines, "Click to give it orders."])
