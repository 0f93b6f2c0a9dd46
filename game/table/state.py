"""Reading a battle. A rule written against `State` serves the referee, the preview and the AI."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from enum import Enum
from functools import wraps
from typing import Any

from game.content.scenarios import Setup
from game.content.ships import Design
from game.table.components import (
    EVERYONE,
    TABLE,
    Component,
    Decision,
    Exposed,
    Memory,
    Pending,
    Recollection,
    Round,
    Ship,
    Sighting,
)
from game.table.events import Event

Snapshot = dict[type[Component], dict[int, Any]]  # every component, by type and entity
Change = tuple[int, Component]


class Onlooker(Enum):
    SPECTATOR = "spectator"  # sees every ship's secrets
    PUBLIC = "public"  # sees only what every team sees


Viewer = int | Onlooker  # a number is a side


class State(ABC):
    def __init__(
        self,
        setup: Setup,
        teams: tuple[int, ...],
        ships: tuple[int, ...],
        vessel: Callable[[int], Ship],
    ) -> None:
        """`vessel` must not refer back to the state, or only the cycle collector could free it."""
        self.setup = setup
        self.teams = teams
        self.ships = ships
        # The ships that are here only as they were last seen, and the round when that was.
        self.hidden: dict[int, int] = {}
        self.known_answers: dict[tuple[object, ...], Any] = {}
        self.design: Callable[[int], Design] = _Designs(setup, vessel).__getitem__

    @abstractmethod
    def get[C: Component](self, entity: int, kind: type[C]) -> C: ...

    @abstractmethod
    def find[C: Component](self, entity: int, kind: type[C]) -> C | None:
        """None if there is no such component, or it is a secret from this viewer."""

    @property
    def round(self) -> int:
        return self.get(TABLE, Round).number

    @property
    def decision(self) -> Decision | None:
        return self.get(TABLE, Pending).decision

    def team(self, ship: int) -> int:
        return self.teams[self.get(ship, Ship).side]

    def in_battle(self) -> list[int]:
        return [ship for ship in self.ships if self.get(ship, Ship).fate is None]

    def enemies(self, ship: int) -> list[int]:
        team, teams, found = self.team(ship), self.teams, []
        for other in self.ships:
            vessel = self.get(other, Ship)
            if vessel.fate is None and teams[vessel.side] != team:
                found.append(other)
        return found

    def sighted(self, ship: int, others: Iterable[int]) -> list[int]:
        """Those of the others that her team can see."""
        team = self.team(ship)
        return [other for other in others if team in self.get(other, Sighting).seen_by]


class _Designs(dict[int, Design]):
    """Each ship's, looked up once. Nearly every rule asks, so this saves a call."""

    def __init__(self, setup: Setup, vessel: Callable[[int], Ship]) -> None:
        self._setup, self._vessel = setup, vessel

    def __missing__(self, ship: int) -> Design:
        design = self[ship] = self._setup.designs[self._vessel(ship).design]
        return design


def unchanging[*Ts, A](question: Callable[[State, *Ts], A]) -> Callable[[State, *Ts], A]:
    """For a question whose answer is the same all through a battle. Never alter the answer."""

    @wraps(question)
    def ask(state: State, *about: *Ts) -> A:
        key = question, about
        try:
            answer: A = state.known_answers[key]
        except KeyError:
            answer = state.known_answers[key] = question(state, *about)
        return answer

    return ask


class View(State):
    """What one viewer knows at one moment: the battle's own components, filtered."""

    def __init__(
        self, setup: Setup, snapshot: Snapshot, viewer: Viewer, *, shared: bool = True
    ) -> None:
        """A `shared` snapshot is one that may change afterwards."""
        teams = setup.scenario.teams
        self.viewer = viewer
        self.passing_answers: dict[tuple[object, ...], Any] = {}
        self._eyes = _eyes(viewer, teams)
        self._known: set[int] = set()
        unseen: set[int] = set()
        recalled: dict[int, Recollection[Component]] = {}
        whose = min(self._eyes) if len(self._eyes) == 1 else EVERYONE
        for entity, ship in snapshot[Ship].items():
            sighting = snapshot[Sighting][entity]
            if self._eyes.issubset(sighting.known_to):
                self._known.update((entity,), ship.rooms, ship.crew)
            elif not self._eyes.issubset(sighting.seen_by):
                unseen.update((entity,), ship.rooms, ship.crew)
                recalled[entity] = next(r for r in snapshot[Memory][entity].kept if r.team == whose)
        exposed = snapshot.get(Exposed, {}).items()
        in_sight = self._known.union(e for e, each in exposed if self._eyes.issubset(each.to))
        in_sight -= unseen
        self.components: Snapshot = {}
        for kind, found in snapshot.items():
            if kind.secret:
                entities = self._known if kind.unspoken else in_sight
                self.components[kind] = {e: found[e] for e in entities.intersection(found)}
            elif unseen:
                self.components[kind] = {e: c for e, c in found.items() if e not in unseen}
            else:
                self.components[kind] = found.copy() if shared else found
        if self.components.pop(Memory, None) is not None and self._eyes:
            self._recall(recalled)
        vessels = self.components[Ship]
        super().__init__(setup, teams, tuple(sorted(vessels)), vessels.__getitem__)
        self.hidden = {ship: recollection.round for ship, recollection in recalled.items()}

    def _recall(self, recalled: dict[int, Recollection[Component]]) -> None:
        for recollection in recalled.values():
            apply(self.components, recollection.parts)
        # Who else can see a ship would tell where they are.
        self.components[Sighting] = {
            ship: Sighting(() if ship in recalled else tuple(sorted(self._eyes)), each.known_to)
            for ship, each in self.components[Sighting].items()
        }

    def get[C: Component](self, entity: int, kind: type[C]) -> C:
        component: C = self.components[kind][entity]
        return component

    def find[C: Component](self, entity: int, kind: type[C]) -> C | None:
        found = self.components.get(kind)
        return found.get(entity) if found else None

    def supposing(self, changes: Sequence[Change]) -> View:
        """This view as it would be after some changes."""
        if not changes:
            return self
        view = copy(self)
        view.passing_answers = {}
        kinds = {type(component) for _, component in changes}
        view.components = self.components | {k: dict(self.components.get(k, {})) for k in kinds}
        apply(view.components, changes)
        return view

    def knows(self, ship: int) -> bool:
        """Whether this ship's secrets are in the view."""
        return ship in self._known

    def witnessed(self, events: Iterable[Event]) -> list[Event]:
        told = (
            event
            if event.audience is None or self._eyes.issubset(event.audience)
            else event.for_outsiders()
            for event in events
            if self._eyes.isdisjoint(event.unseen_by)
        )
        return [event for event in told if event is not None]


def once_a_view[*Ts, A](question: Callable[[View, *Ts], A]) -> Callable[[View, *Ts], A]:
    """For a question that is asked again and again of one moment. Never alter the answer."""

    @wraps(question)
    def ask(view: View, *about: *Ts) -> A:
        key = question, about
        if key not in view.passing_answers:
            view.passing_answers[key] = question(view, *about)
        answer: A = view.passing_answers[key]
        return answer

    return ask


def _eyes(viewer: Viewer, teams: tuple[int, ...]) -> frozenset[int]:
    """The teams that must all be able to see a thing for this viewer to see it."""
    if isinstance(viewer, int):
        return frozenset((teams[viewer],))
    return frozenset(teams if viewer is Onlooker.PUBLIC else ())


def apply(snapshot: Snapshot, changes: Iterable[Change]) -> None:
    for entity, component in changes:
        snapshot.setdefault(type(component), {})[entity] = component


def flattened(snapshot: Snapshot) -> list[Change]:
    """Every component, in an order that depends on nothing but their contents."""
    kinds = sorted(snapshot, key=lambda kind: str(kind.__struct_config__.tag))
    return [(entity, snapshot[kind][entity]) for kind in kinds for entity in sorted(snapshot[kind])]
