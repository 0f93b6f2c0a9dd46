"""The skirmish screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import dist

import pygame
from msgspec.structs import replace

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.briefing import paint_foot
from game.client.scenes.menu import Menu
from game.client.skirmish.crew_list import CrewList
from game.client.skirmish.fleet_page import paint_fleets
from game.client.skirmish.galleries import maps_gallery, market
from game.client.skirmish.kept import keep, skirmishes_as_left
from game.client.skirmish.map_page import chart_of, paint_map
from game.client.skirmish.preparations import RULES, Preparations
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import Choice, choices
from game.client.widgets.materials import panel
from game.content.errors import FileError, Flaw
from game.content.library import TERRAINS
from game.content.scenarios import Setup
from game.content.tiled_writer import save_map
from game.match.deployment import Berth
from game.match.seats import Seats

_WIDTH, _HEIGHT = 1680, 900


class SkirmishMenu(Menu):
    def __init__(self, over: Menu, begin: Callable[[Setup, Seats], None]) -> None:
        super().__init__(over.app, over.backdrop)
        self._begin, trouble = begin, ""
        self._setup: Setup | None = None  # while the battle could begin
        self._grabbed: tuple[int, int] | None = None  # where a ship was taken hold of
        try:
            left = skirmishes_as_left().skirmishes
        except FileError as error:
            left, trouble = {}, str(error)
        self._kept = {ruleset: Preparations(ruleset, each) for ruleset, each in left.items()}
        self._play_by(next(reversed(left), next(iter(RULES))))
        if trouble:
            self.say(trouble, trouble=True)

    def close(self) -> None:
        # A battle may be about to begin, and will tell of a folder that cannot be written.
        with suppress(FileError):
            keep(self._kept)

    def _play_by(self, ruleset: str) -> None:
        made = self._kept.pop(ruleset) if ruleset in self._kept else Preparations(ruleset)
        self._made = self._kept[ruleset] = made
        self._check()

    def state(self) -> object:
        return self._checked, self._made.version

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._checked != (self._made, self._made.version):
            self._check()

    def _check(self) -> None:
        self._checked, self._setup = (self._made, self._made.version), None
        try:
            self._setup = self._made.setup()
        except Flaw as flaw:
            self.say(flaw.cause[:1].upper() + flaw.cause[1:], trouble=True)
        else:
            self.say(self._made.caution)

    def show_message(self, x: float, top: float) -> None:
        super().show_message(x + _WIDTH / 4, top - 152)

    def _fight(self) -> None:
        self._check()
        if self._setup:
            self._begin(self._setup, tuple(self._made.players))

    def _save_map(self) -> None:
        try:
            self.say(f"Saved as {save_map(self._made.skirmish.terrain, TERRAINS.own_folder)}")
        except FileError as error:
            self.say(str(error), trouble=True)

    def _toggle(self, option: str) -> None:
        options = self._made.skirmish.options
        self._made.change(options=replace(options, **{option: not getattr(options, option)}))

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            spot = self.hud.at(event.pos)
            self._grabbed = event.pos if spot and isinstance(spot.about, Berth) else None
        elif event.type == pygame.MOUSEBUTTONUP:
            self._grabbed = None
        elif (
            event.type == pygame.MOUSEMOTION
            and self._grabbed
            and dist(self._grabbed, event.pos) > 4
        ):
            chart, corner = chart_of(self._made), self.hud.panels()["menu"].topleft
            x, y = (
                (at - edge) / self.hud.scale for at, edge in zip(event.pos, corner, strict=True)
            )
            self._made.place((x - chart.left) / chart.space, (y - chart.top) / chart.space)

    def paint(self, scale: float) -> Canvas:
        canvas, made, push = panel(_WIDTH, _HEIGHT, scale), self._made, self.app.push
        canvas.text("Skirmish", _WIDTH / 2, 44, 34, p.GOLD, Face.NAME, CENTRE)
        paint_map(canvas, made, lambda: push(maps_gallery(self, made)), self._save_map)
        paint_fleets(
            canvas, made, lambda: push(market(self, made)), lambda: push(CrewList(self, made))
        )
        rules = [
            Choice(
                label,
                partial(self._play_by, name),
                name == made.ruleset.name,
                f"{label}\n{about}",
            )
            for name, (label, about, _) in RULES.items()
        ]
        choices(canvas, (_WIDTH - 350, 28, 320, 40), "Rules", rules, 17)
        paint_foot(
            canvas,
            made.skirmish.options if made.ruleset.in_full else None,
            self._toggle,
            self.app.pop,
            self._fight if self._setup else None,
        )
        return canvas
