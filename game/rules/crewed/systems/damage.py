"""Armor, Condition, wrecks, injuries and malfunctions."""

from collections.abc import Iterable

from game.content.deck_plan import Where
from game.content.layout import Face, layout_of
from game.content.ships import Kind
from game.content.tables import Malfunction
from game.rules.crewed.components import Condition, Hull, InnerArmor, Room, Standoff
from game.rules.crewed.events import CaughtFire, Hit, Malfunctioned, Wrecked
from game.rules.crewed.hit_table import path_from
from game.rules.crewed.impacts import crash_order
from game.rules.crewed.people import people_aboard
from game.rules.crewed.positions import man_positions
from game.rules.crewed.ships import armor
from game.rules.crewed.steps import Blow, Crash, RollMalfunction, ShakeCrew
from game.rules.crewed.systems.hands import injure
from game.rules.crewed.systems.steam import vent
from game.table.checks import Check
from game.table.components import TABLE, Round, Ship
from game.table.world import System, World


class Damage(System):
    handles = (Blow, Crash, ShakeCrew, RollMalfunction)

    def process(self, world: World, step: Blow | Crash | ShakeCrew | RollMalfunction) -> None:
        ship, design = step.ship, world.design(step.ship)
        match step:
            case Blow():
                rooms = path_from(layout_of(design), step.room, step.face)
                parts = [(room, part) for room in rooms for part in (step.face, None)]
                _spend(world, ship, step.damage, step.face, parts)
            case Crash():
                _spend(world, ship, step.damage, step.face, crash_order(design, step.face))
                _injure(world, ship, None, step.injury)
            case ShakeCrew():
                _injure(world, ship, None, step.injury)
            case RollMalfunction():
                _roll_malfunction(world, step)


def _spend(
    world: World, ship: int, pool: int, face: Face, parts: Iterable[tuple[int, Face | None]]
) -> None:
    """Works damage through bulkheads (with a face) and compartments (without) until it is gone."""
    rooms, stopped, taken = world.get(ship, Ship).rooms, dict[int, int](), dict[int, int]()
    for room, part in parts:
        if not pool:
            break
        if part:
            pool -= stopped.setdefault(room, _wear(world, ship, room, part, pool))
        else:
            pool -= taken.setdefault(room, min(pool, world.get(rooms[room], Condition).left))
    world.change(
        TABLE, Standoff, damage_done=world.get(TABLE, Standoff).damage_done or bool(stopped)
    )
    for room in stopped:
        damage = taken.get(room, 0)
        world.emit(Hit(ship, room, face, stopped[room], damage))
        harm(world, ship, room, damage)
        _injure(world, ship, room, damage // 2)
    world.then(*(RollMalfunction(ship, room) for room in taken if taken[room]))


def _wear(world: World, ship: int, room: int, face: Face, damage: int) -> int:
    stopped = min(damage, armor(world, ship, room, face))
    outer, plate = layout_of(world.design(ship)).bulkheads[room][face]
    plates = list((world.get(ship, Hull) if outer else world.get(ship, InnerArmor)).armor)
    plates[plate] -= stopped
    world.change(ship, Hull if outer else InnerArmor, armor=tuple(plates))
    return stopped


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
    if damage > world.setup.tables.crew.toughness:
        for hand, crew in list(people_aboard(world, ship)):
            if crew.spot.where is not Where.GROUND and room in (None, crew.spot.room):
                injure(world, hand, damage)


def malfunction_check(damage: int, overspeed: int) -> Check:
    if overspeed:
        return Check("overspeed", {"damage": damage, "Overspeed": overspeed * 10}, die_divisor=4)
    return Check("malfunction", {"damage": damage})


def _roll_malfunction(world: World, step: RollMalfunction) -> None:
    ship, index = step.ship, step.room
    room, fitted = world.get(ship, Ship).rooms[index], world.design(ship).compartments[index]
    if not (left := world.get(room, Condition).left):
        return
    total = malfunction_check(fitted.condition - left, step.overspeed).roll(world, ship).total
    table = world.setup.tables.malfunctions.get(fitted.kind, ())
    # A fire breaks machinery, but does not feed itself.
    reached = [row for row in table if row.roll <= total and not (step.from_fire and row.fire)]
    if reached:
        suffer(world, ship, index, max(reached, key=lambda row: row.roll))


def suffer(world: World, ship: int, index: int, row: Malfunction) -> None:
    room = world.get(ship, Ship).rooms[index]
    world.emit(Malfunctioned(ship, index, row, audience=world.aboard(ship)))
    current = world.get(room, Condition).malfunction
    if row.severity > (current.severity if current else 0):
        world.change(room, Condition, malfunction=row)
        _leak(world, ship, index)
    if row.fire:
        world.change(room, Room, fire=max(row.fire, world.get(room, Room).fire))
        world.emit(
            CaughtFire(ship, index, row.fire, min(row.damage, world.get(room, Condition).left))
        )
    harm(world, ship, index, row.damage)
    _injure(world, ship, index, row.injury)
