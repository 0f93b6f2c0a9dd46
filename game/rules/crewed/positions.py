"""Who mans each compartment's Position."""

from collections.abc import Iterable

from game.content.ships import POSITIONS, Kind, Skill
from game.rules.crewed.components import Crew, Pilot, Position, Room
from game.rules.crewed.jobs import Spot
from game.rules.crewed.ships import helmsman, skill_modifiers
from game.table.components import Ship
from game.table.world import World


def best_holder(crew: Iterable[tuple[int, Crew]], spot: Spot, kind: Kind) -> int | None:
    """The ablest of those on their feet in the compartment."""
    if kind not in POSITIONS:
        return None
    skill = POSITIONS[kind][1]
    best, most = None, -1
    for hand, each in crew:
        if each.spot == spot and each.health and each.skills[skill] > most:
            best, most = hand, each.skills[skill]
    return best


def man_positions(world: World, ship: int, rooms: Iterable[int]) -> list[tuple[int, int]]:
    """Fills these compartments' Positions afresh. Returns those with a new holder, and who."""
    vessel, fitted, relieved = world.get(ship, Ship), world.design(ship).compartments, []
    crew = [(hand, world.get(hand, Crew)) for hand in vessel.crew]
    for index in rooms:
        room, kind = vessel.rooms[index], fitted[index].kind
        wrecked = world.get(room, Room).wrecked
        holder = None if wrecked else best_holder(crew, Spot(ship, index), kind)
        if holder == world.get(room, Position).holder:
            continue
        world.put(room, Position(holder))
        if holder is not None:
            relieved.append((index, holder))
        if kind is Kind.BRIDGE:
            show_pilot(world, ship)
    return relieved


def show_pilot(world: World, ship: int) -> None:
    if (hand := helmsman(world, ship)) is None:
        world.put(ship, Pilot())
        return
    skills = (skill_modifiers(world, hand, skill) for skill in (Skill.PILOTING, Skill.AIRMANSHIP))
    world.put(ship, Pilot(True, *(sum(modifiers.values()) for modifiers in skills)))
