"""Many battles with no window, on as many cores as asked."""

import signal
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from time import perf_counter
from typing import Any

import msgspec

from game.content.scenarios import Setup
from game.match.match import Match
from game.match.seats import Seats
from game.table.components import Outcome, Ship
from game.table.events import Event, RoundBegan
from game.table.state import State

MOST_BATTLES = 1_000_000
_SHIPS_A_CHUNK = 12


@dataclass(frozen=True)
class Summary:
    number: int  # from 1
    players: tuple[int, ...]  # for each side, its player's place in the batch's list
    outcome: Outcome
    rounds: int
    first_shot_round: int | None
    digest: str
    seconds: float
    slowest_decision: float
    events: bytes  # JSON Lines, if wanted
    record: bytes  # if wanted


@dataclass(frozen=True)
class Batch:
    setup: Setup
    players: Seats
    battles: int
    seed: int
    swap: bool = False
    keep_events: bool = False
    keep_records: bool = False

    @property
    def contenders(self) -> list[str]:
        places = enumerate(zip(self.players, self.setup.scenario.contenders, strict=True), 1)
        return [
            f"{n}. {who}" if self.swap else f"{who} as {side.name}" for n, (who, side) in places
        ]

    def run(self, jobs: int) -> Generator[Summary]:
        """The reports, in order however many jobs there are."""
        numbers = range(1, self.battles + 1)
        if jobs == 1:
            yield from map(self.fight, numbers)
            return
        ships = sum(len(side.ships) for side in self.setup.scenario.sides)
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), _sign_on, (self,))
        try:
            yield from pool.map(_fight, numbers, chunksize=max(1, _SHIPS_A_CHUNK // ships))
        finally:
            pool.shutdown(cancel_futures=True)

    def fight(self, number: int) -> Summary:
        started, sides = perf_counter(), len(self.players)
        players = tuple((side + (number - 1) * self.swap) % sides for side in range(sides))
        seats, seed = tuple(self.players[p] for p in players), self.seed * MOST_BATTLES + number
        rounds, first_shot, lines = 0, None, []
        with Match.begin(self.setup, seats, seed, recorded=self.keep_records) as match:
            for beat in iter(match.step, None):
                for event in beat.events:
                    if isinstance(event, RoundBegan):
                        rounds = event.number
                    elif first_shot is None and event.__struct_config__.tag == "shot":
                        first_shot = rounds
                    if self.keep_events:
                        described = _described(match.battle.world, event)
                        lines.append({"battle": number, "round": rounds} | described)
            outcome = match.battle.outcome
            assert outcome is not None
            return Summary(
                number,
                players,
                outcome,
                rounds,
                first_shot,
                match.battle.digest(),
                perf_counter() - started,
                match.slowest_decision,
                msgspec.json.Encoder().encode_lines(lines),
                match.record.to_bytes() if match.record else b"",
            )


_batch: Batch  # in a worker


def _sign_on(batch: Batch) -> None:
    """A worker keeps one copy of the set-up, as what is worked out from it is cached by it."""
    global _batch
    _batch = batch
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.


def _fight(number: int) -> Summary:
    return _batch.fight(number)


def _described(state: State, event: Event) -> dict[str, Any]:
    """An event for people's scripts: ships by name, and nothing about who saw it."""
    return {
        key: state.get(value, Ship).name if key in ("ship", "target", "other") and value else value
        for key, value in msgspec.to_builtins(event).items()
        if key not in ("audience", "unseen_by", "veiled")
    }
