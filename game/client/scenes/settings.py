"""The settings."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.audio.sounds import Sound
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.pace import speed_name
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.materials import panel, rule
from game.content.settings import Speed

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_VOLUMES: dict[str, object] = {"Off": 0} | {str(level): level for level in (20, 40, 60, 80, 100)}
# The label, the setting, what it is for, and its choices.
_ROWS: tuple[tuple[str, str, str, dict[str, object]], ...] = (
    ("Screen", "full_screen", "F11 also changes this.", {"Window": False, "Full screen": True}),
    (
        "Scale",
        "scale",
        "The size of the panels. They grow only so far as they fit.",
        {"70%": 70, "85%": 85, "100%": 100, "Largest": 200},
    ),
    (
        "Animation",
        "speed",
        "Now shows results at once.",
        {speed_name(each): each for each in Speed},
    ),
    (
        "Motion",
        "reduced_motion",
        "Reduced has no bobbing, flashes, slow motion or gliding camera.",
        {"Full": False, "Reduced": True},
    ),
    ("Sounds", "effects_volume", "Guns, engines, wind, dice and buttons.", _VOLUMES),
    ("Music", "music_volume", "The score.", _VOLUMES),
    (
        "Hot-seat",
        "open_sheets",
        "With open sheets there is no curtain. It takes effect as a battle opens, if no AI plays.",
        {"Keep secrets": False, "Open sheets": True},
    ),
)


class SettingsMenu(Menu):
    def __init__(self, menus: Menus, over: Menu) -> None:
        super().__init__(over.app, over.backdrop)
        self._menus = menus
        self.say(self.app.preferences.trouble, trouble=True)

    def _set(self, name: str, value: object) -> None:
        self.app.preferences.change(**{name: value})
        self.say(self.app.preferences.trouble, trouble=True)
        if name == "effects_volume":
            self.app.listener.play(Sound.LIGHT_GUN)

    def state(self) -> object:
        return self.app.settings

    def paint(self, scale: float) -> Canvas:
        foot = 104 + 58 * len(_ROWS)
        canvas = panel(780, foot + 90, scale)
        canvas.text("Settings", 390, 50, 34, p.GOLD, Face.NAME, CENTRE)
        for row, (label, name, tip, values) in enumerate(_ROWS):
            y, now = 94 + row * 58, getattr(self.app.settings, name)
            canvas.text(label, 40, y + 22, 21, p.TEXT, Face.NAME)
            options = [
                Choice(words, partial(self._set, name, value), value == now, f"{label}\n{tip}")
                for words, value in values.items()
            ]
            choices(canvas, (200, y, 540, 44), label, options, 17)
        rule(canvas, (40, foot, 700, 1))
        button(canvas, (40, foot + 18, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        button(
            canvas, (540, foot + 18, 200, 48), "Keys", self._menus.keys, key=pygame.K_F1, size=19
        )
        return canvas
