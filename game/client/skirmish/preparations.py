"""A skirmish while it is being made up. Every control on its screen edits this."""

import secrets
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.cartography import generate
from game.content.compass import POINTS
from game.content.errors import Flaw
from game.content.library import SHIPS, TERRAINS, load_design
from game.content.points import points
from game.content.scenarios import Setup
from game.content.ships import Design
from game.content.tables import standard_tables
from game.content.terrain import CEILING, Climate, Terrain
from game.content.tiled import load_map
from game.match.deployment import Berth, berth_at
from game.match.seasons import Season, under
from game.match.seats import DEFAULT_AI, HUMAN
from game.match.skirmish import MOST_IN_A_FLEET, SIDE_NAMES, Fleet, Recruit, Skirmish, ship_names
from game.rules import RULESETS

BUDGETS = (95, 190, 275, 400, 600, 900, 1400)
_FAIR = 0.75  # of the dearest fleet
SIZES = {"Small": (44, 32), "Medium": (60, 42), "Large": (84, 58)}
RULES = {
    "crewed": ("Full rules", "Compartments, crews, steam and altitude.", "gannet-sound"),
    "fleet": (
        "Fleet rules",
        "The quick game: hexes, a d20, and four sections to a ship.",
        "albatross-firth",
    ),
}


class Choices(Struct):
    """All that the player has chosen, under the names that `Preparations` has for it."""

    skirmish: Skirmish
    as_mapped: Terrain  # before any other weather was chosen
    players: list[str]
    untouched: set[int]  # sides whose ships follow the budget
    budget: int
    season: Season
    generated: bool
    seed: int
    size: str
    climate: Climate


class Preparations:
    def __init__(self, ruleset: str, choices: Choices | None = None) -> None:
        self.ruleset = RULESETS[ruleset]
        self.version = 0
        self.side, self.ship = 0, 0  # that are selected
        self.budget, self.season = BUDGETS[2], Season.AS_MAPPED
        self.seed, self.size, self.climate = secrets.randbelow(10**6), "Medium", Climate.TEMPERATE
        self.generated = False
        self.players = [HUMAN, DEFAULT_AI]
        self._chance, self.untouched = Random(), {0, 1}
        self.skirmish = Skirmish(Terrain("", ((0,),)), (Fleet(()), Fleet(())))
        self._stock = [load_design(SHIPS.find(name)) for name in self.ruleset.stock]
        if choices:
            vars(self).update(asdict(choices))
        else:
            self.use_map(load_map(TERRAINS.find(RULES[ruleset][2])))
            self.set_budget(self.budget)

    def choices(self) -> Choices:
        return Choices(*(getattr(self, name) for name in Choices.__struct_fields__))

    def change(self, **changes: Any) -> None:
        self.skirmish, self.version = replace(self.skirmish, **changes), self.version + 1
        self.side = min(self.side, len(self.skirmish.fleets) - 1)
        self.ship = max(0, min(self.ship, len(self.fleet.recruits) - 1))

    def select(self, side: int, ship: int = 0) -> None:
        self.side, self.ship = side, ship
        self.change()

    @property
    def fleet(self) -> Fleet:
        return self.skirmish.fleets[self.side]

    @property
    def spare(self) -> int:
        return self.budget - self.fleet.price

    def setup(self) -> Setup:
        """Raises a Flaw if the battle could not begin."""
        for name, fleet in zip(SIDE_NAMES, self.skirmish.fleets, strict=False):
            if fleet.price > self.budget:
                raise Flaw("", f"{name} is {fleet.price - self.budget} points over the budget.")
        return self.skirmish.setup()

    @property
    def caution(self) -> str:
        """Of a battle that could begin, but is less fair than it may look."""
        prices = [fleet.price for fleet in self.skirmish.fleets]
        name, least = SIDE_NAMES[prices.index(min(prices))], min(prices)
        words = (
            f"{name} has spent only {least} points, against {max(prices)}. Fill spends the rest."
        )
        return words * (least < _FAIR * max(prices))

    def use_map(self, terrain: Terrain, *, generated: bool = False) -> None:
        self.as_mapped, self.generated = terrain, generated
        self.set_season(self.season)
        self.line_up()

    def generate(self, **changes: Any) -> None:
        """With a new `seed`, `size` or `climate`."""
        vars(self).update(changes)
        self.use_map(
            generate(self.seed, SIZES[self.size], self.climate, not self.ruleset.in_full),
            generated=True,
        )

    def set_season(self, season: Season) -> None:
        self.season = season
        self.change(terrain=under(self.as_mapped, season if self.ruleset.in_full else Season.STILL))

    def set_budget(self, budget: int) -> None:
        self.budget = budget
        for side in sorted(self.untouched):
            self._refit(side, recruits=())
            self._fill(side)
        self.change()

    def add_side(self) -> None:
        self.untouched.add(side := len(self.players))
        self.players.append(DEFAULT_AI)
        self.change(fleets=(*self.skirmish.fleets, Fleet(())))
        self._fill(side)
        self.select(side)

    def remove_side(self) -> None:
        """The last."""
        self.players.pop()
        self.untouched.discard(len(self.players))
        self.change(fleets=self.skirmish.fleets[:-1])

    def seat(self, player: str) -> None:
        self.players[self.side] = player
        self.change()

    def join(self, team: int | None) -> None:
        self._refit(self.side, team=team)

    def _refit(self, side: int, **changes: Any) -> None:
        fleets = list(self.skirmish.fleets)
        fleets[side] = replace(fleets[side], **changes)
        self.change(fleets=tuple(fleets))

    def _enlist(self, side: int, design: Design) -> None:
        taken = (recruit.name for fleet in self.skirmish.fleets for recruit in fleet.recruits)
        recruit = Recruit(next(ship_names(taken, self._chance)), design)
        self._refit(side, recruits=(*self.skirmish.fleets[side].recruits, recruit))

    def _fill(self, side: int) -> None:
        for design in self._stock * MOST_IN_A_FLEET:
            if not self._objection_to(side, design):
                self._enlist(side, design)

    def _objection_to(self, side: int, design: Design) -> str:
        fleet = self.skirmish.fleets[side]
        if len(fleet.recruits) == MOST_IN_A_FLEET:
            return f"A fleet has at most {MOST_IN_A_FLEET} ships."
        short = fleet.price + points(design, standard_tables()) - self.budget
        return f"That is {short} points more than is left." * (short > 0)

    @property
    def ready_made(self) -> bool:
        """Such a fleet gives way to the first ship bought that there is no room for."""
        return self.side in self.untouched and bool(self.fleet.recruits)

    def objection_to(self, design: Design) -> str:
        if not self.ready_made:
            return self._objection_to(self.side, design)
        short = points(design, standard_tables()) - self.budget
        return f"That is {short} points more than the budget." * (short > 0)

    @property
    def can_buy(self) -> bool:
        return not all(map(self.objection_to, self._stock))

    def fill(self) -> None:
        self._fill(self.side)

    def buy(self, design: Design) -> None:
        if self.ready_made and self._objection_to(self.side, design):
            self._refit(self.side, recruits=())
        self.untouched.discard(self.side)
        self._enlist(self.side, design)
        self.select(self.side, len(self.fleet.recruits) - 1)

    def sell(self, *ships: int) -> None:
        self.untouched.discard(self.side)
        self._refit(
            self.side,
            recruits=tuple(r for n, r in enumerate(self.fleet.recruits) if n not in ships),
        )

    def amend(self, ship: int, **changes: Any) -> None:
        self.untouched.discard(self.side)
        self.ship, recruits = ship, list(self.fleet.recruits)
        recruits[ship] = replace(recruits[ship], **changes)
        self._refit(self.side, recruits=tuple(recruits))

    @property
    def berth(self) -> Berth | None:
        """The selected ship's."""
        return next(iter(self.skirmish.berths()[self.side][self.ship :]), None)

    def place(self, x: float, y: float) -> None:
        terrain = self.skirmish.terrain
        if berth := self.berth:
            x, y = (
                round(max(0.5, min(most - 0.5, at)), 1)
                for at, most in ((x, terrain.width), (y, terrain.height))
            )
            design = self.fleet.recruits[self.ship].design
            self.amend(
                self.ship, berth=berth_at(terrain, design, x, y, POINTS.index(berth.heading))
            )

    def nudge(self, eighths: int, verts: int) -> None:
        if berth := self.berth:
            point, hexes = POINTS.index(berth.heading) + eighths, self.skirmish.terrain.hexes
            # On hexes she cannot face a corner.
            corner = 2 if hexes and not hexes.pointy else 0
            point += eighths * (not self.ruleset.in_full and point % 4 == corner)
            heading = POINTS[point % 8]
            altitude = max(0, min(CEILING, berth.altitude + verts))
            self.amend(self.ship, berth=berth._replace(heading=heading, altitude=altitude))

    def line_up(self) -> None:
        """Every ship goes back to her usual place."""
        for side, fleet in enumerate(self.skirmish.fleets):
            self._refit(side, recruits=tuple(replace(r, berth=None) for r in fleet.recruits))
