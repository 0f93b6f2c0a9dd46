"""Who mans each compartment's Position."""

from game.content.ships import Kind
from game.content.tables import Skill
from game.rules.crewed.components import Crew, Pilot, Position, Room
from game.table.components import Ship
from game.table.world import World

POSITIONS = {
    Kind.BRIDGE: ("Helm", Skill.PILOTING),
    Kind.GUN: ("Gunner", Skill.CANNONEERING),
    Kind.ENGINE: ("Engineer", Skill.MECHANICAL),
    Kind.FURNACE: ("Stoker", Skill.MECHANICAL),
    Kind.MAGAZINE: ("Loader", Skill.STRENGTH),
}


def best_holder(crew: dict[int, Crew], room: int, kind: Kind) -> int | None:
    """The ablest of those on their feet in the compartment."""
    if kind not in POSITIONS:
        return None
    present = [entity for entity, hand in crew.items() if hand.room == room and hand.health]
    return max(present, key=lambda entity: crew[entity].skills[POSITIONS[kind][1]], default=None)


def man_positions(world: World, ship: int) -> list[tuple[int, Crew]]:
    """Fills every Position afresh, and returns the compartments that have a new holder."""
    vessel, relieved = world.get(ship, Ship), []
    crew = {hand: world.get(hand, Crew) for hand in vessel.crew}
    for index, fitted in enumerate(world.design(ship).compartments):
        room = vessel.rooms[index]
        holder = None if world.get(room, Room).wrecked else best_holder(crew, room, fitted.kind)
        if holder == world.get(room, Position).holder:
            continue
        world.put(room, Position(holder))
        if holder is not None:
            relieved.append((index, crew[holder]))
        if fitted.kind is Kind.BRIDGE:
            world.put(ship, Pilot() if holder is None else _pilot(crew[holder]))
    return relieved


def _pilot(hand: Crew) -> Pilot:
    return Pilot(True, hand.skills[Skill.PILOTING], hand.skills[Skill.AIRMANSHIP])
