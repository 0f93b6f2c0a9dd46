"""Scores every course at once, to find the few worth trying against the rules."""

from typing import NamedTuple

import numpy as np

from game.ai.crewed.appraisal import Foe, scarcity
from game.ai.crewed.doctrine import Doctrine
from game.ai.crewed.firepower import (
    SECTORS,
    firepower_of,
    mark,
    ranges,
    sectors,
    sectors_from,
    unfired_guns,
)
from game.ai.crewed.marks import FACES
from game.ai.crewed.outlook import Outlook, Places, Terms
from game.ai.crewed.seamanship import climbs_to_try, evading, ground_at, ways_open
from game.ai.crewed.weather_eye import in_cloud
from game.content.terrain import CEILING
from game.rules.crewed.banks import banks_of, clouds_around
from game.rules.crewed.courses import Courses, Floats, placed
from game.rules.crewed.flight import Budget
from game.rules.crewed.orders import Course
from game.rules.crewed.plotting import risks
from game.rules.crewed.ships import monsters
from game.table.components import Pose
from game.table.state import View

_FROM_ABOVE = 0.15  # about what its Boon adds to a shot
_COLLIDING = 0.7  # of the allowance for hulls


class Spread(NamedTuple):
    """The courses that stay clear of the ground and the enemy, at several altitudes."""

    pools: list[Courses]
    pool: np.ndarray  # which of them each is from
    row: np.ndarray  # and where in it
    places: Places
    volleys: Floats

    def course(self, index: int) -> Course:
        return self.pools[int(self.pool[index])].course(self.row[index])


class Scorer:
    def __init__(
        self, view: View, ship: int, foes: list[Foe], means: Budget, doctrine: Doctrine
    ) -> None:
        self._view, self._ship, self._foes, self._means = view, ship, foes, means
        self._doctrine, self._start = doctrine, view.get(ship, Pose)
        self._battery = unfired_guns(view, ship)
        self.outlook = Outlook(view, ship, foes, means, doctrine)
        self.shot_steam = max((gun.cannon.steam for gun, _ in self._battery), default=0)
        # The terms that each shot counts towards, hit or miss.
        early = any(foe.yet_to_move for foe in foes)
        self.each_shot = {
            "last_shells": scarcity(view, ship),
            "firing_early": float(early),
        }

    def total(self, terms: Terms) -> Floats:
        weights = [self._doctrine.weights.get(name, 0) for name in terms]
        total: Floats = np.array(weights) @ np.array(list(terms.values()))
        return total

    def spread(self) -> Spread:
        view, ship, start = self._view, self._ship, self._start
        lowest, highest = climbs_to_try(view.design(ship))
        wanted = max(lowest, min(highest, self.outlook.altitude - start.altitude))
        zoom = 2 * (start.altitude <= self.outlook.quarry.pose.altitude)
        climbs = sorted(c for c in {-1, 0, 1, wanted, zoom} if 0 <= start.altitude + c <= CEILING)
        reaches = ways_open(view, ship, self._means, climbs)
        pools, parts = reaches, []
        for number, options in enumerate(pools):
            (xs, ys), rows = options.ends(start), np.arange(len(options))
            volleys, steam = self._volleys(options)
            altitudes = np.full(len(rows), start.altitude + options.climb)
            under_way, risk = evading(view, options), risks(view, ship, options)
            places = xs, ys, start.heading + options.turn, altitudes, steam, under_way, risk
            parts.append((rows * 0 + number, rows, volleys, *places, options.spaces))
        pool, row, volleys, *ends = map(np.concatenate, zip(*parts, strict=True))
        all_ = Places._make(ends)
        clear = np.flatnonzero(
            (ground_at(view.setup.terrain, all_.xs, all_.ys) <= all_.altitudes)
            & (all_.spaces <= view.design(ship).overspeed)
            & (volleys > -np.inf)
        )
        return Spread(pools, pool[clear], row[clear], all_.only(clear), volleys[clear])

    def _volleys(self, options: Courses) -> tuple[Floats, Floats]:
        """Each gun takes its best shot anywhere along the course. Also gives the steam left."""
        start, way = self._start, options.waypoints
        (xs, ys), headings = placed(start, way.ahead, way.starboard), start.heading + way.turn
        altitudes = np.append(0, np.full(len(xs) - 1, options.climb)) + start.altitude
        best, foul = np.zeros((len(self._battery), len(xs))), np.zeros(len(xs), bool)
        high = self._view.setup.tables.ordnance.height
        view, beasts = self._view, monsters(self._view)
        veiled = in_cloud(view, xs, ys, altitudes) if banks_of(view) else None
        for foe in self._foes:
            dx, dy, verts = foe.pose.x - xs, foe.pose.y - ys, foe.pose.altitude - altitudes
            apart, compass = np.sqrt(dx * dx + dy * dy), sectors(dx, dy)
            if beasts.isdisjoint((self._ship, foe.ship)):
                foul[1:] |= ((apart < foe.hulls * _COLLIDING) & (verts == 0))[1:]
            worth = foe.worth[FACES[(compass + SECTORS // 2 - 2 * foe.pose.heading) % SECTORS]]
            shot = (
                sectors_from(headings, compass, apart),
                ranges(apart, foe.hulls, verts),
            )
            target = mark(self._view, foe.ship)
            worth = worth * (1 + _FROM_ABOVE * (verts <= -high))
            if veiled is not None:
                hidden = veiled | bool(clouds_around(view, foe.pose))
                worth *= ~hidden | (shot[1] <= view.setup.tables.sky.sight)
            for row, gun in zip(best, self._battery, strict=True):
                damage = firepower_of((gun,), *target).damage[shot] * worth
                np.maximum(
                    row, damage * (apart < foe.hulls) if gun[0].quality.melee else damage, out=row
                )
        shots = np.maximum(best[:, way.passed].max(2), best[:, :1])
        left = (self._means.steam - options.power).astype(np.float64)
        volleys = np.where(foul[way.passed].any(1), -np.inf, 0)
        steamed = np.array([gun.cannon.steam > 0 for gun, _ in self._battery], bool)
        volleys += shots[~steamed].sum(0)
        for each in -np.sort(-shots[steamed], axis=0):
            fires = (left >= self.shot_steam) & (each > self.least_shot(left))
            volleys += (each + self._doctrine.weigh(self.each_shot)) * fires
            left -= self.shot_steam * fires
        return volleys, left

    def least_shot(self, left: Floats) -> Floats:
        """What a shot must be worth. Steam that the tank could not keep is free."""
        cost, doctrine = self.shot_steam, self._doctrine
        dear = np.minimum(cost, np.maximum(0, self.outlook.tank - left + cost))
        least: Floats = dear * doctrine.weights["steam"] - doctrine.weigh(self.each_shot)
        return np.maximum(least, 0.01)
