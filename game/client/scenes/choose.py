"""Choosing a scenario, and who plays each side."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import partial
from math import ceil
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.briefing import paint_briefing, paint_foot
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, RIGHT, Canvas
from game.client.widgets.controls import Choice, choices, pager
from game.client.widgets.materials import panel
from game.content.errors import UserError
from game.content.library import SCENARIOS
from game.content.progress import Best
from game.content.scenarios import Difficulty, Setup
from game.match.files import read_scenario
from game.match.laurels import next_opponent
from game.match.seats import DEFAULT_AI, HUMAN, OPPONENTS, Seats, seat, solo
from game.match.summaries import aims
from game.rules import ruleset_for

_WIDTH, _HEIGHT, _LEFT, _ROWS = 1560, 900, 400, 16
_INKS = dict(zip(Difficulty, (p.SOUND, p.DIM, p.DAMAGED, p.HAZARD_LIGHT), strict=True))


class Mode(Enum):
    SOLO = "Solo"
    HOT_SEAT = "Hot-seat"
    WATCH = "Watch"

    def seats(self, setup: Setup, best: Best | None = None) -> Seats:
        if self is Mode.SOLO:
            return solo(setup, next_opponent(setup.scenario, best))
        return seat(setup, [HUMAN if self is Mode.HOT_SEAT else DEFAULT_AI])


class Choose(Menu):
    def __init__(self, over: Menu, mode: Mode, begin: Callable[[Setup, Seats], None]) -> None:
        super().__init__(over.app, over.backdrop)
        self._mode, self._begin = mode, begin
        found, troubles = SCENARIOS.survey(read_scenario)
        own = set(SCENARIOS.own().values())
        ranked = sorted(found.items(), key=lambda pair: (pair[0] in own, _simplest_first(pair[1])))
        self._setups, self._troubles = [setup for _, setup in ranked], [*troubles.items()]
        self._own, self._best = len(own) - len(troubles), self.progress().best
        self._pick(0)

    def _pick(self, index: int) -> None:
        self._chosen, self._page = index, index // _ROWS
        if index < len(self._setups):
            setup = self._setups[index]
            self._seats = self._mode.seats(setup, self._best.get(setup.scenario.name))
            self._options = setup.scenario.options

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _toggle(self, option: str) -> None:
        self._options = replace(self._options, **{option: not getattr(self._options, option)})

    def _seat(self, side: int, player: str) -> None:
        self._seats = (*self._seats[:side], player, *self._seats[side + 1 :])

    def state(self) -> object:
        return self._chosen, self._seats, self._options, self._page

    def paint(self, scale: float) -> Canvas:
        canvas = panel(_WIDTH, _HEIGHT, scale)
        title = f"{self._mode.value}: choose a battle"
        canvas.text(title, _WIDTH / 2, 48, 34, p.GOLD, Face.NAME, CENTRE)
        entries = len(self._setups) + len(self._troubles)
        for index in range(entries)[self._page * _ROWS :][:_ROWS]:
            self._row(canvas, index, min(52, 660 / min(_ROWS, entries)))
        pager(canvas, 100, _HEIGHT - 156, self._page, ceil(entries / _ROWS), self._turn_to)
        if self._chosen >= len(self._setups):
            self._trouble(canvas, *self._troubles[self._chosen - len(self._setups)])
            return canvas
        setup = self._setups[self._chosen]
        best = self._best.get(setup.scenario.name)
        paint_briefing(canvas, (_LEFT, 88, _WIDTH - _LEFT - 30, 500), setup, self._seats, best)
        self._sides(canvas, setup, 602)
        chosen = replace(setup, scenario=replace(setup.scenario, options=self._options))
        begin = partial(self._begin, chosen, self._seats)
        paint_foot(
            canvas,
            self._options if ruleset_for(setup).in_full else None,
            self._toggle,
            self.app.pop,
            begin,
        )
        return canvas

    def _trouble(self, canvas: Canvas, path: Path, error: UserError) -> None:
        room = _WIDTH - _LEFT - 60
        canvas.text(
            f"{path.name} cannot be played", _LEFT + 20, 120, 34, p.TEXT, Face.NAME, room=room
        )
        canvas.paragraph(str(error), _LEFT + 20, 176, room, 20, p.HAZARD_LIGHT)
        canvas.hotspot((_LEFT, 88, room, 200), "Trouble", tip=str(error))
        paint_foot(canvas, None, self._toggle, self.app.pop, None)

    def _row(self, canvas: Canvas, index: int, each: float) -> None:
        top, chosen = 88 + index % _ROWS * each, index == self._chosen
        box, middle = (30, top, _LEFT - 54, each - 4), top + each / 2 - 2
        edge = p.GOLD if chosen else "#5c4526"
        canvas.plaque(box, "#1d3552" if chosen else "#170f0a", edge, 6, 2 if chosen else 1)
        if index >= len(self._setups):
            name = self._troubles[index - len(self._setups)][0].name
            canvas.icon("warning", 52, middle, 20, p.HAZARD_LIGHT)
            canvas.text(name, 70, middle, 18, p.HAZARD_LIGHT, room=box[2] - 50)
            canvas.hotspot(box, name, partial(self._pick, index), "Shows what is wrong with it.")
            return
        scenario = self._setups[index].scenario
        canvas.text(scenario.name, 46, middle, 22, p.TEXT, Face.NAME, room=box[2] - 136)
        own = index >= len(self._setups) - self._own
        rank = "Your own" if own else scenario.difficulty.capitalize()
        canvas.text(
            rank, _LEFT - 38, middle, 15, p.PLAN if own else _INKS[scenario.difficulty], align=RIGHT
        )
        if scenario.name in self._best:
            canvas.icon("check", _LEFT - 124, middle, 20, p.SOUND)
        keys, tip = (
            (pygame.K_1 + index,) * (index < 9),
            "The battle in hand" if chosen else "Shows its briefing.",
        )
        canvas.hotspot(box, scenario.name, partial(self._pick, index), tip, keys)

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


def _simplest_first(setup: Setup) -> tuple[int, str, bool, int, int]:
    scenario = setup.scenario
    ships = sum(len(side.ships) for side in scenario.sides)
    return (
        list(Difficulty).index(scenario.difficulty),
        scenario.ruleset,
        bool(setup.terrain.weather),
        len(scenario.sides),
        ships,
    )
