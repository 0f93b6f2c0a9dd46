"""All that there is to be said for ending a turn in each of many places, term by term."""

from collections import defaultdict
from math import log
from typing import NamedTuple

import numpy as np

from game.ai.crewed.appraisal import Foe, odds_on, stake
from game.ai.crewed.doctrine import Doctrine
from game.ai.crewed.firepower import (
    SECTORS,
    afforded,
    battery_of,
    firepower_of,
    mark,
    ranges,
    sectors,
    sectors_from,
)
from game.ai.crewed.marks import ASTERN, FACES, marks_of
from game.ai.crewed.reach import moves, within_her_reach
from game.ai.crewed.seamanship import (
    altitude_for,
    crowding_the_edge,
    ground_at,
    ridge_between,
    station_on,
)
from game.ai.crewed.weather_eye import hardship, in_cloud
from game.content.ships import Kind
from game.rules.crewed.components import Laying, Standoff
from game.rules.crewed.courses import Floats, Ints, placed
from game.rules.crewed.endings import founders
from game.rules.crewed.flight import Budget
from game.rules.crewed.ships import output, rooms_of
from game.table.components import TABLE, Pose
from game.table.state import View

_SAFE_HEIGHT = 5  # verts of clear air, beyond which more is no safer
_OUT_OF_REACH = 3  # verts, likewise
_ROUNDS_A_QUIET_ONE = 3  # what a round without damage counts for, towards impatience
_LONGEST_WAIT = 5  # rounds without firing, beyond which she is no more restless
_FRIENDS_WITHIN = 3  # spaces
_SUPPORT_WITHIN = 9
_GRAVE = 0.5  # the share of her best volley, beyond which she must be very near
# How an enemy is supposed to choose her answer.
_HER_STEAM = 0.15
_HER_CAUTION = 0.3

Terms = dict[str, np.ndarray]


class Places(NamedTuple):
    """Where each course ends, as arrays."""

    xs: Floats
    ys: Floats
    headings: Ints
    altitudes: Ints
    steam: Floats  # left after the turn's shots
    evading: np.ndarray
    risk: Floats
    spaces: Ints

    def only(self, rows: Ints) -> Places:
        return Places._make(part[rows] for part in self)


class Outlook:
    def __init__(
        self, view: View, ship: int, foes: list[Foe], means: Budget, doctrine: Doctrine
    ) -> None:
        self._view, self._ship, self._foes, self._doctrine = view, ship, foes, doctrine
        self._battery, start = battery_of(view, ship), view.get(ship, Pose)
        self.tank = output(view, ship, Kind.TANK, boosted=False)
        self._income = means.made - means.lift
        self._volley_steam = sum(gun.cannon.steam for gun, _ in self._battery)
        self._plates = marks_of(view, ship).plates
        self._odds = max(-1, min(1, log(odds_on(view, ship))))
        quiet = len(view.get(TABLE, Standoff).quiet_rounds)
        self._impatience = view.round + quiet * _ROUNDS_A_QUIET_ONE
        fired = (view.get(gun, Laying).fired_in for gun in rooms_of(view, ship, Kind.GUN))
        # Left to itself, caution keeps a ship out of a fight that her friends are losing.
        self._restless = min(1, max(0, view.round - max(fired, default=0) - 2) / _LONGEST_WAIT)
        self._high = view.setup.tables.ordnance.height
        self._height_is_dear = not view.design(ship).climbs_freely
        self._doomed = founders(view, ship)
        others = (other for other in view.enemies(foes[0].ship) if other != ship)
        self._friends = [view.get(other, Pose) for other in others if view.knows(other)]

        def appeal(foe: Foe) -> float:
            away = np.hypot(foe.pose.x - start.x, foe.pose.y - start.y)
            return float(foe.worth.mean() / (6 + away))

        self.quarry = max(foes, key=appeal)
        self.altitude = altitude_for(view, start, station_on(view, self.quarry.ship))
        self._ridge = ridge_between(view.setup.terrain, start, self.quarry.pose)

    def terms(self, places: Places) -> Terms:
        terms: Terms = defaultdict(lambda: np.zeros(len(places.xs)))
        kept = np.minimum(places.steam, self.tank)
        cover = None
        if self._view.setup.terrain.weather:
            terms["hardship"] = hardship(self._view, self._ship, *places[:4])
            cover = in_cloud(self._view, places.xs, places.ys, places.altitudes)
        for foe in self._foes:
            self._facing(foe, places, kept, cover, terms)
        terrain, quarry = self._view.setup.terrain, self.quarry
        away = np.hypot(quarry.pose.x - places.xs, quarry.pose.y - places.ys) - quarry.hulls
        beyond, threat = away - self._doctrine.likes_range, terms["threat"]
        clearance = places.altitudes - ground_at(terrain, places.xs, places.ys)
        terms |= {
            "steam": kept,
            "clear_air": np.minimum(clearance, _SAFE_HEIGHT),
            "height": places.altitudes * (1 - self._restless) * self._height_is_dear,
            "astray": np.maximum(0, abs(self.altitude - places.altitudes) - 1),
            "too_far": np.maximum(0, beyond),
            "standing_off": np.minimum(np.maximum(0, away), self._doctrine.likes_range),
            "too_near": np.maximum(0, -beyond),
            "impatience": np.maximum(0, beyond) * self._impatience,
            "threat_when_impatient": threat * min(1, self._impatience / 30),
            "hanging_back": np.maximum(0, beyond) * self._restless,
            "behind_a_ridge": np.maximum(0, self._ridge - places.altitudes) * self._restless,
            "threat_when_restless": threat * self._restless,
            "threat_when_winning": threat * self._odds,
            "threat_when_still": threat * ~places.evading,
            "risk": places.risk,
            "spaces": places.spaces,
            "edge": crowding_the_edge(terrain, places.xs, places.ys),
        }
        if self._doctrine.as_a_fleet and self._friends:
            apart = np.min([np.hypot(f.x - places.xs, f.y - places.ys) for f in self._friends], 0)
            terms["threat_to_a_prize"] = threat * stake(self._view, self._ship)
            terms["threat_when_alone"] = threat * np.minimum(1, apart / _SUPPORT_WITHIN)
            terms["straggling"] = np.maximum(0, apart - _FRIENDS_WITHIN)
        return terms

    def _facing(
        self, foe: Foe, places: Places, kept: Floats, cover: np.ndarray | None, terms: Terms
    ) -> None:
        view, pose = self._view, foe.pose
        dx, dy, above = pose.x - places.xs, pose.y - places.ys, places.altitudes - pose.altitude
        apart, compass = np.sqrt(dx * dx + dy * dy), sectors(dx, dy)
        spaces = ranges(apart, foe.hulls, above)
        if foe.priority:
            afford = afforded(kept + self._income, self._volley_steam) * foe.priority
            opening = within_her_reach(foe.opening, dx, dy, places.headings) * afford
            sector = sectors_from(places.headings, compass, apart)
            laid = (
                firepower_of(self._battery, *mark(view, foe.ship)).damage[sector, spaces] * afford
            )
            terms["opening_from_high_above"] += opening * (above >= self._high)
            suffix = "_if_she_stays" if foe.yet_to_move else ""
            for name, shot in ((f"opening{suffix}", opening), (f"guns_laid{suffix}", laid)):
                terms[name] = np.maximum(terms[name], shot)
        if self._doomed or not (foe.priority or foe.yet_to_move):
            return
        threat = within_her_reach(foe.threat, -dx, -dy, pose.heading)
        face = FACES[(compass - 2 * places.headings) % SECTORS]
        terms["threat"] += threat
        if cover is not None:
            unseen = cover & (spaces > view.setup.tables.sky.sight)
            terms["threat_when_hidden"] += threat * unseen * (1 - self._restless)
        terms["grave_threat"] += np.maximum(0, threat - foe.threat.max() * _GRAVE)
        terms["threat_this_round"] += threat * foe.yet_to_move
        aloof = np.minimum(np.maximum(above - 1, 0), _OUT_OF_REACH) * (1 - self._restless)
        terms["threat_from_below"] += threat * aloof
        terms["threat_from_above"] += threat * np.minimum(np.maximum(-above - 1, 0), _OUT_OF_REACH)
        terms["threat_from_high_above"] += threat * (above <= -self._high)
        terms["threat_on_armor"] += threat * self._plates[face]
        terms["threat_astern"] += threat * (face == ASTERN)
        if self._doctrine.as_a_fleet:
            anyway = np.minimum(threat, foe.elsewhere)
            terms["threat_in_any_case"] += anyway
            terms["threat_to_her_alone_when_still"] += (threat - anyway) * ~places.evading

    def replies(self, places: Places) -> Terms:
        """What changes once each enemy's best answer is worked out, and our shot after it."""
        xs, ys, headings = places.xs[:, None], places.ys[:, None], places.headings[:, None]
        rows, target = np.arange(len(xs)), mark(self._view, self._ship)
        answer, comeback = np.zeros((2, len(xs)))
        for foe in (foe for foe in self._foes if foe.priority):
            each, guns, pose = moves(foe.mobility), firepower_of(foe.battery, *target), foe.pose
            her_xs, her_ys = placed(pose, each.ahead, each.starboard)
            dx, dy = xs - her_xs, ys - her_ys
            apart = np.sqrt(dx * dx + dy * dy)
            sector = sectors_from(pose.heading + each.turn, sectors(dx, dy), apart)
            # She may drop to our height for nothing, but must pay for every vert but one up to it.
            verts = np.maximum(0, places.altitudes - pose.altitude)[:, None]
            blows = guns.damage[sector, ranges(apart, foe.hulls, verts)]
            # Her first move is to stay put, and she can always shoot from there before moving.
            blows = np.maximum(blows, blows[:, :1])
            blows *= afforded(foe.mobility.steam - each.power, guns.steam[sector])
            ours = within_her_reach(foe.opening, -dx, -dy, headings)
            reply = (blows - each.power * _HER_STEAM - ours * _HER_CAUTION).argmax(1)
            blow = blows[rows, reply]
            on_us = blow / (blow + foe.elsewhere + 0.1)
            guessed = within_her_reach(foe.threat, dx[:, 0], dy[:, 0], pose.heading)
            answer += (blow - guessed) * on_us
            comeback += (ours[rows, reply] - ours[:, 0]) * on_us
        return {"answer": answer * (not self._doomed), "comeback": comeback}
