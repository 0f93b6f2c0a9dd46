"""A map's banks of cloud, at the camera's zoom: rough at once, and sharp when they are painted."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from math import dist

import pygame

from game.client.board.camera import Camera
from game.client.board.ground.billows import extent, paint_bank
from game.client.board.ground.mosaic import origin
from game.client.board.ground.patchwork import Patchwork
from game.content.terrain import Terrain
from game.content.weather import MOST_BANKS, Bank

_ROUGH, _FINE = 5, 56  # pixels to a space
_MOST_FINE = 12  # Any more banks share the pixels of this many.
_LARGEST_KEPT = 1_500_000  # pixels; of a larger picture only the part in view is scaled


class CloudBanks:
    """Banks are known by their order, which the wind does not change."""

    def __init__(self, terrain: Terrain, refine: bool) -> None:
        self._banks = terrain.weather.banks if terrain.weather else ()
        self._density = _FINE * min(1, _MOST_FINE / max(1, len(self._banks))) ** 0.5
        self._pictures: dict[int, Patchwork] = {}
        self._fine: set[int] = set()
        self._smoothed: dict[int, pygame.Surface] = {}
        self._roughed: dict[int, pygame.Surface] = {}  # hastily scaled, for while the camera pans
        self._zoom = 0.0
        self._painter = ThreadPoolExecutor(1, "clouds")
        middle = terrain.width / 2, terrain.height / 2
        places = [dist(middle, (bank.x, bank.y)) for bank in self._banks] if refine else []
        self._coming: dict[int, Future[Patchwork]] = {
            nth: self._painter.submit(self._paint, nth)
            for nth in sorted(range(len(places)), key=places.__getitem__)
        }

    def _paint(self, nth: int) -> Patchwork:
        return Patchwork(paint_bank(self._banks[nth], nth, self._density))

    def _keep(self, nth: int, picture: Patchwork) -> None:
        self._pictures[nth] = picture
        self._fine.add(nth)
        self._smoothed.pop(nth, None)
        self._roughed.pop(nth, None)

    def sharpen(self) -> bool:
        """Takes in what has been painted, and says whether there was any."""
        done = [nth for nth, painting in self._coming.items() if painting.done()]
        for nth in done:
            self._keep(nth, self._coming.pop(nth).result())
        return bool(done)

    def finish(self) -> None:
        for nth in set(range(len(self._banks))) - self._fine:
            painting = self._coming.pop(nth, None)
            self._keep(nth, painting.result() if painting else self._paint(nth))

    def close(self) -> None:
        self._coming.clear()
        self._painter.shutdown(wait=False, cancel_futures=True)

    def picture(self, nth: int) -> pygame.Surface:
        """It covers the bank's `extent`."""
        return self._patchwork(nth).picture

    def _patchwork(self, nth: int) -> Patchwork:
        if nth not in self._pictures:
            self._pictures[nth] = Patchwork(paint_bank(self._banks[nth], nth, _ROUGH))
        return self._pictures[nth]

    def draw(
        self,
        canvas: pygame.Surface,
        camera: Camera,
        banks: Sequence[Bank],
        most_new: int | None,
        still: bool,
        covered: Sequence[pygame.Rect],
    ) -> bool:
        """Scales at most `most_new` of them properly. Says whether that left none rough."""
        complete, kept, self._smoothed = True, self._smoothed, {}
        allowed, begun = len(banks) if most_new is None else most_new, len(self._pictures)
        may_rough, self._zoom = camera.zoom == self._zoom, camera.zoom
        roughed, self._roughed = self._roughed if may_rough else {}, {}
        for nth, bank in sorted(enumerate(banks), key=lambda each: each[1].ceiling):
            target = place_of(bank, camera)
            if not target.colliderect(canvas.get_rect()):
                continue
            if nth not in self._pictures and nth in self._coming and len(self._pictures) > begun:
                complete = False  # Even a rough picture is slow, so they come one a frame.
                continue
            small = target.width * target.height <= _LARGEST_KEPT
            if nth in kept and kept[nth].size == target.size:
                self._smoothed[nth] = kept[nth]
            elif allowed and small:
                allowed -= 1
                self._smoothed[nth] = pygame.transform.smoothscale(self.picture(nth), target.size)
            patchwork, final = self._patchwork(nth), still and not small
            if nth in self._smoothed:
                patchwork.draw_scaled(canvas, target, self._smoothed[nth], covered)
            elif final or nth not in self._fine:
                patchwork.draw_smooth(canvas, target)
            elif nth in roughed or (may_rough and small):
                if nth not in roughed:
                    roughed[nth] = pygame.transform.scale(patchwork.picture, target.size)
                    may_rough = False  # One a frame.
                self._roughed[nth] = roughed[nth]
                patchwork.draw_scaled(canvas, target, roughed[nth], covered)
            else:
                patchwork.draw_rough(canvas, target, covered)
            complete &= final or nth in self._smoothed
        return complete


@lru_cache(maxsize=2 * MOST_BANKS)
def _covered(bank: Bank) -> pygame.FRect:
    return extent(bank).move(bank.x, bank.y)


def place_of(bank: Bank, camera: Camera) -> pygame.Rect:
    """Where its picture goes."""
    box, zoom = _covered(bank), camera.zoom
    return pygame.Rect([round(spaces * zoom) for spaces in box]).move(origin(camera))
