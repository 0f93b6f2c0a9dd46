"""The core game's part of the battle screen."""

from collections.abc import Callable, Iterable, Sequence

import pygame

from game.client.board.stage import Appearance, Script, Stage
from game.client.crewed import choreography
from game.client.crewed.planner import Planner
from game.client.crewed.sheet import Sheet
from game.client.crewed.slot_prompt import SlotPrompt
from game.client.kit import Decider
from game.client.widgets.hud import Hud
from game.match.crewed.narration import narrate
from game.match.log import Entry
from game.rules.crewed.orders import SLOT
from game.table.components import Decision
from game.table.events import Event, Order
from game.table.state import View


class CrewedKit:
    def __init__(self) -> None:
        self.subject: int | None = None
        self._sheet = Sheet()

    def narrate(self, view: View, events: Sequence[Event]) -> Iterable[Entry]:
        return narrate(view, events)

    def appearance(self, view: View, ship: int) -> Appearance:
        return choreography.appearance(view, ship)

    def choreograph(self, stage: Stage, events: Sequence[Event], after: View) -> Script:
        return choreography.choreograph(stage, events, after)

    def decider(self, view: View, decision: Decision, submit: Callable[[Order], None]) -> Decider:
        if decision.kind == SLOT:
            return SlotPrompt(view, decision.ship, submit)
        return Planner(view, decision.ship, submit)

    def show_sheet(self, hud: Hud, view: View, decider: Decider | None) -> pygame.Rect | None:
        if self.subject not in view.ships:
            return None
        assert self.subject is not None
        plan = decider.plan if isinstance(decider, Planner) else None
        return self._sheet.show(hud, view, self.subject, plan)
