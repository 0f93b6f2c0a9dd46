"""Every key, and changing them."""

from functools import partial

import pygame

from game.client import keys
from game.client.app import App
from game.client.guide import Guide
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Backdrop, Menu
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button
from game.client.widgets.materials import panel, parchment

_COLUMN, _ROW = 290, 36
_FIXED = (
    ("Tab, Enter", "reach and press any button"),
    ("Esc; F1; F2; F11", "the menu; this list; the rulebook; full screen"),
)


class KeyList(Menu):
    def __init__(self, app: App, backdrop: Backdrop, guide: Guide) -> None:
        super().__init__(app, backdrop)
        self._hints, self._changing = (*guide.hints, *_FIXED), ""
        meanings = {name: name for name in keys.COMMANDS} | dict(guide.meanings)
        self._groups = {
            title: [(name, key, meanings[name]) for name, key in commands if meanings[name]]
            for title, commands in keys.GROUPS.items()
        }

    def _change(self, command: str) -> None:
        self._changing = command
        self.say(f'Press the new key for "{command}". If it is in use, the two change places.')

    def handle(self, event: pygame.Event) -> None:
        if self._changing and event.type == pygame.KEYDOWN:
            if event.pressed not in keys.FIXED and pygame.key.name(event.pressed):
                self.app.preferences.change(keys=keys.rebound(self._changing, event.pressed))
            self._changing = ""
            self.say(self.app.preferences.trouble, trouble=True)
        else:
            super().handle(event)

    def state(self) -> object:
        return self._changing

    def paint(self, scale: float) -> Canvas:
        width = 60 + _COLUMN * len(keys.GROUPS)
        foot = 130 + _ROW * max(map(len, self._groups.values()))
        canvas = panel(width, foot + 228, scale)
        canvas.text("Keys", width / 2, 48, 34, p.GOLD, Face.NAME, CENTRE)
        for column, (title, commands) in enumerate(self._groups.items()):
            x = 40 + column * _COLUMN
            canvas.text(title.upper(), x, 98, 14, p.GOLD, Face.BOLD)
            for row, (name, key, meaning) in enumerate(commands):
                y, on = 116 + row * _ROW, name == self._changing
                label, change = "…" if on else keys.key_name(key), partial(self._change, name)
                button(
                    canvas,
                    (x, y, 76, 30),
                    label,
                    change,
                    on=on,
                    name=f"Key {name}",
                    tip="Click to change it",
                    size=15,
                )
                canvas.text(meaning.capitalize(), x + 88, y + 15, 17, room=_COLUMN - 92)
        parchment(canvas, (30, foot, width - 60, 136))
        for index, (how, what) in enumerate(self._hints):
            x, y = 52 + index // 4 * (width - 60) // 2, foot + 24 + index % 4 * 29
            canvas.text(how, x, y, 16, p.INK, Face.BOLD)
            canvas.text(what, x + 156, y, 16, p.FADED_INK)
        button(
            canvas, (30, foot + 154, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19
        )
        reset = partial(self.app.preferences.change, keys={}) if self.app.settings.keys else None
        button(canvas, (width - 230, foot + 154, 200, 48), "Usual keys", reset, size=19)
        return canvas
