"""A combat turn's orders as the crew would fill them in, for players and the AI alike."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.content.warships import Section
from game.rules.fleet.components import Station
from game.rules.fleet.gunners import Option, options, smokescreens, volley
from game.rules.fleet.heroics import Readiness, readied
from game.rules.fleet.legality import too_many
from game.rules.fleet.orders import FOR_AN_ATTACK, NO_HEROICS, CrewAction, Fight, Heroics, Use
from game.table.state import View

_UNTOLD: Mapping[Section, Use | None] = {}


class Draft(NamedTuple):
    order: Fight
    ready: Readiness
    attacks: list[Option]
    options: list[Option]  # every attack that she could make, the best first


def draft(
    view: View,
    ship: int,
    heroics: Heroics = NO_HEROICS,
    crew_actions: tuple[CrewAction, ...] = (),
    trade: int = 0,
    told: Mapping[Section, Use | None] = _UNTOLD,
    merit: Callable[[Option], float] = attrgetter("worth"),
) -> Draft:
    """A section that is told None holds its fire. Raises IllegalOrder."""
    ready, station, effort = (
        readied(view, ship, heroics, crew_actions),
        view.get(ship, Station),
        heroics.effort,
    )
    plain = options(view, ship, ready.plight, station, trade)
    boosted = (
        options(view, ship, ready.plight, station, trade, effort) if effort in FOR_AN_ATTACK else []
    )
    uses, known = [use for use in told.values() if use], {option.use: option for option in plain}
    free = [option for option in plain if told.get(option.use.section, option.use) is not None]
    again = [o for o in free if o.use.section not in told or o.use in uses]
    attacks = [known[use] for use in uses if use in known]
    attacks += volley(again, ready.plight, effort, uses, merit)
    if attacks and boosted:
        attacks = _with_effort(attacks, boosted, uses, merit)
    uses = [*(option.use for option in attacks), *(use for use in uses if use not in known)]
    if all(use.is_attack for use in uses):
        spare = (u for u in smokescreens(view, ship, ready.plight) if told.get(u.section, u))
        uses += [use for use in spare if not too_many([*uses, use], effort)][:1]
    return Draft(Fight(tuple(uses), crew_actions, trade, heroics), ready, attacks, plain)


def _with_effort(
    attacks: list[Option], boosted: list[Option], told: list[Use], merit: Callable[[Option], float]
) -> list[Option]:
    """The attack that gains most by it goes first."""

    def as_boosted(attack: Option) -> Option:
        use = attack.use
        alike = (o for o in boosted if o.use.section is use.section)
        if use in told:
            alike = (o for o in alike if replace(o.use, at=o.use.at[: len(use.at)]) == use)
        return max(alike, key=merit)

    first = max(
        range(len(attacks)), key=lambda n: merit(as_boosted(attacks[n])) - merit(attacks[n])
    )
    return [as_boosted(attacks[first]), *attacks[:first], *attacks[first + 1 :]]
