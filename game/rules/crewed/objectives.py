"""What each side is after, and whether it has got it."""

from math import dist

from game.content.scenarios import Haven, Objective
from game.content.toml import folded
from game.rules.crewed.cargo import pieces_delivered
from game.rules.crewed.events import Fate
from game.rules.crewed.ships import condition_share
from game.table.components import Outcome, Pose, Ship
from game.table.state import State

_NONE = Objective()
_SPARED_BELOW = 0.7  # of her Condition


def objective_of(state: State, ship: int) -> Objective:
    return state.setup.scenario.sides[state.get(ship, Ship).side].objective or _NONE


def named(state: State, names: tuple[str, ...]) -> list[int]:
    wanted = set(map(folded, names))
    return [ship for ship in state.ships if wanted and folded(state.get(ship, Ship).name) in wanted]


def prizes_for(state: State, ship: int) -> list[int]:
    """The enemies that her side must take, and not sink."""
    wanted = named(state, objective_of(state, ship).capture)
    return [prize for prize in wanted if prize in state.enemies(ship)]


def might_sink(state: State, prize: int) -> bool:
    return condition_share(state, prize) < _SPARED_BELOW


def must_escape(state: State, ship: int) -> bool:
    return ship in named(state, objective_of(state, ship).escape)


def within(haven: Haven | None, pose: Pose) -> bool:
    return haven is not None and dist((haven.x, haven.y), (pose.x, pose.y)) <= haven.radius


def sole(teams: set[int]) -> int | None:
    return min(teams) if len(teams) == 1 else None


def settled(state: State) -> Outcome | None:
    """The outcome, if an objective has decided the battle."""
    endings: dict[int, str] = {}
    sunk = False
    for side, team in zip(state.setup.scenario.sides, state.teams, strict=True):
        if side.objective:
            if ending := _met(state, side.objective, team):
                endings[team] = ending
            prizes = (state.get(ship, Ship) for ship in named(state, side.objective.capture))
            sunk |= any(
                prize.fate == Fate.FOUNDERED and prize.taken_from is None for prize in prizes
            )
    if endings:
        return Outcome(sole(set(endings)), min(endings.values()))
    # Her own side does not win by it, or they would scuttle her.
    return Outcome(None, "prize sunk") if sunk else None


def _met(state: State, objective: Objective, team: int) -> str | None:
    def fates(names: tuple[str, ...]) -> set[str | None]:
        return {
            "captured" if state.team(ship) == team else state.get(ship, Ship).fate
            for ship in named(state, names)
        }

    if objective.capture and (found := fates(objective.capture)) <= {"captured", Fate.STRUCK}:
        return "captured" if "captured" in found else Fate.STRUCK.value
    if len(beaten(state, objective, team)) >= needed(objective, objective.defeat) > 0:
        return "objective"
    if len(escaped(state, objective.escape)) >= needed(objective, objective.escape) > 0:
        return Fate.ESCAPED.value
    return "salvaged" if 0 < objective.salvage <= pieces_delivered(state, team) else None


def needed(objective: Objective, names: tuple[str, ...]) -> int:
    return objective.enough or len(names)


def beaten(state: State, objective: Objective, team: int) -> list[int]:
    return [
        ship
        for ship in named(state, objective.defeat)
        if state.team(ship) == team or state.get(ship, Ship).fate not in (None, Fate.ESCAPED)
    ]


def escaped(state: State, names: tuple[str, ...]) -> list[int]:
    return [ship for ship in named(state, names) if state.get(ship, Ship).fate == Fate.ESCAPED]


def got_clean_away(state: State) -> bool:
    """Whether an escape has won, and left the other teams nothing to play the round out for."""
    if not any(state.get(ship, Ship).fate == Fate.ESCAPED for ship in state.ships):
        return False
    outcome = settled(state)
    if not outcome or outcome.winner is None or outcome.ending != Fate.ESCAPED:
        return False
    sides = zip(state.setup.scenario.sides, state.teams, strict=True)
    return not any(
        side.objective and _attainable(state, side.objective)
        for side, team in sides
        if team != outcome.winner
    )


def _attainable(state: State, objective: Objective) -> bool:
    if objective.capture or objective.escape or objective.salvage:
        return True
    left = len(objective.defeat) - len(escaped(state, objective.defeat))
    return left >= needed(objective, objective.defeat) > 0
