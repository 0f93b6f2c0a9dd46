"""When a ship leaves the battle."""

from game.content.ships import PINTLES, Build, Kind
from game.content.terrain import CEILING
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.components import Colours, Hull, Room, Sinking, Standoff, Steam, Stores
from game.rules.crewed.gunnery import line_of_fire, piece, range_between
from game.rules.crewed.ships import (
    apparent_output,
    body_of,
    hulks,
    landed,
    output,
    rooms_of,
    standing_crew,
)
from game.table.components import TABLE, Pose, Ship, Sighting
from game.table.state import State


def founders(state: State, ship: int) -> bool:
    """Or, of a monster, is slain."""
    design = state.design(ship)
    return state.get(ship, Hull).condition * 2 <= design.condition or (
        design.monster and state.get(rooms_of(state, ship, Kind.BRIDGE)[0], Room).wrecked
    )


def roams(state: State, ship: int) -> bool:
    return state.setup.scenario.sides[state.get(ship, Ship).side].roams


def rivals(state: State, ship: int) -> list[int]:
    """The enemies that she must beat to win."""
    return [enemy for enemy in state.enemies(ship) if not roams(state, enemy)]


def seen_by_all(state: State, ship: int) -> bool:
    return set(state.get(ship, Sighting).seen_by) == set(state.teams)


def all_in_sight(state: State, ship: int) -> bool:
    return state.sighted(ship, enemies := rivals(state, ship)) == enemies


def reason_to_strike(state: State, ship: int) -> str | None:
    if len(standing_crew(state, ship)) * 2 <= len(state.get(ship, Ship).crew):
        return "half her crew are down"
    if _stranded(state, ship):
        return "she is stranded, and no gun will bear"
    guns, grapples = rooms_of(state, ship, Kind.GUN), rooms_of(state, ship, Kind.GRAPPLE)
    # Pintles alone do not make a warship.
    if all(
        piece(state, gun).mount in PINTLES and not state.design(ship).monster for gun in guns
    ) or any(not state.get(grapple, Room).wrecked for grapple in grapples):
        return None
    if any(_will_fire_again(state, ship, gun) for gun in guns):
        return None
    return "she has no way left to fight"


def _stranded(state: State, ship: int) -> bool:
    """Aground for good and out of the fight. With an objective at stake she may yet matter."""
    design = state.design(ship)
    if (
        design.build is not Build.STEAMER
        or apparent_output(state, ship, Kind.ENGINE) >= design.weight
    ):
        return False
    if state.setup.scenario.has_objectives or not (
        landed(state, ship) and all_in_sight(state, ship)
    ):
        return False
    own = body_of(state, ship)
    lines = [line_of_fire(state, own, body_of(state, enemy)) for enemy in rivals(state, ship)]
    guns = [
        piece(state, g) for g in rooms_of(state, ship, Kind.GUN) if _will_fire_again(state, ship, g)
    ]
    return bool(lines) and not any(
        not line.obstacle and line.range <= gun.reach and any(map(line.within, ARCS[gun.mount]))
        for line in lines
        for gun in guns
    )


def _will_fire_again(state: State, ship: int, gun: int) -> bool:
    """Allowing that the crew can clear a jam, fill a rack and take over the Position."""
    if state.get(gun, Room).wrecked:
        return False
    stores = [
        gun,
        *(m for m in rooms_of(state, ship, Kind.MAGAZINE) if not state.get(m, Room).wrecked),
    ]
    shells = any(state.get(room, Stores).left for room in stores)
    return (shells or any(crew.load.shells for crew in standing_crew(state, ship))) and (
        state.get(ship, Steam).pressure >= piece(state, gun).cannon.steam
        or output(state, ship, Kind.FURNACE) > 0
    )


def nearest_range(state: State, ship: int, pose: Pose) -> int:
    """0 while any is out of sight, since nobody can then be said to be giving ground."""
    body = body_of(state, ship)._replace(pose=pose)
    enemies = rivals(state, ship) if all_in_sight(state, ship) and not roams(state, ship) else ()
    return min((range_between(body, body_of(state, enemy)) for enemy in enemies), default=0)


def breaks_off(state: State, before: int, after: int) -> bool:
    """Whether opening the range to the nearest enemy, from `before` to `after`, is withdrawal."""
    scenario = state.setup.scenario
    return (
        after > max(before, scenario.endings.withdrawal_range)
        and state.get(TABLE, Standoff).shots_fired
        and not scenario.has_objectives
    )


def outclimbs(state: State, ship: int, altitude: int) -> bool:
    lead = state.setup.tables.seamanship.outclimbing
    below = (state.get(enemy, Pose).altitude + lead <= altitude for enemy in rivals(state, ship))
    return altitude == CEILING and all_in_sight(state, ship) and all(below)


def by_range(state: State, ship: int) -> dict[int, int]:
    """The range to each enemy, the nearest first."""
    own = body_of(state, ship)
    ranges = sorted((range_between(own, body_of(state, e)), e) for e in state.enemies(ship))
    return {enemy: spaces for spaces, enemy in ranges}


def colours_of(state: State, ship: int) -> Colours:
    return state.find(ship, Colours) or Colours()


def in_parley(state: State, ship: int) -> dict[int, int]:
    """The range to each enemy that she could treat with, the nearest first."""
    seen = state.sighted(ship, state.enemies(ship))
    return {
        enemy: spaces
        for enemy, spaces in by_range(state, ship).items()
        if enemy in seen and not (state.design(enemy).monster or state.design(ship).monster)
    }


def within_hail(state: State, ship: int) -> list[int]:
    """The enemies whose surrender she could demand."""
    hail = state.setup.tables.seamanship.hailing_range
    near = (enemy for enemy, spaces in in_parley(state, ship).items() if spaces <= hail)
    return [enemy for enemy in near if colours_of(state, enemy).demanded != state.round]


def can_rescue(state: State, ship: int) -> bool:
    return state.design(ship).flies and not state.design(ship).monster


def rescues(state: State, ship: int, pose: Pose) -> dict[int, int]:
    """How many she takes off each sinking ship, if her turn ends there."""
    own, most, found = (
        body_of(state, ship)._replace(pose=pose),
        state.setup.tables.seamanship.rescued_a_turn,
        {},
    )
    for hulk in hulks(state) if can_rescue(state, ship) else ():
        hands = min(most, state.get(hulk, Sinking).survivors)
        if hands and range_between(own, body_of(state, hulk)) == 1:
            found[hulk], most = hands, most - hands
    return found


def giving_ground(state: State) -> int | None:
    """The team that has given ground, and more than any other, over the quiet rounds."""
    rounds = state.get(TABLE, Standoff).quiet_rounds
    if not rounds:
        return None
    teams = sorted({state.team(ship) for ship in state.in_battle() if not roams(state, ship)})
    given = {team: sum(each[team] for each in rounds) for team in teams}
    most = max(given.values(), default=0)
    worst = [team for team in teams if given[team] == most]
    return worst[0] if most > 0 and len(worst) == 1 else None
