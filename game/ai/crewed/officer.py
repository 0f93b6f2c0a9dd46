"""The captain, the admiral and the sparring bots: one search, under different doctrines."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.crewed.appraisal import (
    Foe,
    appraise,
    could_deal,
    nearest_enemies,
    reach_of,
    stake,
    weak_spot,
)
from game.ai.crewed.cadet import run_errand
from game.ai.crewed.doctrine import Doctrine
from game.ai.crewed.errands import errand_for
from game.ai.crewed.firepower import SECTORS, battery_of
from game.ai.crewed.reasons import reason_for
from game.ai.crewed.scoring import Places, Scored, Scorer
from game.ai.crewed.seamanship import evading, seaworthy
from game.ai.thought import Choice, Thinking
from game.rules.crewed.components import StandingOrders
from game.rules.crewed.drafting import Draft, draft, means_for
from game.rules.crewed.flight import Budget, course_cost
from game.rules.crewed.gunners import Aims
from game.rules.crewed.orders import CONSENT, SLOT, Consent, Course, Slot, TakeSlot
from game.rules.crewed.plotting import plot_ram, risks
from game.rules.crewed.preview import Collision, PlannedShot, planned_shots, track
from game.rules.crewed.sky import Sky
from game.table.components import Decision, Pose
from game.table.geometry import bearing
from game.table.state import View

_TRIES = 60
_WHIM = 0.3  # enough to break ties and mirror images
_RAMS_TRIED = 4
_NO_LINE = 4.0  # for ending where the ground hides the quarry


class _Candidate(NamedTuple):
    course: Course
    outlook: float


def decide(doctrine: Doctrine, view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    ship = decision.ship
    if decision.kind == CONSENT:
        return Choice(Consent(True))
    near = nearest_enemies(view, ship)
    for foe in near:
        # Working out a new reach is the slowest thing here.
        reach_of(view, ship, foe)
        yield
    if decision.kind == SLOT:
        return _slot(view, ship, near, doctrine)
    means = means_for(view, ship, view.get(ship, StandingOrders).standing)
    if errand := errand_for(view, ship, means):
        return run_errand(view, ship, errand, chance)
    stakes, foes = _stakes(view, ship, near, doctrine), list[Foe]()
    for foe in near:
        foes.append(appraise(view, ship, foe, stakes, doctrine))
        yield
    scorer = Scorer(view, ship, foes, means, doctrine)
    candidates = yield from _candidates(view, ship, means, scorer, chance)
    candidates += _rams(view, ship, means, scorer, foes)
    best: tuple[float, Draft, list[PlannedShot]] | None = None
    for course, outlook in candidates or [_Candidate((), 0)]:
        yield
        drafted = draft(
            view, ship, course, means=means, aims=_aims(view, ship, course, means, scorer, foes)
        )
        shots = _shots(drafted)
        value = outlook + sum(_worth(shot, foes) for shot in shots)
        value -= _NO_LINE * bool(drafted.lines[-1][scorer.quarry.ship].obstacle)
        if best is None or value > best[0]:
            best = value, drafted, shots
    assert best is not None
    return Choice(best[1].order, reason_for(view, ship, scorer.quarry.ship, best[1], best[2]))


def _slot(view: View, ship: int, near: list[int], doctrine: Doctrine) -> Choice:
    now = max(could_deal(view, ship, foe) for foe in near)
    now += doctrine.forestalling * max(could_deal(view, foe, ship) for foe in near)
    if now >= doctrine.first_from * reach_of(view, ship, near[0]).max():
        return Choice(TakeSlot(Slot.FIRST), "goes first, as she has a good volley in reach")
    return Choice(TakeSlot(Slot.LAST), "goes last, to see where the enemy goes")


def _stakes(view: View, ship: int, near: list[int], doctrine: Doctrine) -> dict[int, float]:
    """A fleet also favours whichever enemy the most of its guns can get at."""
    stakes = {foe: stake(view, foe) for foe in near}
    friends = [other for other in view.enemies(near[0]) if view.knows(other) and other != ship]
    for foe in near if doctrine.as_a_fleet else ():
        guns = sum(gun.cannon.damage for friend in friends for gun, _ in battery_of(view, friend))
        stakes[foe] *= 1 + doctrine.together * sum(
            could_deal(view, friend, foe) for friend in friends
        ) / max(1, guns)
    return stakes


def _candidates(
    view: View, ship: int, means: Budget, scorer: Scorer, chance: Random
) -> Thinking[list[_Candidate]]:
    """The best few courses that are safe by the rules themselves."""
    if not means.maneuverable:
        return []
    noise, ranked, doctrine = np.random.default_rng(chance.getrandbits(32)), [], scorer.doctrine
    for climb in scorer.climbs():
        scored = scorer.score(climb)
        scored.outlook[:] += noise.random(len(scored.outlook)) * _WHIM
        rows = _best_rows(scored, doctrine.replies or _TRIES)
        if doctrine.replies and len(rows):
            under_way = evading(view, scored.options)[rows]
            scored.outlook[rows] += scorer.after_replies(scored.places.only(rows), under_way)
        totals = (scored.volley + scored.outlook)[rows].tolist()
        ranked += [(total, scored, row) for total, row in zip(totals, rows.tolist(), strict=True)]
        yield
    ranked.sort(key=lambda entry: -entry[0])
    sky, found = Sky(view, ship), list[_Candidate]()
    for _, scored, row in ranked[:_TRIES]:
        course = scored.options.course(row)
        if seaworthy(
            sky, track(view, ship, course, means, sky), risks(view, ship, scored.options)[row]
        ):
            found.append(_Candidate(course, float(scored.outlook[row])))
            if len(found) == doctrine.candidates:
                break
    return found


def _best_rows(scored: Scored, count: int) -> np.ndarray:
    totals = scored.volley + scored.outlook
    rows = np.argsort(-totals, kind="stable")[:count]
    return rows[totals[rows] > -np.inf]


def _rams(
    view: View, ship: int, means: Budget, scorer: Scorer, foes: list[Foe]
) -> Iterator[_Candidate]:
    foe, doctrine = foes[0], scorer.doctrine
    if not (means.maneuverable and doctrine.ramming and foe.worth):
        return
    if abs(foe.pose.altitude - view.get(ship, Pose).altitude) > 1:
        return
    if found := plot_ram(view, ship, means, foe.ship, risk=0, tries=_RAMS_TRIED):
        course, (poses, speed, blow, *_) = found
        assert isinstance(blow, Collision)
        end, steam = poses[-1], means.steam - course_cost(means.flight, course).power
        places = Places(
            np.array([end.x]),
            np.array([end.y]),
            np.array([end.heading]),
            end.altitude,
            np.array([float(steam)]),
        )
        outlook = scorer.outlook(places, np.array([True]))[0]
        gain = (
            blow.dealt * foe.worth * foe.softness.mean() * doctrine.ramming
            - blow.taken * doctrine.caution
        )
        if speed <= view.design(ship).overspeed:
            yield _Candidate(course, outlook + blow.chance * gain)


def _aims(
    view: View, ship: int, course: Course, means: Budget, scorer: Scorer, foes: list[Foe]
) -> Aims:
    here, battery = view.get(ship, Pose), battery_of(view, ship)
    calls = {
        foe.ship: room
        for foe in foes
        if (room := weak_spot(view, foe.ship, here, scorer.doctrine)) is not None
    }
    cost = max((gun.cannon.steam for gun, _ in battery), default=0)
    spare = means.steam - course_cost(means.flight, course).power - cost * (len(battery) - 1)
    least = float(scorer.least_shot(np.array([float(spare)]), cost)[0])
    worth = dict.fromkeys(view.enemies(ship), 0.3) | {foe.ship: foe.worth for foe in foes}
    return Aims(worth, calls, least, max(1, round(scorer.doctrine.ambush)))


def _shots(drafted: Draft) -> list[PlannedShot]:
    order, steam = drafted.order, drafted.means.steam
    steam -= course_cost(drafted.means.flight, order.course).power
    shots = planned_shots(drafted.manned, drafted.track, drafted.lines, order.guns, steam)
    return [shot for shot in shots.values() if isinstance(shot, PlannedShot)]


def _worth(shot: PlannedShot, foes: list[Foe]) -> float:
    for foe in foes:
        if foe.ship == shot.line.target:
            sector = (
                int(bearing(foe.pose, shot.pose.x, shot.pose.y) % 360 * SECTORS / 360) % SECTORS
            )
            return shot.odds.expected * foe.worth * float(foe.softness[sector])
    return 0
