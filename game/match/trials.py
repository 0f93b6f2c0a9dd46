"""Sea trials: one design against another, over and over, from each end of the map in turn."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import dist
from typing import Any

from msgspec import structs

from game.content.compass import POINTS
from game.content.scenarios import Setup
from game.content.ships import LONGEST_NAME, Design
from game.content.terrain import Terrain
from game.content.toml import folded
from game.match.batch import Batch, Summary
from game.match.deployment import Berth
from game.match.seats import DEFAULT_AI
from game.match.skirmish import Fleet, Recruit, Skirmish
from game.match.tally import Tally
from game.table.components import Pose
from game.table.geometry import Capsule
from game.table.physics import airspace

SEA_TRIAL = "Sea trial"
BATTLES = 100

Findings = dict[str, str]  # a question about a defeat, and its answer
PostMortem = Callable[[Design, bytes], Findings]  # given events in which she has her design's name


def duel(terrain: Terrain, ours: Design, theirs: Design, end: int = 0) -> Setup:
    """Ours is the side at that end. Raises a Flaw if it could not begin."""
    clash = folded(ours.name) == folded(theirs.name)
    rival = f"Other {theirs.name}"[:LONGEST_NAME] if clash else theirs.name
    ships = [Recruit(ours.name, ours), Recruit(rival, theirs)][:: -1 if end else 1]
    match, fleets = Skirmish(terrain, tuple(Fleet((s,)) for s in ships), name=SEA_TRIAL), []
    for ship, (berth,) in zip(ships, match.berths(), strict=True):
        place = berth if ship.design.flies else _ashore(terrain, ship.design, berth)
        fleets.append(Fleet((structs.replace(ship, berth=place),)))
    return structs.replace(match, fleets=tuple(fleets)).setup()


def _ashore(terrain: Terrain, design: Design, near: Berth) -> Berth:
    spaces = ((x + 0.5, y + 0.5) for x in range(terrain.width) for y in range(terrain.height))
    land = (space for space in spaces if terrain.elevation(*space))
    x, y = min(land, key=partial(dist, near[:2]), default=near[:2])
    pose, hull = (
        Pose(x, y, POINTS.index(near.heading), 0),
        Capsule.sized(design.length, design.beam),
    )
    return Berth(x, y, near.heading, airspace(terrain).ground_under(pose, hull))


@dataclass(frozen=True)
class Trials:
    design: Design
    ends: tuple[Setup, Setup]  # with her as the first side, and as the second
    post_mortem: PostMortem
    seed: int

    def fight(self, number: int) -> tuple[Summary, Findings]:
        """She is the first player at either end."""
        side = (number - 1) % 2
        setup = self.ends[side]
        report = Batch(setup, (DEFAULT_AI,) * 2, BATTLES, self.seed, keep_events=True).fight(number)
        findings = {}
        if report.outcome.winner not in (None, setup.scenario.teams[side]):
            findings = self.post_mortem(self.design, report.events)
        return replace(report, players=(side, 1 - side), events=b""), findings


class Results:
    def __init__(self, trials: Trials) -> None:
        self.tally = Tally(trials.ends[0].scenario)
        self.defeats: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, report: Summary, findings: Findings) -> None:
        self.tally.add(report)
        for question, answer in findings.items():
            self.defeats[question][answer] += 1


def serve(pipe: Any) -> None:
    """In a process of its own. The pipe closes when the game ends, however it ends."""
    with suppress(EOFError, OSError):
        pipe.send(None)
        trials: Trials = pipe.recv()
        for number in range(1, BATTLES + 1):
            pipe.send(trials.fight(number))
