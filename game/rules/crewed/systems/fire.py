"""Fires burn their compartments and those in them, grow, and spread."""

from game.content.deck_plan import Via, Where, deck_plan
from game.content.layout import Face, layout_of
from game.content.weather import Downfall
from game.rules.crewed.banks import downfall_at
from game.rules.crewed.components import Condition, Room
from game.rules.crewed.events import Burned, CaughtFire
from game.rules.crewed.jobs import Spot
from game.rules.crewed.passages import destroyed
from game.rules.crewed.people import people_at
from game.rules.crewed.ships import room_at
from game.rules.crewed.steps import Burn, BurnRoom, RollMalfunction
from game.rules.crewed.systems.damage import harm
from game.rules.crewed.systems.walking import scorch
from game.table.checks import Check
from game.table.components import Pose, Ship
from game.table.world import System, World


class Fires(System):
    handles = (Burn, BurnRoom)

    def process(self, world: World, step: Burn | BurnRoom) -> None:
        if isinstance(step, BurnRoom):
            _burn(world, step.ship, step.room)
            return
        rooms = (world.get(room, Room) for room in world.get(step.ship, Ship).rooms)
        if burning := [BurnRoom(step.ship, room.index) for room in rooms if room.fire]:
            world.then(*burning)


def _burn(world: World, ship: int, index: int) -> None:
    room, rulings = room_at(world, ship, index), world.setup.tables.rulings
    severity, left = world.get(room, Room).fire, world.get(room, Condition).left
    damage = min(severity // rulings.fire_per_damage, left)
    change = rulings.fire_grows_by if left else -rulings.fire_shrinks_in_a_wreck
    if rain := downfall_at(world, world.get(ship, Pose)) is Downfall.RAIN:
        change = min(0, change) - world.setup.tables.sky.rain_damps
    grown = max(0, min(rulings.greatest_fire, severity + change))
    world.change(room, Room, fire=grown)
    world.emit(Burned(ship, index, damage, grown))
    harm(world, ship, index, damage)
    for hand, crew in people_at(world, Spot(ship, index)):
        if crew.health:
            scorch(world, hand, severity)
    if not rain and severity > rulings.fire_spreads_over and (fuel := _open_to(world, ship, index)):
        die = Check("fire spreading", {}).roll(world, ship).die
        if die <= severity - rulings.fire_spreads_over:
            caught = fuel[world.die(len(fuel)) - 1]
            world.change(room_at(world, ship, caught), Room, fire=rulings.spread_fire)
            world.emit(CaughtFire(ship, caught, rulings.spread_fire, spread=True))
    if severity >= rulings.raging_fire:
        world.then(RollMalfunction(ship, index, from_fire=True))


def _open_to(world: World, ship: int, index: int) -> list[int]:
    """The neighbours not yet alight that a door, stairwell or destroyed floor opens onto."""
    design, found = world.design(ship), []
    ways = deck_plan(design).ways[index, Where.INSIDE]
    for face, other in layout_of(design).neighbours[index].items():
        if other is None or world.get(room_at(world, ship, other), Room).fire:
            continue
        joined = ways.get((other, Where.INSIDE)) in (Via.DOOR, Via.STAIRS)
        if joined or (face in (Face.FLOOR, Face.CEILING) and destroyed(world, ship, index, face)):
            found.append(other)
    return found
