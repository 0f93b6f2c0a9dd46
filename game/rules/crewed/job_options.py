"""The jobs that a hand could be given at a spot, the most obvious first."""

from collections.abc import Iterator

from game.content.deck_plan import SIDES, Where
from game.content.layout import layout_of
from game.content.ships import Hatch, Kind
from game.rules.crewed.cargo import crates_near
from game.rules.crewed.components import Condition, Crew, Room
from game.rules.crewed.deeds import dismasted, finished, room_for_shells, shore_of
from game.rules.crewed.jobs import Job, Spot, Task
from game.rules.crewed.legality import check_job
from game.rules.crewed.passages import fire_at
from game.rules.crewed.people import people_at
from game.rules.crewed.quartermaster import shells_to_carry
from game.rules.crewed.ships import bridge_of, room_at, rooms_of
from game.table.events import IllegalOrder
from game.table.state import State


def job_options(state: State, hand: int, spot: Spot) -> list[Job]:
    crew, options = state.get(hand, Crew), []
    for task, where, subject in _candidates(state, crew, spot):
        job = Job(task, where, subject, insisted=True)
        try:
            check_job(state, crew.ship, hand, job)
        except IllegalOrder:
            continue
        if task is Task.MAN or not finished(state, crew, job):
            options.append(job)
    return options


def _candidates(state: State, crew: Crew, spot: Spot) -> Iterator[tuple[Task, Spot, int]]:
    ship, index, where = spot
    design, team = state.design(ship), state.team(crew.ship)
    if where is Where.GROUND:
        yield Task.PACK, spot, 0
        hatches = [room for room in layout_of(design).decks[-1] if design.compartments[room].hatch]
        hatches.sort(key=lambda room: design.compartments[room].hatch is not Hatch.CARGO)
        for crate in crates_near(state, shore_of(state, crew, ship)) if hatches else ():
            yield Task.FETCH, Spot(ship, hatches[0]), crate
    people = people_at(state, spot)
    foes = [h for h, other in people if other.health and state.team(other.ship) != team]
    if state.team(ship) != team and where is Where.INSIDE:
        if index == bridge_of(design):
            yield Task.CAPTURE, spot, 0
        yield Task.SABOTAGE, spot, 0
    elif foes:
        yield Task.REPEL, spot, foes[0]
    if where is Where.INSIDE and state.team(ship) == team:
        yield from _aboard_a_friend(state, crew, spot)
    fallen = [h for h, other in people if not other.health and state.team(other.ship) == team]
    if fallen:
        yield Task.RESCUE, _safety(state, crew.ship), fallen[0]
    if where is Where.DECK:
        yield Task.SNIPE, spot, 0
    yield Task.STAY, spot, 0
    if where is Where.INSIDE:
        yield from ((Task.STAY, Spot(ship, index, side), 0) for side in SIDES)


def _aboard_a_friend(state: State, crew: Crew, spot: Spot) -> Iterator[tuple[Task, Spot, int]]:
    if fire_at(state, spot):
        yield Task.FIGHT_FIRE, spot, 0
    if state.get(room_at(state, *spot[:2]), Condition).malfunction or dismasted(state, spot):
        yield Task.REPAIR, spot, 0
    yield Task.MAN, spot, 0
    yield Task.OVERCHARGE, spot, 0
    if room_for_shells(state, *spot[:2]) and spot != _magazine_of(state, crew.ship):
        yield Task.HAUL_SHELLS, spot, shells_to_carry(state, crew, spot)


def _magazine_of(state: State, ship: int) -> Spot | None:
    """Her only one, to which there is nowhere to haul from."""
    rooms = layout_of(state.design(ship)).of_kind[Kind.MAGAZINE]
    return Spot(ship, rooms[0]) if len(rooms) == 1 else None


def _safety(state: State, ship: int) -> Spot:
    bays = (state.get(room, Room) for room in rooms_of(state, ship, Kind.SICK_BAY))
    index = next((bay.index for bay in bays if not bay.wrecked), bridge_of(state.design(ship)))
    return Spot(ship, index)
