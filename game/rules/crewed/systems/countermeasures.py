"""Smoke is made and clears, and flares are fired."""

from msgspec.structs import replace

from game.rules.crewed.components import Powder, Smoke, Spent, Way
from game.rules.crewed.ordnance_events import Run, Smoked
from game.rules.crewed.smoke import ROUNDS_TO_SMOKE, cloud_at, clouds
from game.rules.crewed.steps import TakeMeasures
from game.rules.crewed.systems.homing import end_run
from game.rules.crewed.systems.lookout import give_away
from game.rules.crewed.torpedoes import after, toward
from game.table.components import TABLE, Pose
from game.table.world import System, World


class Countermeasures(System):
    handles = (TakeMeasures,)

    def process(self, world: World, step: TakeMeasures) -> None:
        ship = step.ship
        measures, spent = world.get(ship, Way).measures, world.find(ship, Spent) or Spent()
        decoyed = after(world, ship)[: measures.flare]
        world.attach(ship, Spent(spent.smoke_pots + measures.smoke, spent.flares + len(decoyed)))
        if measures.smoke:
            _make_smoke(world, ship, screen=True)
        for torpedo in decoyed:
            end_run(world, torpedo, toward(torpedo.at, world.get(ship, Pose), 1), Run.DECOYED)


def _make_smoke(world: World, ship: int, *, screen: bool) -> None:
    give_away(world, ship)
    table = world.setup.tables.ordnance
    cloud = cloud_at(
        world, world.get(ship, Pose), table.smoke_screen if screen else table.powder_smoke
    )
    world.attach(TABLE, Smoke((*clouds(world), cloud)))
    world.emit(Smoked(ship, screen))


def clear_smoke(world: World) -> None:
    """At a round's end the old clouds clear, and powder smoke gathers."""
    if hanging := clouds(world):
        world.put(TABLE, Smoke(tuple(cloud for cloud in hanging if cloud.until > world.round)))
    for ship in world.in_battle():
        powder = world.find(ship, Powder)
        if powder and powder.rounds >= ROUNDS_TO_SMOKE:
            world.change(ship, Powder, rounds=0)
            if powder.at == replace(world.get(ship, Pose), heading=0):
                _make_smoke(world, ship, screen=False)
