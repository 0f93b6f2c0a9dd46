"""The console: gauges, maneuvers, a card for each gun, and Execute."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.client.crewed import advice
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Box, Canvas
from game.client.widgets.controls import (
    MUTED,
    Choice,
    button,
    button_face,
    choices,
    gauge,
    key_cap,
    main_button,
)
from game.client.widgets.materials import panel, rule
from game.content.ships import Kind
from game.match.crewed.narration import counted
from game.rules.crewed.components import Room, Stores
from game.rules.crewed.flight import costs
from game.rules.crewed.gunners import Wishes
from game.rules.crewed.orders import Maneuver, Slot
from game.rules.crewed.preview import PlannedShot
from game.rules.crewed.ships import output
from game.table.components import Ship

WIDTH, HEIGHT = 950, 252
CARDS = 5  # guns at a time
_PLANNED = "#ffd977"

_MANEUVERS = (
    (
        Maneuver.PORT_45,
        "Port",
        "port",
        pygame.K_a,
        "Turn 45° to the left. Again for a sharper turn.",
    ),
    (Maneuver.FORWARD, "Forward", "forward", pygame.K_w, "One space ahead."),
    (
        Maneuver.STARBOARD_45,
        "Starboard",
        "starboard",
        pygame.K_d,
        "Turn 45° to the right. Again for a sharper turn.",
    ),
    (Maneuver.ASCEND, "Ascend", "ascend", pygame.K_r, "Up one vert. Also Shift and the wheel."),
    (
        Maneuver.DIVE,
        "Dive",
        "dive",
        pygame.K_v,
        "One space ahead and one vert down, on little steam.",
    ),
    (Maneuver.SLIDE_PORT, "Slide left", "slide-port", pygame.K_q, "One space sideways."),
    (Maneuver.REVERSE, "Reverse", "reverse", pygame.K_s, "One space astern."),
    (Maneuver.SLIDE_STARBOARD, "Slide right", "slide-starboard", pygame.K_e, "One space sideways."),
    (
        Maneuver.DESCEND,
        "Descend",
        "descend",
        pygame.K_f,
        "Down one vert. Also Shift and the wheel.",
    ),
)


class Controls(NamedTuple):
    execute: Action
    open_gun: Callable[[int], None]
    next_guns: Action
    start_typing: Action
    first_card: int
    open: int | None  # the gun whose orders are out


def paint_console(plan: Plan, controls: Controls, scale: float) -> Canvas:
    canvas = panel(WIDTH, HEIGHT, scale)
    _gun_cards(canvas, plan, controls)
    rule(canvas, (14, 82, WIDTH - 28, 1))
    _gauges(canvas, plan)
    _maneuvers(canvas, plan)
    shots = sum(isinstance(shot, PlannedShot) for shot in plan.forecast.shots.values())
    moves = counted(plan.forecast.track.speed, "space") if plan.intent.course else "Hover"
    note = f"{moves}, {counted(shots, 'shot')}"
    main_button(canvas, (784, 92, 150, 104), "Execute", controls.execute, (pygame.K_SPACE,), note)
    undo = plan.undo if plan.can_undo else None
    small = (
        ("Undo", "undo", undo, pygame.K_z, "Undo\nFree until you execute."),
        ("Clear", "clear", plan.clear, pygame.K_c, "Clear the plan"),
        (
            "Type",
            "quill",
            controls.start_typing,
            pygame.K_t,
            'Type a course\nSuch as "right 45, forward 4, ascend as much as possible".',
        ),
    )
    for index, (name, icon, action, key, tip) in enumerate(small):
        button(
            canvas,
            (784 + index * 51, 202, 48, 34),
            "",
            action,
            key=key,
            tip=tip,
            name=name,
            icon=icon,
        )
    _standing_slot(canvas, plan)
    return canvas


def _dial(
    canvas: Canvas,
    index: int,
    title: str,
    words: tuple[str, str, str],
    tip: str,
    colour: str = p.INK,
) -> None:
    x, (figure, unit, sum_) = _dial_x(index), words
    canvas.text(title.upper(), x, 96, 13, p.GOLD, Face.BOLD, CENTRE)
    canvas.text(figure, x, 163, 25, colour, Face.BOLD, CENTRE)
    canvas.text(unit, x, 187, 14, "#5a4428", align=CENTRE)
    canvas.text(sum_, x, 231, 14, align=CENTRE)
    canvas.hotspot((x - 58, 88, 116, 152), title, tip=f"{title}\n{tip}")


def _dial_x(index: int) -> float:
    return 76 + index * 120


def _supply(
    canvas: Canvas, index: int, title: str, colour: str, amounts: tuple[int, int, int], tip: str
) -> None:
    """`amounts` are what is left, what there is before the plan, and the most there can be."""
    left, before, most = amounts[0], amounts[1], max(1, amounts[2])
    gauge(
        canvas,
        _dial_x(index),
        162,
        [(0, before / most, _PLANNED), (0, left / most, colour)],
        left / most,
    )
    _dial(canvas, index, title, (str(left), "left", f"{before} – {before - left} planned"), tip)


def _gauges(canvas: Canvas, plan: Plan) -> None:
    means, ahead, design = plan.means, plan.forecast, plan.view.design(plan.ship)
    spent, power = (
        f"– {means.lift} lift – {ahead.cost.power} maneuvers",
        means.power - ahead.cost.power,
    )
    tip = f"{means.engines} from the engines {spent} = {power}.\nIt comes back in full every turn."
    _supply(
        canvas,
        0,
        "Engine power",
        p.SOUND,
        (power, means.power, design.output(Kind.ENGINE) - design.weight),
        tip,
    )
    steam = means.steam - ahead.cost.power - ahead.gun_steam
    most = design.output(Kind.TANK) + design.output(Kind.FURNACE) - design.weight
    tip = (
        f"{means.stored} stored + {means.made} from the furnaces {spent} – {ahead.gun_steam} guns "
        f"= {steam}.\nThe tank keeps up to {output(plan.view, plan.ship, Kind.TANK)} for armed "
        "guns and the next turn."
    )
    _supply(canvas, 1, "Steam", "#7cc0f4", (steam, means.steam, most), tip)
    skill, points = ahead.piloting.bonus, ahead.cost.points
    safe = ahead.piloting.total(1) / 100
    gauge(canvas, _dial_x(2), 162, [(0, safe, p.SOUND), (safe, 1, "#c23a26")], points / 100)
    tip = (
        f"{advice.sum_of(ahead.piloting)}.\nOn a failure she finishes the move and veers 45°. "
        "A bad one also drops her a vert; a worse one hurts the crew."
    )
    words = advice.percent(ahead.risk), "to fail", f"{points} pts, skill {skill}"
    _dial(canvas, 2, "Piloting risk", words, tip, p.RED_INK if ahead.risk else p.INK)


def _tile(canvas: Canvas, index: int, label: str, icon: str, key: int, possible: bool) -> Box:
    x, y = 384 + index % 5 * 79, 92 + index // 5 * 74
    button_face(canvas, (x, y, 75, 70), enabled=possible)
    canvas.icon(icon, x + 38, y + 34, 26, p.GOLD if possible else MUTED)
    key_cap(canvas, key, x + 14, y + 14)
    canvas.text(label, x + 37.5, y + 57, 14, p.TEXT if possible else MUTED, align=CENTRE)
    return x, y, 75, 70


def _maneuvers(canvas: Canvas, plan: Plan) -> None:
    table = costs(plan.view.design(plan.ship).flight)
    for index, (maneuver, label, icon, key, meaning) in enumerate(_MANEUVERS):
        objection = "" if plan.replots_for(maneuver) else plan.objection(plan.extended(maneuver))
        box, cost = _tile(canvas, index, label, icon, key, not objection), table[maneuver]
        canvas.text(
            str(cost.power),
            box[0] + 69,
            box[1] + 14,
            13,
            MUTED if objection else "#6fdcc9",
            Face.BOLD,
            RIGHT,
        )
        tip = f"{label}: {cost.power} power and steam, {cost.points} points\n{meaning}\n{objection}"
        canvas.hotspot(box, label, partial(plan.add, maneuver), tip.strip(), (key,))
    box = _tile(canvas, len(_MANEUVERS), "Ram", "ram", pygame.K_x, plan.means.maneuverable)
    tip = "Ram\nPlots a course into your target, or any enemy in reach, and shows the odds."
    canvas.hotspot(box, "Ram", plan.ram, tip, (pygame.K_x,))


def _gun_cards(canvas: Canvas, plan: Plan, controls: Controls) -> None:
    shown = plan.guns[controls.first_card : controls.first_card + CARDS]
    more = len(plan.guns) > CARDS
    width = min(254, (762 - 34 * more) // max(1, len(shown)))
    for index, gun in enumerate(shown):
        box = (16 + index * width, 14, width - 4, 62)
        _gun_card(canvas, box, plan, gun, gun == controls.open, pygame.K_1 + index)
        tip = "" if controls.open else advice.shot_tip(plan, gun)
        canvas.hotspot(
            box,
            f"Gun {index + 1}",
            partial(controls.open_gun, gun),
            tip,
            (pygame.K_1 + index,),
            gun,
        )
    if more:
        button(
            canvas,
            (744, 30, 30, 30),
            "",
            controls.next_guns,
            tip="More guns",
            name="More guns",
            icon="right",
        )


def _gun_card(canvas: Canvas, box: Box, plan: Plan, gun: int, on: bool, key: int) -> None:
    view, (x, y, width, _) = plan.view, box
    shot = plan.forecast.shots.get(gun)
    overridden = plan.intent.wishes[gun] != Wishes()
    canvas.plaque(box, "#1d3552" if on else "#170f0a", p.PLAN if on or overridden else "#5c4526", 6)
    key_cap(canvas, key, x + 16, y + 14)
    title = view.design(plan.ship).compartments[view.get(gun, Room).index].title
    shells = view.get(gun, Stores).left
    rack = canvas.text(
        counted(shells, "shell") if width > 180 else f"×{shells}",
        x + width - 8,
        y + 14,
        13,
        p.DIM,
        align=RIGHT,
    )
    canvas.text(title, x + 31, y + 14, 14, p.TEXT, Face.BOLD, room=width - 44 - rack)
    if isinstance(shot, PlannedShot):
        left = (
            x
            + 15
            + canvas.text(advice.percent(shot.odds.chance), x + 8, y + 42, 24, p.TARGET, Face.BOLD)
        )
        room, name = x + width - left - 5, view.get(shot.line.target, Ship).name
        damage = f"{advice.damage_range(shot.odds)} {'damage' if width > 180 else 'dmg'}"
        canvas.text(damage, left, y + 34, 14, room=room)
        where = f"{name}, range {shot.line.range}" if width > 180 else f"range {shot.line.range}"
        canvas.text(
            f"{name}, called" if shot.odds.on_call and width > 180 else where,
            left,
            y + 51,
            13,
            p.DIM,
            room=room,
        )
    else:
        doing, why = advice.idle_reason(plan, gun)
        canvas.text(
            doing, x + 8, y + 34, 14, p.HAZARD_LIGHT if doing == "Silent" else p.PLAN, Face.BOLD
        )
        canvas.text(why, x + 8, y + 51, 13, p.DIM, room=width - 12)


def _standing_slot(canvas: Canvas, plan: Plan) -> None:
    canvas.text("FIRST OR LAST", 859, 26, 13, p.GOLD, Face.BOLD, CENTRE)
    tips = {
        None: "Ask\nChoose each time that a ship of yours has the choice.",
        Slot.FIRST: "Always first\nYour ships take the earliest turn left to them.",
        Slot.LAST: "Always last\nYour ships take the latest turn left to them.",
    }
    options = [
        Choice(
            (slot or "ask").capitalize(),
            partial(plan.stand, slot),
            slot is plan.intent.standing_slot,
            tip,
        )
        for slot, tip in tips.items()
    ]
    choices(canvas, (784, 42, 150, 32), "Slot", options)
