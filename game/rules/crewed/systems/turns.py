"""Whose turn it is, and the order in which a turn resolves."""

from game.rules.crewed.components import StandingOrders, Way
from game.rules.crewed.orders import TURN, Moment, TakeTurn
from game.rules.crewed.ships import standing_crew
from game.rules.crewed.steps import (
    BreakFree,
    Burn,
    CheckOverspeed,
    CrewActions,
    Declare,
    EndRound,
    EndTurn,
    Engage,
    NextTurn,
    PushClear,
    RaiseSteam,
    TakeHelm,
    Vent,
    Wind,
)
from game.rules.crewed.systems.crew import assign
from game.rules.crewed.systems.firing import roll_evasion, stand_down
from game.rules.crewed.systems.grapples import check_lines
from game.rules.crewed.systems.tactics import set_standing_slot
from game.table.components import TABLE, Pose, Round, Ship
from game.table.events import TurnBegan
from game.table.world import System, World


class Turns(System):
    handles = (NextTurn, Declare)

    def process(self, world: World, step: NextTurn | Declare) -> None:
        if isinstance(step, NextTurn):
            _next_turn(world)
        elif standing_crew(world, step.ship):
            world.ask(TURN, step.ship, in_secret=True)
        else:
            declare(world, step.ship, TakeTurn())


def _next_turn(world: World) -> None:
    check_lines(world)
    current = world.get(TABLE, Round)
    later = current.order[
        0 if current.acting is None else current.order.index(current.acting) + 1 :
    ]
    ship = next((s for s in later if s is not None and world.get(s, Ship).fate is None), None)
    if ship is None or not world.enemies(ship):
        world.change(TABLE, Round, acting=None)
        world.then(EndRound())
        return
    world.change(TABLE, Round, acting=ship)
    world.emit(TurnBegan(ship))
    world.put(ship, Way(world.get(ship, Pose), evading=world.get(ship, Way).evading))
    stand_down(world, ship)
    roll_evasion(world, ship)
    world.then(Declare(ship))


def declare(world: World, ship: int, order: TakeTurn) -> None:
    if order.standing:
        if order.standing.slot is not world.get(ship, StandingOrders).standing.slot:
            set_standing_slot(world, ship, order.standing.slot)
        world.put(ship, StandingOrders(order.standing))
    for hand, job in order.jobs:
        assign(world, hand, job)
    if order.strike:
        world.change(ship, Way, striking=True)
    under_way = bool(order.course)
    world.then(
        RaiseSteam(ship, order.course, order.cast_off),
        CrewActions(ship, order.guns, order.grapples, under_way or order.break_free, under_way),
        Engage(ship, Moment.START),
        BreakFree(ship) if order.break_free else TakeHelm(ship, order.course),
        PushClear(ship),
        Wind(ship),
        Engage(ship, Moment.END),
        CheckOverspeed(ship),
        Burn(ship),
        Vent(ship),
        EndTurn(ship),
        NextTurn(),
    )
