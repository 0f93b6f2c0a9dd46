"""Plays a sitting's beats on the stage, in time."""

from collections import deque
from collections.abc import Callable
from functools import partial
from math import inf
from time import perf_counter

from game.client.board.stage import Cue, Script, Stage
from game.client.kit import Kit
from game.client.panels.dice_log import DiceLog
from game.match.sitting import Sitting, Telling

_SPARE_A_FRAME = 0.0005
_WORK_A_FRAME = 0.002  # seconds of beats with no animation, before the screen gets a turn
_WORK_WHILE_SKIPPING = 0.012
_REMEMBERED = 400  # beats, when the log is rewritten for a new viewer


class Playback:
    def __init__(
        self, sitting: Sitting, kit: Kit, on_beat: Callable[[Telling, Script], None]
    ) -> None:
        self.stage = Stage(sitting.setup.terrain, kit.appearance)
        self.log = DiceLog()
        self.view = sitting.view  # as shown, which lags the sitting by the beat being played
        self.waiting = False  # everything so far has been shown
        self.patient = False  # whether a frame may take any time, as when nobody is watching
        self.until: int | None = None  # the beat to stop after
        self._sitting, self._kit, self._on_beat = sitting, kit, on_beat
        self._cues: deque[Cue] = deque()
        self._elapsed: float | None = None  # in the first cue, once it has started
        self.catch_up()

    def catch_up(self) -> None:
        """Shows the sitting as it stands, to a viewer who may be a new one."""
        self.view = view = self._sitting.view
        self.stage.set(view)
        beats = self._sitting.history(_REMEMBERED)
        self.log.replace(entry for events in beats for entry in self._kit.narrate(view, events))

    def jump(self) -> None:
        """Drops what was being shown, after the sitting has been moved."""
        self._cues.clear()
        self._elapsed, self.waiting, self.until = None, False, None
        self.stage.effects.clear()
        self.catch_up()

    @property
    def between_beats(self) -> bool:
        return not self._cues

    def _reveal(self, telling: Telling) -> None:
        if telling.after.viewer != self.view.viewer:
            self.catch_up()
            return
        self.view = telling.after
        self.stage.set(self.view)
        self.log.extend(self._kit.narrate(self.view, telling.events))

    def update(self, seconds: float, busy: bool = False) -> None:
        """With infinite seconds, beats pass unanimated. A `busy` frame will be slow to draw."""
        work = _WORK_A_FRAME if seconds < inf else _WORK_WHILE_SKIPPING
        deadline = inf if self.patient else perf_counter() + work
        played = self._sitting.played
        while self._cues or (
            perf_counter() < deadline and self._next_beat(deadline, seconds < inf)
        ):
            cue = self._cues[0]
            if self._elapsed is None:
                self._elapsed = 0.0
                if cue.start and (seconds < inf or not cue.seconds):
                    cue.start()
            step = min(seconds, cue.seconds - self._elapsed)
            self._elapsed, seconds = self._elapsed + step, seconds - step
            if cue.play and cue.seconds:
                cue.play(min(1, self._elapsed / cue.seconds))
            if self._elapsed < cue.seconds - 1e-9:
                # A frame that has taken up no new beat has time to spare.
                if played == self._sitting.played and not busy:
                    self._sitting.work_ahead(perf_counter() + _SPARE_A_FRAME)
                return
            self._cues.popleft()
            self._elapsed = None

    def _next_beat(self, deadline: float, animate: bool) -> bool:
        if self.until is not None and self._sitting.played >= self.until:
            return False
        telling = self._sitting.next(deadline)
        self.waiting = telling is None and not self._sitting.thinking
        if telling is None:
            return False
        script = self._kit.choreograph(self.stage, telling.events, telling.after)
        self._on_beat(telling, script)
        reveal = Cue(0, partial(self._reveal, telling))
        self._cues.extend([*script.action, reveal, *script.aftermath] if animate else [reveal])
        return True
