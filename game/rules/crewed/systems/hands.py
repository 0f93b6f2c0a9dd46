"""What the systems share in dealing with characters: moving, hurting and losing them."""

from msgspec.structs import replace

from game.content.deck_plan import Where
from game.content.ships import Kind
from game.rules.crewed.components import Crew, Duty, Load, Visitors
from game.rules.crewed.crew_events import HandledCasualty, Injured, Joined, TookPosition
from game.rules.crewed.deeds import casualty_size
from game.rules.crewed.events import Stowage
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.people import actions_left, in_the_open, people_aboard
from game.rules.crewed.positions import man_positions
from game.rules.crewed.ships import bridge_of
from game.rules.crewed.systems.freight import shift_crate
from game.table.checks import Check
from game.table.components import Exposed, Pose, Ship, Teams
from game.table.events import Roll
from game.table.world import World

_WORTH_TELLING = (Kind.BRIDGE, Kind.GUN, Kind.GRAPPLE)


def witnesses(world: World, hand: int) -> Teams:
    own, exposed = world.aboard(world.get(hand, Crew).ship), world.find(hand, Exposed)
    return tuple(sorted({*own, *exposed.to})) if exposed and exposed.to else own


def who(world: World, hand: int) -> tuple[int, int, str]:
    """How every event about a character begins."""
    crew = world.get(hand, Crew)
    return crew.spot.ship, hand, crew.name


def roll_for(world: World, hand: int, check: Check) -> Roll:
    crew = world.get(hand, Crew)
    return check.roll(world, crew.ship, crew.name, witnesses(world, hand))


def spend(world: World, hand: int, actions: int) -> None:
    spent = min(ACTIONS, ACTIONS - actions_left(world, hand) + actions)
    world.change(hand, Duty, round=world.round, spent=spent)


def put_at(world: World, hand: int, spot: Spot) -> None:
    """Anyone being carried goes too."""
    crew, pose = world.get(hand, Crew), world.get(spot.ship, Pose)
    ashore = (crew.ashore or (pose.x, pose.y)) if spot.where is Where.GROUND else None
    world.change(hand, Crew, spot=spot, ashore=ashore)
    for ship in sorted({crew.spot.ship, spot.ship}):
        visitors = world.get(ship, Visitors)
        visiting = ship == spot.ship != crew.ship and spot.where is not Where.GONE
        if visiting != (hand in visitors.hands):
            others = tuple(other for other in visitors.hands if other != hand)
            world.change(ship, Visitors, hands=others + (hand,) * visiting)
        if visitors.hands or visiting or in_the_open(world, crew.spot) or in_the_open(world, spot):
            expose(world, ship)
    if crew.load.casualty is not None:
        put_at(world, crew.load.casualty, spot)
    relieve(world, crew.ship, *[at.room for at in (crew.spot, spot) if at.ship == crew.ship])
    if world.get(spot.ship, Visitors).seized_by is None:
        return
    defends = crew.health and world.team(crew.ship) == world.team(spot.ship)
    if defends and spot == Spot(spot.ship, bridge_of(world.design(spot.ship))):
        world.change(spot.ship, Visitors, seized_by=None)


def relieve(world: World, ship: int, *rooms: int) -> None:
    for index, hand in man_positions(world, ship, rooms):
        telling = world.design(ship).compartments[index].kind in _WORTH_TELLING
        if telling and not world.get(ship, Ship).fate:
            world.emit(TookPosition(*who(world, hand), index, audience=witnesses(world, hand)))


def expose(world: World, ship: int) -> None:
    """All can see those in the open. Her crew see all visitors, who see only where they stand."""
    people, eyes = list(people_aboard(world, ship)), dict[Spot, set[int]]()
    for _, crew in people:
        if crew.ship != ship and crew.health:
            eyes.setdefault(crew.spot, set()).update(world.aboard(crew.ship))
    for hand, crew in people:
        teams = set(world.teams) if in_the_open(world, crew.spot) else eyes.get(crew.spot, set())
        _show(world, hand, teams.union(world.aboard(ship) if crew.ship != ship else ()))
    for index, room in enumerate(world.get(ship, Ship).rooms):
        _show(world, room, eyes.get(Spot(ship, index), set()))


def _show(world: World, entity: int, teams: set[int]) -> None:
    exposed = Exposed(tuple(sorted(teams)))
    if exposed != (world.find(entity, Exposed) or Exposed()):
        world.attach(entity, exposed)


def injure(world: World, hand: int, damage: int, *, soakable: bool = True) -> None:
    crew = world.get(hand, Crew)
    damage -= world.setup.tables.crew.toughness * soakable
    if damage <= 0 or not crew.health or world.design(crew.ship).monster:
        return
    down = damage >= crew.health
    world.change(hand, Crew, health=max(0, crew.health - damage))
    world.emit(Injured(*who(world, hand), damage, down, audience=witnesses(world, hand)))
    if not down:
        return
    set_down(world, hand)
    world.change(hand, Crew, swept=False, grip=None)
    if crew.grip or crew.spot.where in (Where.PORT, Where.STARBOARD):
        lose(world, hand)
    elif crew.spot.ship == crew.ship:
        relieve(world, crew.ship, crew.spot.room)
    if world.get(crew.spot.ship, Visitors).hands:
        expose(world, crew.spot.ship)


def lose(world: World, hand: int) -> None:
    """Out of the battle for good, with anyone in their arms."""
    crew = world.get(hand, Crew)
    world.change(hand, Crew, health=0, swept=False, grip=None)
    put_at(world, hand, crew.spot._replace(where=Where.GONE))
    set_down(world, hand)


def set_down(world: World, hand: int) -> None:
    """A casualty or a crate. Shells are kept until there is somewhere to stow them."""
    crew = world.get(hand, Crew)
    load, pose = crew.load, world.get(crew.spot.ship, Pose)
    if load.casualty is not None:
        name, audience = world.get(load.casualty, Crew).name, witnesses(world, hand)
        if crew.spot.where is not Where.GONE:
            world.emit(HandledCasualty(*who(world, hand), name, False, audience=audience))
        load = replace(load, casualty=None, size=load.size - casualty_size(world))
    if load.crate is not None:
        if crew.spot.where in (Where.INSIDE, Where.DECK):
            crate = shift_crate(world, crew.spot.ship, load.crate, Stowage.HAULED_IN)
        else:
            at = crew.ashore or (pose.x, pose.y)
            crate = shift_crate(world, crew.spot.ship, load.crate, Stowage.DROPPED, at)
        load = Load(load.size - crate.size, load.shells)
    if load != crew.load:
        world.change(hand, Crew, load=load)


def enlist(world: World, hand: int, ship: int) -> None:
    """A visitor becomes one of her crew."""
    crew = world.get(hand, Crew)
    station = crew.spot.room if crew.spot.where is Where.INSIDE else bridge_of(world.design(ship))
    for vessel, field, kind in ((crew.ship, "crew", Ship), (ship, "hands", Visitors)):
        others = tuple(other for other in getattr(world.get(vessel, kind), field) if other != hand)
        world.change(vessel, kind, **{field: others})
    world.change(ship, Ship, crew=(*world.get(ship, Ship).crew, hand))
    world.change(hand, Crew, ship=ship)
    world.change(hand, Duty, station=station, job=Job(Task.MAN, Spot(ship, station)))
    world.emit(Joined(*who(world, hand), audience=world.aboard(ship)))
    expose(world, ship)
    relieve(world, ship, crew.spot.room)
