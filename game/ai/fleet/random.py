"""Any legal order at all."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from game.ai.thought import Choice, Thinking
from game.content.warships import SECTIONS, Advantage
from game.rules.fleet.drafting import draft
from game.rules.fleet.heroics import readied
from game.rules.fleet.legality import check_order
from game.rules.fleet.orders import (
    FIGHT,
    SAIL,
    CrewAction,
    Duty,
    Effort,
    Heroics,
    Reroll,
    Rerolls,
    Sail,
)
from game.rules.fleet.sailing import Helm
from game.table.components import Decision
from game.table.events import IllegalOrder, Order
from game.table.state import View

_SELDOM = 0.15


def decide(view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    yield
    while True:
        with suppress(IllegalOrder):
            order = _anything(view, decision, chance)
            check_order(view, decision, order)
            return Choice(order)


def _anything(view: View, decision: Decision, chance: Random) -> Order:
    def seldom[T](items: Sequence[T]) -> T | None:
        return chance.choice(items) if chance.random() < _SELDOM else None

    ship, section = decision.ship, seldom(SECTIONS)
    heroics = Heroics(
        seldom(list(Advantage)),
        (section,) if section else (),
        bool(seldom([True])),
        seldom(list(Effort)),
        chance.random() < 0.5,
        seldom(list(Rerolls)),
    )
    if decision.kind == SAIL:
        reach = Helm(view, ship, readied(view, ship, heroics).plight).reach()
        return Sail(chance.choice(list(reach.values())).course, heroics)
    if decision.kind != FIGHT:
        return Reroll(chance.random() < 0.5)
    duties = (
        CrewAction(chance.choice(list(Duty)), chance.choice(SECTIONS))
        for _ in range(chance.randrange(3))
    )
    found = draft(
        view,
        ship,
        heroics,
        tuple(duties),
        seldom([-1, 1]) or 0,
        merit=lambda option: hash(option.attack.chance) % 7 + 1,
    )
    return found.order
