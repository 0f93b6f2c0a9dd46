"""A plan, drawn on the map: her reach, her course, her ghost and her attacks."""

from collections import defaultdict
from functools import lru_cache
from itertools import groupby

import pygame

from game.client.board.camera import Camera
from game.client.board.labels import Labels, chip, outline, ring
from game.client.board.odds_box import Row, odds_box
from game.client.board.sprites import Look, draw_ship
from game.client.board.wedges import draw_wedges
from game.client.fleet import grid
from game.client.fleet.advice import knockout
from game.client.fleet.looks import FACINGS, spot, token_at
from game.client.fleet.plan import Plan
from game.client.paint import palette as p
from game.client.paint import shapes
from game.content.warships import Effect, Section
from game.match.fleet.words import course_in_words, reach_of
from game.match.words import counted, listed, percent
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Station
from game.rules.fleet.ships import hexes_of, length_of, rules_of, warship_of
from game.table.components import Ship

_SHADE = "#0b2a3c"
_FARTHEST_SHOWN = 20  # hexes


def draw_under(
    screen: pygame.Surface, camera: Camera, plan: Plan, scale: float, section: Section | None
) -> None:
    """`section` is one whose whole field of fire is to be shown."""
    view, ship, board, stations = plan.view, plan.ship, board_of(plan.view), plan.prospect.stations
    grid.shade(screen, camera, board, {(each.q, each.r) for each in plan.reach}, grid.REACHED)
    grid.shade(screen, camera, board, hexes_of(stations[-1], length_of(view, ship)), grid.OCCUPIED)
    way = [
        camera.to_screen(*at)
        for at, _ in groupby(board.centre((each.q, each.r)) for each in stations)
    ]
    shapes.stroke(screen, way, "#f2fbff", 3 * scale, _SHADE)
    ghost = token_at(view, ship, stations[-1])
    if section:
        _draw_field(screen, camera, plan, section)
    for use, _, _ in plan.prospect.attacks:
        target = token_at(view, use.target or 0, view.get(use.target or 0, Station))
        muzzle = camera.to_screen(*ghost.along(*spot(ghost.design, use.section)))
        shapes.dots(
            screen,
            muzzle,
            camera.to_screen(*target.along(*spot(target.design, use.at[0]))),
            p.TARGET,
            scale,
        )
        radius = (target.design.length / 2 + 0.3) * camera.zoom
        ring(screen, camera.to_screen(*target.at), radius, p.TARGET, scale, sights=True)


def _draw_field(screen: pygame.Surface, camera: Camera, plan: Plan, section: Section) -> None:
    ghost, rules = token_at(plan.view, plan.ship, plan.prospect.stations[-1]), rules_of(plan.view)
    weapons = (
        power
        for power in warship_of(plan.view, plan.ship).powers(section)
        if power.effect is Effect.DAMAGE
    )
    way, end = ghost.degrees + FACINGS[section], length_of(plan.view, plan.ship) / 2
    centre = camera.to_screen(*shapes.polar(ghost.at, end * (FACINGS[section] % 180 == 0), way))
    reaches = sorted({reach_of(power, rules) or _FARTHEST_SHOWN for power in weapons})
    edges = (shapes.arc(centre, hexes * camera.zoom, way - 90, way + 90) for hexes in reaches)
    draw_wedges(screen, tuple(map(tuple, edges)))


def draw_ghost(screen: pygame.Surface, camera: Camera, plan: Plan, labels: Labels) -> None:
    if plan.intent.course:
        ghost = token_at(plan.view, plan.ship, plan.prospect.stations[-1])
        draw_ship(
            screen,
            ghost.design,
            ghost.livery,
            camera.to_screen(*ghost.at),
            ghost.degrees,
            camera.zoom,
            Look.GHOST,
        )
        labels.avoid(outline(camera, ghost))


def draw_over(
    screen: pygame.Surface, camera: Camera, plan: Plan, scale: float, labels: Labels
) -> None:
    view = plan.view
    for target, rows in _odds(plan, plan.version).items():
        token = token_at(view, target, view.get(target, Station))
        if (hull := outline(camera, token)).colliderect(screen.get_rect()):
            labels.put(
                screen,
                odds_box(view.get(target, Ship).name, (("", rows),), scale, "KNOCK OUT"),
                hull.inflate([24 * scale] * 2),
                ("shots", target),
            )
    if course := plan.intent.course:
        box = outline(camera, token_at(view, plan.ship, plan.prospect.stations[-1]))
        labels.put(screen, chip(course_in_words(course), p.PLAN, scale), box, "course")
        if plan.threats:
            words = f"Under the guns of {counted(len(plan.threats), 'ship')}"
            labels.put(screen, chip(words, p.HAZARD_LIGHT, scale), box, "threat")


@lru_cache(maxsize=1)
def _odds(plan: Plan, version: int) -> dict[int, tuple[Row, ...]]:
    rows: defaultdict[int, tuple[Row, ...]] = defaultdict(tuple)
    for option in plan.prospect.attacks:
        what = f"{option.attack.power.name}, on her {listed(option.use.at)}"
        rows[option.use.target or 0] += (
            (percent(option.attack.chance), what, percent(knockout(plan.view, option))),
        )
    return rows
