"""The ships as they are drawn, which is between one beat and the next."""

from collections.abc import Callable
from itertools import dropwhile
from math import dist, inf
from typing import NamedTuple

import pygame

from game.client.audio.sounds import Sound
from game.client.board.camera import Camera, Point
from game.client.board.glides import Glides
from game.client.board.layers import outline_of
from game.client.board.sprites import Look, Painter, draw_propellers
from game.client.board.tokens import Appearance, Motion, Token
from game.client.effects import Effects
from game.client.paint.palette import INK, LIVERIES, Livery
from game.client.paint.shapes import stroke
from game.content.terrain import Terrain
from game.table.components import Pose, Ship
from game.table.state import View

__all__ = ["Appearance", "Cue", "Script", "Stage", "Token", "livery_of"]

_SPRITE_BYTES = 18_000_000
_KINDLING = (0.1,) * 12  # seconds, for fires to have their smoke as soon as they are seen
_ENTRANCES = 4  # ships that a new stage brings on each frame, as first pictures are slow
_LONGEST_HALF, _LONGEST_SHADOW = 3.4, 6  # spaces from amidships
_SEEN_THROUGH = 0.35  # the opacity of a hull that is in the way
_MOST_SOUNDS = 64  # in case nobody is listening


class Cue(NamedTuple):
    """A stretch of animation. `play` is given how far through it is, from 0 to 1."""

    seconds: float
    start: Callable[[], object] | None = None
    play: Callable[[float], object] | None = None


class Script(NamedTuple):
    """A beat's animation. Its results are shown between the two parts."""

    action: list[Cue]
    aftermath: list[Cue]
    focus: list[Point]  # for the camera
    struck: int | None  # a ship whose sheet is worth a look, to those who know her secrets
    aboard: int | None  # one with a fight in her that this viewer can see


class Stage:
    def __init__(self, terrain: Terrain, appearance: Callable[[View, int], Appearance]) -> None:
        self.terrain = terrain
        self.tokens: dict[int, Token] = {}
        self.effects = Effects(elevation=terrain.elevation)
        self.glides = Glides()
        self.veil: Callable[[Token], float] = lambda _: 1  # the share of her that cloud lets show
        self.singled_out: int | None = None  # a ship to be seen through any that are over her
        self.sounds: list[tuple[Sound, Point | None]] = []  # made, and not yet heard
        self.coming: View | None = None  # what the beat being played leads to
        self._appearance = appearance
        self._painter = Painter(_SPRITE_BYTES)
        self._clock = 0.0
        self._entered = _ENTRANCES

    @property
    def calm(self) -> bool:
        """Reduced motion: nothing bobs, shakes or flashes."""
        return self.effects.calm

    @calm.setter
    def calm(self, calm: bool) -> None:
        self.effects.calm = calm

    def set(self, view: View) -> None:
        """Any view but the one that is coming is a cut, across which nothing passing is kept."""
        self.tokens = {ship: self.tokens.get(ship) or _token(view, ship) for ship in view.ships}
        for ship, token in self.tokens.items():
            pose, token.appearance = view.get(ship, Pose), self._appearance(view, ship)
            token.livery = livery_of(view, ship)
            token.at, token.degrees = token.appearance.lies or ((pose.x, pose.y), pose.heading * 45)
            token.altitude = (
                self.ground_under(token) if token.appearance.grounded else pose.altitude
            )
        if view is not self.coming:
            self._cut()
        self.coming = None

    def _cut(self) -> None:
        self.effects.clear()
        self.glides = Glides()
        self._clock = 0.0
        for token in self.tokens.values():
            token.motion = Motion()
        for seconds in _KINDLING:
            self.update(seconds)

    def sound(self, sound: Sound, at: Point | None = None) -> None:
        self.sounds.append((sound, at))
        del self.sounds[:-_MOST_SOUNDS]

    def ground_under(self, token: Token) -> int:
        return self.terrain.elevation(*token.at)

    def flying(self) -> dict[int, Token]:
        return {
            ship: token
            for ship, token in self.tokens.items()
            if token.appearance.opacity and not token.appearance.grounded
        }

    def ship_at(self, point: Point) -> int | None:
        """The topmost hull over a point of the map."""
        for ship, token in sorted(self.flying().items(), key=lambda item: _from_top(item[1])):
            half = (token.design.length - token.design.beam) / 2
            keel = (token.along(half * step / 3) for step in range(-3, 4))
            if any(dist(point, each) <= token.design.beam / 2 for each in keel):
                return ship
        return None

    def update(self, seconds: float) -> None:
        self._clock += seconds
        for token in self.tokens.values():
            token.live(seconds)
            self._smoulder(token, seconds)
        self.effects.update(seconds)
        self.glides.update(inf if self.calm else seconds)

    def _smoulder(self, token: Token, seconds: float) -> None:
        looks = token.appearance
        air = self.effects.ground if looks.grounded else self.effects
        for ahead, strength in looks.fires:
            at = token.along(ahead)
            air.burn(at, strength, seconds)
            # A falling ship's smoke goes under her, or it would hide the whole show.
            (self.effects.ground if looks.burnt else air).plume(at, strength, seconds)
        for ahead in looks.leaks:
            air.leak(token.along(ahead, token.design.beam / 4), token.degrees + 110, seconds)
        if looks.smoke:
            holes = (token.along(scar.ahead, scar.starboard) for scar in looks.scars if scar.holed)
            air.smoke(next(holes, token.at), looks.smoke, seconds)
        if looks.look is Look.AWASH:
            air.lap(token.at, token.design.length, seconds)

    def _in_sight(self, camera: Camera, margin: float) -> list[tuple[Token, Point]]:
        frame = pygame.Rect((0, 0), camera.size).inflate([2 * margin * camera.zoom] * 2)
        tokens = sorted(
            list(self.tokens.values())[: self._entered],
            key=lambda t: (not t.appearance.grounded, t.design.flies, t.altitude, t.design.monster),
        )
        placed = ((t, camera.to_screen(*t.drawn_at)) for t in tokens if t.appearance.opacity)
        return [(token, centre) for token, centre in placed if frame.collidepoint(centre)]

    def draw_ground_level(self, screen: pygame.Surface, camera: Camera) -> None:
        for token, centre in self._in_sight(camera, _LONGEST_SHADOW):
            looks = token.appearance
            if looks.grounded:
                self._draw(screen, token, centre, camera.zoom)
            else:
                clearance = token.altitude - self.ground_under(token)
                opacity = looks.opacity * (1 - looks.burnt / 3)
                self._painter.shadow(
                    screen,
                    token.design,
                    centre,
                    token.facing,
                    camera.zoom,
                    clearance,
                    opacity,
                    token.dress(calm=self.calm).stroke,
                    looks.lost,
                )
        self.effects.draw_ground_level(screen, camera)

    def draw_sky(self, screen: pygame.Surface, camera: Camera) -> None:
        in_sight = self._in_sight(camera, _LONGEST_HALF)
        tokens = [token for token, _ in in_sight]
        in_the_way = _over(tokens, self.tokens.get(self.singled_out or 0))
        for token, (x, y) in in_sight:
            looks = token.appearance
            if looks.grounded:
                continue
            still = self.calm or token.altitude <= self.ground_under(token)
            east, south = (0, 0) if still else token.sway(self._clock)
            centre = x + east * camera.zoom, y + south * camera.zoom
            faded = any(token is other for other in in_the_way)
            self._draw(screen, token, centre, camera.zoom, _SEEN_THROUGH if faded else 1)
            if looks.opacity > 0.6 and looks.burnt < 0.3 and not faded:
                outline, zoom = outline_of(token.design), camera.zoom * token.size
                # Blades flicker, so in calm the blur alone says that they turn.
                turns = token.motion.revolutions if looks.powered and not self.calm else 0
                draw_propellers(screen, outline, centre, token.degrees, zoom, turns, looks.powered)
        for token in () if in_the_way else _overflown(tokens):
            corners = [camera.to_screen(*corner) for corner in token.corners()]
            stroke(screen, [*corners, corners[0]], token.livery.light, camera.zoom / 20, INK)
        self.effects.draw(screen, camera)
        self._entered += _ENTRANCES

    def _draw(
        self, screen: pygame.Surface, token: Token, centre: Point, zoom: float, most: float = 1
    ) -> None:
        dress, opacity = token.dress(calm=self.calm), token.appearance.opacity * self.veil(token)
        self._painter.ship(
            screen,
            token.design,
            dress,
            token.guns(),
            centre,
            token.facing,
            zoom * token.size,
            min(most, opacity),
        )


def _over(tokens: list[Token], ship: Token | None) -> list[Token]:
    """Of these, listed from the lowest up, those that lie across her."""
    higher = list(dropwhile(lambda token: token is not ship, tokens))[1:]
    return [
        token
        for token in higher
        if ship and dist(token.at, ship.at) < (token.design.length + ship.design.beam) / 2
    ]


def _overflown(tokens: list[Token]) -> list[Token]:
    """Of these, listed from the lowest up, those that a higher hull all but hides."""
    whole = [t for t in tokens if not t.appearance.grounded and not t.appearance.burnt]
    return [
        token
        for nth, token in enumerate(whole)
        if any(dist(token.at, over.at) < over.design.beam * 0.6 for over in whole[nth + 1 :])
    ]


def _from_top(token: Token) -> tuple[bool, float, bool]:
    return not token.design.flies, -token.altitude, not token.design.monster


def livery_of(view: View, ship: int) -> Livery:
    return LIVERIES[view.get(ship, Ship).side]


def _token(view: View, ship: int) -> Token:
    return Token(view.get(ship, Ship).name, view.design(ship), livery_of(view, ship))
