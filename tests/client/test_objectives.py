"""The reminder of each side's objective."""

from game.client.crewed.objective import aims_of
from game.content.scenarios import Endings, Haven, Objective
from tests.support.tabletop import At, Tabletop


def test_it_counts_the_ships_that_are_safe_or_beaten_and_the_last_rounds():
    names = ("Ship 0", "Ship 1", "Ship 2")
    aims = (
        Objective(escape=names, haven=Haven(10, 10), enough=2),
        Objective(defeat=names, enough=2, survive=True),
    )
    ships = At(10, 10, side=0), At(1, 20, "west", side=0), At(20, 20, side=0), At(30, 30, side=1)
    sides = {side: {"objective": aim} for side, aim in enumerate(aims)}
    table = Tabletop(*ships, sides=sides, endings=Endings(round_limit=6))

    def progress():
        return [aim.progress for aim in aims_of(table.battle.view(1))]

    assert progress() == ["", ""]
    table.turn(), table.turn("forward 3", dice=[100])
    assert progress() == ["Ship 0 safe: 1 of 2", "Ship 1 defeated: 1 of 2"]
    table.turn(), table.turn()
    assert progress()[1].endswith("4 rounds after this one")
