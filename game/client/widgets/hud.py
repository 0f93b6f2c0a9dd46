"""Lays panels over a screen, and routes the mouse and keys to their hotspots.

A scene shows its panels afresh every frame. Each is repainted only when its key changes.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf

import pygame

from game.client.paint import palette as p
from game.client.paint.shapes import uncovered
from game.client.paint.text import Face
from game.client.widgets.canvas import LEADING, Canvas, Hotspot, lines, measure
from game.client.widgets.entries import Typing
from game.client.widgets.materials import tag
from game.content.settings import Settings

_SMALLEST = (1700, 960)  # in design units; every layout fits in this
_CORNERS = 20
_TIP_DELAY = 0.3
_TIP_WIDTH = 380
_STEPS = {pygame.K_DOWN: 1, pygame.K_RIGHT: 1, pygame.K_UP: -1, pygame.K_LEFT: -1}


def scale_for(size: tuple[int, int], percent: int) -> float:
    """A small window gives more of itself to the panels, so that they stay legible."""
    width, height = size
    fits = min(width / _SMALLEST[0], height / _SMALLEST[1])
    natural = min(fits, max(1.0, min(width / 1920, height / 1080)))
    return int(min(fits, natural * percent / 100) * 100) / 100


class Hud:
    def __init__(self, *, arrows_move_focus: bool = True) -> None:
        self.scale = 1.0
        self.width, self.height = map(float, _SMALLEST)
        self.mouse = (-1, -1)
        self._arrows = arrows_move_focus
        self._painted: dict[str, tuple[object, Canvas]] = {}
        self._shown: list[tuple[str, Canvas, pygame.Rect]] = []
        self._alive: list[tuple[pygame.Rect, Callable[[pygame.Surface], None]]] = []
        self._focus: str | None = None
        self._rested = 0.0
        self._keys: dict[str, str] = {}  # as they were when the panels' key caps were painted
        self._sliding: Hotspot | None = None
        self._aside: Hotspot | None = None
        self._typing: Typing | None = None
        self._field = ""  # that was last typed in
        self.presses = 0
        self.pressed = ""  # the name of the last control to be

    def begin(self, size: tuple[int, int], settings: Settings) -> None:
        scale = scale_for(size, settings.scale)
        if scale != self.scale or settings.keys != self._keys:
            self._painted.clear()
        self._keys, self._aside = settings.keys, None
        self.scale, self.width, self.height = scale, size[0] / scale, size[1] / scale
        self._shown, self._alive = [], []

    def show(
        self, name: str, key: object, paint: Callable[[], Canvas], anchor: str, x: float, y: float
    ) -> pygame.Rect:
        """Puts a panel's `anchor`, such as "topleft", at (x, y). Returns its place in pixels."""
        if name not in self._painted or self._painted[name][0] != key:
            self._painted[name] = key, paint()
        canvas = self._painted[name][1]
        rect = canvas.surface.get_rect(**{anchor: (round(x * self.scale), round(y * self.scale))})
        self._shown.append((name, canvas, rect))
        return rect

    def give_way(self) -> None:
        """Moves the panel just shown to the left of any that it would cover."""
        *others, (_, _, rect) = self._shown
        covered = [other.left for _, _, other in others if other.colliderect(rect)]
        rect.right = max(rect.width, min(covered, default=rect.right + 4) - 4)

    def displace(self, name: str) -> None:
        """Puts that panel away, if the one just shown would cover any of it."""
        if (rect := self.panels().get(name)) and rect.colliderect(self._shown[-1][2]):
            self.withhold(name)

    def withhold(self, name: str) -> None:
        rect = self.panels().get(name)
        self._shown = [shown for shown in self._shown if shown[0] != name]
        self._alive = [alive for alive in self._alive if alive[0] is not rect]

    def substitute(self, name: str, change: Callable[[Canvas], Canvas | None]) -> None:
        """Shows another canvas in that panel's bottom right corner, or none."""
        for index, (shown, canvas, rect) in enumerate(self._shown):
            if shown == name and (other := change(canvas)):
                self._shown[index] = (
                    name,
                    other,
                    other.surface.get_rect(bottomright=rect.bottomright),
                )
            elif shown == name:
                self.withhold(name)

    def enliven(self, draw: Callable[[pygame.Surface], None]) -> None:
        """Has the panel just shown drawn over in every frame."""
        self._alive.append((self._shown[-1][2], draw))

    def remark(self, rect: pygame.Rect, tip: str) -> None:
        """A tip for something under the mouse that is on no panel."""
        self._aside = Hotspot(rect, "", None, tip, (), None)

    def solid_parts(self) -> list[pygame.Rect]:
        """Of the screen, where the large panels hide whatever is drawn beneath."""
        solid = (rect for _, canvas, rect in self._shown if canvas.solid)
        return [_inside(rect, self.scale) for rect in solid if rect.height > 100 * self.scale]

    def hotspots(self) -> list[Hotspot]:
        """In screen pixels, from the bottom-most up."""
        return [
            spot._replace(rect=spot.rect.move(rect.topleft))
            for _, canvas, rect in self._shown
            for spot in canvas.hotspots
        ]

    def panels(self) -> dict[str, pygame.Rect]:
        return {name: rect for name, _, rect in self._shown}

    def covers(self, point: tuple[float, float]) -> bool:
        return any(rect.collidepoint(point) for _, _, rect in self._shown)

    def at(self, point: tuple[int, int]) -> Hotspot | None:
        for _, canvas, rect in reversed(self._shown):
            if rect.collidepoint(point):
                inside = point[0] - rect.x, point[1] - rect.y
                spot = next(
                    (s for s in reversed(canvas.hotspots) if s.rect.collidepoint(inside)), None
                )
                return spot and spot._replace(rect=spot.rect.move(rect.topleft))
        return None

    @property
    def pointed(self) -> Hotspot | None:
        if self._focus:
            return next((spot for spot in self.hotspots() if spot.name == self._focus), None)
        return self.at(self.mouse) or self._aside

    @property
    def typing(self) -> bool:
        return self._typing is not None

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was for a panel."""
        if self._typing:
            used = self._typing.handle(event)
            self._typing = None if self._typing.over else self._typing
            if used:
                return True
            if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
                self._type_in_the_next(event.mod)
                return True
        if event.type == pygame.MOUSEMOTION:
            self.mouse, self._focus, self._rested = event.pos, None, 0.0
            return self._slide()
        if event.type == pygame.MOUSEBUTTONUP:
            self._sliding = None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            # A tip has served its purpose by now, and stays away until the mouse moves.
            self.mouse, self._focus, self._rested = event.pos, None, -inf
            covered = self.covers(event.pos)
            if event.button == pygame.BUTTON_LEFT:
                self._sliding = spot if (spot := self.at(event.pos)) and spot.slide else None
                if not self._slide():
                    self._press(spot)
            return covered
        elif event.type == pygame.KEYDOWN:
            return self._key(event.key, event.mod)
        return False

    def _type_in_the_next(self, modifiers: int) -> None:
        self._focus = self._field
        self._key(pygame.K_TAB, modifiers)
        if (spot := self.pointed) and spot.entry:
            self._press(spot)

    def _slide(self) -> bool:
        if self._sliding and self._sliding.slide:
            rect, (x, y) = self._sliding.rect, self.mouse
            shares = (x - rect.left) / rect.width, (y - rect.top) / rect.height
            self._sliding.slide(*(min(1, max(0, share)) for share in shares))
        return self._sliding is not None

    def _press(self, spot: Hotspot | None) -> bool:
        if spot and spot.entry:
            self._typing, self._field = Typing(spot.rect, spot.entry), spot.name
        elif spot and spot.action:
            spot.action()
        else:
            return False
        self.presses, self.pressed = self.presses + 1, spot.name
        return True

    def _key(self, key: int, modifiers: int) -> bool:
        key = pygame.K_RETURN if key == pygame.K_KP_ENTER else key
        step = _STEPS.get(key, 0) if self._arrows else 0
        if key == pygame.K_TAB:
            step = -1 if modifiers & pygame.KMOD_SHIFT else 1
        if step:
            names = [spot.name for spot in self.hotspots() if spot.action or spot.entry]
            at = names.index(self._focus) + step if self._focus in names else min(0, step)
            self._focus = names[at % len(names)] if names else None
            return True
        if key == pygame.K_RETURN and self._focus and self._press(self.pointed):
            return True
        for _, canvas, _ in self._shown:
            if key in canvas.shortcuts:
                canvas.shortcuts[key]()
                return True
        return self._press(next((s for s in reversed(self.hotspots()) if key in s.keys), None))

    def update(self, seconds: float) -> None:
        self._rested += seconds

    def draw(self, screen: pygame.Surface) -> None:
        for _, canvas, rect in self._shown:
            if canvas.solid:
                screen.fblits([(piece, at.move(rect.topleft)) for piece, at in _pieces(canvas)])
            else:
                # SDL's own blending is the quicker where most pixels are opaque.
                screen.blit(canvas.surface, rect, None, pygame.BLEND_ALPHA_SDL2)
        for rect, draw in self._alive:
            draw(screen.subsurface(rect.clip(screen.get_rect())))
        if self._typing:
            self._typing.draw(screen, self.scale)
        if self._typing or (spot := self.pointed) is None:
            return
        if spot.action or spot.entry:
            screen.fill("#1a1610", spot.rect.inflate(-4, -4), pygame.BLEND_RGB_ADD)
            pygame.draw.rect(
                screen, p.GOLD, spot.rect, round(2 * self.scale), round(6 * self.scale)
            )
        if spot.tip and (self._rested > _TIP_DELAY or self._focus):
            self._draw_tip(screen, spot)

    def _draw_tip(self, screen: pygame.Surface, spot: Hotspot) -> None:
        if self._painted.get("tip", ("",))[0] != spot.tip:
            self._painted["tip"] = spot.tip, _tip(spot.tip, self.scale)
        tip, gap = self._painted["tip"][1].surface, round(8 * self.scale)
        rect = tip.get_rect(midbottom=(spot.rect.centerx, spot.rect.top - gap))
        if rect.top < 0:
            rect.top = spot.rect.bottom + gap
        screen.blit(tip, rect.clamp(screen.get_rect().inflate(-gap, -gap)))


def _inside(rect: pygame.Rect, scale: float) -> pygame.Rect:
    """Of a solid panel, clear of its round corners."""
    return rect.inflate([-round(_CORNERS * scale)] * 2)


@lru_cache(maxsize=12)
def _pieces(canvas: Canvas) -> list[tuple[pygame.Surface, pygame.Rect]]:
    """Only what may be see-through keeps its alpha, as the rest is then a plain copy."""
    surface, whole = canvas.surface, canvas.surface.get_rect()
    inside = _inside(whole, canvas.scale)
    if min(inside.size) <= 0:
        return [(surface, whole)]
    edges = [(surface.subsurface(edge), edge) for edge in uncovered(whole, [inside])]
    return [(surface.subsurface(inside).convert(), inside), *edges]


def _tip(words: str, scale: float) -> Canvas:
    heading, _, body = words.partition("\n")
    if not body and measure(heading, 16, Face.BOLD, scale) > _TIP_WIDTH:
        heading, body = "", heading
    wrapped = lines(body, 15, _TIP_WIDTH, scale) if body else ()
    widths = [
        measure(heading, 16, Face.BOLD, scale),
        *(measure(w, 15, Face.LABEL, scale) for w in wrapped),
    ]
    top = 40 if heading else 18
    canvas = tag(
        round(max(widths)) + 26, round(top - 2 + len(wrapped) * 15 * LEADING), scale, p.BRASS
    )
    canvas.text(heading, 13, 19, 16, p.GOLD, Face.BOLD)
    canvas.paragraph(body, 13, top, _TIP_WIDTH)
    return canvas
