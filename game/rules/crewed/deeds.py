"""What a job has a character do with the next Action. The rules and the preview both ask."""

from enum import StrEnum

from game.content.deck_plan import Where
from game.content.ships import Kind, Skill
from game.rules.crewed.cargo import crates_near
from game.rules.crewed.components import Condition, Crew, Duty, Freight, Position, Room, Stores
from game.rules.crewed.crew_events import Idle
from game.rules.crewed.gunnery import piece
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.marksmen import mark_for
from game.rules.crewed.passages import Passage, fire_at, ground_by
from game.rules.crewed.people import actions_left, foes_beside, people_at, skill_check
from game.rules.crewed.routes import route, walking_distance
from game.rules.crewed.ships import room_at, rooms_of
from game.table.checks import Check
from game.table.components import TABLE, Pose, Ship
from game.table.state import State


class Deed(StrEnum):
    STAND_UP = "stand up"
    HOLD_ON = "hold on"
    FIGHT_FIRE = "fight the fire"
    REPAIR = "repair"
    OVERCHARGE = "overcharge"
    FIGHT = "fight"
    SABOTAGE = "sabotage"
    PACK = "pack the cargo"
    SNIPE = "shoot"


Leg = tuple[Spot, int]  # somewhere to get to, and the Size of the load on the way there


def magazines(state: State, ship: int) -> list[int]:
    """Those that shells can be drawn from."""
    found = []
    for room in rooms_of(state, ship, Kind.MAGAZINE):
        condition = state.get(room, Condition)
        jammed = condition.malfunction and condition.malfunction.jams
        if condition.left and not jammed and state.get(room, Stores).left:
            found.append(room)
    return found


def shell_size(state: State, ship: int, index: int) -> int:
    """Of a shell for this gun, or if it is a magazine, for the ship's heaviest."""
    guns, room = rooms_of(state, ship, Kind.GUN), room_at(state, ship, index)
    served = [room] if room in guns else guns
    return max((piece(state, gun).cannon.damage // 2 for gun in served), default=1)


def room_for_shells(state: State, ship: int, index: int) -> int:
    room, rulings = room_at(state, ship, index), state.setup.tables.rulings
    stores = state.find(room, Stores)
    if stores is None or state.get(room, Room).wrecked:
        return 0
    if state.design(ship).compartments[index].kind is Kind.GUN:
        return rulings.rack - stores.left
    # A magazine is never so full that it cannot take back what a loader has in hand.
    return rulings.magazine_per_gun


def casualty_size(state: State) -> int:
    return 10 + state.setup.tables.crew.size


def itinerary(state: State, crew: Crew, job: Job) -> list[Leg] | Idle:
    """What is left of the job's travels."""
    load = crew.load
    match job.task:
        case Task.HAUL_SHELLS if not load.shells:
            stores = (state.get(room, Room).index for room in magazines(state, crew.ship))
            sources = [Spot(crew.ship, index) for index in stores]
            if not (sources := [spot for spot in sources if spot != job.spot]):
                return Idle.NO_SHELLS
            source = min(sources, key=lambda spot: walking_distance(state, crew.spot, spot))
            return [(source, 0), (job.spot, job.subject * shell_size(state, *job.spot[:2]))]
        case Task.RESCUE if load.casualty is None:
            lying = state.get(job.subject, Crew).spot
            return [(lying, load.size), (job.spot, load.size + casualty_size(state))]
        case Task.FETCH if load.crate is None:
            size = state.get(TABLE, Freight).crates[job.subject].size
            return [(ground_by(job.spot.ship), load.size), (job.spot, load.size + size)]
        case Task.REPEL:
            return [(state.get(job.subject, Crew).spot, load.size)]
    return [(job.spot, load.size)]


def finished(state: State, crew: Crew, job: Job) -> bool:
    """Whether there is nothing more to the job, done or not."""
    ship, index, _ = job.spot
    if state.get(ship, Ship).fate:
        return True
    room = room_at(state, ship, index)
    match job.task:
        case Task.MAN:
            return crew.spot == job.spot
        case Task.FIGHT_FIRE:
            return not state.get(room, Room).fire
        case Task.REPAIR:
            condition = state.find(room, Condition)
            return not ((condition and condition.malfunction) or dismasted(state, job.spot))
        case Task.OVERCHARGE | Task.SABOTAGE:
            hostile = state.team(ship) != state.team(crew.ship)
            return state.get(room, Room).wrecked or hostile != (job.task is Task.SABOTAGE)
        case Task.HAUL_SHELLS:
            return not room_for_shells(state, ship, index)
        case Task.RESCUE:
            return not _needs_carrying(state, crew, job)
        case Task.REPEL:
            foe = state.find(job.subject, Crew)
            gone = not foe or not foe.health or foe.spot.ship != ship
            return gone or state.team(state.get(job.subject, Crew).ship) == state.team(crew.ship)
        case Task.CAPTURE:
            return state.team(ship) == state.team(crew.ship)
        case Task.PACK:
            return len(crates_near(state, shore_of(state, crew, ship))) < 2
        case Task.FETCH:
            near = crates_near(state, shore_of(state, crew, ship))
            return crew.load.crate != job.subject and job.subject not in near
    return False


def dismasted(state: State, spot: Spot) -> bool:
    """Whether this is a wrecked mast that has yet to be jury-rigged."""
    room = state.get(room_at(state, *spot[:2]), Room)
    mast = state.design(spot.ship).compartments[spot.room].kind is Kind.MAST
    return mast and room.wrecked and not room.jury_rigged


def dousers(state: State, hand: int) -> list[int]:
    """This hand and enough others there to put out the fire with no roll, if there are enough."""
    crew, needed = state.get(hand, Crew), state.setup.tables.ordnance.hands_to_douse
    mates = [
        other
        for other, mate in people_at(state, crew.spot)
        if other != hand and mate.ship == crew.ship and mate.health and not mate.swept
        if actions_left(state, other) and state.get(other, Duty).job.spot == crew.spot
    ]
    return [hand, *mates][:needed] if len(mates) + 1 >= needed else []


def shore_of(state: State, crew: Crew, ship: int) -> tuple[float, float]:
    pose = state.get(ship, Pose)
    return crew.ashore or (pose.x, pose.y)


def _needs_carrying(state: State, crew: Crew, job: Job) -> bool:
    casualty = state.find(job.subject, Crew)
    if not casualty or casualty.health or casualty.spot.where is Where.GONE:
        return False
    if crew.load.casualty == job.subject:
        return True
    bearers = (other.load.casualty for _, other in people_at(state, casualty.spot))
    return casualty.spot != job.spot and job.subject not in bearers


def next_deed(state: State, hand: int, job: Job, actions: int) -> Deed | Passage | Idle:
    crew = state.get(hand, Crew)
    if not crew.health:
        return Idle.LOST if crew.spot.where is Where.GONE else Idle.DOWN
    if not actions:
        return Idle.SPENT
    if crew.grip or crew.swept:
        return Deed.HOLD_ON if crew.grip else Deed.STAND_UP
    legs = itinerary(state, crew, job)
    there = not isinstance(legs, Idle) and legs[-1][0] == crew.spot and len(legs) == 1
    if (foes := foes_beside(state, crew)) and _stands_to_fight(state, crew, job, len(foes), there):
        return Deed.FIGHT
    if isinstance(legs, Idle):
        return legs
    if there:
        return _on_the_spot(state, hand, crew, job, actions)
    goal, load = next((leg for leg in legs if leg[0] != crew.spot), legs[-1])
    way = route(state, crew, crew.spot, goal, load)
    return way[0] if way else Idle.NO_WAY if way is None else Idle.DONE


def _stands_to_fight(state: State, crew: Crew, job: Job, foes: int, there: bool) -> bool:
    if job.task in (Task.CAPTURE, Task.SABOTAGE):
        # A boarding party leaves enough behind to match the defenders, and the rest press on.
        standing = sum(bool(other.health) for _, other in people_at(state, crew.spot))
        return there or standing - foes <= foes
    return not job.insisted or (there and job.task in (Task.MAN, Task.STAY, Task.REPEL))


def _on_the_spot(state: State, hand: int, crew: Crew, job: Job, actions: int) -> Deed | Idle:
    match job.task:
        case Task.REPAIR:
            return Deed.REPAIR if actions == ACTIONS else Idle.NEEDS_A_ROUND
        case Task.SABOTAGE:
            return Deed.SABOTAGE
        case Task.PACK:
            return Deed.PACK
        case Task.SNIPE:
            return Deed.SNIPE if mark_for(state, hand, job.spot.ship) else Idle.NO_MARK
        case Task.OVERCHARGE:
            room = room_at(state, *job.spot[:2])
            if state.get(room, Position).holder != hand:
                return Idle.NOT_HOLDER
            again = state.get(room, Condition).overcharged_in == state.round
            return Idle.ONCE_A_ROUND if again else Deed.OVERCHARGE
    return Deed.FIGHT_FIRE if fire_at(state, crew.spot) else Idle.AT_POST


def firefighting_check(state: State, hand: int, spot: Spot) -> Check:
    return skill_check(state, hand, "firefighting", Skill.FIREFIGHTING, fire_at(state, spot))


def repair_check(state: State, hand: int, spot: Spot) -> Check:
    if dismasted(state, spot):
        needs = state.setup.tables.ordnance.jury_rig
        return skill_check(state, hand, "jury rig", Skill.REPAIR, needs)
    malfunction = state.get(room_at(state, *spot[:2]), Condition).malfunction
    severity = malfunction.severity if malfunction else 0
    return skill_check(state, hand, "repair", Skill.REPAIR, severity)


def melee_check(state: State, hand: int) -> Check:
    return skill_check(state, hand, "melee", Skill.FIGHTING, None)


def sabotage_check(state: State, hand: int) -> Check:
    needs = state.setup.tables.rulings.sabotage
    return skill_check(state, hand, "sabotage", Skill.MECHANICAL, needs)
