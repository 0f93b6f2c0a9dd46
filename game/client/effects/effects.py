"""Everything passing that is on the board at once."""

import random
from collections.abc import Callable, Sequence, Sized

import pygame

from game.client.board.camera import Camera, Point
from game.client.effects.captions import Captions
from game.client.effects.debris import Debris
from game.client.effects.emitters import Emitters
from game.client.effects.lines import Line
from game.client.effects.riders import Rider
from game.client.effects.shells import Shell
from game.client.effects.strikes import Strike


class Effects(Emitters):
    """What is emitted here is over the ships, and what is emitted on `ground` is under them."""

    def __init__(
        self, seed: int = 0, elevation: Callable[[float, float], int] = lambda x, y: 0
    ) -> None:
        super().__init__(random.Random(seed))
        self.ground = Emitters(self._random)
        self.calm = False
        self._seed, self._elevation = seed, elevation
        self._debris = Debris(self._random, elevation)
        self._captions = Captions()
        self._shells: list[Shell] = []
        self._lines: list[Line | Rider | Strike] = []

    def __len__(self) -> int:
        parts: list[Sized] = [self.ground, self._debris, self._captions, self._shells, self._lines]
        return super().__len__() + sum(len(part) for part in parts)

    def clear(self) -> None:
        self._random.seed(self._seed)
        super().clear()
        for part in (self.ground, self._debris, self._captions, self._shells, self._lines):
            part.clear()

    def update(self, seconds: float) -> None:
        for shell in self._shells:
            shell.share = min(1, shell.share + seconds / shell.seconds)
            for at in shell.trail():
                self.trail(at)
            if shell.share == 1 and shell.spent:
                self.ground.dust(shell.end, 0.22, sea=not self._elevation(*shell.end))
        self._shells = [shell for shell in self._shells if shell.share < 1]
        for line in self._lines:
            line.share += seconds / line.seconds
        self._lines = [line for line in self._lines if line.share < 1]
        for at in self._debris.update(seconds):
            self.ground.plop(at, sea=not self._elevation(*at))
        for at in self._debris.alight():
            self.cinder(at, seconds)
        self._captions.update(seconds)
        self.ground.update(seconds)
        super().update(seconds)

    def draw_ground_level(self, screen: pygame.Surface, camera: Camera) -> None:
        for shell in self._shells:
            shell.draw_shadow(screen, camera, self._elevation)
        self.ground.draw_particles(screen, camera, calm=self.calm)

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        self.draw_particles(screen, camera, calm=self.calm)
        self._debris.draw(screen, camera)
        for line in self._lines:
            line.draw(screen, camera, calm=self.calm)
        for shell in self._shells:
            shell.draw(screen, camera)

    def draw_captions(
        self, screen: pygame.Surface, camera: Camera, clear_of: Sequence[pygame.Rect] = ()
    ) -> None:
        self._captions.draw(screen, camera, clear_of)

    def launch(self, missile: Shell | Line | Rider | Strike) -> None:
        if isinstance(missile, Shell):
            self._shells.append(missile)
        else:
            self._lines.append(missile)

    def scatter(
        self,
        at: Point,
        altitude: float,
        count: int,
        skin: str,
        speed: float = 2.5,
        burning: int = 0,
        *,
        hull: bool = True,
    ) -> None:
        """Planks, plates and scraps of a `skin` of some colour, the first few of them burning.

        What has no `hull` sheds only scales of that colour.
        """
        for nth in range(count):
            self._debris.add(at, altitude, skin, speed, burning=nth < burning, hull=hull)

    def float_text(self, at: Point, text: str, colour: str) -> None:
        self._captions.add(at, text, colour)
