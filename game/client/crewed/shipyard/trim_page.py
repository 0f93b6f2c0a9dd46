"""The inspector's page for trading one figure against another."""

from functools import partial

from game.client.crewed.shipyard.bench import Bench
from game.client.crewed.shipyard.form import Dial, Form
from game.client.crewed.shipyard.sums import per_unit, signed, sum_of
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT
from game.client.widgets.controls import bar, button
from game.content.yard.edits import trimmed
from game.content.yard.figures import fine_work, rated, reckonings
from game.content.yard.table import Figure, shipbuilding


def trim_page(form: Form, bench: Bench) -> None:
    design, table, canvas = bench.design, shipbuilding(), form.canvas
    (x, y, wide, high), used = form.row(), fine_work(design)
    middle, colour = y + high / 2, p.BURNING if used > table.fine_work else p.SOUND
    canvas.text("Fine work", x, middle, 16, p.GOLD, Face.BOLD)
    bar(canvas, (x + 82, middle - 6, wide - 268, 12), used / table.fine_work, colour)
    words = f"{used} of {table.fine_work}".replace("-", "–")
    canvas.text(words, x + wide - 120, middle, 15, colour, Face.BOLD, RIGHT)
    shares = [
        f"{figure}: {each.fine_work:+.1f}"
        for figure, each in reckonings(design).items()
        if each.fine_work
    ]
    about = (
        "Trimming a figure in her favour takes fine work. Trimming one against her gives some back."
    )
    canvas.hotspot(
        (x, y, wide - 116, high), "Fine work", tip="\n".join(("Fine work", about, *shares))
    )
    tip = "No trim\nPuts every figure back to its rating."
    button(
        canvas,
        (x + wide - 111, y, 111, high),
        "No trim",
        partial(bench.edit, rated, {}),
        tip=tip,
        size=15,
    )

    def trim(figure: Figure, rating: int, value: int) -> None:
        bench.edit(trimmed, figure, value - rating)

    for figure, each in reckonings(design).items():
        change, rule = partial(trim, figure, each.rating), table.figures[figure]
        dial = Dial(each.value, (each.least, each.most), change, rule.step, per_unit(figure))
        aside = signed(each.trim / per_unit(figure)) if each.trim else ""
        form.number(figure, dial, sum_of(figure, each), aside)
