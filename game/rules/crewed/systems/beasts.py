"""What is particular to wings and monsters: pulling out of a dive, and wounds that close."""

from msgspec.structs import replace

from game.rules.crewed.components import Condition, Pilot, Way
from game.rules.crewed.ships import hampered, landed
from game.rules.crewed.sky_events import Mended, PulledUp
from game.rules.crewed.steps import HealWounds, PullUp
from game.rules.crewed.wings import pull_up_check
from game.table.components import Pose, Ship
from game.table.world import System, World


class Beasts(System):
    handles = (PullUp, HealWounds)

    def process(self, world: World, step: PullUp | HealWounds) -> None:
        if isinstance(step, PullUp):
            _pull_up(world, step.ship)
        else:
            _heal(world, step.ship)


def _pull_up(world: World, ship: int) -> None:
    before, way = hampered(world, ship), world.get(ship, Way)
    verts = way.start.altitude - world.get(ship, Pose).altitude
    # A dive that the ground has cut short is over.
    made = not verts or (bool(before.diving) and landed(world, ship))
    if not made:
        check = pull_up_check(world, ship, before.dived + verts)
        made = not check or (
            world.get(ship, Pilot).at_helm and bool(check.roll(world, ship).success)
        )
        world.emit(PulledUp(ship, made))
    diving, dived = (0, 0) if made else (before.diving or verts, before.dived + verts)
    world.attach(ship, replace(before, diving=diving, dived=dived))


def _heal(world: World, ship: int) -> None:
    for index, part in enumerate(world.get(ship, Ship).rooms):
        if wound := world.get(part, Condition).malfunction:
            left = wound.severity - world.setup.tables.sky.wounds_heal
            world.change(
                part, Condition, malfunction=replace(wound, severity=left) if left > 0 else None
            )
            if left <= 0:
                world.emit(Mended(ship, index, wound.name, audience=world.aboard(ship)))
