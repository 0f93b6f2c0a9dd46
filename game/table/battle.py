"""One battle: an esper world that takes orders and advances a beat at a time."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import Self

import esper
import msgspec

from game.content.scenarios import Setup
from game.table.components import (
    TABLE,
    Agenda,
    Component,
    Decision,
    Dice,
    Outcome,
    Pending,
    Result,
    Round,
)
from game.table.events import Event, IllegalOrder, Order
from game.table.ruleset import Ruleset
from game.table.state import Snapshot, View, Viewer, flattened
from game.table.world import World

_world_numbers = count(1)


class Beat[AnyOrder: Order, AnyEvent: Event, AnyComponent: Component](
    msgspec.Struct, omit_defaults=True
):
    """One order taken, or one thing that happened. Changes are kept only when tracked."""

    events: tuple[AnyEvent, ...] = ()
    changes: tuple[tuple[int, AnyComponent], ...] = ()
    order: AnyOrder | None = None
    why: str = ""  # a computer player's reason for the order


AnyBeat = Beat[Order, Event, Component]


class Battle:
    """Make one with `begin` or `restore`, and close it: esper's worlds are global."""

    def __init__(self, ruleset: Ruleset, setup: Setup) -> None:
        self.ruleset = ruleset
        self.setup = setup
        self._name = f"battle {next(_world_numbers)}"
        self._world = World(setup)
        esper.switch_world(self._name)
        systems = [system() for system in ruleset.systems]
        self._process = {step: system.process for system in systems for step in system.handles}
        for system in systems:
            esper.add_processor(system)

    @classmethod
    def begin(cls, ruleset: Ruleset, setup: Setup, seed: int) -> Self:
        battle = cls(ruleset, setup)
        battle.world.spawn(Dice(seed), Agenda(), Pending(), Round(), Result())
        ruleset.deploy(battle.world, seed)
        return battle

    @classmethod
    def restore(cls, ruleset: Ruleset, setup: Setup, snapshot: Snapshot) -> Self:
        battle = cls(ruleset, setup)
        entities: defaultdict[int, list[Component]] = defaultdict(list)
        for found in snapshot.values():
            for entity, component in found.items():
                entities[entity].append(component)
        world = battle.world
        for entity in range(TABLE, max(entities) + 1):
            world.spawn(*entities[entity])
        return battle

    def close(self) -> None:
        esper.switch_world("default")
        esper.delete_world(self._name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def world(self) -> World:
        """Good only until another battle is used."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)
        return self._world

    @property
    def decision(self) -> Decision | None:
        return self.world.decision

    @property
    def outcome(self) -> Outcome | None:
        return self.world.get(TABLE, Result).outcome

    def submit(self, order: Order) -> AnyBeat:
        """Answers the pending decision. An illegal order raises, and changes nothing."""
        world = self.world
        decision = world.decision
        if decision is None:
            raise IllegalOrder("No decision is pending.")
        self.ruleset.check_order(world, decision, order)
        world.change(TABLE, Pending, decision=None)
        self.ruleset.obey(world, decision, order)
        return self._beat(order)

    def advance(self) -> AnyBeat | None:
        """Resolves steps until something happens. None while a decision waits, or at the end."""
        world = self.world
        resolved = False
        while not world.events and world.get(TABLE, Pending).decision is None:
            if not (steps := world.get(TABLE, Agenda).steps):
                break
            world.put(TABLE, Agenda(steps[1:]))
            self._process[type(steps[0])](world, steps[0])
            resolved = True
        return self._beat(None) if resolved else None

    def run(self) -> Iterator[AnyBeat]:
        """Every beat up to the next decision, or the end."""
        return iter(self.advance, None)

    def _beat(self, order: Order | None) -> AnyBeat:
        events = tuple(self._world.events)
        self._world.events.clear()
        return Beat(events, self._world.take_changes(), order)

    def snapshot(self) -> Snapshot:
        return {kind: dict(esper.get_component(kind)) for kind in self.world.kinds}

    def view(self, viewer: Viewer) -> View:
        view = View(self.setup, self.snapshot(), viewer, shared=False)
        view.known_answers = self._world.known_answers
        return view

    def digest(self) -> str:
        return sha256(msgspec.json.encode(flattened(self.snapshot()))).hexdigest()
