"""The cadet, the captain and the admiral: one mind, under different doctrines."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from game.ai.fleet.doctrine import DOCTRINES, Doctrine
from game.ai.fleet.helmsman import Helmsman
from game.ai.thought import Choice, Thinking
from game.content.warships import SECTIONS, Section
from game.rules.fleet.attacks import may_trade
from game.rules.fleet.components import Fatigue, Offer, Plight, Status
from game.rules.fleet.drafting import Draft, draft
from game.rules.fleet.legality import check_fight
from game.rules.fleet.orders import (
    NO_HEROICS,
    REROLL,
    SAIL,
    CrewAction,
    Duty,
    Effort,
    Heroics,
    Reroll,
)
from game.rules.fleet.ships import doom, rules_of, spirit_of
from game.rules.fleet.turn_order import yet_to_act
from game.table.components import TABLE, Decision, Ship
from game.table.events import IllegalOrder
from game.table.state import View

# In the gunners' worths.
_HERO_POINTS = (99, 14, 9, 6, 4.5, 3)  # what one is worth, by how many are left
_FATIGUES = {Fatigue.FATIGUED: 9.0, Fatigue.EXHAUSTED: 18.0}
_REPAIRS = {Section.STERN: 1.2}
_A_REPAIR, _A_STAGGER, _A_STAGGERED_STERN = 0.4, 2.0, 9.0
_KEPT_FOR_A_FRIEND = 1.0  # the least that the Crew Action is spent on, while others are yet to fire
_WORTH_A_TRY = 0.3
_A_BATTERED_STERN = 3  # penalties


def decide(name: str, view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    doctrine, ship = DOCTRINES[name], decision.ship
    if decision.kind == REROLL:
        return _reroll(view, doctrine)
    if decision.kind == SAIL:
        return (
            yield from Helmsman(view, ship, doctrine, chance).choose(
                _recoveries(view, ship, doctrine)
            )
        )
    best = max(_tries(view, ship, doctrine), key=partial(_worth, view, ship))
    for heroics in _heroics(view, ship) if doctrine.heroics else ():
        yield
        with suppress(IllegalOrder):
            order = best.order
            tried = draft(view, ship, heroics, order.crew_actions, order.trade)
            check_fight(view, ship, tried.order)
            best = max(best, tried, key=partial(_worth, view, ship))
    return Choice(best.order, _reason(view, best))


def _reroll(view: View, doctrine: Doctrine) -> Choice:
    offer = view.get(TABLE, Offer)
    assert offer.check
    taken = doctrine.rerolls and offer.check.chance_of(offer.betters) >= _WORTH_A_TRY
    if doctrine.heroics and "stern" not in offer.stake:
        assert view.decision
        taken &= spirit_of(view, view.decision.ship).hero_points > 2
    return Choice(Reroll(taken), "tries the dice again" if taken else "lets the roll stand")


def _recoveries(view: View, ship: int, doctrine: Doctrine) -> Heroics:
    """A staggered stern is one bad roll from the ground."""
    plight, points = view.get(ship, Plight), spirit_of(view, ship).hero_points * doctrine.heroics
    if points > 1 and plight.now.statuses[Section.STERN.number] is Status.STAGGERED:
        return Heroics(recover=(Section.STERN,))
    # A full purse can win nothing back.
    spare = points == rules_of(view).hero_points and plight.now.fatigue < Fatigue.EXHAUSTED
    if spare and plight.penalties[Section.STERN.number] >= _A_BATTERED_STERN:
        return Heroics(effort=Effort.GRIT, paid=True)
    return NO_HEROICS


def _tries(view: View, ship: int, doctrine: Doctrine) -> Iterator[Draft]:
    plight, duties = view.get(ship, Plight), [CrewAction(Duty.TAKE_AIM)]
    duties += [CrewAction(Duty.REPAIR, s) for s in SECTIONS if plight.penalties[s.number]]
    duties += [CrewAction(Duty.RALLY, s) for s in SECTIONS if plight.now.statuses[s.number]]
    yield (best := draft(view, ship))
    for trade in (-1, 1) if doctrine.crew_actions else ():
        if may_trade(view, ship, plight, trade):
            yield (tried := draft(view, ship, trade=trade))
            best = max(best, tried, key=partial(_worth, view, ship))
    for duty in duties if doctrine.crew_actions and spirit_of(view, ship).crew_action else ():
        with suppress(IllegalOrder):
            yield draft(view, ship, NO_HEROICS, (duty,), best.order.trade)


def _heroics(view: View, ship: int) -> Iterator[Heroics]:
    plight = view.get(ship, Plight)
    for effort in (Effort.ACTION, Effort.STUNT, Effort.RETRY, Effort.NO_PENALTIES):
        yield from (Heroics(effort=effort, paid=paid) for paid in (False, True))
    yield from (
        Heroics(recover=(s,))
        for s in SECTIONS
        if plight.now.statuses[s.number] or plight.next.statuses[s.number]
    )


def _worth(view: View, ship: int, drafted: Draft) -> float:
    before, spirit, (after, spirit_after, _) = (
        view.get(ship, Plight),
        spirit_of(view, ship),
        drafted.ready,
    )
    worth = sum(attack.worth for attack in drafted.attacks)
    worth -= sum(_HERO_POINTS[spirit_after.hero_points + 1 : spirit.hero_points + 1])
    friends = (other for other in yet_to_act(view) if other and view.team(other) == view.team(ship))
    worth -= _KEPT_FOR_A_FRIEND * (
        spirit.crew_action and not spirit_after.crew_action and any(friends)
    )
    if doom(before):
        return worth  # Nothing that she does to herself matters now.
    for section, was, now in zip(SECTIONS, before.penalties, after.penalties, strict=True):
        worth += (was - now) * _REPAIRS.get(section, _A_REPAIR)
        if section in before.once_staggered and section not in after.once_staggered:
            worth += _A_STAGGERED_STERN if section is Section.STERN else _A_STAGGER
    return worth - _FATIGUES.get(after.next.fatigue, 0) * (after.next.fatigue > before.next.fatigue)


def _reason(view: View, drafted: Draft) -> str:
    order = drafted.order
    deeds = [
        action.duty.done + f" her {action.section}" * bool(action.section)
        for action in order.crew_actions
    ]
    deeds += ["strains every nerve"] * bool(order.heroics.effort)
    marks = {use.target: use.at[0] for use in order.uses if use.target}
    named = [f"{view.get(target, Ship).name}'s {section}" for target, section in marks.items()]
    deeds += [f"fires on {' and '.join(named)}"] * bool(named)
    deeds += ["lays smoke"] * any(use.target is None for use in order.uses)
    return ", and ".join(deeds[-2:]) or "holds her fire"
