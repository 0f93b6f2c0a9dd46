"""A battle made up on the spot: a map, and fleets bought from a budget."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec import Struct

from game.content.errors import Flaw
from game.content.files import ASSETS
from game.content.points import points
from game.content.scenarios import Deployment, Endings, Options, Scenario, Setup, Side, check_setup
from game.content.ships import Design
from game.content.tables import Grade, standard_tables
from game.content.terrain import Terrain
from game.content.toml import folded, read_toml
from game.match.deployment import Berth, berths
from game.rules import ruleset_for

SIDE_NAMES = ("Blue", "Orange", "White", "Purple")
MOST_IN_A_FLEET = 12
_PRICES = {Grade.GREEN: 0.9, Grade.REGULAR: 1.0, Grade.VETERAN: 1.1, Grade.ACE: 1.25}


class Recruit(Struct, frozen=True):
    name: str
    design: Design
    crew: Grade = Grade.REGULAR
    crew_names: tuple[str, ...] = ()
    berth: Berth | None = None  # if the player has placed her

    @property
    def price(self) -> int:
        return round(points(self.design, standard_tables()) * _PRICES[self.crew])


class Fleet(Struct, frozen=True):
    recruits: tuple[Recruit, ...]
    team: int | None = None  # None stands alone

    @property
    def price(self) -> int:
        return sum(recruit.price for recruit in self.recruits)


class Skirmish(Struct, frozen=True):
    terrain: Terrain
    fleets: tuple[Fleet, ...]
    options: Options = Options()
    round_limit: int = 40
    name: str = "Skirmish"

    def berths(self) -> list[list[Berth]]:
        usual = berths(self.terrain, [[r.design for r in fleet.recruits] for fleet in self.fleets])
        return [
            [recruit.berth or berth for recruit, berth in zip(fleet.recruits, line, strict=True)]
            for fleet, line in zip(self.fleets, usual, strict=True)
        ]

    def setup(self) -> Setup:
        """Raises a Flaw if it could not begin."""
        designs = dict.fromkeys(r.design for fleet in self.fleets for r in fleet.recruits)
        keys = {design: f"{design.name} {n}" for n, design in enumerate(designs, 1)}
        sides = []
        for name, fleet, line in zip(SIDE_NAMES, self.fleets, self.berths(), strict=False):
            if not fleet.recruits:
                raise Flaw("", f"{name} has no ships.")
            if not all(self.terrain.contains(berth.x, berth.y) for berth in line):
                size = f"{self.terrain.width}×{self.terrain.height} spaces"
                raise Flaw("", f"a map of {size} is too small for these ships.")
            ships = (
                Deployment(r.name, keys[r.design], *berth, r.crew, r.crew_names)
                for r, berth in zip(fleet.recruits, line, strict=True)
            )
            sides.append(
                Side(name, tuple(ships), None if fleet.team is None else f"Team {fleet.team}")
            )
        scenario = Scenario(
            self.name,
            self.terrain.name,
            tuple(sides),
            endings=Endings(self.round_limit),
            options=self.options,
            ruleset=next(iter(designs)).ruleset,
        )
        setup = Setup(
            scenario, {key: design for design, key in keys.items()}, standard_tables(), self.terrain
        )
        check_setup(setup)
        ruleset_for(setup).check(setup)
        return setup


def ship_names(taken: Iterable[str], chance: Random) -> Iterator[str]:
    names, used = read_toml(ASSETS / "text" / "names.toml")["ships"], set(map(folded, taken))
    chance.shuffle(names)
    return (name for name in names if folded(name) not in used)


def match_of(terrain: Terrain, *fleets: Sequence[Design], name: str = "Skirmish") -> Skirmish:
    """These ships against each other, under the usual names."""
    names = ship_names((), Random(0))
    sides = (Fleet(tuple(Recruit(next(names), design) for design in fleet)) for fleet in fleets)
    return Skirmish(terrain, tuple(sides), name=name)
