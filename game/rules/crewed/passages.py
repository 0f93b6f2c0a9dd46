"""Where one Action can take a character as things now stand, and the rolls on the way."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from game.content.deck_plan import SIDES, Via, Where, deck_plan
from game.content.layout import Face, layout_of
from game.content.ships import Hatch, Kind, Skill
from game.rules.crewed.components import Condition, Crew, Peril, Room, Tether, Tethers
from game.rules.crewed.jobs import Spot
from game.rules.crewed.people import skill_check
from game.rules.crewed.ships import known_armor, landed, room_at, skill_modifiers
from game.table.checks import Check
from game.table.components import TABLE, Pose
from game.table.geometry import bearing
from game.table.state import State

SCALING = 30  # also the difficulty of crossing to an unwilling ship
SWEPT_WITHIN, FALLS_BEYOND = 10, 20  # margins of failure
_CLIMBING_UP = 10
_SKILLS = {
    Peril.HAULING: Skill.STRENGTH,
    Peril.SMOKE: Skill.FIREFIGHTING,
    Peril.WIND_ON_DECK: Skill.ACROBATICS,
}


class Passage(NamedTuple):
    start: Spot
    end: Spot
    via: Via

    @property
    def hatch(self) -> Spot:
        """The compartment whose hatch it is."""
        return self.start if self.start.where is Where.INSIDE else self.end


def passages(state: State, spot: Spot, crew: Crew, load: int) -> Iterator[Passage]:
    """From any spot, for this character with a load of this Size."""
    design = state.design(spot.ship)
    built = deck_plan(design).ways.get(spot[1:], {})
    found = [Passage(spot, Spot(spot.ship, *node), via) for node, via in built.items()]
    found += _to_the_ground(state, spot, crew)
    bulky = load > state.setup.tables.rulings.largest_through_a_hatch
    for passage in found:
        narrow = design.compartments[passage.hatch.room].hatch is Hatch.ORDINARY
        if not (passage.via is Via.HATCH and narrow and bulky):
            yield passage
    yield from _through_damage(state, spot)
    for line in state.get(TABLE, Tethers).lines:
        ends = Spot(line.ship, line.room), landing(state, line)
        if spot in ends:
            yield Passage(spot, ends[spot == ends[0]], Via.GRAPPLE)


def _to_the_ground(state: State, spot: Spot, crew: Crew) -> list[Passage]:
    design, pose = state.design(spot.ship), state.get(spot.ship, Pose)
    hatches = [room for room in layout_of(design).decks[-1] if design.compartments[room].hatch]
    if spot.where is Where.GROUND:
        reach = state.setup.tables.rulings.cargo_reach
        near = crew.ashore is None or dist(crew.ashore, (pose.x, pose.y)) <= reach
        ends = [Spot(spot.ship, room) for room in hatches if near]
    else:
        ends = [ground_by(spot.ship)] if spot.where is Where.INSIDE and spot.room in hatches else []
    if ends and on_dry_land(state, spot.ship):
        return [Passage(spot, end, Via.HATCH) for end in ends]
    return []


def ground_by(ship: int) -> Spot:
    return Spot(ship, 0, Where.GROUND)


def on_dry_land(state: State, ship: int) -> bool:
    return state.get(ship, Pose).altitude > 0 and landed(state, ship)


def destroyed(state: State, ship: int, room: int, face: Face) -> bool:
    """A bulkhead that was built with no Armor has none to lose, and stays whole."""
    layout = layout_of(state.design(ship))
    outer, plate = layout.bulkheads[room][face]
    built = (layout.outer_armor if outer else layout.inner_armor)[plate]
    return bool(built) and known_armor(state, ship, room, face) == 0


def breached(state: State, ship: int, room: int, side: Where) -> bool:
    """Whether someone scaling this side can get in, there or at an end, the top or the keel."""
    beside = layout_of(state.design(ship)).neighbours[room]
    faces = (Face(side.value), *(face for face, other in beside.items() if other is None))
    return any(destroyed(state, ship, room, face) for face in faces)


def _through_damage(state: State, spot: Spot) -> Iterator[Passage]:
    ship, room, where = spot
    design = state.design(ship)
    beside = layout_of(design).neighbours[room]
    if where in SIDES and breached(state, ship, room, where):
        yield Passage(spot, Spot(ship, room), Via.BREACH)
    if where is Where.DECK and destroyed(state, ship, room, Face.CEILING):
        yield Passage(spot, Spot(ship, room), Via.DOWN_A_HOLE)
    if where is not Where.INSIDE:
        return
    for side in SIDES:
        if breached(state, ship, room, side):
            yield Passage(spot, Spot(ship, room, side), Via.BREACH)
    if (below := beside[Face.FLOOR]) is not None and destroyed(state, ship, room, Face.FLOOR):
        yield Passage(spot, Spot(ship, below), Via.DOWN_A_HOLE)
    if destroyed(state, ship, room, Face.CEILING):
        if (above := beside[Face.CEILING]) is not None:
            yield Passage(spot, Spot(ship, above), Via.UP_A_HOLE)
        elif design.compartments[room].open_deck:
            yield Passage(spot, Spot(ship, room, Where.DECK), Via.UP_A_HOLE)


def side_towards(pose: Pose, other: Pose) -> Where:
    return Where.STARBOARD if bearing(pose, other.x, other.y) > 0 else Where.PORT


def landing(state: State, line: Tether) -> Spot:
    """Where crossing a line brings someone."""
    fitted = state.design(line.target).compartments[line.at]
    welcome = line.friendly and (fitted.hatch or fitted.kind is Kind.GRAPPLE)
    inside = welcome or breached(state, line.target, line.at, line.side)
    return Spot(line.target, line.at, Where.INSIDE if inside else line.side)


def shut(state: State, passage: Passage) -> bool:
    if passage.via is not Via.HATCH:
        return False
    return not state.get(room_at(state, *passage.hatch[:2]), Room).hatch_open


def hatch_check(state: State, hand: int, ship: int) -> Check | None:
    """None if the character need only open it."""
    if state.team(ship) == state.team(state.get(hand, Crew).ship):
        return None
    needs = state.setup.tables.rulings.forcing_a_hatch
    return skill_check(state, hand, "forcing a hatch", Skill.STRENGTH, needs)


def fire_at(state: State, spot: Spot) -> int:
    if spot.where is not Where.INSIDE:
        return 0
    return state.get(room_at(state, spot.ship, spot.room), Room).fire


def cluttered(state: State, spot: Spot) -> bool:
    if spot.where is not Where.INSIDE:
        return False
    room = room_at(state, spot.ship, spot.room)
    condition = state.find(room, Condition)
    fallen = bool(condition and condition.malfunction and condition.malfunction.obstructs)
    return fallen or state.get(room, Room).wrecked


def floorless(state: State, spot: Spot) -> bool:
    face = {Where.INSIDE: Face.FLOOR, Where.DECK: Face.CEILING}.get(spot.where)
    return face is not None and destroyed(state, spot.ship, spot.room, face)


def perils(state: State, passage: Passage, load: int) -> list[tuple[Peril, int]]:
    """Each roll that a passage asks, with its difficulty, in the order in which they come."""
    (start, end, via), size = passage, state.setup.tables.crew.size + load
    found = [(Peril.HAULING, load)] if load else []
    if cluttered(state, start):
        found.append((Peril.WRECKAGE, size))
    if via is Via.SCALING:
        found.append((Peril.SCALING, SCALING))
    elif via is Via.UP_A_HOLE:
        found.append((Peril.CLIMBING, _CLIMBING_UP + size))
    elif via is Via.DOWN_A_HOLE:
        found.append((Peril.DROPPING, size))
    elif via is Via.GRAPPLE and not _friendly(state, start.ship, end.ship):
        found.append((Peril.CROSSING, SCALING))
    if severity := fire_at(state, start):
        found.append((Peril.SMOKE, severity))
    if via is not Via.UP_A_HOLE and floorless(state, end):
        found.append((Peril.BROKEN_FLOOR, size))
    return found


def _friendly(state: State, one: int, other: int) -> bool:
    lines = state.get(TABLE, Tethers).lines
    return all(line.friendly for line in lines if {line.ship, line.target} == {one, other})


def peril_check(state: State, hand: int, peril: Peril, difficulty: int, load: int) -> Check:
    modifiers = skill_modifiers(state, hand, _SKILLS.get(peril, Skill.AGILITY))
    if peril in (Peril.SCALING, Peril.WIND_ON_HULL):
        modifiers["Size"] = -state.setup.tables.crew.size - load
    return Check(peril.value, modifiers, difficulty)


def wind_on(spot: Spot) -> Peril:
    return Peril.WIND_ON_DECK if spot.where is Where.DECK else Peril.WIND_ON_HULL


def wind_against(speed: int) -> int:
    return speed * 10


def falling_chance(check: Check) -> float:
    """Falling outright, or being left hanging on and then failing again."""
    assert check.difficulty is not None
    outright = 1 - check.chance_of(check.difficulty - FALLS_BEYOND)
    hanging = 1 - check.chance_of(check.difficulty - SWEPT_WITHIN) - outright
    return outright + hanging * (1 - check.chance)
