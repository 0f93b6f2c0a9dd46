"""A ship's orders for one phase, while they are being made."""

from math import dist
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.client.board.camera import Point
from game.content.warships import SECTIONS, Section
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Plight, Station
from game.rules.fleet.drafting import draft
from game.rules.fleet.gunners import Option, options, volley
from game.rules.fleet.heroics import Readiness, readied
from game.rules.fleet.legality import check_order
from game.rules.fleet.orders import (
    FOR_DEFENCE,
    NO_HEROICS,
    SAIL,
    Course,
    CrewAction,
    Duty,
    Fight,
    Heroics,
    Move,
    Sail,
    Use,
)
from game.rules.fleet.sailing import Helm, Passage
from game.rules.fleet.turn_order import yet_to_act
from game.table.components import Decision
from game.table.events import IllegalOrder
from game.table.state import View

_PREFERRED = 100  # times, for an attack on the ship that has been clicked
_CAUTION = 0.5


class Intent(NamedTuple):
    course: Course = ()
    heroics: Heroics = NO_HEROICS
    crew_actions: tuple[CrewAction, ...] = ()
    trade: int = 0
    told: tuple[tuple[Section, Use | None], ...] = ()
    target: int | None = None
    why: str = ""


class Prospect(NamedTuple):
    """What comes of an intent, with every other ship where she now is."""

    order: Sail | Fight
    ready: Readiness
    stations: list[Station]
    attacks: list[Option]
    options: list[Option]


class Plan:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.ship, self._decision = view, decision.ship, decision
        self.sailing = decision.kind == SAIL
        self.version, self.refusal = 0, ""
        self._earlier: list[Intent] = []
        self._pointed: tuple[int, int] | None = None  # the hex last clicked
        self._reaches: dict[Plight, dict[Station, Passage]] = {}
        self._adopt(Intent(), self._prospect(Intent()))

    def _prospect(self, intent: Intent) -> Prospect:
        """Raises IllegalOrder."""
        view, ship = self.view, self.ship

        def merit(option: Option) -> float:
            return option.worth * (_PREFERRED if option.use.target == intent.target else 1)

        if self.sailing:
            check_order(view, self._decision, sail := Sail(intent.course, intent.heroics))
            ready = readied(view, ship, intent.heroics)
            stations = Helm(view, ship, ready.plight).follow(intent.course)
            ready = ready._replace(plight=replace(ready.plight, moved=bool(intent.course)))
            found = options(view, ship, ready.plight, stations[-1])
            return Prospect(sail, ready, stations, volley(found, ready.plight, merit=merit), found)
        still_to_fire = set(view.enemies(ship)).intersection(yet_to_act(view))
        if intent.heroics.effort in FOR_DEFENCE and not still_to_fire:
            raise IllegalOrder("No enemy fires after her in this round.")
        drafted = draft(
            view, ship, intent.heroics, intent.crew_actions, intent.trade, dict(intent.told), merit
        )
        check_order(view, self._decision, drafted.order)
        return Prospect(
            drafted.order,
            drafted.ready,
            [view.get(ship, Station)],
            drafted.attacks,
            drafted.options,
        )

    def _adopt(self, intent: Intent, prospect: Prospect) -> None:
        self.intent, self.prospect = intent, prospect
        self.helm = Helm(self.view, self.ship, prospect.ready.plight)
        self.threats = self._threats_at(prospect.stations[-1]) if self.sailing else {}
        self.refuse("")

    def refuse(self, reason: str) -> None:
        self.refusal, self.version = reason, self.version + 1

    def objection(self, **changes: Any) -> str:
        try:
            self._prospect(self.intent._replace(**changes))
        except IllegalOrder as refusal:
            return str(refusal)
        return ""

    def edit(self, *, amending: bool = False, **changes: Any) -> None:
        intent = self.intent._replace(why="")._replace(**changes)
        try:
            prospect = self._prospect(intent)
        except IllegalOrder as refusal:
            self.refuse(str(refusal))
            return
        self._earlier += [self.intent] * (intent != self.intent and not amending)
        self._adopt(intent, prospect)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        intent = self._earlier.pop()
        self._adopt(intent, self._prospect(intent))

    def clear(self) -> None:
        self.edit(**Intent()._asdict())

    def follow(self, order: Sail | Fight, why: str) -> None:
        if isinstance(order, Sail):
            self.edit(**Intent(order.course, order.heroics, why=why)._asdict())
        else:
            told = dict.fromkeys(SECTIONS) | {use.section: use for use in order.uses[::-1]}
            intent = Intent(
                (), order.heroics, order.crew_actions, order.trade, tuple(told.items()), why=why
            )
            self.edit(**intent._asdict())

    @property
    def reach(self) -> dict[Station, Passage]:
        plight = replace(self.prospect.ready.plight, moved=False)
        if plight not in self._reaches:
            self._reaches[plight] = self.helm.reach() if self.sailing else {}
        return self._reaches[plight]

    def _threats_at(self, station: Station) -> dict[int, list[Option]]:
        """What each enemy could do to her there, without moving."""
        view = self.view.supposing([(self.ship, station)])
        threats = {}
        for enemy in view.enemies(self.ship):
            hers = view.get(enemy, Plight)
            found = options(view, enemy, hers, view.get(enemy, Station), targets=[self.ship])
            threats[enemy] = volley(found, hers)
        return {enemy: attacks for enemy, attacks in threats.items() if attacks}

    def add(self, move: Move) -> None:
        self.edit(course=(*self.intent.course, move))

    def point_at(self, place: Point) -> None:
        """Of the ways that she can face there, she takes the best for the fight."""
        if not self.sailing:
            return
        board, plight = board_of(self.view), replace(self.prospect.ready.plight, moved=True)
        self._pointed = min(
            {(s.q, s.r): None for s in self.reach}, key=lambda at: dist(board.centre(at), place)
        )

        def merit(station: Station) -> tuple[float, int, int]:
            ours = volley(options(self.view, self.ship, plight, station), plight)
            theirs = (
                attack for attacks in self._threats_at(station).values() for attack in attacks
            )
            worth = sum(a.worth for a in ours) - _CAUTION * sum(a.worth for a in theirs)
            return round(worth, 1), station.run, -self.reach[station].cost

        self.edit(course=self.reach[max(self._at_the_hex(), key=merit)].course)

    def _at_the_hex(self) -> list[Station]:
        return [station for station in self.reach if (station.q, station.r) == self._pointed]

    def face(self, degrees: float) -> None:
        wanted = board_of(self.view).facing(degrees)
        for station in sorted(
            self._at_the_hex(), key=lambda s: abs((s.facing - wanted + 3) % 6 - 3)
        )[:1]:
            if station != self.prospect.stations[-1]:
                self.edit(course=self.reach[station].course, amending=True)

    def heroically(self, **changes: Any) -> Heroics:
        return replace(self.intent.heroics, **changes)

    def tell(self, section: Section, use: Use | None) -> None:
        """The latest order stands, and any that it rules out is dropped."""
        told = {
            each: its
            for each, its in self.intent.told
            if not (use and its and use.is_attack and its.is_attack and each is section.opposite)
        }
        self.edit(told=tuple((told | {section: use}).items()))

    def release(self, section: Section) -> None:
        self.edit(told=tuple(pair for pair in self.intent.told if pair[0] is not section))

    def next_crew_actions(self, duty: Duty) -> tuple[CrewAction, ...] | str:
        """That duty at the next section that needs it, and after the last at none. Or why not."""
        given = self.intent.crew_actions
        sections: tuple[Section | None, ...] = (None,) if duty is Duty.TAKE_AIM else SECTIONS[::-1]
        others = tuple(action for action in given if action.duty is not duty)
        done = [sections.index(action.section) for action in given if action.duty is duty]
        reasons = []
        for section in sections[max(done, default=-1) + 1 :]:
            for actions in ((*others, CrewAction(duty, section)), (CrewAction(duty, section),)):
                try:
                    readied(self.view, self.ship, self.intent.heroics, actions)
                except IllegalOrder as refusal:
                    reasons.append(str(refusal))
                else:
                    return actions
        if done:
            return others
        return reasons[-1] if len(set(reasons)) == 1 else f"No section needs a {duty}."
