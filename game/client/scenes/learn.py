"""The list of lessons."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button, main_button, tile
from game.client.widgets.materials import panel
from game.content.lessons import Lesson, lessons
from game.content.toml import load_toml

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus


class Learn(Menu):
    def __init__(self, menus: Menus, over: Menu) -> None:
        super().__init__(over.app, over.backdrop)
        self._menus, self._done = menus, self.progress().lessons
        self._lessons = {name: load_toml(path, Lesson) for name, path in lessons().items()}

    def paint(self, scale: float) -> Canvas:
        foot = 132 + 88 * len(self._lessons)
        canvas = panel(760, foot + 86, scale)
        canvas.text("Learn", 380, 48, 34, p.GOLD, Face.NAME, CENTRE)
        canvas.text("Each lesson takes about two minutes.", 380, 88, 18, p.DIM, align=CENTRE)
        for row, (name, lesson) in enumerate(self._lessons.items()):
            y, begin, battle = 120 + row * 88, partial(self._menus.lesson, name), lesson.battle
            tile(
                canvas,
                (40, y, 680, 78),
                battle.name,
                battle.description,
                lesson.icon,
                begin,
                pygame.K_1 + row,
            )
            if name in self._done:
                canvas.icon("check", 650, y + 39, 30, p.SOUND)
        button(canvas, (40, foot + 4, 160, 52), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        button(
            canvas,
            (210, foot + 4, 180, 52),
            "Rulebook",
            self._menus.rulebook,
            key=pygame.K_F2,
            size=19,
        )
        if to_do := next((name for name in self._lessons if name not in self._done), None):
            label = "Go on" if self._done else "Start"
            main_button(
                canvas,
                (440, foot, 280, 60),
                label,
                partial(self._menus.lesson, to_do),
                (pygame.K_RETURN,),
            )
        return canvas
