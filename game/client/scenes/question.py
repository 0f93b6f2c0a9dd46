"""A question to be answered before anything is lost."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, LEADING, Action, Canvas, lines
from game.client.widgets.controls import button
from game.client.widgets.materials import panel

_WIDTH = 720


class Answer(NamedTuple):
    label: str
    action: Action
    tip: str


class Question(Menu):
    def __init__(self, over: Menu, title: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(over.app, over.backdrop)
        self._title, self._words, self._answers = title, words, answers

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()

    def paint(self, scale: float) -> Canvas:
        foot = round(112 + len(lines(self._words, 18, _WIDTH - 80, scale)) * 18 * LEADING)
        canvas, each = panel(_WIDTH, foot + 76, scale), (_WIDTH - 68) / (len(self._answers) + 1)
        canvas.text(self._title, _WIDTH / 2, 50, 30, p.GOLD, Face.NAME, CENTRE, _WIDTH - 80)
        canvas.paragraph(self._words, _WIDTH / 2, 98, _WIDTH - 80, 18, align=CENTRE)
        *boxes, last = ((40 + n * each, foot, each - 12, 46) for n in range(len(self._answers) + 1))
        for box, (label, action, tip) in zip(boxes, self._answers, strict=True):
            button(canvas, box, label, partial(self._answer, action), tip=tip, size=18)
        tip = "Changes nothing."
        button(canvas, last, "Cancel", self.app.pop, key=pygame.K_ESCAPE, tip=tip, size=18)
        return canvas
