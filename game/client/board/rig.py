"""Moves the camera: by the player's hand, or to keep the action in sight."""

from collections.abc import Sequence
from dataclasses import replace
from math import copysign, exp

import pygame

from game.client.board.camera import Camera, Point
from game.content.terrain import Terrain

# Pixels to a space, at 1920x1080.
_ZOOMS = (16.0, 130.0)
_FRAMING_ZOOMS = (30.0, 62.0)
_MARGINS = 3.5  # spaces, shared between the two sides of whatever is framed
_PER_NOTCH = 1.15
_SLOWEST_ZOOM = 0.12  # a second; a long, unseen tail would have every frame scaled afresh
_PAN_SPEED = 900
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_ZOOM_KEYS = {
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}


class Rig:
    def __init__(self, terrain: Terrain, size: tuple[int, int]) -> None:
        self.camera = Camera(terrain.width / 2, terrain.height / 2, _FRAMING_ZOOMS[1], size)
        self.scale = 1.0
        self.following = True  # until the player takes the camera
        self._terrain = terrain
        self._goal = self.camera
        self._held: set[int] = set()
        self._dragging = False

    def resize(self, size: tuple[int, int], scale: float) -> None:
        if (size, scale) != (self.camera.size, self.scale):
            zoom, self.scale = self._goal.zoom * scale / self.scale, scale
            self._jump(replace(self._goal, size=size, zoom=zoom))

    def handle(self, event: pygame.Event, mouse: tuple[int, int]) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if event.button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
                self._dragging = event.type == pygame.MOUSEBUTTONDOWN
        elif event.type == pygame.MOUSEMOTION and self._dragging:
            self._pan(-event.rel[0], -event.rel[1])
        elif event.type == pygame.MOUSEWHEEL:
            self._zoom(event.y, mouse)
        elif event.type == pygame.KEYDOWN and event.key in _ZOOM_KEYS:
            self._zoom(_ZOOM_KEYS[event.key], (self.camera.size[0] / 2, self.camera.size[1] / 2))
        elif event.type == pygame.KEYDOWN and event.key in _ARROWS:
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)

    def let_go(self) -> None:
        """For when another screen will get the release of whatever is held."""
        self._held.clear()
        self._dragging = False

    def _jump(self, camera: Camera) -> None:
        self.camera = self._goal = self._on_map(camera)

    def _on_map(self, camera: Camera) -> Camera:
        x, y = (
            min(self._terrain.width, max(0, camera.x)),
            min(self._terrain.height, max(0, camera.y)),
        )
        return replace(camera, x=x, y=y)

    def _pan(self, dx: float, dy: float) -> None:
        now, self.following = self.camera, False
        self._jump(replace(now, x=now.x + dx / now.zoom, y=now.y + dy / now.zoom))

    def _zoom(self, notches: int, about: Point) -> None:
        least, most = (zoom * self.scale for zoom in _ZOOMS)
        zoom, self.following = min(most, max(least, self._goal.zoom * _PER_NOTCH**notches)), False
        self._goal = self._showing(self.camera.to_map(*about), about, zoom)

    def _showing(self, point: Point, at: Point, zoom: float) -> Camera:
        size = self.camera.size
        x, y = point[0] - (at[0] - size[0] / 2) / zoom, point[1] - (at[1] - size[1] / 2) / zoom
        return self._on_map(Camera(x, y, zoom, size))

    def frame(
        self,
        points: Sequence[Point],
        clear: Sequence[pygame.Rect],
        *,
        insist: bool = False,
        closest: float = _FRAMING_ZOOMS[1],
        widest: float = _FRAMING_ZOOMS[0],
    ) -> None:
        """Brings the points into one of the `clear` parts of the screen, unless they are in one."""
        if not points or not (self.following or insist):
            return
        self.following = True
        xs, ys = [x for x, _ in points], [y for _, y in points]
        wide, high = max(xs) - min(xs) + _MARGINS, max(ys) - min(ys) + _MARGINS
        least, most = (zoom * self.scale for zoom in (widest, closest))

        def merit(area: pygame.Rect) -> tuple[float, int]:
            return min(most, area.width / wide, area.height / high), min(area.size)

        area = max(clear, key=merit)
        zoom = max(least, merit(area)[0])
        inset = -2 * self._goal.zoom
        seen = all(
            any(
                rect.inflate(inset, inset).collidepoint(self._goal.to_screen(*point))
                for rect in clear
            )
            for point in points
        )
        if insist or not seen or self._goal.zoom < zoom * 0.7:
            (width, height), terrain = self.camera.size, self._terrain
            x = _middle(xs, area.left / zoom, area.right / zoom, width / zoom, terrain.width)
            y = _middle(ys, area.top / zoom, area.bottom / zoom, height / zoom, terrain.height)
            self._goal = self._showing((x, y), area.center, zoom)

    def look_at(self, x: float, y: float) -> None:
        self.following = False
        self._jump(replace(self._goal, x=x, y=y))

    def settle(self) -> None:
        self.camera = self._goal

    def update(self, seconds: float) -> None:
        for key in self._held:
            self._pan(*(step * _PAN_SPEED * self.scale * seconds for step in _ARROWS[key]))
        now, goal = self.camera, self._goal
        astray = max(abs(goal.x - now.x), abs(goal.y - now.y)) * now.zoom
        if astray < 1 and abs(goal.zoom / now.zoom - 1) < 0.002:
            self.camera = goal
            return
        share = 1 - exp(-seconds * (5 if self.following else 16))
        # Easing the view's width, not its zoom, keeps the point under the mouse still.
        gap = 1 / goal.zoom - 1 / now.zoom
        step = min(abs(gap), max(abs(gap) * share, _SLOWEST_ZOOM * seconds / now.zoom))
        zoom = goal.zoom if step == abs(gap) else 1 / (1 / now.zoom + copysign(step, gap))
        self.camera = Camera(
            now.x + (goal.x - now.x) * share, now.y + (goal.y - now.y) * share, zoom, now.size
        )


def _middle(places: list[float], start: float, end: float, screen: float, extent: float) -> float:
    """Along one axis and in spaces, what to put midway between `start` and `end` of the screen."""
    spare, at = (end - start - _MARGINS) / 2, (start + end) / 2
    middle = (max(places) + min(places)) / 2
    slack = max(0, spare - (max(places) - middle))
    # Any slack goes on showing the map, and not what lies beyond it.
    inland = max(at, min(extent - screen + at, middle)) if extent > screen else middle
    middle = min(middle + slack, max(middle - slack, inland))
    # If they cannot all fit, the first matters most.
    return min(places[0] + spare, max(places[0] - spare, middle))
