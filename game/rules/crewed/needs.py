"""What needs doing aboard a ship, most urgent first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.content.deck_plan import Where
from game.content.layout import layout_of
from game.content.ordnance import Circumstance
from game.content.ships import Hatch, Kind, Skill
from game.rules.crewed.cargo import crates_in_reach, spare_lift
from game.rules.crewed.components import Condition, Position, Room, Steam, Stores, Tethers
from game.rules.crewed.deeds import dismasted, magazines, room_for_shells
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import Job, Priority, Spot, Task
from game.rules.crewed.marksmen import exposed_to
from game.rules.crewed.objectives import objective_of, prizes_for
from game.rules.crewed.passages import ground_by, on_dry_land
from game.rules.crewed.people import boarders, people_aboard
from game.rules.crewed.ships import output, room_at, rooms_of
from game.rules.crewed.tethers import can_lift
from game.table.components import TABLE, Ship
from game.table.state import State

_BIG_FIRE = 65  # It gets two hands.
_RAGING_FIRE = 80  # It gets enough to douse it.
_MARKSMEN = 2
_SOON = 3  # spaces
_WORTH_A_TRIP = 3  # shells
_NEARLY_EMPTY = 2
_URGENCY = {
    Kind.BRIDGE: 0,
    Kind.ENGINE: 1,
    Kind.FURNACE: 1,
    Kind.MAST: 1,
    Kind.GUN: 2,
    Kind.GRAPPLE: 2,
}
_EASY_TO_LIFT = 40  # in Size


class Need(NamedTuple):
    job: Job
    skill: Skill
    start: Spot  # where the work begins, which for hauling is not where it ends


def _need(task: Task, spot: Spot, skill: Skill, subject: int = 0) -> Need:
    return Need(Job(task, spot, subject), skill, spot)


def posts(state: State, ship: int, kind: Kind, skill: Skill) -> list[Need]:
    """A hand for each working Position of a kind. Those already manned come first."""
    needs = []
    for room in rooms_of(state, ship, kind):
        condition = state.get(room, Condition)
        if condition.left and not (condition.malfunction and condition.malfunction.jams):
            need = _need(Task.MAN, Spot(ship, state.get(room, Room).index), skill)
            needs.append((state.get(room, Position).holder is None, need))
    return [need for _, need in sorted(needs, key=lambda pair: pair[0])]


def grapples_in_use(state: State, ship: int, used: set[int]) -> list[Need]:
    return [
        _need(Task.MAN, Spot(ship, state.get(room, Room).index), Skill.CANNONEERING)
        for room in rooms_of(state, ship, Kind.GRAPPLE)
        if room in used
    ]


def tanks_to_force(state: State, ship: int) -> list[Need]:
    if state.get(ship, Steam).pressure >= output(state, ship, Kind.TANK):
        return []
    tanks = rooms_of(state, ship, Kind.TANK)
    return [
        _need(Task.OVERCHARGE, Spot(ship, tank.index), Skill.MECHANICAL)
        for tank, condition in ((state.get(r, Room), state.get(r, Condition)) for r in tanks)
        if not (tank.wrecked or tank.fire or condition.malfunction)
    ]


def _boarders(state: State, ship: int) -> list[Need]:
    """One against each boarder who has got inside, and then a second."""
    inside = [(hand, foe) for hand, foe in boarders(state, ship) if foe.spot.where is Where.INSIDE]
    return [_need(Task.REPEL, foe.spot, Skill.FIGHTING, hand) for hand, foe in inside] * 2


def _guns(state: State, ship: int) -> list[Need]:
    gunners = posts(state, ship, Kind.GUN, Skill.CANNONEERING)
    crews = [
        need._replace(skill=Skill.STRENGTH)
        for need in gunners
        for _ in range(1, piece(state, room_at(state, ship, need.job.spot.room)).cannon.crew)
    ]
    return gunners + crews + _racks(state, ship, _NEARLY_EMPTY)


def places_at_guns(state: State, ship: int) -> dict[Spot, int]:
    """How many hands each working gun has a use for."""
    helpers, places = state.setup.tables.ordnance.modifiers[Circumstance.HELPERS].most, {}
    for gun in rooms_of(state, ship, Kind.GUN):
        room = state.get(gun, Room)
        if not room.wrecked and not room.fire:
            places[Spot(ship, room.index)] = piece(state, gun).cannon.crew + helpers
    return places


def firing_steps(state: State, ship: int) -> list[Spot]:
    """Places on deck for marksmen, if they will soon have a mark and are not wanted to board."""
    fitted, near = state.design(ship).compartments, state.setup.tables.seamanship.musketry.range
    decks = [Spot(ship, index, Where.DECK) for index, room in enumerate(fitted) if room.open_deck]
    if not decks or prizes_for(state, ship) or not any(exposed_to(state, ship, near + _SOON)):
        return []
    return (decks * _MARKSMEN)[:_MARKSMEN]


def _fires(state: State, ship: int) -> list[Need]:
    spreads = state.setup.tables.rulings.fire_spreads_over
    rooms = (state.get(room, Room) for room in state.get(ship, Ship).rooms)
    # A fire in a wreck dies down by itself, so it matters only while it might spread.
    burning = [room for room in rooms if room.fire > spreads * room.wrecked]
    burning.sort(key=lambda room: (room.wrecked, -room.fire))
    big = [room for room in burning if room.fire >= _BIG_FIRE and not room.wrecked]
    more = state.setup.tables.ordnance.hands_to_douse - 2
    burning += big + [room for room in big if room.fire >= _RAGING_FIRE] * more
    return [_need(Task.FIGHT_FIRE, Spot(ship, room.index), Skill.FIREFIGHTING) for room in burning]


def _repairs(state: State, ship: int) -> list[Need]:
    fitted, faults = state.design(ship).compartments, []
    for index, room in enumerate(state.get(ship, Ship).rooms):
        if malfunction := state.get(room, Condition).malfunction:
            faults.append((_URGENCY.get(fitted[index].kind, 3), -malfunction.severity, index))
    masts = (state.get(mast, Room) for mast in rooms_of(state, ship, Kind.MAST))
    faults += [(0, 0, mast.index) for mast in masts if dismasted(state, Spot(ship, mast.index))]
    return [_need(Task.REPAIR, Spot(ship, index), Skill.REPAIR) for *_, index in sorted(faults)]


def _racks(state: State, ship: int, at_most: int, source: int | None = None) -> list[Need]:
    low = sorted((state.get(gun, Stores).left, gun) for gun in rooms_of(state, ship, Kind.GUN))
    if not low or low[0][0] > at_most or not (stores := magazines(state, source or ship)):
        return []
    start, needs = Spot(source or ship, state.get(stores[0], Room).index), []
    for left, gun in low:
        index = state.get(gun, Room).index
        if left <= at_most and (shells := room_for_shells(state, ship, index)):
            needs.append(
                Need(Job(Task.HAUL_SHELLS, Spot(ship, index), shells), Skill.STRENGTH, start)
            )
    return needs


def _hauling(state: State, ship: int) -> list[Need]:
    low = state.setup.tables.rulings.rack - _WORTH_A_TRIP
    needs = [*_casualties(state, ship), *_racks(state, ship, low)]
    for line in state.get(TABLE, Tethers).lines:
        friend = line.target if line.ship == ship else line.ship
        ours = line.friendly and ship in (line.ship, line.target)
        if ours and not magazines(state, friend):
            needs += _racks(state, friend, low, source=ship)
    return needs


def _casualties(state: State, ship: int) -> Iterator[Need]:
    bays = (state.get(room, Room) for room in rooms_of(state, ship, Kind.SICK_BAY))
    bay = next((Spot(ship, bay.index) for bay in bays if not bay.wrecked and not bay.fire), None)
    for hand, crew in people_aboard(state, ship) if bay else ():
        ours = crew.ship == ship and crew.spot.where is Where.INSIDE
        if bay and ours and not crew.health and crew.spot != bay:
            yield Need(Job(Task.RESCUE, bay, hand), Skill.STRENGTH, crew.spot)


def shore_work(state: State, ship: int) -> list[Need]:
    """Small cargo is boxed up for the grapple. With no grapple for it, it is hauled aboard."""
    if not objective_of(state, ship).salvage or not on_dry_land(state, ship):
        return []
    crates, design, ground = crates_in_reach(state, ship), state.design(ship), ground_by(ship)
    spare = spare_lift(state, ship)
    hatches = [room for room in layout_of(design).decks[-1] if design.compartments[room].hatch]
    if not hatches:
        return []
    door = Spot(ship, max(hatches, key=lambda room: design.compartments[room].hatch is Hatch.CARGO))
    cranes = (room for room in rooms_of(state, ship, Kind.GRAPPLE) if can_lift(state, room))
    if any(not state.get(room, Room).wrecked for room in cranes):
        small = max((crate.size for crate in crates.values()), default=0) < _EASY_TO_LIFT
        worth = len(crates) > 1 and small and sum(c.weight for c in crates.values()) <= spare
        return [Need(Job(Task.PACK, ground), Skill.STRENGTH, door)] * worth
    light = (index for index, crate in crates.items() if crate.weight <= spare)
    return [Need(Job(Task.FETCH, door, index), Skill.STRENGTH, door) for index in light]


NEEDS: dict[Priority, Callable[[State, int], list[Need]]] = {
    Priority.BOARDERS: _boarders,
    Priority.GUNS: _guns,
    Priority.FIRES: _fires,
    Priority.REPAIRS: _repairs,
    Priority.HAULING: _hauling,
}
