"""A reminder of what each side is after."""

from functools import partial

from game.client.paint import palette as p
from game.client.widgets.canvas import Canvas, lines
from game.client.widgets.hud import Hud
from game.client.widgets.materials import tag
from game.content.scenarios import Scenario
from game.match.sitting import Sitting
from game.match.summaries import aims

_WIDTH = 272


def show_objective(hud: Hud, sitting: Sitting) -> None:
    scenario = sitting.setup.scenario
    if scenario.has_objectives:
        paint = partial(_paint, scenario, hud.scale)
        hud.show("objective", scenario, paint, "topleft", 10, 138 if sitting.humans else 78)


def _paint(scenario: Scenario, scale: float) -> Canvas:
    rows = [(side, words) for side in range(len(scenario.sides)) if (words := aims(scenario, side))]
    height = sum(len(lines(words, 14, _WIDTH - 46, scale)) * 18.2 + 6 for _, words in rows)
    canvas, y = tag(_WIDTH, round(height) + 12, scale, "#5c4526"), 18.0
    for side, words in rows:
        canvas.badge(p.LIVERIES[side], 19, y, 19)
        y = canvas.paragraph(words, 36, y, _WIDTH - 46, 14) + 6
    return canvas
