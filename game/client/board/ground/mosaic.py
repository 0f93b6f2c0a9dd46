"""The chunks held in memory, fitted together at the camera's zoom."""

import math
from collections.abc import Iterable, Sequence

import pygame

from game.client.board.camera import Camera
from game.client.board.ground.chunks import DENSITIES, Atlas, Chunk, density_for
from game.client.board.ground.painter import MARGIN, OUTER_SEA, opaque, paint_board
from game.client.board.ground.survey import Survey
from game.client.paint.shapes import uncovered

_OVERVIEW_DENSITIES = (4, 3, 2, 1, 2 / 3, 1 / 3)  # Each gives every chunk whole pixels.
_OVERVIEW_PIXELS = 60_000
_MOST_HELD = 52
_COARSEST = 3  # pixels to a block, where a picture is much enlarged in haste


def origin(camera: Camera) -> tuple[int, int]:
    """The screen pixel of the map's corner. Measuring from it keeps all layers moving as one."""
    x, y = camera.to_screen(0, 0)
    return round(x), round(y)


class Mosaic:
    def __init__(self, survey: Survey) -> None:
        self.atlas = Atlas(survey)
        area = self.atlas.width * self.atlas.height
        self._overview_density = next(
            density for density in _OVERVIEW_DENSITIES if area * density**2 <= _OVERVIEW_PIXELS
        )
        self._overview = paint_board(survey, self.atlas.whole(self._overview_density))
        self._held: dict[Chunk, pygame.Surface] = {}  # the least recently wanted first
        self._wanted: set[Chunk] = set()
        self._zoom = 0.0
        self._smoothed: dict[Chunk, pygame.Surface] = {}  # at that zoom
        self._roughed: dict[Chunk, pygame.Surface] = {}  # likewise, until they are smoothed
        self.visible: list[Chunk] = []

    def keep(self, wanted: list[Chunk], essential: int) -> list[Chunk]:
        """Makes room for as many as fit, and at least the `essential` first. Returns the absent."""
        wanted = wanted[: max(_MOST_HELD, essential)]
        self._wanted = set(wanted)
        for chunk in reversed(wanted):
            if chunk in self._held:
                self._held[chunk] = self._held.pop(chunk)
        return self.absent(wanted)

    def absent(self, chunks: Iterable[Chunk]) -> list[Chunk]:
        return [chunk for chunk in chunks if chunk not in self._held]

    @property
    def bare(self) -> bool:
        """Whether any ground in view has only the overview."""
        return not all(map(self._best_for, self.visible))

    def add(self, chunk: Chunk, pixels: bytes) -> None:
        window = self.atlas.window(chunk)
        self._held[chunk] = opaque(pixels, (window.columns, window.rows))
        unwanted = [held for held in self._held if held not in self._wanted]
        for held in unwanted[: max(0, len(self._held) - _MOST_HELD)]:
            del self._held[held]
        self._smoothed = {
            piece: surface
            for piece, surface in self._smoothed.items()
            if self._best_for(piece) != chunk
        }
        self._roughed = {c: s for c, s in self._roughed.items() if self._best_for(c) != chunk}

    def aim(self, camera: Camera) -> None:
        self.visible = self.atlas.in_view(camera, density_for(camera.zoom))
        kept = self._smoothed if camera.zoom == self._zoom else {}
        self._smoothed = {chunk: kept[chunk] for chunk in self.visible if chunk in kept}
        kept = self._roughed if camera.zoom == self._zoom else {}
        self._roughed = {chunk: kept[chunk] for chunk in self.visible if chunk in kept}
        self._zoom = camera.zoom

    def smooth(self, most: int | None = None) -> bool:
        """Scales some of the visible chunks properly. Says whether any needed it."""
        rough = [chunk for chunk in self.visible if chunk not in self._smoothed][:most]
        for chunk in rough:
            source, area = self._source(chunk)
            size = self._rectangle(chunk).size
            if size[0] > area.width:
                # Enlarging stops short of the last pixel, so borrow one from the neighbour.
                area = pygame.Rect(area.topleft, (area.width + 1, area.height + 1))
            part = source.subsurface(area.clip(source.get_rect()))
            self._smoothed[chunk] = pygame.transform.smoothscale(part, size)
            self._roughed.pop(chunk, None)
            if size[0] < area.width:
                # Shrinking rounds colours down, which would flicker against the rough chunks.
                self._smoothed[chunk].fill((2, 2, 2), special_flags=pygame.BLEND_RGB_ADD)
        return bool(rough)

    def rough_out(self, most: int) -> None:
        """Keeps hasty scalings of some that wait to be smoothed, so that a pan only copies."""
        done = self._smoothed.keys() | self._roughed.keys()
        for chunk in [chunk for chunk in self.visible if chunk not in done][:most]:
            source, area = self._source(chunk)
            self._roughed[chunk] = picture = pygame.Surface(self._rectangle(chunk).size, 0, source)
            _draw_rough(picture, source, area, picture.get_rect(), [picture.get_rect()])

    def draw(self, canvas: pygame.Surface, camera: Camera, covered: Sequence[pygame.Rect]) -> None:
        corner, screen = origin(camera), canvas.get_rect()
        self._fill_outer_sea(canvas, corner)
        for chunk in self.visible:
            target = self._rectangle(chunk).move(corner)
            pieces = uncovered(target.clip(screen), covered)
            if scaled := self._smoothed.get(chunk) or self._roughed.get(chunk):
                canvas.blits((scaled, at, at.move(-target.x, -target.y)) for at in pieces)
            elif pieces:
                _draw_rough(canvas, *self._source(chunk), target, pieces)

    def _fill_outer_sea(self, canvas: pygame.Surface, corner: tuple[int, int]) -> None:
        bounds = (-MARGIN, -MARGIN, self.atlas.width - MARGIN, self.atlas.height - MARGIN)
        painted = self._zoomed(*bounds).move(corner).clip(canvas.get_rect())
        if not painted:
            painted = pygame.Rect()
        width, height = canvas.size
        for strip in (
            (0, 0, width, painted.top),
            (0, painted.bottom, width, height),
            (0, painted.top, painted.left, painted.height),
            (painted.right, painted.top, width, painted.height),
        ):
            canvas.fill(OUTER_SEA, strip)

    def _zoomed(self, left: int, top: int, right: int, bottom: int) -> pygame.Rect:
        x, y = round(left * self._zoom), round(top * self._zoom)
        return pygame.Rect(x, y, round(right * self._zoom) - x, round(bottom * self._zoom) - y)

    def _rectangle(self, chunk: Chunk) -> pygame.Rect:
        return self._zoomed(*self.atlas.bounds(chunk))

    def _best_for(self, chunk: Chunk) -> Chunk | None:
        while chunk not in self._held:
            if chunk.density == DENSITIES[0]:
                return None
            chunk = chunk.parent()
        return chunk

    def _source(self, chunk: Chunk) -> tuple[pygame.Surface, pygame.Rect]:
        """The finest picture held of a chunk's ground, and where in it that ground lies."""
        best = self._best_for(chunk)
        if best == chunk:
            return self._held[chunk], self._held[chunk].get_rect()
        if best is None:
            picture, density, x, y = self._overview, self._overview_density, -MARGIN, -MARGIN
        else:
            picture, density, (x, y, _, _) = self._held[best], best.density, self.atlas.bounds(best)
        left, top, right, bottom = self.atlas.bounds(chunk)
        area = (left - x, top - y, right - left, bottom - top)
        return picture, pygame.Rect([round(spaces * density) for spaces in area])


def _draw_rough(
    canvas: pygame.Surface,
    source: pygame.Surface,
    area: pygame.Rect,
    target: pygame.Rect,
    pieces: Sequence[pygame.Rect],
) -> None:
    """Scales `area` to `target` by nearest neighbour, working only on these `pieces` of it."""
    if target.width > 2 * _COARSEST * area.width:
        size = [max(1, side // _COARSEST) for side in target.size]
        source = pygame.transform.smoothscale(source.subsurface(area), size)
        area = source.get_rect()
    across, down = target.width / area.width, target.height / area.height
    if max(across, down) >= 2 and pieces != [target]:
        # Cropping to whole source pixels would visibly shift so large an enlargement.
        canvas.blit(pygame.transform.scale(source.subsurface(area), target.size), target)
        return
    for shown in pieces:
        left, top = int((shown.x - target.x) / across), int((shown.y - target.y) / down)
        width, height = math.ceil(shown.width / across), math.ceil(shown.height / down)
        part = pygame.Rect(area.x + left, area.y + top, width, height).clip(area)
        pygame.transform.scale(source.subsurface(part), shown.size, canvas.subsurface(shown))
