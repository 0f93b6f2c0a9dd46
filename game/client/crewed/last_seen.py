"""Where each enemy that is out of sight was last seen."""

from collections.abc import Iterator

import pygame

from game.client.board.camera import Camera
from game.client.board.labels import Labels, chip, outline
from game.client.board.sprites import draw_ship
from game.client.board.tokens import Token
from game.client.crewed.callouts import token_at
from game.client.paint import shapes
from game.client.widgets.hud import Hud
from game.match.crewed.words import last_seen
from game.table.components import Pose, Ship
from game.table.state import View


def _markers(camera: Camera, view: View) -> Iterator[tuple[int, Token, pygame.Rect]]:
    for ship in view.hidden:
        token = token_at(view, ship, view.get(ship, Pose))
        if (box := outline(camera, token)).colliderect((0, 0), camera.size):
            yield ship, token, box


def draw(screen: pygame.Surface, camera: Camera, view: View, scale: float) -> list[pygame.Rect]:
    boxes = []
    for _, token, box in _markers(camera, view):
        radius, livery = token.design.length / 2 * camera.zoom, token.livery
        # A shade, or it would be lost against white cloud.
        shade = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        pygame.draw.aacircle(shade, (16, 26, 44, 90), (radius, radius), radius - 1)
        screen.blit(shade, shade.get_rect(center=box.center))
        for degrees in range(0, 360, 30):
            dash = shapes.arc(box.center, radius, degrees, degrees + 16)
            shapes.stroke(screen, dash, livery.light, 2 * scale, livery.dark)
        draw_ship(screen, token.design, livery, box.center, token.degrees, camera.zoom, opacity=0.4)
        query = chip("?", livery.light, scale)
        screen.blit(query, query.get_rect(center=box.center))
        boxes.append(box)
    return boxes


def label(screen: pygame.Surface, camera: Camera, view: View, labels: Labels, hud: Hud) -> None:
    for ship, token, box in _markers(camera, view):
        if hud.covers(box.center):
            continue
        name, when = view.get(ship, Ship).name, last_seen(view, ship)
        words = chip(f"{name}: {when.lower()}", token.livery.light, hud.scale)
        if (place := labels.put(screen, words, box, ("last seen", ship))).collidepoint(hud.mouse):
            sight = view.setup.tables.sky.sight
            hud.remark(
                place,
                f"{name}\n{when}. She was here, at altitude {view.get(ship, Pose).altitude}, and "
                f"may have moved. Cloud hides her until she fires, or is within range {sight}.",
            )
