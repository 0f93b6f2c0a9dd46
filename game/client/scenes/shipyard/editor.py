"""What the shipyard and a ruleset's own editor need from each other."""

from collections.abc import Sequence
from typing import Protocol

import pygame

from game.client.scenes.shipyard.drawing_board import DrawingBoard
from game.client.widgets.canvas import Box
from game.client.widgets.hud import Hud
from game.content.ships import Design
from game.match.trials import PostMortem


class Yard(Protocol):
    board: DrawingBoard

    def say(self, message: str) -> None: ...

    def refuse(self, why: str) -> None: ...


class Editor(Protocol):
    @property
    def post_mortem(self) -> PostMortem: ...

    def hulls(self) -> dict[Design, str]:
        """To start from, each with a word about it. The first is the usual one."""

    def knows(self, design: Design) -> bool:
        """False if she has parts that the tables no longer do."""

    def take_in(self, design: Design) -> Design:
        """Work on her begins. Returns her as the yard would have built her."""

    def renamed(self, design: Design, name: str) -> Design: ...

    def objections(self, design: Design) -> Sequence[str]:
        """Why she cannot leave the yard."""

    def as_text(self, design: Design) -> str: ...

    def handle(self, event: pygame.Event, hud: Hud) -> bool:
        """Gets each event before the panels do. True if they should not."""

    def show(self, hud: Hud, area: Box) -> None: ...
