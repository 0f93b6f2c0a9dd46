"""Fitting out: a ship's components as the battle starts, or as an enemy must suppose them."""

from collections.abc import Iterator
from itertools import repeat
from random import Random

from msgspec.structs import replace

from game.content.errors import Flaw
from game.content.layout import layout_of
from game.content.scenarios import Compass, Deployment, Setup
from game.content.ships import Design, Kind, Trade
from game.content.tables import Grade, Muster, Skill, Tables
from game.rules.crewed.arcs import starting_arc
from game.rules.crewed.components import (
    Condition,
    Crew,
    Evasion,
    Gun,
    Hull,
    InnerArmor,
    Laying,
    Pilot,
    Position,
    Room,
    StandingOrders,
    Standoff,
    Steam,
    Stores,
    Tactics,
    Way,
)
from game.rules.crewed.positions import best_holder, man_positions
from game.rules.crewed.ships import hull_of
from game.table.components import TABLE, Agenda, Component, Pose, Ship, Sighting
from game.table.geometry import quantised
from game.table.physics import Body, airspace
from game.table.state import Change, Snapshot, View, apply
from game.table.world import World


def _starting_pose(ship: Deployment) -> Pose:
    heading = list(Compass).index(ship.heading)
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
            for contact in air.touching(pose, hull, placed):
                raise Flaw(place, f"{ship.name} overlaps {names[contact.ship or 0]}. Move one.")
            placed.append(Body(len(names), pose, hull))
            names.append(ship.name)


def deploy(world: World, seed: int) -> None:
    scenario, tables = world.setup.scenario, world.setup.tables
    world.attach(TABLE, Tactics(), Standoff(given=(0.0,) * len(scenario.sides)))
    names = _names(tables.crew, seed)
    for side, fleet in enumerate(scenario.sides):
        for entry in fleet.ships:
            design, pose = world.setup.designs[entry.design], _starting_pose(entry)
            commander = scenario.side_named(entry.commanded_by) if entry.commanded_by else side
            ship = world.spawn(
                Ship(entry.name, entry.design, side, commander),
                Sighting(seen_by=tuple(sorted(set(world.teams))), known_to=(world.teams[side],)),
                pose,
                Hull(design.condition, tuple(layout_of(design).outer_armor)),
                Way(pose),
                Evasion(),
                Pilot(),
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
            crew = _crew(design, rooms, tables.crew, entry.crew, names)
            world.change(ship, Ship, rooms=rooms, crew=tuple(map(world.spawn, crew)))
            man_positions(world, ship)


def _ship_secrets(design: Design) -> list[Component]:
    inner = InnerArmor(tuple(layout_of(design).inner_armor))
    return [inner, Steam(design.output(Kind.TANK)), StandingOrders()]


def _room_secrets(design: Design, index: int, tables: Tables) -> list[Component]:
    room, rulings, of_kind = design.compartments[index], tables.rulings, layout_of(design).of_kind
    parts: list[Component] = [Condition(room.condition), Position()]
    match room.kind:
        case Kind.GUN:
            parts += [Stores(rulings.rack), Laying()]
        case Kind.FURNACE:
            parts.append(Stores(rulings.fuel_per_furnace))
        case Kind.MAGAZINE:
            shells = rulings.magazine_per_gun * len(of_kind[Kind.GUN])
            parts.append(Stores(shells // len(of_kind[Kind.MAGAZINE])))
    return parts


def _names(muster: Muster, seed: int) -> Iterator[str]:
    """Names are cosmetic, so they leave the battle's dice alone."""
    draw = Random(f"names {seed}")
    while True:
        families = draw.sample(muster.family_names, len(muster.family_names))
        yield from (f"{draw.choice(muster.given_names)} {family}" for family in families)


def _crew(
    design: Design, rooms: tuple[int, ...], muster: Muster, grade: Grade, names: Iterator[str]
) -> list[Crew]:
    def skills(trade: Trade) -> dict[Skill, int]:
        base = muster.grades[grade]
        return dict.fromkeys(Skill, base) | dict.fromkeys(
            muster.trades[trade], base + muster.trade_bonus
        )

    return [
        Crew(next(names), trade, skills(trade), room, muster.health)
        for room, compartment in zip(rooms, design.compartments, strict=True)
        for trade in compartment.crew
    ]


def guess_secrets(view: View) -> Snapshot:
    # At a decision nothing waits on the agenda: the order brings the steps that follow.
    snapshot: Snapshot = {Agenda: {TABLE: Agenda()}}
    for ship in view.ships:
        if not view.knows(ship):
            apply(snapshot, _guess_ship(view, ship))
    return snapshot


def _guess_ship(view: View, ship: int) -> Iterator[Change]:
    """As built, with a regular crew, and its known damage shared out over what is not wrecked."""
    vessel, design, tables = view.get(ship, Ship), view.design(ship), view.setup.tables
    yield from ((ship, part) for part in _ship_secrets(design))
    crew = dict(
        zip(
            vessel.crew,
            _crew(design, vessel.rooms, tables.crew, Grade.REGULAR, repeat("Unknown")),
            strict=True,
        )
    )
    pilot = view.get(ship, Pilot)
    shown = {Skill.PILOTING: pilot.piloting, Skill.AIRMANSHIP: pilot.airmanship}
    bridge = vessel.rooms[layout_of(design).of_kind[Kind.BRIDGE][0]]
    for entity, hand in crew.items():
        if hand.room == bridge:
            crew[entity] = replace(
                hand, skills=hand.skills | shown, health=hand.health * pilot.at_helm
            )
    yield from crew.items()
    whole = [index for index, room in enumerate(vessel.rooms) if not view.get(room, Room).wrecked]
    # Each of those has at least 1 left; the rest goes in proportion.
    spare = view.get(ship, Hull).condition - len(whole)
    capacity = sum(design.compartments[index].condition - 1 for index in whole)
    for index, room in enumerate(vessel.rooms):
        yield from ((room, part) for part in _room_secrets(design, index, tables))
        fitted = design.compartments[index]
        if index not in whole:
            yield room, Condition(0)
            continue
        share = spare * (fitted.condition - 1) // capacity if capacity else 0
        spare, capacity = spare - share, capacity - (fitted.condition - 1)
        yield room, Condition(1 + share)
        yield room, Position(best_holder(crew, room, fitted.kind))
