"""The saved battles."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button
from game.client.widgets.materials import panel
from game.match.saves import saved_battles, saves_folder

_ROWS = 9


class Browse(Menu):
    def __init__(self, over: Menu, load: Callable[[Menu, Path], None]) -> None:
        super().__init__(over.app, over.backdrop)
        self._load, self._files, self._page = load, saved_battles(), 0

    def _turn(self, step: int) -> None:
        self._page += step

    def state(self) -> object:
        return self._page

    def paint(self, scale: float) -> Canvas:
        foot = 120 + 54 * max(2, min(_ROWS, len(self._files)))
        canvas, pages = panel(760, foot + 74, scale), max(1, ceil(len(self._files) / _ROWS))
        canvas.text("Saved battles", 380, 46, 34, p.GOLD, Face.NAME, CENTRE)
        canvas.text(str(saves_folder()), 380, 82, 14, p.DIM, align=CENTRE, room=700)
        if not self._files:
            canvas.text(
                "None yet. Every battle that you play saves itself as it goes.",
                380,
                160,
                19,
                align=CENTRE,
            )
        for row, path in enumerate(self._files[self._page * _ROWS :][:_ROWS]):
            button(
                canvas,
                (40, 106 + row * 54, 680, 48),
                path.stem,
                partial(self._load, self, path),
                size=18,
                tip="Watch it" if "finished" in path.stem else "Take it up",
            )
        button(canvas, (40, foot, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        if pages > 1:
            newer = partial(self._turn, -1) if self._page else None
            older = partial(self._turn, 1) if self._page + 1 < pages else None
            button(
                canvas,
                (520, foot, 56, 48),
                "",
                newer,
                name="Newer",
                icon="left",
                key=pygame.K_PAGEUP,
                tip="Newer",
            )
            canvas.text(f"{self._page + 1} of {pages}", 620, foot + 24, 17, align=CENTRE)
            button(
                canvas,
                (664, foot, 56, 48),
                "",
                older,
                name="Older",
                icon="right",
                key=pygame.K_PAGEDOWN,
                tip="Older",
            )
        return canvas
