"""May an ally grapple this ship?"""

from collections.abc import Callable
from functools import partial

import pygame

from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.rules.crewed.orders import Consent
from game.table.components import TABLE, Round, Ship
from game.table.events import Order
from game.table.state import View


class ConsentPrompt(Decider):
    def __init__(self, view: View, ship: int, submit: Callable[[Order], None]) -> None:
        self._view, self._ship, self._submit = view, ship, submit

    def lay_out(self, hud: Hud) -> None:
        paint = partial(self._paint, hud.scale)
        hud.show("consent", self, paint, "bottomright", hud.width - 10, hud.height - 10)

    def _paint(self, scale: float) -> Canvas:
        view, canvas = self._view, panel(640, 170, scale)
        ally = view.get(view.get(TABLE, Round).acting or self._ship, Ship).name
        title = f"May {ally} grapple {view.get(self._ship, Ship).name}?"
        canvas.text(title, 320, 38, 23, p.TEXT, Face.NAME, CENTRE, room=590)
        refuse, allow = (partial(self._submit, Consent(given)) for given in (False, True))
        button(canvas, (28, 68, 284, 52), "Refuse", refuse, key=pygame.K_r, size=21)
        main_button(canvas, (328, 68, 284, 52), "Allow", allow, (pygame.K_SPACE,))
        canvas.text("She must then roll, as for an enemy", 170, 138, 15, p.DIM, align=CENTRE)
        canvas.text("Crew and shells can cross", 470, 138, 15, p.DIM, align=CENTRE)
        return canvas
