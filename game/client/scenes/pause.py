"""The pause menu, with a reminder of how to win and of the controls."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.board.stage import livery_of
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.briefing import advice_for
from game.client.panels.report_sheet import paint_map
from game.client.scenes.menu import Menu, Still
from game.client.widgets.canvas import CENTRE, Action, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.materials import panel, parchment
from game.content.errors import FileError
from game.match.saves import save_copy
from game.match.sitting import Sitting
from game.match.summaries import aims
from game.rules import ruleset_for
from game.table.components import Pose

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_LEAST_MAP = 60  # design units of height


def _how_to_win(sitting: Sitting) -> str:
    scenario = sitting.setup.scenario
    sides = ((side.name, aims(scenario, index)) for index, side in enumerate(scenario.sides))
    objectives = "".join(f"\n{name}: {words}." for name, words in sides if words)
    solo = sitting.match and len(sitting.humans) == 1 and sitting.match.seats
    advice = " ".join(" ".join(advice_for(scenario, solo).values()).split()) if solo else ""
    return f"{ruleset_for(sitting.setup).goal}{objectives}\n{advice}".strip()


class Pause(Menu):
    def __init__(self, menus: Menus, sitting: Sitting) -> None:
        super().__init__(menus.app, Still(menus.app.screen))
        self._menus, self._sitting = menus, sitting

    def _save(self) -> None:
        try:
            self.say(f"Saved as {save_copy(self._sitting.record).name}")
        except FileError as error:
            self.say(str(error), trouble=True)

    def paint(self, scale: float) -> Canvas:
        canvas, scenario = panel(940, 586, scale), self._sitting.setup.scenario
        canvas.text("Paused", 200, 56, 38, p.GOLD, Face.NAME, CENTRE)
        main_button(canvas, (40, 104, 320, 60), "Resume", self.app.pop, (pygame.K_ESCAPE,))
        actions: tuple[tuple[str, Action, int], ...] = (
            ("Save a copy", self._save, pygame.K_s),
            ("Load", partial(self._menus.browse, self), pygame.K_l),
            ("Settings", partial(self._menus.settings, self), pygame.K_o),
            ("Keys", self._menus.keys, pygame.K_F1),
            ("Rulebook", self._menus.rulebook, pygame.K_F2),
            (*self._menus.way_back(), pygame.K_t),
            ("Quit", self.app.quit, pygame.K_q),
        )
        for row, (label, action, key) in enumerate(actions):
            button(canvas, (40, 178 + row * 50, 320, 44), label, action, key=key, size=19)
        if self._sitting.autosave:
            canvas.text(
                "The battle saves itself at every decision.", 200, 546, 15, p.DIM, align=CENTRE
            )
        parchment(canvas, (396, 24, 520, 538))
        canvas.text(scenario.name, 420, 56, 26, p.INK, Face.NAME, room=340)
        canvas.text(f"Seed {self._sitting.record.header.seed}", 894, 58, 14, p.FADED_INK, align=1)
        below = canvas.paragraph(_how_to_win(self._sitting), 420, 92, 474, 16, p.INK)
        terrain, room = self._sitting.setup.terrain, 546 - below
        if room < _LEAST_MAP:
            return canvas
        high = min(room, 474 * terrain.height / terrain.width)
        wide = high * terrain.width / terrain.height
        paint_map(canvas, (657 - wide / 2, below + (room - high) / 2, wide, high), terrain)
        view = self._sitting.view
        for ship in view.in_battle() if self._sitting.curtain_for is None else ():
            if ship in view.hidden:
                continue
            pose, density = view.get(ship, Pose), wide / terrain.width
            at = 657 - wide / 2 + pose.x * density, below + (room - high) / 2 + pose.y * density
            canvas.badge(livery_of(view, ship), *at, 18)
        return canvas
