"""The title menu."""

import secrets
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.attraction import Attraction
from game.client.scenes.choose import Mode
from game.client.scenes.menu import Menu
from game.client.widgets.canvas import CENTRE, Action, Canvas
from game.client.widgets.controls import button, main_button, tile
from game.client.widgets.materials import panel, rule
from game.match.saves import battle_to_continue, saved_battles

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_MODES = (
    (Mode.SOLO, "solo", pygame.K_s, "Take command against the AI"),
    (Mode.HOT_SEAT, "hot-seat", pygame.K_h, "Take turns at one screen"),
    (Mode.WATCH, "watch", pygame.K_w, "See the AI fight it out"),
)


class Title(Menu):
    def __init__(self, menus: Menus) -> None:
        self.attraction = Attraction(menus.app, menus.shows(secrets.randbelow(10**9)))
        super().__init__(menus.app, self.attraction)
        self.say(menus.app.preferences.trouble, trouble=True)
        self._menus = menus
        self._unfinished = battle_to_continue()
        self._newcomer = not (self.progress().lessons or saved_battles())

    def close(self) -> None:
        self.attraction.close()

    def place(self) -> tuple[str, float]:
        return "midleft", 70

    def paint(self, scale: float) -> Canvas:
        menus, lead = self._menus, self._unfinished or self._newcomer
        canvas = panel(520, 760 + 94 * bool(lead), scale)
        canvas.picture("ui/crest", (110, 26, 300, 150))
        canvas.text("Brasswind", 260, 212, 72, p.GOLD, Face.NAME, CENTRE)
        canvas.text("Steam, shot and altitude", 260, 266, 21, p.DIM, Face.ITALIC, CENTRE)
        rule(canvas, (50, 298, 420, 1))
        y = 320 + 94 * bool(lead)
        if self._unfinished:
            resume, note = partial(menus.open, self, self._unfinished), self._unfinished.stem
            main_button(
                canvas, (50, 320, 420, 62), "Continue", resume, (pygame.K_RETURN, pygame.K_c)
            )
            canvas.text(note.removesuffix(" autosave"), 260, 396, 14, p.DIM, align=CENTRE, room=420)
        elif self._newcomer:
            learn = partial(menus.learn, self)
            main_button(canvas, (50, 320, 420, 62), "Learn to fly", learn, (pygame.K_RETURN,))
            canvas.text(
                "New here? Five lessons take ten minutes.", 260, 396, 15, p.DIM, align=CENTRE
            )
        for mode, icon, key, meaning in _MODES:
            tile(
                canvas,
                (50, y, 420, 72),
                mode.value,
                meaning,
                icon,
                partial(menus.choose, self, mode),
                key,
            )
            y += 80
        rows: tuple[tuple[tuple[str, Action, int], ...], ...] = (
            (
                ("Skirmish", partial(menus.skirmish, self), pygame.K_k),
                ("Shipyard", menus.shipyard, pygame.K_y),
            ),
            (
                ("Learn", partial(menus.learn, self), pygame.K_n),
                ("Rulebook", menus.rulebook, pygame.K_F2),
            ),
            (
                ("Load", partial(menus.browse, self), pygame.K_l),
                ("Settings", partial(menus.settings, self), pygame.K_o),
                ("Quit", self.app.quit, pygame.K_q),
            ),
        )
        for row in rows:
            each = 428 / len(row)
            for index, (label, action, key) in enumerate(row):
                button(
                    canvas, (50 + index * each, y, each - 8, 50), label, action, key=key, size=19
                )
            y += 58
        return canvas
