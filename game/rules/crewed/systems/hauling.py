"""Picking loads up and putting them down, which takes no Action."""

from msgspec.structs import replace

from game.content.deck_plan import Where
from game.rules.crewed.components import Crew, Load, Stores
from game.rules.crewed.crew_events import HandledCasualty, HandledShells, Idle
from game.rules.crewed.deeds import casualty_size, itinerary, room_for_shells, shell_size
from game.rules.crewed.jobs import Job, Task
from game.rules.crewed.ships import room_at
from game.rules.crewed.systems.freight import change_crate
from game.rules.crewed.systems.hands import set_down, who, witnesses
from game.table.world import World

HAULS = (Task.HAUL_SHELLS, Task.RESCUE, Task.FETCH)


def handle_load(world: World, hand: int, job: Job) -> bool:
    """True once the job's load has been delivered."""
    crew = world.get(hand, Crew)
    legs = itinerary(world, crew, job)
    if isinstance(legs, Idle) or legs[0][0] != crew.spot:
        return False
    if len(legs) > 1:
        _pick_up(world, hand, crew, job)
        return False
    if job.task is Task.HAUL_SHELLS:
        _stow(world, hand, crew, min(crew.load.shells, room_for_shells(world, *job.spot[:2])))
    else:
        set_down(world, hand)
    return True


def _pick_up(world: World, hand: int, crew: Crew, job: Job) -> None:
    load = crew.load
    if job.task is Task.HAUL_SHELLS:
        shells = min(job.subject, world.get(room_at(world, *crew.spot[:2]), Stores).left)
        _restock(world, hand, crew, -shells)
        load = Load(shells * shell_size(world, *job.spot[:2]), shells)
    elif job.task is Task.RESCUE:
        name, audience = world.get(job.subject, Crew).name, witnesses(world, hand)
        world.emit(HandledCasualty(*who(world, hand), name, True, audience=audience))
        load = replace(load, casualty=job.subject, size=load.size + casualty_size(world))
    elif crew.spot.where is Where.GROUND:
        crate = change_crate(world, job.subject, holder=hand)
        load = replace(load, crate=job.subject, size=load.size + crate.size)
    world.change(hand, Crew, load=load)


def _stow(world: World, hand: int, crew: Crew, shells: int) -> None:
    _restock(world, hand, crew, shells)
    left = crew.load.shells - shells
    world.change(hand, Crew, load=Load(crew.load.size * left // crew.load.shells, left))


def _restock(world: World, hand: int, crew: Crew, shells: int) -> None:
    room, audience = room_at(world, *crew.spot[:2]), witnesses(world, hand)
    world.put(room, Stores(world.get(room, Stores).left + shells))
    world.emit(HandledShells(*who(world, hand), crew.spot.room, shells, audience=audience))
