"""How each officer thinks. Everything is weighed in points of expected damage."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    caution: float = 0.6  # what damage taken counts for, against damage dealt
    confidence: float = 0.5  # how much bolder the odds make it, or warier
    urgency: float = 0.06  # how much bolder each round makes it
    next_round: float = 0.7  # and how much of that, from an enemy who has had her turn
    sitting_duck: float = 1.3  # what fire on a ship that is not evading counts for
    foresight: float = 0.35  # what next turn's shot counts for
    guessing: float = 0.5  # and how much of that, at an enemy who has yet to move
    holds_below: float = 2  # the shot that it holds, for an enemy who may yet come nearer
    last_shells: float = 15  # shared among a gun's shells, when there is no magazine
    per_steam: float = 0.25  # kept in the tank
    per_vert: float = 0.8  # of clear air below
    per_risk: float = 25  # of losing control
    closing: float = 0.5  # for each space beyond the range that it likes
    likes_range: float = 6
    keeps_off: float = 0.0  # for each space inside that range
    per_space: float = 0.0  # flown
    per_armor: float = 0.045  # of a shell's worth. It is not all waste, as Armor wears away.
    raking: float = 1.1  # what a shot from ahead or astern counts for
    calling: float = 1.0  # what a called shot counts for
    focus: float = 0.3  # how much more a nearly beaten or dangerous enemy is worth
    ramming: float = 1.0
    first_from: float = 0.5  # the share of its best volley in reach, from which it goes first
    forestalling: float = 0.0  # what the enemy's volley in reach adds to that
    ambush: float = 8  # the range at which idle guns wait
    candidates: int = 3  # courses tried in full against the rules
    replies: int = 0  # courses whose answers it works out one by one
    comeback: float = 0.2  # what its own shot counts for, after the answer
    her_caution: float = 0.3  # how much the enemy is supposed to mind that shot
    as_a_fleet: bool = False
    together: float = 1.0  # how much a fleet favours an enemy that all of it can reach
    shared: float = 0.35  # of the danger that would otherwise fall on a friend


CAPTAIN = Doctrine()
ADMIRAL = Doctrine(focus=1.0, candidates=6, replies=80, as_a_fleet=True)

RUSHER = Doctrine(caution=0, closing=3, likes_range=1, ramming=2, first_from=0)
SITTER = Doctrine(closing=0, per_space=2.5, foresight=0.1)
KITER = Doctrine(caution=1.2, likes_range=9, keeps_off=2.5, ramming=0)
