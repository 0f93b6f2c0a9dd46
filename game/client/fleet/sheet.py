"""A ship's sheet: her four sections around her picture."""

import pygame

from game.client.board.sprites import Look, draw_ship
from game.client.board.stage import livery_of
from game.client.fleet.looks import appearance, worst_status
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Canvas
from game.client.widgets.controls import bar, button, health_colour
from game.client.widgets.materials import panel, parchment
from game.content.warships import SECTIONS, Advantage, Section
from game.match.fleet.words import advantages_of, power_in_words
from game.match.log import signed
from game.rules.fleet.attacks import toughness_check
from game.rules.fleet.components import Plight, Status
from game.rules.fleet.sailing import movement_points
from game.rules.fleet.ships import rules_of, soundness, warship_of
from game.rules.fleet.turn_order import initiative
from game.table.components import Ship
from game.table.state import View

WIDTH, _HEAD, _BODY = 720, 48, 356
_PLACES = {
    Section.BOW: (22, 10),
    Section.STARBOARD: (432, 10),
    Section.PORT: (22, 164),
    Section.STERN: (432, 164),
}
_BOX = (266, 146)
INKS = {Status.DAZED: "#8a6200", Status.STAGGERED: "#b4500c", Status.INCAPACITATED: p.RED_INK}
_MEANINGS = {
    Status.DAZED: "It cannot attack in a round that she moves.",
    Status.STAGGERED: "It cannot attack.",
    Status.INCAPACITATED: "It is out of the fight.",
}


def paint_sheet(view: View, ship: int, fold: Action | None, folded: bool, scale: float) -> Canvas:
    canvas, warship, plight = (
        panel(WIDTH, _HEAD + (6 if folded else _BODY + 12), scale),
        warship_of(view, ship),
        view.get(ship, Plight),
    )
    canvas.badge(livery_of(view, ship), 40, 27, 28)
    left = 70 + canvas.text(view.get(ship, Ship).name, 62, 26, 24, p.TEXT, Face.NAME, room=220)
    canvas.text(
        f"{warship.name}, Type {warship.type}", left, 28, 16, p.DIM, Face.ITALIC, room=450 - left
    )
    figures = (
        (
            "MP",
            sum(movement_points(view, ship, plight).values()),
            "Movement points, in this round.",
        ),
        ("INITIATIVE", initiative(view, ship), "The higher moves later, and fires sooner."),
    )
    x = WIDTH - 74.0
    for label, value, tip in figures:
        right, x = x, x - canvas.text(str(value), x, 27, 18, p.TEXT, Face.BOLD, RIGHT) - 6
        x -= canvas.text(label, x, 28, 12, p.DIM, align=RIGHT) + 16
        canvas.hotspot((x + 12, 12, right - x - 8, 30), tip=tip)
    if fold:
        icon, tip = ("unfold", "Open the sheet") if folded else ("fold", "Fold the sheet away")
        button(
            canvas,
            (WIDTH - 60, 12, 36, 30),
            "",
            fold,
            key=pygame.K_b,
            tip=tip,
            name="Fold",
            icon=icon,
        )
    if not folded:
        _body(canvas, view, ship)
    return canvas


def _body(canvas: Canvas, view: View, ship: int) -> None:
    warship, plight, rules, design = (
        warship_of(view, ship),
        view.get(ship, Plight),
        rules_of(view),
        view.design(ship),
    )
    parchment(canvas, (10, _HEAD, WIDTH - 20, _BODY))
    centre = WIDTH / 2 * canvas.scale, (_HEAD + 128) * canvas.scale
    zoom = min(232 / design.length, 124 / design.beam) * canvas.scale
    draw_ship(
        canvas.surface,
        design,
        livery_of(view, ship),
        centre,
        0,
        zoom,
        appearance(view, ship).look if not view.get(ship, Ship).fate else Look.BATTERED,
    )
    scores = (
        (
            "Defense",
            warship.dodge + rules.defense,
            f"Dodge {warship.dodge} + {rules.defense}. An attack must exceed it.",
        ),
        ("Fortitude", warship.fortitude, "Against fire and frost."),
        ("Will", warship.will, "Against lightning."),
    )
    for row, (name, value, tip) in enumerate(scores):
        y = _HEAD + 262 + row * 19
        canvas.text(name, 306, y, 15, p.FADED_INK)
        canvas.text(str(value), 414, y, 15, p.INK, Face.BOLD, RIGHT)
        canvas.hotspot((300, y - 9, 120, 19), tip=f"{name}\n{tip}")
    for section in SECTIONS:
        _section(canvas, view, ship, section)
    spent = [*[Advantage.LUCK] * plight.luck_spent, *[Advantage.DIEHARD] * plight.died_hard]
    boons = [
        *advantages_of(warship, spent),
        *(f"{feat.title()} (a feat)" for feat in plight.now.feats),
    ]
    canvas.text(
        ", ".join(boons) or "No Advantages",
        WIDTH / 2,
        _HEAD + 332,
        15,
        p.INK,
        Face.ITALIC,
        CENTRE,
        670,
    )
    about = (
        f"{each.title()}: {rules.advantages[each].about}"
        for each in dict.fromkeys((*warship.advantages, *plight.now.feats))
    )
    canvas.hotspot((22, _HEAD + 318, 676, 28), tip="\n".join(["Advantages", *about]))


def _section(canvas: Canvas, view: View, ship: int, section: Section) -> None:
    (x, y), (wide, high), plight = _PLACES[section], _BOX, view.get(ship, Plight)
    y, status, check = (
        y + _HEAD,
        worst_status(plight, section),
        toughness_check(view, ship, section, 0),
    )
    canvas.plaque(
        (x, y, wide, high),
        "#d9b9a0" if status is Status.INCAPACITATED else "#f3e8c8",
        INKS.get(status, "#a08a58"),
        6,
        2.4 if status else 1.2,
    )
    canvas.text(section.upper(), x + 10, y + 16, 14, p.RED_INK, Face.BOLD)
    shaken = section in plight.once_staggered
    words = status.name.capitalize() if status else "Once staggered" * shaken
    canvas.text(
        words, x + wide - 10, y + 16, 14, INKS.get(status, INKS[Status.STAGGERED]), Face.BOLD, RIGHT
    )
    bar(
        canvas,
        (x + 10, y + 31, wide - 130, 7),
        soundness(plight, section),
        health_colour(soundness(plight, section)),
    )
    ink = p.RED_INK if plight.penalties[section.number] else p.INK
    canvas.text(f"Toughness {check.bonus}", x + wide - 10, y + 35, 15, ink, Face.BOLD, RIGHT)
    powers = warship_of(view, ship).powers(section)
    each = min(34, 92 / max(1, len(powers)))
    for row, power in enumerate(powers):
        top, facts = y + 56 + row * each, power_in_words(power, rules_of(view))
        named = canvas.text(power.name, x + 10, top, 14, p.INK, Face.BOLD, room=wide - 20)
        left, top = (x + 10, top + 15) if each > 30 else (x + 16 + named, top)
        canvas.text(facts, left, top, 13, p.FADED_INK, room=max(20, x + wide - 8 - left))
    lines = [
        section.capitalize(),
        "Against damage: "
        + " ".join(f"{signed(n)} {name}" for name, n in check.modifiers.items()).lstrip("+ "),
    ]
    for when, conditions in (("This round", plight.now), ("Next round", plight.next)):
        its = conditions.statuses[section.number]
        lines += [f"{when}: {its.name.lower()}. {_MEANINGS[its]}"] if its else []
    lines += ["If it is staggered again, it is incapacitated."] * (
        shaken and status is not Status.INCAPACITATED
    )
    lines += (f"{power.name}: {power_in_words(power, rules_of(view))}" for power in powers)
    canvas.hotspot((x, y, wide, high), tip="\n".join(lines))
