"""One move by a character, with its rolls and what comes of failing them; and the wind."""

from game.content.deck_plan import SIDES, Via, Where
from game.content.layout import Face, layout_of
from game.rules.crewed.components import Crew, Grip, Peril, Room, Tethers, Way
from game.rules.crewed.crew_events import Faltered, Recovered, Setback, TriedHatch, Walked
from game.rules.crewed.jobs import Spot
from game.rules.crewed.passages import (
    FALLS_BEYOND,
    SWEPT_WITHIN,
    Passage,
    floorless,
    ground_by,
    hatch_check,
    on_dry_land,
    peril_check,
    perils,
    shut,
    wind_against,
    wind_on,
)
from game.rules.crewed.people import people_aboard
from game.rules.crewed.ships import room_at
from game.rules.crewed.steps import Wind
from game.rules.crewed.systems.hands import injure, lose, put_at, roll_for, who, witnesses
from game.rules.crewed.tethers import towing
from game.table.components import TABLE
from game.table.world import System, World


class Windage(System):
    handles = (Wind,)

    def process(self, world: World, step: Wind) -> None:
        if not (speed := world.get(step.ship, Way).speed):
            return
        for ship in (step.ship, *towing(world, step.ship, world.get(TABLE, Tethers).lines).tows):
            for hand, crew in list(people_aboard(world, ship)):
                if crew.spot.where in (Where.DECK, *SIDES) and world.get(hand, Crew).health:
                    _brave(world, hand, wind_on(crew.spot), wind_against(speed), Setback.SWEPT)


def failed_by(world: World, hand: int, peril: Peril, difficulty: int) -> int:
    check = peril_check(world, hand, peril, difficulty, world.get(hand, Crew).load.size)
    return max(0, difficulty - roll_for(world, hand, check).total)


def scorch(world: World, hand: int, severity: int) -> None:
    injure(world, hand, failed_by(world, hand, Peril.SMOKE, severity) // 10)


def walk(world: World, hand: int, passage: Passage) -> None:
    if shut(world, passage):
        _open_hatch(world, hand, passage.hatch)
        return
    asked = dict(perils(world, passage, world.get(hand, Crew).load.size))
    for peril, difficulty in asked.items():
        if peril in (Peril.SCALING, Peril.CROSSING):
            if not _brave(world, hand, peril, difficulty, Setback.STUCK):
                return
        elif peril is Peril.SMOKE:
            scorch(world, hand, difficulty)
        elif peril not in (Peril.DROPPING, Peril.BROKEN_FLOOR) and failed_by(
            world, hand, peril, difficulty
        ):
            _falter(world, hand, peril, Setback.STUCK)
            return
    if not world.get(hand, Crew).health:
        return
    _arrive(world, hand, passage.end, passage.via)
    if Peril.DROPPING in asked and failed_by(world, hand, Peril.DROPPING, asked[Peril.DROPPING]):
        injure(world, hand, 1, soakable=False)
    if Peril.BROKEN_FLOOR in asked:
        _cross_the_hole(world, hand, asked[Peril.BROKEN_FLOOR])


def _open_hatch(world: World, hand: int, spot: Spot) -> None:
    forcing = hatch_check(world, hand, spot.ship)
    opened = forcing is None or bool(roll_for(world, hand, forcing).success)
    if opened:
        world.change(room_at(world, *spot[:2]), Room, hatch_open=True)
    audience = witnesses(world, hand)
    world.emit(TriedHatch(*who(world, hand), spot.room, bool(forcing), opened, audience=audience))


def _arrive(world: World, hand: int, end: Spot, via: Via) -> None:
    crew, seen, told = world.get(hand, Crew), witnesses(world, hand), len(world.events)
    put_at(world, hand, end)
    audience = tuple(sorted({*seen, *witnesses(world, hand)}))
    # Told ahead of whatever arriving has led to.
    walked = Walked(*who(world, hand), crew.spot, end, via, audience=audience)
    world.events.insert(told, world.concealed(walked))


def _cross_the_hole(world: World, hand: int, difficulty: int) -> None:
    """Each fall is of one deck, and the floor there may be gone too."""
    while (
        (crew := world.get(hand, Crew)).health
        and floorless(world, crew.spot)
        and failed_by(world, hand, Peril.BROKEN_FLOOR, difficulty)
    ):
        ship, room, where = crew.spot
        beside = layout_of(world.design(ship)).neighbours[room]
        if (below := room if where is Where.DECK else beside[Face.FLOOR]) is None:
            _fall(world, hand, Peril.BROKEN_FLOOR)
        else:
            _arrive(world, hand, Spot(ship, below), Via.FALL)
            injure(world, hand, 1, soakable=False)


def _brave(world: World, hand: int, peril: Peril, difficulty: int, slight: Setback) -> bool:
    """A roll with a fall behind it."""
    if not (margin := failed_by(world, hand, peril, difficulty)):
        return True
    if margin > FALLS_BEYOND:
        _fall(world, hand, peril)
    elif margin > SWEPT_WITHIN:
        world.change(hand, Crew, grip=Grip(peril, difficulty), swept=slight is Setback.SWEPT)
        _falter(world, hand, peril, Setback.HANGING)
    else:
        world.change(hand, Crew, swept=slight is Setback.SWEPT)
        _falter(world, hand, peril, slight)
    return False


def _falter(world: World, hand: int, peril: Peril, setback: Setback) -> None:
    world.emit(Faltered(*who(world, hand), peril, setback, audience=witnesses(world, hand)))


def _fall(world: World, hand: int, peril: Peril) -> None:
    ship = world.get(hand, Crew).spot.ship
    if on_dry_land(world, ship):
        world.change(hand, Crew, grip=None, swept=False)
        _arrive(world, hand, ground_by(ship), Via.FALL)
        injure(world, hand, 1, soakable=False)
    else:
        world.emit(Faltered(*who(world, hand), peril, Setback.LOST))
        lose(world, hand)


def regain_footing(world: World, hand: int) -> None:
    grip = world.get(hand, Crew).grip
    if grip and failed_by(world, hand, grip.peril, grip.difficulty):
        _fall(world, hand, grip.peril)
        return
    if grip:
        world.change(hand, Crew, grip=None)
    else:
        world.change(hand, Crew, swept=False)
    world.emit(Recovered(*who(world, hand), audience=witnesses(world, hand)))
