"""The console: gauges and maneuvers or else the roster, and Execute."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame

from game.client.crewed import advice, approaches, cards, roster
from game.client.crewed.course_edits import extended, to_climb, way_down
from game.client.crewed.gauges import paint_gauges
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, Action, Box, Canvas
from game.client.widgets.controls import (
    MUTED,
    button,
    icon_buttons,
    key_tile,
    main_button,
)
from game.client.widgets.materials import panel, rule
from game.content.ships import NEVER, Build, Kind
from game.match.words import counted, sum_of
from game.rules.crewed.flight import CLIMBS, DIRECTIONS, costs
from game.rules.crewed.orders import NO_MEASURES, Maneuver
from game.rules.crewed.preview import Collision, PlannedShot, Wreckage
from game.rules.crewed.quartermaster import overcharging_engines
from game.rules.crewed.ships import room_at, rooms_of
from game.rules.crewed.tethers import breaking_check, lines_holding
from game.table.components import Ship

WIDTH, HEIGHT = 950, 252
STANDING, SEAMANSHIP = "standing", "seamanship"
_SUGGEST = "Suggest\nFills in the plan that an admiral would make, and says why."

_Tile = tuple[Maneuver, str, str, int, str]  # with its label, icon, key and meaning
_POWER_DIVE: _Tile = (
    Maneuver.POWER_DIVE,
    "Power dive",
    "power-dive",
    pygame.K_s,
    "One vert more, straight down, as her whole course. Each adds 1 to a bite. She must pull up.",
)
_MANEUVERS: tuple[_Tile, ...] = (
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
    open: Callable[[int | str], None]  # a gun's, grapple's or hand's orders, or one of the panels
    turn_page: Action
    start_typing: Action
    switch: Action
    suggest: Action
    roster: bool  # whether the crew's side is up
    page: int
    opened: int | str | None


def paint_console(plan: Plan, controls: Controls, scale: float) -> Canvas:
    canvas = panel(WIDTH, HEIGHT, scale)
    part = controls.opened if isinstance(controls.opened, int) else None
    if controls.roster:
        hands = len(plan.view.get(plan.ship, Ship).crew)
        first = controls.page % ceil(hands / roster.CARDS) * roster.CARDS
        roster.paint_roster(canvas, plan, first, part, controls.open)
        canvas.shortcuts = {key: partial(plan.add, move) for move, _, _, key, _ in _MANEUVERS}
    else:
        cards.paint_cards(canvas, plan, controls.page, part, controls.open, controls.turn_page)
        rule(canvas, (14, 82, WIDTH - 28, 1))
        if plan.view.design(plan.ship).flies:
            paint_gauges(canvas, plan)
        else:
            canvas.paragraph(_ashore(plan), 30, 120, 330, 16, p.DIM)
        _maneuvers(canvas, plan)
    _switches(canvas, plan, controls)
    shots = sum(isinstance(shot, PlannedShot) for shot in plan.forecast.shots.values())
    blow = "attack" if plan.view.design(plan.ship).monster else "shot"
    note = f"{_movement(plan)}, {counted(shots, blow)}"
    main_button(canvas, (784, 92, 150, 104), "Execute", controls.execute, (pygame.K_SPACE,), note)
    typing = 'Type orders\nSuch as "right 45, forward 4, ascend as much as possible, hold fire".'
    small: list[tuple[str, str, Action | None, int, str]] = [
        (
            "Undo",
            "undo",
            plan.undo if plan.can_undo else None,
            pygame.K_z,
            "Undo\nFree until you execute.",
        ),
        ("Clear", "clear", plan.clear, pygame.K_c, "Clear the plan"),
        ("Type", "quill", controls.start_typing, pygame.K_t, typing),
        ("Suggest", "idea", controls.suggest, pygame.K_i, _SUGGEST),
    ]
    if controls.roster and hands > roster.CARDS:
        small[2] = (
            "More hands",
            "right",
            controls.turn_page,
            pygame.K_PAGEDOWN,
            "More of the crew",
        )
    icon_buttons(canvas, (784, 202, 150, 34), small)
    return canvas


def _ashore(plan: Plan) -> str:
    carriage = plan.view.design(plan.ship).carriage
    if carriage is None:
        return (
            "A fort stays where it is built. Its gunners pick their shots; "
            "click an enemy to give them a target."
        )
    spaces = plan.view.setup.tables.ordnance.haulage[carriage.mount].spaces
    return (
        f"On its {carriage.mount} mount it goes {counted(spaces, 'space')} a turn. It cannot fire "
        "in a round that it moves, and its crew then share "
        f"{counted(carriage.prepare, 'Action')} to set it up."
    )


def _movement(plan: Plan) -> str:
    if plan.order.break_free:
        return "Break free"
    if plan.forecast.plunge:
        return "Dive"
    if plan.means.stall or plan.means.aground:
        return "Sink" if plan.means.stall else "Aground"
    if isinstance(plan.forecast.track.mishap, Collision):
        return "Ram" if plan.forecast.track.mishap.ram else "Collide"
    if isinstance(plan.forecast.track.mishap, Wreckage):
        return "Crash" if plan.forecast.track.mishap.cost.damage else "Stop short"
    if flown := plan.means.flown(plan.intent.course):
        spaces = sum(maneuver in DIRECTIONS for maneuver in flown)
        return "Alongside" if Maneuver.COME_ALONGSIDE in flown else counted(spaces, "space")
    design = plan.view.design(plan.ship)
    return "Circle" if design.winged else "Hover" if design.flies else "Stand"


def _switches(canvas: Canvas, plan: Plan, controls: Controls) -> None:
    monster = plan.view.design(plan.ship).monster
    label, tip = (
        ("Helm", "The helm and the guns")
        if controls.roster
        else ("Crew", "The crew\nSee what each is doing, and give orders of your own.")
    )
    if not monster:
        box: Box = (784, 14, 150, 32)
        if controls.roster:
            canvas.hotspot(box, label, controls.switch, tip, (pygame.K_ESCAPE,))
        button(canvas, box, label, controls.switch, key=pygame.K_k, tip=tip)
    stations = "All to stations\nEveryone drops their job this turn, and goes back."
    standing = "Standing orders\nPriorities, the boarding party, overcharging, and first or last."
    charge = "Overcharge the engines\nMore power now and for the next lift, at some risk."
    for hand, job in overcharging_engines(plan.view, plan.ship).items():
        charge += "\n" + advice.overcharge_odds(plan, room_at(plan.view, *job.spot[:2]), hand, "%")
    seamanship = "Seamanship\nSteady and evasive flying, stunts, countermeasures, and surrender."
    engines, out = rooms_of(plan.view, plan.ship, Kind.ENGINE), controls.opened
    switches: list[tuple[str, str, Action, int, str, bool]] = [
        ("Overcharge", "overcharge", plan.toggle_overcharge, pygame.K_o, charge, plan.overcharging),
        (
            "Seamanship",
            "helm",
            partial(controls.open, SEAMANSHIP),
            pygame.K_j,
            seamanship,
            out == SEAMANSHIP or plan.order.measures != NO_MEASURES,
        ),
        ("Stations", "stations", plan.to_stations, pygame.K_n, stations, False),
        (
            "Standing orders",
            "flag",
            partial(controls.open, STANDING),
            pygame.K_m,
            standing,
            out == STANDING,
        ),
    ]
    switches = switches[1::2] if monster else switches[not engines :]
    # Each keeps its place from ship to ship, so that the hand can learn it.
    each = 152 / (2 if monster else 4)
    for index, (name, icon, action, key, tip, on) in enumerate(switches, not (monster or engines)):
        box = (784 + index * each, 14 if monster else 49, each - 2, 64 if monster else 29)
        button(canvas, box, "", action, key=key, tip=tip, name=name, icon=icon, on=on)


def _tile(canvas: Canvas, index: int, label: str, icon: str, key: int, possible: bool) -> Box:
    return key_tile(canvas, 384 + index % 5 * 79, 92 + index // 5 * 74, label, icon, key, possible)


def _maneuver(canvas: Canvas, plan: Plan, index: int, tile: _Tile) -> None:
    (maneuver, label, icon, key, meaning), design = tile, plan.view.design(plan.ship)
    flown = way_down(plan.verts, plan.intent.course) if maneuver is Maneuver.DESCEND else maneuver
    if (cost := costs(plan.means.flight)[flown]) == NEVER:
        return
    objection = plan.objection(
        to_climb(plan.verts, plan.climb + CLIMBS[maneuver])
        if plan.replots_for(maneuver)
        else extended(plan.verts, plan.intent.course, maneuver)
    )
    box, ink = (
        _tile(canvas, index, label, icon, key, not objection),
        MUTED if objection else "#6fdcc9",
    )
    canvas.text(str(cost.power), box[0] + 69, box[1] + 14, 13, ink, Face.BOLD, RIGHT)
    unit = "Move" if design.class_ else "power" + " and steam" * (design.build is Build.STEAMER)
    meaning = meaning.replace(", on little steam", "") if design.class_ else meaning
    tip = f"{label}: {cost.power} {unit}, {cost.points} points\n{meaning}\n{objection}"
    canvas.hotspot(box, label, partial(plan.add, maneuver), tip.strip(), (key,))


def _maneuvers(canvas: Canvas, plan: Plan) -> None:
    design = plan.view.design(plan.ship)
    for index, tile in enumerate(_MANEUVERS if design.build is not Build.FORT else ()):
        plunges = design.winged and tile[0] is Maneuver.REVERSE
        _maneuver(canvas, plan, index, _POWER_DIVE if plunges else tile)
    if not design.flies:
        return
    able = plan.means.maneuverable
    if lines_holding(plan.view, plan.ship):
        roll = sum_of(breaking_check(plan.view, plan.ship))
        label, icon, action, able = "Break free", "break-free", plan.toggle_break_free, True
        tip = f"{roll}.\nA friend just lets go."
    elif design.monster:
        label, icon, action = "Pounce", "ram", partial(approaches.pounce, plan)
        tip = "Plots a course to touch your target, or any enemy in reach, with tooth and claw."
    else:
        label, icon, action = "Ram", "ram", partial(approaches.ram, plan)
        tip = "Plots a course into your target, or any enemy in reach, and shows the odds."
    box = _tile(canvas, len(_MANEUVERS), label, icon, pygame.K_x, able)
    canvas.hotspot(box, label, action, f"{label}\n{tip}", (pygame.K_x,))
