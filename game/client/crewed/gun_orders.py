"""One gun's orders, for a commander who will not leave them to the gunner."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.client.crewed import advice
from game.client.crewed.gun_advice import gun_facts, order_for, shell_odds
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Action, Canvas
from game.client.widgets.controls import Choice, beside, button, choices, close_button, stepper
from game.client.widgets.materials import panel
from game.content.layout import layout_of
from game.content.tables import quality_named
from game.match.crewed.words import room_name
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.components import Position, Room
from game.rules.crewed.gun_crews import battery_mates
from game.rules.crewed.gunnery import piece, reach_of
from game.rules.crewed.orders import Moment
from game.rules.crewed.overcharging import overcharge_table
from game.rules.crewed.preview import PlannedShot
from game.table.components import Ship

_LEFT, _WIDE, _ROW = 112, 500, 40
_WHEN = {
    None: ("Crew pick", "The best shot that the course offers."),
    Moment.START: ("At start", "Before the ship moves."),
    Moment.IN_RANGE: ("In range", "As soon as the target is within the range of engagement."),
    Moment.END: ("At end", "After the ship has moved."),
}


def paint_gun_orders(plan: Plan, gun: int, close: Action, scale: float) -> Canvas:
    view, fitted, rows = plan.view, piece(plan.view, gun), _rows(plan, gun)
    calls = not (fitted.quality.indirect or fitted.quality.lock_on)
    canvas = panel(632, 66 + _ROW * (len(rows) + 2 + calls), scale)
    name = room_name(view, plan.ship, view.get(gun, Room).index)
    canvas.text(name, 28, 30, 19, p.GOLD, Face.BOLD)
    canvas.hotspot((20, 14, 380, 32), tip=f"{name}\n{gun_facts(view, gun)}")
    close_button(canvas, close)
    keep = "Keep these orders\nThey stand in later turns, until you change them."
    lasting, on = partial(plan.toggle_lasting, gun), gun in plan.intent.lasting
    button(canvas, (420, 15, 152, 30), "Keep these orders", lasting, on=on, tip=keep, size=14)
    for row, (label, options) in enumerate(rows.items()):
        canvas.text(label, 28, 70 + row * _ROW, 15, p.DIM)
        choices(canvas, (_LEFT, 54 + row * _ROW, _WIDE, 32), label, options)
    _aim(canvas, plan, gun, 54 + len(rows) * _ROW, calls)
    return canvas


def _rows(plan: Plan, gun: int) -> dict[str, list[Choice]]:
    """Only those that this gun has a use for."""
    view, wish, want = plan.view, plan.wishes(gun), partial(plan.wish, [gun])
    fitted, mates = piece(view, gun), battery_mates(view, gun)
    natural = fitted.quality.natural
    unbidden = "Instinct" if natural else "Crew pick"

    def row(
        field: str, options: Iterable[tuple[str, object, str]], guns: Sequence[int] = ()
    ) -> list[Choice]:
        pick = (unbidden, None, "")
        return [
            Choice(
                label,
                partial(plan.wish, [gun, *guns], **{field: value}),
                getattr(wish, field) == value,
                tip and f"{label}\n{tip}",
            )
            for label, value, tip in (pick, *options)
        ]

    whens = _WHEN | {None: (unbidden, _WHEN[None][1])}
    times = [
        Choice(
            label,
            partial(want, hold=False, when=moment),
            not wish.hold and wish.when is moment,
            f"{label}\n{tip}",
        )
        for moment, (label, tip) in whens.items()
    ]
    hold = "Hold back" if natural else "Hold fire"
    tip = f"{hold}\n" + ("No attack with this." if natural else "Saves the shell and the steam.")
    times.append(Choice(hold, partial(want, hold=True), wish.hold, tip))
    rows = {"Attack" if natural else "Fire": times}
    if len(arcs := ARCS[fitted.mount]) > 1:
        rows["Arc"] = row(
            "arc", ((arc.capitalize(), arc, f"Traverse to the {arc} arc.") for arc in arcs)
        )
    if overcharge_table(view, gun):
        gunner = plan.manned.get(gun, Position).holder
        odds = advice.overcharge_odds(plan, gun, gunner, " Damage") if gunner else ""
        tip = f"{odds}.\nWith no gain the gun does not fire, and the steam is spent."
        rows["Overcharge"] = row("overcharge", (("Never", False, tip), ("Always", True, tip)))
    if shells := fitted.cannon.shells:
        about = {"": "Plain shot, at full Damage."} | {
            s: quality_named(view.setup.tables, s).about for s in shells
        }
        loads = (
            (s.capitalize() or "Solid", s, f"{tip}{shell_odds(plan, gun, s)}")
            for s, tip in about.items()
        )
        rows["Shell"] = row("shell", loads, mates)
    if mates:
        tip = (
            f"All {1 + len(mates)} fire on one roll, with +10 for each gun after the first. "
            "A total 20 or more over gives extra hits. They then load together."
        )
        rows["Battery"] = row(
            "battery",
            (("Singly", False, "Each gun rolls for itself."), ("As one", True, tip)),
            mates,
        )
    if fitted.cannon.salvo > 1:
        tip = (
            f"Launches {fitted.cannon.salvo} at once, "
            "and takes a round longer to load for each extra."
        )
        rows["Launch"] = row("salvo", (("Single", False, "One torpedo."), ("Salvo", True, tip)))
    return rows


def _aim(canvas: Canvas, plan: Plan, gun: int, y: float, calls: bool) -> None:
    view, wish, want = plan.view, plan.wishes(gun), partial(plan.wish, [gun])
    order, shot = order_for(plan, gun), plan.forecast.shots.get(gun)
    spaces, reach = order.range if order else 1, reach_of(view, gun, bool(wish.overcharge))
    steps = [partial(want, range=min(reach, max(1, spaces + step))) for step in (-1, 1)]
    stepper(canvas, y, "Range", f"Range {spaces}", wish.range, partial(want, range=None), steps)
    enemies = view.enemies(plan.ship)
    target = wish.target or (shot.line.target if isinstance(shot, PlannedShot) else None)
    steps = [partial(want, target=beside(enemies, target, step)) for step in (-1, 1)]
    name = view.get(target, Ship).name if target else "The nearest enemy"
    stepper(canvas, y + _ROW, "Target", name, wish.target, partial(want, target=None), steps)
    if not calls:
        return
    target, called = target or enemies[0], order.called if order else None
    rooms = [None, *(room for deck in layout_of(view.design(target)).decks for room in deck)]
    others = (beside(rooms, called, step) for step in (-1, 1))
    steps = [partial(want, target=target, called=room, uncalled=room is None) for room in others]
    name = "None" if called is None else room_name(view, target, called)
    wished, release = wish.uncalled or wish.called, partial(want, called=None, uncalled=False)
    stepper(canvas, y + 2 * _ROW, "Call", name, wished, release, steps)
