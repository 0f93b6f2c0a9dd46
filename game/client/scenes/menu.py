"""What the menus have in common: one panel in the middle, over a backdrop."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Protocol

import pygame

from game.client.app import App, Scene
from game.client.paint import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.hud import Hud
from game.client.widgets.notice import notice
from game.content.errors import FileError
from game.content.progress import Progress, load_progress


class Still:
    """The screen as it was, dimmed."""

    restful = True

    def __init__(self, screen: pygame.Surface) -> None:
        self._picture = screen.copy()
        self._picture.fill("#6a6e78", special_flags=pygame.BLEND_RGB_MULT)

    def update(self, seconds: float) -> None:
        """Nothing moves."""

    def draw(self, screen: pygame.Surface, hud: Hud) -> None:
        if self._picture.size != screen.size:
            self._picture = pygame.transform.smoothscale(self._picture, screen.size)
        screen.blit(self._picture, (0, 0))


class Backdrop(Protocol):
    @property
    def restful(self) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, screen: pygame.Surface, hud: Hud) -> None: ...


class Menu(Scene, ABC):
    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app)
        self.backdrop = backdrop
        self.message = ""
        self.trouble = False  # whether the message is bad news

    @property
    def restful(self) -> bool:
        return self.backdrop.restful

    def place(self) -> tuple[str, float]:
        """Which of the panel's points goes how far across the screen."""
        return "center", self.hud.width / 2

    def state(self) -> object:
        """Whatever should have the panel repainted when it changes."""
        return None

    @abstractmethod
    def paint(self, scale: float) -> Canvas: ...

    def say(self, message: str, *, trouble: bool = False) -> None:
        self.message, self.trouble = message, trouble

    def progress(self) -> Progress:
        try:
            return load_progress()
        except FileError as error:
            self.say(str(error), trouble=True)
            return Progress()

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)

    def lay_out(self) -> None:
        hud = self.hud
        rect = hud.show(
            "menu",
            self.state(),
            partial(self.paint, hud.scale),
            *self.place(),
            hud.height / 2 - 20,
        )
        self.show_message(hud.width / 2, rect.bottom / hud.scale + 10)

    def show_message(self, x: float, top: float) -> None:
        if self.message:
            colour = p.HAZARD_LIGHT if self.trouble else p.PLAN
            paint = partial(notice, self.message, colour, self.hud.scale)
            self.hud.show("message", self.message, paint, "midtop", x, top)

    def draw(self, screen: pygame.Surface) -> None:
        self.backdrop.draw(screen, self.hud)
