"""What the menus have in common: one panel in the middle, over a backdrop."""

from abc import ABC, abstractmethod
from functools import partial

import pygame

from game.client.app import App, Scene
from game.client.board.camera import Camera
from game.client.board.ground import Clouds
from game.client.board.sprites import draw_shadow, draw_ship
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.client.widgets.canvas import Canvas
from game.client.widgets.notice import notice
from game.content.library import SHIPS, TERRAINS, load_design
from game.content.tiled import load_map


class Flypast:
    """Ships drifting over a map, behind the title menu."""

    # Design, side, where it starts across and down the screen, heading, and spaces a second.
    _SHIPS = (
        ("frigate", 0, 0.16, 0.62, 45, 0.22),
        ("cutter", 0, 0.1, 0.34, 45, 0.3),
        ("corvette", 0, 0.26, 0.84, 45, 0.26),
        ("dreadnought", 1, 0.84, 0.38, 225, 0.16),
        ("corvette", 1, 0.88, 0.7, 225, 0.24),
    )

    def __init__(self, app: App) -> None:
        self._app, self._clock = app, 0.0
        self._terrain = load_map(TERRAINS.find("gannet-sound"))
        self._clouds = Clouds(self._terrain)
        self._designs = {name: load_design(SHIPS.find(name)) for name, *_ in self._SHIPS}

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def draw(self, screen: pygame.Surface) -> None:
        terrain, (width, height) = self._terrain, screen.size
        camera = Camera(
            terrain.width / 2, terrain.height / 2, max(width / 32, height / 18), screen.size
        )
        self._app.ground(terrain).draw(screen, camera)
        self._clouds.draw(screen, camera, self._clock)
        zoom = camera.zoom * 1.35
        for name, side, across, down, heading, speed in self._SHIPS:
            x, y = polar(
                (across * width, down * height), self._clock * speed * camera.zoom, heading
            )
            margin = 4 * zoom
            centre = (
                (x + margin) % (width + 2 * margin) - margin,
                (y + margin) % (height + 2 * margin) - margin,
            )
            draw_shadow(screen, self._designs[name], centre, heading, zoom, 6)
            draw_ship(screen, self._designs[name], p.LIVERIES[side], centre, heading, zoom)


class Still:
    """The screen as it was, dimmed."""

    def __init__(self, screen: pygame.Surface) -> None:
        self._picture = screen.copy()
        self._picture.fill("#6a6e78", special_flags=pygame.BLEND_RGB_MULT)

    def update(self, seconds: float) -> None:
        """Nothing moves."""

    def draw(self, screen: pygame.Surface) -> None:
        if self._picture.size != screen.size:
            self._picture = pygame.transform.smoothscale(self._picture, screen.size)
        screen.blit(self._picture, (0, 0))


Backdrop = Flypast | Still


class Menu(Scene, ABC):
    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app)
        self.backdrop = backdrop
        self.message = ""
        self.trouble = False  # whether the message is bad news

    def state(self) -> object:
        """Whatever should have the panel repainted when it changes."""
        return None

    @abstractmethod
    def paint(self, scale: float) -> Canvas: ...

    def say(self, message: str, *, trouble: bool = False) -> None:
        self.message, self.trouble = message, trouble

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)

    def lay_out(self) -> None:
        hud = self.hud
        rect = hud.show(
            "menu",
            self.state(),
            partial(self.paint, hud.scale),
            "center",
            hud.width / 2,
            hud.height / 2 - 20,
        )
        if self.message:
            paint = partial(
                notice, self.message, p.HAZARD_LIGHT if self.trouble else p.PLAN, hud.scale
            )
            hud.show(
                "message",
                self.message,
                paint,
                "midtop",
                hud.width / 2,
                rect.bottom / hud.scale + 10,
            )

    def draw(self, screen: pygame.Surface) -> None:
        self.backdrop.draw(screen)
