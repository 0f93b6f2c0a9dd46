"""All that code outside a ruleset's own folders may ask of it."""

from collections.abc import Sequence
from typing import Any, Protocol

from game.content.scenarios import Setup
from game.table.components import Decision
from game.table.events import Order
from game.table.state import State, View
from game.table.world import System, World


class Ruleset(Protocol):
    name: str
    version: int  # raised whenever the same orders and dice would give a different battle
    goal: str  # how a battle is won, in a sentence or two
    stock: Sequence[str]  # the ordinary warships, in the order that a fleet is filled with them
    in_full: bool  # whether it has crews, altitude, weather and options, or else is played on hexes
    systems: Sequence[type[System]]
    # Unions of its tagged types, by which records are read.
    components: Any
    events: Any
    orders: Any

    def check(self, setup: Setup) -> None:
        """Raises a Flaw if the battle could not start."""

    def prepare(self, setup: Setup) -> None:
        """Works out beforehand whatever would otherwise hold up a turn."""

    def deploy(self, world: World, seed: int) -> None:
        """Adds the ships and the first step."""

    def check_order(self, state: State, decision: Decision, order: Order) -> None:
        """Raises IllegalOrder."""

    def obey(self, world: World, decision: Decision, order: Order) -> None: ...

    def default_order(self, view: View, decision: Decision) -> Order: ...

    def condition_share(self, state: State, ship: int) -> float:
        """How much of a ship is left, from 0 to 1."""
