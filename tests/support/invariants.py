"""What must be true of any battle, between any two beats."""

from collections import Counter

import esper

from game.content.deck_plan import Where
from game.content.layout import layout_of
from game.content.ships import Kind
from game.rules.crewed.components import (
    Condition,
    Crew,
    Duty,
    Freight,
    Hull,
    InnerArmor,
    Pilot,
    Position,
    Room,
    Steam,
    Stores,
    Tethers,
    Visitors,
)
from game.rules.crewed.jobs import Spot
from game.rules.crewed.ships import hull_of, output, rooms_of
from game.table.components import TABLE, Pose, Round, Ship
from game.table.physics import airspace


def check_invariants(world, sound=None):
    """`sound` remembers each ship as she last passed, so that only changed ones are checked."""
    sound, acting = {} if sound is None else sound, world.get(TABLE, Round).acting
    for ship in world.ships:
        vessel = world.get(ship, Ship)
        parts = map(esper.components_for_entity, (ship, *vessel.rooms, *vessel.crew))
        if (now := (ship == acting, *parts)) != sound.get(ship):
            sound[ship] = now
            if ship in world.in_battle():
                _check_place(world, ship)
                _check_fabric(world, ship)
                _check_crew(world, ship)
    _check_nobody_is_in_two_places(world)
    lines = [(line.ship, line.room) for line in world.get(TABLE, Tethers).lines]
    assert len(set(lines)) == len(lines)
    crates = world.get(TABLE, Freight).crates
    assert sum(crate.pieces for crate in crates) == len(crates)


def shells_in_the_world(battle):
    snapshot = battle.snapshot()
    fuel = {
        room for ship in battle.world.ships for room in rooms_of(battle.world, ship, Kind.FURNACE)
    }
    stored = sum(stores.left for room, stores in snapshot[Stores].items() if room not in fuel)
    return stored + sum(crew.load.shells for crew in snapshot[Crew].values())


def _check_nobody_is_in_two_places(world):
    crews = Counter(hand for ship in world.ships for hand in world.get(ship, Ship).crew)
    assert set(crews.values()) <= {1}
    visits = [(hand, ship) for ship in world.ships for hand in world.get(ship, Visitors).hands]
    away, burdens = [], Counter()
    for hand in crews:
        crew = world.get(hand, Crew)
        assert hand in world.get(crew.ship, Ship).crew
        if crew.spot.ship != crew.ship and crew.spot.where is not Where.GONE:
            away.append((hand, crew.spot.ship))
        if crew.load.casualty:
            burdens[crew.load.casualty] += 1
            assert world.get(crew.load.casualty, Crew).spot == crew.spot and crew.health
        assert crew.load.size >= crew.load.shells >= 0 and 0 <= world.get(hand, Duty).spent <= 2
        assert not (crew.health and crew.spot.where is Where.GONE)
    assert sorted(visits) == sorted(away)
    assert set(burdens.values()) <= {1}


def _check_place(world, ship):
    pose, air = world.get(ship, Pose), airspace(world.setup.terrain)
    assert 0 <= pose.altitude <= 20
    assert pose.heading in range(8)
    assert world.setup.terrain.contains(pose.x, pose.y)
    assert (pose.x * 1024).is_integer() and (pose.y * 1024).is_integer()
    assert air.clears(pose, hull_of(world.design(ship)), 0), "a hull is inside the ground"


def _check_fabric(world, ship):
    design, rooms, hull = world.design(ship), world.get(ship, Ship).rooms, world.get(ship, Hull)
    left = [world.get(room, Condition).left for room in rooms]
    assert sum(left) == hull.condition
    for room, fitted, condition in zip(rooms, design.compartments, left, strict=True):
        assert 0 <= condition <= fitted.condition
        assert world.get(room, Room).wrecked == (condition == 0)
        assert 0 <= world.get(room, Room).fire <= 120
        assert (world.find(room, Stores) or Stores(0)).left >= 0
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
            assert (
                world.get(holder, Crew).health
                and world.get(holder, Crew).spot == Spot(ship, world.get(room, Room).index)
                and holder in vessel.crew
            )
            assert not world.get(room, Room).wrecked
    helm = world.get(rooms_of(world, ship, Kind.BRIDGE)[0], Position).holder
    assert world.get(ship, Pilot).at_helm == (helm is not None)
