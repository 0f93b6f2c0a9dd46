"""The crew's Actions: gunners traverse and lay their guns, and loaders send up shells."""

from game.content.ships import Kind
from game.rules.crewed.components import Gun, Laying, Room, Stores
from game.rules.crewed.endings import supplying_magazines
from game.rules.crewed.events import HeldFire, ShellSentUp, Traversed
from game.rules.crewed.gunnery import disabled
from game.rules.crewed.orders import GunOrder
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.steps import CrewActions, SendUpShells
from game.table.world import System, World


class CrewWork(System):
    handles = (CrewActions, SendUpShells)

    def process(self, world: World, step: CrewActions | SendUpShells) -> None:
        if isinstance(step, SendUpShells):
            _send_up_shells(world, step.ship)
            return
        for order in step.guns:
            _lay(world, step.ship, order)


def _lay(world: World, ship: int, order: GunOrder) -> None:
    index = world.get(order.gun, Room).index
    if reason := disabled(world, order.gun):
        world.emit(HeldFire(ship, index, reason, audience=world.aboard(ship)))
        return
    if world.get(order.gun, Gun).arc is not order.arc:
        world.put(order.gun, Gun(order.arc))
        world.emit(Traversed(ship, index, order.arc))
    world.change(order.gun, Laying, order=order)


def _send_up_shells(world: World, ship: int) -> None:
    """Each manned magazine sends one shell to the emptiest rack."""
    for magazine in supplying_magazines(world, ship):
        racks = [gun for gun in rooms_of(world, ship, Kind.GUN) if not disabled(world, gun)]
        gun = min(racks, key=lambda rack: world.get(rack, Stores).left, default=None)
        if gun is None or world.get(gun, Stores).left >= world.setup.tables.rulings.rack:
            return
        world.put(magazine, Stores(world.get(magazine, Stores).left - 1))
        world.put(gun, Stores(world.get(gun, Stores).left + 1))
        world.emit(ShellSentUp(ship, world.get(gun, Room).index, audience=world.aboard(ship)))
