"""Fitting out: a ship's components as the battle starts, or as an enemy must suppose them."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from game.content.compass import POINTS
from game.content.errors import Flaw
from game.content.layout import layout_of
from game.content.scenarios import Deployment, Setup, afflicted
from game.content.ships import POSITIONS, Design, Kind, Skill, Trade
from game.content.tables import Grade, Muster, Tables
from game.content.toml import folded
from game.content.weather import CloudKind, Weather
from game.rules.crewed.arcs import starting_arc
from game.rules.crewed.attacks import ranging_shots
from game.rules.crewed.banks import holds
from game.rules.crewed.components import (
    Condition,
    Crate,
    Crew,
    Duty,
    Evasion,
    Fall,
    Freight,
    Gun,
    Hull,
    InnerArmor,
    Laying,
    Pilot,
    Position,
    Reckoning,
    Rigging,
    Room,
    StandingOrders,
    Standoff,
    Steam,
    Stores,
    Tactics,
    Tethers,
    Visitors,
    Way,
)
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job, Spot, Task
from game.rules.crewed.people import open_rooms
from game.rules.crewed.positions import man_positions
from game.rules.crewed.ships import hull_of, rooms_of
from game.rules.crewed.systems.hands import expose
from game.table.components import TABLE, Component, Pose, Ship, Sighting
from game.table.geometry import quantised
from game.table.physics import Body, airspace
from game.table.world import World


def _starting_pose(ship: Deployment) -> Pose:
    heading = POINTS.index(ship.heading)
    return Pose(quantised(ship.x), quantised(ship.y), heading, ship.altitude)


def check_starts(setup: Setup) -> None:
    air, placed, names = airspace(setup.terrain), list[Body](), list[str]()
    for s, side in enumerate(setup.scenario.sides, 1):
        for n, ship in enumerate(side.ships, 1):
            pose, hull = _starting_pose(ship), hull_of(setup.designs[ship.design])
            place = f"sides #{s}, ships #{n}"
            if (ground := air.ground_under(pose, hull)) > pose.altitude:
                raise Flaw(
                    place, f"the ground under {ship.name} is {ground} high. Start it higher."
                )
            ashore = setup.terrain.elevation(pose.x, pose.y) and ground == pose.altitude
            if not setup.designs[ship.design].flies and not ashore:
                fix = (
                    f"Give it altitude {ground}"
                    if setup.terrain.elevation(pose.x, pose.y)
                    else "Move it out of the sea"
                )
                raise Flaw(place, f"{ship.name} must stand on the ground. {fix}.")
            solid = (
                b for b in (setup.terrain.weather or Weather()).banks if b.kind is CloudKind.SOLID
            )
            if not setup.designs[ship.design].monster and any(holds(bank, pose) for bank in solid):
                raise Flaw(place, f"{ship.name} is inside solid cloud. Only a monster can be.")
            feet = (setup.terrain.weather or Weather()).feet(pose.altitude)
            breathes = layout_of(setup.designs[ship.design]).of_kind[Kind.LIFE_SUPPORT]
            if feet >= setup.tables.sky.thin_air.kills_at and not breathes:
                fix = "Start her lower, or lower the map's base height."
                raise Flaw(place, f"{ship.name} would die of the thin air at {feet:,} ft. {fix}")
            for contact in air.touching(pose, hull, placed):
                raise Flaw(place, f"{ship.name} overlaps {names[contact.ship or 0]}. Move one.")
            placed.append(Body(len(names), pose, hull))
            names.append(ship.name)


def deploy(world: World, seed: int) -> None:
    scenario, tables = world.setup.scenario, world.setup.tables
    world.attach(TABLE, Tactics(), Standoff(given=(0.0,) * len(scenario.sides)))
    crates = (Crate(c.name, c.x, c.y, c.size, c.weight) for c in scenario.cargo)
    world.attach(TABLE, Tethers(), Freight(tuple(crates)))
    # Names are cosmetic, so they leave the battle's dice alone.
    names = tables.crew.names(Random(f"names {seed}"))
    for side, fleet in enumerate(scenario.sides):
        for entry in fleet.ships:
            design, pose = world.setup.designs[entry.design], _starting_pose(entry)
            commander = scenario.side_named(entry.commanded_by) if entry.commanded_by else side
            ship = world.spawn(
                Ship(entry.name, entry.design, side, commander),
                Sighting(seen_by=tuple(sorted(set(world.teams))), known_to=(world.teams[side],)),
                pose,
                Hull(design.condition, tuple(layout_of(design).outer_armor)),
                Way(pose, evading=design.flies, headway=entry.speed * design.flies),
                Reckoning(design.output(Kind.TANK)),
                Evasion(),
                Pilot(),
                Visitors(),
                *_ship_secrets(design),
            )
            rooms = tuple(
                world.spawn(
                    Room(ship, index),
                    *([Gun(starting_arc(room.mount))] if room.mount else []),
                    *_room_secrets(design, index, tables),
                )
                for index, room in enumerate(design.compartments)
            )
            crew = _crew(design, ship, tables.crew, entry.crew, chain(entry.crew_names, names))
            hands = tuple(world.spawn(hand, _duty(hand)) for hand in crew)
            world.change(ship, Ship, rooms=rooms, crew=hands)
            for trouble in entry.troubles:
                index, malfunction = afflicted(design, tables, trouble)
                world.change(rooms[index], Room, fire=trouble.fire)
                world.change(rooms[index], Condition, malfunction=malfunction)
            man_positions(world, ship, range(len(rooms)))
            _register(world, ship, entry.registered)
            if open_rooms(design):
                expose(world, ship)


def _register(world: World, ship: int, targets: tuple[str, ...]) -> None:
    everyone = (entry for side in world.setup.scenario.sides for entry in side.ships)
    places = (_starting_pose(e) for e in everyone if folded(e.name) in map(folded, targets))
    falls = tuple(Fall(at.x, at.y, ranging_shots(world)) for at in places)
    for gun in rooms_of(world, ship, Kind.GUN) if falls else ():
        if piece(world, gun).quality.indirect:
            world.change(gun, Laying, falls=falls)


def _duty(hand: Crew) -> Duty:
    return Duty(Job(Task.MAN, hand.spot), hand.spot.room)


def _ship_secrets(design: Design) -> list[Component]:
    inner = InnerArmor(tuple(layout_of(design).inner_armor))
    return [inner, Steam(design.output(Kind.TANK)), StandingOrders(), Rigging()]


def _room_secrets(design: Design, index: int, tables: Tables) -> list[Component]:
    room, rulings, of_kind = design.compartments[index], tables.rulings, layout_of(design).of_kind
    parts: list[Component] = [Condition(room.condition), Position()]
    match room.kind:
        case Kind.GUN:
            parts += [Stores(rulings.rack), Laying(hands=max(1, len(room.crew)))]
        case Kind.FURNACE:
            parts.append(Stores(rulings.fuel_per_furnace))
        case Kind.MAGAZINE:
            shells = rulings.magazine_per_gun * len(of_kind[Kind.GUN])
            parts.append(Stores(shells // len(of_kind[Kind.MAGAZINE])))
    return parts


def _crew(
    design: Design, ship: int, muster: Muster, grade: Grade, names: Iterator[str]
) -> list[Crew]:
    def skills(trade: Trade) -> dict[Skill, int]:
        base = muster.grades[grade]
        return dict.fromkeys(Skill, base) | dict.fromkeys(
            muster.trades[trade], base + muster.trade_bonus
        )

    if design.monster:
        # Its wits hold each Position as a hand would, but cannot be hurt or moved.
        wits = dict.fromkeys(Skill, muster.grades[grade] + muster.trade_bonus)
        return [
            Crew(part.title, Trade.PILOT, wits, ship, Spot(ship, index), muster.health)
            for index, part in enumerate(design.compartments)
            if part.kind in POSITIONS
        ]
    return [
        Crew(next(names), trade, skills(trade), ship, Spot(ship, index), muster.health)
        for index, compartment in enumerate(design.compartments)
        for trade in compartment.crew
    ]
