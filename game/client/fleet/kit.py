"""The fleet rules' part of the battle screen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.ai.thought import Choice
from game.client.board.camera import Camera
from game.client.board.labels import Labels
from game.client.board.stage import Stage
from game.client.board.weather import Outlook
from game.client.fleet.choreography import choreograph
from game.client.fleet.console import stars
from game.client.fleet.grid import draw_grid
from game.client.fleet.looks import appearance, spot, worst_status
from game.client.fleet.planner import Planner
from game.client.fleet.reroll_prompt import RerollPrompt
from game.client.fleet.sheet import paint_sheet
from game.client.guide import Guide
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.files import png_bytes
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.content.files import write_bytes
from game.content.warships import SECTIONS
from game.match.fleet import narration
from game.match.fleet.debrief import debrief
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Plight, Proceedings, Spirits, Status
from game.rules.fleet.events import Fired
from game.rules.fleet.orders import REROLL
from game.rules.fleet.ships import rules_of
from game.table.components import TABLE, Decision
from game.table.events import Event, Order
from game.table.state import View

_INK = 'stroke="#120b06" stroke-width="1.6"'
_CROSS = "M4 1L9 6L14 1L17 4L12 9L17 14L14 17L9 12L4 17L1 14L6 9L1 4Z"
_PALL = (
    '<radialGradient id="p"><stop offset=".3" stop-color="#d9dde0" stop-opacity=".62"/>'
    '<stop offset="1" stop-color="#aeb6bd" stop-opacity="0"/></radialGradient>'
) + "".join(
    '<circle cx="{:.0f}" cy="{:.0f}" r="{}" fill="url(#p)"/>'.format(
        *shapes.polar((50, 50), 29 + n % 2 * 4, n * 40), 20 - n % 2 * 4
    )
    for n in range(9)
)
# A shape for each, so that colour is not needed.
_MARKS = {
    Status.DAZED: f'<circle cx="9" cy="9" r="5.5" fill="{p.DAMAGED}" {_INK}/>',
    Status.STAGGERED: f'<path d="M9 1L17 15.5H1Z" fill="#ff9a3c" {_INK}/>',
    Status.INCAPACITATED: f'<path d="{_CROSS}" fill="{p.BURNING}" {_INK}/>',
}


class FleetKit:
    guide = Guide(
        "fleet",
        (
            ("Click a blue hex", "go there; drag to set her facing"),
            ("Click an enemy", "make her the target"),
            ("1 to 4", "a section's action"),
            ("Y, N", "reroll, or let the roll stand"),
            ("Right-drag; wheel", "pan; zoom"),
        ),
        {
            "forward": "advance",
            "turn to port": "turn to port; take aim",
            "turn to starboard": "to starboard; rally",
            "slide left": "slip left; power attack",
            "slide right": "slip right; accurate",
            "ascend": "repair",
            "seamanship": "heroics",
            **dict.fromkeys(("reverse", "descend", "dive", "ram or break free", "overcharge"), ""),
            **dict.fromkeys(("type orders", "crew", "standing orders", "all to stations"), ""),
        },
    )

    def __init__(self) -> None:
        self.subject: int | None = None
        self._folded = False

    narrate = staticmethod(narration.narrate)
    remark = staticmethod(narration.remark)
    decisive = staticmethod(narration.decisive)
    report = staticmethod(debrief)
    appearance = staticmethod(appearance)
    choreograph = staticmethod(choreograph)

    def eventful(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Fired) for event in events)

    def outlook(self, view: View) -> Outlook | None:
        """These rules have no weather."""
        return None

    def decider(
        self,
        view: View,
        decision: Decision,
        submit: Callable[[Order], None],
        suggest: Callable[[], Choice],
    ) -> Decider:
        if decision.kind == REROLL:
            return RerollPrompt(view, decision.ship, submit)
        return Planner(view, decision, submit, suggest)

    def update(self, seconds: float, calm: bool) -> None:
        """Nothing on a sheet moves."""

    def draw_on_the_ground(
        self, screen: pygame.Surface, camera: Camera, view: View, scale: float
    ) -> None:
        draw_grid(screen, camera, board_of(view), ruled=view.setup.terrain.hexes is not None)

    def draw_in_the_sky(
        self, screen: pygame.Surface, camera: Camera, view: View, stage: Stage, scale: float
    ) -> list[pygame.Rect]:
        for ship, token in stage.flying().items():
            plight = view.get(ship, Plight)
            if plight.now.smoke:
                pixels = round((token.design.length + 1.2) * min(camera.zoom, 120) / 8) * 8
                pall = shapes.drawing(_PALL, 100, 100, max(8, pixels) / 100)
                screen.blit(pall, pall.get_rect(center=camera.to_screen(*token.at)))
            for section in SECTIONS:
                if status := worst_status(plight, section):
                    mark, (ahead, across) = (
                        shapes.drawing(_MARKS[status], 18, 18, scale),
                        spot(token.design, section),
                    )
                    screen.blit(
                        mark,
                        mark.get_rect(
                            center=camera.to_screen(*token.along(ahead * 1.2, across * 1.6))
                        ),
                    )
        return []

    def label(
        self, screen: pygame.Surface, camera: Camera, view: View, labels: Labels, hud: Hud
    ) -> None:
        """There is nothing on the map but ships."""

    def show_aside(self, hud: Hud, view: View, decider: Decider | None) -> None:
        top = max(
            (rect.bottom for name, rect in hud.panels().items() if name == "live"),
            default=72 * hud.scale,
        )
        key = view.get(TABLE, Proceedings), view.get(TABLE, Spirits)
        hud.show(
            "aside", key, partial(_paint_phase, view, hud.scale), "topleft", 10, top / hud.scale + 6
        )

    def _fold(self) -> None:
        self._folded = not self._folded

    def show_sheet(self, hud: Hud, view: View, decider: Decider | None) -> pygame.Rect | None:
        if (ship := self.subject) is None:
            return None
        key, paint = (
            (ship, view.get(ship, Plight), self._folded),
            partial(paint_sheet, view, ship, self._fold, self._folded, hud.scale),
        )
        return hud.show("sheet", key, paint, "bottomleft", 10, hud.height - 10)

    def print_sheet(self, view: View, ship: int, path: Path) -> None:
        write_bytes(path, png_bytes(paint_sheet(view, ship, None, False, 2.5).surface))


def _paint_phase(view: View, scale: float) -> Canvas:
    spirits = view.get(TABLE, Spirits).sides
    canvas = panel(210, 76 + 28 * len(spirits), scale)
    canvas.text(
        f"{view.get(TABLE, Proceedings).phase.capitalize()} phase",
        105,
        26,
        20,
        p.GOLD,
        Face.NAME,
        CENTRE,
    )
    canvas.text("HERO POINTS", 105, 54, 12, p.DIM, Face.BOLD, CENTRE)
    for side, spirit in enumerate(spirits):
        canvas.badge(p.LIVERIES[side], 44, 77 + 28 * side, 22)
        stars(
            canvas,
            122,
            77 + 28 * side,
            23,
            spirit.hero_points,
            spirit.hero_points,
            rules_of(view).hero_points,
        )
    canvas.hotspot(
        (0, 0, canvas.width, canvas.height),
        tip="The phase, and each side's Hero Points\nEvery ship moves, and then every ship fires.",
    )
    return canvas
