"""What a fleet ship's powers cost, and the pools and caps that she must keep within."""

from collections.abc import Iterator
from math import ceil

from game.content.errors import Flaw
from game.content.warships import SECTIONS, Effect, FleetRules, Power, Reach, Section, Warship


def cost_of(power: Power, rules: FleetRules) -> int:
    costs = rules.costs
    if power.effect is not Effect.DAMAGE:
        return power.rank * costs.effects[power.effect]
    extras = costs.area * power.area + costs.increased_range * power.increased_range
    each = costs.damage[power.range] + extras + costs.element * bool(power.element)
    return power.rank * each + ceil(power.attack / costs.attack_a_point)


def spent_on(warship: Warship, section: Section, rules: FleetRules) -> int:
    return sum(cost_of(power, rules) for power in warship.powers(section))


def spent_on_advantages(warship: Warship, rules: FleetRules) -> int:
    return sum(rules.advantages[advantage].cost for advantage in warship.advantages)


def overspending(warship: Warship, rules: FleetRules) -> Iterator[Flaw]:
    """Every rule that she breaks."""
    for one, other in (("dodge", "toughness"), ("fortitude", "will")):
        if (total := getattr(warship, one) + getattr(warship, other)) > rules.cap:
            names = f"{one.capitalize()} and {other.capitalize()}"
            yield Flaw(one, f"{names} add up to {total}, and the most is {rules.cap}.")
    if (spent := spent_on_advantages(warship, rules)) > rules.advantage_points:
        yield Flaw("advantages", f"they cost {spent} points, and she has {rules.advantage_points}.")
    for advantage, feature in rules.advantages.items():
        if warship.advantages.count(advantage) > feature.ranks:
            yield Flaw("advantages", f"{advantage} can be taken {feature.ranks} at most.")
    for section in SECTIONS:
        spent, pool = spent_on(warship, section, rules), rules.type_of(warship).pools[section]
        if spent > pool:
            yield Flaw(section, f"its powers cost {spent} points, and it has {pool}.")
        for number, power in enumerate(warship.powers(section), 1):
            if cause := _fault_in(power, warship.powers(section)[: number - 1], rules):
                yield Flaw(f"{section} #{number}", cause)


def _fault_in(power: Power, others: tuple[Power, ...], rules: FleetRules) -> str:
    if power.rank > (most := rules.most_ranks[power.effect]):
        return f"{power.effect} goes up to rank {most}."
    if power.effect is not Effect.DAMAGE:
        if any(other.effect is power.effect for other in others):
            return f"a section can have only one {power.effect}."
        plain = power == Power(power.name, power.rank, power.effect)
        return "" if plain else f"{power.effect} has only a name and a rank."
    if power.attack + power.rank > rules.cap:
        return (
            f"attack and rank add up to {power.attack + power.rank}, and the most is {rules.cap}."
        )
    if power.increased_range and power.range is Reach.PERCEPTION:
        return "perception already reaches whatever can be seen."
    return ""
