"""The console: a card for each section, her moves or her Crew Action, and Execute."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.client.fleet.advice import attack_tip, idle_reason
from game.client.fleet.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Action, Box, Canvas
from game.client.widgets.controls import button, gauge, icon_buttons, key_cap, key_tile, main_button
from game.client.widgets.materials import panel, rule
from game.content.warships import SECTIONS, Advantage, Section
from game.match.fleet.words import mark_of
from game.match.log import signed
from game.match.words import counted, listed, percent
from game.rules.fleet.attacks import may_trade
from game.rules.fleet.orders import NO_HEROICS, Duty, Fight, Move
from game.rules.fleet.sailing import movement_points
from game.rules.fleet.ships import rules_of, spirit_of
from game.table.events import IllegalOrder

WIDTH, HEIGHT = 950, 252
HEROICS = "heroics"
# Its place, label, icon, key and meaning.
_MOVES = {
    Move.PORT: (0, "Port", "port", pygame.K_a, "Turns her one hexside to the left."),
    Move.ADVANCE: (1, "Advance", "forward", pygame.K_w, "One hex ahead."),
    Move.STARBOARD: (
        2,
        "Starboard",
        "starboard",
        pygame.K_d,
        "Turns her one hexside to the right.",
    ),
    Move.SLIP_PORT: (5, "Slip left", "slide-port", pygame.K_q, "One hex ahead and to the left."),
    Move.SLIP_STARBOARD: (
        7,
        "Slip right",
        "slide-starboard",
        pygame.K_e,
        "One hex ahead and to the right.",
    ),
}
_DUTIES = {
    Duty.TAKE_AIM: ("target", pygame.K_a, "A bonus to each of her attacks in this round."),
    Duty.REPAIR: (
        "spanner",
        pygame.K_r,
        "Removes a Toughness penalty. Again for the next section.",
    ),
    Duty.RALLY: ("flag", pygame.K_d, "Ends Dazed. Again for the next section."),
}
_TRADES = (
    (1, "Power", "sledge", pygame.K_q, Advantage.POWER_ATTACK),
    (-1, "Accurate", "musket", pygame.K_e, Advantage.ACCURATE_ATTACK),
)


class Controls(NamedTuple):
    execute: Action
    suggest: Action
    open: Callable[[str], None]  # a section's orders, or the heroics
    opened: str | None


def paint_console(plan: Plan, controls: Controls, scale: float) -> Canvas:
    canvas, order = panel(WIDTH, HEIGHT, scale), plan.prospect.order
    for section in SECTIONS:
        _card(canvas, plan, section, controls)
    rule(canvas, (14, 82, WIDTH - 28, 1))
    _hero_points(canvas, plan, controls)
    if isinstance(order, Fight):
        _crew_action(canvas, plan)
        note = counted(len(order.uses), "action")
    else:
        _helm(canvas, plan)
        note = f"{plan.helm.cost(order.course)} MP" if order.course else "Stay here"
    main_button(canvas, (784, 92, 150, 104), "Execute", controls.execute, (pygame.K_SPACE,), note)
    small: tuple[tuple[str, str, Action | None, int, str], ...] = (
        (
            "Undo",
            "undo",
            plan.undo if plan.can_undo else None,
            pygame.K_z,
            "Undo\nFree until you execute.",
        ),
        ("Clear", "clear", plan.clear, pygame.K_c, "Clear the plan"),
        ("Suggest", "idea", controls.suggest, pygame.K_i, "Suggest\nFills in an admiral's plan."),
    )
    icon_buttons(canvas, (784, 202, 150, 34), small)
    return canvas


def _card(canvas: Canvas, plan: Plan, section: Section, controls: Controls) -> None:
    (x, y, wide, _), on = (
        (box := (16 + section.number * 230, 14, 226, 62)),
        controls.opened == section,
    )
    told, key = section in dict(plan.intent.told), pygame.K_1 + section.number
    canvas.plaque(box, "#1d3552" if on else "#170f0a", p.PLAN if on or told else "#5c4526", 6)
    left = x + 8 if plan.sailing else x + 10 + key_cap(canvas, key, x + 16, y + 14)
    canvas.text(section.capitalize(), left, y + 14, 14, p.TEXT, Face.BOLD)
    attacks = [option for option in plan.prospect.attacks if option.use.section is section]
    if attacks:
        use, attack, _ = attacks[0]
        left = x + 14 + canvas.text(percent(attack.chance), x + 8, y + 42, 24, p.TARGET, Face.BOLD)
        doing, why = (
            attack.power.name + " ×2" * (len(attacks) > 1),
            mark_of(plan.view, use.target, use.at),
        )
        tip, colour = attack_tip(plan.view, attacks[0]), p.TEXT
    else:
        (doing, why), left = idle_reason(plan, section), x + 8
        tip, colour = (
            f"{section.capitalize()}\n{doing}: {why}.",
            p.HAZARD_LIGHT if doing == "Silent" else p.PLAN,
        )
    canvas.text(doing, left, y + 34, 14, colour, room=x + wide - left - 3)
    canvas.text(why, left, y + 51, 13, p.DIM, room=x + wide - left - 3)
    tip += "\nThat is if nobody else moves." if plan.sailing else "\nClick to choose its action."
    action = None if plan.sailing else partial(controls.open, section)
    canvas.hotspot(
        box, f"Section {section}", action, "" if controls.opened else tip, (key,), section
    )


def _hero_points(canvas: Canvas, plan: Plan, controls: Controls) -> None:
    has, left = spirit_of(plan.view, plan.ship).hero_points, plan.prospect.ready.spirit.hero_points
    canvas.text("HERO POINTS", 120, 104, 13, p.GOLD, Face.BOLD, CENTRE)
    stars(canvas, 120, 142, 34, left, has, rules_of(plan.view).hero_points)
    tip = "Hero Points\nAll your ships share them. To incapacitate a section wins one back."
    canvas.hotspot((26, 92, 188, 74), "Hero Points", tip=tip)
    on, tip = (
        controls.opened == HEROICS or plan.intent.heroics != NO_HEROICS,
        "Heroics\nExtra Effort, recovering, Heroic Feats and rerolls.",
    )
    button(
        canvas,
        (36, 182, 168, 44),
        "Heroics",
        partial(controls.open, HEROICS),
        key=pygame.K_j,
        tip=tip,
        on=on,
        size=18,
    )


def stars(canvas: Canvas, x: float, y: float, size: float, left: int, has: int, most: int) -> None:
    for nth in range(most):
        tint = p.GOLD if nth < left else p.PLAN if nth < has else "#4a3822"
        canvas.icon("star", x + (nth - (most - 1) / 2) * size, y, size * 0.92, tint)


def _tile(
    canvas: Canvas, place: int, label: str, icon: str, key: int, possible: bool, on: bool = False
) -> Box:
    return key_tile(
        canvas, 456 + place % 5 * 79, 92 + place // 5 * 74, label, icon, key, possible, on
    )


def _helm(canvas: Canvas, plan: Plan) -> None:
    helm, course = plan.helm, plan.intent.course
    left, most = helm.points - helm.cost(course), max(1, helm.points)
    gauge(canvas, 330, 162, [(0, 1, "#ffd977"), (0, left / most, p.SOUND)], left / most)
    canvas.text("MOVEMENT", 330, 96, 13, p.GOLD, Face.BOLD, CENTRE)
    canvas.text(str(left), 330, 163, 25, p.INK, Face.BOLD, CENTRE)
    canvas.text("MP left", 330, 187, 14, "#5a4428", align=CENTRE)
    to_go = helm.run - plan.prospect.stations[-1].run
    turning = f"{to_go} more to turn" if to_go > 0 else "Free to turn"
    canvas.text(turning if left else "All spent", 330, 231, 14, align=CENTRE)
    parts = movement_points(plan.view, plan.ship, plan.prospect.ready.plight).items()
    canvas.hotspot(
        (268, 88, 124, 152),
        "Movement",
        tip="Movement\n" + " ".join(f"{signed(n)} {why}" for why, n in parts).lstrip("+ "),
    )
    for move, (place, label, icon, key, meaning) in _MOVES.items():
        try:
            helm.follow((*course, move))
            objection = ""
        except IllegalOrder as refusal:
            objection = str(refusal)
        box, tip = (
            _tile(canvas, place, label, icon, key, not objection),
            f"{label}: {helm.costs[move]} MP\n{meaning}\n{objection}",
        )
        canvas.hotspot(box, label, partial(plan.add, move), tip.strip(), (key,))


def _crew_action(canvas: Canvas, plan: Plan) -> None:
    view, given = plan.view, plan.intent.crew_actions
    canvas.text("CREW ACTION", 330, 104, 13, p.GOLD, Face.BOLD, CENTRE)
    doing = listed([f"{a.duty.done} {a.section or ''}".strip() for a in given]).capitalize()
    unspent = (
        "One a round, for any of your ships."
        if spirit_of(view, plan.ship).crew_action
        else "Taken, for this round."
    )
    canvas.paragraph(doing or unspent, 330, 132, 170, 16, p.PLAN if given else p.DIM, CENTRE)
    canvas.hotspot((240, 92, 180, 90), "Crew Action", tip="Crew Action\nTake aim, repair or rally.")
    for place, (duty, (icon, key, meaning)) in enumerate(_DUTIES.items()):
        actions, label = plan.next_crew_actions(duty), duty.capitalize()
        objection = actions if isinstance(actions, str) else ""
        box = _tile(
            canvas, place, label, icon, key, not objection, any(a.duty is duty for a in given)
        )
        action = (
            partial(plan.refuse, objection)
            if objection
            else partial(plan.edit, crew_actions=actions)
        )
        canvas.hotspot(box, label, action, f"{label}\n{meaning}\n{objection}".strip(), (key,))
    able = (
        each for each in _TRADES if may_trade(view, plan.ship, plan.prospect.ready.plight, each[0])
    )
    for place, (trade, label, icon, key, advantage) in enumerate(able, 5):
        box, tip = (
            _tile(canvas, place, label, icon, key, True, plan.intent.trade == trade),
            rules_of(view).advantages[advantage].about,
        )
        action = partial(plan.edit, trade=trade * (plan.intent.trade != trade))
        canvas.hotspot(box, advantage.capitalize(), action, f"{advantage.title()}\n{tip}", (key,))
