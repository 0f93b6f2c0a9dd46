"""Smoke, torpedoes, nets and the places that mortars have the range of, on the map."""

from collections import Counter
from functools import cache, lru_cache

import numpy as np
import pygame
from msgspec.structs import astuple

from game.client.board.camera import Camera, Point
from game.client.board.labels import Labels, chip, ring
from game.client.board.stage import Stage, livery_of
from game.client.board.tokens import Token
from game.client.effects.riders import TORPEDO, turned
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.fields import fractal, ramp, smoothstep, span, to_surface
from game.client.paint.shapes import direction
from game.client.widgets.hud import Hud
from game.match.words import counted
from game.rules.crewed.attacks import ranging_shots
from game.rules.crewed.components import Laying, Room, Way
from game.rules.crewed.smoke import clouds
from game.rules.crewed.torpedoes import running
from game.table.components import Pose, Ship
from game.table.state import View

_SMOKE_PIXELS = 160
_ABREAST = 0.45


@cache
def _billow(variant: int) -> pygame.Surface:
    across = np.linspace(-1, 1, _SMOKE_PIXELS, dtype=np.float32)
    puffs = fractal(span(_SMOKE_PIXELS, 30), span(_SMOKE_PIXELS, 30), 60 + variant, 4)
    thickness = 0.9 - np.hypot(across, across[:, None]) + puffs * 0.2
    light = puffs - np.roll(puffs, (5, 5), (0, 1))
    colour = ramp(light, [(-0.5, "#5e5a5c"), (0, "#a9a49f"), (0.5, "#e6e0d6")])
    rim = smoothstep(1, 0.85, np.hypot(across, across[:, None]))
    # Thin in the middle, where a ship is to be seen through it.
    return to_surface(
        colour, smoothstep(-0.08, 0.22, thickness) * (0.78 - 0.6 * np.clip(thickness, 0, 1)) * rim
    )


@lru_cache(maxsize=8)
def _smoke(variant: int, pixels: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_billow(variant), (pixels, pixels))


def _around(camera: Camera, x: float, y: float, radius: float) -> pygame.Rect:
    box = pygame.Rect(0, 0, *[max(8, round(radius * camera.zoom / 6) * 12)] * 2)
    box.center = camera.to_screen(x, y)
    return box


def _falls(view: View) -> dict[Point, bool]:
    """Whether each is registered, by any mortar whose secrets are in the view."""
    found: dict[Point, bool] = {}
    for gun, laying in view.components[Laying].items():
        if laying.falls and not view.get(view.get(gun, Room).ship, Ship).fate:
            for x, y, shots in map(astuple, laying.falls):
                found[x, y] = found.get((x, y)) or shots >= ranging_shots(view)
    targets = (
        [(pose.x, pose.y) for pose in (view.get(ship, Pose) for ship in view.in_battle())]
        if found
        else []
    )
    return {place: registered for place, registered in found.items() if place in targets}


def draw(
    screen: pygame.Surface, camera: Camera, view: View, stage: Stage, scale: float
) -> list[pygame.Rect]:
    for ship, token in stage.flying().items():
        if view.get(ship, Way).measures.nets and not view.get(ship, Ship).fate:
            _draw_nets(screen, camera, token, scale)
    alike = Counter[object]()
    for cloud in clouds(view):
        alike[kind := (cloud.until, cloud.altitude, cloud.radius)] += 1
        x, y = stage.glides.place((kind, alike[kind]), (cloud.x, cloud.y))
        if (box := _around(camera, x, y, cloud.radius * 1.12)).colliderect(screen.get_rect()):
            screen.blit(_smoke(cloud.until % 2, box.width), box)
    for (x, y), registered in _falls(view).items():
        colour = p.HAZARD_LIGHT if registered else p.TEXT
        ring(screen, camera.to_screen(x, y), 0.75 * camera.zoom, colour, scale, sights=True)
    # One whose run is being shown has left its place.
    moving = set(running(view)) - set(running(stage.coming or view))
    drawn, abreast = [], Counter[Pose]()
    for torpedo in (each for each in running(view) if each not in moving):
        target, at = stage.tokens[torpedo.target].at, (torpedo.at.x, torpedo.at.y)
        heading = direction(at, target)
        centre = camera.to_screen(*shapes.polar(at, abreast[torpedo.at] * _ABREAST, heading + 90))
        abreast[torpedo.at] += 1
        shapes.dots(screen, centre, camera.to_screen(*target), p.HAZARD_LIGHT, scale)
        sprite = turned(
            "effects/torpedo", TORPEDO, livery_of(view, torpedo.ship), heading, camera.zoom
        )
        drawn.append(screen.blit(sprite, sprite.get_rect(center=centre)))
    return drawn


def _draw_nets(screen: pygame.Surface, camera: Camera, token: Token, scale: float) -> None:
    design = token.design

    def rim(out: float) -> list[Point]:
        half, radius = (design.length - design.beam) / 2, design.beam / 2 + out
        bow = shapes.arc(token.along(half), radius, token.degrees - 90, token.degrees + 90)
        stern = shapes.arc(token.along(-half), radius, token.degrees + 90, token.degrees + 270)
        return [camera.to_screen(*point) for point in (*bow, *stern)]

    inner, outer = rim(0.05), rim(0.42)
    for one, other in ((inner, outer), (outer, inner)):
        mesh = [(one, other)[n // 2 % 2][n] for n in range(0, len(inner), 2)]
        pygame.draw.aalines(screen, "#d8ccb0", True, mesh)
    shapes.stroke(screen, [*outer, outer[0]], "#e8d8a8", 1.5 * scale, p.INK)


def label(screen: pygame.Surface, camera: Camera, view: View, labels: Labels, hud: Hud) -> None:
    def put(words: str, colour: str, box: pygame.Rect, name: object, tip: str) -> None:
        if box.colliderect(screen.get_rect()) and not hud.covers(box.center):
            place = labels.put(screen, chip(words, colour, hud.scale), box, name)
            if place.collidepoint(hud.mouse):
                hud.remark(place, f"{words}\n{tip}")

    for (at, target, runs), count in Counter(
        (t.at, t.target, t.runs) for t in running(view)
    ).items():
        speed = view.setup.tables.ordnance.torpedoes.speed
        tip = (
            f"After {view.get(target, Ship).name}, at altitude {at.altitude}. "
            f"It runs {speed} spaces at the end of her next {counted(runs, 'turn')}."
        )
        put(
            "Torpedo" if count == 1 else f"{count} torpedoes",
            p.HAZARD_LIGHT,
            _around(camera, at.x, at.y, 0.5),
            at,
            tip,
        )
    for (x, y), registered in _falls(view).items():
        tip = (
            "The mortar that has been firing here has no Bane. Any other must find the range."
            if registered
            else "One more shot, and a mortar has the range."
        )
        put(
            "Registered" if registered else "Ranging",
            p.TEXT,
            _around(camera, x, y, 1.3),
            (x, y),
            tip,
        )
    for cloud in clouds(view):
        box = _around(camera, cloud.x, cloud.y, cloud.radius * 0.8)
        if box.clip(screen.get_rect()).collidepoint(hud.mouse) and not hud.pointed:
            tip = (
                f"At altitude {cloud.altitude}, until the end of round {cloud.until}. "
                "Direct fire through it is at –20."
            )
            hud.remark(box, f"Smoke\n{tip}")
