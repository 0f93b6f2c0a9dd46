"""The captain, the admiral and the sparring bots: one search, under different doctrines."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.crewed.appraisal import Foe, appraise, could_deal, nearest_enemies, reach_of
from game.ai.crewed.cadet import run_errand
from game.ai.crewed.doctrine import Doctrine, doctrine_for
from game.ai.crewed.errands import errand_for
from game.ai.crewed.firepower import battery_of
from game.ai.crewed.marks import TRAITS, face_of
from game.ai.crewed.measures import reply, with_countermeasures, with_seamanship
from game.ai.crewed.outlook import Places
from game.ai.crewed.reach import within_her_reach
from game.ai.crewed.reasons import reason_for, with_measures
from game.ai.crewed.scoring import Scorer
from game.ai.crewed.seamanship import seaworthy
from game.ai.thought import Choice, Thinking
from game.content.ships import Kind
from game.rules.crewed.components import Laying, StandingOrders
from game.rules.crewed.drafting import Draft, draft, means_for, shots_of
from game.rules.crewed.events import Reason
from game.rules.crewed.flight import Budget, course_cost, under_way
from game.rules.crewed.gunners import Aims
from game.rules.crewed.orders import SLOT, TURN, Course, Maneuver, Measures, Slot, TakeSlot
from game.rules.crewed.plotting import plot_ram
from game.rules.crewed.preview import Collision, PlannedShot, Track, track
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.sky import Sky
from game.rules.crewed.torpedoes import threats
from game.rules.crewed.wings import deepest_dive, plunge
from game.table.components import TABLE, Decision, Pose, Round, Ship
from game.table.state import View

_TRIES = 60
_RAMS_TRIED = 4
_NEVER = 1e-4  # as a chance of diving into the ground
_A_STRANGER = 0.3  # what damage is worth to an enemy too far off to have been appraised


class Option(NamedTuple):
    choice: Choice
    terms: dict[str, float]
    finish: Callable[[], Choice] | None = None  # the work that only the chosen one is worth


class _Finalist(NamedTuple):
    course: Course
    track: Track
    risk: float


def decide(name: str, view: View, decision: Decision, chance: Random) -> Thinking[Choice]:
    doctrine = doctrine_for(name, view, decision.ship)
    found = yield from options(doctrine, view, decision, chance)
    best = max(found, key=lambda option: doctrine.weigh(option.terms))
    yield
    return best.finish() if best.finish else best.choice


def options(
    doctrine: Doctrine, view: View, decision: Decision, chance: Random
) -> Thinking[list[Option]]:
    ship = decision.ship
    if decision.kind not in (SLOT, TURN):
        return [Option(reply(view, decision), {})]
    near = nearest_enemies(view, ship)
    for foe in near:
        # Working out a new reach is the slowest thing here.
        for pair in ((ship, foe), (foe, ship)):
            reach_of(view, *pair, doctrine.counts_steam)
            yield
    if decision.kind == SLOT:
        return _slots(view, ship, near, doctrine)
    means = means_for(view, ship, view.get(ship, StandingOrders).standing)
    if errand := errand_for(view, ship, means):
        return [Option(run_errand(view, ship, errand, chance, seamanlike=True), {})]
    foes = list[Foe]()
    for foe in near:
        foes.append(appraise(view, ship, foe, doctrine, chance))
        yield
    return (yield from _Turn(view, ship, foes, means, doctrine).options(chance))


def _slots(view: View, ship: int, near: list[int], doctrine: Doctrine) -> list[Option]:
    counting = doctrine.counts_steam
    best = max(1, reach_of(view, ship, near[0], counting).max())
    volley = max(could_deal(view, ship, foe, counting) for foe in near)
    threats = {foe: could_deal(view, foe, ship, counting) for foe in near}
    terms = {
        "first": 1,
        "first_with_a_volley": volley,
        "first_with_her_best": (volley / best) ** 4,
        "first_under_threat": sum(threats.values()),
    }
    if doctrine.as_a_fleet:
        order = view.get(TABLE, Round).order
        late = order[len(order) - order[::-1].index(None) :]
        terms["first_before_those_waiting"] = sum(threats.get(foe or 0, 0) for foe in late)
    first = "goes first, to get her blow in" if volley > best / 2 else "goes first, to take station"
    worst = view.get(max(threats, key=threats.__getitem__), Ship).name
    last = f"to see where {worst} goes" if volley else "as no enemy is within her reach"
    return [
        Option(Choice(TakeSlot(Slot.LAST), f"goes last, {last}"), {}),
        Option(Choice(TakeSlot(Slot.FIRST), first), terms),
    ]


class _Turn:
    def __init__(
        self, view: View, ship: int, foes: list[Foe], means: Budget, doctrine: Doctrine
    ) -> None:
        self._view, self._ship, self._means, self._doctrine = view, ship, means, doctrine
        standing = view.get(ship, StandingOrders).standing
        self._standing = replace(standing, force_tanks=standing.overcharge)
        self._foes = {foe.ship: foe for foe in foes}
        self._scorer = Scorer(view, ship, foes, means, doctrine)

    def options(self, chance: Random) -> Thinking[list[Option]]:
        view, ship, outlook = self._view, self._ship, self._scorer.outlook
        finalists = (yield from self._finalists(chance)) if self._means.maneuverable else []
        finalists = finalists or [_Finalist((), track(view, ship, (), self._means), 0)]
        found, ends = [], []
        for course, flown, risk in [*finalists, *self._rams(), *self._power_dives()]:
            yield
            aims = self._aims(course, flown)
            drafted = draft(view, ship, course, self._standing, means=self._means, aims=aims)
            shots, steam = shots_of(drafted)
            deeds = self._deeds(drafted, shots)
            finish = partial(self._finished, drafted, deeds)
            found.append(Option(Choice(drafted.order), deeds, finish))
            end, moving = flown.poses[-1], under_way(view, flown.poses[0], flown.poses[-1])
            ends.append((end.x, end.y, end.heading, end.altitude, steam, moving, risk, flown.speed))
        yield
        places = Places._make(map(np.array, zip(*ends, strict=True)))
        terms = outlook.terms(places) | (outlook.replies(places) if self._doctrine.replies else {})
        for name, amounts in terms.items():
            for option, amount in zip(found, amounts.tolist(), strict=True):
                option.terms[name] = amount
        return found

    def _finished(self, drafted: Draft, terms: dict[str, float]) -> Choice:
        view, ship, means = self._view, self._ship, self._means

        def redraft(course: Course, measures: Measures) -> Draft:
            aims = self._aims(course, track(view, ship, course, means))
            return draft(
                view, ship, course, self._standing, means=means, aims=aims, measures=measures
            )

        feared = terms["threat"] - terms.get("threat_in_any_case", 0) / 2
        drafted = with_seamanship(view, ship, drafted, redraft, feared * self._doctrine.wariness)
        drafted = with_countermeasures(view, ship, drafted, redraft)
        why = reason_for(
            view, ship, self._scorer.outlook.quarry.ship, drafted, shots_of(drafted)[0]
        )
        return Choice(drafted.order, with_measures(why, drafted.order))

    def _finalists(self, chance: Random) -> Thinking[list[_Finalist]]:
        """The best few courses that are safe by the rules themselves."""
        view, ship, scorer, doctrine = self._view, self._ship, self._scorer, self._doctrine
        spread = scorer.spread()
        yield
        noise = np.random.default_rng(chance.getrandbits(32)).gumbel(size=len(spread.volleys))
        totals = spread.volleys + scorer.total(scorer.outlook.terms(spread.places))
        totals += noise * doctrine.whim
        rows = np.argsort(-totals, kind="stable")[: doctrine.replies or _TRIES]
        yield
        if doctrine.replies:
            totals[rows] += scorer.total(scorer.outlook.replies(spread.places.only(rows)))
            rows = rows[np.argsort(-totals[rows], kind="stable")]
            yield
        sky, found = Sky(view, ship), list[_Finalist]()
        for row in rows.tolist():
            course, risk = spread.course(row), float(spread.places.risk[row])
            if seaworthy(sky, flown := track(view, ship, course, self._means, sky), risk):
                found.append(_Finalist(course, flown, risk))
                if len(found) == doctrine.finalists:
                    break
        return found

    def _rams(self) -> Iterator[_Finalist]:
        view, ship, means = self._view, self._ship, self._means
        able = means.maneuverable and not view.design(ship).monster
        for foe in list(self._foes.values())[:2] if able else ():
            found = foe.priority and plot_ram(view, ship, means, foe.ship, 0, _RAMS_TRIED)
            if found and found[1].speed <= view.design(ship).overspeed:
                yield _Finalist(*found, 0)

    def _power_dives(self) -> Iterator[_Finalist]:
        """To just above her quarry, and to her own level."""
        view, ship, means = self._view, self._ship, self._means
        if not (view.design(ship).winged and means.maneuverable):
            return
        above = view.get(ship, Pose).altitude - self._scorer.outlook.quarry.pose.altitude
        for verts in range(max(1, above - 1), min(above, deepest_dive(view, ship)) + 1):
            flown = track(view, ship, course := (Maneuver.POWER_DIVE,) * verts, means)
            if flown.safe and (odds := plunge(view, ship, flown.poses[-1], verts)).crash < _NEVER:
                yield _Finalist(course, flown, 1 - odds.pull_up)

    def _aims(self, course: Course, flown: Track) -> Aims:
        def prefer(index: int, target: int) -> tuple[float, int | None]:
            if (foe := self._foes.get(target)) is None:
                return _A_STRANGER, None
            face = face_of(foe.pose, flown.poses[index])
            return foe.worth[face], foe.calls[face]

        others = self._scorer.shot_steam * (len(battery_of(self._view, self._ship)) - 1)
        spare = self._means.steam - course_cost(self._means.flight, course).power - others
        least = float(self._scorer.least_shot(np.array(spare, float)))
        return Aims(prefer, least, self._doctrine.ambush)

    def _deeds(self, drafted: Draft, shots: list[PlannedShot]) -> dict[str, float]:
        """The terms that only the rules can give: her shots, her ram and the ground's cover."""
        terms, flown, lines = defaultdict[str, float](float), drafted.track, drafted.lines[-1]
        end, ram = flown.poses[-1], flown.mishap
        for shot in shots:
            for name, amount in self._scorer.each_shot.items():
                terms[name] += amount
            if foe := self._foes.get(shot.line.target):
                face = face_of(foe.pose, shot.pose)
                traits, called = foe.marks.by_table[face], foe.calls[face]
                if shot.odds.on_call and called is not None:
                    traits = foe.marks.by_call[face, called] / foe.marks.by_call[face, called, 0]
                for name, share in (
                    *zip(TRAITS, traits.tolist(), strict=True),
                    *foe.traits.items(),
                ):
                    terms[name] += share * shot.odds.expected * foe.priority
        if isinstance(ram, Collision) and ram.ram and (foe := self._foes.get(ram.other)):
            terms["ram_dealt"] = ram.chance * ram.dealt * foe.worth[face_of(foe.pose, end)]
            terms["ram_taken"] = ram.chance * ram.taken
        coming = threats(self._view, self._ship, end)
        terms["torpedoes"] = sum(threat.chance for threat in coming)
        for foe in (foe for foe in self._foes.values() if lines[foe.ship].obstacle):
            dx, dy = np.array(end.x - foe.pose.x), np.array(end.y - foe.pose.y)
            terms["cover"] += float(within_her_reach(foe.threat, dx, dy, foe.pose.heading))
        obstacle = lines[self._scorer.outlook.quarry.ship].obstacle
        guns = (self._view.get(gun, Laying) for gun in rooms_of(self._view, self._ship, Kind.GUN))
        # Cloud costs nothing to a ship that could not fire out of it anyway.
        biding = obstacle is Reason.CLOUD and all(gun.loading for gun in guns)
        terms["no_line"] = bool(obstacle) and not biding
        return dict(terms)
