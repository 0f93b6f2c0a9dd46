"""Whose turn it is, and the order in which a turn resolves."""

from game.content.ships import Kind
from game.rules.crewed.components import Pilot, StandingOrders, Way
from game.rules.crewed.gunnery import disabled
from game.rules.crewed.orders import TURN, Moment, TakeTurn
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.steps import (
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
    SendUpShells,
    TakeHelm,
    Vent,
)
from game.rules.crewed.systems.firing import roll_evasion, stand_down
from game.rules.crewed.systems.tactics import set_standing_slot
from game.table.components import TABLE, Pose, Round, Ship
from game.table.events import TurnBegan
from game.table.world import System, World


class Turns(System):
    handles = (NextTurn, Declare)

    def process(self, world: World, step: NextTurn | Declare) -> None:
        if isinstance(step, NextTurn):
            _next_turn(world)
        elif _has_choices(world, step.ship):
            world.ask(TURN, step.ship, in_secret=True)
        else:
            declare(world, step.ship, TakeTurn((), (), world.get(step.ship, StandingOrders).slot))


def _next_turn(world: World) -> None:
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


def _has_choices(world: World, ship: int) -> bool:
    guns = rooms_of(world, ship, Kind.GUN)
    return world.get(ship, Pilot).at_helm or any(not disabled(world, gun) for gun in guns)


def declare(world: World, ship: int, order: TakeTurn) -> None:
    if order.standing_slot is not world.get(ship, StandingOrders).slot:
        set_standing_slot(world, ship, order.standing_slot)
    world.then(
        RaiseSteam(ship, order.course),
        CrewActions(ship, order.guns),
        Engage(ship, Moment.START),
        TakeHelm(ship, order.course),
        PushClear(ship),
        Engage(ship, Moment.END),
        SendUpShells(ship),
        CheckOverspeed(ship),
        Burn(ship),
        Vent(ship),
        EndTurn(ship),
        NextTurn(),
    )
