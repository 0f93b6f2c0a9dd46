"""Sea trials: one design against another, over and over, from each end of the map in turn."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from game.content.scenarios import Setup
from game.content.ships import Design
from game.content.terrain import Terrain
from game.match.batch import Batch, Summary
from game.match.seats import DEFAULT_AI
from game.match.skirmish import match_of
from game.match.tally import Tally

BATTLES = 100

Findings = dict[str, str]  # a question about a defeat, and its answer
PostMortem = Callable[[Design, str, bytes], Findings]  # given her name, and the battle's events


def duel(terrain: Terrain, one: Design, other: Design) -> Setup:
    """Raises a Flaw if it could not begin."""
    return match_of(terrain, [one], [other], name="Sea trial").setup()


@dataclass(frozen=True)
class Trials:
    design: Design
    ends: tuple[Setup, Setup]  # with her as the first side, and as the second
    post_mortem: PostMortem

    def fight(self, number: int) -> tuple[Summary, Findings]:
        """She is the first player at either end. The same trials give the same result."""
        side = (number - 1) % 2
        setup = self.ends[side]
        report = Batch(setup, (DEFAULT_AI,) * 2, BATTLES, 0, keep_events=True).fight(number)
        findings = {}
        if report.outcome.winner not in (None, setup.scenario.teams[side]):
            name = setup.scenario.sides[side].ships[0].name
            findings = self.post_mortem(self.design, name, report.events)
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
