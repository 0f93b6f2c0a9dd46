"""Names for the fleet rules' things."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.content.point_buy import spent_on
from game.content.warships import SECTIONS, Advantage, Effect, FleetRules, Power, Reach, Warship
from game.match.words import listed
from game.rules.fleet.orders import Course
from game.table.components import Ship
from game.table.state import State


def reach_of(power: Power, rules: FleetRules) -> int | None:
    """None for as far as she can see."""
    hexes = rules.bands[power.range][-1][0] + power.increased_range * rules.more_hexes
    return None if power.range is Reach.PERCEPTION else hexes


def power_in_words(power: Power, rules: FleetRules) -> str:
    if power.effect is not Effect.DAMAGE:
        return f"{power.effect} {power.rank}"
    reach = reach_of(power, rules)
    facts = [f"+{power.attack}", f"damage {power.rank}", f"{reach} hexes" if reach else "any range"]
    return ", ".join([*facts, *["area"] * power.area, *filter(None, [power.element])])


def advantages_of(warship: Warship, spent: Sequence[Advantage] = ()) -> list[str]:
    left = Counter(warship.advantages) - Counter(spent)
    return [
        each.title() + (f" {left[each]}" * (left[each] > 1) if left[each] else " (spent)")
        for each in dict.fromkeys(warship.advantages)
    ]


def mark_of(state: State, target: int | None, at: Sequence[str]) -> str:
    return f"{state.get(target or 0, Ship).name}'s {listed(at)}"


def course_in_words(course: Course) -> str:
    runs = ((move, len(list(run))) for move, run in groupby(course))
    short = (
        move.replace("turn to ", "").replace("to ", "") + f" {n}" * (n > 1) for move, n in runs
    )
    return ", ".join(short).capitalize()


def summary(warship: Warship, rules: FleetRules) -> Iterator[str]:
    type_ = rules.type_of(warship)
    fast = warship.advantages.count(Advantage.FAST) * rules.advantages[Advantage.FAST].worth
    yield f"Type {warship.type}, for the fleet rules: {type_.mp + fast} MP, Systems {type_.systems}"
    scores = ("Dodge", "Toughness", "Fortitude", "Will")
    yield ", ".join(f"{score} {getattr(warship, score.lower())}" for score in scores)
    yield f"Advantages: {', '.join(advantages_of(warship)) or 'none'}"
    for section in SECTIONS:
        spent = spent_on(warship, section, rules)
        yield f"{section.capitalize()}: {spent} of {type_.pools[section]} points"
        yield from (
            f"  {power.name}: {power_in_words(power, rules)}" for power in warship.powers(section)
        )
