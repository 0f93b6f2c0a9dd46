"""The ships as they are drawn, which is between one beat and the next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

import pygame

from game.client.audio.sounds import Sound
from game.client.board.camera import Camera, Point
from game.client.board.sprites import Look, draw_shadow, draw_ship
from game.client.effects import Effects
from game.client.paint.palette import LIVERIES, Livery
from game.client.paint.shapes import polar
from game.content.ships import Design
from game.content.terrain import Terrain
from game.table.components import Pose, Ship
from game.table.state import View


class Appearance(NamedTuple):
    """How a ruleset says that a ship should look."""

    look: Look = Look.SOUND
    condition: float = 1.0
    opacity: float = 1.0
    grounded: bool = False  # out of the battle, and left on the ground
    smoke: float = 0.0
    fires: tuple[tuple[float, float], ...] = ()  # spaces forward of amidships, and strength
    note: str = ""


@dataclass
class Token:
    name: str
    design: Design
    livery: Livery
    at: Point = (0, 0)
    degrees: float = 0
    altitude: float = 0
    appearance: Appearance = field(default_factory=Appearance)

    def along(self, ahead: float) -> Point:
        return polar(self.at, ahead, self.degrees)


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
        self.effects = Effects()
        self.sounds: list[tuple[Sound, Point | None]] = []  # made, and not yet heard
        self.calm = False  # reduced motion: nothing bobs, shakes or flashes
        self._appearance = appearance

    def set(self, view: View) -> None:
        self.tokens = {ship: self.tokens.get(ship) or _token(view, ship) for ship in view.ships}
        for ship, token in self.tokens.items():
            pose, token.appearance = view.get(ship, Pose), self._appearance(view, ship)
            token.livery = livery_of(view, ship)
            token.at, token.degrees = (pose.x, pose.y), pose.heading * 45
            token.altitude = (
                self.ground_under(token) if token.appearance.grounded else pose.altitude
            )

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
        for ship, token in sorted(self.flying().items(), key=lambda item: -item[1].altitude):
            half = (token.design.length - token.design.beam) / 2
            keel = (token.along(half * step / 3) for step in range(-3, 4))
            if any(dist(point, each) <= token.design.beam / 2 for each in keel):
                return ship
        return None

    def update(self, seconds: float) -> None:
        for token in self.tokens.values():
            for ahead, strength in token.appearance.fires:
                self.effects.burn(token.along(ahead), strength, seconds)
            if token.appearance.smoke:
                self.effects.smoke(token.at, token.appearance.smoke, seconds)
        self.effects.update(seconds)

    def _in_sight(self, camera: Camera) -> list[tuple[Token, Point]]:
        frame = pygame.Rect((0, 0), camera.size).inflate(12 * camera.zoom, 12 * camera.zoom)
        tokens = sorted(self.tokens.values(), key=lambda t: (not t.appearance.grounded, t.altitude))
        placed = ((t, camera.to_screen(*t.at)) for t in tokens if t.appearance.opacity)
        return [(token, centre) for token, centre in placed if frame.collidepoint(centre)]

    def draw_ground_level(self, screen: pygame.Surface, camera: Camera) -> None:
        for token, centre in self._in_sight(camera):
            if token.appearance.grounded:
                _draw(screen, token, centre, camera.zoom)
            else:
                clearance = max(0, token.altitude - self.ground_under(token))
                opacity = token.appearance.opacity
                draw_shadow(
                    screen, token.design, centre, token.degrees, camera.zoom, clearance, opacity
                )

    def draw_sky(self, screen: pygame.Surface, camera: Camera) -> None:
        for token, centre in self._in_sight(camera):
            if not token.appearance.grounded:
                _draw(screen, token, centre, camera.zoom)
        self.effects.draw(screen, camera)


def _draw(screen: pygame.Surface, token: Token, centre: Point, zoom: float) -> None:
    look, opacity = token.appearance.look, token.appearance.opacity
    draw_ship(screen, token.design, token.livery, centre, token.degrees, zoom, look, opacity)


def livery_of(view: View, ship: int) -> Livery:
    return LIVERIES[view.get(ship, Ship).side]


def _token(view: View, ship: int) -> Token:
    return Token(view.get(ship, Ship).name, view.design(ship), livery_of(view, ship))
