"""Each team's lookouts gain and lose sight of ships in the cloud."""

from collections.abc import Generator
from contextlib import contextmanager
from itertools import combinations

from game.rules.crewed.banks import banks_of, lost_in_cloud
from game.rules.crewed.components import Tethers, Visitors
from game.rules.crewed.endings import seen_by_all
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.ships import body_of
from game.table.components import EVERYONE, TABLE, Memory, Recollection, Ship, Sighting
from game.table.events import LostSight, Sighted
from game.table.world import World


def post_lookouts(world: World) -> None:
    """Only where there is cloud to hide in. A ship that starts hidden is known to be there."""
    if banks_of(world):
        for ship in world.ships:
            world.attach(ship, Memory())
        look_out(world)


def look_out(world: World) -> None:
    with looking_out(world):
        pass


@contextmanager
def looking_out(world: World) -> Generator[None]:
    """What is told within this is seen by those who saw the ship before, and those who now do."""
    seen = _sightings(world) if Memory in world.kinds else {}
    for ship, teams in seen.items():
        _gain(world, ship, teams)
    yield
    for ship, teams in seen.items():
        _lose(world, ship, teams)


def give_away(world: World, ship: int) -> None:
    """Everyone sees her, until a ship next moves or a turn begins."""
    if Memory in world.kinds:
        _gain(world, ship, set(world.teams))


def _sightings(world: World) -> dict[int, set[int]]:
    bodies = [body_of(world, ship) for ship in world.in_battle()]
    teams = {body.ship: world.team(body.ship) for body in bodies}
    # A team that is out of the battle has nothing left to be kept from.
    onlookers = set(world.teams).difference(teams.values())
    tied = {end for line in world.get(TABLE, Tethers).lines for end in (line.ship, line.target)}
    seen = {
        ship: {teams[ship], *onlookers}
        if ship in teams and ship not in tied and not world.get(ship, Visitors).hands
        else set(world.teams)
        for ship in world.ships
    }
    for a, b in combinations(bodies, 2):
        known = teams[a.ship] in seen[b.ship] and teams[b.ship] in seen[a.ship]
        if not known and not lost_in_cloud(world, a.pose, b.pose, range_between(a, b)):
            seen[a.ship].add(teams[b.ship])
            seen[b.ship].add(teams[a.ship])
    return seen


def _gain(world: World, ship: int, teams: set[int]) -> None:
    before = world.get(ship, Sighting).seen_by
    if gained := teams.difference(before):
        world.change(ship, Sighting, seen_by=tuple(sorted(teams.union(before))))
        forgotten = {*gained, *[EVERYONE] * seen_by_all(world, ship)}
        kept = world.get(ship, Memory).kept
        world.put(ship, Memory(tuple(each for each in kept if each.team not in forgotten)))
        _tell(world, Sighted, ship, gained)


def _lose(world: World, ship: int, teams: set[int]) -> None:
    if lost := set(world.get(ship, Sighting).seen_by) - teams:
        outward = sorted((k for k in world.kinds if not k.secret), key=lambda kind: kind.__name__)
        parts = tuple(
            (entity, part)
            for entity in (ship, *world.get(ship, Ship).rooms)
            for kind in outward
            if (part := world.find(entity, kind))
        )
        whose = (*sorted(lost), *[EVERYONE] * seen_by_all(world, ship))
        fresh = (Recollection(team, world.round, parts) for team in whose)
        world.put(ship, Memory((*world.get(ship, Memory).kept, *fresh)))
        world.change(ship, Sighting, seen_by=tuple(sorted(teams)))
        _tell(world, LostSight, ship, lost)


def _tell(world: World, news: type[Sighted | LostSight], ship: int, teams: set[int]) -> None:
    for team in sorted(teams) if world.round and not world.get(ship, Ship).fate else ():
        if not world.setup.scenario.sides[team].roams:
            world.emit(news(ship, team, audience=(team,)))
