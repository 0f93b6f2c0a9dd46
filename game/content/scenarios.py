"""A scenario, as its TOML file gives it, and the whole set-up that it calls for."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.errors import Flaw
from game.content.layout import check_design
from game.content.ships import Design, Name, Positive, Prose, Trade
from game.content.tables import Grade, Tables
from game.content.terrain import LARGEST_MAP, Terrain, Verts
from game.content.toml import folded, matching

MOST_SHIPS = 100

Coordinate = Annotated[float, Meta(ge=0, le=LARGEST_MAP)]
Reference = Annotated[str, Meta(min_length=1, max_length=260)]  # a built-in name, or a file


class Compass(StrEnum):
    """In the order of the eight headings."""

    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"


class Deployment(Struct, frozen=True):
    name: Name
    design: Reference
    x: Coordinate
    y: Coordinate
    heading: Compass
    altitude: Verts
    crew: Grade = Grade.REGULAR
    commanded_by: Name | None = None  # an allied side that gives this ship's orders


class Objective(Struct, frozen=True):
    """A way for a side to win, besides being the last in the sky."""

    defeat: tuple[Name, ...] = ()  # ships that must all be out of the battle
    survive: bool = False  # still be in the battle at the round limit


class Side(Struct, frozen=True):
    name: Name
    ships: Annotated[tuple[Deployment, ...], Meta(min_length=1, max_length=MOST_SHIPS)]
    team: Name | None = None
    objective: Objective | None = None


class Endings(Struct, frozen=True):
    round_limit: Annotated[int, Meta(ge=1, le=200)] = 30
    withdrawal_range: Positive = 35
    standoff_rounds: Positive = 5


class Scenario(Struct, frozen=True):
    name: Name
    map: Reference
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=4)]
    description: Prose = ""
    ruleset: Name = "crewed"
    endings: Endings = Endings()

    @property
    def teams(self) -> tuple[int, ...]:
        """Each side's team, which is numbered as its first side is."""
        names = [folded(side.team or side.name) for side in self.sides]
        return tuple(names.index(name) for name in names)

    @property
    def has_objectives(self) -> bool:
        return any(side.objective for side in self.sides)

    def side_named(self, name: str) -> int:
        return [folded(side.name) for side in self.sides].index(folded(name))


class Setup(Struct, frozen=True):
    """All that a battle starts from, complete, so that a record outlives edits to the files."""

    scenario: Scenario
    designs: dict[str, Design]  # by the scenario's own references
    tables: Tables
    terrain: Terrain


def check_setup(setup: Setup) -> None:
    """Raises a Flaw where the parts do not agree."""
    scenario, terrain = setup.scenario, setup.terrain
    if len({len(row) for row in terrain.rows}) != 1:
        raise Flaw("terrain", "its rows differ in length.")
    if set(setup.tables.crew.grades) != set(Grade) or set(setup.tables.crew.trades) != set(Trade):
        raise Flaw("tables", "a crew grade or trade is missing.")
    for design in setup.designs.values():
        check_design(design, setup.tables)
    ships = [ship.name for side in scenario.sides for ship in side.ships]
    if len(ships) > MOST_SHIPS:
        raise Flaw("sides", f"{len(ships)} ships is more than the limit of {MOST_SHIPS}.")
    _check_unique([side.name for side in scenario.sides], "sides")
    _check_unique(ships, "ships")
    if len(set(scenario.teams)) < 2:
        raise Flaw("sides", "every side is on one team, so there is nobody to fight.")
    for index, side in enumerate(scenario.sides):
        for name in side.objective.defeat if side.objective else ():
            matching(name, ships, f"sides #{index + 1}, objective, defeat", "ship")
        for number, ship in enumerate(side.ships, 1):
            _check_deployment(setup, index, ship, f"sides #{index + 1}, ships #{number}")


def _check_unique(names: list[str], what: str) -> None:
    seen = [folded(name) for name in names]
    for name in names:
        if seen.count(folded(name)) > 1:
            raise Flaw("sides", f'two {what} are called "{name}". Rename one.')


def _check_deployment(setup: Setup, side: int, ship: Deployment, place: str) -> None:
    scenario, terrain = setup.scenario, setup.terrain
    if ship.design not in setup.designs:
        raise Flaw(f"{place}, design", f'"{ship.design}" is missing.')
    if not terrain.contains(ship.x, ship.y):
        raise Flaw(
            place, f"x and y must lie on the map, which is {terrain.width}x{terrain.height}."
        )
    if ship.commanded_by:
        place += ", commanded_by"
        matching(ship.commanded_by, [each.name for each in scenario.sides], place, "side")
        if scenario.teams[scenario.side_named(ship.commanded_by)] != scenario.teams[side]:
            raise Flaw(place, "only a side on the same team can command this ship.")
