"""Choosing a design: a blank hull, a built-in ship or one of the player's own."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame

from game.client.app import App
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu, Still
from game.client.scenes.shipyard.portrait import paint_portrait, paint_sea
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas, lines
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.materials import panel
from game.content.errors import UserError
from game.content.library import SHIPS, load_design
from game.content.points import points
from game.content.ships import Build, Design
from game.content.tables import standard_tables

_WIDTH, _HEIGHT = 1560, 900
_ACROSS, _DOWN = 6, 4
_BLANK, _BUILT_IN, _OWN = "Blank hulls", "Built-in ships", "Your own"
_TIPS = {
    _BLANK: "The least that will serve, of each build.",
    _BUILT_IN: "The game's own. They are never changed: you get a copy.",
    _OWN: "Every ship file in your folder.",
}


class Offer(NamedTuple):
    design: Design
    about: str
    file: Path | None = None  # if it is the player's own


class Picker(Menu):
    def __init__(
        self, app: App, title: str, hulls: Mapping[Design, str], pick: Callable[[Offer], None]
    ) -> None:
        super().__init__(app, Still(app.screen))
        designs, troubles = SHIPS.survey(load_design)
        own = {path: d for path, d in designs.items() if path.parent == SHIPS.own_folder}
        built_in = sorted((d for path, d in designs.items() if path not in own), key=_in_order)
        self._shelves: dict[str, list[Offer | UserError]] = {
            _BLANK: [Offer(*hull) for hull in hulls.items()],
            _BUILT_IN: [Offer(design, design.description) for design in built_in],
            _OWN: [
                *(Offer(d, f"{d.description}\n{f.name}".strip(), f) for f, d in own.items()),
                *troubles,
            ],
        }
        if not hulls:
            del self._shelves[_BLANK]
        self._title, self._pick = title, pick
        self._turn_to(_OWN if hulls and self._shelves[_OWN] else _BUILT_IN, 0)

    def _turn_to(self, shelf: str, page: int) -> None:
        self._shelf, self._page = shelf, page

    def _take(self, offer: Offer) -> None:
        self.app.pop()
        self._pick(offer)

    def state(self) -> object:
        return self._shelf, self._page

    def paint(self, scale: float) -> Canvas:
        canvas, items = panel(_WIDTH, _HEIGHT, scale), self._shelves[self._shelf]
        canvas.text(self._title, 32, 48, 34, p.GOLD, Face.NAME)
        tabs = [
            Choice(name, partial(self._turn_to, name, 0), name == self._shelf, _TIPS[name])
            for name in self._shelves
        ]
        wide = 200 * len(tabs)
        choices(canvas, (_WIDTH - 26 - wide, 26, wide - 4, 44), "Shelf", tabs, 18)
        across, down = (4, 2) if self._shelf == _BLANK else (_ACROSS, _DOWN)
        wide, high = (_WIDTH - 52) // across, (_HEIGHT - 172) // down
        for nth, item in enumerate(items[self._page * across * down :][: across * down]):
            box = (30 + nth % across * wide, 88 + nth // across * high, wide - 8, high - 8)
            if isinstance(item, Offer):
                self._card(canvas, box, item)
            else:
                _trouble_card(canvas, box, item)
        if not items:
            words = "None yet. The ships that you save will be here."
            canvas.text(words, _WIDTH / 2, 420, 22, p.DIM, Face.ITALIC, CENTRE)
        self._foot(canvas, ceil(len(items) / across / down))
        return canvas

    def _card(self, canvas: Canvas, box: Box, offer: Offer) -> None:
        (x, y, wide, high), design, blank = box, offer.design, self._shelf == _BLANK
        foot = high - (84 if blank else 36)
        canvas.plaque(box, "#170f0a", "#8a6a34", 6)
        paint_sea(canvas, (x + 4, y + 4, wide - 8, foot - 4), design)
        paint_portrait(canvas, (x + 10, y + 10, wide - 20, foot - 16), design, wide / 3.6)
        price = f"{points(design, standard_tables())} pts"
        room = wide - 28 - canvas.text(price, x + wide - 10, y + foot + 19, 15, p.GOLD, align=RIGHT)
        title = design.build.capitalize() if blank else design.name
        canvas.text(title, x + 10, y + foot + 18, 20, p.TEXT, Face.NAME, room=room)
        if blank:
            canvas.paragraph(offer.about, x + 10, y + foot + 46, wide - 20, 15, p.DIM)
        name = offer.file.name if offer.file else design.name
        canvas.hotspot(box, name, partial(self._take, offer), f"{design.name}\n{offer.about}")

    def _foot(self, canvas: Canvas, pages: int) -> None:
        y, tip = _HEIGHT - 74, "Choose nothing."
        button(
            canvas, (30, y, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, tip=tip, size=19
        )
        if self._shelf == _OWN:
            canvas.text(
                str(SHIPS.own_folder), _WIDTH / 2, y + 24, 15, p.DIM, align=CENTRE, room=1000
            )
        if pages > 1:
            canvas.text(f"{self._page + 1} of {pages}", _WIDTH - 130, y + 24, 17, align=CENTRE)
            for name, icon, key, x, page in (
                ("Page before", "left", pygame.K_PAGEUP, _WIDTH - 230, self._page - 1),
                ("Next page", "right", pygame.K_PAGEDOWN, _WIDTH - 86, self._page + 1),
            ):
                turn = partial(self._turn_to, self._shelf, page % pages)
                button(canvas, (x, y, 56, 48), "", turn, key=key, tip=name, name=name, icon=icon)


def _trouble_card(canvas: Canvas, box: Box, trouble: UserError) -> None:
    x, y, wide, high = box
    file, _, why = str(trouble).removeprefix(str(SHIPS.own_folder))[1:].partition(": ")
    canvas.plaque(box, "#2a100c", p.HAZARD_LIGHT, 6)
    canvas.icon("warning", x + 20, y + 20, 20, p.HAZARD_LIGHT)
    canvas.text(file, x + 36, y + 20, 16, p.HAZARD_LIGHT, Face.BOLD, room=wide - 44)
    rows, most = lines(why, 14, wide - 20, canvas.scale), int((high - 44) / 18)
    for nth, row in enumerate(rows if len(rows) <= most else (*rows[: most - 1], "…")):
        canvas.text(row, x + 10, y + 46 + nth * 18, 14)
    canvas.hotspot(box, file, tip=f"{file}\n{why}")


def _in_order(design: Design) -> tuple[int, int]:
    return list(Build).index(design.build), points(design, standard_tables())
