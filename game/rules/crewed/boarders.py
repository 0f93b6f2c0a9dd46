"""What those aboard an enemy do unasked: take her bridge, or wreck what they can."""

from game.content.ships import Kind, Trade
from game.rules.crewed.components import Crew, Room
from game.rules.crewed.jobs import Job, Spot, Task
from game.rules.crewed.objectives import might_sink, prizes_for
from game.rules.crewed.routes import walking_distance
from game.rules.crewed.ships import bridge_of, rooms_of, standing_crew
from game.rules.crewed.tethers import linked
from game.table.state import State

_ENOUGH_FOR_THE_BRIDGE = 3
_BOARDERS_TO_A_SABOTEUR = 5
_WORTH_WRECKING = (Kind.GUN, Kind.ENGINE)


def capture(state: State, prize: int) -> Job:
    return Job(Task.CAPTURE, Spot(prize, bridge_of(state.design(prize))))


def jobs_aboard(state: State, ship: int, host: int, party: list[int]) -> dict[int, Job]:
    """A big party spares a hand for sabotage. One too small for the bridge does nothing else."""
    jobs = dict.fromkeys(party, capture(state, host))
    fragile = host in prizes_for(state, ship) and might_sink(state, host)
    rooms = (state.get(r, Room) for kind in _WORTH_WRECKING for r in rooms_of(state, host, kind))
    marks = [Spot(host, room.index) for room in rooms if not room.wrecked and not room.fire]
    spots = {hand: state.get(hand, Crew).spot for hand in party}
    bridge = capture(state, host).spot
    if fragile or not marks or (bridge in spots.values() and len(party) < _ENOUGH_FOR_THE_BRIDGE):
        return jobs
    coming = linked(state, ship, host) and any(
        crew.trade is Trade.MARINE and crew.spot.ship == ship for crew in standing_crew(state, ship)
    )
    forlorn = len(party) < _ENOUGH_FOR_THE_BRIDGE and not coming
    ways = sorted(
        (walking_distance(state, spot, mark), hand, mark)
        for hand, spot in spots.items()
        for mark in marks
        if spot != bridge
    )
    spare = len(party) if forlorn else len(party) // _BOARDERS_TO_A_SABOTEUR
    for _, hand, mark in ways:
        if spare and jobs[hand].task is Task.CAPTURE:
            jobs[hand], spare = Job(Task.SABOTAGE, mark), spare - 1
    return jobs
