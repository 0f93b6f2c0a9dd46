"""The panels above the console: one section's action, and the heroics."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from game.client.fleet.advice import attack_tip, knockout
from game.client.fleet.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import LEFT, RIGHT, Action, Canvas
from game.client.widgets.controls import Choice, button, button_face, choices, close_button, pager
from game.client.widgets.materials import panel
from game.content.warships import SECTIONS, Section
from game.match.fleet.words import mark_of
from game.match.words import percent
from game.rules.fleet.gunners import smokescreens
from game.rules.fleet.orders import IN_EITHER_PHASE, Effort, Rerolls
from game.rules.fleet.ships import rules_of

_ROWS = 8
_EFFORTS = {
    Effort.RESISTANCE: ("Shake off", "Another roll against each fire, frost or lightning."),
    Effort.BRACE: ("Brace", "+2 to her next Toughness, Fortitude or Will roll in this round."),
    Effort.GRIT: ("Grit", "Her next Toughness roll with penalties, in this round, has none."),
    Effort.PLATING: ("Plating", "The next protection that is hit is a rank higher this round."),
    Effort.SPEED: ("+2 MP", "Two more movement points in this round."),
    Effort.ACTION: ("Action", "A third action, which can be a section's second."),
    Effort.CREW_ACTION: ("Crew Action", "A Crew Action of her own, besides yours."),
    Effort.BONUS: ("Bonus", "+2 to one attack, or a +2 that it has becomes +5."),
    Effort.NO_PENALTIES: ("Steady", "One attack has no penalty for range, smoke or lightning."),
    Effort.RANK: ("+1 rank", "One attack's power is a rank higher."),
    Effort.STUNT: ("Stunt", "One attack becomes an area attack."),
    Effort.RETRY: ("Retry", "If one attack misses, she makes it again."),
    Effort.SMOKE: ("Thick smoke", "Her smokescreen is a rank higher."),
}
_REROLLS = {
    Rerolls.NEVER: ("Never", "Every roll stands."),
    Rerolls.GRAVE: ("To save a section", "Only when a roll would incapacitate one."),
    Rerolls.ANY: ("Any that could help", "Whenever a reroll could change the result."),
}


def paint_section(
    plan: Plan,
    section: Section,
    page: int,
    turn: Callable[[int], None],
    close: Action,
    scale: float,
) -> Canvas:
    view, told = plan.view, dict(plan.intent.told)
    found = [option for option in plan.prospect.options if option.use.section is section]
    found.sort(key=lambda option: option.use.target != plan.intent.target)
    shown, pages = found[page * _ROWS :][:_ROWS], ceil(len(found) / _ROWS)
    canvas = panel(700, 128 + 34 * max(1, len(shown)) + 48 * (pages > 1), scale)
    canvas.text(section.capitalize(), 28, 30, 19, p.GOLD, Face.BOLD)
    close_button(canvas, close)
    picks = [
        Choice("Crew pick", partial(plan.release, section), section not in told),
        Choice(
            "Hold fire",
            partial(plan.tell, section, None),
            (section, None) in told.items(),
            "This section does nothing.",
        ),
    ]
    for use in smokescreens(view, plan.ship, plan.prospect.ready.plight):
        if use.section is section:
            picks.append(
                Choice(
                    "Lay smoke",
                    partial(plan.tell, section, use),
                    told.get(section) == use,
                    "Its rank comes off every attack on her next round.",
                )
            )
    choices(canvas, (130, 15, 150 * len(picks), 30), "Action", picks)
    for title, x, align in (
        ("POWER", 38, LEFT),
        ("ON", 220, LEFT),
        ("TO HIT", 560, RIGHT),
        ("KNOCK OUT", 664, RIGHT),
    ):
        canvas.text(title, x, 74, 13, p.DIM, Face.BOLD, align)
    if not shown:
        canvas.text("It faces nothing within range.", 38, 108, 16, p.DIM)
    for row, option in enumerate(shown):
        box, y, (use, attack, _) = (28, 92 + row * 34, 646, 31), 108 + row * 34, option
        button_face(canvas, box, on=told.get(section) == use)
        canvas.text(attack.power.name, 38, y, 15, room=174)
        canvas.text(mark_of(view, use.target, use.at), 220, y, 15, room=280)
        canvas.text(percent(attack.chance), 560, y, 17, p.TARGET, Face.BOLD, RIGHT)
        canvas.text(percent(knockout(view, option)), 664, y, 17, p.TEXT, Face.BOLD, RIGHT)
        canvas.hotspot(
            box,
            f"Attack {row + 1}",
            partial(plan.tell, section, use),
            attack_tip(view, option),
            about=(use.target,),
        )
    pager(canvas, 250, canvas.height - 66, page, pages, turn)
    return canvas


def paint_heroics(plan: Plan, close: Action, scale: float) -> Canvas:
    canvas, heroics, y = panel(950, 318 if plan.sailing else 354, scale), plan.intent.heroics, 54.0
    canvas.text("Heroics", 28, 30, 19, p.GOLD, Face.BOLD)
    about = "Small edges, paid for with a Hero Point or fatigue. Point at one to see what it does."
    canvas.text(about, 130, 30, 15, p.PLAN)
    close_button(canvas, close)

    def row(title: str, across: int, entries: list[tuple[str, str, bool, dict[str, Any]]]) -> None:
        """Each has its label, its tip, whether it is on, and the change that a click makes."""
        nonlocal y
        canvas.text(title, 28, y + 16, 15, p.DIM)
        for index, (label, tip, on, change) in enumerate(entries):
            wanted, each = plan.heroically(**change), 800 / across
            objection = "" if on else plan.objection(heroics=wanted)
            box = 130 + index % across * each, y + index // across * 36, each - 4, 32
            action, tip = (
                None if objection else partial(plan.edit, heroics=wanted),
                f"{label}\n{tip}\n{objection}",
            )
            button(
                canvas, box, label, action, on=on, tip=tip.strip(), size=14, name=f"{title} {label}"
            )
        y += 36 * ceil(len(entries) / across) + 5

    # Fatigue lasts, so a point is the usual price while there is one.
    paying = heroics.paid if heroics.effort else plan.prospect.ready.spirit.hero_points > 0
    efforts = [
        (each, words)
        for each, words in _EFFORTS.items()
        if each in IN_EITHER_PHASE or plan.sailing == (each is Effort.SPEED)
    ]
    row(
        "Extra Effort",
        5 if plan.sailing else 6,
        [
            (
                label,
                tip,
                on := heroics.effort is each,
                {"effort": None if on else each, "paid": paying and not on},
            )
            for each, (label, tip) in efforts
        ],
    )
    payments = (
        ("Fatigue", "–2 MP until she recovers. A second time, also –2 to every roll.", False),
        ("A Hero Point", "She is not fatigued.", True),
    )
    row(
        "Paid with",
        5,
        [
            (label, tip, bool(heroics.effort) and paying == paid, {"paid": paid})
            for label, tip, paid in payments
        ],
    )
    cures = [
        (
            s.capitalize(),
            "A Hero Point ends Dazed or Staggered there.",
            s in heroics.recover,
            {
                "recover": tuple(
                    each for each in SECTIONS if (each is s) != (each in heroics.recover)
                )
            },
        )
        for s in SECTIONS
    ]
    row(
        "Recover",
        5,
        [
            *cures,
            (
                "Fatigue",
                "A Hero Point takes off a step of it.",
                heroics.rest,
                {"rest": not heroics.rest},
            ),
        ],
    )
    feats = [
        (each, feature)
        for each, feature in rules_of(plan.view).advantages.items()
        if not feature.fortune
    ]
    until = "For a Hero Point, until the end of next round."
    row(
        "Heroic Feat",
        5,
        [
            (
                each.title(),
                f"{feature.about} {until}",
                on := heroics.feat is each,
                {"feat": None if on else each},
            )
            for each, feature in feats
        ],
    )
    asked = plan.prospect.ready.spirit.rerolls
    row(
        "Ask to reroll",
        3,
        [(label, tip, each is asked, {"rerolls": each}) for each, (label, tip) in _REROLLS.items()],
    )
    return canvas
