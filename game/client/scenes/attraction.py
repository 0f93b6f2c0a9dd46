"""The battle that plays behind the title menu."""

from collections.abc import Iterator

import pygame

from game.client.app import App
from game.client.caches import empty_caches, give_back_memory
from game.client.theatre import Theatre
from game.client.widgets.hud import Hud
from game.match.sitting import Sitting

_MENU_WIDTH = 640  # design units that the title menu takes on the left
_AFTERMATH = 5.0  # seconds
_LOUDNESS = 0.35


class Attraction:
    def __init__(self, app: App, battles: Iterator[Sitting]) -> None:
        self._app, self._battles = app, battles
        self.theatre: Theatre | None = None
        self._scale, self._over_for, self._seen = 1.0, 0.0, False

    @property
    def restful(self) -> bool:
        return self._app.settings.reduced_motion

    def _clear(self) -> list[pygame.Rect]:
        (width, height), left = self._app.screen.size, _MENU_WIDTH * self._scale
        return [pygame.Rect(left, 0, width - left, height)]

    def close(self) -> None:
        if self.theatre:
            self.theatre.sitting.close()
            self.theatre = None

    def update(self, seconds: float) -> None:
        # The menu is shown first, so that the battle costs the launch nothing.
        if self._seen and (self.theatre is None or self._over_for > _AFTERMATH):
            if self.theatre:
                self.close()
                empty_caches()
                give_back_memory()
            self.theatre, self._over_for = (
                Theatre(self._app, next(self._battles), self._clear, _LOUDNESS),
                0,
            )
            self.theatre.rig.resize(self._app.screen.size, self._scale)
            self.theatre.frame_all()
            self.theatre.rig.settle()
        if self.theatre:
            self.theatre.update(seconds, None if self.restful else 1)
            self._over_for += seconds * self.theatre.playback.waiting

    def draw(self, screen: pygame.Surface, hud: Hud) -> None:
        self._scale, self._seen = hud.scale, True
        if self.theatre is None:
            screen.fill("#1d485c")
        else:
            self.theatre.rig.resize(screen.size, hud.scale)
            self.theatre.draw(screen, hud)
