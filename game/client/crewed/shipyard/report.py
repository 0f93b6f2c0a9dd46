"""The surveyor's report: every broken rule, and then what is only unwise."""

from functools import partial
from typing import NamedTuple

from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Bench, Page
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas, lines
from game.client.widgets.materials import panel, parchment
from game.content.ships import Design
from game.content.yard.edits import cell_of
from game.content.yard.survey import cautions, survey
from game.match.words import counted

_SIZE, _LINE = 15, 19
_PAGES = {"armor": Page.SHIP, "gear": Page.SHIP, "class": Page.SHIP, "trim": Page.TRIM}


class Finding(NamedTuple):
    text: str
    broken: bool
    show: Action | None = None


def objections(design: Design) -> dict[str, tuple[list[int], str]]:
    """Each broken rule once, with the compartments that break it and its key."""
    rules: dict[str, tuple[list[int], str]] = {}
    for fault in survey(design):
        rooms, _ = rules.setdefault(fault.cause, ([], fault.key))
        rooms += [] if fault.room is None else [fault.room]
    return {_worded(design, cause, found[0]): found for cause, found in rules.items()}


def _worded(design: Design, cause: str, rooms: list[int]) -> str:
    if not rooms:
        return cause[0].upper() + cause[1:]
    others = f" and {len(rooms) - 1} more" * (len(rooms) > 1)
    return f"{words.room_name(design, rooms[0])}{others}: {cause}"


def paint_report(bench: Bench, wide: float, high: float, scale: float) -> Canvas:
    canvas, design, findings = panel(wide, high, scale), bench.design, []
    parchment(canvas, (12, 12, wide - 24, high - 24))
    for text, (rooms, key) in objections(design).items():
        show = partial(bench.turn_to, _PAGES[key]) if key in _PAGES else None
        if rooms:
            show = partial(bench.choose, cell_of(design.compartments[rooms[0]]))
        findings.append(Finding(text, True, show))
    fit = "Fit to fly" if design.flies else "Fit to fight"
    title, ink = (
        (f"{counted(len(findings), 'rule')} broken", p.RED_INK) if findings else (fit, p.GREEN_INK)
    )
    canvas.icon("warning" if findings else "check", 40, 38, 24, ink)
    canvas.text(title, 60, 38, 23, ink, Face.NAME)
    canvas.fill((26, 58, wide - 52, 1), "#a08a58")
    findings += [Finding(text, False) for text in cautions(design)]
    if not findings:
        canvas.text("The surveyor finds no fault with her.", 28, 80, 17, p.FADED_INK, Face.ITALIC)
    _list(canvas, findings)
    return canvas


def _list(canvas: Canvas, findings: list[Finding]) -> None:
    y, wide = 66.0, canvas.width - 44
    for nth, (text, broken, show) in enumerate(findings):
        rows, rest = lines(text, _SIZE, wide - 30, canvas.scale), findings[nth:]
        high = len(rows) * _LINE + 6
        if y + high > canvas.height - 16 - _LINE * (len(rest) > 1):
            canvas.text(f"And {len(rest)} more…", 48, y + 10, _SIZE, p.FADED_INK, Face.BOLD)
            tip = "\n".join(("Also", *(finding.text for finding in rest)))
            canvas.hotspot((22, y, wide, _LINE), "More findings", tip=tip)
            return
        ink = p.RED_INK if broken else p.FADED_INK
        canvas.icon("warning" if broken else "idea", 35, y + 12, 16, ink)
        for line, row in enumerate(rows):
            canvas.text(row, 48, y + 12 + line * _LINE, _SIZE, ink)
        tip = (
            "She cannot be saved or flown like this."
            if broken
            else "Only advice: it breaks no rule."
        )
        canvas.hotspot(
            (22, y, wide, high),
            f"Finding {nth + 1}",
            show,
            tip + " Click to see where." * bool(show),
        )
        y += high
