"""Choosing a scenario, and who plays each side."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache, partial
from math import ceil

import pygame
from msgspec.structs import replace

from game.client.board.ground import thumbnail
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import Choice, button, choices, main_button
from game.client.widgets.materials import panel, rule
from game.content.library import SCENARIOS
from game.content.scenarios import Options, Setup
from game.content.ships import Gear
from game.match.files import open_scenario
from game.match.seats import DEFAULT_AI, HUMAN, OPPONENTS, Seats, seat, solo

_CARD, _MAP, _ACROSS = (484, 186), (200, 170), 3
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
        self._setups = sorted(map(open_scenario, SCENARIOS.built_in()), key=_simplest_first)
        self._pick(0)

    def _pick(self, index: int) -> None:
        self._chosen, self._seats = index, self._mode.seats(self._setups[index])
        self._options = self._setups[index].scenario.options

    def _toggle(self, option: str) -> None:
        self._options = replace(self._options, **{option: not getattr(self._options, option)})

    def _seat(self, side: int, player: str) -> None:
        self._seats = (*self._seats[:side], player, *self._seats[side + 1 :])

    def state(self) -> object:
        return self._chosen, self._seats, self._options

    def paint(self, scale: float) -> Canvas:
        setup, width = self._setups[self._chosen], 48 + (_CARD[0] + 12) * _ACROSS
        below = 88 + (_CARD[1] + 12) * ceil(len(self._setups) / _ACROSS)
        canvas = panel(width, below + 208, scale)
        canvas.text(
            f"{self._mode.value}: choose a battle", width / 2, 48, 34, p.GOLD, Face.NAME, CENTRE
        )
        for index, each in enumerate(self._setups):
            row, column = divmod(index, _ACROSS)
            self._card(
                canvas, 30 + column * (_CARD[0] + 12), 88 + row * (_CARD[1] + 12), index, each
            )
        for index, side in enumerate(setup.scenario.sides):
            x, y = (
                width / 2 - 520 + index % 2 * 560,
                below + 6 + index // 2 * 50 + 25 * (len(self._seats) == 2),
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
                for name, about in OPPONENTS.items()
            ]
            choices(canvas, (x + 160, y, 370, 38), side.name, players, 16)
        rule(canvas, (30, below + 114, width - 60, 1))
        button(
            canvas, (30, below + 132, 200, 52), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19
        )
        for index, option in enumerate(Options.__struct_fields__):
            box, on = (
                (width / 2 - 190 + index * 170, below + 138, 160, 40),
                getattr(self._options, option),
            )
            button(
                canvas, box, option.capitalize(), partial(self._toggle, option), on=on, icon=option
            )
        chosen = replace(setup, scenario=replace(setup.scenario, options=self._options))
        begin = partial(self._begin, chosen, self._seats)
        main_button(
            canvas,
            (width - 350, below + 128, 320, 60),
            "Begin",
            begin,
            (pygame.K_RETURN, pygame.K_SPACE),
        )
        return canvas

    def _card(self, canvas: Canvas, x: float, y: float, index: int, setup: Setup) -> None:
        box, chosen = (x, y, *_CARD), index == self._chosen
        canvas.plaque(
            box,
            "#1d3552" if chosen else "#170f0a",
            p.GOLD if chosen else "#5c4526",
            8,
            2.5 if chosen else 1.2,
        )
        terrain, high = setup.terrain, _MAP[1]
        wide = high * terrain.width / terrain.height
        picture = _thumbnail(terrain, canvas.pixels((0, 0, wide, high)).size)
        xs = [ship.x / terrain.width * wide for side in setup.scenario.sides for ship in side.ships]
        trim = max(0, min(wide - _MAP[0], (min(xs) + max(xs) - _MAP[0]) / 2))
        canvas.paste(
            picture.subsurface(canvas.pixels((trim, 0, *_MAP)).clip(picture.get_rect())),
            x + 8,
            y + 8,
        )
        for side, fleet in enumerate(setup.scenario.sides):
            for ship in fleet.ships:
                across = max(8, min(_MAP[0] - 8, ship.x / terrain.width * wide - trim))
                canvas.badge(
                    p.LIVERIES[side], x + 8 + across, y + 8 + ship.y / terrain.height * high, 17
                )
        left, room = x + _MAP[0] + 22, _CARD[0] - _MAP[0] - 34
        canvas.text(setup.scenario.name, left, y + 28, 26, p.TEXT, Face.NAME, room=room)
        sizes = " v ".join(str(len(side.ships)) for side in setup.scenario.sides)
        canvas.text(f"{sizes}, {terrain.name}", left, y + 56, 15, p.GOLD, room=room)
        canvas.paragraph(
            setup.scenario.description, left, y + 84, room, 16, p.TEXT if chosen else p.DIM
        )
        canvas.hotspot(
            box,
            setup.scenario.name,
            partial(self._pick, index),
            f"Choose it. Key: {index + 1}",
            (pygame.K_1 + index,),
        )


def _simplest_first(setup: Setup) -> tuple[bool, bool, int, int]:
    sides = setup.scenario.sides
    fitted = any(design.gear != Gear() for design in setup.designs.values())
    return fitted, setup.scenario.has_objectives, len(sides), sum(len(side.ships) for side in sides)
