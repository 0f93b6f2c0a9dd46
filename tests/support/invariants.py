"""What must be true of any battle, between any two beats."""

from game.content.layout import layout_of
from game.content.ships import Kind
from game.rules.crewed.components import (
    Condition,
    Crew,
    Hull,
    InnerArmor,
    Pilot,
    Position,
    Room,
    Steam,
    Stores,
)
from game.rules.crewed.flight import Sky
from game.rules.crewed.ships import output, rooms_of
from game.table.components import TABLE, Pose, Round, Ship


def check_invariants(world):
    for ship in world.in_battle():
        _check_place(world, ship)
        _check_fabric(world, ship)
        _check_crew(world, ship)


def _check_place(world, ship):
    pose, sky = world.get(ship, Pose), Sky(world, ship)
    assert 0 <= pose.altitude <= 20
    assert pose.heading in range(8)
    assert world.setup.terrain.contains(pose.x, pose.y)
    assert (pose.x * 1024).is_integer() and (pose.y * 1024).is_integer()
    assert sky.air.clears(pose, sky.hull, 0), "a hull is inside the ground"


def _check_fabric(world, ship):
    design, rooms, hull = world.design(ship), world.get(ship, Ship).rooms, world.get(ship, Hull)
    left = [world.get(room, Condition).left for room in rooms]
    assert sum(left) == hull.condition
    for room, fitted, condition in zip(rooms, design.compartments, left, strict=True):
        assert 0 <= condition <= fitted.condition
        assert world.get(room, Room).wrecked == (condition == 0)
        assert 0 <= world.get(room, Room).fire <= 120
    layout, plates = layout_of(design), hull.armor + world.get(ship, InnerArmor).armor
    assert all(
        0 <= a <= b for a, b in zip(plates, layout.outer_armor + layout.inner_armor, strict=True)
    )
    steam = world.get(ship, Steam)
    assert 0 <= steam.reserved <= steam.pressure
    if world.get(TABLE, Round).acting != ship:
        assert steam.pressure <= output(world, ship, Kind.TANK)
    for gun in rooms_of(world, ship, Kind.GUN):
        assert 0 <= world.get(gun, Stores).left <= world.setup.tables.rulings.rack


def _check_crew(world, ship):
    vessel = world.get(ship, Ship)
    assert all(0 <= world.get(hand, Crew).health <= 20 for hand in vessel.crew)
    for room in vessel.rooms:
        if (holder := world.get(room, Position).holder) is not None:
            assert world.get(holder, Crew).health and world.get(holder, Crew).room == room
            assert not world.get(room, Room).wrecked
    helm = world.get(rooms_of(world, ship, Kind.BRIDGE)[0], Position).holder
    assert world.get(ship, Pilot).at_helm == (helm is not None)
