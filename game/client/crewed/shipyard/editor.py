"""Lays out the compartment editor, and answers the shipyard's questions about a design."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from game.client.crewed.shipyard import inspector, palette
from game.client.crewed.shipyard.bench import Bench, Load
from game.client.crewed.shipyard.ghost import Prospect, paint_load, paint_notes, prospect
from game.client.crewed.shipyard.grid import Grid, grid_of
from game.client.crewed.shipyard.handling import Handling
from game.client.crewed.shipyard.ledger import paint_ledger
from game.client.crewed.shipyard.report import objections, paint_report
from game.client.crewed.shipyard.slipway import paint_slipway, sheet_of
from game.client.crewed.shipyard.top_view import paint_top_view
from game.client.scenes.shipyard.editor import Yard
from game.client.widgets.canvas import Box
from game.client.widgets.hud import Hud
from game.content.ships import Build, Design
from game.content.tables import standard_tables
from game.content.yard.edits import Cell, blank_hull
from game.content.yard.figures import rated, trim_of
from game.content.yard.ship_file import as_toml
from game.content.yard.table import shipbuilding
from game.match.crewed.post_mortem import post_mortem

_GAP, _FOOT = 6, 280
_LEDGER = 0.58  # of the slipway's width


class CompartmentEditor:
    post_mortem = staticmethod(post_mortem)
    as_text = staticmethod(as_toml)

    def __init__(self, yard: Yard) -> None:
        self.bench = Bench(yard)
        self._handling = Handling(self.bench)
        self._sheet: Box | None = None

    def hulls(self) -> dict[Design, str]:
        return {blank_hull(build): shipbuilding().builds[build].about for build in Build}

    def knows(self, design: Design) -> bool:
        return all(room.gun in standard_tables().guns for room in design.compartments if room.gun)

    def take_in(self, design: Design) -> Design:
        self.bench.cursor = None
        return rated(design, trim_of(design))

    def renamed(self, design: Design, name: str) -> Design:
        return replace(design, name=name)

    def objections(self, design: Design) -> Sequence[str]:
        return list(objections(design))

    def handle(self, event: pygame.Event, hud: Hud) -> bool:
        if self._sheet is None:
            return False
        return self._handling.handle(event, hud, grid_of(self.bench.design, self._sheet))

    def show(self, hud: Hud, area: Box) -> None:
        (left, top, width, height), bench, scale = area, self.bench, hud.scale
        x, right = left + palette.WIDTH + _GAP, left + width - inspector.WIDTH
        wide, high, foot = right - _GAP - x, height - _FOOT - _GAP, top + height - _FOOT
        self._sheet, design, load = sheet_of(wide, high), bench.design, bench.load
        grid, view = grid_of(design, self._sheet), (bench.cursor, bench.page, bench.hit_from)

        paint = partial(palette.paint_palette, bench, height, scale)
        hud.show("palette", (design.build, load, height), paint, "topleft", left, top)
        paint = partial(paint_slipway, bench, grid, scale)
        hud.show("slipway", (grid, view, load), paint, "topleft", x, top)
        target = self._handling.target(hud, grid) if load else None
        after = prospect(design, load, target) if load and target else Prospect(design)
        if load:
            hud.enliven(partial(self._draw_load, hud, grid, load, target))
        paint = partial(inspector.paint_inspector, bench, high, scale)
        key = design, bench.chosen, view[1:], high
        hud.show("inspector", key, paint, "topleft", right, top)

        split = round(wide * _LEDGER)
        paint = partial(paint_ledger, after.design, design, split, _FOOT, scale)
        hud.show("ledger", (after.design, design, split), paint, "topleft", x, foot)
        paint = partial(paint_report, bench, wide - split - _GAP, _FOOT, scale)
        hud.show("report", (design, wide), paint, "topleft", x + split + _GAP, foot)
        paint = partial(paint_top_view, bench, inspector.WIDTH, _FOOT, scale)
        hud.show("top view", (design, bench.chosen), paint, "topleft", right, foot)
        if load:
            self._show_carried(hud, grid, load, target, after)

    def _draw_load(
        self, hud: Hud, grid: Grid, load: Load, target: Cell | None, slipway: pygame.Surface
    ) -> None:
        """In its place, as it would be."""
        if target:
            x, y, wide, high = grid.box(target)
            picture = paint_load(grid.design, load, (wide, high), hud.scale).surface
            middle = (x + wide / 2) * hud.scale, (y + high / 2) * hud.scale
            slipway.blit(picture, picture.get_rect(center=middle))

    def _show_carried(
        self, hud: Hud, grid: Grid, load: Load, target: Cell | None, after: Prospect
    ) -> None:
        """Beside the mouse and never under it, where it would take the click."""
        x, y = (at / hud.scale + 10 for at in hud.mouse)
        notes, bad, anchor = after.notes, after.bad, "topleft"
        if target:
            corner, (left, top, wide, high) = hud.panels()["slipway"], grid.box(target)
            x, y = corner.x / hud.scale + left + wide / 2, corner.y / hud.scale + top + high + 8
            anchor = "midtop"
        elif not self._handling.by_keys:
            paint = partial(paint_load, grid.design, load, (grid.wide, grid.high), hud.scale)
            y = hud.show("load", (load, grid), paint, anchor, x, y).bottom / hud.scale + 4
            if self._handling.scrapping(hud):
                notes, bad = ("Let go to scrap it.",), True
        if notes:
            hud.show("notes", notes, partial(paint_notes, notes, bad, hud.scale), anchor, x, y)
