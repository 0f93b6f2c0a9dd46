"""How each level thinks under the fleet rules. Worths are the gunners', in which a ship is 40."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    caution: float = 0  # what harm to herself counts for, against harm to the enemy
    closing: float = 0.05  # for each hex beyond the range that she likes
    foresight: int = 0  # stations to try, for each enemy that has yet to move
    massing: float = 0  # what more an enemy is worth for each friend that also bears on her
    sees_high_hexes: bool = False
    crew_actions: bool = False
    rerolls: bool = False
    heroics: bool = False
    wariness: float = 0.3  # the share of her best answer that an enemy is expected to find
    thrift: float = 1  # with Hero Points
    stamina: float = 1  # what fatigue is thought to cost
    likes_range: int = 7
    shared: float = 0
    usual: float = 0
    her_caution: float = 0.5
    ready: float = 0.08
    patience: float = 25


DOCTRINES = {
    "cadet": Doctrine(),
    "captain": Doctrine(0.5, sees_high_hexes=True, crew_actions=True, rerolls=True),
    "admiral": Doctrine(0.7, 0.05, 8, 0.15, True, True, True, True),
}
