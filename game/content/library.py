"""Finds ships, maps and scenarios by name or by file, and loads them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.errors import FileError, Flaw, UserError
from game.content.files import ASSETS, MAPS, user_folder
from game.content.point_buy import overspending
from game.content.scenarios import Scenario, Setup, check_setup
from game.content.ships import Design
from game.content.shipwright import check_design
from game.content.tables import standard_tables
from game.content.tiled import load_map
from game.content.toml import as_kind, folded, load_toml, matching, read_toml
from game.content.usual_flight import with_usual_flight
from game.content.warships import Warship

LOOKS = (
    *("cutter", "corvette", "torpedo-boat", "raider", "ram", "tug", "packet", "frigate"),
    *("bomb-vessel", "ship-of-the-line", "dreadnought", "sloop", "brig", "barque", "galleon"),
)
_SEA_ROOM, _WIDEST = 0.125, 1.125  # spaces


@dataclass(frozen=True)
class Shelf:
    noun: str
    folder: Path
    suffix: str
    mistaken: tuple[str, ...] = ()  # of files that are listed only to say why they will not do

    def built_in(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self.folder.glob(f"*{self.suffix}"))}

    @property
    def own_folder(self) -> Path:
        return user_folder() / f"{self.noun}s"

    def own(self) -> dict[str, Path]:
        """The player's own files."""
        paths = sorted(self.own_folder.glob("[!.]*"))
        endings = (*self.mistaken, self.suffix)
        return {path.stem: path for end in endings for path in paths if path.suffix.lower() == end}

    def by_name(self) -> dict[str, Path]:
        """A built-in name always means the built-in file, so that scenarios do not change."""
        return self.own() | self.built_in()

    def paths(self) -> list[Path]:
        """The player's own first."""
        return [*self.own().values(), *self.built_in().values()]

    def survey[T](self, load: Callable[[Path], T]) -> tuple[dict[Path, T], dict[Path, UserError]]:
        """All that can be loaded, and why the rest cannot."""
        loaded, troubles = {}, {}
        for path in self.paths():
            try:
                loaded[path] = load(path)
            except UserError as error:
                troubles[path] = error
        return loaded, troubles

    def locate(self, reference: str, beside: Path, place: str) -> Path:
        """A reference with a suffix or a folder is a file. Any other is a name."""
        path = Path(reference.replace("\\", "/"))
        if not path.suffix and len(path.parts) <= 1:
            known = self.by_name()
            return known[matching(reference, known, place, self.noun)]
        try:
            found = _as_spelled(beside, path, place)
            if found.is_file():
                return found
        except OSError, ValueError:
            pass
        raise Flaw(place, f'there is no {self.noun} file "{beside / path}".')

    def find(self, reference: str) -> Path:
        try:
            return self.locate(reference, Path(), "")
        except Flaw as flaw:
            raise UserError(flaw.cause) from None


def _as_spelled(folder: Path, path: Path, place: str) -> Path:
    """What is one name on Windows or a Mac, but for its case or its accents, is one name here."""
    for part in path.parts:
        if (folder / part).exists():
            folder /= part
            continue
        alike = sorted(each for each in folder.iterdir() if folded(each.name) == folded(part))
        if len(alike) > 1:
            names = " or ".join(f'"{each.name}"' for each in alike)
            raise Flaw(place, f'"{part}" could be {names}. Spell it as one of them is.')
        folder = alike[0] if alike else folder / part
    return folder


SHIPS = Shelf("ship", ASSETS / "ships", ".toml")
SCENARIOS = Shelf("scenario", ASSETS / "scenarios", ".toml")
TERRAINS = Shelf("map", MAPS, ".tmx", (".json", ".tmj"))


def load_design(path: Path) -> Design:
    tables, written = standard_tables(), read_toml(path)
    if "ruleset" in map(folded, written):  # Only a fleet ship says.
        warship = as_kind(written, Warship, path)
        try:
            for flaw in overspending(warship, tables.fleet):
                raise flaw
            return in_her_looks(warship)
        except Flaw as flaw:
            raise flaw.in_file(path) from None
    design = with_usual_flight(as_kind(written, Design, path), tables)
    try:
        check_design(design, tables)
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    guns = {folded(name): name for name in tables.guns}
    rooms = (replace(room, gun=room.gun and guns[folded(room.gun)]) for room in design.compartments)
    return replace(design, compartments=tuple(rooms))


def ships_for(suits: Callable[[Design], bool]) -> list[Path]:
    """After the player's own come any that cannot be read, to say why."""
    designs, troubles = SHIPS.survey(load_design)
    paths = [path for path, design in designs.items() if suits(design)]
    return sorted([*paths, *troubles], key=lambda path: path.parent == SHIPS.folder)


@cache
def _looks(name: str) -> Design:
    return load_design(SHIPS.built_in()[name])


def in_her_looks(warship: Warship) -> Design:
    """She is drawn as the built-in ship that her silhouette names, at her own length."""
    warship = replace(
        warship, silhouette=matching(warship.silhouette, LOOKS, "silhouette", "silhouette")
    )
    looks = _looks(warship.silhouette)
    length = standard_tables().fleet.type_of(warship).hexes - _SEA_ROOM
    beam = round(min(_WIDEST, looks.beam * length / looks.length), 2)
    named = {"name": warship.name, "description": warship.description}
    return replace(looks, **named, length=length, beam=beam, warship=warship)


def _named_at[T](place: str, load: Callable[[Path], T], file: Path) -> T:
    """A mistake in a file that a scenario names is told with the way to it."""
    try:
        return load(file)
    except FileError as error:
        raise Flaw(place, str(error)) from None


def load_setup(path: Path, scenario: Scenario | None = None) -> Setup:
    """The scenario is the whole file, unless it is given."""
    scenario = scenario or load_toml(path, Scenario)
    try:
        designs: dict[str, Design] = {}
        for s, side in enumerate(scenario.sides, 1):
            for n, ship in enumerate(side.ships, 1):
                if ship.design not in designs:
                    place = f"sides #{s}, ships #{n}, design"
                    file = SHIPS.locate(ship.design, path.parent, place)
                    designs[ship.design] = _named_at(place, load_design, file)
        terrain = _named_at("map", load_map, TERRAINS.locate(scenario.map, path.parent, "map"))
        setup = Setup(scenario, designs, standard_tables(), terrain)
        check_setup(setup)
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    return setup
