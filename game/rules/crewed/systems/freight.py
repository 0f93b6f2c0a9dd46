"""Cargo changes hands."""

from typing import Any

from msgspec.structs import replace

from game.rules.crewed.cargo import crates_near
from game.rules.crewed.components import Crate, Freight
from game.rules.crewed.events import CargoHandled, Stowage
from game.rules.crewed.systems.lookout import give_away
from game.table.components import TABLE, Pose
from game.table.world import World


def change_crate(world: World, index: int, **fields: Any) -> Crate:
    crates = list(world.get(TABLE, Freight).crates)
    crates[index] = replace(crates[index], **fields)
    world.put(TABLE, Freight(tuple(crates)))
    return crates[index]


def shift_crate(
    world: World, ship: int, index: int, how: Stowage, at: tuple[float, float] | None = None
) -> Crate:
    """Into the ship, or if `at` is given, out of her to there."""
    give_away(world, ship)
    if at is None:
        crate = change_crate(world, index, holder=ship)
    else:
        team = world.team(ship) if how is Stowage.DELIVERED else None
        crate = change_crate(world, index, holder=None, x=at[0], y=at[1], delivered_to=team)
    world.emit(CargoHandled(ship, index, crate.name, how))
    return crate


def unload(world: World, ship: int, how: Stowage) -> None:
    pose = world.get(ship, Pose)
    for index, crate in enumerate(world.get(TABLE, Freight).crates):
        if crate.holder == ship:
            shift_crate(world, ship, index, how, (pose.x, pose.y))


def pack(world: World, ship: int, at: tuple[float, float]) -> None:
    """All the loose cargo in reach goes into one box, which lies where the first of it did."""
    crates = crates_near(world, at)
    first, *rest = crates
    pieces = sum(crate.pieces for crate in crates.values())
    size = sum(crate.size for crate in crates.values())
    weight = sum(crate.weight for crate in crates.values())
    for index in rest:
        change_crate(world, index, pieces=0, weight=0)
    box = change_crate(
        world, first, name=f"Box of {pieces} pieces", pieces=pieces, size=size, weight=weight
    )
    world.emit(CargoHandled(ship, first, box.name, Stowage.PACKED))
