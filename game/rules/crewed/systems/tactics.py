"""The Tactics roll, and each ship's choice to go first or last."""

from itertools import groupby
from math import ceil

from msgspec.structs import replace

from game.content.ships import Skill
from game.rules.crewed.components import StandingOrders, Tactics
from game.rules.crewed.events import SlotTaken
from game.rules.crewed.orders import SLOT, Slot, TakeSlot
from game.rules.crewed.seamanship_events import CardDealt
from game.rules.crewed.ships import commander, thin_air
from game.rules.crewed.steps import BeginRound, NextTurn, TakeSlots
from game.table.checks import Check
from game.table.components import TABLE, Round, Ship
from game.table.events import RoundBegan
from game.table.world import System, World

DECK = 54


class TacticsRoll(System):
    handles = (BeginRound, TakeSlots)

    def process(self, world: World, step: BeginRound | TakeSlots) -> None:
        if isinstance(step, BeginRound):
            _begin_round(world)
        else:
            _offer_slot(world)


def _begin_round(world: World) -> None:
    ships = world.in_battle()
    world.put(TABLE, Round(world.round + 1, (None,) * len(ships)))
    world.emit(RoundBegan(world.round))
    if world.setup.scenario.options.cards:
        world.put(TABLE, _deal(world, ships))
    else:
        world.put(TABLE, Tactics(tuple(_ranked(world, ships))))
    world.then(TakeSlots())


def _deal(world: World, ships: list[int]) -> Tactics:
    """From a fresh shuffle of as many decks as it takes. The highest card chooses first."""
    deck = list(range(DECK)) * ceil(len(ships) / DECK)
    cards = {ship: deck.pop(world.die(len(deck)) - 1) for ship in ships}
    for ship, card in cards.items():
        world.emit(CardDealt(ship, card))
    return Tactics(tuple(sorted(ships, key=lambda ship: -cards[ship])), tuple(cards.items()))


def _ranked(world: World, ships: list[int]) -> list[int]:
    """Best first. The faster ship wins a tie, and those still tied roll again."""
    if len(ships) == 1:
        return ships
    scores = {ship: (_roll(world, ship), world.design(ship).top_speed) for ship in ships}
    ties = groupby(sorted(ships, key=scores.__getitem__, reverse=True), scores.__getitem__)
    return [ship for _, tied in ties for ship in _ranked(world, list(tied))]


def _roll(world: World, ship: int) -> int:
    leader = commander(world, ship)
    modifiers = {"Tactics": leader.skills[Skill.TACTICS] if leader else 0}
    modifiers |= thin_air(world, ship)
    return Check("tactics", modifiers, veiled=tuple(modifiers)).roll(world, ship).total


def _offer_slot(world: World) -> None:
    waiting = world.get(TABLE, Tactics).waiting
    if not waiting:
        world.then(NextTurn())
    elif (
        slot := Slot.LAST
        if len(waiting) == 1
        else world.get(waiting[0], StandingOrders).standing.slot
    ):
        _take(world, waiting[0], slot)
    else:
        world.ask(SLOT, waiting[0], in_secret=False)


def choose_slot(world: World, ship: int, order: TakeSlot) -> None:
    if order.standing:
        set_standing_slot(world, ship, order.slot)
    _take(world, ship, order.slot)


def set_standing_slot(world: World, ship: int, slot: Slot | None) -> None:
    side = world.get(ship, Ship).commander
    for other in world.ships:
        if world.get(other, Ship).commander == side:
            standing = replace(world.get(other, StandingOrders).standing, slot=slot)
            world.put(other, StandingOrders(standing))


def _take(world: World, ship: int, slot: Slot) -> None:
    order = list(world.get(TABLE, Round).order)
    free = [place for place, taken in enumerate(order) if taken is None]
    place = free[0 if slot is Slot.FIRST else -1]
    order[place] = ship
    world.change(TABLE, Round, order=tuple(order))
    world.change(TABLE, Tactics, waiting=world.get(TABLE, Tactics).waiting[1:])
    world.emit(SlotTaken(ship, slot, place + 1))
    world.then(TakeSlots())
