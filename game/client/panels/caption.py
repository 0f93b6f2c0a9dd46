"""The director's caption."""

from functools import partial

from game.client.board.stage import livery_of
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.text import Face
from game.client.widgets.canvas import Canvas, measure
from game.client.widgets.hud import Hud
from game.client.widgets.materials import BRASS, tag
from game.match.log import Remark, Weight
from game.table.state import View


def show_caption(hud: Hud, view: View, remark: Remark, left: float, above: float) -> None:
    """In the middle of what is to the right of `left`, this far above the foot of the screen."""
    room = round(hud.width - left) - 30
    paint = partial(_paint, remark, livery_of(view, remark.ship), room, hud.scale)
    hud.show(
        "caption", (remark, room), paint, "midbottom", (left + hud.width) / 2, hud.height - above
    )


def _paint(remark: Remark, livery: Livery, room: int, scale: float) -> Canvas:
    grand = remark.weight >= Weight.DECISIVE
    natural = 30 if grand else 26
    size = max(
        18,
        min(natural, int(natural * (room - 84) / measure(remark.text, natural, Face.NAME, scale))),
    )
    canvas = tag(
        min(room, round(measure(remark.text, size, Face.NAME, scale)) + 84), 54, scale, BRASS, 8
    )
    canvas.badge(livery, 32, 27, 34)
    canvas.text(remark.text, 60, 27, size, p.GOLD if grand else p.TEXT, Face.NAME, room=room - 76)
    return canvas
