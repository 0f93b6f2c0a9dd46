"""A turn's orders while they are being made. The map, buttons, keys and typing all edit this."""

from typing import Any, NamedTuple

from game.client.board.camera import Point
from game.content.ships import Kind
from game.rules.crewed.components import StandingOrders
from game.rules.crewed.flight import CLIMBS, EIGHTHS, TURNS, budget, course_cost
from game.rules.crewed.gunners import Wishes, lay_guns
from game.rules.crewed.legality import check_course
from game.rules.crewed.notation import MalformedCourse, read_course
from game.rules.crewed.orders import Course, Maneuver, Slot, TakeTurn
from game.rules.crewed.plotting import plot, plot_ram
from game.rules.crewed.preview import forecast, guns_bearing_on, lines_along, track
from game.rules.crewed.ships import rooms_of
from game.table.events import IllegalOrder
from game.table.state import View


class Intent(NamedTuple):
    course: Course
    wishes: dict[int, Wishes]
    standing_slot: Slot | None
    goal: tuple[Point, int | None] | None = None  # the place and heading pointed at, if any


class Plan:
    def __init__(self, view: View, ship: int) -> None:
        self.view, self.ship = view, ship
        self.means = budget(view, ship)
        self.guns = rooms_of(view, ship, Kind.GUN)
        self.refusal = ""  # why the last edit could not be made
        self.version = 0
        self._earlier: list[Intent] = []
        self._adopt(
            Intent((), dict.fromkeys(self.guns, Wishes()), view.get(ship, StandingOrders).slot)
        )

    def _adopt(self, intent: Intent) -> None:
        view, ship, course = self.view, self.ship, intent.course
        lines = lines_along(view, ship, track(view, ship, course, self.means).poses)
        steam = self.means.steam - course_cost(view.design(ship).flight, course).power
        guns = lay_guns(view, ship, lines, steam, intent.wishes)
        self.intent = intent
        self.order = TakeTurn(course, guns, intent.standing_slot)
        self.forecast = forecast(view, ship, course, guns, self.means)
        self.threats = [guns_bearing_on(view, ship, pose) for pose in self.forecast.track.poses]
        self.refuse("")

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.version += 1

    def _edit(self, *, amending: bool = False, **changes: Any) -> bool:
        """An edit that is `amending` the last one is undone along with it."""
        intent = self.intent._replace(**changes)
        if reason := self.objection(intent.course):
            self.refuse(reason)
            return False
        if intent != self.intent and not amending:
            self._earlier.append(self.intent)
        self._adopt(intent)
        return True

    def objection(self, course: Course) -> str:
        try:
            check_course(self.view, self.ship, course, self.means)
        except IllegalOrder as refusal:
            return str(refusal)
        return ""

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._adopt(self._earlier.pop())

    def clear(self) -> None:
        self._edit(course=(), goal=None, wishes=dict.fromkeys(self.guns, Wishes()))

    @property
    def climb(self) -> int:
        return sum(CLIMBS.get(maneuver, 0) for maneuver in self.intent.course)

    def extended(self, maneuver: Maneuver) -> Course:
        """The course with one more maneuver. Turns in a row join, and opposites cancel."""
        course = self.intent.course
        if course and maneuver in EIGHTHS and course[-1] in EIGHTHS:
            eighths = EIGHTHS[course[-1]] + EIGHTHS[maneuver]
            if abs(eighths) <= 4:
                return (*course[:-1], TURNS[eighths]) if eighths else course[:-1]
        if course and {course[-1], maneuver} == {Maneuver.ASCEND, Maneuver.DESCEND}:
            return course[:-1]
        return (*course, maneuver)

    def replots_for(self, maneuver: Maneuver) -> bool:
        """With a place chosen on the map, a change of altitude keeps to that place."""
        return bool(self.intent.goal) and maneuver in (Maneuver.ASCEND, Maneuver.DESCEND)

    def add(self, maneuver: Maneuver) -> None:
        if self.intent.goal and self.replots_for(maneuver):
            self._plot(*self.intent.goal, self.climb + CLIMBS[maneuver])
        else:
            self._edit(course=self.extended(maneuver), goal=None)

    def point_at(self, place: Point) -> None:
        self._plot(place, None, self.climb)

    def face(self, heading: int) -> None:
        if self.intent.goal and self.intent.goal[1] != heading:
            self._plot(self.intent.goal[0], heading, self.climb, amending=True)

    def _plot(self, place: Point, heading: int | None, climb: int, amending: bool = False) -> None:
        vertical = (Maneuver.ASCEND if climb > 0 else Maneuver.DESCEND,) * abs(climb)
        if not self.means.maneuverable:
            self.refuse(self.objection((Maneuver.FORWARD,)))
        elif (course := plot(self.view, self.ship, self.means, place, heading, climb)) is None:
            self.refuse(self.objection(vertical) or "No pilot could fly that.")
        else:
            self._edit(course=course, goal=(place, heading), amending=amending)

    def type(self, line: str) -> bool:
        try:
            course = read_course(line, lambda course: not self.objection(course))
        except MalformedCourse as mistake:
            self.refuse(str(mistake))
            return False
        return self._edit(course=course, goal=None)

    @property
    def target(self) -> int | None:
        """The enemy that every gun has been told to take."""
        targets = {wish.target for wish in self.intent.wishes.values()}
        return targets.pop() if len(targets) == 1 else None

    def ram(self) -> None:
        for enemy in [self.target] if self.target else self.view.enemies(self.ship):
            if found := plot_ram(self.view, self.ship, self.means, enemy):
                self._edit(course=found[0], goal=None)
                return
        run = self.view.setup.tables.rulings.ramming_run
        self.refuse(f"No ram is in reach. It needs her altitude and a run of {run} spaces.")

    def wish(self, guns: list[int], **changes: Any) -> None:
        wishes = dict(self.intent.wishes)
        for gun in guns:
            retargeted = changes.get("target", wishes[gun].target) != wishes[gun].target
            kept = wishes[gun]._replace(called=None) if retargeted else wishes[gun]
            wishes[gun] = kept._replace(**changes)
        self._edit(wishes=wishes)

    def is_called(self, target: int, room: int) -> bool:
        return any((gun.target, gun.called) == (target, room) for gun in self.order.guns)

    def call(self, target: int, room: int) -> None:
        """Has every gun call this compartment, or if they all do, leaves it to the gunners."""
        undo = all((w.target, w.called) == (target, room) for w in self.intent.wishes.values())
        self.wish(self.guns, target=target, called=None if undo else room)

    def stand(self, slot: Slot | None) -> None:
        self._edit(standing_slot=slot)
