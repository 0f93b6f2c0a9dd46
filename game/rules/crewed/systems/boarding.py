"""Melee, musketry, sabotage and capture."""

from game.content.deck_plan import Where
from game.rules.crewed.attacks import TO_HIT
from game.rules.crewed.components import Condition, Crew, StandingOrders, Standoff, Visitors
from game.rules.crewed.crew_events import Fought, Sabotaged, Sniped
from game.rules.crewed.deeds import melee_check, sabotage_check
from game.rules.crewed.events import BridgeSeized, Captured
from game.rules.crewed.jobs import Spot
from game.rules.crewed.marksmen import mark_for
from game.rules.crewed.orders import Standing
from game.rules.crewed.people import boarders, foes_beside, people_aboard, people_at
from game.rules.crewed.positions import man_positions
from game.rules.crewed.ships import bridge_of, room_at
from game.rules.crewed.steps import RollMalfunction
from game.rules.crewed.systems.damage import harm
from game.rules.crewed.systems.firing import stand_down
from game.rules.crewed.systems.hands import enlist, expose, injure, lose, roll_for, who, witnesses
from game.table.components import TABLE, Ship, Sighting
from game.table.world import World


def fight(world: World, hand: int) -> None:
    """Against the worst hurt of the enemies there. The attacker wins a tie."""
    foes = foes_beside(world, world.get(hand, Crew))
    foe = min(foes, key=lambda other: world.get(other, Crew).health)
    attack, defence = (
        roll_for(world, each, melee_check(world, each)).total for each in (hand, foe)
    )
    won, name = attack >= defence, world.get(foe, Crew).name
    world.emit(Fought(*who(world, hand), foe, name, won, audience=witnesses(world, hand)))
    damage = world.setup.tables.rulings.melee_damage + abs(attack - defence) // 10
    injure(world, foe if won else hand, damage)
    world.change(TABLE, Standoff, damage_done=True)


def snipe(world: World, hand: int) -> None:
    mark = mark_for(world, hand, world.get(hand, Crew).spot.ship)
    assert mark
    margin, foe = roll_for(world, hand, mark.check).total - TO_HIT, world.get(mark.foe, Crew)
    world.emit(Sniped(*who(world, hand), foe.spot.ship, mark.foe, foe.name, margin >= 0))
    if margin >= 0:
        injure(world, mark.foe, world.setup.tables.seamanship.musketry.damage + margin // 10)
        world.change(TABLE, Standoff, damage_done=True)


def sabotage(world: World, hand: int) -> None:
    (ship, index, _), rulings = world.get(hand, Crew).spot, world.setup.tables.rulings
    margin = roll_for(world, hand, sabotage_check(world, hand)).total - rulings.sabotage
    left = world.get(room_at(world, ship, index), Condition).left
    damage = min(left, rulings.sabotage_damage + margin // 10) if margin >= 0 else 0
    world.emit(Sabotaged(*who(world, hand), index, damage, audience=witnesses(world, hand)))
    if damage:
        harm(world, ship, index, damage)
        world.change(TABLE, Standoff, damage_done=True)
        world.then(RollMalfunction(ship, index))


def contest_bridge(world: World, ship: int) -> bool:
    """At a round's end. True if she is taken."""
    visitors = world.get(ship, Visitors)
    if not visitors.hands and visitors.seized_by is None:
        return False
    bridge = Spot(ship, bridge_of(world.design(ship)))
    there = [crew.ship for _, crew in people_at(world, bridge) if crew.health]
    teams = set(map(world.team, there))
    side = (
        world.get(there[0], Ship).side
        if len(teams) == 1 and world.team(ship) not in teams
        else None
    )
    if (
        side is not None
        and visitors.seized_by is not None
        and teams == {world.teams[visitors.seized_by]}
    ):
        _capture(world, ship, there[0])
        return True
    world.change(ship, Visitors, seized_by=side)
    if side is not None:
        world.emit(BridgeSeized(ship, side))
    return False


def strike_to_boarders(world: World, ship: int, cause: str) -> bool:
    """False if there are none to strike to."""
    if aboard := boarders(world, ship):
        _capture(world, ship, aboard[0][1].ship, cause)
    return bool(aboard)


def _capture(world: World, ship: int, captor: int, cause: str = "") -> None:
    """Her old crew are prisoners, and the boarders are her new one."""
    vessel, theirs, team = world.get(ship, Ship), world.get(captor, Ship), world.team(captor)
    stand_down(world, ship)
    aboard = dict(people_aboard(world, ship))
    party = [hand for hand, crew in aboard.items() if world.team(crew.ship) == team]
    for hand in sorted({*aboard, *vessel.crew}.difference(party)):
        if world.get(hand, Crew).spot.where is not Where.GONE:
            lose(world, hand)
    first = vessel.side if vessel.taken_from is None else vessel.taken_from
    world.change(
        ship, Ship, side=theirs.side, commander=theirs.commander, taken_from=first, crew=()
    )
    world.change(ship, Sighting, known_to=(team,))
    world.change(ship, Visitors, seized_by=None)
    slot = world.get(captor, StandingOrders).standing.slot
    world.put(ship, StandingOrders(Standing(slot)))
    world.emit(Captured(ship, theirs.side, cause))
    for hand in party:
        # The fallen still count against the ship that sent them.
        if aboard[hand].health:
            enlist(world, hand, ship)
    man_positions(world, ship, range(len(vessel.rooms)))
    expose(world, ship)
