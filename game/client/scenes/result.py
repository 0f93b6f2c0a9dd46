"""How the battle ended."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

import pygame

from game.client.audio.sounds import Mood, Sound
from game.client.board.stage import livery_of
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu, Still
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Canvas
from game.client.widgets.controls import button, condition_bar, main_button
from game.client.widgets.materials import panel, parchment
from game.content.errors import FileError
from game.match.crewed.words import outcome_for
from game.match.laurels import note_result
from game.match.sitting import Sitting
from game.match.summaries import verdict, verdict_in_full
from game.rules import ruleset_for
from game.table.components import Ship

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_NEXT_BATTLE_AFTER = 8.0  # seconds, in a demo
_MOST_ROWS = 14


class ResultScene(Menu):
    def __init__(self, menus: Menus, sitting: Sitting) -> None:
        super().__init__(menus.app, Still(menus.app.screen))
        self._menus, self._sitting = menus, sitting
        demo = sitting.match is not None and not sitting.humans
        self._countdown = _NEXT_BATTLE_AFTER if demo and menus.unattended else None
        self._stirred = False  # A pointer that was left lying on a button must not hold a demo up.
        self._again = menus.next_show if demo else partial(menus.rematch, sitting)
        self._demo, outcome = demo, sitting.outcome
        beaten = (
            outcome
            and sitting.humans
            and all(sitting.view.teams[h] != outcome.winner for h in sitting.humans)
        )
        try:
            self.say("Your best result in this battle yet" * note_result(sitting))
        except FileError as error:
            self.say(str(error), trouble=True)
        self.app.listener.surround(0, 0.3, 0)
        self.app.listener.score(Mood.CALM)
        self.app.listener.play(Sound.DEFEAT if beaten else Sound.VICTORY)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._countdown, self.message = None, ""
        self._stirred |= event.type == pygame.MOUSEMOTION
        super().handle(event)

    def update(self, seconds: float) -> None:
        pointed = self.hud.pointed
        if self._countdown is not None and not (pointed and pointed.action and self._stirred):
            self._countdown -= seconds
            self.say(f"The next battle begins in {ceil(self._countdown)}")
            if self._countdown <= 0:
                self._again()

    def _headline(self) -> tuple[str, str]:
        sitting, outcome, rounds = self._sitting, self._sitting.outcome, self._sitting.view.round
        if outcome is None:
            return "The record ends here", f"The battle was still undecided in round {rounds}"
        words = verdict(sitting.setup, outcome)
        detail = verdict_in_full(sitting.setup, outcome, rounds)
        if outcome.winner is not None and sitting.humans and not sitting.hot_seat:
            won = sitting.view.teams[sitting.humans[0]] == outcome.winner
            return (
                ("Victory", detail.removeprefix(words).strip().capitalize())
                if won
                else ("Defeat", detail)
            )
        return words, detail.removeprefix(words).strip().capitalize()

    def paint(self, scale: float) -> Canvas:
        view, rules = self._sitting.view, ruleset_for(self._sitting.setup)
        ships = view.ships[:_MOST_ROWS]
        table = len(ships) * 34 + 20 + 24 * (len(view.ships) > len(ships))
        canvas, (title, detail) = panel(820, 322 + table, scale), self._headline()
        outcome = self._sitting.outcome
        wide = canvas.text(title, 410, 66, 56, p.GOLD, Face.NAME, CENTRE, room=620)
        if outcome and outcome.winner is not None:
            for x in (370 - wide / 2, 450 + wide / 2):
                canvas.badge(p.LIVERIES[outcome.winner], x, 66, 44)
        canvas.text(detail, 410, 120, 19, p.DIM, align=CENTRE, room=760)
        parchment(canvas, (30, 150, 760, table))
        for row, ship in enumerate(ships):
            y, vessel, share = (
                177 + row * 34,
                view.get(ship, Ship),
                rules.condition_share(view, ship),
            )
            canvas.badge(livery_of(view, ship), 62, y, 24)
            canvas.text(vessel.name, 84, y, 20, p.INK, Face.NAME, room=200)
            canvas.text(view.design(ship).name, 296, y, 16, p.FADED_INK, Face.ITALIC, room=120)
            condition_bar(canvas, (430, y - 4, 160, 8), share)
            canvas.text(f"{share:.0%}", 640, y, 16, p.INK, Face.BOLD, RIGHT)
            fate = outcome_for(view, ship).capitalize()
            canvas.text(
                fate,
                768,
                y,
                16,
                p.GREEN_INK if fate in ("In action", "Escaped") else p.RED_INK,
                Face.BOLD,
                RIGHT,
            )
        if more := len(view.ships) - len(ships):
            canvas.text(f"and {more} more", 410, 134 + table, 15, p.FADED_INK, align=CENTRE)
        y, menus = 174 + table, self._menus
        others: tuple[tuple[str, Action, int], ...] = (
            ("Report", partial(menus.report, self, self._sitting), pygame.K_a),
            ("Replay", partial(menus.replay, self._sitting), pygame.K_r),
            ("See the map", self.app.pop, pygame.K_ESCAPE),
            (*menus.way_back(), pygame.K_t),
        )
        for index, (label, action, key) in enumerate(others):
            button(canvas, (30 + index * 192, y - 6, 184, 50), label, action, key=key, size=18)
        label = "Next battle" if self._demo else "Rematch"
        main_button(canvas, (250, y + 58, 320, 60), label, self._again, (pygame.K_RETURN,))
        return canvas
