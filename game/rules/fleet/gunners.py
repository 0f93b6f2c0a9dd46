"""The attacks that a ship could make, and those that her gunners would pick unasked."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement
from math import sumprod
from operator import attrgetter
from typing import NamedTuple

from game.content.warships import SECTIONS, Effect, Power, Section
from game.rules.fleet.attacks import (
    Attack,
    attack_by,
    harm_odds,
    power_of,
    silenced,
    withstanding_check,
)
from game.rules.fleet.components import Plight, Station
from game.rules.fleet.facing import bearing_on
from game.rules.fleet.legality import ACTIONS, too_many
from game.rules.fleet.orders import Effort, Use
from game.rules.fleet.ships import doom, in_the_fight, is_out, warship_of
from game.table.state import State, View, once_a_view

# What each Degree is worth, where a whole ship is about 40.
_OF_A_STERN = (0, 3, 3.3, 11, 34)
_OF_ANY_OTHER = (0, 1, 2, 4.5, 9)
_OF_THE_LAST = (0, 3, 4, 12, 34)
_AN_AFFLICTION = 1.0


class Option(NamedTuple):
    use: Use
    attack: Attack
    worth: float


@once_a_view
def harm_worth(view: View, ship: int, section: Section, damage: int) -> float:
    """Of one hit."""
    plight = view.get(ship, Plight)
    if doom(plight) or is_out(plight, section):
        return 0
    last = sum(is_out(plight, each) for each in SECTIONS) == 2
    worths = _OF_A_STERN if section is Section.STERN else _OF_THE_LAST if last else _OF_ANY_OTHER
    return sumprod(harm_odds(view, ship, section, damage), worths)


def hit_worth(view: View, use: Use, attack: Attack) -> float:
    assert use.target is not None
    worth = sum(harm_worth(view, use.target, section, attack.damage) for section in use.at)
    if worth and (element := attack.power.element):
        worth += _AN_AFFLICTION * (
            1 - withstanding_check(view, use.target, element, attack.power.rank).chance
        )
    return worth


def aims(state: State, target: int, first: Section, power: Power) -> Iterator[tuple[Section, ...]]:
    """The sections that it could strike, by way of this one."""
    left = [section for section in SECTIONS if not is_out(state.get(target, Plight), section)]
    if first in left:
        yield (first,)
        yield from ((first, second) for second in left if power.area and first.adjoins(second))


def options(
    view: View,
    ship: int,
    plight: Plight,
    station: Station,
    trade: int = 0,
    effort: Effort | None = None,
    targets: Sequence[int] = (),
) -> list[Option]:
    """The best first, from this station, whether or not their sections are fit to make them."""
    found = []
    for target in targets or view.enemies(ship):
        bearing = bearing_on(view, ship, station, target)
        for section, first in bearing.pairs if bearing.clear else ():
            for number, power in enumerate(warship_of(view, ship).powers(section)):
                if power.effect is not Effect.DAMAGE:
                    continue
                for at in aims(
                    view, target, first, power_of(view, ship, Use(section, number), effort)
                ):
                    use = Use(section, number, target, at)
                    if attack := attack_by(view, ship, plight, use, bearing.range, trade, effort):
                        found.append(
                            Option(use, attack, attack.chance * hit_worth(view, use, attack))
                        )
    return sorted(found, key=lambda option: -option.worth)


def volley(
    found: Sequence[Option],
    plight: Plight,
    effort: Effort | None = None,
    given: Sequence[Use] = (),
    merit: Callable[[Option], float] = attrgetter("worth"),
) -> list[Option]:
    """The best that she can make together, besides the uses that are given."""
    best: dict[Section, Option] = {}
    for option in sorted(found, key=merit, reverse=True):
        if option.worth and not silenced(plight, option.use.section):
            best.setdefault(option.use.section, option)
    most = ACTIONS + (effort is Effort.ACTION) - len(given)
    sets = (
        each for n in range(most + 1) for each in combinations_with_replacement(best.values(), n)
    )
    allowed = (each for each in sets if not too_many([*given, *(o.use for o in each)], effort))
    return list(max(allowed, key=lambda each: sum(map(merit, each)), default=()))


def smokescreens(state: State, ship: int, plight: Plight) -> list[Use]:
    """That she could lay."""
    return [
        Use(section, number)
        for section in in_the_fight(plight)
        for number, power in enumerate(warship_of(state, ship).powers(section))
        if power.effect is Effect.SMOKESCREEN
    ]
