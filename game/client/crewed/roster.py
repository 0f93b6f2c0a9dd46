"""The crew's side of the console: who is doing what, and the orders for one of them."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.client.board.stage import livery_of
from game.client.crewed import crew_advice
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Box, Canvas
from game.client.widgets.controls import MUTED, bar, button, close_button, health_colour
from game.client.widgets.materials import panel, rule
from game.content.ships import Skill
from game.rules.crewed.components import Crew
from game.rules.crewed.job_options import job_options
from game.rules.crewed.jobs import Spot
from game.table.components import Ship

CARDS = 15  # to a page
_WIDE = 254


def paint_roster(
    canvas: Canvas, plan: Plan, first: int, selected: int | None, select: Callable[[int], None]
) -> None:
    hands = plan.view.get(plan.ship, Ship).crew[first : first + CARDS]
    rows = max(3, ceil(len(hands) / 3))
    high = 226 // rows
    for index, hand in enumerate(hands):
        box = (16 + index // rows * _WIDE, 14 + index % rows * high, _WIDE - 4, high - 3)
        _card(canvas, box, plan, hand, hand == selected)
        crew = plan.view.get(hand, Crew)
        action = partial(select, hand) if crew.health else None
        tip = "" if selected else hand_tip(plan, hand)
        canvas.hotspot(box, f"Hand {first + index + 1}", action, tip, about=hand)


def hand_tip(plan: Plan, hand: int) -> str:
    crew, most = plan.view.get(hand, Crew), plan.view.setup.tables.crew.health
    lines = [f"{crew.name}, {crew.trade}: health {crew.health} of {most}"]
    doing = crew_advice.doing(plan, hand)
    lines += filter(None, (f"{doing.words}.", doing.note))
    best = plan.view.setup.tables.crew.trades[crew.trade]
    lines.append(", ".join(f"{skill} {crew.skills[skill]}" for skill in best) + ".")
    return "\n".join([*lines, "Click to give an order."] if crew.health else lines)


def _card(canvas: Canvas, box: Box, plan: Plan, hand: int, on: bool) -> None:
    (x, y, wide, high), crew = box, plan.view.get(hand, Crew)
    told = hand in plan.jobs and plan.jobs[hand].insisted
    canvas.plaque(box, "#1d3552" if on else "#170f0a", p.PLAN if on or told else "#5c4526", 6)
    livery, middle = livery_of(plan.view, plan.ship), y + high / 2
    if crew.health:
        canvas.picture(f"crew/{crew.trade}", (x + 7, middle - 18, 21, 36), livery)
    else:
        canvas.picture("crew/down", (x + 3, middle, 29, 12), livery)
    colour, gap = p.TEXT if crew.health else MUTED, min(12, high / 4.4)
    name = canvas.text(crew.name, x + 35, middle - gap, 15, colour, Face.BOLD, room=wide - 92)
    away = crew.spot.ship != plan.ship
    role = f"in {plan.view.get(crew.spot.ship, Ship).name}" if away else crew.trade
    if canvas.measure(role, 13) < wide - 94 - name:
        canvas.text(role, x + 41 + name, middle - gap, 13, p.TARGET if away else p.DIM)
    share = crew.health / plan.view.setup.tables.crew.health
    bar(canvas, (x + wide - 50, middle - gap - 3, 42, 6), share, health_colour(share))
    icon, words, worry, _ = crew_advice.doing(plan, hand)
    colour = p.HAZARD_LIGHT if worry else p.PLAN if told else p.DIM
    canvas.icon(icon, x + 43, middle + gap, 15, colour)
    canvas.text(words, x + 55, middle + gap, 13, colour, room=wide - 60)


def paint_hand(plan: Plan, hand: int, spot: Spot | None, close: Action, scale: float) -> Canvas:
    """`spot` is the one last clicked for this hand, whose other jobs are offered."""
    view, crew, job = plan.view, plan.view.get(hand, Crew), plan.jobs[hand]
    lines = crew_advice.prospects(plan, hand, job)
    canvas = panel(950, 166 + 19 * max(1, len(lines)), scale)
    left = 40 + canvas.text(crew.name, 28, 29, 21, p.GOLD, Face.NAME, room=300)
    health = f"{crew.trade.capitalize()}, health {crew.health} of {view.setup.tables.crew.health}"
    canvas.text(health, left, 30, 15, p.DIM)
    canvas.text(
        "Point at a compartment to see the way, and click to send.",
        884,
        30,
        14,
        p.PLAN,
        align=RIGHT,
    )
    close_button(canvas, close)
    for index, skill in enumerate(Skill):
        x, own = 64 + index * 82, skill in view.setup.tables.crew.trades[crew.trade]
        canvas.text(
            str(crew.skills[skill]), x, 58, 17, p.GOLD if own else p.TEXT, Face.BOLD, CENTRE
        )
        canvas.text(skill, x, 75, 13, p.DIM, align=CENTRE)
        canvas.hotspot((x - 40, 46, 80, 38), tip=f"{skill}\nAdded to the die in its rolls.")
    rule(canvas, (24, 88, 902, 1))
    canvas.icon(crew_advice.ICONS[job.task], 38, 105, 19)
    canvas.text(
        crew_advice.job_words(view, plan.ship, job), 54, 105, 16, p.TEXT, Face.BOLD, room=300
    )
    for row, line in enumerate(lines):
        canvas.text(line, 364, 105 + row * 19, 14, p.TEXT, room=560)
    options, y = job_options(view, hand, spot or crew.spot)[:6], canvas.height - 46
    tip = "Standing orders\nThe quartermaster picks this hand's job each turn."
    release = partial(plan.tell, hand, None)
    button(
        canvas,
        (24, y, 150, 32),
        "Standing orders",
        release,
        on=not job.insisted,
        tip=tip,
        size=14,
        name="Release",
    )
    each = min(150, 748 // max(1, len(options)))
    for index, option in enumerate(options):
        words = crew_advice.job_words(view, plan.ship, option)
        label, order = crew_advice.job_name(view, option), partial(plan.tell, hand, option)
        button(
            canvas,
            (178 + index * each, y, each - 4, 32),
            label,
            order,
            on=option == job,
            tip=words,
            size=14,
            about=option,
        )
    return canvas
