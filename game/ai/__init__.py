"""Computer players: a side's view in, orders out."""

from collections.abc import Callable
from random import Random

from game.ai.crewed import cadet, random
from game.table.components import Decision
from game.table.events import Order
from game.table.state import View

Player = Callable[[View, Decision, Random], Order]

# By ruleset, and then by name.
PLAYERS: dict[str, dict[str, Player]] = {"crewed": {"cadet": cadet.decide, "random": random.decide}}
DESCRIPTIONS = {
    "cadet": "Closes, brings its guns to bear, and keeps off the ground.",
    "random": "Gives any legal orders at all. For sparring and testing.",
}
