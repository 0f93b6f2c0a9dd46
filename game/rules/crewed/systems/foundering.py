"""Ships blow up, or sink slowly while their people are taken off."""

from math import ceil

from game.content.ships import Skill
from game.rules.crewed.components import Condition, Crew, Hull, Room, Sinking, Standoff
from game.rules.crewed.endings import rescues
from game.rules.crewed.events import Fate
from game.rules.crewed.jobs import Spot
from game.rules.crewed.ordnance_events import BlewUp
from game.rules.crewed.people import people_aboard, skill_check
from game.rules.crewed.seamanship_events import Rescued, Sank, WentDown
from game.rules.crewed.ships import body_of, bridge_of, condition_share, grounded, hulks
from game.rules.crewed.steps import BlowUp
from game.rules.crewed.systems.hands import enlist, lose, put_at, roll_for, set_down
from game.rules.crewed.systems.leaving import leave_battle
from game.table.components import TABLE, Pose, Ship
from game.table.physics import airspace
from game.table.world import System, World


class Foundering(System):
    handles = (BlowUp,)

    def process(self, world: World, step: BlowUp) -> None:
        ship, needs, lost, clear = step.ship, world.setup.tables.ordnance.thrown_clear, [], 0
        aboard = [(h, crew) for h, crew in people_aboard(world, ship) if not crew.ashore]
        for hand, crew in aboard:
            check = skill_check(world, hand, "thrown clear", Skill.AGILITY, needs)
            if crew.health and roll_for(world, hand, check).success:
                clear += 1
            else:
                lost.append(hand)
        for room in world.get(ship, Ship).rooms:
            world.put(room, Condition(0))
            world.change(room, Room, wrecked=True)
        world.change(ship, Hull, condition=0)
        world.change(TABLE, Standoff, ending="blew up")
        world.emit(BlewUp(ship, step.room, clear))
        leave_battle(world, ship, Fate.FOUNDERED, "her magazine has blown up")
        _go_down(world, ship, lost)


def _survivors(world: World, ship: int) -> list[int]:
    aboard = people_aboard(world, ship)
    return [hand for hand, crew in aboard if crew.health and crew.ship == ship and not crew.ashore]


def founder(world: World, ship: int) -> None:
    """A monster drops at once. A ship on the ground has no way to fall, and her crew walk off."""
    beheaded = condition_share(world, ship) > 1 / 2
    leave_battle(
        world,
        ship,
        Fate.FOUNDERED,
        "a blow to the head" if beheaded else "half her Condition is gone",
    )
    if grounded(world, ship) or world.design(ship).monster:
        _go_down(world, ship, [])
    else:
        world.attach(ship, Sinking(2 * world.design(ship).scale, len(_survivors(world, ship))))


def _go_down(world: World, ship: int, lost: list[int]) -> None:
    world.attach(ship, Sinking(0, 0))
    for hand in lost:
        lose(world, hand)
    world.emit(WentDown(ship, tuple(lost)))


def sink_hulks(world: World) -> None:
    """At a round's end, each falls an even share of the way."""
    for ship in hulks(world):
        _, pose, hull = body_of(world, ship)
        rounds, ground = (
            world.get(ship, Sinking).rounds,
            airspace(world.setup.terrain).ground_under(pose, hull),
        )
        if rounds == 1:
            _go_down(world, ship, _survivors(world, ship))
            continue
        altitude = ground + ceil((pose.altitude - ground) * (rounds - 1) / rounds)
        world.change(ship, Pose, altitude=altitude)
        world.change(ship, Sinking, rounds=rounds - 1)
        world.emit(Sank(ship, altitude, rounds - 1))


def abandon_hulks(world: World) -> None:
    """Once the battle is over there is time to take everyone off."""
    for ship in hulks(world):
        _go_down(world, ship, [])


def take_off_survivors(world: World, ship: int) -> None:
    """Friends join her crew, and enemies are her prisoners."""
    design = world.design(ship)
    hatches = (index for index, room in enumerate(design.compartments) if room.hatch)
    door = Spot(ship, next(hatches, bridge_of(design)))
    for hulk, hands in rescues(world, ship, world.get(ship, Pose)).items():
        friends = world.team(hulk) == world.team(ship)
        world.emit(Rescued(ship, hulk, hands, prisoners=not friends))
        for hand in _survivors(world, hulk)[:hands]:
            set_down(world, hand)
            if friends:
                world.change(hand, Crew, swept=False, grip=None)
                put_at(world, hand, door)
                enlist(world, hand, ship)
            else:
                lose(world, hand)
        world.change(hulk, Sinking, survivors=len(_survivors(world, hulk)))
