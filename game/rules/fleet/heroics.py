"""Hero Points, Extra Effort and the Crew Action: what each needs, and what it changes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.warships import SECTIONS, Advantage, Section
from game.rules.fleet.components import Fatigue, Plight, Spirit, Status
from game.rules.fleet.events import CrewActed, HeroPoint, Strained
from game.rules.fleet.orders import CrewAction, Duty, Effort, Heroics
from game.rules.fleet.ships import (
    is_out,
    protection,
    ranks,
    rules_of,
    spirit_of,
    warship_of,
    with_item,
)
from game.table.events import Event, IllegalOrder
from game.table.state import State


class Readiness(NamedTuple):
    """A ship and her player, once they have done all that comes before moving or firing."""

    plight: Plight
    spirit: Spirit
    events: tuple[Event, ...]


def readied(
    state: State, ship: int, heroics: Heroics, crew_actions: Sequence[CrewAction] = ()
) -> Readiness:
    """Raises IllegalOrder."""
    plight, spirit, spent = state.get(ship, Plight), spirit_of(state, ship), list[str]()
    if heroics.feat:
        plight = _with_feat(state, ship, plight, heroics.feat)
        spent.append(f"a Heroic Feat: {heroics.feat}")
    for section in heroics.recover:
        plight = _steadied(plight, section, Status.STAGGERED)
        spent.append(f"recovery in her {section}")
    if heroics.rest:
        plight = _rested(plight)
        spent.append("recovering from fatigue")
    events = list[Event]()
    if heroics.effort:
        if heroics.effort is Effort.PLATING and not any(
            protection(warship_of(state, ship), section) for section in SECTIONS
        ):
            raise IllegalOrder("She has no protection.")
        plight = _strained(plight, heroics.effort, paid=heroics.paid)
        spent += ["Extra Effort"] * heroics.paid
        events.append(Strained(ship, heroics.effort, None if heroics.paid else plight.next.fatigue))
    if len(spent) > spirit.hero_points:
        raise IllegalOrder("There are not enough Hero Points for that.")
    extra = heroics.effort is Effort.CREW_ACTION
    if len(crew_actions) > spirit.crew_action + extra:
        raise IllegalOrder("A player has one Crew Action in a round.")
    for action in crew_actions:
        plight = _after(state, ship, plight, action)
        events.append(CrewActed(ship, action))
    left = spirit.crew_action and len(crew_actions) <= extra
    spirit = Spirit(spirit.hero_points - len(spent), left, heroics.rerolls or spirit.rerolls)
    return Readiness(plight, spirit, (*(HeroPoint(ship, what) for what in spent), *events))


def _with_feat(state: State, ship: int, plight: Plight, feat: Advantage) -> Plight:
    feature = rules_of(state).advantages[feat]
    if feature.fortune:
        raise IllegalOrder("A Heroic Feat cannot be a Fortune advantage.")
    if ranks(state, ship, plight, feat) >= feature.ranks:
        raise IllegalOrder("She has all of that Advantage that there is.")
    now, then = (replace(each, feats=(*each.feats, feat)) for each in (plight.now, plight.next))
    return replace(plight, now=now, next=then)


def _steadied(plight: Plight, section: Section, worst: Status) -> Plight:
    """It is rid of whatever it has that is no worse than this."""
    number, changes = section.number, dict[str, Any]()
    for when, each in (("now", plight.now), ("next", plight.next)):
        if Status.SOUND < each.statuses[number] <= worst:
            changes[when] = replace(each, statuses=with_item(each.statuses, number, Status.SOUND))
            if each.statuses[number] is Status.STAGGERED:
                changes["once_staggered"] = tuple(
                    s for s in plight.once_staggered if s is not section
                )
    if not changes:
        raise IllegalOrder(f"Her {section} is not dazed{' or staggered' * (worst > Status.DAZED)}.")
    return replace(plight, **changes)


def _rested(plight: Plight) -> Plight:
    if plight.next.fatigue is Fatigue.FRESH:
        raise IllegalOrder("She is not fatigued.")
    now, then = (
        replace(each, fatigue=Fatigue(max(0, each.fatigue - 1)))
        for each in (plight.now, plight.next)
    )
    return replace(plight, now=now, next=then)


def _strained(plight: Plight, effort: Effort, *, paid: bool) -> Plight:
    now, then = plight.now, plight.next
    if plight.effort:
        raise IllegalOrder("A ship can make one Extra Effort in a round.")
    if now.fatigue is Fatigue.EXHAUSTED:
        raise IllegalOrder("She is exhausted.")
    if effort is Effort.RESISTANCE and not now.afflictions:
        raise IllegalOrder("She has no fire, frost or lightning to shake off.")
    return replace(
        plight, effort=effort, next=replace(then, fatigue=Fatigue(then.fatigue + (not paid)))
    )


def _after(state: State, ship: int, plight: Plight, action: CrewAction) -> Plight:
    section = action.section
    if action.duty is Duty.TAKE_AIM:
        if plight.aiming:
            raise IllegalOrder("She is already taking aim.")
        return replace(plight, aiming=True)
    if section is None or is_out(plight, section):
        raise IllegalOrder("That needs a section that is still in the fight.")
    if action.duty is Duty.RALLY:
        led = ranks(state, ship, plight, Advantage.LEADERSHIP)
        return _steadied(plight, section, Status.STAGGERED if led else Status.DAZED)
    if not (penalty := plight.penalties[section.number]):
        raise IllegalOrder(f"Her {section} has nothing to repair.")
    return replace(plight, penalties=with_item(plight.penalties, section.number, penalty - 1))


def free_rerolls(state: State, ship: int) -> int:
    plight = state.get(ship, Plight)
    return ranks(state, ship, plight, Advantage.LUCK) - plight.luck_spent
