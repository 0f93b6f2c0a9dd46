"""The battle as its systems see it: everything, and open to change."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, ClassVar

import esper
from msgspec.structs import replace

from game.content.scenarios import Setup
from game.table.components import (
    TABLE,
    Agenda,
    Component,
    Decision,
    Dice,
    Memory,
    Pending,
    Ship,
    Sighting,
    Step,
    Teams,
)
from game.table.events import Event
from game.table.state import Change, State


class World(State):
    """Speaks to esper's current world. `Battle` makes the right one current."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(
            setup,
            setup.scenario.teams,
            (),
            partial(esper.component_for_entity, component_type=Ship),
        )
        self.events: list[Event] = []
        self.kinds: set[type[Component]] = set()
        self._before: dict[tuple[int, type[Component]], Component | None] | None = None
        self.put: Callable[[int, Component], None] = esper.add_component

    if TYPE_CHECKING:

        def get[C: Component](self, entity: int, kind: type[C]) -> C: ...

        def find[C: Component](self, entity: int, kind: type[C]) -> C | None: ...

    else:
        # The busiest call in the game, so it goes to esper with no frame in between.
        get = staticmethod(esper.component_for_entity)
        find = staticmethod(esper.try_component)

    def _put_and_track(self, entity: int, component: Component) -> None:
        assert self._before is not None
        kind = type(component)
        self._before.setdefault((entity, kind), esper.try_component(entity, kind))
        esper.add_component(entity, component)

    def change(self, entity: int, kind: type[Component], /, **fields: Any) -> None:
        self.put(entity, replace(self.get(entity, kind), **fields))

    def spawn(self, *components: Component) -> int:
        """Entities are never deleted, because esper could not give their ids back on loading."""
        entity = esper.create_entity(*components)
        kinds = list(map(type, components))
        self.kinds.update(kinds)
        if Ship in kinds:
            self.ships += (entity,)
        if self._before is not None:
            self._before.update(((entity, kind), None) for kind in kinds)
        return entity

    def attach(self, entity: int, *components: Component) -> None:
        """Gives an entity components of kinds that the battle may not have held before."""
        for component in components:
            self.kinds.add(type(component))
            self.put(entity, component)

    def track_changes(self) -> None:
        self._before, self.put = {}, self._put_and_track

    def take_changes(self) -> tuple[Change, ...]:
        """The components that differ from when this was last called."""
        if not self._before:
            return ()
        before, self._before = self._before, {}
        after = ((entity, self.get(entity, kind), old) for (entity, kind), old in before.items())
        return tuple((entity, new) for entity, new, old in after if new != old)

    def emit(self, event: Event) -> None:
        self.events.append(self.concealed(event) if Memory in self.kinds else event)

    def concealed(self, event: Event) -> Event:
        """Kept from each team that cannot see all its ships, unless one of them is the team's."""
        ships = (getattr(event, role, None) for role in ("ship", "target", "other"))
        sightings = [self.get(ship, Sighting) for ship in ships if ship and event.concealable]
        blind = {team for team in self.teams for each in sightings if team not in each.seen_by}
        blind.difference_update(*(each.known_to for each in sightings))
        return replace(event, unseen_by=tuple(sorted(blind))) if blind else event

    def aboard(self, ship: int) -> Teams:
        """The audience for a ship's secrets."""
        return self.get(ship, Sighting).known_to

    def die(self, sides: int) -> int:
        dice = self.get(TABLE, Dice)
        if dice.script:
            self.put(TABLE, Dice(dice.seed, dice.count, dice.script[1:]))
            return min(sides, dice.script[0])
        self.put(TABLE, Dice(dice.seed, dice.count + 1))
        noise = blake2b(b"%d/%d" % (dice.seed, dice.count), digest_size=8).digest()
        return int.from_bytes(noise) % sides + 1

    def then(self, *steps: Step) -> None:
        """These resolve next, before all that was already waiting."""
        self.put(TABLE, Agenda(steps + self.get(TABLE, Agenda).steps))

    def ask(self, kind: str, ship: int, *, in_secret: bool) -> None:
        """Halts the battle until the ship's commander has decided."""
        number = self.get(TABLE, Pending).asked + 1
        decision = Decision(number, kind, self.get(ship, Ship).commander, ship, in_secret)
        self.put(TABLE, Pending(decision, number))


class System(esper.Processor):
    """A phase of the round. `process(world, step)` resolves one step of those it handles."""

    handles: ClassVar[tuple[type[Step], ...]]
