"""The after-action report, and its text for a forum post."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import Self

from game.content.scenarios import Setup
from game.match.log import Remark
from game.match.summaries import verdict_in_full
from game.table.components import Outcome, Pose, Ship
from game.table.state import View


@dataclass
class ShipReport:
    name: str
    design: str
    side: int  # at the start
    track: list[tuple[float, float]]
    fate: str = ""
    condition: float = 1.0
    chances: list[float] = field(default_factory=list)  # of each shot
    hits: int = 0
    dealt: int = 0  # to compartments
    taken: int = 0
    crew: int = 0
    fallen: list[str] = field(default_factory=list)

    @classmethod
    def at_the_start(cls, start: View, ship: int, crew: int = 0) -> Self:
        vessel, pose = start.get(ship, Ship), start.get(ship, Pose)
        return cls(vessel.name, start.design(ship).name, vessel.side, [(pose.x, pose.y)], crew=crew)


@dataclass
class Report:
    setup: Setup
    seed: int
    outcome: Outcome | None
    ships: list[ShipReport]
    damage: list[list[int]]  # the Condition that each side lost in each round
    deeds: list[tuple[int, str]]  # a side, and a sentence; the greatest first
    moments: list[tuple[int, Remark]]  # by round

    @property
    def headline(self) -> str:
        rounds = len(self.damage[0])
        if self.outcome is None:
            return f"Undecided in round {rounds}"
        return verdict_in_full(self.setup, self.outcome, rounds)

    def gunnery(self, side: int) -> tuple[int, int, float, str]:
        """Shots, hits, the hits to be expected of those very shots, and a word on the dice."""
        ships = [ship for ship in self.ships if ship.side == side]
        chances, hits = [c for ship in ships for c in ship.chances], sum(s.hits for s in ships)
        expected, spread = sum(chances), sqrt(sum(c * (1 - c) for c in chances))
        luck = (hits - expected) / spread if spread else 0
        word = "lucky" if luck > 0 else "unlucky"
        word = "fair" if abs(luck) < 1 else word if abs(luck) < 2 else f"very {word}"
        return len(chances), hits, expected, word


def as_text(report: Report) -> str:
    return "\n".join(_lines(report)) + "\n"


def _lines(report: Report) -> Iterator[str]:
    scenario = report.setup.scenario
    yield f"Brasswind: {scenario.name}, over {report.setup.terrain.name} (seed {report.seed})"
    yield report.headline
    for index, side in enumerate(scenario.sides):
        shots, hits, expected, luck = report.gunnery(index)
        yield ""
        yield f"{side.name}: {hits} hits from {shots} shots, {expected:.1f} expected ({luck} dice)"
        yield "Damage taken by round: " + ", ".join(map(str, report.damage[index]))
        for ship in (ship for ship in report.ships if ship.side == index):
            yield (
                f"- {ship.name} ({ship.design}): {ship.fate}, {ship.condition:.0%} Condition. "
                f"Dealt {ship.dealt}, took {ship.taken}."
                + f" Fallen: {', '.join(ship.fallen)}."
                * bool(ship.fallen)
            )
    for title, lines in (
        ("Turning points", [f"Round {number}: {remark.text}" for number, remark in report.moments]),
        ("Mentioned in dispatches", [words for _, words in report.deeds]),
    ):
        yield from ("", title, *(f"- {line}" for line in lines)) if lines else ()
