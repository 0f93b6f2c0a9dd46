"""Whose turn it is, and the order in which a turn resolves."""

from game.content.ships import Stunt
from game.rules.crewed.components import Duty, StandingOrders, Way
from game.rules.crewed.flight import budget
from game.rules.crewed.helm import way_for
from game.rules.crewed.momentum import has_momentum
from game.rules.crewed.objectives import got_clean_away
from game.rules.crewed.orders import TURN, Maneuver, Moment, TakeTurn
from game.rules.crewed.seamanship_events import HelmOrdered, SpreadNets, Stunted
from game.rules.crewed.ships import hampered, helmsman, standing_crew
from game.rules.crewed.sky_events import Snag
from game.rules.crewed.steps import (
    BraveWeather,
    BreakFree,
    Burn,
    CheckOverspeed,
    CrewActions,
    Declare,
    EndRound,
    EndTurn,
    Engage,
    HealWounds,
    Lash,
    NextTurn,
    PullUp,
    PushClear,
    RaiseSteam,
    RunTorpedo,
    TakeHelm,
    TakeMeasures,
    Vent,
    Wind,
    WorkFree,
)
from game.rules.crewed.systems.crew import assign
from game.rules.crewed.systems.firing import stand_down
from game.rules.crewed.systems.grapples import check_lines
from game.rules.crewed.systems.lookout import look_out
from game.rules.crewed.systems.parley import hails
from game.rules.crewed.systems.shooting import roll_evasion
from game.rules.crewed.systems.tactics import set_standing_slot
from game.rules.crewed.torpedoes import after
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
    look_out(world)
    current = world.get(TABLE, Round)
    later = current.order[
        0 if current.acting is None else current.order.index(current.acting) + 1 :
    ]
    ship = next((s for s in later if s is not None and world.get(s, Ship).fate is None), None)
    if ship is None or not world.enemies(ship) or got_clean_away(world):
        world.change(TABLE, Round, acting=None)
        world.then(EndRound())
        return
    world.change(TABLE, Round, acting=ship)
    world.emit(TurnBegan(ship))
    last = world.get(ship, Way)
    way = Way(
        world.get(ship, Pose), evading=last.evading, carried=last.headway, came_from=last.start
    )
    world.put(ship, way)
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
    course, measures, pilot = order.course, order.measures, helmsman(world, ship)
    at_the_helm = None if pilot is None else world.get(pilot, Duty).job
    world.put(ship, way_for(world, ship, course, measures, at_the_helm))
    if measures.helm:
        world.emit(HelmOrdered(ship, measures.helm))
    if Maneuver.ROLL in course:
        world.emit(Stunted(ship, Stunt.ROLL))  # It serves for every shot of the turn.
    if measures.nets:
        world.emit(SpreadNets(ship))
    flown = (
        budget(world, ship, order.cast_off).flown(course) if has_momentum(world, ship) else course
    )
    held = hampered(world, ship)
    stuck = Snag.AGROUND_IN_CLOUD in held.snags
    world.then(
        *hails(world, ship, measures),
        RaiseSteam(ship, course, order.cast_off),
        CrewActions(
            ship, order.guns, order.grapples, bool(course) or order.break_free or stuck, bool(flown)
        ),
        Engage(ship, Moment.START),
        *[BreakFree(ship)] * order.break_free,
        *[WorkFree(ship)] * stuck,
        *[TakeHelm(ship, flown), PushClear(ship)] * bool(flown),
        *[Wind(ship)] * bool(flown),
        Engage(ship, Moment.END),
        *[PullUp(ship)] * bool(held.diving or Maneuver.POWER_DIVE in course),
        *([] if measures.board is None else [Lash(ship, measures.board)]),
        *[TakeMeasures(ship)] * (measures.smoke or measures.flare),
        *(RunTorpedo(ship, torpedo.number) for torpedo in after(world, ship)),
        *[CheckOverspeed(ship)] * bool(flown),
        HealWounds(ship) if world.design(ship).monster else Burn(ship),
        *[BraveWeather(ship)] * bool(world.setup.terrain.weather),
        Vent(ship),
        EndTurn(ship),
        NextTurn(),
    )
