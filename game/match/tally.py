"""The sum of a batch."""

from collections import Counter
from hashlib import sha256
from math import ceil, sqrt
from typing import Any

from game.content.scenarios import Scenario
from game.match.batch import Summary


class Tally:
    def __init__(self, scenario: Scenario) -> None:
        self._teams = teams = scenario.teams[: len(scenario.contenders)]
        self._wins, self._wins_by_end = [0] * len(teams), [0] * len(teams)
        self._draws = self._timeouts = 0
        self.rounds: list[int] = []
        self.winners: list[set[int]] = []  # of each battle, by their places among the players
        self._first_shots: list[int] = []
        self._endings: Counter[str] = Counter()
        self._digest = sha256()
        self._seconds = self._slowest = 0.0

    def add(self, report: Summary) -> None:
        self.winners.append(set())
        for side, team in enumerate(self._teams):
            if team == report.outcome.winner:
                self._wins_by_end[side] += 1
                self._wins[report.players[side]] += 1
                self.winners[-1].add(report.players[side])
        self._draws += report.outcome.winner is None
        self._timeouts += report.outcome.timeout
        self.rounds.append(report.rounds)
        if report.first_shot_round is not None:
            self._first_shots.append(report.first_shot_round)
        self._endings[report.outcome.ending] += 1
        self._digest.update(report.digest.encode())
        self._seconds += report.seconds
        self._slowest = max(self._slowest, report.slowest_decision)

    def summary(self) -> dict[str, Any]:
        shares = {"p10": 0.1, "median": 0.5, "p90": 0.9}
        return {
            "battles": len(self.rounds),
            "wins": self._wins,
            "wins_by_end": self._wins_by_end,
            "draws": self._draws,
            "timeouts": self._timeouts,
            "rounds": {name: _percentile(self.rounds, share) for name, share in shares.items()},
            "first_shot_round": _percentile(self._first_shots, 0.5),
            "endings": dict(self._endings.most_common()),
            "digest": self._digest.hexdigest(),
            "seconds": round(self._seconds, 3),
            "slowest_decision_ms": round(self._slowest * 1000, 1),
        }


def _percentile(values: list[int], share: float) -> int | None:
    return sorted(values)[ceil(share * len(values)) - 1] if values else None


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a rate of winning."""
    z2, rate = 1.96**2 / battles, wins / battles
    spread = sqrt(z2 * rate * (1 - rate) + z2 * z2 / 4)
    return max(0, (rate + z2 / 2 - spread) / (1 + z2)), min(1, (rate + z2 / 2 + spread) / (1 + z2))
