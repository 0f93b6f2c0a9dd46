"""A reminder of what each side is after, and how far it has got."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.client.paint import palette as p
from game.client.widgets.canvas import Canvas, lines
from game.client.widgets.hud import Hud
from game.client.widgets.materials import tag
from game.match.summaries import aims
from game.match.words import counted, listed
from game.rules.crewed.cargo import pieces_delivered
from game.rules.crewed.objectives import beaten, escaped, needed
from game.table.components import Ship
from game.table.state import View, once_a_view

_WIDTH, _ROOM = 272, 226
_COUNTDOWN = 5  # rounds


class Aim(NamedTuple):
    side: int
    words: str
    progress: str


def show(hud: Hud, view: View) -> None:
    if view.setup.scenario.has_objectives:
        rows, top = aims_of(view), 138 if "live" in hud.panels() else 78
        hud.show("objective", rows, partial(_paint, rows, hud.scale), "topleft", 10, top)


@once_a_view
def aims_of(view: View) -> tuple[Aim, ...]:
    scenario = view.setup.scenario
    return tuple(
        Aim(side, words, ". ".join(_progress(view, side)))
        for side in range(len(scenario.sides))
        if (words := aims(scenario, side))
    )


def _progress(view: View, side: int) -> Iterator[str]:
    scenario, team = view.setup.scenario, view.teams[side]
    if not (objective := scenario.sides[side].objective):
        return
    for ships, names, how in (
        (beaten(view, objective, team), objective.defeat, "defeated"),
        (escaped(view, objective.escape), objective.escape, "safe"),
    ):
        if ships:
            who = listed([view.get(ship, Ship).name for ship in ships])
            yield f"{who} {how}: {len(ships)} of {needed(objective, names)}"
    if objective.salvage and (pieces := pieces_delivered(view, team)):
        yield f"Brought home: {pieces} of {objective.salvage}"
    if objective.survive and (left := scenario.endings.round_limit - view.round) < _COUNTDOWN:
        yield f"{counted(left, 'round')} after this one" if left else "This is the last round"


def _paint(rows: tuple[Aim, ...], scale: float) -> Canvas:
    texts = (words for row in rows for words in (row.words, row.progress) if words)
    height = sum(len(lines(words, 14, _ROOM, scale)) for words in texts) * 18.2 + 6 * len(rows)
    canvas, y = tag(_WIDTH, round(height) + 12, scale, "#5c4526"), 18.0
    for side, words, progress in rows:
        canvas.badge(p.LIVERIES[side], 19, y, 19)
        y = canvas.paragraph(words, 36, y, _ROOM, 14)
        y = (canvas.paragraph(progress, 36, y, _ROOM, 14, p.GOLD) if progress else y) + 6
    return canvas
