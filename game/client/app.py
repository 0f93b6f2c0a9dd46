"""The window, and the stack of scenes in it."""

from collections.abc import Callable

import pygame

from game.client import keys
from game.client.audio.sounds import Listener, Silence, Sound
from game.client.board.ground import Ground
from game.client.guide import Guide
from game.client.preferences import Preferences
from game.client.widgets.hud import Hud
from game.content.settings import Settings
from game.content.terrain import Terrain

_LONGEST_FRAME = 0.1  # After a stall, animation carries on rather than jumps.


class Scene:
    guide: Guide | None = None  # None leaves it to the scene beneath

    def __init__(self, app: App) -> None:
        self.app = app
        self.hud = Hud()

    def handle(self, event: pygame.Event) -> None:
        self.hud.handle(event)

    @property
    def restful(self) -> bool:
        """Whether nothing would be missed if it were drawn only now and then."""
        return True

    def update(self, seconds: float) -> None:
        """Time passes."""

    def lay_out(self) -> None:
        """Shows this moment's panels."""

    def draw(self, screen: pygame.Surface) -> None:
        """Draws what lies beneath the panels."""

    def draw_over(self, screen: pygame.Surface) -> None:
        """Draws above them."""

    def close(self) -> None:
        """The scene has left the stack."""


class App:
    def __init__(
        self,
        screen: pygame.Surface,
        preferences: Preferences | None = None,
        listener: Listener | None = None,
        *,
        refine_terrain: bool = True,
    ) -> None:
        self.screen = screen
        self.preferences = preferences or Preferences(None)
        self.listener = listener or Silence()
        self.scenes: list[Scene] = []
        self.help: dict[int | None, Callable[[], None]] = {}  # keys that work on every screen
        self.idle = 0.0  # seconds since the player last did anything
        self._refine_terrain = refine_terrain
        self._ground: tuple[Terrain, Ground] | None = None

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        scene.hud.mouse = self.scene.hud.mouse if self.scenes else scene.hud.mouse
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().close()

    def go_to(self, scene: Scene) -> None:
        self.quit()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.pop()

    def ground(self, terrain: Terrain) -> Ground:
        """One map is kept painted, for whichever scenes show it."""
        if self._ground is None or self._ground[0] != terrain:
            if self._ground:
                self._ground[1].close()
            self._ground = terrain, Ground(terrain, refine=self._refine_terrain)
        return self._ground[1]

    def _lay_out(self) -> None:
        self.scene.hud.begin(self.screen.size, self.settings)
        self.scene.lay_out()

    def frame(self, seconds: float) -> None:
        self.idle += seconds
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.quit()
            if self.scenes:
                self._handle(event)
        if self.scenes:
            self.scene.hud.update(seconds)
            self.scene.update(min(seconds, _LONGEST_FRAME))
            self.listener.update(seconds)
            self.draw()

    def _handle(self, event: pygame.Event) -> None:
        self.idle = 0
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event.pressed, event.key = event.key, keys.meant(event.key)
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_F11:
            self.preferences.change(full_screen=not self.settings.full_screen)
        elif key in self.help:
            self.help[key]()
        else:
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                # An earlier event in this frame may have changed what there is to press.
                self._lay_out()
            hud, presses = self.scene.hud, self.scene.hud.presses
            self.scene.handle(event)
            if hud.presses > presses:
                self.listener.play(Sound.CLICK)

    def draw(self) -> None:
        self._lay_out()
        self.scene.draw(self.screen)
        self.scene.hud.draw(self.screen)
        self.scene.draw_over(self.screen)

    def close(self) -> None:
        self.quit()
        if self._ground:
            self._ground[1].close()
