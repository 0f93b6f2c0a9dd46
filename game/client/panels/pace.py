"""How fast the battle is shown, and the menu button."""

from functools import partial
from math import inf

import pygame

from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel

SPEEDS = {"1×": 1.0, "2×": 2.0, "4×": 4.0, "Now": inf}


class Pace:
    def __init__(self) -> None:
        self.speed = 1.0
        self.paused = False

    def _set(self, speed: float) -> None:
        self.speed = speed

    def _step(self, step: int) -> None:
        speeds = list(SPEEDS.values())
        self.speed = speeds[max(0, min(len(speeds) - 1, speeds.index(self.speed) + step))]

    def _toggle(self) -> None:
        self.paused = not self.paused

    def show(self, hud: Hud, menu: Action, skip: Action | None) -> None:
        """`skip` is given while there is animation to skip."""
        paint = partial(self._paint_speeds, menu, hud.scale)
        hud.show("pace", (self.speed, menu), paint, "topleft", 10, 8)
        if skip:
            paint = partial(self._paint_skip, skip, hud.scale)
            hud.show("skip", self.paused, paint, "bottomright", hud.width - 10, hud.height - 10)

    def _paint_speeds(self, menu: Action, scale: float) -> Canvas:
        canvas = panel(272, 66, scale)
        button(
            canvas,
            (18, 15, 44, 36),
            "",
            menu,
            key=pygame.K_ESCAPE,
            tip="Menu",
            name="Menu",
            icon="menu",
        )
        tip = "Animation speed\nNow shows results with no animation. Keys: [ and ]"
        options = [
            Choice(name, partial(self._set, speed), speed == self.speed, tip)
            for name, speed in SPEEDS.items()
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
            self._toggle,
            key=pygame.K_p,
            on=self.paused,
            name="Pause",
        )
        button(canvas, (144, 15, 144, 36), "Skip", skip, key=pygame.K_SPACE)
        return canvas
