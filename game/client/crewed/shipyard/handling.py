"""The mouse and the keys on the slipway: dragging, clicking twice, and the arrows."""

from math import dist

import pygame

from game.client.crewed.shipyard.bench import Bench, Lifted, Load
from game.client.crewed.shipyard.form import Dial
from game.client.crewed.shipyard.grid import Grid
from game.client.widgets.hud import Hud
from game.content.yard.edits import Cell, cell_of, room_in

_SLOP = 8  # design units that a click may stray before it is a drag
_ARROWS = {
    pygame.K_UP: (-1, 0),
    pygame.K_DOWN: (1, 0),
    pygame.K_LEFT: (0, -1),
    pygame.K_RIGHT: (0, 1),
}


class Handling:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.by_keys = self.dragging = False
        self._pressed: tuple[int, int] | None = None  # where, if on something that can be dragged
        self._grasp: Lifted | None = None

    def target(self, hud: Hud, grid: Grid) -> Cell | None:
        """Where a load would be put down."""
        if self.by_keys:
            return self._bench.cursor if self._bench.cursor in grid.cells else None
        corner = hud.panels()["slipway"].topleft
        return grid.at(
            *((at - start) / hud.scale for at, start in zip(hud.mouse, corner, strict=True))
        )

    def scrapping(self, hud: Hud) -> bool:
        off = not hud.panels()["slipway"].collidepoint(hud.mouse)
        return off and self.dragging and isinstance(self._bench.load, Lifted)

    def handle(self, event: pygame.Event, hud: Hud, grid: Grid) -> bool:
        if event.type == pygame.KEYDOWN:
            # Shift is held to place several with the mouse.
            self.by_keys |= event.key in (*_ARROWS, pygame.K_TAB)
            return self._key(event.key, hud, grid)
        if event.type == pygame.KEYUP and event.key == pygame.K_TAB and self._bench.load:
            if hud.pointed and isinstance(hud.pointed.about, Cell):
                self._bench.cursor = hud.pointed.about
        elif event.type == pygame.MOUSEMOTION:
            self._move(event.pos, hud)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event.pos, event.button, hud)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(hud, grid)
        elif event.type == pygame.MOUSEWHEEL:
            spot = hud.at(hud.mouse)
            if spot and isinstance(spot.about, Dial):
                spot.about.turn(event.y)
        return False

    def _press(self, at: tuple[int, int], button: int, hud: Hud) -> bool:
        bench, about = self._bench, spot.about if (spot := hud.at(at)) else None
        self.by_keys, self.dragging, self._pressed, self._grasp = False, False, None, None
        if button != pygame.BUTTON_LEFT:
            if button == pygame.BUTTON_RIGHT:
                bench.carry(None)
        elif not isinstance(about, Cell):
            bench.carry(None)
            self._pressed = at if isinstance(about, Load) else None
        elif bench.load:
            self._drop(about)
            hud.presses += 1
            return True
        elif (number := room_in(bench.design, about)) is not None:
            self._pressed, self._grasp = at, Lifted(number)
        return False

    def _move(self, to: tuple[int, int], hud: Hud) -> None:
        self.by_keys = False
        if self._pressed and not self.dragging and dist(to, self._pressed) > _SLOP * hud.scale:
            self.dragging = True
            if self._grasp and self._grasp.number == self._bench.chosen:
                self._bench.carry(self._grasp)

    def _release(self, hud: Hud, grid: Grid) -> None:
        bench, load = self._bench, self._bench.load
        if self.dragging and load:
            if isinstance(load, Lifted) and self.scrapping(hud):
                bench.remove(load.number)
            elif cell := self.target(hud, grid):
                self._drop(cell)
                hud.presses += 1
            elif not (spot := hud.at(hud.mouse)) or spot.about != load:
                bench.carry(None)  # A slip of the hand on the palette is still a click.
        self.dragging, self._pressed = False, None

    def _drop(self, cell: Cell) -> None:
        load = self._bench.load
        self._bench.press(cell)
        if pygame.key.get_mods() & pygame.KMOD_SHIFT and not isinstance(load, Lifted):
            self._bench.carry(load)

    def _key(self, key: int, hud: Hud, grid: Grid) -> bool:
        bench = self._bench
        if key == pygame.K_ESCAPE and bench.load:
            bench.carry(None)
        elif key in _ARROWS:
            self._step(*_ARROWS[key], grid)
        elif key == pygame.K_SPACE and bench.load and (cell := self.target(hud, grid)):
            self._drop(cell)
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE) and bench.chosen is not None:
            bench.remove(bench.chosen)
        else:
            return False
        return True

    def _step(self, down: int, along: int, grid: Grid) -> None:
        at = self._bench.cursor
        if at is None or at not in grid.cells:
            self._bench.choose(cell_of(grid.design.compartments[0]))
        elif (cell := Cell(at.deck + down, at.column + along)) in grid.cells:
            self._bench.choose(cell)
