"""The core game, as the table sees it."""

from collections.abc import Sequence
from typing import Any

from game.content.scenarios import Setup
from game.rules.crewed import legality, muster, ships
from game.rules.crewed.components import COMPONENTS, StandingOrders
from game.rules.crewed.events import EVENTS
from game.rules.crewed.flight import budget
from game.rules.crewed.gunners import lay_guns
from game.rules.crewed.orders import ORDERS, SLOT, Slot, TakeSlot, TakeTurn
from game.rules.crewed.preview import lines_along, track
from game.rules.crewed.steps import BeginRound
from game.rules.crewed.systems.collision import Collisions
from game.rules.crewed.systems.crew import CrewWork
from game.rules.crewed.systems.damage import Damage
from game.rules.crewed.systems.fire import Fires
from game.rules.crewed.systems.firing import Firing
from game.rules.crewed.systems.piloting import Piloting
from game.rules.crewed.systems.steam import SteamPlant
from game.rules.crewed.systems.tactics import TacticsRoll, choose_slot
from game.rules.crewed.systems.turns import Turns, declare
from game.rules.crewed.systems.victory import Victory
from game.table.components import Decision
from game.table.events import Order
from game.table.state import Snapshot, State, View
from game.table.world import System, World


class Crewed:
    name = "crewed"
    version = 1
    systems: Sequence[type[System]] = (
        *(TacticsRoll, Turns, SteamPlant, CrewWork, Piloting),
        *(Collisions, Firing, Damage, Fires, Victory),
    )
    components: Any = COMPONENTS
    events: Any = EVENTS
    orders: Any = ORDERS

    def check(self, setup: Setup) -> None:
        muster.check_starts(setup)

    def deploy(self, world: World, seed: int) -> None:
        muster.deploy(world, seed)
        world.then(BeginRound())

    def check_order(self, state: State, decision: Decision, order: Order) -> None:
        legality.check_order(state, decision, order)

    def obey(self, world: World, decision: Decision, order: Order) -> None:
        match order:
            case TakeSlot():
                choose_slot(world, decision.ship, order)
            case TakeTurn():
                declare(world, decision.ship, order)

    def default_order(self, view: View, decision: Decision) -> Order:
        """Go last; hover, with the guns laid."""
        if decision.kind == SLOT:
            return TakeSlot(Slot.LAST)
        ship, means = decision.ship, budget(view, decision.ship)
        lines = lines_along(view, ship, track(view, ship, (), means).poses)
        return TakeTurn(
            (), lay_guns(view, ship, lines, means.steam), view.get(ship, StandingOrders).slot
        )

    def guess_secrets(self, view: View) -> Snapshot:
        return muster.guess_secrets(view)

    def condition_share(self, state: State, ship: int) -> float:
        return ships.condition_share(state, ship)
