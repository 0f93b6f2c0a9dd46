"""The status sheet, which folds away."""

from functools import partial
from math import ceil

import pygame

from game.client.board.stage import livery_of
from game.client.crewed import alive, console, sheet_tables
from game.client.crewed.cutaway import Cutaway, cutaway_of
from game.client.crewed.diagram import paint_diagram
from game.client.crewed.planner import Planner
from game.client.crewed.troupe import Troupe
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel, parchment
from game.client.widgets.tips import usual_tip
from game.content.ships import Build
from game.match.crewed.words import last_seen
from game.rules.crewed.components import (
    Condition,
    Crew,
    Evasion,
    Gun,
    Hull,
    InnerArmor,
    Laying,
    Position,
    Reckoning,
    Room,
    Spent,
    Steam,
    Stores,
    Tethers,
)
from game.rules.crewed.contacts import contacts
from game.rules.crewed.jobs import Job, Spot
from game.rules.crewed.passages import on_dry_land
from game.rules.crewed.ships import hands_of, standing_crew
from game.table.components import TABLE, Component, Pose, Ship
from game.table.state import View

_WIDTH, _WIDEST, _BODY, _HEAD, _FOOT = 720, 1400, 346, 48, 44
_PAGES = ("Diagram", "Compartments", "Overall stats", "Hit table", "Contacts")
_DIAGRAM: tuple[type[Component], ...] = (Hull, InnerArmor, Room, Condition)
_WRITTEN: tuple[type[Component], ...] = (
    *_DIAGRAM,
    Position,
    Stores,
    Gun,
    Laying,
    Crew,
    Steam,
    Evasion,
    Pose,
    Spent,
)


class Sheet:
    def __init__(self) -> None:
        self.troupe = Troupe()
        self._open, self._singly = True, False
        self._page = _PAGES[0]
        self._leaf = 0  # of a list too long for one page

    def _fold(self) -> None:
        self._open = not self._open

    def _switch(self) -> None:
        self._singly = not self._singly

    def _turn_to(self, page: str) -> None:
        self._leaf = self._leaf + 1 if page == self._page else 0
        self._page = page

    def show(self, hud: Hud, view: View, ship: int, planner: Planner | None) -> pygame.Rect:
        if planner and planner.hand is not None:
            self._open, self._page = True, _PAGES[0]
        vessel, known = view.get(ship, Ship), view.knows(ship)
        figures = [("CONDITION", f"{view.get(ship, Hull).condition}/{view.design(ship).condition}")]
        if known and hands_of(view, ship):
            figures.append(("CREW", f"{len(standing_crew(view, ship))}/{len(vessel.crew)}"))
        if view.design(ship).build is Build.STEAMER:
            steam = view.get(ship, Steam).pressure if known else view.get(ship, Reckoning).steam
            figures.append(("IN TANKS" if known else "STEAM, RECKONED", str(max(0, steam))))
        ships = (
            _shown_together(view, ship, planner)
            if self._open and self._page == _PAGES[0]
            else [ship]
        )
        pair = len(ships) > 1
        # A hand may be sent to either, so both show while one is being given orders.
        ships = [ship] if self._singly and not (planner and planner.hand is not None) else ships
        width = _WIDTH if len(ships) == 1 else min(_WIDEST, int(hud.width) - console.WIDTH - 26)
        rows = contacts(view, ship) if self._open and self._page == "Contacts" else None
        leaves = ceil(len(rows or vessel.rooms) / sheet_tables.ROWS)
        key = (
            ship,
            vessel,
            figures,
            self._open,
            self._page,
            self._leaf,
            width,
            known,
            view.hidden.get(ship),
            pair and self._singly,
            pair,
        )
        paint = partial(self._paint_frame, view, ship, figures, leaves, pair, width, hud.scale)
        rect = hud.show("sheet", key, paint, "bottomleft", 10, hud.height - 10)
        if self._open and self._page == _PAGES[0]:
            self._show_diagrams(hud, view, ships, width - 20, planner)
        elif self._open:
            key_ = _state(view, [ship], _WRITTEN), self._page, self._leaf, rows
            paint = partial(self._paint_page, view, ship, self._leaf % leaves, hud.scale)
            hud.show("page", key_, paint, "bottomleft", 20, hud.height - 10 - _FOOT)
        return rect

    def _show_diagrams(
        self, hud: Hud, view: View, ships: list[int], width: int, planner: Planner | None
    ) -> None:
        each = width // len(ships)
        cutaways = {
            ship: cutaway_of(view.design(ship), (n * each, 0, each, _BODY))
            for n, ship in enumerate(ships)
        }

        def paint() -> Canvas:
            canvas = Canvas(each * len(ships), _BODY, hud.scale, opaque=True)
            for ship, cutaway in cutaways.items():
                paint_diagram(canvas, view, ship, cutaway, planner)
            return canvas

        # Its tips tell of more than it shows, and matter only while it is pointed at.
        pointed_at = (
            hud.mouse[0] < width * hud.scale and hud.mouse[1] > (hud.height - 450) * hud.scale
        )
        state = _state(view, ships, _WRITTEN if pointed_at else _DIAGRAM)
        plan = planner and (planner.plan, planner.plan.version, planner.hand)
        key = state, width, plan, [on_dry_land(view, ship) for ship in ships]
        hud.show("page", key, paint, "bottomleft", 20, hud.height - 10 - _FOOT)
        self.troupe.stage(view, cutaways)
        hud.enliven(partial(self._draw_alive, hud, view, cutaways, planner))

    def _draw_alive(
        self,
        hud: Hud,
        view: View,
        cutaways: dict[int, Cutaway],
        planner: Planner | None,
        page: pygame.Surface,
    ) -> None:
        troupe, scale = self.troupe, hud.scale
        for ship, cutaway in cutaways.items():
            alive.draw_troubles(page, view, ship, cutaway, troupe.clock, scale)
        alive.draw_lines(page, view, cutaways, scale)
        troupe.draw(page, scale, view.setup.tables.crew.health)
        for ship, cutaway in cutaways.items():
            alive.draw_melees(page, view, ship, cutaway, scale)
        if planner is None:
            return
        about, jobs = hud.pointed and hud.pointed.about, planner.plan.jobs
        hand = about if isinstance(about, int) and about in jobs else planner.hand
        if hand is not None:
            asked = about if isinstance(about, Spot | Job) else None
            alive.draw_way(
                page, planner.plan, hand, asked or jobs[hand], cutaways, scale, told=bool(asked)
            )
            if at := troupe.at(hand):
                size = next(iter(cutaways.values())).shrink
                alive.draw_marker(page, at, size, troupe.clock, scale)

    def _paint_frame(
        self,
        view: View,
        ship: int,
        figures: list[tuple[str, str]],
        leaves: int,
        pair: bool,
        width: int,
        scale: float,
    ) -> Canvas:
        canvas = panel(width, _HEAD + (_BODY + _FOOT if self._open else 6), scale)
        icon, tip = (
            ("fold", "Fold the sheet away") if self._open else ("unfold", "Open the status sheet")
        )
        button(
            canvas,
            (width - 60, 12, 36, 30),
            "",
            self._fold,
            key=pygame.K_b,
            tip=tip,
            name="Fold",
            icon=icon,
        )
        x = width - 74.0
        for label, value in reversed(figures):
            right = x
            x -= canvas.text(value, x, 27, 18, p.TEXT, Face.BOLD, RIGHT) + 6
            x -= canvas.text(label, x, 28, 12, p.DIM, align=RIGHT) + 16
            canvas.hotspot((x + 12, 12, right - x - 8, 30), tip=usual_tip(label.capitalize()))
        canvas.badge(livery_of(view, ship), 40, 27, 28)
        left = 70 + canvas.text(
            view.get(ship, Ship).name, 62, 26, 24, p.TEXT, Face.NAME, room=x - 62
        )
        kind = view.design(ship).name
        outside = f"{kind}, seen from outside"
        if not view.knows(ship) and canvas.measure(outside, 16, Face.ITALIC) <= x - left:
            kind = outside
        kind = last_seen(view, ship).lower() if ship in view.hidden else kind
        if x - left > 50:
            canvas.text(kind, left, 28, 16, p.DIM, Face.ITALIC, room=x - left)
        if self._open:
            more = "Click again for the rest of the list." if leaves > 1 else ""
            tabs = [
                Choice(page, partial(self._turn_to, page), page == self._page, more)
                for page in _PAGES
            ]
            if pair:
                label = "Both ships" if self._singly else "One ship"
                tabs[0] = Choice(label, self._switch, True, "One ship alone is drawn larger.")
            choices(canvas, (30, _HEAD + _BODY + 5, width - 60, 29), "Sheet", tabs, 15)
        return canvas

    def _paint_page(self, view: View, ship: int, leaf: int, scale: float) -> Canvas:
        canvas = Canvas(_WIDTH - 20, _BODY, scale, opaque=True)
        parchment(canvas, (0, 0, _WIDTH - 20, _BODY))
        if self._page == "Compartments":
            sheet_tables.paint_compartments(canvas, view, ship, leaf)
        elif self._page == "Overall stats":
            sheet_tables.paint_overall(canvas, view, ship)
        elif self._page == "Contacts":
            sheet_tables.paint_contacts(canvas, view, ship, leaf)
        else:
            sheet_tables.paint_hit_table(canvas, view, ship, leaf)
        return canvas


def _shown_together(view: View, ship: int, planner: Planner | None) -> list[int]:
    """Beside a ship goes one that is grappled to her, or has her people aboard."""
    lines = view.get(TABLE, Tethers).lines
    others = [line.ship + line.target - ship for line in lines if ship in (line.ship, line.target)]
    others += [crew.spot.ship for crew in standing_crew(view, ship)] if view.knows(ship) else []
    if planner and ship == planner.plan.ship:
        others += [order.target for order in planner.plan.order.grapples if order.target]
    other = next((other for other in others if other != ship), None)
    # The order is fixed, so that they do not change places from turn to turn.
    return [ship] if other is None else sorted((ship, other))


def _state(view: View, ships: list[int], kinds: tuple[type[Component], ...]) -> object:
    vessels = [view.get(ship, Ship) for ship in ships]
    parts = [*ships, *(part for vessel in vessels for part in vessel.rooms + vessel.crew)]
    return vessels, [list(map(view.components.get(kind, {}).get, parts)) for kind in kinds]
