"""A ship from the side: the backdrop that the status sheet's compartments are drawn on."""

from collections.abc import Container, Sequence
from itertools import pairwise

import numpy as np
import pygame

from game.client.board.camera import Point
from game.client.board.layers import lost_limbs
from game.client.crewed.earthworks import ground_view
from game.client.crewed.masts import draw_masts, has_rig
from game.client.crewed.profile import draw_profile, has_profile
from game.client.crewed.side_scene import Scene
from game.client.paint import art
from game.client.paint.fields import noise, ramp, span, to_surface
from game.client.paint.palette import INK, Livery
from game.client.paint.text import Face, lettering, shortened, width
from game.content.ships import Build, Design, Kind

_ROOM_HEIGHT = 78  # The lengths below are in pixels for a room this high.
_PLANK = 11
_TRIM = "#d9b060"
_RIGGING = "#5f4828"
_SPAR = "#9a6c3c"
_CURVE_POINTS = 24
_SAILS = 0.43  # of the room above a sailer's hull


def side_view(
    design: Design,
    livery: Livery,
    name: str,
    size: tuple[int, int],
    rooms: Sequence[pygame.Rect],
    disabled: Container[int] = (),
) -> pygame.Surface:
    """The envelope, rigging and a hull that wraps `rooms`, with the bow to the right.

    The masts, wings or fins of the `disabled` compartments are gone or torn.
    """
    if not design.flies:
        return ground_view(design.build, livery, name, size, rooms, _unit(rooms, size))
    if has_profile(design.silhouette):
        scene = Scene(livery, size, _unit(rooms, size))
        draw_profile(scene, design.silhouette, scene.measured(rooms), lost_limbs(design, disabled))
        scene.title(name)
        return scene.view
    if design.build is Build.SKYSHIP or has_rig(design.silhouette):
        return _skyship(design, livery, name, size, rooms, disabled)
    view = pygame.Surface(size, pygame.SRCALPHA)
    hull = _Hull(rooms, size)
    high = max(8, min(hull.bounds.top - 12 * hull.unit, size[0] / 5))
    wide = min(size[0] - 12 * hull.unit, max(hull.bounds.width + 220 * hull.unit, high * 6))
    if sailer := design.build is Build.SAILER:
        high, wide = high * (1 - _SAILS), min(wide, max(hull.bounds.width, high * 3))
    envelope = pygame.Rect(0, 0, wide, high)
    envelope.midbottom = (hull.bounds.centerx, round(hull.bounds.top - 10 * hull.unit))
    envelope.clamp_ip(view.get_rect())
    hull.draw_rigging(view, envelope)
    if sailer:
        for index, (room, fitted) in enumerate(zip(rooms, design.compartments, strict=False)):
            if fitted.kind is Kind.MAST and index not in disabled:
                _draw_mast(view, livery, room, envelope, hull.unit)
    view.blit(_envelope(design, livery, name, envelope.size), envelope)
    hull.draw(view, livery, propeller=not sailer)
    return view


def _skyship(
    design: Design,
    livery: Livery,
    name: str,
    size: tuple[int, int],
    rooms: Sequence[pygame.Rect],
    disabled: Container[int],
) -> pygame.Surface:
    hull = _Hull(rooms, size, flush=True)
    scene, unit = Scene(livery, size, hull.unit), hull.unit
    boxes = scene.measured(rooms)
    fitted = enumerate(zip(boxes, design.compartments, strict=False))
    masts = [(box, n not in disabled) for n, (box, room) in fitted if room.kind is Kind.MAST]
    prow = pygame.Vector2(hull.prow)
    tip = prow + pygame.Vector2(1, -0.45) * min(size[0] - 5 * unit - prow.x, 60 * unit)
    masts.sort(key=lambda mast: mast[0].x)
    draw_masts(scene, design.silhouette, masts, (tip.x / unit, tip.y / unit))
    bowsprit = [(prow.x - 20 * unit, prow.y + 9 * unit), (tip.x, tip.y)]
    for colour, thickness in ((INK, 6.5), (_SPAR, 4)):
        _stroke(scene.view, colour, bowsprit, thickness * unit)
    stern, deck, keel = hull.stern / unit, hull.deck / unit, hull.keel / unit
    fan = max(8, min(84, stern + 2))
    scene.put("fittings/fan", stern - fan / 2 + 5, (deck + keel) / 2 + 40, fan, 96)
    hull.draw(scene.view, livery, propeller=False)
    scene.put("fittings/sterncastle", stern + 18, deck + 56, 92, 104)
    lowest = max(box.bottom for box in boxes)
    for box in boxes:
        if box.bottom > lowest - 2:
            scene.put("fittings/lift-stone", box.centerx, keel + 20, 52, 30)
    scene.title(name)
    return scene.view


def _unit(rooms: Sequence[pygame.Rect], size: tuple[int, int]) -> float:
    return max(0.2, min(rooms[0].height / _ROOM_HEIGHT, size[0] / 600))


def _draw_mast(
    view: pygame.Surface, livery: Livery, room: pygame.Rect, envelope: pygame.Rect, unit: float
) -> None:
    """It passes behind the gasbag, so that its sail hides neither name nor badge."""
    foot = round(envelope.top + 5 * unit)
    high = max(4, min(foot - 4, round(80 * unit)))
    for colour, thickness in ((INK, 7), (_SPAR, 4.5)):
        _stroke(view, colour, [room.midtop, (room.centerx, foot - 2)], thickness * unit)
    sail = art.picture("fittings/sail", (min(room.width, high * 2), high), livery)
    view.blit(sail, sail.get_rect(midbottom=(room.centerx, foot)))


def _envelope(design: Design, livery: Livery, name: str, size: tuple[int, int]) -> pygame.Surface:
    wide, high = size
    envelope = art.picture(f"envelopes/{design.silhouette}", size, livery).copy()
    badge = art.badge(livery, round(min(high * 0.56, wide * 0.1)))
    envelope.blit(badge, badge.get_rect(center=(wide * 0.675, high * 0.48)))
    room, letters = wide * 0.34, name.upper()
    if width(" ".join(letters), Face.NAME, high * 0.24) <= room:
        letters = " ".join(letters)
    fit = room / max(1, width(letters, Face.NAME, high * 0.25))
    type_size = max(4, int(high * 0.25 * min(1, max(0.6, fit))))
    pale_skin = pygame.Color(livery.skin).grayscale().r > 140
    colour = pygame.Color(livery.dark).lerp(INK, 0.25).hex[:7] if pale_skin else "#fff6dc"
    title = lettering(shortened(letters, Face.NAME, type_size, room), Face.NAME, type_size, colour)
    envelope.blit(title, title.get_rect(center=(wide * 0.44, high * 0.48)))
    return envelope


class _Hull:
    def __init__(
        self, rooms: Sequence[pygame.Rect], size: tuple[int, int], *, flush: bool = False
    ) -> None:
        self.rooms = rooms
        self.bounds = bounds = rooms[0].unionall(rooms)
        self.unit = unit = _unit(rooms, size)
        # The main deck is level with the top of the rooms at the ends; those above are cabins.
        aft_top = min(room.top for room in rooms if room.left == bounds.left)
        fore_top = min(room.top for room in rooms if room.right == bounds.right)
        highest = bounds.top + (0 if flush else rooms[0].height * 0.6)
        self.deck = max(min(aft_top, fore_top), highest) - 9 * unit
        self.keel = min(size[1] - 2 * unit, bounds.bottom + 11 * unit)
        self.stern = bounds.left - 12 * unit
        spare = size[0] - bounds.right - (34 if flush else 9) * unit  # A bowsprit needs some.
        reach = min(80 * unit, max(14 * unit, spare))
        self.prow = (bounds.right + reach, self.deck - 16 * unit)
        floor = [room for room in rooms if room.bottom == bounds.bottom]
        inset = min(40 * unit, rooms[0].width * 0.4)
        self.stem = self._curve(self.prow, max(room.right for room in floor) - inset)
        counter = (self.stern, (self.deck + self.keel) / 2)
        self.run = self._curve(counter, min(room.left for room in floor) + inset)

    def _curve(self, top: Point, foot: float) -> list[Point]:
        """From `top` down to the keel at x = `foot`, bulging just enough to clear the rooms."""
        scale = np.array([top[0] - foot, self.keel - top[1]])
        corners = [corner for room in self.rooms for corner in (room.bottomleft, room.bottomright)]
        clear = np.array(corners) + np.sign(scale) * 5 * self.unit
        reached = np.clip((clear - (foot, top[1])) / scale, 0, 1)
        power = 1.6
        while power < 12 and (reached**power).sum(1).max() > 1:
            power += 0.2
        angles = np.linspace(0, np.pi / 2, _CURVE_POINTS)
        quadrant = np.column_stack((np.cos(angles), np.sin(angles))) ** (2 / power)
        return [(x, y) for x, y in (quadrant * scale + (foot, top[1])).tolist()]

    def _cabins(self) -> list[list[Point]]:
        """An outline for each unbroken row of rooms that stands above the deck."""
        rows: list[pygame.Rect] = []
        for room in sorted(self.rooms, key=lambda room: (room.top, room.left)):
            if rows and rows[-1].top == room.top and room.left - rows[-1].right < room.width / 2:
                rows[-1].union_ip(room)
            elif room.top < self.deck:
                rows.append(room.copy())
        eaves, rake = 8 * self.unit, 30 * self.unit
        return [
            [
                (max(self.stern, row.left - rake), self.deck + eaves),
                (row.left - eaves, row.top - eaves),
                (row.right + eaves, row.top - eaves),
                (min(self.bounds.right + 2 * eaves, row.right + rake), self.deck + eaves),
            ]
            for row in rows
        ]

    def draw_rigging(self, view: pygame.Surface, envelope: pygame.Rect) -> None:
        for foot, shares in (
            (self.bounds.left + 40 * self.unit, (0.12, 0.17, 0.22)),
            (self.bounds.right - 40 * self.unit, (0.79, 0.84, 0.89)),
        ):
            for share in shares:
                head = (envelope.left + envelope.width * share, envelope.centery)
                _stroke(view, _RIGGING, [head, (foot, self.deck)], self.unit)
        forestay = (envelope.left + envelope.width * 0.93, envelope.centery)
        _stroke(view, _RIGGING, [forestay, self.prow], self.unit)
        for _, (left, roof), (right, _), _ in self._cabins():
            posts = np.linspace(left, right, 2 * max(1, round((right - left) / 42 / self.unit)) + 1)
            high = envelope.top + envelope.height * 0.7
            truss = [(x, high if index % 2 else roof) for index, x in enumerate(posts.tolist())]
            _stroke(view, _RIGGING, truss, self.unit)

    def draw(self, view: pygame.Surface, livery: Livery, *, propeller: bool) -> None:
        unit = self.unit
        self._draw_rail(view)
        if propeller:
            blades = art.picture("fittings/propeller", (round(40 * unit), round(96 * unit)))
            hub = self.deck + (self.keel - self.deck) * 0.34
            view.blit(blades, blades.get_rect(midright=(self.stern + 7 * unit, hub)))
        for cabin in self._cabins():
            self._draw_planked(view, cabin)
        sheer = [(self.stern, self.deck), (self.bounds.right + 6 * unit, self.deck), self.prow]
        self._draw_planked(view, [*sheer, *self.stem[1:], *reversed(self.run)])
        stripe = [
            (self.stern + 2 * unit, self.deck + 4 * unit),
            (sheer[1][0], self.deck + 4 * unit),
        ]
        stripe.append((self.prow[0] - 5 * unit, self.prow[1] + 6 * unit))
        _stroke(view, livery.colour, stripe, 3.5 * unit)
        trim = [(x - 6 * unit, y - 3 * unit) for x, y in self.stem if y > self.prow[1] + 8 * unit]
        _stroke(view, _TRIM, [stripe[-1], *trim], 2 * unit)
        bowsprit = (self.prow[0] + 7 * unit, self.prow[1] - 4 * unit)
        _stroke(view, INK, [self.prow, bowsprit], 3 * unit)
        self._draw_portholes(view)

    def _draw_rail(self, view: pygame.Surface) -> None:
        left, right = self.stern + 3 * self.unit, self.bounds.right + 4 * self.unit
        top = self.deck - 16 * self.unit
        thickness = max(1, round(self.unit))
        for x in np.linspace(left, right, round((right - left) / 13 / self.unit) + 2).tolist():
            view.fill(_RIGGING, (x, top, thickness, self.deck - top))
        view.fill(INK, (left, top, right - left + thickness, thickness + 1))

    def _draw_planked(self, view: pygame.Surface, outline: Sequence[Point]) -> None:
        area = pygame.draw.polygon(view, "#ffffff", outline)
        wood = pygame.transform.scale(self._planks(area), area.size)
        shape = pygame.Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(shape, "#ffffff", [(x - area.x, y - area.y) for x, y in outline])
        shape.blit(wood, special_flags=pygame.BLEND_RGB_MULT)
        view.blit(shape, area)
        _stroke(view, INK, [*outline, outline[0]], 2.4 * self.unit)

    def _planks(self, area: pygame.Rect) -> pygame.Surface:
        """Wood for `area`, squeezed to a few columns, since its grain runs lengthwise."""
        y = np.arange(area.top, area.top + max(1, area.height), dtype=np.float32)
        plank, within = np.divmod((y - self.deck) / (_PLANK * self.unit), 1)
        depth = (y - self.bounds.top) / self.bounds.height
        wood = ramp(depth.astype(np.float32), [(0, "#8a5a32"), (1, "#4a2d18")])
        tone = 1.06 + 0.05 * np.sin(plank * 2.4) - 0.12 * within - 0.36 * (within < 1.1 / _PLANK)
        grain = 1 + 0.05 * noise(span(16, 4), span(len(y), 2), 3)
        return to_surface(wood[:, None] * (tone[:, None] * grain)[..., None], np.ones_like(grain))

    def _draw_portholes(self, view: pygame.Surface) -> None:
        """Beside each room that has bare hull next to it."""
        pixels = round(19 * self.unit)
        porthole = art.picture("fittings/porthole", (pixels, pixels))
        for room in self.rooms:
            for x in (room.left - 38 * self.unit, room.right + 38 * self.unit):
                place = porthole.get_rect(center=(x, room.top + room.height * 0.4))
                bare = self.bounds.contains(place) and place.collidelist(self.rooms) < 0
                wooden = bare and view.get_rect().contains(place) and place.top > self.deck
                if wooden and view.get_at(place.bottomleft).a and view.get_at(place.bottomright).a:
                    view.blit(porthole, place)


def _stroke(view: pygame.Surface, colour: str, points: Sequence[Point], thickness: float) -> None:
    """A smooth line, built up from hairlines, as pygame's wide ones leave pinholes."""
    strands = max(1, round(thickness * 1.5 - 1))
    for start, end in pairwise(map(pygame.Vector2, points)):
        across = pygame.Vector2(0, 1).rotate((end - start).as_polar()[1])
        for strand in range(strands):
            shift = across * (strand - (strands - 1) / 2) / 1.5
            pygame.draw.aaline(view, colour, start + shift, end + shift)
