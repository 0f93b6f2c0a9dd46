"""The shipyard's page for a fleet ship: her scores and Advantages, beside her four sections."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace

from game.client.fleet.range_table import facing_off
from game.client.fleet.section_page import paint_section, spinner
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.shipyard.editor import Yard
from game.client.scenes.shipyard.proving_ground import rival_of
from game.client.skirmish.galleries import paint_portrait
from game.client.widgets.canvas import RIGHT, Box, Canvas
from game.client.widgets.controls import Choice, beside, button, button_face, choices
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.content.library import LOOKS, in_her_looks
from game.content.point_buy import overspending, spent_on_advantages
from game.content.ships import Design
from game.content.tables import standard_tables
from game.content.warships import SECTIONS, Advantage, Power, Warship
from game.content.yard.ship_file import warship_as_toml
from game.match.fleet.post_mortem import post_mortem

_WIDTH, _GAP = 430, 6
_PAIRS = (
    (
        "dodge",
        "toughness",
        "Dodge + 10 is what an attack must exceed. Toughness resists its damage.",
    ),
    ("fortitude", "will", "Fortitude resists fire and frost, and Will resists lightning."),
)


class PointBuy:
    post_mortem = staticmethod(post_mortem)

    def __init__(self, yard: Yard) -> None:
        self._yard, self._rules = yard, standard_tables().fleet

    def hulls(self) -> dict[Design, str]:
        guns = (Power("Guns", 10, attack=10),)
        light = Warship(
            "fleet",
            "New fleet escort",
            1,
            "corvette",
            11,
            9,
            10,
            10,
            bow=guns,
            port=guns,
            starboard=guns,
        )
        heavy = replace(
            light, name="New fleet flagship", type=2, silhouette="frigate", dodge=8, toughness=12
        )
        return {
            in_her_looks(light): "Type 1, for the fleet rules: two hexes",
            in_her_looks(heavy): "Type 2, for the fleet rules: three hexes",
        }

    def knows(self, design: Design) -> bool:
        return _warship(design).silhouette in LOOKS

    def take_in(self, design: Design) -> Design:
        return design

    def renamed(self, design: Design, name: str) -> Design:
        return in_her_looks(replace(_warship(design), name=name))

    def objections(self, design: Design) -> Sequence[str]:
        return [
            f"{flaw.place.capitalize()}: {flaw.cause}"
            for flaw in overspending(_warship(design), self._rules)
        ]

    def as_text(self, design: Design) -> str:
        return warship_as_toml(_warship(design))

    def handle(self, event: pygame.Event, hud: Hud) -> bool:
        return False

    def _change(self, **changes: Any) -> None:
        board = self._yard.board
        board.change(in_her_looks(replace(_warship(board.design), **changes)))

    def show(self, hud: Hud, area: Box) -> None:
        (left, top, width, height), design = area, self._yard.board.design
        hud.show(
            "scores",
            (design, height),
            partial(self._paint, design, height, hud.scale),
            "topleft",
            left,
            top,
        )
        size = (width - _WIDTH) // 2 - _GAP, (height - _GAP) // 2
        view = facing_off(design, rival_of(self._yard.board))
        for section in SECTIONS:
            # Port and starboard are side by side, beneath the bow and stern.
            column, row = ((0, 0), (0, 1), (1, 1), (1, 0))[section.number]
            paint = partial(paint_section, view, section, self._change, size, hud.scale)
            x, y = left + _WIDTH + _GAP + column * (size[0] + _GAP), top + row * (size[1] + _GAP)
            hud.show(section, (view, size), paint, "topleft", x, y)

    def _paint(self, design: Design, height: float, scale: float) -> Canvas:
        canvas, warship, rules = panel(_WIDTH, height, scale), _warship(design), self._rules
        portrait = Canvas(_WIDTH - 44, 150, scale, opaque=True)
        paint_portrait(design, p.LIVERIES[0], portrait)
        canvas.paste(portrait.surface, 22, 20)
        for step, icon, x in ((-1, "left", 28), (1, "right", _WIDTH - 64)):
            look = partial(self._change, silhouette=beside(LOOKS, warship.silhouette, step))
            button(
                canvas,
                (x, 76, 36, 38),
                "",
                look,
                name=f"Look {icon}",
                icon=icon,
                tip="Another look. It changes no rule.",
            )
        types = [
            Choice(
                f"Type {n}",
                partial(self._change, type=n),
                warship.type == n,
                f"{each.hexes} hexes, {each.mp} MP, Systems {each.systems}",
            )
            for n, each in enumerate(rules.types, 1)
        ]
        choices(canvas, (22, 180, _WIDTH - 44, 38), "Hull", types, 17)
        for row, (one, other, tip) in enumerate(_PAIRS):
            y, score = 230 + row * 42, getattr(warship, one)

            def share(score: int, one: str = one, other: str = other) -> None:
                self._change(**{one: score, other: rules.cap - score})

            spinner(
                canvas,
                22,
                y,
                214,
                one.capitalize(),
                score,
                range(rules.cap + 1),
                share,
                f"{tip} The two share {rules.cap}.",
            )
            canvas.text(f"{other.capitalize()} {getattr(warship, other)}", 256, y + 16, 18)
        self._advantages(canvas, warship, 334)
        return canvas

    def _advantages(self, canvas: Canvas, warship: Warship, top: float) -> None:
        rules, spent = self._rules, spent_on_advantages(warship, self._rules)
        canvas.text("Advantages", 22, top, 21, p.GOLD, Face.NAME)
        ink = p.HAZARD_LIGHT if spent > rules.advantage_points else p.TEXT
        canvas.text(
            f"{spent} of {rules.advantage_points} points",
            _WIDTH - 22,
            top,
            17,
            ink,
            Face.BOLD,
            RIGHT,
        )
        each = min(52, (canvas.height - top - 40) / len(rules.advantages))
        for row, (advantage, feature) in enumerate(rules.advantages.items()):
            y, ranks = top + 22 + row * each, warship.advantages.count(advantage)
            box, others = (
                (22, y, _WIDTH - 44, each - 3),
                [a for a in warship.advantages if a is not advantage],
            )
            button_face(canvas, box, on=bool(ranks))
            name = advantage.title() + f" {ranks}" * (ranks > 1)
            canvas.text(name, 32, y + each / 2 - 10, 16, p.TEXT, Face.BOLD)
            canvas.text(
                feature.about,
                32,
                y + each / 2 + 8,
                13,
                p.TEXT if ranks else p.DIM,
                room=_WIDTH - 64,
            )
            canvas.text(
                str(feature.cost * max(1, ranks)),
                _WIDTH - 32,
                y + each / 2 - 10,
                16,
                p.GOLD,
                Face.BOLD,
                RIGHT,
            )
            taken: list[Advantage] = sorted(
                [*others, *[advantage] * ((ranks + 1) % (feature.ranks + 1))]
            )
            tip = f"{advantage.title()}\n{feature.about} Click to take or drop it."
            canvas.hotspot(
                box, advantage.title(), partial(self._change, advantages=tuple(taken)), tip
            )


def _warship(design: Design) -> Warship:
    assert design.warship
    return design.warship
