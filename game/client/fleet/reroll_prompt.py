"""Asks whether a roll should stand."""

from collections.abc import Callable
from functools import partial

import pygame

from game.client.board.camera import Point
from game.client.board.stage import livery_of
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.client.widgets.stack import Stack
from game.content.lessons import Step
from game.match.words import percent, sum_of
from game.rules.fleet.components import Offer
from game.rules.fleet.heroics import free_rerolls
from game.rules.fleet.orders import Reroll
from game.rules.fleet.ships import spirit_of
from game.table.components import TABLE, Pose, Ship
from game.table.events import Order
from game.table.state import View


class RerollPrompt(Decider):
    def __init__(self, view: View, ship: int, submit: Callable[[Order], None]) -> None:
        self._view, self._ship, self._submit = view, ship, submit

    def lay_out(self, hud: Hud) -> None:
        Stack(hud).panel("reroll", self, partial(self._paint, hud.scale))

    def demonstrate(self, step: Step) -> None:
        self._submit(Reroll(taken=True))

    def focus(self) -> list[Point]:
        pose = self._view.get(self._ship, Pose)
        return [(pose.x, pose.y)]

    def _paint(self, scale: float) -> Canvas:
        view, ship, canvas = self._view, self._ship, panel(700, 196, scale)
        offer, left = view.get(TABLE, Offer), spirit_of(view, ship).hero_points
        assert offer.check
        canvas.badge(livery_of(view, ship), 44, 40, 32)
        canvas.text(
            f"{view.get(ship, Ship).name}: {offer.stake}", 70, 40, 24, p.TEXT, Face.NAME, room=600
        )
        price = (
            "is free, by her Luck"
            if free_rerolls(view, ship)
            else f"costs 1 of your {left} Hero Points"
            if left > 1
            else "costs your last Hero Point"
        )
        chance = percent(offer.check.chance_of(offer.betters))
        odds = f"She rolled {offer.total}. On {offer.betters} or more, {offer.instead}: {chance}."
        canvas.paragraph(
            f"{odds} A reroll {price}, and the higher roll stands.", 30, 76, 640, 17, p.DIM
        )
        keep = partial(self._submit, Reroll(taken=False))
        button(
            canvas,
            (30, 124, 300, 52),
            "Let it stand",
            keep,
            key=pygame.K_n,
            tip="Spends nothing.",
            size=19,
        )
        main_button(
            canvas,
            (350, 122, 320, 56),
            "Reroll",
            partial(self._submit, Reroll(taken=True)),
            (pygame.K_y,),
            tip=sum_of(offer.check),
        )
        return canvas
