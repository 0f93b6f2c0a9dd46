"""Choosing a scenario, and who plays each side."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import partial

import pygame
from msgspec.structs import replace

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.briefing import paint_briefing
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, RIGHT, Canvas
from game.client.widgets.controls import Choice, button, choices, main_button
from game.client.widgets.materials import panel, rule
from game.content.library import SCENARIOS
from game.content.scenarios import Options, Setup
from game.content.ships import Gear
from game.match.files import open_scenario
from game.match.seats import DEFAULT_AI, HUMAN, OPPONENTS, Seats, seat, solo
from game.match.summaries import aims

_WIDTH, _HEIGHT, _LEFT = 1560, 920, 400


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
        setup, canvas = self._setups[self._chosen], panel(_WIDTH, _HEIGHT, scale)
        title = f"{self._mode.value}: choose a battle"
        canvas.text(title, _WIDTH / 2, 48, 34, p.GOLD, Face.NAME, CENTRE)
        for index, each in enumerate(self._setups):
            self._row(canvas, index, each)
        canvas.shortcuts = {
            key: partial(self._pick, (self._chosen + step) % len(self._setups))
            for key, step in ((pygame.K_PAGEUP, -1), (pygame.K_PAGEDOWN, 1))
        }
        paint_briefing(canvas, (_LEFT, 88, _WIDTH - _LEFT - 30, 500), setup)
        self._sides(canvas, setup, 610)
        rule(canvas, (30, _HEIGHT - 94, _WIDTH - 60, 1))
        button(
            canvas, (30, _HEIGHT - 76, 200, 52), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19
        )
        for index, option in enumerate(Options.__struct_fields__):
            box, on = (_LEFT + index * 170, _HEIGHT - 70, 160, 40), getattr(self._options, option)
            button(
                canvas, box, option.capitalize(), partial(self._toggle, option), on=on, icon=option
            )
        chosen = replace(setup, scenario=replace(setup.scenario, options=self._options))
        begin, keys = partial(self._begin, chosen, self._seats), (pygame.K_RETURN, pygame.K_SPACE)
        main_button(canvas, (_WIDTH - 350, _HEIGHT - 80, 320, 60), "Begin", begin, keys)
        return canvas

    def _row(self, canvas: Canvas, index: int, setup: Setup) -> None:
        each, chosen = min(56, (_HEIGHT - 194) / len(self._setups)), index == self._chosen
        box, middle = (30, 88 + index * each, _LEFT - 54, each - 4), 86 + (index + 0.5) * each
        canvas.plaque(
            box,
            "#1d3552" if chosen else "#170f0a",
            p.GOLD if chosen else "#5c4526",
            6,
            2 if chosen else 1,
        )
        canvas.text(setup.scenario.name, 46, middle, 23, p.TEXT, Face.NAME, room=box[2] - 130)
        sizes = " v ".join(str(len(side.ships)) for side in setup.scenario.contenders)
        canvas.text(sizes, _LEFT - 38, middle, 15, p.GOLD, align=RIGHT)
        keys = (pygame.K_1 + index,) * (index < 9)
        canvas.hotspot(
            box,
            setup.scenario.name,
            partial(self._pick, index),
            "Shows its briefing." * (not chosen),
            keys,
        )

    def _sides(self, canvas: Canvas, setup: Setup, top: float) -> None:
        for index, side in enumerate(setup.scenario.sides):
            y = top + index * 50
            canvas.badge(p.LIVERIES[index], _LEFT + 16, y + 19, 30)
            canvas.text(side.name, _LEFT + 40, y + 19, 21, p.TEXT, Face.NAME, room=140)
            fleet = Counter(setup.designs[ship.design].name for ship in side.ships)
            ships = ", ".join(name + f" ×{count}" * (count > 1) for name, count in fleet.items())
            aim, room = aims(setup.scenario, index), _WIDTH - _LEFT - 610
            canvas.text(ships, _LEFT + 190, y + (9 if aim else 19), 16, p.TEXT, room=room)
            canvas.text(aim, _LEFT + 190, y + 29, 15, p.GOLD, room=room)
            players = [
                Choice(
                    name.capitalize(),
                    partial(self._seat, index, name),
                    name == self._seats[index],
                    f"{name.capitalize()}\n{about}",
                )
                for name, about in OPPONENTS.items()
                if not side.roams
            ]
            if players:
                choices(canvas, (_WIDTH - 400, y, 370, 38), side.name, players, 16)


def _simplest_first(setup: Setup) -> tuple[int, ...]:
    sides = setup.scenario.sides
    fitted = any(design.gear != Gear() for design in setup.designs.values())
    return (
        bool(setup.terrain.weather),
        fitted,
        setup.scenario.has_objectives,
        len(sides),
        sum(len(side.ships) for side in sides),
    )
