"""Surrender is offered or demanded, and answered."""

from msgspec.structs import replace

from game.rules.crewed.components import Crew, Standoff, Visitors
from game.rules.crewed.endings import colours_of, in_parley
from game.rules.crewed.events import Fate
from game.rules.crewed.orders import QUARTER, SUMMONS, Measures
from game.rules.crewed.quartermaster import station_job
from game.rules.crewed.seamanship_events import Hailed, Refused
from game.rules.crewed.steps import Hail, MakeFast, Reply
from game.rules.crewed.systems.crew import assign
from game.rules.crewed.systems.hands import put_at
from game.rules.crewed.systems.leaving import leave_battle
from game.table.components import TABLE, Agenda, Ship, Step
from game.table.world import System, World


class Parley(System):
    handles = (Hail, Reply)

    def process(self, world: World, step: Hail | Reply) -> None:
        ship, other, offer = step.ship, step.other, step.offer
        yielding = ship if offer else other
        if isinstance(step, Hail):
            if world.get(other, Ship).fate:
                return
            said = {"offered" if offer else "demanded": world.round}
            world.attach(yielding, replace(colours_of(world, yielding), **said))
            world.emit(Hailed(ship, other, offer))
            world.then(Reply(ship, other, offer))
            world.ask(QUARTER if offer else SUMMONS, other, in_secret=False)
        elif step.willing:
            victor = world.get(other if offer else ship, Ship).name
            world.change(TABLE, Standoff, ending="surrendered")
            _recall_boarders(world, yielding)
            leave_battle(world, yielding, Fate.STRUCK, f"she surrenders to {victor}")
        else:
            world.emit(Refused(other, ship, offer))


def _recall_boarders(world: World, ship: int) -> None:
    for hand in world.get(ship, Visitors).hands:
        home = world.get(hand, Crew).ship
        if not world.get(home, Ship).fate:
            world.change(hand, Crew, grip=None, swept=False)
            put_at(world, hand, (job := station_job(world, hand)).spot)
            assign(world, hand, job)


def hails(world: World, ship: int, measures: Measures) -> list[Step]:
    steps: list[Step] = []
    if measures.summons is not None:
        steps.append(Hail(ship, measures.summons, offer=False))
    if measures.surrender:
        steps.append(Hail(ship, next(iter(in_parley(world, ship))), offer=True))
    return steps


def answer(world: World, given: bool) -> None:
    """To the grapple or the hail that is next on the agenda."""
    step, *rest = world.get(TABLE, Agenda).steps
    if isinstance(step, MakeFast | Reply):
        world.put(TABLE, Agenda((replace(step, willing=given), *rest)))
