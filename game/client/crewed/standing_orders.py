"""The panel of a ship's standing orders."""

from functools import partial

from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import Choice, button, choices, close_button
from game.client.widgets.materials import panel
from game.rules.crewed.jobs import Party, Priority
from game.rules.crewed.orders import Slot
from game.rules.crewed.ships import hands_of

_PRIORITIES = {
    Priority.BOARDERS: "Two hands against each boarder who gets inside.",
    Priority.GUNS: "A gunner at each gun, and shells for any that is nearly out.",
    Priority.FIRES: "A hand to each fire, and two to a big one.",
    Priority.REPAIRS: "A hand to each malfunction: the helm first, then engines and furnaces.",
    Priority.HAULING: "Casualties to the sick bay, and shells to the racks.",
}
_PARTIES = {
    Party.NOBODY: "Only those whom you send.",
    Party.MARINES: "The marines cross and make for her bridge.",
    Party.EVERYONE: "All but the helm and the grapples.",
}
_SLOTS = {
    None: "Choose each time that a ship of yours has the choice.",
    Slot.FIRST: "Your ships take the earliest turn left to them.",
    Slot.LAST: "Your ships take the latest turn left to them.",
}
_SPARE = {
    False: ("All rig", "Every idle hand keeps to a station, and adds 2 to Piloting, up to 10."),
    True: (
        "Help and shoot",
        (
            "Loaders help at a gun, for +10 each. Marines shoot from "
            "the deck at anyone in the open. The rest rig."
        ),
    ),
}
_OVERCHARGING = {
    (False, False): ("Only by order", "Nobody risks a malfunction unasked."),
    (True, False): ("In need", "To avert a stall, to hold a grapple, or for a long shot."),
    (True, True): ("For steam too", "A spare hand also forces each tank, and may spring a leak."),
}


def paint_standing_orders(plan: Plan, close: Action, scale: float) -> Canvas:
    crewed = bool(hands_of(plan.view, plan.ship))
    labels = ["Priorities", "Boarding party", "Overcharge", "Spare hands"] * crewed + [
        "First or last"
    ]
    canvas = panel(700, 66 + 40 * len(labels), scale)
    canvas.text("Standing orders", 28, 30, 19, p.GOLD, Face.BOLD)
    close_button(canvas, close)
    for row, label in enumerate(labels):
        canvas.text(label, 28, 70 + row * 40, 15, p.DIM)
    if crewed:
        _for_the_crew(canvas, plan)
    slots = [
        Choice(
            name := (slot or "ask").capitalize(),
            partial(plan.stand, slot=slot),
            slot is plan.intent.standing.slot,
            f"{name}\n{tip}",
        )
        for slot, tip in _SLOTS.items()
    ]
    choices(canvas, (140, 14 + 40 * len(labels), 540, 32), "Slot", slots)
    return canvas


def _for_the_crew(canvas: Canvas, plan: Plan) -> None:
    standing = plan.intent.standing
    canvas.text("The helm is always manned first.", 176, 31, 14, p.DIM)
    for rank, priority in enumerate(standing.priorities):
        order = list(standing.priorities)
        order.insert(rank - 1 if rank else len(order), order.pop(rank))
        title = priority.capitalize()
        tip = f"{title}\n{_PRIORITIES[priority]}\nClick to {'raise it' if rank else 'put it last'}."
        move = partial(plan.stand, priorities=tuple(order))
        box = (140 + rank * 108.8, 54, 104, 32)
        button(
            canvas, box, f"{rank + 1}. {title}", move, tip=tip, size=14, name=f"Priority {title}"
        )
    parties = [
        Choice(
            name := party.capitalize(),
            partial(plan.stand, party=party),
            party is standing.party,
            f"{name}\n{tip}",
        )
        for party, tip in _PARTIES.items()
    ]
    choices(canvas, (140, 94, 540, 32), "Party", parties)
    risks = [
        Choice(
            name,
            partial(plan.stand, overcharge=may, force_tanks=tanks),
            (may, tanks) == (standing.overcharge, standing.force_tanks),
            f"{name}\n{tip}",
        )
        for (may, tanks), (name, tip) in _OVERCHARGING.items()
    ]
    choices(canvas, (140, 134, 540, 32), "Overcharge", risks)
    spare = [
        Choice(
            name,
            partial(plan.stand, lend_hands=lend),
            lend is standing.lend_hands,
            f"{name}\n{tip}",
        )
        for lend, (name, tip) in _SPARE.items()
    ]
    choices(canvas, (140, 174, 540, 32), "Spare", spare)
