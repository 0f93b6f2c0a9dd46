"""The pause menu, with a reminder of how to win and of the controls."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu, Still
from game.client.widgets.canvas import CENTRE, Action, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.materials import panel, parchment
from game.content.errors import FileError
from game.content.scenarios import Scenario
from game.match.saves import save_copy
from game.match.sitting import Sitting
from game.match.summaries import aims

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_CONTROLS = (
    ("Click the map", "plot a course; drag to set the heading"),
    ("Shift + wheel", "climb or descend"),
    ("Click an enemy", "target her; then a compartment, to call shots"),
    ("Click a hand", "then a compartment, to send them there"),
    ("Space", "execute the plan, or skip the animation"),
    ("Right-drag, arrows", "pan"),
    ("Wheel, + and –", "zoom"),
    ("H", "show every ship"),
    ("Tab, Enter", "reach any button by keyboard"),
)


def _how_to_win(scenario: Scenario) -> str:
    sides = ((side.name, aims(scenario, index)) for index, side in enumerate(scenario.sides))
    objectives = "".join(f"\n{name}: {words}." for name, words in sides if words)
    return "A ship founders at half her Condition. The last team in the sky wins." + objectives


class Pause(Menu):
    def __init__(self, menus: "Menus", sitting: Sitting) -> None:
        super().__init__(menus.app, Still(menus.app.screen))
        self._menus, self._sitting = menus, sitting

    def _save(self) -> None:
        try:
            self.say(f"Saved as {save_copy(self._sitting.record).name}")
        except FileError as error:
            self.say(str(error), trouble=True)

    def paint(self, scale: float) -> Canvas:
        canvas, scenario = panel(940, 470, scale), self._sitting.setup.scenario
        canvas.text("Paused", 200, 56, 38, p.GOLD, Face.NAME, CENTRE)
        main_button(canvas, (40, 104, 320, 60), "Resume", self.app.pop, (pygame.K_ESCAPE,))
        actions: tuple[tuple[str, Action, int], ...] = (
            ("Save a copy", self._save, pygame.K_s),
            ("Load", partial(self._menus.browse, self), pygame.K_l),
            ("Title menu", self._menus.title, pygame.K_t),
            ("Quit", self.app.quit, pygame.K_q),
        )
        for row, (label, action, key) in enumerate(actions):
            button(canvas, (40, 178 + row * 58, 320, 50), label, action, key=key, size=19)
        if self._sitting.autosave:
            canvas.text(
                "The battle saves itself at every decision.", 200, 428, 15, p.DIM, align=CENTRE
            )
        parchment(canvas, (396, 24, 520, 422))
        canvas.text(scenario.name, 420, 56, 26, p.INK, Face.NAME, room=340)
        canvas.text(f"Seed {self._sitting.record.header.seed}", 894, 58, 14, p.FADED_INK, align=1)
        canvas.paragraph(_how_to_win(scenario), 420, 92, 474, 16, p.INK)
        for row, (how, what) in enumerate(_CONTROLS):
            y = 204 + row * 28
            canvas.fill((420, y - 15, 474, 1), "#cdb888")
            canvas.text(how, 420, y, 15, p.INK, Face.BOLD)
            canvas.text(what, 566, y, 15, p.FADED_INK)
        return canvas
