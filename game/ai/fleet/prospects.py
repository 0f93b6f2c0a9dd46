"""What one ship's volley on another would be worth, for many stations of either at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.warships import SECTIONS, Effect, Power
from game.rules.fleet.attacks import D20, attack_by, range_penalty, silenced
from game.rules.fleet.components import Plight, Status
from game.rules.fleet.facing import Hulls, facings
from game.rules.fleet.gunners import aims, hit_worth
from game.rules.fleet.orders import Use
from game.rules.fleet.ships import warship_of
from game.table.state import View, once_a_view

Floats = NDArray[np.float64]
_FARTHEST = 32  # hexes; any more is as this


def _worths(view: View, ship: int, plight: Plight, target: int) -> Floats:
    """Of her best attack: by her section, the target's, and the range."""
    # It hangs on nothing else, so it holds from one decision to the next.
    moved = plight.moved and Status.DAZED in plight.now.statuses
    key = _worths, ship, plight.now, plight.aiming, moved, target, view.get(target, Plight)
    if key not in view.known_answers:
        view.known_answers[key] = _work_out_worths(view, ship, plight, target)
    table: Floats = view.known_answers[key]
    return table


def _work_out_worths(view: View, ship: int, plight: Plight, target: int) -> Floats:
    table = np.zeros((4, 4, _FARTHEST + 1))
    for section in SECTIONS:
        for number, power in enumerate(warship_of(view, ship).powers(section)):
            if power.effect is not Effect.DAMAGE or silenced(plight, section):
                continue
            penalties = _penalties(view, ship, plight, power)
            for first in SECTIONS:
                for at in aims(view, target, first, power):
                    use = Use(section, number, target, at)
                    attack = attack_by(view, ship, plight, use, 1)
                    assert attack
                    faces = (
                        D20 + 1 + attack.check.bonus - (attack.check.difficulty or 0) + penalties
                    )
                    best = table[section.number, first.number]
                    np.maximum(
                        best,
                        np.minimum(faces, D20) * (hit_worth(view, use, attack) / D20),
                        out=best,
                    )
    return table


@once_a_view
def _penalties(view: View, ship: int, plight: Plight, power: Power) -> Floats:
    each = (range_penalty(view, ship, plight, power, hexes) for hexes in range(_FARTHEST + 1))
    return np.array([-2.0 * D20 if penalty is None else penalty for penalty in each])


class Exchange(NamedTuple):
    range: NDArray[np.int64]
    ours: Floats  # by our section, and then by station
    theirs: Floats


def exchange(
    view: View, ship: int, plight: Plight, own: Hulls, enemy: int, hers: Plight, other: Hulls
) -> Exchange:
    """It takes no account of high hexes."""
    hexes, faced = facings(own, other)
    hexes = np.minimum(hexes, _FARTHEST)
    ours = (_worths(view, ship, plight, enemy)[:, :, hexes] * faced).max(1)
    theirs = (_worths(view, enemy, hers, ship)[:, :, hexes] * faced.swapaxes(0, 1)).max(1)
    return Exchange(hexes, ours, theirs)


def two_actions(by_section: Floats) -> Floats:
    """One from an end, and one from a side."""
    bow, port, starboard, stern = by_section
    best: Floats = np.maximum(bow, stern) + np.maximum(port, starboard)
    return best
