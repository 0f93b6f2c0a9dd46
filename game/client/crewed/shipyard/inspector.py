"""The panel of pages beside the slipway."""

from functools import partial

from game.client.crewed.shipyard.bench import Bench, Page
from game.client.crewed.shipyard.form import Form
from game.client.crewed.shipyard.hits import hits_page
from game.client.crewed.shipyard.room_page import room_page
from game.client.crewed.shipyard.ship_page import ship_page
from game.client.crewed.shipyard.trim_page import trim_page
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button
from game.client.widgets.materials import panel

WIDTH = 440
_ROWS = 15  # on the fullest page
_TABS = {
    Page.COMPARTMENT: (128, "The one that is picked out."),
    Page.SHIP: (84, "Her Armor, gear and description."),
    Page.TRIM: (84, "Her size and handling, and how to trade one against another."),
    Page.HITS: (92, "Where shells will strike her."),
}


def paint_inspector(bench: Bench, high: float, scale: float) -> Canvas:
    canvas, x = panel(WIDTH, high, scale), 20
    for page, (wide, about) in _TABS.items():
        turn, tip = partial(bench.turn_to, page), f"{page}\n{about}"
        button(
            canvas,
            (x, 18, wide, 34),
            page,
            turn,
            on=page is bench.page,
            tip=tip,
            name=f"Page {page}",
        )
        x += wide + 4
    form = Form(canvas, 62, min(42, (high - 76) // _ROWS))
    if bench.page is not Page.COMPARTMENT:
        {Page.SHIP: ship_page, Page.TRIM: trim_page, Page.HITS: hits_page}[bench.page](form, bench)
    elif bench.chosen is not None:
        room_page(form, bench, bench.chosen)
    else:
        canvas.icon("spanner", WIDTH / 2, high / 2 - 60, 64, "#6b4f28")
        canvas.text("Click a compartment", WIDTH / 2, high / 2 + 4, 24, p.DIM, Face.NAME, CENTRE)
        words = "to set its Condition, output, gun and crew."
        canvas.text(words, WIDTH / 2, high / 2 + 36, 16, p.DIM, align=CENTRE)
    return canvas
