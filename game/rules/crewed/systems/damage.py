"""Armor, Condition, wrecks, injuries and malfunctions."""

from collections.abc import Iterable
from math import ceil

from game.content.deck_plan import Where
from game.content.layout import OPPOSITE, Face, layout_of
from game.content.ordnance import Quality
from game.content.ships import Kind
from game.content.tables import Malfunction
from game.rules.crewed.components import Condition, Hull, InnerArmor, Room, Standoff, Stores
from game.rules.crewed.endings import seen_by_all
from game.rules.crewed.events import CaughtFire, Hit, Malfunctioned, Wrecked
from game.rules.crewed.hit_table import path_from
from game.rules.crewed.impacts import crash_order
from game.rules.crewed.malfunctions import malfunction_check, malfunction_table
from game.rules.crewed.ordnance_events import Blasted
from game.rules.crewed.people import people_aboard
from game.rules.crewed.positions import man_positions
from game.rules.crewed.ships import armor, room_at
from game.rules.crewed.steps import Blow, BlowUp, Crash, RollMalfunction, ShakeCrew
from game.rules.crewed.systems.hands import injure
from game.rules.crewed.systems.steam import vent
from game.table.components import TABLE, Round, Ship
from game.table.world import System, World

_PLAIN = Quality()


class Damage(System):
    handles = (Blow, Crash, ShakeCrew, RollMalfunction)

    def process(self, world: World, step: Blow | Crash | ShakeCrew | RollMalfunction) -> None:
        ship, design = step.ship, world.design(step.ship)
        match step:
            case Blow():
                rooms = path_from(layout_of(design), step.room, step.face)
                parts = [(room, part) for room in rooms for part in (step.face, None)]
                _spend(world, ship, step.damage, step.face, parts, step.quality, step.raking)
                _burst(world, ship, step.room, step.quality)
            case Crash():
                _spend(world, ship, step.damage, step.face, crash_order(design, step.face))
                _injure(world, ship, None, step.injury)
            case ShakeCrew():
                _injure(world, ship, None, step.injury)
            case RollMalfunction():
                _roll_malfunction(world, step)


def _spend(
    world: World,
    ship: int,
    pool: int,
    face: Face,
    parts: Iterable[tuple[int, Face | None]],
    quality: Quality = _PLAIN,
    raking: bool = False,
) -> None:
    """Works damage through bulkheads (with a face) and compartments (without) until it is gone."""
    rooms, stopped, taken = world.get(ship, Ship).rooms, dict[int, int](), dict[int, int]()
    pierce = quality.pierce + world.setup.tables.ordnance.raking_pierce * raking
    for room, part in parts:
        if not pool:
            break
        if part:
            pool -= stopped.setdefault(
                room, _wear(world, ship, room, part, pool, pierce, quality.breach)
            )
        else:
            pool -= taken.setdefault(room, min(pool, world.get(rooms[room], Condition).left))
    if stopped and seen_by_all(world, ship):
        world.change(TABLE, Standoff, damage_done=True)
    for room in stopped:
        damage = taken.get(room, 0)
        world.emit(Hit(ship, room, face, stopped[room], damage))
        harm(world, ship, room, damage)
        _injure(world, ship, room, damage if quality.blast else damage // 2)
        if world.get(rooms[room], Room).jury_rigged:
            world.change(rooms[room], Room, jury_rigged=False)
    world.then(*(RollMalfunction(ship, room, raking=raking) for room in taken if taken[room]))


def _wear(
    world: World, ship: int, room: int, face: Face, damage: int, pierce: int, breach: int
) -> int:
    """Returns how much of the damage the bulkhead stops."""
    design, left = world.design(ship), armor(world, ship, room, face)
    holding = max(0, left - pierce)
    if breach and left and design.gear.layered_plate:
        holding += world.setup.tables.ordnance.layered_plate
    stopped = min(damage, ceil(holding / (1 + breach)))
    outer, plate = layout_of(design).bulkheads[room][face]
    plates = list((world.get(ship, Hull) if outer else world.get(ship, InnerArmor)).armor)
    plates[plate] -= min(left, holding, stopped * (1 + breach))
    world.change(ship, Hull if outer else InnerArmor, armor=tuple(plates))
    return stopped


def _burst(world: World, ship: int, index: int, quality: Quality) -> None:
    if quality.blast:
        world.emit(Blasted(ship, index))
        for face, room in layout_of(world.design(ship)).neighbours[index].items():
            if room is not None and (left := world.get(room_at(world, ship, room), Condition).left):
                world.emit(Hit(ship, room, OPPOSITE[face], 0, min(left, quality.blast)))
                harm(world, ship, room, quality.blast)
                _injure(world, ship, room, quality.blast)
    if quality.burn:
        _ignite(world, ship, index, quality.burn)


def _ignite(world: World, ship: int, index: int, severity: int, explosion: int = 0) -> None:
    if world.design(ship).burns:
        room = room_at(world, ship, index)
        world.change(room, Room, fire=max(severity, world.get(room, Room).fire))
        world.emit(CaughtFire(ship, index, severity, explosion))


def harm(world: World, ship: int, index: int, damage: int) -> None:
    """Takes Condition from one compartment."""
    room = world.get(ship, Ship).rooms[index]
    left = world.get(room, Condition).left
    if not (damage := min(damage, left)):
        return
    world.change(ship, Hull, condition=world.get(ship, Hull).condition - damage)
    if left > damage:
        world.change(room, Condition, left=left - damage)
        return
    world.put(room, Condition(0))
    world.change(room, Room, wrecked=True)
    world.emit(Wrecked(ship, index))
    man_positions(world, ship, [index])
    _leak(world, ship, index)


def _leak(world: World, ship: int, index: int) -> None:
    """Between its turns, all of a ship's steam is in its tanks."""
    is_tank = world.design(ship).compartments[index].kind is Kind.TANK
    if is_tank and world.get(TABLE, Round).acting != ship:
        vent(world, ship)


def _injure(world: World, ship: int, room: int | None, damage: int) -> None:
    """Hurts those in or on a compartment, or with None everyone aboard."""
    if damage <= world.setup.tables.crew.toughness:
        return
    struck = [
        (crew.health, hand)
        for hand, crew in people_aboard(world, ship)
        if crew.spot.where is not Where.GROUND and room in (None, crew.spot.room)
    ]
    if world.design(ship).flies:
        for _, hand in struck:
            injure(world, hand, damage)
        return
    # A ground gun's crew take it as one group, so they fall one at a time.
    pool = 2 * damage
    for health, hand in sorted(struck):
        injure(world, hand, min(pool, health), soakable=False)
        pool -= min(pool, health)


def _roll_malfunction(world: World, step: RollMalfunction) -> None:
    ship, index = step.ship, step.room
    room, fitted = world.get(ship, Ship).rooms[index], world.design(ship).compartments[index]
    if not (left := world.get(room, Condition).left):
        return
    raking = world.setup.tables.ordnance.raking_malfunction * step.raking
    total = (
        malfunction_check(fitted.condition - left, step.overspeed, raking).roll(world, ship).total
    )
    table = malfunction_table(world, ship, fitted.kind)
    # A fire breaks machinery, but does not feed itself.
    reached = [row for row in table if row.roll <= total and not (step.from_fire and row.fire)]
    if reached:
        suffer(world, ship, index, max(reached, key=lambda row: row.roll))


def suffer(world: World, ship: int, index: int, row: Malfunction) -> None:
    room = world.get(ship, Ship).rooms[index]
    if row.destroys and (world.find(room, Stores) or Stores(0)).left:
        world.then(BlowUp(ship, index))
        return
    world.emit(Malfunctioned(ship, index, row, audience=world.aboard(ship)))
    current = world.get(room, Condition).malfunction
    if row.severity > (current.severity if current else 0):
        world.change(room, Condition, malfunction=row)
        _leak(world, ship, index)
    if row.fire:
        _ignite(world, ship, index, row.fire, min(row.damage, world.get(room, Condition).left))
    harm(world, ship, index, row.damage)
    _injure(world, ship, index, row.injury)
