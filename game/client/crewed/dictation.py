"""A typed line, made into edits to a plan."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.client.crewed.plan import Plan
from game.rules.crewed.drafting import means_for
from game.rules.crewed.notation import MalformedOrder, read_course
from game.rules.crewed.order_line import read_orders
from game.rules.crewed.tethers import lines_holding


def dictate(plan: Plan, line: str) -> bool:
    """False, with the plan saying why, if the line cannot be followed."""
    try:
        spoken = read_orders(plan.view, plan.ship, line)
        for gun, load in spoken.loads.items():
            spoken.wishes[gun] = replace(spoken.wishes.get(gun, plan.wishes(gun)), **load)
        standing, jobs = plan.wishing(spoken.wishes), plan.intent.jobs | spoken.jobs
        means = means_for(plan.view, plan.ship, standing, jobs)
        course = read_course(",".join(spoken.course), partial(plan.flyable, means))
    except MalformedOrder as mistake:
        plan.refuse(str(mistake))
        return False
    if spoken.break_free and (course or not lines_holding(plan.view, plan.ship)):
        plan.refuse("Breaking free takes the pilot's round." if course else "Nothing holds her.")
        return False
    flight: dict[str, Any] = {
        "course": course,
        "goal": None,
        "break_free": spoken.break_free or None,
    }
    flight = flight if spoken.course or spoken.break_free else {}
    if spoken.measures:
        flight |= plan.taking(spoken.measures, flight.get("course"))
    if not plan.edit(standing=standing, jobs=jobs, **flight):
        return False
    for phrase in spoken.course:
        if not set(read_course(phrase, lambda c: len(c) < 2)).issubset(course):
            plan.refuse(f'There is nothing left over for "{phrase}".')
    return True
