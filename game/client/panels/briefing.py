"""A battle before it begins: the map with its ships, and what it is about."""

from collections.abc import Callable
from functools import partial

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.survey_chart import Chart
from game.client.widgets.canvas import Action, Box, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.materials import rule
from game.content.compass import POINTS
from game.content.progress import Best
from game.content.scenarios import Options, Scenario, Setup
from game.match.laurels import in_words
from game.match.seats import HUMAN, Seats
from game.match.summaries import weather_in_words

_WORDS = 400  # design units across


def advice_for(scenario: Scenario, seats: Seats) -> dict[str, str]:
    """By its title, for the sides that humans take."""
    sides = scenario.contenders
    if not any(side.briefing for side in sides):
        return {"ADVICE": scenario.briefing}
    return {
        f"FOR {side.name.upper()}": side.briefing or scenario.briefing * (side is sides[0])
        for side, player in zip(sides, seats, strict=False)
        if player == HUMAN
    }


def paint_briefing(canvas: Canvas, box: Box, setup: Setup, seats: Seats, best: Best | None) -> None:
    (x, y, wide, high), terrain, scenario = box, setup.terrain, setup.scenario
    chart = Chart.within((x, y, wide - _WORDS - 24, high), terrain)
    chart.paint(canvas)
    canvas.plaque(chart.box, None, p.BRASS, 2, 2)
    for crate in scenario.cargo:
        across, down = chart.place(crate.x, crate.y)
        canvas.picture("cargo/crate", (across - 9, down - 9, 18, 18))
    for livery, side in zip(p.LIVERIES, scenario.sides, strict=False):
        if haven := side.objective and side.objective.haven:
            canvas.icon("anchor", *chart.place(haven.x, haven.y), 30, livery.light)
        for ship in side.ships:
            chart.ship(
                canvas,
                setup.designs[ship.design],
                livery,
                ship.x,
                ship.y,
                POINTS.index(ship.heading),
            )
    left = x + wide - _WORDS
    canvas.text(scenario.name, left, y + 22, 38, p.TEXT, Face.NAME, room=_WORDS)
    over = f"Over {terrain.name}, for up to {scenario.endings.round_limit} rounds"
    canvas.text(over, left, y + 60, 17, p.GOLD, room=_WORDS)
    canvas.surface.set_clip(canvas.pixels((left - 4, y, _WORDS + 4, high)))
    below = canvas.paragraph(scenario.description, left, y + 96, _WORDS, 19, p.TEXT)
    parts = {
        "YOUR BEST": best and seats.count(HUMAN) == 1 and in_words(best),
        **advice_for(scenario, seats),
        "WEATHER": terrain.weather and f"{weather_in_words(terrain.weather)}.",
    }
    for title, words in parts.items():
        if words:
            canvas.text(title, left, below + 10, 13, p.GOLD, Face.BOLD, room=_WORDS)
            below = canvas.paragraph(words, left, below + 33, _WORDS, 17, p.DIM)
    canvas.surface.set_clip(None)


def paint_foot(
    canvas: Canvas,
    options: Options | None,
    toggle: Callable[[str], None],
    back: Action,
    begin: Action | None,
) -> None:
    width, top = canvas.width, canvas.height - 94
    rule(canvas, (30, top, width - 60, 1))
    button(canvas, (30, top + 18, 200, 52), "Back", back, key=pygame.K_ESCAPE, size=19)
    for index, option in enumerate(Options.__struct_fields__ if options else ()):
        box, on = (width / 2 - 165 + index * 170, top + 24, 160, 40), getattr(options, option)
        button(canvas, box, option.capitalize(), partial(toggle, option), on=on, icon=option)
    box = width - 350, top + 14, 320, 60
    if begin:
        main_button(canvas, box, "Begin", begin, (pygame.K_RETURN, pygame.K_SPACE))
    else:
        button(canvas, box, "Begin", None, tip="It cannot begin as it is.", size=24)
