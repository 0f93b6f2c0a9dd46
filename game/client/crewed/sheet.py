"""The status sheet, which folds away."""

from functools import partial
from math import ceil

import pygame

from game.client.board.stage import livery_of
from game.client.crewed import sheet_tables
from game.client.crewed.diagram import paint_diagram
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel, parchment
from game.rules.crewed.components import (
    Condition,
    Crew,
    Evasion,
    Gun,
    Hull,
    InnerArmor,
    Laying,
    Position,
    Room,
    Steam,
    Stores,
)
from game.rules.crewed.ships import standing_crew
from game.table.components import Component, Pose, Ship
from game.table.state import View

_WIDTH, _BODY, _HEAD, _FOOT = 720, (700, 346), 48, 44
_PAGES = ("Diagram", "Compartments", "Overall stats", "Hit table")
_SHOWN: tuple[type[Component], ...] = (
    Hull,
    InnerArmor,
    Room,
    Condition,
    Position,
    Stores,
    Gun,
    Laying,
    Crew,
)
_OVERALL: tuple[type[Component], ...] = (Steam, Evasion, Pose)


class Sheet:
    def __init__(self) -> None:
        self._open = True
        self._page = _PAGES[0]
        self._leaf = 0  # of a list too long for one page

    def _fold(self) -> None:
        self._open = not self._open

    def _turn_to(self, page: str) -> None:
        self._leaf = self._leaf + 1 if page == self._page else 0
        self._page = page

    def show(self, hud: Hud, view: View, ship: int, plan: Plan | None) -> pygame.Rect:
        vessel, known = view.get(ship, Ship), view.knows(ship)
        figures = [("CONDITION", f"{view.get(ship, Hull).condition}/{view.design(ship).condition}")]
        if known:
            figures.append(("CREW", f"{len(standing_crew(view, ship))}/{len(vessel.crew)}"))
            figures.append(("STEAM", str(view.get(ship, Steam).pressure)))
        leaves = ceil(len(vessel.rooms) / sheet_tables.ROWS)
        key = ship, vessel, figures, self._open, self._page, self._leaf
        paint = partial(self._paint_frame, view, ship, figures, leaves, hud.scale)
        rect = hud.show("sheet", key, paint, "bottomleft", 10, hud.height - 10)
        if self._open:
            kinds = _SHOWN + _OVERALL if self._page == "Overall stats" else _SHOWN
            parts = (ship, *vessel.rooms, *vessel.crew)
            state = [list(map(view.components.get(kind, {}).get, parts)) for kind in kinds]
            calls = (plan, plan.version) if plan and not known else None
            paint = partial(self._paint_page, view, ship, plan, self._leaf % leaves, hud.scale)
            page_key = ship, state, calls, self._page, self._leaf
            hud.show("page", page_key, paint, "bottomleft", 20, hud.height - 10 - _FOOT)
        return rect

    def _paint_frame(
        self, view: View, ship: int, figures: list[tuple[str, str]], leaves: int, scale: float
    ) -> Canvas:
        canvas = panel(_WIDTH, _HEAD + (_BODY[1] + _FOOT if self._open else 6), scale)
        icon, tip = (
            ("fold", "Fold the sheet away") if self._open else ("unfold", "Open the status sheet")
        )
        button(
            canvas,
            (_WIDTH - 60, 12, 36, 30),
            "",
            self._fold,
            key=pygame.K_b,
            tip=tip,
            name="Fold",
            icon=icon,
        )
        x = _WIDTH - 74.0
        for label, value in reversed(figures):
            x -= canvas.text(value, x, 27, 18, p.TEXT, Face.BOLD, RIGHT) + 6
            x -= canvas.text(label, x, 28, 12, p.DIM, align=RIGHT) + 16
        canvas.badge(livery_of(view, ship), 40, 27, 28)
        left = 70 + canvas.text(
            view.get(ship, Ship).name, 62, 26, 24, p.TEXT, Face.NAME, room=x - 62
        )
        kind = view.design(ship).name + ("" if view.knows(ship) else ", seen from outside")
        if x - left > 50:
            canvas.text(kind, left, 28, 16, p.DIM, Face.ITALIC, room=x - left)
        if self._open:
            more = "Click again for the rest of the list." if leaves > 1 else ""
            tabs = [
                Choice(page, partial(self._turn_to, page), page == self._page, more)
                for page in _PAGES
            ]
            choices(canvas, (30, _HEAD + _BODY[1] + 5, _WIDTH - 60, 29), "Sheet", tabs, 15)
        return canvas

    def _paint_page(
        self, view: View, ship: int, plan: Plan | None, leaf: int, scale: float
    ) -> Canvas:
        canvas = Canvas(*_BODY, scale, opaque=True)
        if self._page == "Diagram":
            paint_diagram(canvas, view, ship, plan)
            return canvas
        parchment(canvas, (0, 0, *_BODY))
        if self._page == "Compartments":
            sheet_tables.paint_compartments(canvas, view, ship, leaf)
        elif self._page == "Overall stats":
            sheet_tables.paint_overall(canvas, view, ship)
        else:
            sheet_tables.paint_hit_table(canvas, view, ship, leaf)
        return canvas
