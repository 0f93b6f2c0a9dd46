"""Opening scenarios and records, checked by their ruleset."""

from pathlib import Path

from game.content.compass import Compass
from game.content.errors import FileError, Flaw
from game.content.library import SCENARIOS, SHIPS, TERRAINS, load_design, load_setup
from game.content.scenarios import Deployment, Scenario, Setup, Side
from game.content.ships import LONGEST_NAME, Design
from game.content.tables import standard_tables
from game.content.terrain import Terrain
from game.content.tiled import load_map
from game.content.toml import folded
from game.match.skirmish import match_of
from game.rules import ruleset_for
from game.table.battle import Battle
from game.table.record import SUFFIX, Record, read_record
from game.table.state import View

MAP_SUFFIXES = (TERRAINS.suffix, *TERRAINS.mistaken)
_USUAL_FLEETS = (("corvette", "frigate", "cutter"), ("corvette",), ("cutter",))


def open_scenario(reference: str) -> Setup:
    """A map will do in place of one."""
    path = Path(reference)
    maps, scenarios = ({*map(folded, shelf.by_name())} for shelf in (TERRAINS, SCENARIOS))
    if path.suffix.lower() in MAP_SUFFIXES or folded(reference) in maps - scenarios:
        return _battle_over(TERRAINS.find(reference))
    return read_scenario(SCENARIOS.find(reference))


def read_scenario(path: Path) -> Setup:
    setup = load_setup(path)
    try:
        ruleset_for(setup).check(setup)
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    return setup


def _battle_over(path: Path) -> Setup:
    """With the largest of the usual fleets that the map has room for."""
    terrain, fleets = load_map(path), list(_USUAL_FLEETS)
    while True:
        fleet = [load_design(SHIPS.find(name)) for name in fleets.pop(0)]
        try:
            return match_of(terrain, fleet, fleet, name=terrain.name[:LONGEST_NAME]).setup()
        except Flaw as flaw:
            if not fleets:
                raise FileError(path, "", f"{flaw.cause} Use Resize Map in Tiled.") from None


def on_show(reference: str) -> View:
    return as_built(load_design(SHIPS.find(reference)))


def as_built(*designs: Design) -> View:
    """Each on a side of her own over the sea, with a regular crew. They need not be legal."""
    sides = tuple(
        Side(str(n), (Deployment(design.name, str(n), 4 + 8 * n, 4, Compass.EAST, 8),))
        for n, design in enumerate(designs)
    )
    scenario = Scenario(designs[0].name, "", sides, ruleset=designs[0].ruleset)
    sea = Terrain("Sea", ((0,) * 8 * len(designs),) * 8)
    setup = Setup(scenario, {str(n): d for n, d in enumerate(designs)}, standard_tables(), sea)
    with Battle.begin(ruleset_for(setup), setup, 0) as battle:
        return battle.view(0)


def open_record(path: Path, *, last_round: bool = False) -> Record:
    return read_record(path, ruleset_for, last_round=last_round)


def is_record(path: Path) -> bool:
    """A record may have been given any name."""
    if path.suffix.lower() == SUFFIX:
        return True
    try:
        with path.open("rb") as file:
            return file.read(2) == b"\x1f\x8b"
    except OSError:
        return False
