"""Varied battles for the AI to fight, one after another."""

from collections.abc import Iterator
from random import Random

from game.content.library import SCENARIOS
from game.content.scenarios import Setup
from game.match.files import open_scenario

_OPENER = "armada"


def programme(seed: int, scenario: str | None = None) -> Iterator[tuple[Setup, int]]:
    """Each with its seed, of which the first is this one. Given a scenario, it is always that."""
    draw, name = Random(seed), scenario or _OPENER
    setup, waiting = open_scenario(name), list[str]()
    while True:
        yield setup, seed
        seed = draw.randrange(10**9)
        if scenario is None:
            others = [other for other in SCENARIOS.built_in() if other != name]
            waiting = waiting or draw.sample(others, len(others))
            setup = open_scenario(name := waiting.pop())
