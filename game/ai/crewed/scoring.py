"""Scores every course at once: the volley that it gives, the answer to it, and what comes next."""

from typing import NamedTuple

import numpy as np

from game.ai.crewed.appraisal import Foe, could_deal, odds_on, reach_of, shell_worth, stake
from game.ai.crewed.doctrine import Doctrine
from game.ai.crewed.firepower import (
    SECTORS,
    battery_of,
    firepower_of,
    mark,
    ranges,
    sectors,
    sectors_from,
)
from game.ai.crewed.reach import moves, within_her_reach
from game.ai.crewed.seamanship import altitude_for, evading, ground_at, seamanship
from game.content.ships import Kind
from game.content.terrain import CEILING
from game.rules.crewed.components import Standoff
from game.rules.crewed.courses import Courses, Floats, Ints, placed
from game.rules.crewed.flight import Budget
from game.rules.crewed.plotting import within_reach
from game.rules.crewed.ships import output
from game.table.components import TABLE, Pose
from game.table.geometry import STEPS
from game.table.state import View

_MOST_RISK = 0.15
_PER_VERT_ABOVE = 0.12  # of an enemy's threat, which she must climb to make good
_SAFE_HEIGHT = 5  # verts of clear air, beyond which more is no safer
_PER_VERT_ASTRAY = 2.0
_IMPATIENCE = 0.35  # for each round without damage
_LONG_ODDS = 2.5
_REPLY_STEAM = 0.15
_COLLIDING = 0.7  # of the allowance for hulls


class Places(NamedTuple):
    """Where each course ends, as arrays."""

    xs: Floats
    ys: Floats
    headings: Ints
    altitude: int
    steam: Floats  # left after the turn's shots

    def only(self, rows: Ints) -> "Places":
        xs, ys, headings, altitude, steam = self
        return Places(xs[rows], ys[rows], headings[rows], altitude, steam[rows])


class Scored(NamedTuple):
    options: Courses
    places: Places
    volley: Floats
    outlook: Floats  # everything else


class Scorer:
    def __init__(
        self, view: View, ship: int, foes: list[Foe], means: Budget, doctrine: Doctrine
    ) -> None:
        self._view, self._ship, self._foes, self._means = view, ship, foes, means
        self.doctrine, self._start = doctrine, view.get(ship, Pose)
        self._battery = battery_of(view, ship, unfired=True)
        self._tank = output(view, ship, Kind.TANK, boosted=False)
        self._volley_steam = sum(gun.cannon.steam for gun, _ in battery_of(view, ship)) or 1
        self._income = means.made - means.lift
        self._mine = [reach_of(view, ship, foe.ship) for foe in foes]
        quiet = len(view.get(TABLE, Standoff).quiet_rounds)
        boldness = 1 + quiet * _IMPATIENCE + view.round * doctrine.urgency
        boldness *= min(_LONG_ODDS, max(1 / _LONG_ODDS, odds_on(view, ship))) ** doctrine.confidence
        # A ship that is going down in any case has nothing to fear.
        self._caution = doctrine.caution * bool(stake(view, ship)) / boldness
        self._closing = doctrine.closing * boldness
        self._elsewhere = [
            self._threat_to_friends(foe) if doctrine.as_a_fleet else 0.0 for foe in foes
        ]
        self._shell = shell_worth(view, ship, doctrine)
        self._held = doctrine.holds_below * any(foe.yet_to_move for foe in foes)
        self.quarry = max(foes, key=lambda foe: foe.worth / (6 + self._away(foe)))
        self._altitude = altitude_for(view, self._start, self.quarry.pose)

    def _away(self, foe: Foe) -> float:
        return float(np.hypot(foe.pose.x - self._start.x, foe.pose.y - self._start.y))

    def _threat_to_friends(self, foe: Foe) -> float:
        """What she could do to another of the fleet, counted as if it were done to this ship."""
        view, own = self._view, stake(self._view, self._ship) or 1
        friends = (
            other for other in view.enemies(foe.ship) if view.knows(other) and other != self._ship
        )
        return max(
            (could_deal(view, foe.ship, f) * min(1.5, stake(view, f) / own) for f in friends),
            default=0,
        )

    def climbs(self) -> list[int]:
        altitude, wanted = self._start.altitude, self._altitude - self._start.altitude
        climbs = {0, -1, 1, max(-2, min(1, wanted))}
        return sorted(climb for climb in climbs if 0 <= altitude + climb <= CEILING)

    def score(self, climb: int) -> Scored:
        view, ship, start = self._view, self._ship, self._start
        options = within_reach(view, ship, self._means, climb, _MOST_RISK)
        xs, ys = options.ends(start)
        altitude = start.altitude + climb
        volley, steam = self._volley(options, altitude)
        places = Places(xs, ys, start.heading + options.turn, altitude, steam)
        outlook = self.outlook(places, evading(view, options))
        outlook += seamanship(view, ship, options, xs, ys, self.doctrine.per_risk)
        outlook -= options.spaces * self.doctrine.per_space
        outlook[options.spaces > view.design(ship).overspeed] = -np.inf
        return Scored(options, places, volley, outlook)

    def outlook(self, places: Places, under_way: np.ndarray) -> Floats:
        """All that there is to be said for ending in each place, the turn's shots apart."""
        doctrine, (xs, ys, headings, altitude, left) = self.doctrine, places
        kept = np.minimum(left, self._tank)
        danger, promise = np.zeros(len(xs)), np.zeros(len(xs))
        for foe, mine, elsewhere in zip(self._foes, self._mine, self._elsewhere, strict=True):
            dx, dy = foe.pose.x - xs, foe.pose.y - ys
            threat = within_her_reach(foe.threat, -dx, -dy, foe.pose.heading)
            if foe.worth or foe.yet_to_move:
                danger += self._felt(threat, foe, altitude, elsewhere)
            sure = doctrine.guessing if foe.yet_to_move else 1
            next_shot = within_her_reach(mine, dx, dy, headings) * (foe.worth * sure)
            promise = np.maximum(promise, next_shot)
        promise *= np.minimum(1, (kept + self._income) / self._volley_steam)
        away = np.hypot(self.quarry.pose.x - xs, self.quarry.pose.y - ys) - self.quarry.hulls
        clearance = altitude - ground_at(self._view.setup.terrain, xs, ys)
        outlook: Floats = (
            promise * doctrine.foresight
            - danger * np.where(under_way, 1, doctrine.sitting_duck) * self._caution
            + kept * doctrine.per_steam
            + np.minimum(clearance, _SAFE_HEIGHT) * doctrine.per_vert
            - np.maximum(0, away - doctrine.likes_range) * self._closing
            - np.maximum(0, doctrine.likes_range - away) * doctrine.keeps_off
            - max(0, abs(self._altitude - altitude) - 1) * _PER_VERT_ASTRAY
        )
        outlook[clearance < 0] = -np.inf
        return outlook

    def _felt(self, threat: Floats, foe: Foe, altitude: int, elsewhere: float) -> Floats:
        threat = threat / (1 + max(0, altitude - foe.pose.altitude) * _PER_VERT_ABOVE)
        felt: Floats = threat - np.minimum(threat, elsewhere) * (1 - self.doctrine.shared)
        return felt if foe.yet_to_move else felt * self.doctrine.next_round

    def _volley(self, options: Courses, altitude: int) -> tuple[Floats, Floats]:
        """Each gun takes its best shot anywhere along the course. Also gives the steam left."""
        start, count, way = self._start, len(options), options.waypoints
        (xs, ys), headings = placed(start, way.ahead, way.starboard), start.heading + way.turn
        best, foul = np.zeros((len(self._battery), len(xs))), np.zeros(len(xs), bool)
        for foe in (foe for foe in self._foes if foe.worth):
            dx, dy = foe.pose.x - xs, foe.pose.y - ys
            apart, compass = np.sqrt(dx * dx + dy * dy), sectors(dx, dy)
            spaces = ranges(apart, foe.hulls, foe.pose.altitude - altitude)
            spaces[:1] = ranges(apart[:1], foe.hulls, foe.pose.altitude - start.altitude)
            aspect = (compass + SECTORS // 2 - 2 * foe.pose.heading) % SECTORS
            worth = foe.softness[aspect] * foe.worth
            sector = sectors_from(headings, compass, apart, foe.hulls)
            if altitude == foe.pose.altitude:
                foul[1:] |= apart[1:] < foe.hulls * _COLLIDING
            for row, gun in zip(best, self._battery, strict=True):
                damage = firepower_of((gun,), *mark(self._view, foe.ship)).damage
                np.maximum(row, damage[sector, spaces] * worth, out=row)
        shots = np.maximum(best[:, way.passed].max(2), best[:, :1])
        left = (self._means.steam - options.power).astype(np.float64)
        volley, cost = (
            np.zeros(count),
            self._volley_steam / max(1, len(battery_of(self._view, self._ship))),
        )
        for shot in -np.sort(-shots, axis=0):
            fires = (left >= cost) & (shot > self.least_shot(left, cost))
            volley += (shot - self._shell) * fires
            left -= cost * fires
        volley[foul[way.passed].any(1)] = -np.inf
        return volley, left

    def least_shot(self, left: Floats, cost: float) -> Floats:
        """What a shot must be worth. Steam that the tank could not keep is free."""
        steam = np.minimum(cost, np.maximum(0, self._tank - left + cost))
        least: Floats = np.maximum(self._held, steam * self.doctrine.per_steam + self._shell)
        return least

    def after_replies(self, places: Places, under_way: np.ndarray) -> Floats:
        """What to add to these places' outlooks, once each enemy's best answer is worked out."""
        xs, ys, headings = places.xs[:, None], places.ys[:, None], places.headings[:, None]
        view, doctrine, rows = self._view, self.doctrine, np.arange(len(places.xs))
        exposed, target = np.where(under_way, 1, doctrine.sitting_duck), mark(view, self._ship)
        change, promised, promise = np.zeros(len(rows)), np.zeros(len(rows)), np.zeros(len(rows))
        for foe, mine, elsewhere in zip(self._foes, self._mine, self._elsewhere, strict=True):
            each, (hx, hy), pose = moves(foe.mobility), STEPS[foe.pose.heading], foe.pose
            dx = xs - (pose.x + each.ahead * hx - each.starboard * hy)
            dy = ys - (pose.y + each.ahead * hy + each.starboard * hx)
            apart, guns = np.sqrt(dx * dx + dy * dy), firepower_of(foe.battery, *target)
            sector = sectors_from(pose.heading + each.turn, sectors(dx, dy), apart, foe.hulls)
            blows = guns.damage[sector, ranges(apart, foe.hulls, 0)]
            # Her first move is to stay put, and she can always shoot from there before moving.
            blows = np.maximum(blows, blows[:, :1])
            blows *= np.minimum(
                1, (foe.mobility.steam - each.power) / np.maximum(1, guns.steam[sector])
            )
            answers = within_her_reach(mine, -dx, -dy, headings)
            reply = (blows - each.power * _REPLY_STEAM - answers * doctrine.her_caution).argmax(1)
            guessed = within_her_reach(
                foe.threat, places.xs - pose.x, places.ys - pose.y, pose.heading
            )
            if foe.worth or foe.yet_to_move:
                felt = (
                    self._felt(threat, foe, places.altitude, elsewhere)
                    for threat in (guessed, blows[rows, reply])
                )
                change += (next(felt) - next(felt)) * exposed * self._caution
            sure = doctrine.guessing if foe.yet_to_move else 1
            promise = np.maximum(promise, answers[rows, reply] * foe.worth)
            promised = np.maximum(promised, answers[:, 0] * foe.worth * sure)
        total: Floats = change + promise * doctrine.comeback - promised * doctrine.foresight
        return total
