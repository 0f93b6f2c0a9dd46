"""Choosing a scenario, and who plays each side."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache, partial

import pygame

from game.client.board.ground import thumbnail
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import Choice, button, choices, main_button
from game.client.widgets.materials import panel, rule
from game.content.library import SCENARIOS
from game.content.scenarios import Setup
from game.match.files import open_scenario
from game.match.seats import ALL_PLAYERS, DEFAULT_AI, HUMAN, Seats, seat, solo

_CARD, _MAP = 330, (314, 220)
_thumbnail = lru_cache(maxsize=8)(thumbnail)


class Mode(Enum):
    SOLO = "Solo"
    HOT_SEAT = "Hot-seat"
    WATCH = "Watch"

    def seats(self, setup: Setup) -> Seats:
        return (
            solo(setup)
            if self is Mode.SOLO
            else seat(setup, [HUMAN if self is Mode.HOT_SEAT else DEFAULT_AI])
        )


class Choose(Menu):
    def __init__(self, over: Menu, mode: Mode, begin: Callable[[Setup, Seats], None]) -> None:
        super().__init__(over.app, over.backdrop)
        self._mode, self._begin = mode, begin
        self._setups = sorted(map(open_scenario, SCENARIOS.built_in()), key=_ships)
        self._pick(0)

    def _pick(self, index: int) -> None:
        self._chosen, self._seats = index, self._mode.seats(self._setups[index])

    def _seat(self, side: int, player: str) -> None:
        self._seats = (*self._seats[:side], player, *self._seats[side + 1 :])

    def state(self) -> object:
        return self._chosen, self._seats

    def paint(self, scale: float) -> Canvas:
        setup, width = self._setups[self._chosen], 48 + (_CARD + 12) * len(self._setups)
        canvas = panel(width, 680, scale)
        canvas.text(
            f"{self._mode.value}: choose a battle", width / 2, 48, 34, p.GOLD, Face.NAME, CENTRE
        )
        for index, each in enumerate(self._setups):
            self._card(canvas, 30 + index * (_CARD + 12), index, each)
        for index, side in enumerate(setup.scenario.sides):
            x, y = (
                width / 2 - 520 + index % 2 * 560,
                478 + index // 2 * 50 + 25 * (len(self._seats) == 2),
            )
            canvas.badge(p.LIVERIES[index], x + 16, y + 19, 30)
            canvas.text(side.name, x + 40, y + 19, 21, p.TEXT, Face.NAME, room=110)
            players = [
                Choice(
                    name.capitalize(),
                    partial(self._seat, index, name),
                    name == self._seats[index],
                    f"{name.capitalize()}\n{about}",
                )
                for name, about in ALL_PLAYERS.items()
            ]
            choices(canvas, (x + 150, y, 330, 38), side.name, players, 16)
        rule(canvas, (30, 586, width - 60, 1))
        button(canvas, (30, 604, 200, 52), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        begin = partial(self._begin, setup, self._seats)
        main_button(
            canvas, (width - 350, 600, 320, 60), "Begin", begin, (pygame.K_RETURN, pygame.K_SPACE)
        )
        return canvas

    def _card(self, canvas: Canvas, x: float, index: int, setup: Setup) -> None:
        box, chosen = (x, 88, _CARD, 372), index == self._chosen
        canvas.plaque(
            box,
            "#1d3552" if chosen else "#170f0a",
            p.GOLD if chosen else "#5c4526",
            8,
            2.5 if chosen else 1.2,
        )
        canvas.paste(_thumbnail(setup.terrain, canvas.pixels((0, 0, *_MAP)).size), x + 8, 96)
        for side, fleet in enumerate(setup.scenario.sides):
            for ship in fleet.ships:
                across, down = ship.x / setup.terrain.width, ship.y / setup.terrain.height
                canvas.badge(p.LIVERIES[side], x + 8 + across * _MAP[0], 96 + down * _MAP[1], 17)
        canvas.text(setup.scenario.name, x + 16, 344, 26, p.TEXT, Face.NAME, room=_CARD - 32)
        sizes = " v ".join(str(len(side.ships)) for side in setup.scenario.sides)
        canvas.text(f"{sizes} over {setup.terrain.name}", x + 16, 374, 15, p.GOLD, room=_CARD - 32)
        canvas.paragraph(
            setup.scenario.description, x + 16, 402, _CARD - 32, 16, p.TEXT if chosen else p.DIM
        )
        canvas.hotspot(
            box, setup.scenario.name, partial(self._pick, index), keys=(pygame.K_1 + index,)
        )


def _ships(setup: Setup) -> tuple[int, int]:
    return len(setup.scenario.sides), sum(len(side.ships) for side in setup.scenario.sides)
