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
from game.client.widgets.controls import button, button_face, key_cap, main_button
from game.client.widgets.materials import panel, rule
from game.match.saves import battle_to_continue

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_MODES = (
    (Mode.SOLO, "solo", pygame.K_s, "Take command against the AI"),
    (Mode.HOT_SEAT, "hot-seat", pygame.K_h, "Take turns at one screen"),
    (Mode.WATCH, "watch", pygame.K_w, "See the AI fight it out"),
)


class Title(Menu):
    def __init__(self, menus: "Menus") -> None:
        self.attraction = Attraction(menus.app, menus.shows(secrets.randbelow(10**9)))
        super().__init__(menus.app, self.attraction)
        self.say(menus.app.preferences.trouble, trouble=True)
        self._menus = menus
        self._unfinished = battle_to_continue()

    def close(self) -> None:
        self.attraction.close()

    def place(self) -> tuple[str, float]:
        return "midleft", 70

    def paint(self, scale: float) -> Canvas:
        canvas = panel(520, 748 + 94 * bool(self._unfinished), scale)
        canvas.picture("ui/crest", (110, 26, 300, 150))
        canvas.text("Brasswind", 260, 212, 72, p.GOLD, Face.NAME, CENTRE)
        canvas.text("Steam, shot and altitude", 260, 266, 21, p.DIM, Face.ITALIC, CENTRE)
        rule(canvas, (50, 298, 420, 1))
        y = 320
        if self._unfinished:
            resume = partial(self._menus.open, self, self._unfinished)
            main_button(canvas, (50, y, 420, 62), "Continue", resume, (pygame.K_RETURN, pygame.K_c))
            canvas.text(
                self._unfinished.stem.removesuffix(" autosave"),
                260,
                y + 76,
                14,
                p.DIM,
                align=CENTRE,
                room=420,
            )
            y += 94
        for mode, icon, key, meaning in _MODES:
            button_face(canvas, (50, y, 420, 78))
            canvas.icon(icon, 94, y + 39, 44)
            canvas.text(mode.value, 134, y + 28, 27, p.TEXT, Face.NAME)
            canvas.text(meaning, 134, y + 56, 16, p.DIM)
            key_cap(canvas, key, 446, y + 39)
            canvas.hotspot(
                (50, y, 420, 78),
                mode.value,
                partial(self._menus.choose, self, mode),
                meaning,
                (key,),
            )
            y += 88
        shipyard = partial(self._menus.shipyard, self)
        tip = "Shipyard\nDesign a ship of your own."
        button(canvas, (50, y, 420, 48), "Shipyard", shipyard, key=pygame.K_y, tip=tip, size=19)
        y += 58
        others: tuple[tuple[str, Action, int], ...] = (
            ("Load", partial(self._menus.browse, self), pygame.K_l),
            ("Settings", partial(self._menus.settings, self), pygame.K_o),
            ("Quit", self.app.quit, pygame.K_q),
        )
        for index, (label, action, key) in enumerate(others):
            button(canvas, (50 + index * 143, y + 6, 134, 48), label, action, key=key, size=19)
        return canvas
