"""Small questions about a ship that many rules ask."""

from math import sqrt

from game.content.warships import SECTIONS, Advantage, Effect, FleetRules, Section, Warship
from game.rules.fleet.board import SIDES, Board, Hex
from game.rules.fleet.components import Plight, Spirit, Spirits, Station, Status
from game.rules.fleet.events import Fate
from game.table.components import TABLE, Pose, Ship
from game.table.geometry import quantised
from game.table.state import State, unchanging

# Her hexes, by how far each is ahead of the pivot, for a ship of each length.
KEELS = {2: (0, -1), 3: (1, 0, -1)}
# What each takes off a section's part in her Condition.
_A_PENALTY, _A_STAGGER, _BARELY = 0.1, 0.3, 0.1


def rules_of(state: State) -> FleetRules:
    return state.setup.tables.fleet


def warship_of(state: State, ship: int) -> Warship:
    warship = state.design(ship).warship
    assert warship
    return warship


@unchanging
def length_of(state: State, ship: int) -> int:
    return rules_of(state).type_of(warship_of(state, ship)).hexes


def hexes_of(station: Station, length: int) -> list[Hex]:
    """From bow to stern."""
    dq, dr = SIDES[station.facing]
    return [(station.q + dq * ahead, station.r + dr * ahead) for ahead in KEELS[length]]


def middle_of(board: Board, station: Station, length: int) -> tuple[float, float]:
    bow, *_, stern = map(board.centre, hexes_of(station, length))
    return (bow[0] + stern[0]) / 2, (bow[1] + stern[1]) / 2


def pose_at(board: Board, station: Station, length: int, altitude: int) -> Pose:
    """For whatever is shared with rules that have no hexes. Its heading is only the nearest."""
    x, y = map(quantised, middle_of(board, station, length))
    return Pose(x, y, round(board.degrees(station.facing) / 45) % 8, altitude)


def ranks(state: State, ship: int, plight: Plight, advantage: Advantage) -> int:
    return warship_of(state, ship).advantages.count(advantage) + plight.now.feats.count(advantage)


def worth(state: State, ship: int, plight: Plight, advantage: Advantage) -> int:
    return ranks(state, ship, plight, advantage) * rules_of(state).advantages[advantage].worth


def protection(warship: Warship, section: Section) -> int:
    return sum(power.rank for power in warship.powers(section) if power.effect is Effect.PROTECTION)


def is_out(plight: Plight, section: Section) -> bool:
    return plight.next.statuses[section.number] is Status.INCAPACITATED


def in_the_fight(plight: Plight) -> list[Section]:
    """The sections that can act in this round, as one that has just been knocked out still can."""
    return [s for s in SECTIONS if plight.now.statuses[s.number] < Status.INCAPACITATED]


def doom(plight: Plight) -> Fate | None:
    """What will become of her at the end of this round."""
    if all(is_out(plight, section) for section in SECTIONS[:3]):
        return Fate.WRECKED
    return Fate.LANDED if is_out(plight, Section.STERN) else None


def soundness(plight: Plight, section: Section) -> float:
    """A rough measure from 0 to 1, for bars and for the round limit."""
    harm = plight.penalties[section.number] * _A_PENALTY + _A_STAGGER * (
        section in plight.once_staggered
    )
    return 0 if is_out(plight, section) else max(_BARELY, 1 - harm)


def condition_share(state: State, ship: int) -> float:
    """As under any rules, she is lost at a half."""
    *others, stern = (soundness(state.get(ship, Plight), section) for section in SECTIONS)
    return 0.5 + sqrt(stern * sum(others) / len(others)) / 2


def spirit_of(state: State, ship: int) -> Spirit:
    return state.get(TABLE, Spirits).sides[state.get(ship, Ship).commander]


def with_item[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
