"""Naming a ship's crew."""

from functools import partial
from itertools import islice
from math import ceil
from random import Random

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.skirmish.preparations import Preparations
from game.client.widgets.canvas import CENTRE, Canvas, Entry
from game.client.widgets.controls import button, pager
from game.client.widgets.entries import field
from game.client.widgets.materials import panel
from game.content.ships import LONGEST_NAME
from game.content.tables import standard_tables

_ROWS, _COLUMNS = 12, 3


class CrewList(Menu):
    def __init__(self, over: Menu, made: Preparations) -> None:
        super().__init__(over.app, over.backdrop)
        self._made, self._page = made, 0
        self._recruit = recruit = made.fleet.recruits[made.ship]
        self._trades = [trade for room in recruit.design.compartments for trade in room.crew]
        if not recruit.crew_names:
            self._draw_names()

    @property
    def _names(self) -> tuple[str, ...]:
        return self._made.fleet.recruits[self._made.ship].crew_names

    def _draw_names(self) -> None:
        names = standard_tables().crew.names(Random())
        self._made.amend(self._made.ship, crew_names=tuple(islice(names, len(self._trades))))

    def _rename(self, index: int, name: str) -> None:
        names = self._names
        self._made.amend(self._made.ship, crew_names=(*names[:index], name, *names[index + 1 :]))

    def _turn_to(self, page: int) -> None:
        self._page = page

    def state(self) -> object:
        return self._names, self._page

    def paint(self, scale: float) -> Canvas:
        each = _ROWS * _COLUMNS
        hands = list(enumerate(self._trades))[self._page * each :][:each]
        rows = ceil(len(hands) / _COLUMNS)
        canvas, foot = panel(1200, 184 + rows * 48, scale), 108 + rows * 48
        canvas.text(
            f"The crew of {self._recruit.name}", 600, 48, 34, p.GOLD, Face.NAME, CENTRE, 1100
        )
        for place, (index, trade) in enumerate(hands):
            x, y = 36 + place // rows * 380, 92 + place % rows * 48
            canvas.picture(f"crew/{trade}", (x, y + 2, 21, 36), p.LIVERIES[self._made.side])
            canvas.text(trade.capitalize(), x + 30, y + 20, 16, p.DIM)
            entry = Entry(self._names[index], partial(self._rename, index), LONGEST_NAME)
            field(
                canvas,
                (x + 124, y + 2, 236, 38),
                f"Hand {index + 1}",
                entry,
                "Click to type another name.",
            )
        button(canvas, (36, foot, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        button(
            canvas,
            (964, foot, 200, 48),
            "New names",
            self._draw_names,
            tip="Draws them all afresh.",
            size=19,
        )
        pager(canvas, 500, foot + 2, self._page, ceil(len(self._trades) / each), self._turn_to)
        return canvas
