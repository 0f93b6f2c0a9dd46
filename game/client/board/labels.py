"""Name plates, chips and rings over the map."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, radians, sin

import pygame

from game.client.board.camera import Camera, Point
from game.client.board.stage import Token
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.art import rasterised
from game.client.paint.palette import Livery
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas, measure
from game.client.widgets.controls import condition_bar
from game.client.widgets.materials import tag

_ARROW = (
    '<path d="M20 3L33 31L20 24L7 31Z" transform="rotate({degrees} 20 20)" fill="{fill}" '
    'stroke="#0c1418" stroke-width="3" stroke-linejoin="round"/>'
)
_ABOVE, _BELOW = ("midbottom", "midtop"), ("midtop", "midbottom")
_RIGHT, _LEFT = ("midleft", "midright"), ("midright", "midleft")
# For a label, best first: which side of its subject, and how far slid across and down from there.
_PLACES: tuple[tuple[tuple[str, str], float, float], ...] = (
    *((side, 0, 0) for side in (_ABOVE, _BELOW, _RIGHT, _LEFT)),
    (_ABOVE, 0, -1),
    (_BELOW, 0, 1),
    *((side, 0, down) for down in (-0.5, 0.5, -1, 1) for side in (_RIGHT, _LEFT)),
    *((side, across, 0) for across in (-0.5, 0.5, -1, 1) for side in (_ABOVE, _BELOW)),
)
_ADJOINING = 4  # of those; the others need a line to their subject
_SIGNPOST_STEPS = 60
_ASIDES = ((0, 0), *(step for n in (1.5, -1.5, 3, -3) for step in ((n, 0), (0, n))))


@lru_cache(maxsize=128)
def _plate(
    name: str, livery: Livery, altitude: str, condition: float, note: str, lit: bool, scale: float
) -> pygame.Surface:
    name_width = min(190, round(measure(name, 17, Face.NAME, scale)))
    note_width = round(measure(note, 13, Face.BOLD, scale)) + 8 if note else 0
    canvas = Canvas(name_width + note_width + 52, 36, scale)
    canvas.plaque((16, 3, canvas.width - 16, 30), p.NIGHT, p.GOLD if lit else livery.colour, 5, 1.5)
    canvas.badge(livery, 18, 18, 35, emblem=not altitude)
    canvas.text(altitude, 18, 18, 17, livery.figure, Face.BOLD, CENTRE)
    canvas.text(name, 41, 15, 17, p.TEXT, Face.NAME, room=name_width + 2)
    canvas.text(note, 49 + name_width, 15, 13, p.HAZARD_LIGHT, Face.BOLD)
    condition_bar(canvas, (41, 26, canvas.width - 51, 3), condition)
    return canvas.surface


@lru_cache(maxsize=64)
def chip(words: str, colour: str, scale: float) -> pygame.Surface:
    canvas = tag(round(measure(words, 15, Face.BOLD, scale)) + 20, 24, scale, colour, radius=11)
    canvas.text(words, canvas.width / 2, 12, 15, colour, Face.BOLD, CENTRE)
    return canvas.surface


def outline(camera: Camera, token: Token) -> pygame.Rect:
    """The box around a hull, in pixels."""
    half, turn = (token.design.length - token.design.beam), radians(token.degrees)
    size = [(abs(half * part) + token.design.beam) * camera.zoom for part in (sin(turn), cos(turn))]
    rect = pygame.Rect(0, 0, *size)
    rect.center = camera.to_screen(*token.at)
    return rect


def _overlap(place: pygame.Rect, others: list[pygame.Rect]) -> int:
    clashes = map(place.clip, place.collideobjectsall(others))
    return sum(clash.width * clash.height for clash in clashes)


class Labels:
    """Places each label beside its subject, off the hulls, the panels and the labels before it."""

    def __init__(self) -> None:
        self._panels: list[pygame.Rect] = []
        self._hulls: list[pygame.Rect] = []
        self._taken: list[pygame.Rect] = []
        self._placed: list[pygame.Rect] = []
        self._sides: dict[object, int] = {}

    def begin(
        self,
        panels: Iterable[pygame.Rect],
        hulls: Iterable[pygame.Rect],
        obstacles: Iterable[pygame.Rect],
    ) -> None:
        self._panels, self._hulls = list(panels), list(hulls)
        self._taken, self._placed = [*self._panels, *self._hulls, *obstacles], []

    def avoid(self, rect: pygame.Rect) -> None:
        self._taken.append(rect)

    def put(
        self,
        screen: pygame.Surface,
        label: pygame.Surface,
        beside: pygame.Rect,
        name: object,
        lookalikes: Sequence[pygame.Rect] = (),
    ) -> pygame.Rect:
        """`name` lets a label keep to the side that it had, so that it does not flit about.

        It keeps away from `lookalikes`, which it could be taken to be about, or else gets a line.
        """
        around, whole = beside.inflate(8, 8), label.width * label.height
        slide, high = (label.width + beside.width) / 2, label.height + 2

        def place_at(index: int) -> pygame.Rect:
            (own, theirs), across, down = _PLACES[index]
            place = label.get_rect(**{own: getattr(around, theirs)})
            return place.move(across * slide, down * high)

        def ambiguous(place: pygame.Rect) -> bool:
            return place.inflate(label.height, label.height).collidelist(lookalikes) >= 0

        def crowding(index: int) -> int:
            place = place_at(index)
            seen = place.clip(screen.get_rect())
            doubt = whole // 6 * ambiguous(place)
            # What is off the screen or behind a panel cannot be read at all.
            lost = whole - seen.width * seen.height + _overlap(place, self._panels)
            return lost * 3 + _overlap(place, self._taken) + doubt

        side = self._sides.get(name, 0)
        if crowding(side):
            side = self._sides[name] = min((side, *range(len(_PLACES))), key=crowding)
        place = place_at(side)
        if side >= _ADJOINING or ambiguous(place):
            mark = beside.scale_by(0.5) if lookalikes else beside
            stalk = [place.center, *mark.clipline(place.center, beside.center)[:1]]
            # A line through another label would strike out its words.
            if not any(other.clipline(stalk[0], stalk[-1]) for other in self._placed):
                shapes.stroke(screen, stalk, p.TEXT, 2 if lookalikes else 1, p.NIGHT)
        screen.blit(label, place)
        self._taken.append(place)
        self._placed.append(place)
        return place

    def has_room(self, place: pygame.Rect) -> bool:
        return place.collidelist(self._taken) < 0

    def signpost(
        self, screen: pygame.Surface, place: pygame.Rect, hidden: bool, colour: str, scale: float
    ) -> pygame.Rect:
        """The place itself if it can be seen, or else an arrow that points to it."""
        whole = screen.get_rect()
        if whole.contains(place) and not hidden:
            return place
        middle, margin = pygame.Vector2(whole.center), (16 * scale, 16 * scale)
        way = (
            place.move_to(center=middle.lerp(place.center, 1 - step / _SIGNPOST_STEPS)).clamp(whole)
            for step in range(_SIGNPOST_STEPS)
        )
        edge = next((at for at in way if at.inflate(margin).collidelist(self._panels) < 0), None)
        edge = edge or place.move_to(center=middle)
        # It gives way sideways, since further in it would seem to point at something else.
        asides = (edge.move(dx * edge.width, dy * edge.height).clamp(whole) for dx, dy in _ASIDES)
        post = min(asides, key=lambda at: _overlap(at.inflate(margin), self._taken))
        degrees = (place.center - pygame.Vector2(post.center)).as_polar()[1] + 90
        arrow = shapes.drawing(_ARROW.format(degrees=round(degrees), fill=colour), 40, 40, scale)
        screen.blit(arrow, arrow.get_rect(center=post.center))
        self._taken.append(post)
        return post

    def point_out(
        self, screen: pygame.Surface, camera: Camera, token: Token, named: bool, scale: float
    ) -> pygame.Rect:
        """An arrow to a ship that is off the screen or behind a panel."""
        box, colour = pygame.Rect(0, 0, 40 * scale, 40 * scale), token.livery.light
        box.center = camera.to_screen(*token.at)
        post = self.signpost(screen, box, True, colour, scale)
        if named:
            return self.put(
                screen, chip(token.name, colour, scale), post, ("arrow", token.name)
            ).union(post)
        return post

    def plate(
        self, screen: pygame.Surface, camera: Camera, token: Token, lit: bool, scale: float
    ) -> pygame.Rect | None:
        looks, hull = token.appearance, outline(camera, token)
        if hull.colliderect(screen.get_rect()):
            altitude = str(round(token.altitude)) * looks.has_altitude
            condition = round(looks.condition, 2)
            plate = _plate(token.name, token.livery, altitude, condition, looks.note, lit, scale)
            others = [other for other in self._hulls if other != hull]
            return self.put(screen, plate, hull, token.name, others)
        return None


def ring(
    screen: pygame.Surface,
    centre: Point,
    radius: float,
    colour: str,
    scale: float,
    sights: bool = False,
) -> None:
    """Four arcs around a ship: long for the one in hand, short with ticks for a target."""
    picture = _ring(round(radius / scale / 2) * 2, colour, scale, sights)
    screen.blit(picture, picture.get_rect(center=centre))


@lru_cache(maxsize=16)
def _ring(radius: int, colour: str, scale: float, sights: bool) -> pygame.Surface:
    half, spread, path = radius + 4, 15 if sights else 33, ""
    for middle in (45, 135, 225, 315):
        lines = [shapes.arc((half, half), radius, middle - spread, middle + spread)]
        if sights:
            lines.append([shapes.polar((half, half), radius - inset, middle) for inset in (0, 11)])
        path += "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line) for line in lines)
    body = "".join(
        f'<path d="{path}" fill="none" stroke-linecap="round" stroke={paint}/>'
        for paint in ('"#0c1418" stroke-width="6" opacity=".4"', f'"{colour}" stroke-width="2.6"')
    )
    return rasterised(body, (round(2 * half * scale),) * 2, f"scale({scale})")
