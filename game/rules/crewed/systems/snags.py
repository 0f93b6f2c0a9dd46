"""Rigging is fouled and cut clear, and hulls stick in solid cloud and come free."""

from msgspec.structs import replace

from game.rules.crewed.components import Hampered
from game.rules.crewed.ships import hampered
from game.rules.crewed.sky_events import Freed, Snag, Snagged
from game.table.world import World


def snag(world: World, ship: int, by: Snag) -> None:
    if by not in (before := hampered(world, ship)).snags:
        world.attach(ship, replace(before, snags=(*before.snags, by)))
        world.emit(Snagged(ship, by))


def free(world: World, ship: int, of: Snag) -> None:
    if of in (snags := hampered(world, ship).snags):
        world.change(ship, Hampered, snags=tuple(other for other in snags if other is not of))
        world.emit(Freed(ship, of))


def foul(world: World, *ships: int) -> None:
    for ship in ships:
        if world.design(ship).sails:
            snag(world, ship, Snag.FOULED)
