"""A battle with its players seated."""

from math import inf
from random import Random
from time import perf_counter
from typing import Self

from game.ai import PLAYERS
from game.ai.thought import Choice, Thinking, conclusion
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
        self.thinking: Thinking[Choice] | None = None
        self._thought_for = 0.0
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

    def step(self, stand_in: str | None = None, until: float = inf) -> AnyBeat | None:
        """The next beat, or None.

        None is when the battle is over, or a human with no stand-in must decide, or the AI is still
        `thinking` at the time `until`.
        """
        if beat := self.advance():
            return beat
        decision = self.battle.decision
        if decision is None:
            return None
        player = stand_in if self.seats[decision.side] == HUMAN else self.seats[decision.side]
        if player is None:
            self.thinking = None
        return self._ask_computer(decision, player, until) if player else None

    def advance(self) -> AnyBeat | None:
        """The next beat, if it needs no decision."""
        beat = self.battle.advance()
        return beat and self._keep(beat)

    def submit(self, order: Order) -> AnyBeat:
        return self._keep(self.battle.submit(order))

    def _keep(self, beat: AnyBeat) -> AnyBeat:
        if self.record:
            self.record.add(beat)
        return beat

    def think(self, name: str, decision: Decision) -> Thinking[Choice]:
        view, ruleset = self.battle.view(decision.side), self.battle.ruleset
        if name == STANDING_ORDERS:
            return Choice(ruleset.default_order(view, decision))
        chance = Random(self.seed * 100_003 + decision.number)
        return (yield from PLAYERS[ruleset.name][name](view, decision, chance))

    def _ask_computer(self, decision: Decision, name: str, until: float) -> AnyBeat | None:
        started = perf_counter()
        if self.thinking is None:
            self.thinking, self._thought_for = self.think(name, decision), 0.0
        try:
            while True:
                next(self.thinking)
                if (now := perf_counter()) > until:
                    self._thought_for += now - started
                    return None
        except StopIteration as done:
            choice: Choice = done.value
        self.thinking = None
        self.slowest_decision = max(
            self.slowest_decision, self._thought_for + perf_counter() - started
        )
        try:
            beat = self.battle.submit(choice.order)
            beat.why = choice.why
        except IllegalOrder:
            # A slip by the AI must not hang a player's battle.
            self.refused_orders += 1
            beat = self.battle.submit(conclusion(self.think(STANDING_ORDERS, decision)).order)
        return self._keep(beat)
