"""The weather as it is drawn, which follows the weather as the rules have it."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist, exp, inf

import pygame
from msgspec.structs import replace

from game.client.board.camera import Camera, Point
from game.client.board.ground import Ground
from game.client.board.ground.cloud_banks import place_of
from game.client.board.labels import Labels
from game.client.board.tokens import Token
from game.client.board.weather import flurries, marks
from game.client.board.weather.flickers import draw_flicker, flicker
from game.client.board.weather.outlook import Outlook
from game.client.paint.shapes import polar
from game.client.widgets.hud import Hud
from game.content.living_sky import LivingSky
from game.content.weather import FALLS_FROM, Bank, CloudKind, Downfall

_DRIFT_SECONDS = 1.3
_FURTHEST_DRIFT = 5  # spaces; a bank that goes further has come on at the opposite edge
_SMOKE_SPEEDS = (0.25, 2.6)  # spaces a second, in still air and the strongest wind
_SHIP_BENEATH, _WRECK_BENEATH = 0.62, 0.15  # opacities
_FRINGE = 0.3  # the depth at which a bank is at its thickest
_RAIN_HEARD = 9  # spaces from a bank


class Heavens:
    def __init__(self, outlook: Outlook, sky: LivingSky) -> None:
        self._sky = sky
        self.calm = False
        self._clock = self._zoom = 0.0
        self._thundered: dict[int, int] = {}  # each bank's last flicker to be heard
        self.cut_to(outlook)

    def cut_to(self, outlook: Outlook) -> None:
        self.outlook, self.banks = outlook, outlook.banks
        self._before, self._drifted = outlook.banks, 1.0
        self.smoke_drift = self._smoke_drift()

    def _smoke_drift(self) -> complex:
        least, most = _SMOKE_SPEEDS
        speed = least + (most - least) * self.outlook.force
        return complex(*polar((0, 0), speed, self.outlook.downwind))

    def update(self, outlook: Outlook, seconds: float, pace: float) -> None:
        """Banks drift at the battle's `pace`. Rain and lightning keep their own."""
        self._clock += seconds * (not self.calm)
        if self.calm or pace == inf:
            self.cut_to(outlook)
            return
        if outlook.banks != self.outlook.banks:
            self._before, self._drifted = self.banks, 0.0
        self.outlook = outlook
        self.smoke_drift += (self._smoke_drift() - self.smoke_drift) * (1 - exp(-2 * seconds))
        if self._drifted < 1:
            share = self._drifted = min(1, self._drifted + seconds * pace / _DRIFT_SECONDS)
            pairs = zip(self._before, outlook.banks, strict=True)
            self.banks = tuple(_between(*pair, share * share * (3 - 2 * share)) for pair in pairs)

    def veil(self, token: Token) -> float:
        """Banks are painted under everything, so what is really beneath one is faded instead."""
        over = (bank for bank in self.banks if token.altitude < bank.floor)
        depth = max((bank.depth_at(*token.at) for bank in over), default=0)
        least = _WRECK_BENEATH if token.appearance.grounded else _SHIP_BENEATH
        return 1 - (1 - least) * max(0, min(1, depth / _FRINGE))

    def thunder(self, camera: Camera) -> Iterator[Point]:
        """Where lightning has forked, in view, since this was last asked."""
        for nth, bank in () if self.calm else _in_view(self.banks, camera):
            now = flicker(nth, self._clock) if bank.kind is CloudKind.STORM else None
            if now and now.number % 3 == 1 and self._thundered.get(nth) != now.number:
                self._thundered[nth] = now.number
                yield bank.x, bank.y

    def rain_heard(self, camera: Camera) -> float:
        """From 0 to 1. It goes by the camera, and so tells nothing of where ships are."""
        gaps = (
            dist((bank.x, bank.y), (camera.x, camera.y)) - min(bank.radii)
            for bank in self.banks
            if FALLS_FROM.get(bank.kind) is Downfall.RAIN
        )
        near = max(0, min(1, 1 - min(gaps, default=_RAIN_HEARD) / _RAIN_HEARD))
        return 0.65 + 0.35 * near if self.outlook.falling is Downfall.RAIN else 0.7 * near

    def draw_under(
        self,
        screen: pygame.Surface,
        camera: Camera,
        ground: Ground,
        planned: int | None,
        scale: float,
    ) -> None:
        """Over the banks and beneath the ships. Those that fill a `planned` altitude are ringed."""
        for nth, bank in _in_view(self.banks, camera):
            stormy = bank.kind is CloudKind.STORM and not self.calm
            if stormy and (now := flicker(nth, self._clock)):
                draw_flicker(screen, camera, bank, ground.banks.picture(nth), now)
            downfall = FALLS_FROM.get(bank.kind)
            if downfall and downfall is not self.outlook.falling:
                flurry, clock = flurries.falling(downfall, self.outlook), self._clock + nth * 7.3
                flurries.draw_from_bank(screen, camera, flurry, bank, clock, scale, self.calm)
            if marks.fills(bank, planned):
                marks.draw_outline(screen, camera, bank, scale)
        if self.outlook.wind is not None:
            flurry = flurries.wind(self.outlook)
            flurries.draw_everywhere(screen, camera, flurry, self._clock, scale, self.calm)

    def draw_over(self, screen: pygame.Surface, camera: Camera, scale: float) -> None:
        if self.outlook.falling:
            # Frames that zoom are the slowest, and in them nobody misses half the rain.
            zooming, self._zoom = camera.zoom != self._zoom, camera.zoom
            thin = self.calm or (zooming and self.outlook.falling is Downfall.RAIN)
            flurry = flurries.falling(self.outlook.falling, self.outlook)
            flurries.draw_everywhere(screen, camera, flurry, self._clock, scale, thin)

    def label(
        self, screen: pygame.Surface, camera: Camera, labels: Labels, hud: Hud, planned: int | None
    ) -> None:
        for nth, bank in _in_view(self.banks, camera):
            lit = marks.fills(bank, planned)
            marks.label(screen, camera, bank, nth, labels, hud, self._sky, lit=lit)


@lru_cache(maxsize=1)
def _in_view(banks: tuple[Bank, ...], camera: Camera) -> list[tuple[int, Bank]]:
    screen = pygame.Rect((0, 0), camera.size)
    return [(n, bank) for n, bank in enumerate(banks) if place_of(bank, camera).colliderect(screen)]


def _between(before: Bank, after: Bank, share: float) -> Bank:
    if share == 1 or dist((before.x, before.y), (after.x, after.y)) > _FURTHEST_DRIFT:
        return after
    x, y = pygame.Vector2(before.x, before.y).lerp((after.x, after.y), share)
    return replace(after, x=x, y=y)
