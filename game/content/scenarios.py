"""A scenario, as its TOML file gives it, and the whole set-up that it calls for."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.compass import Compass
from game.content.errors import Flaw
from game.content.layout import layout_of
from game.content.living_sky import Violence
from game.content.ordnance import Circumstance
from game.content.point_buy import overspending
from game.content.ships import Amount, Class, Design, Haulage, Name, Positive, Prose, Trade
from game.content.shipwright import check_design
from game.content.tables import Grade, Malfunction, Tables, qualities
from game.content.terrain import LARGEST_MAP, Terrain, Verts
from game.content.toml import folded, matching
from game.content.warships import Advantage, Effect, Reach, Section
from game.content.weather import Strength

MOST_SHIPS = 100
RULESET_NAMES = ("crewed", "fleet")

Coordinate = Annotated[float, Meta(ge=0, le=LARGEST_MAP)]
Reference = Annotated[str, Meta(min_length=1, max_length=260)]  # a built-in name, or a file


class Trouble(Struct, frozen=True):
    """What is already wrong in a compartment as the battle begins."""

    at: Name  # its label, such as C2D1
    fire: Annotated[int, Meta(ge=0, le=100)] = 0
    malfunction: Name | None = None


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    GRUELLING = "gruelling"


class Deployment(Struct, frozen=True):
    name: Name
    design: Reference
    x: Coordinate
    y: Coordinate
    heading: Compass
    altitude: Verts
    crew: Grade = Grade.REGULAR
    crew_names: Annotated[tuple[Name, ...], Meta(max_length=800)] = ()  # in her roster's order
    commanded_by: Name | None = None  # an allied side that gives this ship's orders
    speed: Annotated[int, Meta(ge=0, le=20)] = 0  # that she comes in with
    # Enemies whose places her mortars have measured.
    registered: Annotated[tuple[Name, ...], Meta(max_length=3)] = ()
    troubles: Annotated[tuple[Trouble, ...], Meta(max_length=20)] = ()


class Haven(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    radius: Annotated[float, Meta(ge=1, le=50)] = 3


class Objective(Struct, frozen=True):
    """Ways for a side to win, besides being the last in the sky. Any one will do."""

    defeat: tuple[Name, ...] = ()  # ships that must all be out of the battle, or taken
    capture: tuple[Name, ...] = ()  # ships that must all be taken or strike; to sink one is to lose
    escape: tuple[Name, ...] = ()  # ships that must all reach the haven
    salvage: Amount = 0  # pieces of cargo to bring to the haven
    survive: bool = False  # still be in the battle at the round limit
    haven: Haven | None = None
    enough: Amount = 0  # of the ships to defeat or to escape, if fewer than all will do


class Cargo(Struct, frozen=True):
    name: Name
    x: Coordinate
    y: Coordinate
    size: Annotated[int, Meta(ge=1, le=100)]
    weight: Amount


class Side(Struct, frozen=True):
    name: Name
    ships: Annotated[tuple[Deployment, ...], Meta(min_length=1, max_length=MOST_SHIPS)]
    team: Name | None = None
    objective: Objective | None = None
    roams: bool = False  # It plays itself, and neither wins nor need be beaten.
    briefing: Prose = ""


class Endings(Struct, frozen=True):
    round_limit: Annotated[int, Meta(ge=1, le=200)] = 30
    withdrawal_range: Positive = 35
    standoff_rounds: Positive = 5


class Options(Struct, frozen=True):
    cards: bool = False  # in place of the Tactics roll
    momentum: bool = False


class Scenario(Struct, frozen=True):
    name: Name
    map: Reference
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=4)]
    description: Prose = ""
    ruleset: Name = "crewed"
    endings: Endings = Endings()
    cargo: Annotated[tuple[Cargo, ...], Meta(max_length=100)] = ()
    options: Options = Options()
    difficulty: Difficulty = Difficulty.FAIR
    briefing: Prose = ""  # for the first side, or for all if no side has its own

    @property
    def teams(self) -> tuple[int, ...]:
        """Each side's team, which is numbered as its first side is."""
        names = [folded(side.team or side.name) for side in self.sides]
        return tuple(names.index(name) for name in names)

    @property
    def contenders(self) -> tuple[Side, ...]:
        """The sides that players can take. They come first."""
        return tuple(side for side in self.sides if not side.roams)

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
    _check_ordnance(setup.tables)
    for design in setup.designs.values():
        check_design(design, setup.tables)
        for flaw in overspending(design.warship, setup.tables.fleet) if design.warship else ():
            raise flaw
    ships = [ship.name for side in scenario.sides for ship in side.ships]
    if len(ships) > MOST_SHIPS:
        raise Flaw("sides", f"{len(ships)} ships is more than the limit of {MOST_SHIPS}.")
    _check_unique([side.name for side in scenario.sides], "sides")
    _check_unique(ships, "ships")
    _check_roamers(setup)
    if len(set(scenario.teams[: len(scenario.contenders)])) < 2:
        raise Flaw("sides", "every side is on one team, so there is nobody to fight.")
    for number, cargo in enumerate(scenario.cargo, 1):
        _check_on_map(terrain, cargo.x, cargo.y, f"cargo #{number}")
    for index, side in enumerate(scenario.sides):
        _check_objective(setup, index, f"sides #{index + 1}, objective")
        for number, ship in enumerate(side.ships, 1):
            _check_deployment(setup, index, ship, f"sides #{index + 1}, ships #{number}")


def _check_roamers(setup: Setup) -> None:
    scenario = setup.scenario
    for index, side in enumerate(scenario.sides):
        place = f"sides #{index + 1}, roams"
        if side.roams and index < len(scenario.contenders):
            raise Flaw(place, "a side that roams must be listed after those that do not.")
        if side.roams and (side.objective or scenario.teams.count(scenario.teams[index]) > 1):
            raise Flaw(place, "a side that roams has no objective and no allies.")


def _check_ordnance(tables: Tables) -> None:
    ordnance = tables.ordnance
    if set(ordnance.modifiers) != set(Circumstance) or set(ordnance.haulage) != set(Haulage):
        raise Flaw("tables", "a modifier or a carriage's mount is missing.")
    sky = tables.sky
    if (set(sky.winds), set(sky.classes), set(sky.buffets)) != (
        set(Strength),
        set(Class),
        set(Violence),
    ):
        raise Flaw("tables", "a wind, a class or a buffet is missing.")
    fleet, effects = tables.fleet, {Effect.PROTECTION, Effect.SMOKESCREEN}
    complete = (
        set(fleet.advantages) == set(Advantage),
        set(fleet.bands) == set(fleet.costs.damage) == set(Reach),
        set(fleet.most_ranks) == set(Effect) and set(fleet.costs.effects) == effects,
        all(set(each.pools) == set(Section) and each.hexes in (2, 3) for each in fleet.types),
        fleet.costs.attack_a_point > 0 and fleet.degree > 0 and all(fleet.bands.values()),
    )
    if not all(complete):
        raise Flaw("tables", "part of the fleet rules is missing.")
    for name, cannon in tables.guns.items():
        for quality in (*cannon.qualities, *cannon.shells):
            matching(quality, ordnance.qualities, f"tables, {name}", "quality")


def _check_on_map(terrain: Terrain, x: float, y: float, place: str) -> None:
    if not terrain.contains(x, y):
        size = f"{terrain.width}x{terrain.height}"
        raise Flaw(place, f"x and y must lie on the map, which is {size}.")


def _check_objective(setup: Setup, side: int, place: str) -> None:
    scenario, teams = setup.scenario, setup.scenario.teams
    if not (objective := scenario.sides[side].objective):
        return
    own, enemies = list[str](), list[str]()
    for fleet, team in zip(scenario.sides, teams, strict=True):
        (own if team == teams[side] else enemies).extend(ship.name for ship in fleet.ships)
    for key, names in (("defeat", objective.defeat), ("capture", objective.capture)):
        for name in names:
            matching(name, enemies, f"{place}, {key}", "enemy ship")
    for name in objective.escape:
        matching(name, own, f"{place}, escape", "friendly ship")
    for names in (objective.defeat, objective.escape):
        if 0 < len(names) < objective.enough:
            raise Flaw(f"{place}, enough", f"the objective names only {len(names)} of them.")
    if objective.salvage > len(scenario.cargo):
        raise Flaw(f"{place}, salvage", f"the scenario has only {len(scenario.cargo)} cargo.")
    if objective.haven:
        _check_on_map(setup.terrain, objective.haven.x, objective.haven.y, f"{place}, haven")
    elif objective.escape or objective.salvage:
        raise Flaw(place, "escape and salvage need somewhere to go: haven = { x = 5, y = 5 }.")


def _check_unique(names: list[str], what: str) -> None:
    seen = [folded(name) for name in names]
    for name in names:
        if seen.count(folded(name)) > 1:
            raise Flaw("sides", f'two {what} are called "{name}". Rename one.')


def _check_deployment(setup: Setup, side: int, ship: Deployment, place: str) -> None:
    scenario, terrain = setup.scenario, setup.terrain
    if ship.design not in setup.designs:
        raise Flaw(f"{place}, design", f'"{ship.design}" is missing.')
    _check_on_map(terrain, ship.x, ship.y, place)
    design, fleets = setup.designs[ship.design], zip(scenario.sides, scenario.teams, strict=True)
    if design.ruleset != matching(scenario.ruleset, RULESET_NAMES, "ruleset", "ruleset"):
        rules = f"the {design.ruleset} rules, and this battle has the {scenario.ruleset} rules"
        raise Flaw(f"{place}, design", f"{design.name} is for {rules}.")
    if ship.speed > design.top_speed:
        raise Flaw(f"{place}, speed", f"{ship.name} has a top speed of {design.top_speed}.")
    guns = (setup.tables.guns[room.gun] for room in design.compartments if room.gun)
    if ship.registered and not any(qualities(setup.tables, gun).indirect for gun in guns):
        raise Flaw(f"{place}, registered", f"{ship.name} has no mortar to register a target for.")
    enemies = [
        e.name for fleet, team in fleets if team != scenario.teams[side] for e in fleet.ships
    ]
    for name in ship.registered:
        matching(name, enemies, f"{place}, registered", "enemy")
    for trouble in ship.troubles:
        afflicted(design, setup.tables, trouble, f"{place}, troubles")
    if ship.commanded_by:
        place += ", commanded_by"
        matching(ship.commanded_by, [each.name for each in scenario.sides], place, "side")
        if scenario.teams[scenario.side_named(ship.commanded_by)] != scenario.teams[side]:
            raise Flaw(place, "only a side on the same team can command this ship.")


def afflicted(
    design: Design, tables: Tables, trouble: Trouble, place: str = ""
) -> tuple[int, Malfunction | None]:
    """The compartment that is meant, and its malfunction."""
    labels = layout_of(design).labels
    index = labels.index(matching(trouble.at, labels, place, "compartment"))
    if trouble.fire and not design.burns:
        raise Flaw(place, f"a {design.build} does not burn.")
    table = tables.wounds if design.monster else tables.malfunctions
    rows = {row.name: row for row in table.get(design.compartments[index].kind, ()) if row.severity}
    named = trouble.malfunction and matching(trouble.malfunction, rows, place, "malfunction")
    return index, rows.get(named or "")
