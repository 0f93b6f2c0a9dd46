"""First or last?"""

from collections.abc import Callable
from functools import partial
from math import dist

import pygame

from game.ai.thought import Choice
from game.client.board.camera import Point
from game.client.board.stage import livery_of
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.client.widgets.notice import notice
from game.content.lessons import Step
from game.match.crewed.words import card_name
from game.rules.crewed.components import Tactics
from game.rules.crewed.orders import Slot, TakeSlot
from game.table.components import TABLE, Pose, Round, Ship
from game.table.events import Order
from game.table.state import View


class SlotPrompt(Decider):
    preliminary = True

    def __init__(
        self, view: View, ship: int, submit: Callable[[Order], None], suggest: Callable[[], Choice]
    ) -> None:
        self._view, self._ship, self._submit, self._suggest = view, ship, submit, suggest
        self._standing = True
        self._advice = ""

    def demonstrate(self, step: Step) -> None:
        self._submit(TakeSlot(Slot.FIRST))

    def focus(self) -> list[Point]:
        poses = (self._view.get(s, Pose) for s in (self._ship, *self._view.enemies(self._ship)))
        here, *enemies = ((pose.x, pose.y) for pose in poses)
        return [here, *sorted(enemies, key=partial(dist, here))[:1]]

    def lay_out(self, hud: Hud) -> None:
        paint = partial(self._paint, hud.scale)
        right, key = hud.width - 10, (self, self._standing)
        top = hud.show("slot", key, paint, "bottomright", right, hud.height - 10).top / hud.scale
        if self._advice:
            paint = partial(notice, self._advice, p.PLAN, hud.scale)
            hud.show("advice", self._advice, paint, "bottomright", right, top - 4)

    def _ask(self) -> None:
        self._advice = f"Suggested: {self._suggest().why}."

    def _choose(self, slot: Slot) -> None:
        self._submit(TakeSlot(slot, self._standing))

    def _toggle(self) -> None:
        self._standing = not self._standing

    def _paint(self, scale: float) -> Canvas:
        view, canvas = self._view, panel(640, 216, scale)
        vessel, order = view.get(self._ship, Ship), view.get(TABLE, Round).order
        free = [place for place, ship in enumerate(order, 1) if ship is None]
        side = view.setup.scenario.sides[vessel.commander].name
        canvas.badge(livery_of(view, self._ship), 44, 38, 30)
        title = f"{side}: does {vessel.name} go first or last?"
        if (card := dict(view.get(TABLE, Tactics).cards).get(self._ship)) is not None:
            title = f"{vessel.name} draws the {card_name(card)}. First or last?"
        canvas.text(title, 68, 38, 23, p.TEXT, Face.NAME, room=550)
        button(
            canvas,
            (28, 68, 284, 52),
            "Go first",
            partial(self._choose, Slot.FIRST),
            key=pygame.K_f,
            size=21,
        )
        main_button(
            canvas,
            (328, 68, 284, 52),
            "Go last",
            partial(self._choose, Slot.LAST),
            (pygame.K_SPACE,),
        )
        settled = {*order[: free[0]], *order[free[-1] :]}
        at_stake = not settled.issuperset(view.enemies(self._ship))
        for x, turn, gain in (
            (170, free[0], "fire before they do"),
            (470, free[-1], "see where they go"),
        ):
            words = f"Turn {turn} of {len(order)}" + f": {gain}" * at_stake
            canvas.text(words, x, 138, 15, p.DIM, align=CENTRE)
        tip = "Standing choice\nYou can change it under Standing orders in any turn."
        button(
            canvas,
            (28, 164, 30, 30),
            "",
            self._toggle,
            key=pygame.K_e,
            tip=tip,
            on=self._standing,
            name="Standing choice",
            icon="check" if self._standing else "clear",
        )
        canvas.text("Do the same whenever my ships have the choice", 68, 179, 16)
        tip = "Suggest\nSays which an admiral would choose, and why."
        box = (576, 162, 36, 34)
        button(canvas, box, "", self._ask, key=pygame.K_i, tip=tip, name="Suggest", icon="idea")
        return canvas
