"""A turn's orders while they are being made. The map, buttons, keys and typing all edit this."""

from math import dist
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from game.client.board.camera import Point
from game.client.crewed.course_edits import extended, to_climb
from game.client.paint.shapes import direction
from game.content.ships import Kind
from game.rules.crewed.cargo import crates_near
from game.rules.crewed.components import StandingOrders
from game.rules.crewed.drafting import draft, means_for
from game.rules.crewed.flight import CLIMBS, Budget
from game.rules.crewed.forecast import forecast
from game.rules.crewed.helm import steady_course
from game.rules.crewed.jobs import Job
from game.rules.crewed.orders import (
    NO_MEASURES,
    Course,
    Helm,
    Maneuver,
    Measures,
    Moment,
    Standing,
    TakeTurn,
    Wishes,
)
from game.rules.crewed.plotting import plot
from game.rules.crewed.preview import PlannedShot, guns_bearing_on, track
from game.rules.crewed.quartermaster import all_to_stations, overcharging_engines
from game.rules.crewed.sailing_orders import check_course, check_measures
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.wind import in_irons
from game.rules.crewed.wings import verts_of
from game.table.components import Pose
from game.table.events import IllegalOrder
from game.table.state import View

# Spaces
_NEAR_ENOUGH = 1.5
_ON_IT = 0.6

_EVERY_WAY = 1000  # courses to try, for one that hits nothing


class Intent(NamedTuple):
    course: Course
    standing: Standing  # with this turn's wishes for the guns and grapples
    lasting: frozenset[int]  # the guns whose wishes are to stand after this turn
    jobs: dict[int, Job | None]  # None leaves a hand to the quartermaster again
    break_free: bool | None = None  # None leaves it to the pilot
    goal: tuple[Point, int | None] | None = None  # the place and heading pointed at, if any
    measures: Measures = NO_MEASURES
    why: str = ""  # while it stands as it was suggested


class Plan:
    def __init__(self, view: View, ship: int) -> None:
        self.view, self.ship = view, ship
        self.verts = verts_of(view, ship)
        self.guns = rooms_of(view, ship, Kind.GUN)
        self.grapples = rooms_of(view, ship, Kind.GRAPPLE)
        self.refusal = ""  # why the last edit could not be made, or not wholly
        self.version = 0
        self._earlier: list[Intent] = []
        standing = view.get(ship, StandingOrders).standing
        self._opening = Intent((), standing, frozenset(dict(standing.wishes)), {})
        self._adopt(self._opening)

    def _adopt(self, intent: Intent) -> None:
        view, ship, standing = self.view, self.ship, intent.standing
        drafted = draft(
            view,
            ship,
            intent.course,
            standing,
            intent.jobs,
            break_free=intent.break_free,
            measures=intent.measures,
        )
        kept = tuple(pair for pair in standing.wishes if pair[0] in intent.lasting)
        standing = replace(standing, wishes=kept)
        changed = standing != self._opening.standing
        self.intent, self.means, self.jobs = intent, drafted.means, drafted.jobs
        self.manned, self.spared = drafted.manned, drafted.spared
        self.order = replace(drafted.order, standing=standing if changed else None)
        self.forecast = forecast(ship, drafted)
        self.threats = [guns_bearing_on(view, ship, pose) for pose in self.forecast.track.poses]
        self.refuse("")

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.version += 1

    def _means(self, intent: Intent) -> Budget:
        return means_for(self.view, self.ship, intent.standing, intent.jobs)

    def edit(self, *, amending: bool = False, **changes: Any) -> bool:
        """An edit that is `amending` the last one is undone along with it."""
        intent = self.intent._replace(why="")._replace(**changes)
        if changes.get("course"):
            intent = intent._replace(break_free=None)
        means = self._means(intent)
        if reason := self.objection(intent.course, means):
            self.refuse(reason + " Shorten the course first." * ("course" not in changes))
            return False
        if "measures" not in changes:
            intent = intent._replace(measures=self._still_possible(intent, means))
        elif reason := self.objection(intent.course, means, intent.measures):
            self.refuse(reason)
            return False
        if intent != self.intent and not amending:
            self._earlier.append(self.intent)
        self._adopt(intent)
        return True

    def _still_possible(self, intent: Intent, means: Budget) -> Measures:
        """Its measures, without those that its course rules out."""
        given = asdict(intent.measures).items()
        alone = ((name, Measures(**{name: value})) for name, value in given if value)
        kept = (name for name, each in alone if not self.objection(intent.course, means, each))
        return Measures(**{name: getattr(intent.measures, name) for name in kept})

    def objection(
        self, course: Course, means: Budget | None = None, measures: Measures = NO_MEASURES
    ) -> str:
        try:
            check_course(self.view, self.ship, course, means or self.means)
            check_measures(self.view, self.ship, measures, course, means or self.means)
        except IllegalOrder as refusal:
            return str(refusal)
        return ""

    @property
    def shots(self) -> dict[int, PlannedShot]:
        shots = sorted(self.forecast.shots.items())
        return {gun: shot for gun, shot in shots if isinstance(shot, PlannedShot)}

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._adopt(self._earlier.pop())

    def clear(self) -> None:
        self.edit(**self._opening._asdict())

    def follow(self, order: TakeTurn, why: str) -> None:
        """Takes up another's plan, insisting only on what the crew would not do unasked."""
        view, ship, standing = self.view, self.ship, self._opening.standing
        wishes = {room: Wishes(hold=True) for room in order.cast_off}
        wishes |= {g.grapple: Wishes(target=g.target, crate=g.crate) for g in order.grapples}
        unasked = draft(view, ship, order.course, _with(standing, wishes))
        jobs = {hand: job for hand, job in order.jobs if job != unasked.jobs[hand]}
        for gun in set(order.guns) - set(unasked.order.guns):
            spaces = gun.range if gun.when is Moment.IN_RANGE else None
            wish = Wishes(False, gun.target, gun.when, spaces, gun.arc, gun.called, gun.overcharge)
            load = {"shell": gun.shell, "battery": gun.battery, "salvo": gun.salvo}
            wishes[gun.gun] = replace(wish, uncalled=gun.called is None, **load)
        intent = self._opening._replace(
            course=order.course,
            standing=_with(standing, wishes),
            jobs=dict(jobs),
            break_free=order.break_free or None,
            measures=order.measures,
            why=why,
        )
        self.edit(**intent._asdict())

    @property
    def climb(self) -> int:
        """What a click on the map keeps to. A power dive is given up instead."""
        return sum(CLIMBS.get(m, 0) for m in self.intent.course if m is not Maneuver.POWER_DIVE)

    def replots_for(self, maneuver: Maneuver) -> bool:
        """With a place chosen on the map, a change of altitude keeps to that place."""
        return bool(self.intent.goal) and maneuver in (Maneuver.ASCEND, Maneuver.DESCEND)

    def add(self, maneuver: Maneuver) -> None:
        if self.intent.goal and self.replots_for(maneuver):
            before = self.forecast.track.poses[-1]
            self._plot(*self.intent.goal, self.climb + CLIMBS[maneuver])
            after = self.forecast.track.poses[-1]
            if dist((before.x, before.y), (after.x, after.y)) > _NEAR_ENOUGH:
                self.refuse("That leaves too little to get all the way there.")
        else:
            self.edit(course=extended(self.verts, self.intent.course, maneuver), goal=None)

    def point_at(self, place: Point) -> None:
        """To point at cargo is to ask to land beside it."""
        near = crates_near(self.view, place).values()
        if crate := next((c for c in near if dist(place, (c.x, c.y)) < _ON_IT), None):
            self.make_for((crate.x, crate.y), self.view.setup.terrain.elevation(crate.x, crate.y))
        else:
            self._plot(place, None, self.climb)

    def make_for(self, place: Point, altitude: int) -> None:
        """As near to that altitude as she can safely come in the same turn."""
        climb = altitude - self.view.get(self.ship, Pose).altitude
        for verts in range(climb, 0, -1 if climb > 0 else 1):
            course = plot(self.view, self.ship, self.means, place, None, verts)
            if course and self.flyable(self.means, course):
                self._plot(place, None, verts)
                return
        self._plot(place, None, 0, tries=_EVERY_WAY)

    def face(self, heading: int) -> None:
        if self.intent.goal and self.intent.goal[1] != heading:
            self._plot(self.intent.goal[0], heading, self.climb, amending=True)

    def _plot(
        self, place: Point, heading: int | None, climb: int, amending: bool = False, **how: int
    ) -> None:
        if not self.means.maneuverable:
            self.refuse(self.objection((Maneuver.FORWARD,)))
            return
        here = self.view.get(self.ship, Pose)
        if heading is None and in_irons(self.view, self.ship, here.heading):
            # She can only turn, so she pays off towards the place.
            off = (direction((here.x, here.y), place) - here.heading * 45 + 180) % 360 - 180
            heading = (here.heading + (round(off / 45) or (1 if off > 0 else -1))) % 8
        braking = Maneuver.HARD_BRAKE in self.intent.course
        course = plot(self.manned, self.ship, self.means, place, heading, climb, braking, **how)
        if course is None:
            self.refuse(self.objection(to_climb(self.verts, climb)) or "No pilot could fly that.")
            return
        if Maneuver.ROLL in self.intent.course and not self.objection((*course, Maneuver.ROLL)):
            course += (Maneuver.ROLL,)
        self.edit(course=course, goal=(place, heading), amending=amending)

    def flyable(self, means: Budget, course: Course) -> bool:
        return not self.objection(course, means) and track(self.view, self.ship, course, means).safe

    def wishes(self, room: int) -> Wishes:
        return dict(self.intent.standing.wishes).get(room, Wishes())

    def wishing(self, wishes: dict[int, Wishes]) -> Standing:
        return _with(self.intent.standing, wishes)

    @property
    def target(self) -> int | None:
        """The enemy that every gun has been told to take."""
        targets = {self.wishes(gun).target for gun in self.guns}
        target = targets.pop() if len(targets) == 1 else None
        return target if target in self.view.enemies(self.ship) else None

    def toggle_break_free(self) -> None:
        self.edit(course=(), goal=None, break_free=not self.order.break_free)

    def taking(self, measures: dict[str, Any], course: Course | None = None) -> dict[str, Any]:
        """The edit that orders these. Steady and nets each bring the course that they need."""
        if course is None and measures.get("helm") is Helm.STEADY:
            course = steady_course(self.view, self.ship, self.means)
        elif course is None and measures.get("nets"):
            course = ()
        intent = self.intent if course is None else self.intent._replace(course=course, goal=None)
        kept = self._still_possible(intent, self.means)
        return {"course": intent.course, "goal": intent.goal, "measures": replace(kept, **measures)}

    def take(self, **measures: Any) -> None:
        self.edit(**self.taking(measures))

    def objection_to(self, **measures: Any) -> str:
        edit = self.taking(measures)
        return self.objection(edit["course"], self.means, edit["measures"])

    def wish(self, rooms: list[int], **changes: Any) -> None:
        wishes = {}
        for room in rooms:
            wish = self.wishes(room)
            retargeted = changes.get("target", wish.target) != wish.target
            wishes[room] = replace(replace(wish, called=None) if retargeted else wish, **changes)
        self.edit(standing=self.wishing(wishes))

    def toggle_lasting(self, gun: int) -> None:
        self.edit(lasting=self.intent.lasting ^ {gun})

    def is_called(self, target: int, room: int) -> bool:
        return any((gun.target, gun.called) == (target, room) for gun in self.order.guns)

    def call(self, target: int, room: int) -> None:
        """Has every gun call this compartment, or if they all do, leaves it to the gunners."""
        wishes = map(self.wishes, self.guns)
        undo = all((wish.target, wish.called) == (target, room) for wish in wishes)
        self.wish(self.guns, target=target, called=None if undo else room)

    def stand(self, **changes: Any) -> None:
        self.edit(standing=replace(self.intent.standing, **changes))

    def tell(self, hand: int, job: Job | None) -> None:
        self.edit(jobs=self.intent.jobs | {hand: job})

    def to_stations(self) -> None:
        self.edit(jobs=dict(all_to_stations(self.view, self.ship)))

    @property
    def overcharging(self) -> bool:
        engines = overcharging_engines(self.view, self.ship)
        return any(
            (self.jobs[hand].task, self.jobs[hand].spot) == (job.task, job.spot)
            for hand, job in engines.items()
        )

    def toggle_overcharge(self) -> None:
        jobs = overcharging_engines(self.view, self.ship)
        if not jobs:
            self.refuse("Nobody is at an engine to overcharge it.")
        elif all(self.intent.jobs.get(hand) == job for hand, job in jobs.items()):
            self.edit(jobs=self.intent.jobs | dict.fromkeys(jobs))
        else:
            self.edit(jobs=self.intent.jobs | jobs)


def _with(standing: Standing, wishes: dict[int, Wishes]) -> Standing:
    merged = sorted((dict(standing.wishes) | wishes).items(), key=lambda wish: wish[0])
    return replace(standing, wishes=tuple(wish for wish in merged if wish[1] != Wishes()))
