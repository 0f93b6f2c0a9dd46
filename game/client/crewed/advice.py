"""A plan's consequences, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.crewed.plan import Plan
from game.content.tables import Skill
from game.match.crewed.narration import counted, room_name
from game.match.log import signed
from game.rules.crewed.components import Pilot, Room, Standoff
from game.rules.crewed.events import CrashKind, Reason
from game.rules.crewed.gunnery import piece, silence
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.preview import Collision, PlannedShot, Wreckage
from game.rules.crewed.ships import holder_modifiers
from game.rules.crewed.shots import Odds, evasions, is_called, known_evasion, shot_check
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
    if not means.helm:
        yield Caution("Nobody is at the helm: she can only hover", True)
    if means.stall:
        supply = f"{means.lift} of {view.design(plan.ship).weight}"
        yield Caution(f"Stall: she lifts {supply}, and sinks {counted(means.stall, 'vert')}", True)
    if means.aground:
        yield Caution("Aground: she cannot lift her Weight", True)
    match ahead.track.mishap:
        case Wreckage(kind, cost):
            crew = f", and {cost.injury} to all crew" if cost.injury else ""
            yield Caution(f"{_CRASHES[kind]}: {cost.damage} damage{crew}", True)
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
    if view.get(TABLE, Standoff).warned == view.team(plan.ship):
        yield Caution("Your side is giving ground: close or hit, or it withdraws", True)
    if means.maneuverable and not ahead.evading and ahead.track.safe and plan.intent.course:
        yield Caution(not_evading(plan), False)


def not_evading(plan: Plan) -> str:
    rulings = plan.view.setup.tables.rulings
    spaces, bonus = rulings.evading_distance, -rulings.not_evading
    return f"End at least {spaces} spaces from here to evade, or enemy guns get +{bonus}"


def sum_of(check: Check) -> str:
    terms = "".join(f" {signed(value)} {name}" for name, value in check.modifiers.items())
    return f"D100{terms}, needs {check.difficulty}"


def order_for(plan: Plan, gun: int) -> GunOrder | None:
    return next((order for order in plan.order.guns if order.gun == gun), None)


def idle_reason(plan: Plan, gun: int) -> tuple[str, str]:
    """What a gun that has no shot this turn is doing, and why."""
    order, reason = order_for(plan, gun), plan.forecast.shots.get(gun)
    if order is None:
        stopped = silence(plan.view, gun, plan.means.steam)
        held = plan.intent.wishes[gun].hold
        return ("Holds fire", "by your order") if held or not stopped else ("Silent", stopped.value)
    assert isinstance(reason, Reason)
    if reason is Reason.NO_SHELLS:
        return "Silent", reason.value
    return f"Armed at {order.range}", reason.value


def shot_tip(plan: Plan, gun: int) -> str:
    view, shot, order = plan.view, plan.forecast.shots.get(gun), order_for(plan, gun)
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
    check = shot_check(gunner, bulk, spaces, possible[0], called is not None)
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
            f"Evasion is not yet rolled: {possible[0]} to {possible[-1]}. The odds allow for it."
        )
    lines.append(f"Damage: {cannon.damage} – {spaces} for range, + 1 for each 10 over 100.")
    return "\n".join([*lines, "Click to give it orders."])
