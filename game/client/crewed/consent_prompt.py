"""May an ally grapple this ship? Is an enemy's surrender accepted, or her demand for one?"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.client.board.stage import livery_of
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Canvas
from game.client.widgets.controls import button, main_button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.rules.crewed.orders import CONSENT, QUARTER, SUMMONS, Consent
from game.rules.crewed.ships import condition_share
from game.table.components import TABLE, Decision, Round, Ship
from game.table.events import Order
from game.table.state import View


class _Question(NamedTuple):
    title: str
    usual: str  # the answer that Space gives
    usual_means: str
    other: str
    other_means: str
    usual_consents: bool = True


_QUESTIONS = {
    CONSENT: _Question(
        "May {asker} grapple {ship}?",
        *("Allow", "Crew and shells can cross"),
        *("Refuse", "She must then roll, as for an enemy"),
    ),
    QUARTER: _Question(
        "{asker} offers {ship} her surrender",
        *("Accept", "She leaves the battle at once"),
        *("No quarter", "She fights on, with {left} of her Condition"),
    ),
    SUMMONS: _Question(
        "{asker} calls on {ship} to surrender",
        *("Fight on", "Nothing is lost by refusing"),
        *("Surrender", "She leaves the battle, crew unharmed"),
        usual_consents=False,
    ),
}


class ConsentPrompt(Decider):
    def __init__(self, view: View, decision: Decision, submit: Callable[[Order], None]) -> None:
        self._view, self._ship, self._submit = view, decision.ship, submit
        self._question = _QUESTIONS[decision.kind]

    def lay_out(self, hud: Hud) -> None:
        paint = partial(self._paint, hud.scale)
        hud.show("consent", self, paint, "bottomright", hud.width - 10, hud.height - 10)

    def _paint(self, scale: float) -> Canvas:
        view, canvas, question = self._view, panel(640, 170, scale), self._question
        asker = view.get(TABLE, Round).acting or self._ship
        title = question.title.format(
            asker=view.get(asker, Ship).name, ship=view.get(self._ship, Ship).name
        )
        canvas.badge(livery_of(view, self._ship), 44, 38, 30)
        canvas.text(title, 68, 38, 23, p.TEXT, Face.NAME, room=550)
        usual, other = (
            partial(self._submit, Consent(question.usual_consents is s)) for s in (True, False)
        )
        # No slip of a finger should give a ship away.
        key = pygame.K_r if question.usual_consents else None
        button(canvas, (28, 68, 284, 52), question.other, other, key=key, size=21)
        main_button(canvas, (328, 68, 284, 52), question.usual, usual, (pygame.K_SPACE,))
        means = question.other_means.format(left=f"{condition_share(view, asker):.0%}")
        canvas.text(means, 170, 138, 15, p.DIM, align=CENTRE)
        canvas.text(question.usual_means, 470, 138, 15, p.DIM, align=CENTRE)
        return canvas
