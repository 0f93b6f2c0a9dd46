"""Whole battles for tests to look into."""

from functools import cache

from game.match.files import open_scenario
from game.match.match import Match

scenario = cache(open_scenario)


def begin(name, players="cadet", seed=1, recorded=True):
    setup = scenario(name) if isinstance(name, str) else name
    seats = tuple(players.split(","))
    return Match.begin(
        setup, seats * (len(setup.scenario.contenders) // len(seats)), seed, recorded=recorded
    )


def fought(name, players="cadet", seed=1):
    """The record of a finished battle."""
    with begin(name, players, seed) as match:
        while match.step():
            pass
    return match.record


def events_of(record, kind):
    return [event for beat in record.beats for event in beat.events if isinstance(event, kind)]
