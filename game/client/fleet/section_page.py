"""One section of a fleet ship in the shipyard: its pool of points, and its powers."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.client.fleet.range_table import least_height, paint_range_table
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Canvas, Entry
from game.client.widgets.controls import bar, beside, button
from game.client.widgets.entries import field
from game.client.widgets.materials import panel
from game.content.point_buy import cost_of, overspending, spent_on
from game.content.ships import LONGEST_NAME
from game.content.tables import standard_tables
from game.content.warships import MOST_POWERS, Effect, Element, Power, Reach, Section
from game.match.fleet.words import power_in_words
from game.rules.fleet.ships import warship_of
from game.table.state import View

_NEW = {
    "weapon": (Power("Guns", 6, attack=6), "An attack."),
    "plating": (
        Power("Plating", 1, Effect.PROTECTION),
        "Each rank adds 1 to this section's Toughness.",
    ),
    "smoke": (
        Power("Smoke pots", 2, Effect.SMOKESCREEN),
        "An action: its rank comes off attacks on her.",
    ),
}
_MOST_INCREASES = 3


def spinner(
    canvas: Canvas,
    x: float,
    y: float,
    wide: float,
    name: str,
    value: int,
    within: range,
    set_: Callable[[int], None],
    tip: str,
    label: str = "",
) -> None:
    canvas.plaque((x + 32, y, wide - 64, 32), "#170f0a", "#5c4526")
    canvas.text(f"{label or name} {value}", x + wide / 2, y + 16, 16, align=CENTRE)
    canvas.hotspot((x + 32, y, wide - 64, 32), tip=tip)
    for step, word, icon, left in ((-1, "less", "left", x), (1, "more", "right", x + wide - 30)):
        action = partial(set_, value + step) if value + step in within else None
        button(canvas, (left, y, 30, 32), "", action, name=f"{name} {word}", icon=icon, tip=tip)


def paint_section(
    view: View,
    section: Section,
    change: Callable[..., None],
    size: tuple[float, float],
    scale: float,
) -> Canvas:
    """The view is of her and her rival."""
    warship = warship_of(view, view.ships[0])
    canvas, rules, powers, title = (
        panel(*size, scale),
        standard_tables().fleet,
        warship.powers(section),
        section.capitalize(),
    )
    spent, pool = spent_on(warship, section, rules), rules.type_of(warship).pools[section]
    canvas.text(title, 26, 30, 23, p.GOLD, Face.NAME)
    ink = p.HAZARD_LIGHT if spent > pool else p.TEXT
    canvas.text(f"{spent} of {pool} points", canvas.width - 26, 30, 17, ink, Face.BOLD, RIGHT)
    bar(
        canvas,
        (160, 25, canvas.width - 330, 10),
        spent / pool,
        p.BURNING if spent > pool else p.SOUND,
    )
    canvas.hotspot(
        (160, 16, canvas.width - 180, 28), tip=f"{title}\nEach section has a pool of its own."
    )
    y = 54.0
    for number, power in enumerate(powers):

        def amend(number: int = number, **changes: Any) -> None:
            amended = (replace(powers[number], **changes),) * bool(changes)
            change(**{section: (*powers[:number], *amended, *powers[number + 1 :])})

        y = _power(canvas, y, f"{title} {number + 1}", power, amend)
    for index, (name, (power, about)) in enumerate(_NEW.items()):
        alone = power.effect is Effect.DAMAGE or all(
            each.effect is not power.effect for each in powers
        )
        names = (power.name + f" {n}" * (n > 1) for n in count(1))
        unused = next(name for name in names if all(each.name != name for each in powers))
        add = (
            partial(change, **{section: (*powers, replace(power, name=unused))})
            if alone and len(powers) < MOST_POWERS
            else None
        )
        button(
            canvas,
            (24 + index * 126, y, 120, 32),
            f"Add {name}",
            add,
            name=f"{title} add {name}",
            tip=about,
            size=15,
        )
    if section in (Section.PORT, Section.STARBOARD):
        copy, other = partial(change, **{section.opposite: powers}), section.opposite
        button(
            canvas,
            (canvas.width - 194, y, 170, 32),
            f"Copy to {other}",
            copy,
            tip="Makes both sides alike.",
            size=15,
        )
    flaws = [
        flaw.cause for flaw in overspending(warship, rules) if flaw.place.split()[0] == section
    ]
    foot = canvas.height - (42 if flaws else 22)
    if (high := min(170, foot - y - 42)) >= least_height(powers):
        paint_range_table(canvas, (24, foot - high, canvas.width - 48, high), view, section)
    canvas.text(
        " ".join(cause[:1].upper() + cause[1:] for cause in flaws),
        26,
        canvas.height - 24,
        16,
        p.HAZARD_LIGHT,
        Face.BOLD,
        room=canvas.width - 52,
    )
    return canvas


def _power(canvas: Canvas, y: float, name: str, power: Power, amend: Callable[..., None]) -> float:
    """To amend nothing is to take it out. Returns where the next goes."""
    rules, right = standard_tables().fleet, canvas.width - 24
    field(
        canvas,
        (24, y, right - 382, 32),
        f"{name} name",
        Entry(power.name, lambda words: amend(name=words), LONGEST_NAME),
        "Its name",
        16,
    )
    ranks, capped = (
        range(1, rules.most_ranks[power.effect] + 1),
        f"Attack and rank share {rules.cap} at most.",
    )
    weapon = power.effect is Effect.DAMAGE
    spinner(
        canvas,
        right - 352,
        y,
        130,
        f"{name} rank",
        power.rank,
        ranks,
        lambda n: amend(rank=n),
        f"Its damage. {capped}" if weapon else power.effect.capitalize(),
        "Rank",
    )
    canvas.text(str(cost_of(power, rules)), right - 44, y + 16, 19, p.GOLD, Face.BOLD, RIGHT)
    canvas.hotspot((right - 74, y, 34, 32), tip=f"What it costs\n{power_in_words(power, rules)}")
    button(
        canvas,
        (right - 34, y, 34, 32),
        "",
        amend,
        name=f"{name} remove",
        icon="clear",
        tip="Take it out",
    )
    if not weapon:
        return y + 42
    tip = f"A point for each {rules.costs.attack_a_point}. {capped}"
    spinner(
        canvas,
        right - 216,
        y,
        140,
        f"{name} attack",
        power.attack,
        range(rules.cap + 1),
        lambda n: amend(attack=n),
        tip,
        "Attack",
    )
    costs, elements = rules.costs, [None, *Element]
    each_rank = ", ".join(f"{reach} {cost}" for reach, cost in costs.damage.items())
    extras: tuple[tuple[str, str, Any, str], ...] = (
        (
            "range",
            power.range.capitalize(),
            beside(list(Reach), power.range, 1),
            f"For each rank: {each_rank}.",
        ),
        (
            "increased_range",
            f"+{power.increased_range * rules.more_hexes} hexes",
            (power.increased_range + 1) % (_MOST_INCREASES + 1),
            f"Each step costs {costs.increased_range} a rank.",
        ),
        (
            "area",
            "Area" if power.area else "One section",
            not power.area,
            f"An area attack strikes two sections, for {costs.area} a rank.",
        ),
        (
            "element",
            (power.element or "no element").capitalize(),
            beside(elements, power.element, 1),
            f"An element costs {costs.element} a rank.",
        ),
    )
    each = (right - 20) / len(extras)
    for index, (key, label, then, tip) in enumerate(extras):
        on, box = (
            key != "range" and bool(getattr(power, key)),
            (24 + index * each, y + 35, each - 4, 28),
        )
        button(
            canvas,
            box,
            label,
            partial(amend, **{key: then}),
            on=on,
            name=f"{name} {key}",
            tip=f"Click for the next\n{tip}",
            size=14,
        )
    return y + 74
