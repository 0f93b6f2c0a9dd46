"""The ground as the player sees it: shown at once, and sharpened as its chunks arrive."""

import weakref
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import pygame

from game.client.board.camera import Camera
from game.client.board.ground.chunks import DENSITIES, Chunk, density_for, nearest_first
from game.client.board.ground.cloud_banks import CloudBanks
from game.client.board.ground.hazard import draw_hazard
from game.client.board.ground.labels import Labels
from game.client.board.ground.mosaic import Mosaic, origin
from game.client.board.ground.overcast import Overcast
from game.client.board.ground.refiner import Refiner
from game.client.board.ground.store import Store
from game.client.board.ground.survey import Survey
from game.client.paint.palette import BRASS, DARK_BRASS, NIGHT
from game.content.files import cache_folder
from game.content.terrain import Terrain
from game.content.weather import Bank

_LARGEST_PAINTED_AHEAD = 100 * 100  # spaces
_ROUGHED_A_FRAME = 6
_STEPS_AT_REST = 3  # Chunks taken in, or smoothed, in one frame.


class Ground:
    def __init__(self, terrain: Terrain, refine: bool = True) -> None:
        self._survey = Survey.of(terrain)
        self._store = Store(self._survey, cache_folder() / "ground")
        overcast = terrain.weather and terrain.weather.falling
        self._mosaic = (Overcast if overcast else Mosaic)(self._survey)
        self.banks = CloudBanks(terrain, refine)
        self._drifted: tuple[Bank, ...] = ()
        self._labels = Labels(self._survey)
        self._canvas = pygame.Surface((0, 0), depth=32)
        self._camera: Camera | None = None
        self._in_view: list[Chunk] = []
        self._on_canvas: tuple[Camera, int | None] | None = None
        self._finished_for: Camera | None = None
        self._refiner: Refiner | None = None
        if refine:
            with suppress(OSError):  # Without a worker the ground stays coarse, but playable.
                self._refiner = Refiner(self._store, self._worth_painting_ahead())
                self._close_refiner = weakref.finalize(self, self._refiner.close)

    def draw(
        self,
        screen: pygame.Surface,
        camera: Camera,
        hazard_above: int | None = None,
        banks: tuple[Bank, ...] = (),
        covered: Sequence[pygame.Rect] = (),
    ) -> None:
        """Fills the screen, hatching any ground higher than `hazard_above`.

        The map's `banks` of cloud are part of the picture, and so cost nothing while it is still.
        While it moves, nothing is drawn where it will be `covered`.
        """
        last = self._camera or camera
        still, zooming = last == camera, last.zoom != camera.zoom
        if banks != self._drifted:
            still, self._drifted, self._on_canvas = False, banks, None
        self._aim(camera)
        # Frames that zoom are the slowest, so more detail waits if there is some already.
        if not zooming or self._mosaic.bare:
            self._sharpen(_STEPS_AT_REST if still else 1, smooth=not zooming)
        if not zooming:
            self._mosaic.rough_out(_ROUGHED_A_FRAME)
        if not still and _is_like(screen, self._canvas):
            # A moving picture is not worth keeping, so it skips the canvas.
            self._compose(screen, camera, hazard_above, not zooming, still, covered)
            return
        if self._canvas.size != camera.size:
            self._canvas, self._on_canvas = pygame.Surface(camera.size, depth=32), None
        if self._on_canvas != (camera, hazard_above):
            complete = self._compose(
                self._canvas, camera, hazard_above, not zooming, still, covered=()
            )
            self._on_canvas = (camera, hazard_above) if complete else None
        screen.blit(self._canvas)

    def finish(self, camera: Camera) -> None:
        """Blocks until the next draw with this camera will be at full detail."""
        self._aim(camera)
        for chunk in self._mosaic.absent(self._in_view):
            self._mosaic.add(chunk, self._store.read(chunk) or self._store.paint(chunk))
        self._request(camera)
        self._mosaic.smooth()
        self.banks.finish()
        self._on_canvas, self._finished_for = None, camera

    def close(self) -> None:
        self.banks.close()
        if self._refiner:
            self._close_refiner()
            self._refiner = None

    def _worth_painting_ahead(self) -> list[Chunk]:
        width, height = self._survey.width, self._survey.height
        if width * height > _LARGEST_PAINTED_AHEAD:
            return []
        levels = [self._mosaic.atlas.every(density) for density in DENSITIES[:-1]]
        return [chunk for level in levels for chunk in nearest_first(level, width / 2, height / 2)]

    def _aim(self, camera: Camera) -> None:
        if camera != self._camera:
            self._camera = camera
            self._mosaic.aim(camera)
            if self._mosaic.visible != self._in_view:
                self._in_view = self._mosaic.visible
                self._request(camera)

    def _request(self, camera: Camera) -> None:
        """Asks for a quick rough cover, then what is in view, then what a pan or zoom may show."""
        density = density_for(camera.zoom)

        def around(density: int, spread: float) -> list[Chunk]:
            chunks = self._mosaic.atlas.in_view(camera, max(density, DENSITIES[0]), spread)
            return nearest_first(chunks, camera.x, camera.y)

        essential = dict.fromkeys(around(DENSITIES[0], 1) + around(density, 1))
        likely = around(DENSITIES[0], 2) + around(density, 1.3) + around(density // 2, 1.3)
        absent = self._mosaic.keep(list(essential | dict.fromkeys(likely)), len(essential))
        if self._refiner:
            self._refiner.want(absent)

    def _sharpen(self, steps: int, smooth: bool) -> None:
        if self.banks.sharpen():
            self._on_canvas = None
        for _ in range(steps):
            arrival = self._refiner.take() if self._refiner else None
            if arrival:
                self._mosaic.add(*arrival)
            if arrival or (smooth and self._mosaic.smooth(1)):
                self._on_canvas = None

    def _compose(
        self,
        canvas: pygame.Surface,
        camera: Camera,
        hazard_above: int | None,
        smooth: bool,
        still: bool,
        covered: Sequence[pygame.Rect],
    ) -> bool:
        """Says whether every label and bank was ready."""
        self._mosaic.draw(canvas, camera, covered)
        self._draw_edge(canvas, camera)
        most_new = None if camera == self._finished_for else 1
        new_banks = most_new if still or most_new is None else 0
        banks = partial(self.banks.draw, canvas, camera, self._drifted, new_banks, still, covered)
        labels = partial(self._labels.draw, canvas, camera, hazard_above, most_new)
        if hazard_above is None:
            return labels() & banks()
        # Cloud must not hide high ground from someone who is plotting a course.
        ready = banks()
        draw_hazard(canvas, camera, self._survey, hazard_above, smooth)
        return labels() & ready

    def _draw_edge(self, canvas: pygame.Surface, camera: Camera) -> None:
        size = (round(self._survey.width * camera.zoom), round(self._survey.height * camera.zoom))
        frame, screen = pygame.Rect(origin(camera), size), canvas.get_rect()
        for colour, width in ((NIGHT, 1), (BRASS, 2), (DARK_BRASS, 1), (NIGHT, 2)):
            frame = frame.inflate(2 * width, 2 * width)
            for side in (
                pygame.Rect(frame.left, frame.top, frame.width, width),
                pygame.Rect(frame.left, frame.bottom - width, frame.width, width),
                pygame.Rect(frame.left, frame.top, width, frame.height),
                pygame.Rect(frame.right - width, frame.top, width, frame.height),
            ):
                canvas.fill(colour, side.clip(screen))


def _is_like(one: pygame.Surface, other: pygame.Surface) -> bool:
    return (one.get_bitsize(), one.get_masks()) == (other.get_bitsize(), other.get_masks())
