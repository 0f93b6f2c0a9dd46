"""How the guns and grapples will be manned when they fire, for the gunners and the preview."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.content.deck_plan import Where
from game.content.ships import Kind
from game.rules.crewed.components import Crew, Duty, Laying, Position, Room
from game.rules.crewed.gun_crews import served, serving
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.people import actions_left, works_the_post
from game.rules.crewed.routes import walking_distance
from game.rules.crewed.ships import room_at, rooms_of
from game.table.components import Component
from game.table.state import View


def as_manned(view: View, ship: int, jobs: Mapping[int, Job], *, moving: bool) -> View:
    """The view with each held by whoever will be there to fire it this turn."""
    changes: list[tuple[int, Component]] = []
    guns, crews = rooms_of(view, ship, Kind.GUN), serving(view, ship, jobs.items())
    for room in guns + rooms_of(view, ship, Kind.GRAPPLE):
        spot, holder = Spot(ship, view.get(room, Room).index), view.get(room, Position).holder
        if room in guns:
            laying = served(view, room, len(crews.get(spot.room, ())), moving=moving)
            changes += [(room, laying)] * (laying is not view.get(room, Laying))
        if holder is not None and works_the_post(jobs[holder], spot):
            continue
        relief = _relief(view, spot, jobs) if holder is None or jobs[holder].spot != spot else None
        if relief is not None and view.get(relief, Crew).spot != spot:
            duty = replace(view.get(relief, Duty), round=view.round, spent=1)
            changes += [(relief, duty), (relief, replace(view.get(relief, Crew), spot=spot))]
        if relief != holder:
            changes.append((room, Position(relief)))
    return view.supposing(changes)


def _relief(view: View, spot: Spot, jobs: Mapping[int, Job]) -> int | None:
    """One of its crew, or someone next door who can step in and still fire."""
    if view.get(room_at(view, *spot[:2]), Room).wrecked:
        return None
    steps = [
        (walking_distance(view, crew.spot, spot), hand)
        for hand, job in jobs.items()
        if job.task is Task.MAN and job.spot == spot and actions_left(view, hand) == ACTIONS
        if (crew := view.get(hand, Crew)).spot.where is Where.INSIDE
    ]
    return min(steps)[1] if steps and min(steps)[0] <= 1 else None
