"""A battle under the fleet rules, laid out for a test on open sea. Every unscripted die is a 1."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.content.compass import POINTS
from game.content.hexes import Hexes
from game.content.library import in_her_looks
from game.content.scenarios import Deployment, Scenario, Setup, Side
from game.content.tables import standard_tables
from game.content.terrain import Terrain
from game.content.warships import Advantage, Power, Section, Warship
from game.rules import RULESETS
from game.rules.fleet.board import Board
from game.rules.fleet.components import Plight, Station
from game.rules.fleet.orders import SAIL, CrewAction, Fight, Heroics, Move, Reroll, Sail, Use
from game.rules.fleet.ships import middle_of, spirit_of
from game.table.battle import Battle
from game.table.components import TABLE, Dice, Ship
from tests.support.tabletop import ONES, Events

GUNS = (Power("Guns", 10, attack=10),)
EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)
BOW, PORT, STARBOARD, STERN = Section
_MOVES = dict(zip("apsqe", Move, strict=True))


@dataclass
class On:
    """Her pivot is so many hexes east, and so many south-east, of the middle of the map."""

    q: int = 0
    r: int = 0
    facing: int = EAST
    type: int = 1
    side: int | None = None
    fit: dict = field(default_factory=dict)


def course(letters):
    """a advances, p and s turn, and q and e slip."""
    return tuple(map(_MOVES.__getitem__, letters))


def having(*advantages):
    return {"advantages": tuple(map(Advantage, advantages))}


_FLAT = Hexes(((0,) * 60,) * 60)
_Q, _R = _FLAT.axial(30, 30)


def fleet_setup(*ships, high=()):
    rows = [list(row) for row in _FLAT.rows]
    for column, row in (_FLAT.offset(_Q + q, _R + r) for q, r in high):
        rows[row][column] = 9
    hexes, fleets, designs = Hexes(tuple(map(tuple, rows))), {}, {}
    for number, on in enumerate(ships):
        plain = Warship(
            "fleet",
            "Test",
            on.type,
            "corvette",
            10,
            10,
            10,
            10,
            "",
            (),
            GUNS,
            GUNS,
            GUNS,
            (Power("Guns", 5),),
        )
        designs[str(number)] = in_her_looks(replace(plain, **on.fit))
        station, board = (
            Station(_Q + on.q, _R + on.r, on.facing, 2),
            Board(Terrain("", ((0,),), hexes=hexes), 8),
        )
        x, y = middle_of(board, station, on.type + 1)
        heading = POINTS[round(board.degrees(on.facing) / 45) % 8]
        fleets.setdefault(number if on.side is None else on.side, []).append(
            Deployment(f"Ship {number}", str(number), x, y, heading, 8)
        )
    sides = tuple(Side(f"Side {side}", tuple(fleet)) for side, fleet in sorted(fleets.items()))
    return Setup(
        Scenario("Test", "test", sides, ruleset="fleet"),
        designs,
        standard_tables(),
        Terrain("Test", hexes.squared(), hexes=hexes),
    )


class HexTable:
    """Unless `initiative` gives the dice, the first ship listed moves last and fires first."""

    def __init__(self, *ships, high=(), initiative=None):
        self.battle = Battle.begin(RULESETS["fleet"], fleet_setup(*ships, high=high), 0)
        self.ships = sorted(self.world.ships, key=lambda ship: self.world.get(ship, Ship).name)
        self.opening = self._run(initiative or (6, 6, 1))

    @property
    def world(self):
        return self.battle.world

    @property
    def view(self):
        return self.battle.view(0)

    def _run(self, dice, order=None):
        self.world.change(TABLE, Dice, script=(*dice, *ONES))
        beats = [self.battle.submit(order)] if order else []
        return Events(event for beat in (*beats, *self.battle.run()) for event in beat.events)

    def place(self, ship):
        station = self.world.get(ship, Station)
        return station.q - _Q, station.r - _R, station.facing

    def plight(self, ship):
        return self.world.get(ship, Plight)

    def hero_points(self, ship):
        return spirit_of(self.world, ship).hero_points

    def until(self, kind, ship=None):
        """The others stay put and hold their fire, and no roll is taken again."""
        events, idle = Events(), {SAIL: Sail(), "fight": Fight(), "reroll": Reroll(False)}
        while (due := self.battle.decision) and (due.kind, due.ship) != (
            kind,
            ship or self.ships[0],
        ):
            events += self._run((), idle[due.kind])
        return events

    def sail(self, letters="", ship=None, dice=(), **heroics):
        self.until(SAIL, ship)
        return self._run(dice, Sail(course(letters), Heroics(**heroics)))

    def fight(self, *uses, ship=None, dice=(), crew=(), trade=0, **heroics):
        """A use can be a pair of sections, hers and the second ship's."""
        self.until("fight", ship)
        target = self.ships[0 if ship == self.ships[1] else 1]
        uses = (use if isinstance(use, Use) else Use(use[0], 0, target, use[1:]) for use in uses)
        return self._run(
            dice,
            Fight(
                tuple(uses), tuple(CrewAction(*each) for each in crew), trade, Heroics(**heroics)
            ),
        )

    def reroll(self, taken, *dice):
        return self._run(dice, Reroll(taken))
