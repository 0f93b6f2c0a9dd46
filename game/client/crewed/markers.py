"""What is on the map besides ships: havens, cargo, shore parties and grapple lines."""

import pygame

from game.client.board.camera import Camera
from game.client.board.labels import Labels, chip, outline
from game.client.board.stage import Stage, livery_of
from game.client.crewed import last_seen, ordnance_markers
from game.client.crewed.callouts import token_at
from game.client.crewed.choreography import room_point
from game.client.effects.lines import draw_line
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.client.widgets.hud import Hud
from game.content.deck_plan import Where
from game.match.crewed.words import card_name
from game.rules.crewed.cargo import pieces_delivered
from game.rules.crewed.components import Crate, Crew, Freight, Tactics, Tethers
from game.rules.crewed.events import Fate
from game.table.components import TABLE, Pose, Round, Ship
from game.table.state import View

_KEG_SIZE = 15  # Anything smaller is drawn as a keg.


def _crates(view: View) -> list[Crate]:
    return [c for c in view.get(TABLE, Freight).crates if c.pieces and c.holder is None]


def _crate_box(camera: Camera, crate: Crate) -> pygame.Rect:
    # However far out the camera is, cargo is big enough to see.
    side = round(max(camera.zoom, camera.size[1] / 20) * min(1.1, 0.42 + crate.size / 90) / 2) * 2
    box = pygame.Rect(0, 0, side, side)
    box.center = camera.to_screen(crate.x, crate.y)
    return box


def draw_on_the_ground(screen: pygame.Surface, camera: Camera, view: View, scale: float) -> None:
    for side, fleet in enumerate(view.setup.scenario.sides):
        if haven := fleet.objective and fleet.objective.haven:
            centre, livery = camera.to_screen(haven.x, haven.y), p.LIVERIES[side]
            for degrees in range(0, 360, 15):
                dash = [
                    shapes.polar(centre, haven.radius * camera.zoom, degrees + d) for d in (0, 9)
                ]
                shapes.stroke(screen, dash, livery.light, 3 * scale, livery.dark)
            anchor = art.picture("icons/anchor", (round(40 * scale),) * 2, tint=livery.light)
            screen.blit(anchor, anchor.get_rect(center=centre))
    for crate in _crates(view):
        name = "box" if crate.pieces > 1 else "keg" if crate.size < _KEG_SIZE else "crate"
        box = _crate_box(camera, crate)
        screen.blit(art.picture(f"cargo/{name}", box.size), box)


def draw_in_the_sky(
    screen: pygame.Surface, camera: Camera, view: View, stage: Stage, scale: float
) -> list[pygame.Rect]:
    drawn = [_crate_box(camera, crate) for crate in _crates(view)]
    drawn += ordnance_markers.draw(screen, camera, view, stage, scale)
    drawn += last_seen.draw(screen, camera, view, scale)
    for line in view.get(TABLE, Tethers).lines:
        ends = (line.ship, line.room), (line.target, line.at)
        start, end = (room_point(stage.tokens[ship], room) for ship, room in ends)
        draw_line(screen, camera, start, end)
        (x, y), (to_x, to_y) = camera.to_screen(*start), camera.to_screen(*end)
        box = pygame.Rect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
        drawn.append(box.inflate(20 * scale, 20 * scale))
    ashore = (
        c for c in view.components[Crew].values() if c.spot.where is Where.GROUND and c.health
    )
    for place, crew in enumerate(ashore):
        at = camera.to_screen(*shapes.polar(crew.ashore or (0, 0), 1.3, 150 + place * 17))
        size = round(13 * scale), round(22 * scale)
        figure = art.picture(f"crew/{crew.trade}", size, livery_of(view, crew.ship))
        screen.blit(figure, figure.get_rect(center=at))
    return drawn


def label(screen: pygame.Surface, camera: Camera, view: View, labels: Labels, hud: Hud) -> None:
    scale = hud.scale
    ordnance_markers.label(screen, camera, view, labels, hud)
    last_seen.label(screen, camera, view, labels, hud)
    choosing = view.get(TABLE, Round).acting is None
    for ship, card in view.get(TABLE, Tactics).cards if choosing else ():
        pose, box = view.get(ship, Pose), pygame.Rect(0, 0, camera.zoom, camera.zoom)
        box.center = camera.to_screen(pose.x, pose.y)
        if not (view.get(ship, Ship).fate or ship in view.hidden) and box.colliderect(
            screen.get_rect()
        ):
            labels.put(
                screen, chip(card_name(card).capitalize(), p.GOLD, scale), box, ("card", ship)
            )
    for ship in view.ships:
        if (vessel := view.get(ship, Ship)).fate == Fate.STRUCK:
            hull = outline(camera, token_at(view, ship, view.get(ship, Pose)))
            if screen.get_rect().contains(hull) and labels.has_room(hull):
                labels.put(screen, chip(f"{vessel.name} has struck", p.DIM, scale), hull, ship)
    for side, fleet in enumerate(view.setup.scenario.sides):
        if fleet.objective and (haven := fleet.objective.haven):
            words, box = f"Haven: {fleet.name}", pygame.Rect(0, 0, 44 * scale, 44 * scale)
            if wanted := fleet.objective.salvage:
                words += f", {pieces_delivered(view, view.teams[side])} of {wanted}"
            box.center, colour = camera.to_screen(haven.x, haven.y), p.LIVERIES[side].light
            box = labels.signpost(screen, box, hud.covers(box.center), colour, scale)
            labels.put(screen, chip(words, colour, scale), box, ("haven", side))
    for crate in _crates(view):
        box = _crate_box(camera, crate)
        if crate.loose and box.colliderect(screen.get_rect()):
            place = labels.put(screen, chip(crate.name, p.TEXT, scale), box, crate).union(box)
            if place.collidepoint(hud.mouse):
                height = view.setup.terrain.elevation(crate.x, crate.y)
                facts = f"Size {crate.size} and Weight {crate.weight}, at height {height}."
                hud.remark(place, f"{crate.name}\n{facts} Click it to land beside it.")
