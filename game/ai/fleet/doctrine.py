"""How each level thinks under the fleet rules. Worths are the gunners', in which a ship is 40."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    caution: float = 0  # what harm to herself counts for, against harm to the enemy
    likes_range: int = 7
    foresight: int = 0  # stations to try, for each enemy that has yet to move
    teamwork: bool = False  # whether she minds what her friends fire on, and what fires on them
    sees_high_hexes: bool = False
    crew_actions: bool = False
    rerolls: bool = False
    heroics: bool = False


_CAPTAIN = Doctrine(caution=0.5, sees_high_hexes=True, crew_actions=True, rerolls=True)
DOCTRINES = {
    "cadet": Doctrine(),
    "captain": _CAPTAIN,
    "admiral": _CAPTAIN._replace(
        caution=1, likes_range=10, foresight=32, teamwork=True, heroics=True
    ),
}
