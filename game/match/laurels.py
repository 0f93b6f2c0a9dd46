"""Keeps what the player has achieved. A file that cannot be read is left for them to mend."""

from msgspec.structs import replace

from game.ai import LEVELS
from game.content.progress import Best, load_progress, save_progress
from game.content.scenarios import Difficulty, Scenario
from game.match.seats import DEFAULT_AI
from game.match.sitting import Sitting
from game.match.trials import SEA_TRIAL
from game.match.words import counted


def note_lesson(name: str) -> None:
    progress = load_progress()
    if name not in progress.lessons:
        save_progress(replace(progress, lessons=(*progress.lessons, name)))


def note_result(sitting: Sitting) -> bool:
    """True if it is a lone player's best win yet: against the best AI, and then the quickest."""
    scenario, outcome, players = (
        sitting.setup.scenario,
        sitting.outcome,
        sitting.record.header.players,
    )
    if (
        not outcome
        or scenario.name == SEA_TRIAL
        or len(sitting.humans) != 1
        or sitting.in_person < 0
        or outcome.winner != scenario.teams[sitting.humans[0]]
    ):
        return False
    beaten = [
        name for name, team in zip(players, scenario.teams, strict=False) if team != outcome.winner
    ]
    if not set(beaten).issubset(LEVELS):
        return False
    result = Best(
        min(beaten, key=list(LEVELS).index),
        sitting.view.round,
        scenario.sides[sitting.humans[0]].name,
    )
    progress = load_progress()
    if (before := progress.best.get(scenario.name)) and _merit(before) >= _merit(result):
        return False
    save_progress(replace(progress, best=progress.best | {scenario.name: result}))
    return True


def _merit(best: Best) -> tuple[int, int]:
    return list(LEVELS).index(best.against) if best.against in LEVELS else -1, -best.rounds


def in_words(best: Best) -> str:
    return f"Beat the {best.against} in {counted(best.rounds, 'round')}, as {best.side}"


def next_opponent(scenario: Scenario, best: Best | None) -> str:
    """The level above the best that has been beaten there. An easy battle starts at the lowest."""
    levels = list(LEVELS)
    if best and best.against in levels:
        return levels[min(levels.index(best.against) + 1, len(levels) - 1)]
    return levels[0] if scenario.difficulty is Difficulty.EASY else DEFAULT_AI
