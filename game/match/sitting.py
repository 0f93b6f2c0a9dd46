"""A battle as the people at one screen follow it, live or from a record.

Either way the screen reads the record, a beat at a time, through the view of whoever is looking.
"""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, Self

from game.ai.thought import Choice, conclusion
from game.content.scenarios import Setup
from game.match.log import Remark, Weight
from game.match.match import Match
from game.match.saves import Autosave
from game.match.seats import ADVISER, ALL_PLAYERS, DEFAULT_AI, HUMAN, STANDING_ORDERS, Seats
from game.table.components import TABLE, Decision, Memory, Outcome, Pending, Result, Round, Ship
from game.table.events import Event, Order
from game.table.record import Record
from game.table.state import Onlooker, View, Viewer, apply


class Telling(NamedTuple):
    """One beat, as the viewer saw it."""

    events: list[Event]
    after: View
    reason: Remark | None = None  # for an order of the AI's, if the viewer may know it


class Sitting:
    def __init__(self, record: Record, match: Match | None, autosave: Autosave | None) -> None:
        self.record = record
        self.setup = record.header.setup
        self.match = match
        self.autosave = autosave
        self.humans = [
            side for side, name in enumerate(match.seats if match else ()) if name == HUMAN
        ]
        self.live = False  # whether the humans' ships go on without them
        self.in_person = 0  # the orders that they have given, less those given for them
        self.ai_helm = True
        self.open_sheets = False  # whether people who all play at one screen keep no secrets
        self._watching_as: Viewer = Onlooker.SPECTATOR
        self._teams = self.setup.scenario.teams
        self.played = len(record.beats) if match else 0
        self._snapshot = record.after(self.played)
        self._at_screen: int | None = None  # in hot-seat, the side that last lifted the curtain
        self.view = self._look()

    @classmethod
    def begin(cls, setup: Setup, seats: Seats, seed: int) -> Self:
        return cls._live(Match.begin(setup, seats, seed), None)

    @classmethod
    def resume(cls, record: Record, seats: Seats, path: Path) -> Self:
        return cls._live(Match.resume(record, seats), path)

    @classmethod
    def replay(cls, record: Record) -> Self:
        return cls(record, None, None)

    @classmethod
    def _live(cls, match: Match, path: Path | None) -> Self:
        assert match.record is not None
        return cls(
            match.record, match, Autosave(match.record, path) if HUMAN in match.seats else None
        )

    def close(self) -> None:
        if self.autosave:
            self.autosave.close()
        if self.match:
            self.match.close()
            self.match = None

    @property
    def hot_seat(self) -> bool:
        return len({self._teams[side] for side in self.humans}) > 1

    @property
    def _secretive(self) -> bool:
        return self.hot_seat and not (self.open_sheets and len(self.humans) == len(self._teams))

    def _viewer(self) -> Viewer:
        if not self.humans:
            return self._watching_as
        if self._snapshot[Result][TABLE].outcome or (self.hot_seat and not self._secretive):
            return Onlooker.SPECTATOR
        if not self.hot_seat:
            return self.humans[0]
        acting = self._snapshot[Round][TABLE].acting
        if acting is not None and self._at_screen is not None:
            commander = self._snapshot[Ship][acting].commander
            if commander in self.humans and self._allied(commander, self._at_screen):
                return self._at_screen
        return Onlooker.PUBLIC

    def _allied(self, side: int, other: int | None) -> bool:
        return other is not None and self._teams[side] == self._teams[other]

    def _look(self) -> View:
        return View(self.setup, self._snapshot, self._viewer())

    def next(self, until: float = inf) -> Telling | None:
        """Moves on one beat.

        None when a human must decide, or there is no more, or the AI is `thinking` at `until`.
        """
        caught_up = self.played == len(self.record.beats)
        if caught_up and not (self.match and self.match.step(self._stand_in, until)):
            return None
        beat, answered = self.record.beats[self.played], self.view.decision
        self.played += 1
        apply(self._snapshot, beat.changes)
        self.view = self._look()
        if self.autosave and (beat.order or self.decision or self.outcome):
            self.autosave.save()
        if beat.order and answered and answered.side in self.humans:
            self.in_person += -1 if self.live else 1
        reason = None
        if beat.why and answered and self.view.knows(answered.ship):
            reason = Remark(self._sentence(answered, beat.why), answered.ship, Weight.INTENT)
        return Telling(self.view.witnessed(beat.events), self.view, reason)

    @property
    def _stand_in(self) -> str | None:
        return (DEFAULT_AI if self.ai_helm else STANDING_ORDERS) if self.live else None

    def work_ahead(self, until: float) -> None:
        """While a beat is being shown, resolves those after it, and starts on the next order."""
        while self.match and perf_counter() < until:
            if not self.match.advance():
                self.match.ponder(self._stand_in, until)
                return

    def _sentence(self, decision: Decision, why: str) -> str:
        return f"{self.view.get(decision.ship, Ship).name} {why}"

    @property
    def thinking(self) -> bool:
        return self.match is not None and self.match.thinking

    def suggest(self) -> Choice:
        """What the best of the AI would order in the human's place, knowing no more."""
        decision = self.decision
        assert self.match and decision
        order, why = conclusion(self.match.think(ADVISER, decision))
        return Choice(order, self._sentence(decision, why))

    @property
    def decision(self) -> Decision | None:
        """A decision that waits for a human."""
        decision = self.view.decision
        waiting = (
            decision and decision.side in self.humans and self.played == len(self.record.beats)
        )
        return decision if waiting and not self.live else None

    def go_live(self, live: bool) -> None:
        self.live, self._at_screen = live, None
        self.view = self._look()

    @property
    def outcome(self) -> Outcome | None:
        return self.view.get(TABLE, Result).outcome

    def submit(self, order: Order) -> None:
        decision = self.decision
        assert self.match and decision
        self.match.submit(order)
        if not self._allied(decision.side, self._at_screen):
            # Someone else has had the mouse, so the next look at secrets needs the curtain.
            self._at_screen = None

    @property
    def curtain_for(self) -> int | None:
        """The side that must take the screen before anything more is shown."""
        decision = self.decision
        if decision and decision.in_secret and self._secretive:
            return None if self._allied(decision.side, self._at_screen) else decision.side
        return None

    def lift_curtain(self) -> None:
        self._at_screen = self.curtain_for
        self.view = self._look()

    def history(self, last: int) -> Iterator[list[Event]]:
        """The latest beats, as the present viewer saw them."""
        beats = self.record.beats[max(0, self.played - last) : self.played]
        return (self.view.witnessed(beat.events) for beat in beats)

    def since_last_look(self) -> list[list[Event]]:
        """What the viewer's side has seen since it last gave orders in secret."""
        for back, beat in enumerate(reversed(self.record.beats[: self.played])):
            asked = (change.decision for _, change in beat.changes if isinstance(change, Pending))
            if back and any(d and d.in_secret and d.side == self.view.viewer for d in asked):
                return list(self.history(back))
        return list(self.history(self.played))

    def coming(self) -> Telling | None:
        """The beat after this one, unless it is an order, for a director who is no player."""
        if self.humans or (
            self.played == len(self.record.beats) and not (self.match and self.match.advance())
        ):
            return None
        beat = self.record.beats[self.played]
        after = self.view.supposing([(e, c) for e, c in beat.changes if not c.secret])
        if Memory in self._snapshot:
            # What is public of a ship may be hidden from this viewer.
            snapshot = {kind: dict(found) for kind, found in self._snapshot.items()}
            apply(snapshot, beat.changes)
            after = View(self.setup, snapshot, self.view.viewer, shared=False)
        return Telling(after.witnessed(beat.events), after)

    def seek(self, beats: int) -> None:
        self.played = max(0, min(len(self.record.beats), beats))
        self._snapshot = self.record.after(self.played)
        self.view = self._look()

    def watch_as(self, viewer: Viewer) -> None:
        self._watching_as = viewer
        self.view = self._look()

    def take_command(self, side: int) -> Self | None:
        """A new battle that branches off at the side's latest decision, or else its first."""
        asked = [
            number
            for number, beat in enumerate(self.record.beats, 1)
            for _, change in beat.changes
            if isinstance(change, Pending) and change.decision and change.decision.side == side
        ]
        if not asked:
            return None
        record = self.record.up_to(max((n for n in asked if n <= self.played), default=asked[0]))
        seats = tuple(
            HUMAN
            if index == side
            else name
            if name in ALL_PLAYERS and name != HUMAN
            else DEFAULT_AI
            for index, name in enumerate(record.header.players)
        )
        branch = self._live(Match.resume(record, seats), None)
        assert branch.autosave
        branch.autosave.save()
        return branch

    def skip_to_round(self, number: int) -> None:
        while self.view.round < number and self.next():
            pass
