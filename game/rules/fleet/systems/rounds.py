"""Initiative, the two phases of a round, and how a battle ends."""

from collections import defaultdict
from statistics import fmean

from msgspec.structs import replace

from game.content.warships import SECTIONS, Effect, Element
from game.rules.fleet.attacks import range_penalty
from game.rules.fleet.components import (
    Conditions,
    Phase,
    Plight,
    Proceedings,
    Spirits,
    Station,
    Status,
)
from game.rules.fleet.events import Burned, CombatBegan, Defeated
from game.rules.fleet.facing import bearing_on
from game.rules.fleet.gunners import smokescreens
from game.rules.fleet.orders import FIGHT, SAIL
from game.rules.fleet.ships import (
    condition_share,
    doom,
    in_the_fight,
    is_out,
    rules_of,
    spirit_of,
    warship_of,
    with_item,
)
from game.rules.fleet.steps import BeginRound, EndRound, NextShip
from game.rules.fleet.turn_order import in_turn, initiative, yet_to_act
from game.table.components import TABLE, Outcome, Result, Round, Ship
from game.table.events import BattleEnded, Roll, RoundBegan, TurnBegan
from game.table.world import System, World

_D6, _LOTS = 6, 1_000_000


class Rounds(System):
    handles = (BeginRound, NextShip, EndRound)

    def process(self, world: World, step: BeginRound | NextShip | EndRound) -> None:
        match step:
            case BeginRound():
                world.change(TABLE, Round, number=world.round + 1)
                world.emit(RoundBegan(world.round))
                for ship in world.ships if world.round == 1 else ():
                    _roll_initiative(world, ship)
                _begin(world, Phase.MOVEMENT)
            case NextShip():
                _next_ship(world)
            case EndRound():
                _end_round(world)


def _roll_initiative(world: World, ship: int) -> None:
    first, systems = world.die(_D6), rules_of(world).type_of(warship_of(world, ship)).systems
    modifiers = {"second die": world.die(_D6), "Systems": systems}
    total = first + sum(modifiers.values())
    world.change(ship, Plight, initiative=total, precedence=world.die(_LOTS))
    bonus = initiative(world, ship) - total
    modifiers |= {"Advantage": bonus} if bonus else {}
    world.emit(Roll(ship, "initiative", first, modifiers, total + bonus, sides=_D6))


def _begin(world: World, phase: Phase) -> None:
    world.put(TABLE, Proceedings(phase))
    world.change(TABLE, Round, order=in_turn(world, phase), acting=None)
    world.then(NextShip())


def _next_ship(world: World) -> None:
    moving = world.get(TABLE, Proceedings).phase is Phase.MOVEMENT
    later = [ship for ship in yet_to_act(world) if ship]
    ship = next((s for s in later if moving or _has_a_choice(world, s)), None)
    world.change(TABLE, Round, acting=ship)
    if ship:
        world.emit(TurnBegan(ship))
        world.then(NextShip())
        world.ask(SAIL if moving else FIGHT, ship, in_secret=False)
    elif moving:
        world.emit(CombatBegan())
        _begin(world, Phase.COMBAT)
    else:
        world.then(EndRound())


def _has_a_choice(world: World, ship: int) -> bool:
    """A ship with nothing to fire on, no smoke to lay and nothing to mend is passed over."""
    plight, station = world.get(ship, Plight), world.get(ship, Station)
    damaged = any(plight.penalties[s.number] for s in SECTIONS if not is_out(plight, s))
    if damaged and (spirit_of(world, ship).crew_action or not plight.effort):
        return True
    bearings = (bearing_on(world, ship, station, enemy) for enemy in world.enemies(ship))
    return bool(smokescreens(world, ship, plight)) or any(
        range_penalty(world, ship, plight, power, bearing.range) is not None
        for bearing in bearings
        for section in in_the_fight(plight)
        if bearing.clear and bearing.exposed_to(section)
        for power in warship_of(world, ship).powers(section)
        if power.effect is Effect.DAMAGE
    )


def _end_round(world: World) -> None:
    for ship in world.in_battle():
        if fate := doom(world.get(ship, Plight)):
            world.change(ship, Ship, fate=fate.value)
            world.emit(Defeated(ship, fate))
        else:
            _burn(world, ship)
        _pass_on(world, ship)
    spirits = (replace(spirit, crew_action=True) for spirit in world.get(TABLE, Spirits).sides)
    world.put(TABLE, Spirits(tuple(spirits)))
    if outcome := _outcome(world):
        world.put(TABLE, Result(outcome))
        world.emit(BattleEnded(outcome))
    else:
        world.then(BeginRound())


def _burn(world: World, ship: int) -> None:
    for fire in world.get(ship, Plight).now.afflictions:
        plight, number = world.get(ship, Plight), fire.section.number
        if fire.element is Element.FIRE and not is_out(plight, fire.section):
            world.change(
                ship,
                Plight,
                penalties=with_item(plight.penalties, number, plight.penalties[number] + 1),
            )
            world.emit(Burned(ship, fire.section))


def _pass_on(world: World, ship: int) -> None:
    """Only fatigue, and the loss of a section, outlast the next round."""
    then = world.get(ship, Plight).next
    lost = tuple(each if each is Status.INCAPACITATED else Status.SOUND for each in then.statuses)
    world.change(
        ship,
        Plight,
        now=then,
        next=Conditions(lost, then.fatigue),
        moved=False,
        aiming=False,
        effort=None,
        effort_at=None,
    )


def _outcome(world: World) -> Outcome | None:
    left = {world.team(ship) for ship in world.in_battle()}
    if len(left) <= 1:
        return Outcome(next(iter(left), None), "defeated")
    if world.round < world.setup.scenario.endings.round_limit:
        return None
    shares = defaultdict(list)
    for ship in world.ships:
        shares[world.team(ship)].append(
            0 if world.get(ship, Ship).fate else condition_share(world, ship)
        )
    means = {team: round(fmean(shares[team]), 9) for team in left}
    best = [team for team in left if means[team] == max(means.values())]
    return Outcome(best[0] if len(best) == 1 else None, "round limit", timeout=True)
