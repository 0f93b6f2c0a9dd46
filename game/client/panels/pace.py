"""How fast the battle is shown, and the menu button."""

from functools import partial
from math import inf

import pygame

from game.client.preferences import Preferences
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.content.settings import Speed

SPEEDS = {Speed.NORMAL: 1.0, Speed.DOUBLE: 2.0, Speed.QUADRUPLE: 4.0, Speed.NOW: inf}


def speed_name(speed: Speed) -> str:
    return speed.replace("x", "×").capitalize()


def menu_button(canvas: Canvas, menu: Action) -> None:
    box = (18, 15, 44, 36)
    button(canvas, box, "", menu, key=pygame.K_ESCAPE, tip="Menu", name="Menu", icon="menu")


class Pace:
    def __init__(self, preferences: Preferences, *, watching: bool) -> None:
        self.paused = False
        self._preferences = preferences
        # To play with no animation is one choice, and to skip through a film is another.
        self._watching, self._skimming = watching, False

    @property
    def _chosen(self) -> Speed:
        speed = self._preferences.settings.speed
        if self._skimming:
            return Speed.NOW
        return Speed.NORMAL if speed is Speed.NOW and self._watching else speed

    @property
    def speed(self) -> float:
        return SPEEDS[self._chosen]

    def _set(self, speed: Speed) -> None:
        self._skimming = self._watching and speed is Speed.NOW
        if not self._skimming:
            self._preferences.change(speed=speed)

    def _step(self, step: int) -> None:
        speeds = list(SPEEDS)
        self._set(speeds[max(0, min(len(speeds) - 1, speeds.index(self._chosen) + step))])

    def toggle(self) -> None:
        self.paused = not self.paused

    def show(self, hud: Hud, menu: Action, skip: Action | None) -> None:
        """`skip` is given while there is animation to skip."""
        paint = partial(self._paint_speeds, menu, hud.scale)
        hud.show("pace", self.speed, paint, "topleft", 10, 8)
        if skip:
            paint = partial(self._paint_skip, skip, hud.scale)
            hud.show("skip", self.paused, paint, "bottomright", hud.width - 10, hud.height - 10)

    def _paint_speeds(self, menu: Action, scale: float) -> Canvas:
        canvas = panel(272, 66, scale)
        menu_button(canvas, menu)
        tip = "Animation speed\nNow shows results with no animation."
        options = [
            Choice(speed_name(speed), partial(self._set, speed), speed is self._chosen, tip)
            for speed in SPEEDS
        ]
        choices(canvas, (70, 15, 186, 36), "Speed", options, 15)
        canvas.shortcuts = {
            pygame.K_LEFTBRACKET: partial(self._step, -1),
            pygame.K_RIGHTBRACKET: partial(self._step, 1),
        }
        return canvas

    def _paint_skip(self, skip: Action, scale: float) -> Canvas:
        canvas = panel(306, 66, scale)
        label = "Play" if self.paused else "Pause"
        button(
            canvas,
            (18, 15, 120, 36),
            label,
            self.toggle,
            key=pygame.K_p,
            on=self.paused,
            name="Pause",
        )
        button(canvas, (144, 15, 144, 36), "Skip", skip, key=pygame.K_SPACE)
        return canvas
