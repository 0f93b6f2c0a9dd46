"""A battle with its players seated."""

from random import Random
from time import perf_counter
from typing import Self

from game.ai import PLAYERS
from game.content.scenarios import Setup
from game.match.seats import HUMAN, STANDING_ORDERS, Seats
from game.rules import ruleset_for
from game.table.battle import AnyBeat, Battle
from game.table.components import Decision
from game.table.events import IllegalOrder, Order
from game.table.record import Record


class Match:
    def __init__(self, battle: Battle, seats: Seats, seed: int, record: Record | None) -> None:
        self.battle = battle
        self.seats = seats
        self.seed = seed
        self.record = record
        self.slowest_decision = 0.0  # seconds
        self.refused_orders = 0
        if record:
            battle.world.track_changes()

    @classmethod
    def begin(cls, setup: Setup, seats: Seats, seed: int, *, recorded: bool = True) -> Self:
        battle = Battle.begin(ruleset_for(setup), setup, seed)
        return cls(battle, seats, seed, Record.of(battle, seed, seats) if recorded else None)

    @classmethod
    def resume(cls, record: Record, seats: Seats) -> Self:
        setup = record.header.setup
        record.reseat(seats)
        battle = Battle.restore(ruleset_for(setup), setup, record.latest)
        return cls(battle, seats, record.header.seed, record)

    def close(self) -> None:
        self.battle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def step(self, stand_in: str | None = None) -> AnyBeat | None:
        """The next beat. None when a human with no stand-in must decide, or the battle is over."""
        if beat := self.battle.advance():
            return self._keep(beat)
        decision = self.battle.decision
        if decision is None:
            return None
        player = stand_in if self.seats[decision.side] == HUMAN else self.seats[decision.side]
        return self._ask_computer(decision, player) if player else None

    def submit(self, order: Order) -> AnyBeat:
        return self._keep(self.battle.submit(order))

    def _keep(self, beat: AnyBeat) -> AnyBeat:
        if self.record:
            self.record.add(beat)
        return beat

    def _ask_computer(self, decision: Decision, name: str) -> AnyBeat:
        started, ruleset = perf_counter(), self.battle.ruleset
        view = self.battle.view(decision.side)
        if name == STANDING_ORDERS:
            return self.submit(ruleset.default_order(view, decision))
        player = PLAYERS[ruleset.name][name]
        order = player(view, decision, Random(self.seed * 100_003 + decision.number))
        self.slowest_decision = max(self.slowest_decision, perf_counter() - started)
        try:
            return self.submit(order)
        except IllegalOrder:
            # A slip by the AI must not hang a player's battle.
            self.refused_orders += 1
            return self.submit(ruleset.default_order(view, decision))
