"""A battle with its players seated."""

from dataclasses import dataclass
from math import inf
from random import Random
from time import perf_counter
from typing import Self

from game.ai import PLAYERS
from game.ai.thought import Choice, Thinking, conclusion
from game.content.scenarios import Setup
from game.match.seats import HUMAN, ROAMER, STANDING_ORDERS, Seats
from game.rules import ruleset_for
from game.table.battle import AnyBeat, Battle
from game.table.components import Decision
from game.table.events import IllegalOrder, Order
from game.table.record import Record


@dataclass
class _Pondering:
    decision: Decision
    player: str
    thinking: Thinking[Choice]
    seconds: float = 0
    choice: Choice | None = None


class Match:
    def __init__(self, battle: Battle, seats: Seats, seed: int, record: Record | None) -> None:
        self.battle = battle
        self.seats = seats
        self.seed = seed
        self.record = record
        self.slowest_decision = 0.0  # seconds
        self.refused_orders = 0
        self._pondering: _Pondering | None = None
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
        pondered = self.ponder(stand_in, until)
        if pondered is None or pondered.choice is None:
            return None
        self.slowest_decision = max(self.slowest_decision, pondered.seconds)
        try:
            beat = self.battle.submit(pondered.choice.order)
            beat.why = pondered.choice.why
        except IllegalOrder:
            # A slip by the AI must not hang a player's battle.
            self.refused_orders += 1
            default = conclusion(self.think(STANDING_ORDERS, pondered.decision))
            beat = self.battle.submit(default.order)
        self._pondering = None
        return self._keep(beat)

    def ponder(self, stand_in: str | None, until: float) -> _Pondering | None:
        """Has the AI work at the pending decision, if it is the AI's, without giving the order."""
        decision, pondering = self.battle.decision, self._pondering
        player = (*self.seats[decision.side :], ROAMER)[0] if decision else None
        player = stand_in if player == HUMAN else player
        if decision is None or player is None:
            self._pondering = None
            return None
        if pondering is None or (pondering.decision, pondering.player) != (decision, player):
            pondering = self._pondering = _Pondering(decision, player, self.think(player, decision))
        started = perf_counter()
        try:
            while pondering.choice is None:
                next(pondering.thinking)
                if perf_counter() > until:
                    break
        except StopIteration as done:
            pondering.choice = done.value
        pondering.seconds += perf_counter() - started
        return pondering

    @property
    def thinking(self) -> bool:
        return self._pondering is not None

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
