"""The core game's part of the battle screen."""

from collections.abc import Callable, Iterable, Sequence

import pygame

from game.ai.thought import Choice
from game.client.board.camera import Camera
from game.client.board.stage import Appearance, Cue, Script, Stage
from game.client.crewed import choreography, markers, objective, rime, skies, wind_rose
from game.client.crewed.consent_prompt import ConsentPrompt
from game.client.crewed.planner import Planner
from game.client.crewed.printed_sheet import print_sheet
from game.client.crewed.sheet import Sheet
from game.client.crewed.slot_prompt import SlotPrompt
from game.client.guide import USUAL
from game.client.kit import Decider
from game.client.widgets.hud import Hud
from game.match.crewed.commentary import Commentary, dooms
from game.match.crewed.debrief import debrief
from game.match.crewed.narration import narrate
from game.match.log import Entry, Remark
from game.rules.crewed.events import Collided, Shot
from game.rules.crewed.orders import SLOT, TURN
from game.rules.crewed.ordnance_events import Launched, TorpedoRan
from game.table.components import Decision
from game.table.events import Event, Order, RoundBegan, TurnBegan
from game.table.state import View


class CrewedKit:
    guide = USUAL

    def __init__(self) -> None:
        self.subject: int | None = None
        self._sheet, self._commentary = Sheet(), Commentary()

    def narrate(self, view: View, events: Sequence[Event]) -> Iterable[Entry]:
        return narrate(view, events)

    def remark(self, view: View, events: Sequence[Event]) -> Remark | None:
        return self._commentary.on(view, events)

    def eventful(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Shot | Collided | Launched | TorpedoRan) for event in events)

    def decisive(self, view: View, events: Sequence[Event]) -> bool:
        return dooms(view, events) is not None

    report = staticmethod(debrief)
    print_sheet = staticmethod(print_sheet)

    def appearance(self, view: View, ship: int) -> Appearance:
        return choreography.appearance(view, ship)

    outlook = staticmethod(skies.outlook)

    def choreograph(self, stage: Stage, events: Sequence[Event], after: View) -> Script:
        self._sheet.troupe.witness(events, after)
        script = choreography.choreograph(stage, events, after)
        if any(isinstance(event, TurnBegan | RoundBegan) for event in events):
            # The sheet is about to show another ship.
            script.action.insert(0, Cue(self._sheet.troupe.time_to_settle()))
        return script

    def decider(
        self,
        view: View,
        decision: Decision,
        submit: Callable[[Order], None],
        suggest: Callable[[], Choice],
    ) -> Decider:
        if decision.kind == SLOT:
            return SlotPrompt(view, decision.ship, submit, suggest)
        if decision.kind != TURN:
            return ConsentPrompt(view, decision, submit)
        return Planner(view, decision.ship, submit, suggest)

    def update(self, seconds: float, calm: bool) -> None:
        self._sheet.troupe.update(seconds, calm)

    draw_on_the_ground = staticmethod(markers.draw_on_the_ground)
    label = staticmethod(markers.label)

    def draw_in_the_sky(
        self, screen: pygame.Surface, camera: Camera, view: View, stage: Stage, scale: float
    ) -> list[pygame.Rect]:
        rime.draw(screen, camera, view, stage)
        return markers.draw_in_the_sky(screen, camera, view, stage, scale)

    def show_aside(self, hud: Hud, view: View, decider: Decider | None) -> None:
        plan = decider.plan if isinstance(decider, Planner) else None
        objective.show(hud, view)
        wind_rose.show(hud, view, self.subject, plan)

    def show_sheet(self, hud: Hud, view: View, decider: Decider | None) -> pygame.Rect | None:
        if self.subject not in view.ships:
            return None
        assert self.subject is not None
        planner = decider if isinstance(decider, Planner) else None
        if planner and planner.hand is not None:
            self.subject = planner.plan.ship
        return self._sheet.show(hud, view, self.subject, planner)
