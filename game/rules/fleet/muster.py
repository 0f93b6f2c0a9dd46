"""Setting the fleets out on the hexes."""

from collections.abc import Iterator
from itertools import product
from math import dist

from game.content.compass import POINTS
from game.content.errors import Flaw
from game.content.scenarios import Deployment, Options, Setup
from game.rules.fleet.board import Hex, board_for, board_of
from game.rules.fleet.components import Offer, Plight, Proceedings, Spirit, Spirits, Station
from game.rules.fleet.ships import hexes_of, length_of, middle_of, pose_at
from game.table.components import TABLE, Ship, Sighting
from game.table.world import World

_NEAR = 4  # hexes from where a scenario puts her, within which a ship must fit


def check(setup: Setup) -> None:
    scenario = setup.scenario
    ships = [ship for side in scenario.sides for ship in side.ships]
    lacking = {
        "objectives": scenario.has_objectives,
        "cargo": scenario.cargo,
        "options": scenario.options != Options(),
        "sides that roam": scenario.contenders != scenario.sides,
        "troubles": any(ship.troubles for ship in ships),
    }
    for what in filter(lacking.get, lacking):
        raise Flaw("ruleset", f"the fleet rules have no {what}. Take that out.")
    list(starting_stations(setup))


def starting_stations(setup: Setup) -> Iterator[tuple[int, Deployment, Station]]:
    """Each with her side. She starts as near to her place as she fits, ready to turn."""
    board, rules, taken = board_for(setup), setup.tables.fleet, set[Hex]()
    for side, fleet in enumerate(setup.scenario.sides):
        for number, ship in enumerate(fleet.ships, 1):
            warship, (q, r) = setup.designs[ship.design].warship, board.hex_at(ship.x, ship.y)
            assert warship
            length, facing = (
                rules.type_of(warship).hexes,
                board.facing(POINTS.index(ship.heading) * 45),
            )
            around = product(range(-_NEAR, _NEAR + 1), repeat=2)
            near = (Station(q + dq, r + dr, facing, rules.run) for dq, dr in around)
            misses = {
                each: round(dist(middle_of(board, each, length), (ship.x, ship.y)), 6)
                for each in near
            }
            for station in sorted(misses, key=misses.__getitem__):
                if taken.isdisjoint(hexes := hexes_of(station, length)) and all(
                    map(board.is_open, hexes)
                ):
                    taken.update(hexes)
                    yield side, ship, station
                    break
            else:
                raise Flaw(
                    f"sides #{side + 1}, ships #{number}",
                    f"there are no open hexes for {ship.name} there. Move her.",
                )


def deploy(world: World) -> None:
    scenario, rules, everyone = (
        world.setup.scenario,
        world.setup.tables.fleet,
        tuple(sorted(set(world.teams))),
    )
    world.attach(
        TABLE, Spirits((Spirit(rules.hero_points),) * len(scenario.sides)), Proceedings(), Offer()
    )
    for side, entry, station in starting_stations(world.setup):
        commander = scenario.side_named(entry.commanded_by) if entry.commanded_by else side
        ship = world.spawn(
            Ship(entry.name, entry.design, side, commander),
            Sighting(everyone, everyone),
            station,
            Plight(),
        )
        world.attach(
            ship, pose_at(board_of(world), station, length_of(world, ship), rules.altitude)
        )
