"""Makes a show of a battle: frames the action, slows for a decisive blow, and captions it."""

from functools import partial

from game.client.board.camera import Point
from game.client.board.stage import Cue, Script
from game.client.kit import Kit
from game.match.log import Remark, Weight
from game.match.sitting import Sitting, Telling
from game.match.summaries import verdict
from game.table.components import TABLE, Pose, Result
from game.table.state import View

# Pixels to a space, at 1920x1080.
_CLOSE, _CLOSEST = 92.0, 120.0
_SLOW, _BRISK = 0.35, 1.8
_PATIENCE = 5.0  # seconds with nothing to remark on, before the pace picks up
_SECONDS_FOR = {
    Weight.INTENT: 2.8,
    Weight.PASSING: 2.2,
    Weight.NOTABLE: 3.2,
    Weight.DECISIVE: 4.5,
    Weight.FINAL: 6,
}
_TIME_TO_READ = 1.3  # before any but a weightier remark may replace it


class Director:
    def __init__(self, sitting: Sitting, kit: Kit) -> None:
        self._sitting, self._kit = sitting, kit
        self.caption: Remark | None = None
        self.climax = False
        self._age, self._lull = 0.0, _PATIENCE

    @property
    def pace(self) -> float:
        return _SLOW if self.climax else 1.0 if self._lull < _PATIENCE else _BRISK

    def cut(self, telling: Telling, script: Script) -> tuple[list[Point], float]:
        """What to frame for this beat, and how closely."""
        remark, coming = self._kit.remark(telling.after, telling.events), self._sitting.coming()
        if said := remark or telling.reason or _verdict(telling.after):
            # Nothing is said of a shell until it has landed.
            cues = script.aftermath if script.struck else script.action
            cues.insert(0, Cue(0, partial(self._say, said)))
        if remark or (coming and self._kit.eventful(coming.events)):
            self._lull = 0.0
        # The blow is slowed from the shot that deals it, which is a beat before it lands.
        self.climax = any(
            self._kit.decisive(beat.after, beat.events) for beat in (telling, coming) if beat
        )
        weighty = self.climax or (remark is not None and remark.weight is Weight.DECISIVE)
        if weighty and script.struck:
            victim = telling.after.get(script.struck, Pose)
            return [(victim.x, victim.y)], _CLOSEST
        return script.focus, _CLOSEST if weighty else _CLOSE

    def _say(self, remark: Remark) -> None:
        last = self.caption
        lesser = last and last.weight is Weight.DECISIVE and remark.weight < last.weight
        if (
            not last
            or remark.weight > last.weight
            or self._age > _TIME_TO_READ * (2 if lesser else 1)
        ):
            self.caption, self._age = remark, 0.0

    def update(self, seconds: float) -> None:
        self._age, self._lull = self._age + seconds, self._lull + seconds
        if self.caption and self._age > _SECONDS_FOR[self.caption.weight]:
            self.caption = None

    def clear(self) -> None:
        self.caption, self.climax = None, False


def _verdict(view: View) -> Remark | None:
    if (outcome := view.get(TABLE, Result).outcome) is None:
        return None
    victor = next((ship for ship in view.ships if view.team(ship) == outcome.winner), view.ships[0])
    return Remark(verdict(view.setup, outcome), victor, Weight.FINAL)
