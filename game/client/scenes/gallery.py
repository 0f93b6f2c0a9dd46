"""Files to choose from by their pictures. Each is read only once its page is open."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Canvas
from game.client.widgets.controls import MUTED, button, button_face, pager
from game.client.widgets.materials import panel
from game.content.errors import UserError, briefly

_ACROSS, _DOWN = 4, 3
_CARD, _PICTURE = (360, 226), (344, 150)


class Card(NamedTuple):
    title: str
    note: str
    paint: Callable[[Canvas], None]  # its picture, over a whole canvas
    choose: Action | None
    tip: str = ""
    figure: str = ""
    discard: Action | None = None


class Gallery(Menu):
    def __init__(
        self, over: Menu, title: str, note: str, paths: Sequence[Path], read: Callable[[Path], Card]
    ) -> None:
        super().__init__(over.app, over.backdrop)
        self._title, self._note, self._paths, self._read = title, note, paths, read
        self._cards: dict[Path, Card] = {}
        self._pictures: dict[tuple[Path, float], Canvas] = {}
        self._page = 0

    @property
    def _pages(self) -> int:
        return ceil(len(self._paths) / (_ACROSS * _DOWN))

    def forget(self, gone: Path) -> None:
        self._paths = [path for path in self._paths if path != gone]
        self._cards.pop(gone, None)
        self._turn_to(min(self._page, self._pages - 1))

    def _turn_to(self, page: int) -> None:
        if page != self._page and 0 <= page < self._pages:
            self._page, self._cards, self._pictures = page, {}, {}

    def refresh(self, note: str) -> None:
        """After a choice that changes what the cards say."""
        self._note, self._cards = note, {}
        for path in self._shown():
            self._card(path)

    def _shown(self) -> Sequence[Path]:
        return self._paths[self._page * _ACROSS * _DOWN :][: _ACROSS * _DOWN]

    @property
    def restful(self) -> bool:
        return super().restful and len(self._cards) == len(self._shown())

    def state(self) -> object:
        return self._page, len(self._paths), len(self._cards), self._note

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._turn_to(self._page - max(-1, min(1, event.y)))
        super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if path := next((path for path in self._shown() if path not in self._cards), None):
            self._card(path)

    def _card(self, path: Path) -> Card:
        if path not in self._cards:
            try:
                self._cards[path] = self._read(path)
            except UserError as error:
                words = briefly(error, path)
                choose = partial(self.say, words, trouble=True)
                self._cards[path] = Card(
                    path.stem, "Cannot be opened", partial(_paint_trouble, words), choose, words
                )
        return self._cards[path]

    def _choose(self, path: Path) -> None:
        if choose := self._card(path).choose:
            choose()

    def paint(self, scale: float) -> Canvas:
        rows = max(1, min(_DOWN, ceil(len(self._paths) / _ACROSS)))
        width, foot = 48 + _ACROSS * (_CARD[0] + 12), 112 + rows * (_CARD[1] + 12)
        canvas = panel(width, foot + 70, scale)
        canvas.text(self._title, width / 2, 44, 34, p.GOLD, Face.NAME, CENTRE)
        canvas.text(self._note, width / 2, 82, 16, p.DIM, align=CENTRE, room=width - 80)
        if not self._paths:
            canvas.text("There are none yet.", width / 2, 216, 21, align=CENTRE)
        for index, path in enumerate(self._shown()):
            row, column = divmod(index, _ACROSS)
            self._paint_card(
                canvas, 30 + column * (_CARD[0] + 12), 106 + row * (_CARD[1] + 12), path
            )
        button(canvas, (30, foot, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        pager(canvas, width - 230, foot + 2, self._page, self._pages, self._turn_to)
        return canvas

    def _paint_card(self, canvas: Canvas, x: float, y: float, path: Path) -> None:
        card, box = self._cards.get(path), (x, y, *_CARD)
        usable = card is None or card.choose is not None
        button_face(canvas, box, enabled=usable)
        figure = (
            canvas.text(card.figure, x + _CARD[0] - 12, y + 180, 19, p.GOLD, Face.BOLD, RIGHT)
            if card
            else 0
        )
        canvas.text(
            card.title if card else path.stem,
            x + 12,
            y + 180,
            22,
            p.TEXT if usable else MUTED,
            Face.NAME,
            room=_CARD[0] - 36 - figure,
        )
        if card:
            if (key := (path, canvas.scale)) not in self._pictures:
                self._pictures[key] = Canvas(*_PICTURE, canvas.scale, opaque=True)
                card.paint(self._pictures[key])
            canvas.paste(self._pictures[key].surface, x + 8, y + 8)
            canvas.text(card.note, x + 12, y + 206, 15, p.DIM, room=_CARD[0] - 24)
        canvas.hotspot(
            box,
            path.stem,
            partial(self._choose, path) if usable else None,
            card.tip if card else "Being read",
        )
        if card and card.discard:
            corner, name = (x + _CARD[0] - 44, y + 14, 30, 30), f"Delete {path.stem}"
            button(canvas, corner, "", card.discard, tip="Delete it", name=name, icon="clear")


def _paint_trouble(words: str, canvas: Canvas) -> None:
    canvas.fill((0, 0, *_PICTURE), p.HAZARD_DARK)
    canvas.icon("warning", 26, 26, 26, p.HAZARD_LIGHT)
    canvas.paragraph(words, 50, 22, _PICTURE[0] - 62, 15, p.HAZARD_LIGHT)
