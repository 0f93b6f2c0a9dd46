"""The core game, as the table sees it."""

from collections.abc import Sequence
from typing import Any

from game.content.scenarios import Setup
from game.rules.crewed import legality, muster, ships
from game.rules.crewed.components import COMPONENTS
from game.rules.crewed.courses import courses
from game.rules.crewed.drafting import draft
from game.rules.crewed.events import EVENTS
from game.rules.crewed.orders import ORDERS, SLOT, SUMMONS, TURN, Consent, Slot, TakeSlot, TakeTurn
from game.rules.crewed.steps import BeginRound
from game.rules.crewed.systems.beasts import Beasts
from game.rules.crewed.systems.collision import Collisions
from game.rules.crewed.systems.countermeasures import Countermeasures
from game.rules.crewed.systems.crew import CrewWork
from game.rules.crewed.systems.damage import Damage
from game.rules.crewed.systems.elements import Elements, open_the_skies
from game.rules.crewed.systems.fire import Fires
from game.rules.crewed.systems.firing import Firing
from game.rules.crewed.systems.foundering import Foundering
from game.rules.crewed.systems.grapples import Grapples
from game.rules.crewed.systems.homing import TorpedoRuns
from game.rules.crewed.systems.parley import Parley, answer
from game.rules.crewed.systems.piloting import Piloting
from game.rules.crewed.systems.steam import SteamPlant
from game.rules.crewed.systems.tactics import TacticsRoll, choose_slot
from game.rules.crewed.systems.turns import Turns, declare
from game.rules.crewed.systems.victory import Victory
from game.rules.crewed.systems.walking import Windage
from game.table.components import Decision
from game.table.events import Order
from game.table.state import State, View
from game.table.world import System, World


class Crewed:
    name = "crewed"
    version = 4
    goal = "A ship founders at half her Condition. The last team in the sky wins."
    stock: Sequence[str] = ("frigate", "corvette", "cutter", "dreadnought")
    in_full = True
    systems: Sequence[type[System]] = (
        *(TacticsRoll, Turns, SteamPlant, CrewWork, Piloting),
        *(Collisions, Windage, Grapples, Firing, Damage, Fires, Victory),
        *(Countermeasures, TorpedoRuns, Foundering, Parley, Elements, Beasts),
    )
    components: Any = COMPONENTS
    events: Any = EVENTS
    orders: Any = ORDERS

    def check(self, setup: Setup) -> None:
        muster.check_starts(setup)

    def prepare(self, setup: Setup) -> None:
        for design in setup.designs.values():
            courses(design.flight, design.overspeed, 0, 0, 0)

    def deploy(self, world: World, seed: int) -> None:
        muster.deploy(world, seed)
        open_the_skies(world)
        world.then(BeginRound())

    def check_order(self, state: State, decision: Decision, order: Order) -> None:
        legality.check_order(state, decision, order)

    def obey(self, world: World, decision: Decision, order: Order) -> None:
        match order:
            case TakeSlot():
                choose_slot(world, decision.ship, order)
            case TakeTurn():
                declare(world, decision.ship, order)
            case Consent():
                answer(world, order.given)

    def default_order(self, view: View, decision: Decision) -> Order:
        """Go last; allow a grapple; give quarter, and never surrender; hover."""
        if decision.kind == TURN:
            return draft(view, decision.ship).order
        return TakeSlot(Slot.LAST) if decision.kind == SLOT else Consent(decision.kind != SUMMONS)

    def condition_share(self, state: State, ship: int) -> float:
        return ships.condition_share(state, ship)
