from itertools import islice, pairwise

from game.content.library import SCENARIOS
from game.match.programme import programme


def test_a_demo_with_no_scenario_shows_them_all_and_never_one_twice_running():
    shows = [(setup.scenario.name, seed) for setup, seed in islice(programme(7), 40)]
    assert len({name for name, _ in shows}) == len(SCENARIOS.built_in())
    assert all(one[0] != other[0] for one, other in pairwise(shows))
    assert shows[0][1] == 7 and len({seed for _, seed in shows}) == 40
