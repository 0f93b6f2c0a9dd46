"""Choosing whom to try her against and where, and how the trials went."""

import secrets
from collections import Counter
from functools import partial
from math import ceil

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu
from game.client.scenes.shipyard.drawing_board import DrawingBoard
from game.client.scenes.shipyard.galleries import ships_gallery
from game.client.scenes.shipyard.proving_ground import rival_of, terrain_of
from game.client.scenes.shipyard.trial_run import TrialRun
from game.client.skirmish.galleries import paint_portrait
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Canvas
from game.client.widgets.controls import beside, button, main_button
from game.client.widgets.materials import heading, panel, parchment
from game.content.errors import Flaw, UserError
from game.content.library import TERRAINS
from game.content.points import points
from game.content.ships import Design
from game.content.tables import standard_tables
from game.content.toml import folded
from game.match.tally import Tally, interval
from game.match.trials import BATTLES, PostMortem, Trials, duel

_WIDTH, _HEIGHT = 1280, 800
_SHEET = (420, 88, 830, 610)
_WIDE = 770  # of what is written on it
_IN_A_ROW = 25
_MOST_ANSWERS = 5


class SeaTrials(Menu):
    def __init__(
        self, over: Menu, board: DrawingBoard, post_mortem: PostMortem, fly: Action
    ) -> None:
        super().__init__(over.app, over.backdrop)
        self._board, self._post_mortem, self._fly = board, post_mortem, fly
        self.run: TrialRun | None = None
        self._begin()

    @property
    def restful(self) -> bool:
        return not (self.run and self.run.running)

    def close(self) -> None:
        if self.run:
            self.run.stop()

    def _begin(self) -> None:
        self._forget()
        ours, theirs = self._board.design, rival_of(self._board)
        try:
            terrain = terrain_of(self._board)
            ends = duel(terrain, ours, theirs), duel(terrain, ours, theirs, end=1)
            self.run = TrialRun(Trials(ours, ends, self._post_mortem, secrets.randbelow(10**9)))
        except Flaw as flaw:
            self.say(f"They cannot meet there: {flaw.cause}", trouble=True)
        except (UserError, OSError) as error:
            self.say(str(error), trouble=True)

    def _forget(self) -> None:
        self.close()
        self.run = None
        self.say("")

    def _take_command(self) -> None:
        self.app.pop()
        self._fly()

    def _choose_rival(self) -> None:
        self.close()
        ruleset = self._board.design.ruleset
        self.app.push(ships_gallery(self, "Try her against", ruleset, self._set_rival))

    def _set_rival(self, rival: Design, _file: str) -> None:
        self._board.rival = rival
        self._begin()

    def _change_waters(self, step: int) -> None:
        self._board.waters = beside(sorted(TERRAINS.by_name()), self._board.waters, step)
        self._forget()

    def update(self, seconds: float) -> None:
        if self.run and self.run.running:
            self.run.collect()
            if not self.run.running and len(self.run.results.tally.rounds) < BATTLES:
                self.say("The trials broke off. These are the battles fought so far.", trouble=True)

    def state(self) -> object:
        return self._board.rival, self._board.waters, self.restful

    def paint(self, scale: float) -> Canvas:
        canvas, board, foot = panel(_WIDTH, _HEIGHT, scale), self._board, _HEIGHT - 82
        canvas.text("Sea trials", _WIDTH / 2, 48, 34, p.GOLD, Face.NAME, CENTRE)
        _contender(canvas, 88, board.design, 0)
        canvas.text("against", 215, 332, 20, p.DIM, Face.ITALIC, CENTRE)
        _contender(canvas, 356, rival_of(board), 1)
        tip = "Any built-in ship, or one of your own. Fly it meets her too."
        button(
            canvas,
            (30, 592, 370, 48),
            "Choose another ship",
            self._choose_rival,
            key=pygame.K_o,
            tip=tip,
            size=18,
        )
        canvas.plaque((82, 650, 266, 48), "#170f0a", "#5c4526")
        canvas.text(folded(board.waters).title(), 215, 674, 18, align=CENTRE, room=250)
        for name, icon, x, step in (("Map before", "left", 30, -1), ("Next map", "right", 352, 1)):
            change = partial(self._change_waters, step)
            button(canvas, (x, 650, 48, 48), "", change, tip=name, name=name, icon=icon)
        tip = "Back to the yard. Trials under way are stopped."
        button(
            canvas, (30, foot, 200, 54), "Back", self.app.pop, key=pygame.K_ESCAPE, tip=tip, size=19
        )
        tip = "Take command of her, in this same battle."
        button(
            canvas,
            (_WIDTH - 562, foot, 200, 54),
            "Fly it",
            self._take_command,
            key=pygame.K_f,
            tip=tip,
            size=19,
        )
        box = (_WIDTH - 350, foot, 320, 54)
        if self.restful:
            tip = f"Begin\nTwo captains fight {BATTLES} battles, changing ends after each."
            main_button(canvas, box, "Begin", self._begin, (pygame.K_SPACE,), tip=tip)
        else:
            tip = "Keeps the battles fought so far."
            button(canvas, box, "Stop", self.close, key=pygame.K_SPACE, tip=tip, size=19)
        return canvas

    def lay_out(self) -> None:
        super().lay_out()
        # A panel of its own, so that each battle's news repaints no more than it must.
        hud, fought = self.hud, self.run and len(self.run.results.tally.rounds)
        x, y = (side / hud.scale for side in hud.panels()["menu"].topleft)
        key = self.run, fought, self.restful
        hud.show("results", key, self._paint_results, "topleft", x + _SHEET[0], y + _SHEET[1])

    def _paint_results(self) -> Canvas:
        canvas = Canvas(_SHEET[2], _SHEET[3], self.hud.scale, opaque=True)
        parchment(canvas, (0, 0, *_SHEET[2:]))
        _pips(canvas, self.run.results.tally.winners if self.run else [])
        if not (self.run and self.run.results.tally.rounds):
            words = "No battles fought yet." if self.restful else "Raising steam…"
            canvas.text(words, canvas.width / 2, 90, 30, p.FADED_INK, Face.ITALIC, CENTRE)
            return canvas
        _score(canvas, self.run.results.tally, self.run.seconds_left)
        for nth, (question, answers) in enumerate(self.run.results.defeats.items()):
            _answers(canvas, (30, 500)[nth % 2], (440, 300)[nth % 2], question, answers)
        return canvas


def _contender(canvas: Canvas, y: float, design: Design, side: int) -> None:
    canvas.plaque((30, y, 370, 222), "#170f0a", "#8a6a34", 6)
    picture = Canvas(362, 176, canvas.scale, opaque=True)
    paint_portrait(design, p.LIVERIES[side], picture)
    canvas.paste(picture.surface, 34, y + 4)
    canvas.text(design.name, 42, y + 200, 23, p.TEXT, Face.NAME, room=260)
    price = points(design, standard_tables())
    canvas.text(f"{price} pts", 388, y + 201, 17, p.GOLD, align=RIGHT)
    canvas.hotspot((30, y, 370, 222), tip=f"{design.name}\nShips of like points are a fair match.")


def _score(canvas: Canvas, tally: Tally, seconds_left: float) -> None:
    total = tally.summary()
    fought, (won, lost), rounds = total["battles"], total["wins"], total["rounds"]
    low, high = interval(won, fought)
    left = 44 + canvas.text(f"{won / fought:.0%}", 30, 62, 68, p.INK, Face.BOLD)
    verdict = (
        "the stronger" if low > 0.5 else "the weaker" if interval(lost, fought)[0] > 0.5 else ""
    )
    undecided = "Too close to call." if fought == BATTLES else "Too soon to say."
    words = f"She is {verdict} ship." if verdict else undecided
    canvas.text(words, left, 46, 26, p.INK, Face.NAME)
    count = f"Won {won}, lost {lost}, drew {total['draws']}"
    canvas.text(count, left, 78, 18, p.FADED_INK)
    to_go = f", about {ceil(seconds_left / 5) * 5} s to go" * bool(seconds_left)
    canvas.text(f"{fought} of {BATTLES} battles{to_go}", 800, 78, 18, p.FADED_INK, align=RIGHT)
    canvas.hotspot((30, 24, _WIDE, 72), "Score", tip=f"Her share of wins\n{won} of {fought}.")
    canvas.plaque((30, 116, _WIDE, 16), p.RULING, p.FADED_INK, 3, 1)
    canvas.fill((30 + _WIDE * low, 117, _WIDE * (high - low), 14), "#6f9fcf")
    canvas.fill((29.5 + _WIDE / 2, 110, 1, 28), p.FADED_INK)
    canvas.plaque((27 + _WIDE * won / fought, 109, 6, 30), p.SIDE_INKS[0], p.INK, 2, 1)
    words = f"Her true rate is between {low:.0%} and {high:.0%}, nineteen times in twenty."
    canvas.text(words, 30, 156, 16, p.FADED_INK)
    canvas.hotspot((30, 106, _WIDE, 62), tip="95% interval\nIt narrows as more battles are fought.")
    words = f"Most battles last {rounds['p10']} to {rounds['p90']} rounds."
    words += f" {total['timeouts']} ran out of time." * bool(total["timeouts"])
    canvas.text(words, 30, 344, 18, p.INK)
    canvas.hotspot((30, 330, _WIDE, 28), tip="Rounds\nThe middle 80% of the battles.")


def _pips(canvas: Canvas, winners: list[set[int]]) -> None:
    each = _WIDE / _IN_A_ROW
    for number in range(BATTLES):
        x, y = 30 + (number % _IN_A_ROW + 0.5) * each, 204 + number // _IN_A_ROW * each
        if number < len(winners) and winners[number]:
            canvas.badge(p.LIVERIES[min(winners[number])], x, y, 27)
        else:
            fill = p.FADED_INK if number < len(winners) else None
            canvas.plaque((x - 7, y - 7, 14, 14), fill, "#a08a58", 7, 1.4)
    tip = "Each battle\nA star is her win, chevrons are her rival's, and a dark spot is a draw."
    canvas.hotspot((30, 188, _WIDE, 4 * each), tip=tip)


def _answers(canvas: Canvas, x: float, wide: float, question: str, answers: Counter[str]) -> None:
    heading(canvas, question.upper(), x, 416, wide)
    for nth, (answer, times) in enumerate(answers.most_common(_MOST_ANSWERS)):
        y = 430 + nth * 35
        canvas.text(answer, x, y, 16, p.INK, room=wide - 36)
        canvas.text(str(times), x + wide, y, 16, p.INK, Face.BOLD, RIGHT)
        canvas.fill((x, y + 12, wide * times / answers.total(), 4), p.SIDE_INKS[1])
        canvas.hotspot((x, y - 12, wide, 32), tip=f"{answer}\nIn {times} of her defeats.")
