"""The crew's Actions: first those at the helm and guns, and then everyone's jobs, one at a time."""

from collections.abc import Callable
from math import dist

from game.content.deck_plan import Where
from game.content.ships import Kind
from game.rules.crewed.arcs import Arc
from game.rules.crewed.boarders import capture
from game.rules.crewed.components import Crew, Duty, Gun, Laying, Position, Room, Visitors, Way
from game.rules.crewed.crew_events import Healed, Idle, Idled
from game.rules.crewed.deeds import Deed, finished, next_deed, shore_of
from game.rules.crewed.events import HeldFire, Reason, Traversed
from game.rules.crewed.gun_crews import served, serving
from game.rules.crewed.gunnery import disabled
from game.rules.crewed.helm import spare_action
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.orders import GrappleOrder, GunOrder
from game.rules.crewed.ordnance_events import Reloaded
from game.rules.crewed.passages import fire_at, ground_by, on_dry_land
from game.rules.crewed.people import actions_left, people_aboard, people_at, works_the_post
from game.rules.crewed.ships import helmsman, room_output, rooms_of
from game.rules.crewed.steps import CrewActions, FireGrapple, TakePosts, Wind, Work
from game.rules.crewed.systems import boarding, labour, walking
from game.rules.crewed.systems.freight import pack
from game.rules.crewed.systems.hands import enlist, put_at, set_down, spend, who, witnesses
from game.rules.crewed.systems.hauling import HAULS, handle_load
from game.rules.crewed.tethers import linked
from game.table.components import TABLE, Agenda, Pose, Ship, Step
from game.table.world import System, World


def _pack(world: World, hand: int) -> None:
    crew = world.get(hand, Crew)
    pack(world, crew.spot.ship, shore_of(world, crew, crew.spot.ship))


_DOING: dict[Deed, Callable[[World, int], None]] = {
    Deed.STAND_UP: walking.regain_footing,
    Deed.HOLD_ON: walking.regain_footing,
    Deed.FIGHT_FIRE: labour.fight_fire,
    Deed.REPAIR: labour.repair,
    Deed.OVERCHARGE: labour.overcharge,
    Deed.FIGHT: boarding.fight,
    Deed.SABOTAGE: boarding.sabotage,
    Deed.PACK: _pack,
    Deed.SNIPE: boarding.snipe,
}


class CrewWork(System):
    handles = (CrewActions, Work, TakePosts)

    def process(self, world: World, step: CrewActions | Work | TakePosts) -> None:
        match step:
            case CrewActions():
                _begin(world, step)
            case Work():
                _work(world, step)
            case TakePosts():
                for gun in step.guns:
                    _lay_gun(world, step.ship, gun)
                world.then(*_ready_grapples(world, step.ship, step.grapples, step.under_way))


def assign(world: World, hand: int, job: Job) -> None:
    """To be told to man a compartment is to be given it as a station."""
    duty = world.get(hand, Duty)
    if (job.task, job.subject) != (duty.job.task, duty.job.subject):
        set_down(world, hand)
    station = job.spot.room if job.task is Task.MAN and job.insisted else duty.station
    world.put(hand, Duty(job, station, duty.round, duty.spent))


def _begin(world: World, step: CrewActions) -> None:
    ship = step.ship
    _take_in_strays(world, ship)
    _heal(world, ship)
    if step.piloting and (pilot := helmsman(world, ship)) is not None:
        job, helm = world.get(pilot, Duty).job, world.get(ship, Way).measures.helm
        spend(world, pilot, ACTIONS - (step.under_way and spare_action(world, ship, job, helm)))
    _take_up_guns(world, step)
    late_guns = tuple(gun for gun in step.guns if not _at_post(world, gun.gun))
    for gun in step.guns:
        if gun not in late_guns:
            _lay_gun(world, ship, gun)
    late = tuple(order for order in step.grapples if not _at_post(world, order.grapple))
    prompt = tuple(order for order in step.grapples if order not in late)
    steps = _ready_grapples(world, ship, prompt, step.under_way)
    if busy := tuple(hand for hand, crew in people_aboard(world, ship) if _busy(world, hand, crew)):
        steps.append(Work(ship, busy * ACTIONS))
    if late_guns or late:
        steps.append(TakePosts(ship, late_guns, late, step.under_way))
    world.then(*steps)


def _take_up_guns(world: World, step: CrewActions) -> None:
    """It costs each of a gun's crew an Action, besides what its gunner spends."""
    ship, ordered = step.ship, [order.gun for order in step.guns]
    jobs = ((hand, world.get(hand, Duty).job) for hand in world.get(ship, Ship).crew)
    crews = serving(world, ship, jobs)
    for gun in rooms_of(world, ship, Kind.GUN):
        index, before = world.get(gun, Room).index, world.get(gun, Laying)
        hands = crews.get(index, [])
        laying = served(world, gun, len(hands), moving=step.under_way)
        if laying is not before:
            world.put(gun, laying)
        if laying.loading < before.loading:
            world.emit(Reloaded(ship, index, laying.loading, audience=world.aboard(ship)))
        if len(hands) > 1 and (gun in ordered or before.loading):
            for hand in sorted(set(hands) - {world.get(gun, Position).holder or 0}):
                spend(world, hand, 1)


def _busy(world: World, hand: int, crew: Crew) -> bool:
    job = world.get(hand, Duty).job
    at_rest = job.task is Task.MAN and job.spot == crew.spot and not job.insisted
    quiet = at_rest and not fire_at(world, crew.spot) and not world.get(crew.ship, Visitors).hands
    return bool(crew.health) and not quiet


def _at_post(world: World, room: int) -> bool:
    holder, at = world.get(room, Position).holder, world.get(room, Room)
    return holder is not None and works_the_post(
        world.get(holder, Duty).job, Spot(at.ship, at.index)
    )


def _man(world: World, ship: int, room: int, arc: Arc) -> bool:
    """Spends an Action on the shot to come, and another on traversing if that is needed."""
    index, holder = world.get(room, Room).index, world.get(room, Position).holder
    traverses = world.get(room, Gun).arc is not arc
    reason = disabled(world, room)
    if reason or holder is None or actions_left(world, holder) < 1 + traverses:
        world.emit(HeldFire(ship, index, reason or Reason.NO_ACTIONS, audience=world.aboard(ship)))
        return False
    spend(world, holder, 1 + traverses)
    if traverses:
        world.put(room, Gun(arc))
        world.emit(Traversed(ship, index, arc))
    return True


def _lay_gun(world: World, ship: int, order: GunOrder) -> None:
    if _man(world, ship, order.gun, order.arc):
        world.change(order.gun, Laying, order=order)


def _ready_grapples(
    world: World, ship: int, orders: tuple[GrappleOrder, ...], under_way: bool
) -> list[Step]:
    """Returns the shots to take now. Under way, they are put off until after the move."""
    shots: list[Step] = [
        FireGrapple(ship, o) for o in orders if _man(world, ship, o.grapple, o.arc)
    ]
    if shots and under_way:
        steps = world.get(TABLE, Agenda).steps
        after = next(n for n, step in enumerate(steps, 1) if isinstance(step, Wind))
        world.put(TABLE, Agenda((*steps[:after], *shots, *steps[after:])))
        return []
    return shots


def _work(world: World, step: Work) -> None:
    """Goes down the list until someone does something."""
    for done, hand in enumerate(step.hands, 1):
        crew, job = world.get(hand, Crew), _tidy_job(world, hand)
        if job is None:
            continue
        deed = next_deed(world, hand, job, actions_left(world, hand))
        if isinstance(deed, Idle):
            stuck = job.insisted and deed not in (Idle.AT_POST, Idle.SPENT)
            if stuck and hand not in step.hands[done:]:
                world.emit(Idled(*who(world, hand), deed, audience=world.aboard(crew.ship)))
            continue
        if rest := step.hands[done:]:
            world.then(Work(step.ship, rest))
        spend(world, hand, ACTIONS if deed is Deed.REPAIR else 1)
        if isinstance(deed, Deed):
            _DOING[deed](world, hand)
        else:
            walking.walk(world, hand, deed)
        _tidy_job(world, hand, done=deed is Deed.OVERCHARGE)
        return


def _tidy_job(world: World, hand: int, *, done: bool = False) -> Job | None:
    """Handles any load, and sends whoever has finished back to their station."""
    crew, duty = world.get(hand, Crew), world.get(hand, Duty)
    if not crew.health:
        return None
    job = duty.job
    done = done or finished(world, crew, job)
    if not done and job.task in HAULS and not crew.grip:
        done = handle_load(world, hand, job)
    if not done or (job.task is Task.MAN and not job.insisted):
        return job
    host = crew.spot.ship
    if world.team(host) == world.team(crew.ship):
        stays = job.task is Task.OVERCHARGE
        job = Job(Task.MAN, job.spot if stays else Spot(crew.ship, duty.station))
    else:
        job = capture(world, host)
    assign(world, hand, job)
    return job


def _heal(world: World, ship: int) -> None:
    tables = world.setup.tables
    for bay in rooms_of(world, ship, Kind.SICK_BAY):
        care = room_output(world, bay, tables.rulings.healing, Kind.SICK_BAY)
        patients = people_at(world, spot := Spot(ship, world.get(bay, Room).index))
        carried = {crew.load.casualty for _, crew in patients}
        for hand, crew in patients:
            gain = min(care, tables.crew.health - crew.health)
            if gain and world.team(crew.ship) == world.team(ship) and hand not in carried:
                world.change(hand, Crew, health=crew.health + gain)
                audience = witnesses(world, hand)
                world.emit(Healed(*who(world, hand), gain, not crew.health, audience=audience))
                put_at(world, hand, spot)


def _take_in_strays(world: World, ship: int) -> None:
    """Friends with no line back to their own ship join this one, as do any marooned beside her."""
    pose, reach = world.get(ship, Pose), world.setup.tables.rulings.cargo_reach
    team = world.team(ship)
    if on_dry_land(world, ship):
        for other in (s for s in world.ships if s != ship and world.team(s) == team):
            at = world.get(other, Pose)
            there = not world.get(other, Ship).fate and on_dry_land(world, other)
            for hand, crew in list(people_aboard(world, other)):
                if crew.ashore and crew.spot.where is Where.GROUND and crew.health:
                    left = not there or dist(crew.ashore, (at.x, at.y)) > reach
                    if left and dist(crew.ashore, (pose.x, pose.y)) <= reach:
                        put_at(world, hand, ground_by(ship))
    for hand in world.get(ship, Visitors).hands:
        crew = world.get(hand, Crew)
        if crew.health and world.team(crew.ship) == team and not linked(world, crew.ship, ship):
            enlist(world, hand, ship)
