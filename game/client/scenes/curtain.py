"""Hot-seat's curtain between players, and the recap behind it."""

from functools import partial

import pygame

from game.client.app import App, Scene
from game.client.kit import Kit
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.dice_log import list_entries
from game.client.panels.pace import menu_button
from game.client.widgets.canvas import CENTRE, Action, Canvas
from game.client.widgets.controls import main_button
from game.client.widgets.materials import draw_drape, panel, parchment
from game.match.log import Entry, Tone
from game.match.sitting import Sitting
from game.table.state import View

_GO = (pygame.K_RETURN,)  # Not Space, which the last player may still be pressing.
_WORTH_A_PAGE = 3  # lines, as the dice log shows fewer at a glance


class Curtain(Scene):
    """It covers the whole screen, and until it is lifted it knows only whose turn it is."""

    def __init__(self, app: App, sitting: Sitting, kit: Kit, lifted: Action, menu: Action) -> None:
        super().__init__(app)
        assert sitting.curtain_for is not None
        self._side = sitting.curtain_for
        self._sitting, self._kit, self._lifted = sitting, kit, lifted
        self._menu = menu
        self.recap: list[Entry] | None = None

    def _lift(self) -> None:
        sitting = self._sitting
        sitting.lift_curtain()
        self._lifted()
        view, told = sitting.view, sitting.since_last_look()
        entries = (entry for events in told for entry in self._kit.narrate(view, events))
        self.recap = [entry for entry in entries if _concerns(view, entry)]
        if len(self.recap) < _WORTH_A_PAGE and all(e.tone is not Tone.GRAVE for e in self.recap):
            self.recap = []
            self.app.pop()

    def lay_out(self) -> None:
        hud = self.hud
        paint = partial(self._paint_recap if self.recap else self._paint_curtain, hud.scale)
        hud.show("curtain", bool(self.recap), paint, "center", hud.width / 2, hud.height / 2)
        hud.show("menu", None, partial(self._paint_menu, hud.scale), "topleft", 10, 8)

    def draw(self, screen: pygame.Surface) -> None:
        draw_drape(screen)

    def _paint_menu(self, scale: float) -> Canvas:
        canvas = panel(76, 66, scale)
        menu_button(canvas, self._menu)
        return canvas

    def _paint_curtain(self, scale: float) -> Canvas:
        canvas, name = panel(640, 440, scale), self._sitting.setup.scenario.sides[self._side].name
        canvas.badge(p.LIVERIES[self._side], 320, 112, 124)
        canvas.text(f"{name} to the screen", 320, 222, 38, p.TEXT, Face.NAME, CENTRE, room=590)
        canvas.text(
            "Everyone else, look away: the ship's secrets come next.",
            320,
            272,
            18,
            p.DIM,
            align=CENTRE,
        )
        main_button(canvas, (160, 326, 320, 62), "Ready", self._lift, _GO)
        return canvas

    def _paint_recap(self, scale: float) -> Canvas:
        entries = self.recap or []
        height = min(860, 190 + 21 * len(entries))
        canvas = panel(760, height, scale)
        canvas.badge(p.LIVERIES[self._side], 48, 42, 34)
        canvas.text("Since your last orders", 76, 42, 28, p.TEXT, Face.NAME)
        parchment(canvas, (10, 72, 740, height - 162))
        if earlier := len(entries) - list_entries(
            canvas, self._sitting.view, entries, 84, height - 94
        ):
            canvas.text(f"{earlier} more in the dice log", 730, 46, 15, p.DIM, align=1)
        main_button(
            canvas,
            (220, height - 76, 320, 56),
            "Take command",
            self.app.pop,
            (*_GO, pygame.K_SPACE),
        )
        return canvas


def _concerns(view: View, entry: Entry) -> bool:
    """News of the side's own ships, of those that it has lost sight of, and of the weather."""
    if entry.tone in (Tone.MINOR, Tone.HEADING) or (entry.roll and not entry.verdict):
        return False
    return not entry.ships or any(view.knows(ship) or ship in view.hidden for ship in entry.ships)
