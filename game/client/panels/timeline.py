"""A replay's controls: the timeline with its highlights, whose view it is, and taking command."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

import pygame

from game.client.kit import highlights
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.text import Face
from game.client.panels.pace import Pace
from game.client.theatre import Theatre
from game.client.widgets.canvas import CENTRE, Action, Canvas
from game.client.widgets.controls import Choice, button, choices
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.match.log import Weight
from game.match.sitting import Sitting
from game.table.components import Ship
from game.table.events import RoundBegan
from game.table.state import Onlooker, Viewer

_WIDTH, _HEIGHT = 950, 146
_BAR = (28, 40, _WIDTH - 56, 12)
_RUN_UP = 2  # beats shown before a highlight
_APART = 9  # design units between two marks


class Timeline:
    def __init__(self, theatre: Theatre, pace: Pace, play: Callable[[Sitting], None]) -> None:
        self._theatre, self._pace, self._play = theatre, pace, play
        self._sitting, beats = theatre.sitting, theatre.sitting.record.beats
        self._length = max(1, len(beats))
        # Each of these is a number of beats played.
        self._rounds = [
            n
            for n, beat in enumerate(beats, 1)
            if any(isinstance(e, RoundBegan) for e in beat.events)
        ]
        self._steps = [
            n for n, beat in enumerate(beats, 1) if any(e.audience is None for e in beat.events)
        ]
        self._highlights = list(highlights(type(theatre.kit), self._sitting.record))
        self._wanted: int | None = None

    def _seek(self, beats: int) -> None:
        """Put off until the frame, since a drag asks many times in one."""
        self._wanted = beats

    def update(self) -> None:
        playback = self._theatre.playback
        if self._wanted is not None:
            self._sitting.seek(self._wanted)
            self._wanted = None
            self._theatre.jump()
        elif (
            playback.until is not None
            and playback.between_beats
            and self._sitting.played >= playback.until
        ):
            playback.until = None

    def _back(self, marks: list[int]) -> None:
        earlier = marks[: bisect_left(marks, self._sitting.played)]
        self._seek(earlier[-1] if earlier else 0)

    def _after(self, marks: list[int]) -> int:
        later = marks[bisect_right(marks, self._sitting.played) :]
        return later[0] if later else self._length

    def _step_back(self) -> None:
        self._pace.paused = True
        self._back(self._steps)

    def _step_on(self) -> None:
        self._pace.paused, self._theatre.playback.until = True, self._after(self._steps)

    def _watch(self, beats: int) -> None:
        self._pace.paused = False
        self._seek(beats - _RUN_UP)

    def _watch_as(self, viewer: Viewer) -> None:
        self._sitting.watch_as(viewer)
        self._seek(self._sitting.played)

    def _take_command(self, side: int) -> None:
        if branch := self._sitting.take_command(side):
            self._play(branch)

    def _x(self, beats: int) -> float:
        return _BAR[0] + _BAR[2] * beats / self._length

    def show(self, hud: Hud) -> None:
        key = self._pace.paused, self._sitting.view.viewer
        hud.show(
            "timeline",
            key,
            partial(self._paint, hud.scale),
            "bottomright",
            hud.width - 10,
            hud.height - 10,
        )
        hud.enliven(partial(self._draw_playhead, hud.scale))

    def _draw_playhead(self, scale: float, page: pygame.Surface) -> None:
        x, (left, top, _, high) = self._x(self._sitting.played) * scale, (n * scale for n in _BAR)
        page.fill(
            "#7a5a20", (left + scale, top + scale, x - left, high - 2 * scale), pygame.BLEND_RGB_ADD
        )
        knob = shapes.plaque(8, 22, scale, ("#fbe7a8", "#a87a30"), "#120b06", 3, 1)
        page.blit(knob, knob.get_rect(center=(x, top + high / 2)))

    def _paint(self, scale: float) -> Canvas:
        canvas = panel(_WIDTH, _HEIGHT, scale)
        self._paint_bar(canvas)
        paused = self._pace.paused
        transport: tuple[tuple[str, str, Action, int], ...] = (
            ("Last round", "rewind", partial(self._back, self._rounds), pygame.K_PAGEUP),
            ("Step back", "left", self._step_back, pygame.K_COMMA),
            (
                "Play" if paused else "Pause",
                "play" if paused else "pause",
                self._pace.toggle,
                pygame.K_SPACE,
            ),
            ("Step on", "right", self._step_on, pygame.K_PERIOD),
            (
                "Next round",
                "skip",
                lambda: self._seek(self._after(self._rounds)),
                pygame.K_PAGEDOWN,
            ),
        )
        for index, (name, icon, action, key) in enumerate(transport):
            button(
                canvas,
                (26 + index * 48, 90, 44, 38),
                "",
                action,
                key=key,
                tip=name,
                name=name,
                icon=icon,
            )
        canvas.shortcuts = {pygame.K_p: self._pace.toggle}
        scenario, viewer = self._sitting.setup.scenario, self._sitting.view.viewer
        sides = scenario.contenders
        views = [
            Choice(
                "All",
                partial(self._watch_as, Onlooker.SPECTATOR),
                viewer is Onlooker.SPECTATOR,
                "Every ship's secrets",
            )
        ]
        for index, side in enumerate(scenario.sides):
            views.append(
                Choice(
                    side.name,
                    partial(self._watch_as, index),
                    viewer == index,
                    f"Only what {side.name} could see",
                )
            )
        canvas.text("View", 286, 109, 15, p.DIM)
        choices(
            canvas,
            (326, 90, min(_WIDTH - 480 - 42 * len(sides), 96 * len(views)), 38),
            "View",
            views,
        )
        canvas.text("Take command", _WIDTH - 34 - 42 * len(sides), 109, 15, p.DIM, align=1)
        for index, side in enumerate(sides):
            x = _WIDTH - 24 - 42 * (len(sides) - index)
            tip = f"Take command of {side.name}\nA new battle, from its latest decision."
            button(
                canvas,
                (x, 90, 38, 38),
                "",
                partial(self._take_command, index),
                tip=tip,
                name=f"Command {side.name}",
                icon="flag",
            )
            canvas.badge(p.LIVERIES[index], x + 19, 109, 30)
        return canvas

    def _paint_bar(self, canvas: Canvas) -> None:
        x, y, wide, high = _BAR
        canvas.plaque(_BAR, "#120b06", "#8a6a34", 4, 1)
        canvas.slider(
            (x, y - 5, wide, 40),
            "Timeline",
            lambda share, _: self._seek(round(share * self._length)),
            "Click or drag to seek",
        )
        labelled = -99.0
        for number, beats in enumerate(self._rounds, 1):
            canvas.fill((self._x(beats), y + high, 1, 6), p.BRASS)
            if self._x(beats) - labelled > 22:
                labelled = self._x(beats)
                canvas.text(str(number), labelled, y + high + 15, 13, p.DIM, Face.BOLD, CENTRE)
        marked: list[float] = []
        for beats, remark in sorted(self._highlights, key=lambda pair: -pair[1].weight):
            at, size = self._x(beats), 22 if remark.weight is Weight.DECISIVE else 13
            if all(abs(at - other) > _APART for other in marked):
                marked += [at - size / 4, at + size / 4]
                livery = p.LIVERIES[self._sitting.view.get(remark.ship, Ship).side]
                canvas.badge(livery, at, y - 4 - size / 2, size, emblem=size > 13)
                box = (at - size / 2, y - 28, size, 24)
                canvas.hotspot(box, f"Highlight {beats}", partial(self._watch, beats), remark.text)
