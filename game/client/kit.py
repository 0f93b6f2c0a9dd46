"""What the battle screen needs from a ruleset's own panels and animations."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from game.ai.thought import Choice
from game.client.board.camera import Camera, Point
from game.client.board.labels import Labels
from game.client.board.stage import Appearance, Script, Stage
from game.client.board.weather import Outlook
from game.client.guide import Guide
from game.client.widgets.hud import Hud
from game.content.lessons import Step
from game.match.log import Entry, Remark, Weight
from game.match.report import Report
from game.table.components import Decision
from game.table.events import Event, Order
from game.table.record import Record
from game.table.state import View


class Decider:
    """The controls for one decision. This base has none on the board."""

    typing = False  # whether it wants every key
    preliminary = False  # whether a lesson answers it for the pupil
    gunnery_taught = True  # False in a lesson that has yet to mention guns
    recast = 0  # how often its whole plan has been replaced, which the camera should follow

    @property
    def refusal(self) -> object:
        """Something that changes each time that an edit is refused."""
        return None

    def lay_out(self, hud: Hud) -> None:
        """Shows its panels."""

    def handle(self, event: pygame.Event, camera: Camera, hud: Hud) -> bool:
        """Gets the events that no panel took. True if it used this one."""
        return False

    def pick(self, ship: int) -> bool:
        """A ship was clicked. False to have the click count as one on the map."""
        return True

    def facts(self) -> set[str]:
        """What is true of its plan, in the words that lessons wait for."""
        return set()

    def destination(self) -> Point | None:
        """Where its plan would leave the ship."""
        return None

    def demonstrate(self, step: Step) -> None:
        """Makes a plan that goes towards what a lesson's step asks."""

    def hazard_above(self) -> int | None:
        """The height above which ground should be hatched."""
        return None

    def focus(self) -> list[Point]:
        """What the camera should show."""
        return []

    def draw_under(self, screen: pygame.Surface, camera: Camera, hud: Hud) -> None:
        """Draws beneath the ships."""

    def draw_ghost(self, screen: pygame.Surface, camera: Camera, labels: Labels) -> None:
        """Draws whatever the name plates should keep clear of."""

    def draw_over(self, screen: pygame.Surface, camera: Camera, hud: Hud, labels: Labels) -> None:
        """Draws above them."""


class Kit(Protocol):
    subject: int | None  # the ship whose sheet is out
    guide: Guide

    def narrate(self, view: View, events: Sequence[Event]) -> Iterable[Entry]: ...

    def remark(self, view: View, events: Sequence[Event]) -> Remark | None:
        """To be given every beat in turn."""

    def eventful(self, events: Sequence[Event]) -> bool: ...

    def decisive(self, view: View, events: Sequence[Event]) -> bool: ...

    def report(self, record: Record) -> Report: ...

    def appearance(self, view: View, ship: int) -> Appearance: ...

    def outlook(self, view: View) -> Outlook | None:
        """None on a map with no weather."""

    def choreograph(self, stage: Stage, events: Sequence[Event], after: View) -> Script: ...

    def decider(
        self,
        view: View,
        decision: Decision,
        submit: Callable[[Order], None],
        suggest: Callable[[], Choice],
    ) -> Decider: ...

    def update(self, seconds: float, calm: bool) -> None: ...

    def draw_on_the_ground(
        self, screen: pygame.Surface, camera: Camera, view: View, scale: float
    ) -> None: ...

    def draw_in_the_sky(
        self, screen: pygame.Surface, camera: Camera, view: View, stage: Stage, scale: float
    ) -> list[pygame.Rect]:
        """Returns what labels should keep clear of."""

    def label(
        self, screen: pygame.Surface, camera: Camera, view: View, labels: Labels, hud: Hud
    ) -> None: ...

    def show_aside(self, hud: Hud, view: View, decider: Decider | None) -> None:
        """After the other panels on the left, which it keeps clear of."""

    def show_sheet(self, hud: Hud, view: View, decider: Decider | None) -> pygame.Rect | None:
        """Returns the part of the screen that it covers."""

    def print_sheet(self, view: View, ship: int, path: Path) -> None: ...


def highlights(kind: type[Kit], record: Record) -> Iterator[tuple[int, Remark]]:
    """Each with the number of beats before it."""
    kit = kind()
    for number, (view, beat) in enumerate(record.told()):
        if (remark := kit.remark(view, beat.events)) and remark.weight > Weight.PASSING:
            yield number, remark
