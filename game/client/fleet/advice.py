"""A plan's consequences, in words."""

from collections.abc import Iterator
from math import prod

from game.client.fleet.plan import Plan
from game.client.paint import palette as p
from game.content.warships import SECTIONS, Effect, Section
from game.match.fleet.words import mark_of
from game.match.words import counted, listed, percent, sum_of
from game.rules.fleet.attacks import harm_odds, silenced, toughness_check, withstanding_check
from game.rules.fleet.components import Plight, Status
from game.rules.fleet.events import Degree
from game.rules.fleet.gunners import Option
from game.rules.fleet.orders import Fight
from game.rules.fleet.ships import doom, warship_of
from game.rules.fleet.turn_order import yet_to_act
from game.table.components import Ship
from game.table.state import View

_HOW = "Click a blue hex to go there, and drag to set her facing."


def knockout(view: View, option: Option) -> float:
    """The chance that it hits, and incapacitates a section."""
    odds = (
        harm_odds(view, option.use.target or 0, section, option.attack.damage)
        for section in option.use.at
    )
    return option.attack.chance * (1 - prod(1 - each[Degree.INCAPACITATED] for each in odds))


def attack_tip(view: View, option: Option) -> str:
    use, attack, target = option.use, option.attack, option.use.target or 0
    lines = [f"{attack.power.name}, on {mark_of(view, target, use.at)}"]
    lines.append(f"Range {attack.range}. {sum_of(attack.check)}: {percent(attack.chance)}.")
    for section in use.at:
        odds = zip(Degree, harm_odds(view, target, section, attack.damage), strict=True)
        results = ", ".join(
            f"{percent(chance)} {degree.name.lower()}" for degree, chance in odds if chance > 1e-9
        )
        check = toughness_check(view, target, section, attack.damage)
        lines.append(f"Her {section} then rolls {sum_of(check)}: {results}.")
    if element := attack.power.element:
        check = withstanding_check(view, target, element, attack.power.rank)
        lines.append(f"Against the {element} she rolls {sum_of(check)}: {percent(check.chance)}.")
    return "\n".join(lines)


def idle_reason(plan: Plan, section: Section) -> tuple[str, str]:
    """What a section with no attack is doing, and why."""
    prospect, powers = plan.prospect, warship_of(plan.view, plan.ship).powers(section)
    if isinstance(prospect.order, Fight) and any(
        use.section is section for use in prospect.order.uses
    ):
        return "Lays smoke", "for next round"
    if reason := silenced(prospect.ready.plight, section):
        return "Silent", reason
    if (section, None) in plan.intent.told:
        return "Holds fire", "by your order"
    if not any(power.effect is Effect.DAMAGE for power in powers):
        smoke = any(power.effect is Effect.SMOKESCREEN for power in powers)
        return ("Has smoke", "laying it takes an action") if smoke else ("Idle", "it has no weapon")
    if any(option.use.section is section and option.worth for option in prospect.options):
        opposed = any(option.use.section is section.opposite for option in prospect.attacks)
        return "Idle", f"her {section.opposite} is firing" if opposed else "no action left"
    return "Idle", "no target"


def notices(plan: Plan) -> Iterator[tuple[str, str]]:
    view, plight = plan.view, plan.prospect.ready.plight
    before = view.get(plan.ship, Plight)
    if doom(before):
        yield (
            "She will be lost when the round ends, so she has nothing to save herself for",
            p.DAMAGED,
        )
    if plight.next.fatigue > before.next.fatigue:
        yield (
            f"That effort leaves her {plight.next.fatigue.name.lower()} from next round",
            p.DAMAGED,
        )
    if plan.sailing:
        yield from _under_way(plan)
    if plan.refusal:
        yield plan.refusal, p.DAMAGED
    if plan.intent.why:
        yield f"Suggested: {plan.intent.why}.", p.PLAN


def _under_way(plan: Plan) -> Iterator[tuple[str, str]]:
    view, plight = plan.view, plan.prospect.ready.plight
    if dazed := [s for s in SECTIONS if plight.now.statuses[s.number] is Status.DAZED]:
        yield f"Dazed: her {listed(dazed)} cannot attack if she moves", p.DAMAGED
    astern = [
        enemy
        for enemy, attacks in plan.threats.items()
        if any(Section.STERN in a.use.at for a in attacks)
    ]
    if astern:
        yield (
            f"Her stern is open to {listed([view.get(enemy, Ship).name for enemy in astern])}",
            p.HAZARD_LIGHT,
        )
    if waiting := set(view.enemies(plan.ship)).intersection(yet_to_act(view)):
        yield f"{counted(len(waiting), 'enemy ship')} will move after her", p.PLAN
    if view.round == 1 and not plan.intent.course:
        yield _HOW, p.PLAN
