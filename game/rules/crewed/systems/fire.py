"""Fires burn their compartments, and then die down."""

from game.rules.crewed.components import Condition, Room
from game.rules.crewed.events import Burned
from game.rules.crewed.steps import Burn
from game.rules.crewed.systems.damage import harm
from game.table.components import Ship
from game.table.world import System, World


class Fires(System):
    handles = (Burn,)

    def process(self, world: World, step: Burn) -> None:
        rulings = world.setup.tables.rulings
        for index, room in enumerate(world.get(step.ship, Ship).rooms):
            if severity := world.get(room, Room).fire:
                damage = min(severity // rulings.fire_per_damage, world.get(room, Condition).left)
                severity = max(0, severity - rulings.fire_dies_by)
                world.change(room, Room, fire=severity)
                world.emit(Burned(step.ship, index, damage, severity))
                harm(world, step.ship, index, damage)
