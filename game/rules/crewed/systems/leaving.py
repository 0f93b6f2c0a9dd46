"""What follows whenever a ship leaves the battle."""

from game.content.deck_plan import Where
from game.rules.crewed.components import Crew, Visitors
from game.rules.crewed.events import Fate, LeftBattle, Stowage
from game.rules.crewed.ordnance_events import Run
from game.rules.crewed.steps import ShipStep
from game.rules.crewed.systems.firing import stand_down
from game.rules.crewed.systems.freight import unload
from game.rules.crewed.systems.grapples import check_lines
from game.rules.crewed.systems.hands import lose
from game.rules.crewed.systems.homing import end_run
from game.rules.crewed.systems.lookout import looking_out
from game.rules.crewed.torpedoes import after
from game.table.components import TABLE, Agenda, Ship
from game.table.world import World


def leave_battle(world: World, ship: int, fate: Fate, cause: str) -> None:
    world.change(ship, Ship, fate=fate.value)
    with looking_out(world):
        world.emit(LeftBattle(ship, fate, cause))
    stand_down(world, ship)
    check_lines(world)
    for hand in world.get(ship, Visitors).hands:
        if world.get(hand, Crew).spot.where is not Where.GONE:
            lose(world, hand)
    if fate in (Fate.FOUNDERED, Fate.STRUCK):
        unload(world, ship, Stowage.DROPPED)
    for torpedo in after(world, ship):
        end_run(world, torpedo, torpedo.at, Run.SPENT)
    steps = world.get(TABLE, Agenda).steps
    world.put(
        TABLE, Agenda(tuple(s for s in steps if not isinstance(s, ShipStep) or s.ship != ship))
    )
