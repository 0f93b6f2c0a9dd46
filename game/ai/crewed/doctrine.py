"""How each officer thinks. Everything is weighed in points of expected damage."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    caution: float = 0.6  # what damage taken counts for, against damage dealt
    foresight: float = 0.35  # what next turn's shot counts for
    per_steam: float = 0.25  # kept in the tank
    per_vert: float = 0.8  # of clear air below
    closing: float = 0.5  # for each space beyond the range that it likes
    likes_range: int = 6
    keeps_off: float = 0.0  # for each space inside that range
    per_space: float = 0.0  # flown
    focus: float = 0.3  # how much more a nearly beaten or dangerous enemy is worth
    ramming: float = 1.0
    first_from: float = 0.5  # the share of its best volley in reach, from which it goes first
    candidates: int = 3  # courses tried in full against the rules
    replies: int = 0  # courses whose answers it works out one by one
    ambush: int | None = None  # the range at which idle guns wait; None leaves it to the gunners
    as_a_fleet: bool = False
    together: float = 1.0  # how much a fleet favours an enemy that all of it can reach


CAPTAIN = Doctrine()
ADMIRAL = Doctrine(focus=1.0, candidates=6, replies=80, as_a_fleet=True)

RUSHER = Doctrine(caution=0, closing=3, likes_range=1, ramming=2, first_from=0)
SITTER = Doctrine(closing=0, per_space=2.5, foresight=0.1)
KITER = Doctrine(caution=1.2, likes_range=9, keeps_off=2.5, ramming=0)
