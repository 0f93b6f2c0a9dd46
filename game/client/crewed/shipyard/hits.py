"""The inspector's page for her hit table. The dice themselves are written on the cutaway."""

from collections import defaultdict
from functools import partial

from game.client.crewed.shipyard import words
from game.client.crewed.shipyard.bench import Bench, Page
from game.client.crewed.shipyard.form import Form
from game.client.paint import palette as p
from game.client.paint.text import Face as Type
from game.client.widgets.canvas import RIGHT
from game.client.widgets.controls import Choice, bar
from game.content.layout import Face, layout_of
from game.content.ships import Design, Kind
from game.rules.crewed.hit_table import entries, look_up
from game.table.checks import FACES

_END_ON = "A shell enters at the end of a deck, and what is left of it carries on along that deck."
_FROM = {
    Face.PORT: ("Abeam", "Any compartment may be hit, and overkill is lost."),
    Face.FORE: ("Ahead", _END_ON),
    Face.AFT: ("Astern", _END_ON),
}
_MOST_LISTED = 12


def dice_for(design: Design, face: Face) -> dict[int, list[int]]:
    rows, dice = entries(layout_of(design), face), defaultdict(list)
    for die in FACES:
        dice[look_up(rows, die)].append(die)
    return dice


def written(dice: list[int]) -> str:
    return f"{dice[0]}" + f"–{dice[-1]}" * (len(dice) > 1)


def hits_page(form: Form, bench: Bench) -> None:
    design, canvas = bench.design, form.canvas
    sides = [
        Choice(name, partial(bench.turn_to, Page.HITS, face), face is bench.hit_from, about)
        for face, (name, about) in _FROM.items()
    ]
    form.options("From", sides, 3)
    form.note(f"{_FROM[bench.hit_from][1]} The cutaway shows each one's faces of the D100.")
    kinds: defaultdict[Kind, dict[int, list[int]]] = defaultdict(dict)
    for number, dice in dice_for(design, bench.hit_from).items():
        kinds[design.compartments[number].kind][number] = dice
    shares = {kind: sum(map(len, rooms.values())) for kind, rooms in kinds.items()}
    for kind in sorted(shares, key=lambda kind: -shares[kind]):
        x, y, wide, high = box = form.row(32)
        name, middle = words.kind_name(design, kind), y + high / 2
        canvas.text(name, x, middle, 16)
        bar(
            canvas,
            (x + 110, middle - 6, wide - 166, 12),
            shares[kind] / max(shares.values()),
            p.BRASS,
        )
        canvas.text(f"{shares[kind]}%", x + wide, middle, 16, p.TEXT, Type.BOLD, RIGHT)
        rows = [f"{written(d)}: {words.room_name(design, n)}" for n, d in kinds[kind].items()]
        more = ["…"] * (len(rows) > _MOST_LISTED)
        canvas.hotspot(box, f"Hits on {name}", tip="\n".join((name, *rows[:_MOST_LISTED], *more)))
