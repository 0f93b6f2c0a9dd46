"""The left of the skirmish screen: the map, where the ships start on it, and its weather."""

import secrets
import zlib
from functools import partial

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.survey_chart import Chart
from game.client.skirmish.preparations import BUDGETS, SIZES, Preparations
from game.client.widgets.canvas import CENTRE, Action, Canvas, Entry
from game.client.widgets.controls import Choice, beside, button, choices
from game.client.widgets.entries import field
from game.content.compass import POINTS
from game.content.terrain import Climate
from game.match.seasons import Season

LEFT, WIDE = 30, 810
_MAP = (LEFT, 84, WIDE, 520)
_SEASONS = {
    Season.AS_MAPPED: "Whatever weather the map has.",
    Season.STILL: "No wind, and no cloud.",
    Season.BREEZE: "A wind for sails, and cloud to hide in.",
    Season.RAIN: "A strong breeze, and rain that damps fires.",
    Season.STORM: "A gale, rain everywhere, and lightning.",
    Season.SNOW: "Snow that spoils the aim, and ices ships above altitude 8.",
}


def chart_of(made: Preparations) -> Chart:
    return Chart.within(_MAP, made.skirmish.terrain)


def paint_map(canvas: Canvas, made: Preparations, choose: Action, save: Action) -> None:
    chart, terrain = chart_of(made), made.skirmish.terrain
    chart.paint(canvas)
    canvas.plaque(chart.box, None, p.BRASS, 2, 2)

    def place(across: float, down: float) -> None:
        made.place(across * terrain.width, down * terrain.height)

    canvas.slider(chart.box, "Map", place, "")
    _ships(canvas, made, chart)
    canvas.text(terrain.name, LEFT, 50, 23, p.TEXT, Face.NAME, room=600)
    _deployment(canvas, made, 612)
    _label(canvas, "Map", 672)
    button(
        canvas, (120, 672, 110, 36), "Choose", choose, tip="Any built-in map, or one of your own."
    )
    button(
        canvas,
        (234, 672, 110, 36),
        "Generate",
        lambda: made.generate(seed=secrets.randbelow(10**6)),
        tip="A new map, from a new seed.",
    )
    if made.generated:
        _generator(canvas, made, 672, save)
    seasons = [
        Choice(season.capitalize(), partial(made.set_season, season), season is made.season, about)
        for season, about in _SEASONS.items()
    ]
    if made.ruleset.in_full:
        _label(canvas, "Weather", 716)
        choices(canvas, (120, 716, WIDE - 90, 36), "Weather", seasons, 16)
    _label(canvas, "Budget", 760)
    budgets = [
        Choice(str(n), partial(made.set_budget, n), n == made.budget, "Points for each side")
        for n in BUDGETS
    ]
    choices(canvas, (120, 760, WIDE - 90, 36), "Budget", budgets, 16)


def _label(canvas: Canvas, words: str, y: float) -> None:
    canvas.text(words, LEFT, y + 18, 16, p.DIM)


def _ships(canvas: Canvas, made: Preparations, chart: Chart) -> None:
    for side, (fleet, line) in enumerate(
        zip(made.skirmish.fleets, made.skirmish.berths(), strict=True)
    ):
        for index, (recruit, berth) in enumerate(zip(fleet.recruits, line, strict=True)):
            (x, y), heading = chart.place(berth.x, berth.y), POINTS.index(berth.heading)
            if (side, index) == (made.side, made.ship):
                canvas.plaque((x - 27, y - 27, 54, 54), None, p.GOLD, 27, 2.5)
            chart.ship(canvas, recruit.design, p.LIVERIES[side], berth.x, berth.y, heading)
            tip = f"{recruit.name}\n{recruit.design.name}. Drag her to place her."
            canvas.hotspot(
                (x - 14, y - 14, 28, 28),
                f"Berth {recruit.name}",
                partial(made.select, side, index),
                tip,
                about=berth,
            )


def _deployment(canvas: Canvas, made: Preparations, y: float) -> None:
    if (berth := made.berth) is None:
        return
    name = made.fleet.recruits[made.ship].name
    canvas.text(name, LEFT, y + 18, 19, p.TEXT, Face.NAME, room=200)
    nudges = (
        ("Turn her to port", "port", -1, 0, 240),
        ("Turn her to starboard", "starboard", 1, 0, 384),
        ("Start her lower", "descend", 0, -1, 454),
        ("Start her higher", "ascend", 0, 1, 598),
    )
    for tip, icon, eighths, verts, x in nudges[: None if made.ruleset.in_full else 2]:
        button(
            canvas,
            (x, y, 40, 36),
            "",
            partial(made.nudge, eighths, verts),
            tip=tip,
            name=tip,
            icon=icon,
        )
    canvas.text(berth.heading.capitalize(), 332, y + 18, 16, align=CENTRE)
    canvas.text(f"Altitude {berth.altitude}" * made.ruleset.in_full, 546, y + 18, 16, align=CENTRE)
    button(
        canvas,
        (LEFT + WIDE - 130, y, 130, 36),
        "Line up",
        made.line_up,
        tip="Puts every ship back in her usual place.",
    )


def _generator(canvas: Canvas, made: Preparations, y: float, save: Action) -> None:
    def reseed(words: str) -> None:
        made.generate(
            seed=int(words) if words.isdecimal() else zlib.crc32(words.casefold().encode())
        )

    tip = "Seed\nThe same number or word always gives the same map."
    field(canvas, (352, y, 146, 36), "Seed", Entry(str(made.seed), reseed, 18), tip, 16)
    size, climate = beside(list(SIZES), made.size, 1), beside(list(Climate), made.climate, 1)
    button(
        canvas,
        (502, y, 100, 36),
        made.size,
        partial(made.generate, size=size),
        tip="Click for the next size.",
        name="Size",
    )
    button(
        canvas,
        (606, y, 110, 36),
        made.climate.capitalize(),
        partial(made.generate, climate=climate),
        tip="Click for the next climate.",
        name="Climate",
    )
    button(canvas, (720, y, 120, 36), "Save map", save, tip="As a Tiled map, in your own folder.")
