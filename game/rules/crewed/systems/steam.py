"""Furnaces, lift and the pressure tank."""

from game.content.ships import Build, Kind
from game.rules.crewed.components import Condition, Reckoning, Steam, Stores, Way
from game.rules.crewed.events import Stalled, SteamRaised, Vented
from game.rules.crewed.flight import Budget, budget, course_cost
from game.rules.crewed.ships import apparent_output, hampered, output, rooms_of, weight_of
from game.rules.crewed.sky_events import Snag
from game.rules.crewed.steps import RaiseSteam, Sink, Vent
from game.rules.crewed.systems.grapples import part
from game.rules.crewed.systems.snags import free
from game.table.world import System, World


class SteamPlant(System):
    handles = (RaiseSteam, Vent)

    def process(self, world: World, step: RaiseSteam | Vent) -> None:
        if isinstance(step, RaiseSteam):
            _raise_steam(world, step)
        else:
            vent(world, step.ship)
            most = apparent_output(world, step.ship, Kind.TANK)
            world.put(
                step.ship, Reckoning(max(0, min(most, world.get(step.ship, Reckoning).steam)))
            )


def reckon(world: World, ship: int, steam: int) -> None:
    world.put(ship, Reckoning(world.get(ship, Reckoning).steam + steam))


def _raise_steam(world: World, step: RaiseSteam) -> None:
    ship, means = step.ship, budget(world, step.ship, step.cast_off)
    for furnace in rooms_of(world, ship, Kind.FURNACE):
        if world.get(furnace, Condition).left and (fuel := world.get(furnace, Stores).left):
            world.put(furnace, Stores(fuel - 1))
    reserved = course_cost(means.flight, step.course).power
    world.put(ship, Steam(means.steam, power_used=means.lift, reserved=reserved))
    if world.design(ship).build is Build.STEAMER:
        _stoke(world, ship, means)
    for line, why in means.parting:
        part(world, line, why)
    if Snag.FOULED in means.snags:
        free(world, ship, Snag.FOULED)  # It has cost her this turn's move.
    if means.stall:
        world.change(ship, Way, stalled=True)
        if not hampered(world, ship).diving:
            world.emit(Stalled(ship, means.stall))
        world.then(Sink(ship, means.stall, means.stall))


def _stoke(world: World, ship: int, means: Budget) -> None:
    world.emit(SteamRaised(ship, means.made, means.lift, audience=world.aboard(ship)))
    lifted = min(weight_of(world, ship), apparent_output(world, ship, Kind.ENGINE))
    reckon(world, ship, apparent_output(world, ship, Kind.FURNACE) - lifted)
    for kind in (Kind.ENGINE, Kind.TANK, Kind.GRAPPLE):
        for room in rooms_of(world, ship, kind):
            if world.get(room, Condition).boost:
                world.change(room, Condition, boost=0)


def vent(world: World, ship: int) -> None:
    pressure, capacity = world.get(ship, Steam).pressure, output(world, ship, Kind.TANK)
    world.put(ship, Steam(min(pressure, capacity)))
    if pressure > capacity and world.design(ship).build is Build.STEAMER:
        world.emit(Vented(ship, pressure - capacity, audience=world.aboard(ship)))
