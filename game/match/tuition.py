"""A lesson being taken: which step it is at, and a way back to where that step began."""

from collections.abc import Collection, Iterator
from math import dist

from game.content.lessons import Lesson, Step, lessons
from game.content.library import load_setup
from game.content.toml import load_toml
from game.match.match import Match
from game.match.seats import HUMAN, STANDING_ORDERS
from game.match.sitting import Sitting
from game.table.components import Pose

_SEATS = (HUMAN, STANDING_ORDERS)


class Tuition:
    def __init__(self, name: str) -> None:
        self.name, path = name, lessons()[name]
        self.lesson = load_toml(path, Lesson)
        self._setup = load_setup(path, self.lesson.battle)
        self.number = 0  # of the step, from 0
        self._began = 0  # beats
        self.sitting = self._seated(Match.begin(self._setup, _SEATS, self.lesson.seed))

    def _seated(self, match: Match) -> Sitting:
        """A lesson is not saved."""
        assert match.record
        return Sitting(match.record, match, None)

    @property
    def step(self) -> Step | None:
        """None once it is finished."""
        return next(iter(self.lesson.steps[self.number :]), None)

    @property
    def revealed(self) -> tuple[str, ...]:
        return tuple(name for step in self.lesson.steps[: self.number + 1] for name in step.reveals)

    @property
    def lost(self) -> bool:
        outcome = self.sitting.outcome
        return bool(self.step and outcome and outcome.winner != 0)

    def move_on(self) -> None:
        self.number, self._began = self.number + 1, self.sitting.played

    def watch(self, facts: Collection[str]) -> None:
        """Moves on if the step is done. To win the battle is to have done them all."""
        if self.step is None or self.lost:
            return
        if self.sitting.outcome:
            self.number = len(self.lesson.steps)
        elif {*facts, *self._happenings(self.step)} & set(self.step.until.split(" or ")):
            self.move_on()

    def _happenings(self, step: Step) -> Iterator[str]:
        view, beats = (
            self.sitting.view,
            self.sitting.record.beats[self._began : self.sitting.played],
        )
        pupil = view.ships[0]
        yield from ["executed"] * any(beat.order for beat in beats)
        events = (event for beat in beats for event in beat.events)
        yield from (str(e.__struct_config__.tag) for e in events if getattr(e, "ship", 0) == pupil)
        pose, mark = view.get(pupil, Pose), step.mark
        if mark and dist((pose.x, pose.y), (mark.x, mark.y)) <= mark.radius:
            yield "at the mark"

    def try_again(self) -> None:
        """From where this step began, in a new sitting."""
        self.sitting = self._seated(Match.resume(self.sitting.record.up_to(self._began), _SEATS))
