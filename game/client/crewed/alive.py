"""What moves in the cutaway besides the people: flames, steam, lines, and a chosen hand's way."""

from collections import Counter
from functools import lru_cache
from math import sin

import pygame

from game.client.board.camera import Point
from game.client.board.stage import livery_of
from game.client.crewed import crew_advice
from game.client.crewed.cutaway import Cutaway, rope
from game.client.crewed.plan import Plan
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, measure
from game.client.widgets.materials import tag
from game.content.deck_plan import Via
from game.content.ships import Kind
from game.rules.crewed.components import Condition, Room, Tethers
from game.rules.crewed.crew_events import Idle
from game.rules.crewed.forecast import journey
from game.rules.crewed.job_options import job_options
from game.rules.crewed.jobs import Job, Spot
from game.rules.crewed.passages import Passage
from game.rules.crewed.people import boarders, people_at
from game.table.components import TABLE, Ship
from game.table.state import View

_UNDER_STEAM = (Kind.ENGINE, Kind.FURNACE, Kind.TANK, Kind.GRAPPLE)
_FLAMES = (0.42, 0.7, 0.2, 0.86, 0.56)  # across the compartment, in the order that they catch


def draw_troubles(
    page: pygame.Surface, view: View, ship: int, cutaway: Cutaway, clock: float, scale: float
) -> None:
    unit = cutaway.shrink * scale
    for index, room in enumerate(view.get(ship, Ship).rooms):
        x, y, wide, high = (part * scale for part in cutaway.rooms[index])
        severity, condition = view.get(room, Room).fire, view.find(room, Condition)
        for n, across in enumerate(_FLAMES[: severity and 1 + severity // 28]):
            flicker = round(2.5 * sin(clock * (9 + n) + index + n * 2))
            size = (
                round((20 + severity // 20 * 2) * unit),
                round((24 + severity // 20 * 3 + 2 * flicker) * unit),
            )
            flame = art.picture("icons/flame", size)
            page.blit(flame, flame.get_rect(midbottom=(x + wide * across, y + high - 3 * unit)))
        leaks = condition and (condition.malfunction or condition.boost)
        for n in range(
            3 if leaks and cutaway.design.compartments[index].kind in _UNDER_STEAM else 0
        ):
            age = (clock * 0.8 + n / 3 + index * 0.13) % 1
            puff = _puff(round((10 + round(age * 8) * 2) * unit), round(age * 8))
            centre = x + wide * 0.5 + (age * 14 - 4) * unit, y + high - (26 + age * 20) * unit
            page.blit(puff, puff.get_rect(center=centre))


@lru_cache(maxsize=64)
def _puff(pixels: int, eighths: int) -> pygame.Surface:
    puff = art.picture("fittings/steam", (pixels, pixels)).copy()
    puff.set_alpha(250 - eighths * 28)
    return puff


def draw_melees(
    page: pygame.Surface, view: View, ship: int, cutaway: Cutaway, scale: float
) -> None:
    """How many of each side are on their feet, wherever there are boarders."""
    for spot in {crew.spot for _, crew in boarders(view, ship)}:
        standing = (crew for _, crew in people_at(view, spot) if crew.health)
        sides = Counter(livery_of(view, crew.ship) for crew in standing)
        x, y, wide, _ = cutaway.area(*spot[1:])
        tally = _tally(tuple(sorted(sides.items(), key=lambda side: side[0].colour)), scale)
        page.blit(tally, tally.get_rect(center=_scaled((x + wide / 2, y - 2), scale)))


@lru_cache(maxsize=32)
def _tally(sides: tuple[tuple[Livery, int], ...], scale: float) -> pygame.Surface:
    canvas = tag(8 + 34 * len(sides), 24, scale, p.HAZARD_LIGHT, radius=8)
    for place, (livery, count) in enumerate(sides):
        canvas.badge(livery, 14 + 34 * place, 12, 16)
        canvas.text(str(count), 30 + 34 * place, 12, 15, p.TEXT, Face.BOLD, CENTRE)
    return canvas.surface


def _scaled(point: Point, scale: float) -> Point:
    return point[0] * scale, point[1] * scale


def draw_lines(
    page: pygame.Surface, view: View, cutaways: dict[int, Cutaway], scale: float
) -> None:
    for line in view.get(TABLE, Tethers).lines:
        if line.ship in cutaways and line.target in cutaways:
            points = [_scaled(point, scale) for point in rope(cutaways, line)]
            shapes.stroke(page, points, "#e8d8a8", 2 * scale, p.INK)
            hook = art.picture("fittings/grapnel", (round(24 * scale),) * 2)
            hook = pygame.transform.flip(hook, points[-1] < points[0], False)
            page.blit(hook, hook.get_rect(center=points[-1]))


@lru_cache(maxsize=8)
def _proposal(
    plan: Plan, version: int, hand: int, about: Spot | Job, scale: float
) -> tuple[list[Passage], pygame.Surface]:
    job = about if isinstance(about, Job) else job_options(plan.view, hand, about)[0]
    trip, heading = journey(plan.view, hand, job), crew_advice.job_words(plan.view, plan.ship, job)
    lines = crew_advice.prospects(plan, hand, job)
    widths = [
        measure(heading, 15, Face.BOLD, scale),
        *(measure(x, 14, Face.LABEL, scale) for x in lines),
    ]
    canvas = tag(round(max(widths)) + 22, 30 + 19 * len(lines), scale, p.PLAN)
    canvas.text(heading, 11, 16, 15, p.PLAN, Face.BOLD)
    for row, line in enumerate(lines):
        canvas.text(line, 11, 35 + row * 19, 14)
    return [] if isinstance(trip, Idle) else trip.way, canvas.surface


def draw_way(
    page: pygame.Surface,
    plan: Plan,
    hand: int,
    about: Spot | Job,
    cutaways: dict[int, Cutaway],
    scale: float,
    *,
    told: bool,
) -> None:
    """The route to a job, or to the obvious one at a spot, with a mark for each Action."""
    way, words = _proposal(plan, plan.version, hand, about, scale)
    marks = []
    for start, end, via in (
        step for step in way if {step.start.ship, step.end.ship} <= set(cutaways)
    ):
        points = [_scaled(cutaways[at.ship].middle(at), scale) for at in (start, end)]
        if via is Via.STAIRS:
            lower = start.room if points[0][1] > points[1][1] else end.room
            points[1:1] = [(cutaways[start.ship].ladder(lower) * scale, y) for _, y in points]
        safe = via in (Via.DOOR, Via.STAIRS, Via.HATCH)
        shapes.stroke(page, points, p.PLAN if safe else p.DAMAGED, 2.5 * scale, "#0b2a3c")
        marks.append(points[-1])
    dot = shapes.drawing(
        '<circle cx="7" cy="7" r="5" fill="#f2fbff" stroke="#0b2a3c" stroke-width="1.6"/>',
        14,
        14,
        scale,
    )
    page.fblits([(dot, dot.get_rect(center=mark).topleft) for mark in marks])
    if told:
        page.blit(words, words.get_rect(midtop=(page.width / 2, 6 * scale)).clamp(page.get_rect()))


def draw_marker(page: pygame.Surface, at: Point, size: float, clock: float, scale: float) -> None:
    arrow = shapes.drawing(
        f'<path d="M1 1H13L7 10Z" fill="{p.PLAN}" stroke="#0b2a3c"/>', 14, 11, scale
    )
    top = (at[1] - 42 * size - 2 * sin(clock * 6)) * scale
    page.blit(arrow, arrow.get_rect(midbottom=(at[0] * scale, top)))
