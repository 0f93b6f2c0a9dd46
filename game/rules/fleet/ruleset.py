"""The fleet rules, as the table sees them."""

from collections.abc import Sequence
from typing import Any

from game.content.scenarios import Setup
from game.rules.fleet import legality, muster, ships
from game.rules.fleet.board import board_for
from game.rules.fleet.components import COMPONENTS
from game.rules.fleet.drafting import draft
from game.rules.fleet.events import EVENTS
from game.rules.fleet.heroics import readied
from game.rules.fleet.orders import (
    FIGHT,
    ORDERS,
    SAIL,
    CrewAction,
    Effort,
    Fight,
    Heroics,
    Reroll,
    Sail,
)
from game.rules.fleet.steps import BeginRound, MakeWay, UsePower, Withstand
from game.rules.fleet.systems.combat import Combat, reroll, set_spirit
from game.rules.fleet.systems.movement import Movement
from game.rules.fleet.systems.rounds import Rounds
from game.table.components import Decision
from game.table.events import Order
from game.table.state import State, View
from game.table.world import System, World


class Fleet:
    name = "fleet"
    version = 2
    goal = "A ship is lost with her stern, or her other three sections. The last team up wins."
    stock: Sequence[str] = ("bulwark", "lancer", "thunderer", "outrider", "aurora", "firebrand")
    in_full = False
    systems: Sequence[type[System]] = (Rounds, Movement, Combat)
    components: Any = COMPONENTS
    events: Any = EVENTS
    orders: Any = ORDERS

    def check(self, setup: Setup) -> None:
        muster.check(setup)

    def prepare(self, setup: Setup) -> None:
        board_for(setup)

    def deploy(self, world: World, seed: int) -> None:
        muster.deploy(world)
        world.then(BeginRound())

    def check_order(self, state: State, decision: Decision, order: Order) -> None:
        legality.check_order(state, decision, order)

    def obey(self, world: World, decision: Decision, order: Order) -> None:
        ship = decision.ship
        match order:
            case Sail():
                world.then(*_ready(world, ship, order.heroics, ()), MakeWay(ship, order.course))
            case Fight():
                uses = zip(order.uses, legality.efforts(order), strict=True)
                steps = (UsePower(ship, use, order.trade, effort) for use, effort in uses)
                world.then(*_ready(world, ship, order.heroics, order.crew_actions), *steps)
            case Reroll(taken=True):
                reroll(world, ship)

    def default_order(self, view: View, decision: Decision) -> Order:
        """Stay put; fire whatever bears; keep the roll."""
        if decision.kind == FIGHT:
            return draft(view, decision.ship).order
        return Sail() if decision.kind == SAIL else Reroll(taken=False)

    def condition_share(self, state: State, ship: int) -> float:
        return ships.condition_share(state, ship)


def _ready(
    world: World, ship: int, heroics: Heroics, crew_actions: Sequence[CrewAction]
) -> list[Withstand]:
    """Returns the checks that Extra Effort gives her."""
    plight, spirit, events = readied(world, ship, heroics, crew_actions)
    world.put(ship, plight)
    set_spirit(world, ship, spirit)
    for event in events:
        world.emit(event)
    afflictions = plight.now.afflictions * (heroics.effort is Effort.RESISTANCE)
    return [
        Withstand(ship, each.element, each.section, each.rank, again=True) for each in afflictions
    ]
