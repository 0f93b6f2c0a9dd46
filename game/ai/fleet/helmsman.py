"""Choosing where to move."""

from functools import cached_property
from random import Random

import numpy as np
from msgspec.structs import replace

from game.ai.fleet.doctrine import Doctrine
from game.ai.fleet.prospects import Exchange, Floats, exchange, two_actions
from game.ai.thought import Choice, Thinking
from game.content.warships import Section
from game.rules.fleet.components import Plight, Station, Status
from game.rules.fleet.facing import Hulls, bearing_on
from game.rules.fleet.gunners import options, volley
from game.rules.fleet.heroics import readied
from game.rules.fleet.orders import Heroics, Sail
from game.rules.fleet.sailing import Helm
from game.rules.fleet.ships import length_of
from game.rules.fleet.turn_order import yet_to_act
from game.table.components import Ship
from game.table.state import State, View, unchanging

_NEAREST = 6  # enemies that she considers
_FINALISTS = 12
_UNCERTAIN = 0.5  # what is left of an exchange with a ship that has yet to move
_READY_TO_TURN = 0.08  # for each hex of her run
_CLOSING = 0.05  # for each hex beyond the range that she likes
_WARINESS = 0.8  # the share of her best answer that an enemy is expected to find
_MASSING = 0.15  # what more an enemy is worth for each friend that also bears on her
_USUAL_FIRE = 2.0  # that an enemy who has yet to move will find for someone
_WHIM = 0.01


def _hulls(stations: list[Station], length: int) -> Hulls:
    q, r, facing = np.array([(each.q, each.r, each.facing) for each in stations]).T
    return Hulls(q, r, facing, length)


@unchanging
def _could_reach(state: State, ship: int, start: Station, plight: Plight) -> list[Station]:
    """By the time that she moves, other ships may be anywhere."""
    return list(Helm(state, ship, plight, alone=True).reach())


class Helmsman:
    def __init__(self, view: View, ship: int, doctrine: Doctrine, chance: Random) -> None:
        self._view, self._ship, self._doctrine, self._chance = view, ship, doctrine, chance
        self._start, self._length = view.get(ship, Station), length_of(view, ship)
        self._ranges = {e: bearing_on(view, ship, self._start, e).range for e in view.enemies(ship)}
        self._enemies = sorted(self._ranges, key=self._ranges.__getitem__)[:_NEAREST]
        self._waiting = set(yet_to_act(view))

    def choose(self, heroics: Heroics) -> Thinking[Choice]:
        view, ship, doctrine = self._view, self._ship, self._doctrine
        plight = readied(view, ship, heroics).plight
        reach = Helm(view, ship, plight).reach()
        stations, exchanges = list(reach), list[Exchange]()
        yield
        for enemy in self._enemies:
            exchanges.append(
                self._with(enemy, plight, stations, [bool(p.course) for p in reach.values()])
            )
            yield
        scores = self._score(exchanges, stations, np.ones((len(exchanges), len(stations))))
        if doctrine.sees_high_hexes:
            finalists, clear = (
                np.argsort(-scores, kind="stable")[:_FINALISTS],
                np.ones((len(exchanges), len(stations))),
            )
            for row, enemy in enumerate(self._enemies):
                clear[row, finalists] = [
                    bearing_on(view, ship, stations[n], enemy).clear for n in finalists
                ]
            scores[finalists] = self._score(exchanges, stations, clear)[finalists] + 1e3
        end = stations[int(scores.argmax())]
        course = reach[end].course
        return Choice(Sail(course, heroics), self._reason(replace(plight, moved=bool(course)), end))

    def _with(
        self, enemy: int, plight: Plight, stations: list[Station], moved: list[bool]
    ) -> Exchange:
        view, ship, own = self._view, self._ship, _hulls(stations, self._length)
        hers, there, length = (
            view.get(enemy, Plight),
            view.get(enemy, Station),
            length_of(view, enemy),
        )
        under_way = replace(plight, moved=True)
        if enemy in self._waiting and self._doctrine.foresight:
            return self._with_her_answer(enemy, under_way, own)
        found = exchange(view, ship, under_way, own, enemy, hers, Hulls.at(there, length))
        if Status.DAZED in plight.now.statuses:
            still = exchange(view, ship, plight, own, enemy, hers, Hulls.at(there, length))
            found = found._replace(ours=np.where(moved, found.ours, still.ours))
        share = _UNCERTAIN if enemy in self._waiting and self._doctrine.caution else 1
        return Exchange(found.range, found.ours * share, found.theirs * share)

    def _with_her_answer(self, enemy: int, plight: Plight, own: Hulls) -> Exchange:
        """Between her best answer, of those tried, and her average one."""
        view, hers = self._view, replace(self._view.get(enemy, Plight), moved=True)
        reach = _could_reach(view, enemy, view.get(enemy, Station), hers)
        tried = _hulls(
            self._chance.choices(reach, k=self._doctrine.foresight), length_of(view, enemy)
        )
        ours = Hulls(own.q[:, None], own.r[:, None], own.facing[:, None], own.length)
        found = exchange(view, self._ship, plight, ours, enemy, hers, tried)
        answer = (two_actions(found.theirs) - two_actions(found.ours) / 2).argmax(1)
        rows = np.arange(len(answer))
        ours_, theirs = (
            (each[:, rows, answer] * _WARINESS + each.mean(2) * (1 - _WARINESS))
            for each in found[1:]
        )
        return Exchange(found.range.mean(1).astype(int), ours_, theirs)

    def _score(self, exchanges: list[Exchange], stations: list[Station], clear: Floats) -> Floats:
        doctrine = self._doctrine
        ours = np.max(
            [
                each.ours * seen * weight
                for each, seen, weight in zip(exchanges, clear, self._weights, strict=True)
            ],
            0,
        )
        threats = (
            two_actions(each.theirs) * seen for each, seen in zip(exchanges, clear, strict=True)
        )
        # Fire that would otherwise fall on a friend costs the fleet nothing more.
        threat = sum(
            np.maximum(0, each - other)
            for each, other in zip(threats, self._elsewhere, strict=True)
        )
        nearest = np.min([each.range for each in exchanges], 0)
        # She grows bolder, so that no battle is a standoff.
        patience = max(0.3, 1 - self._view.round / 25)
        whim = np.random.default_rng(self._seed).random(len(stations)) * _WHIM
        scores: Floats = (
            two_actions(ours)
            - threat * doctrine.caution * patience
            - np.maximum(0, nearest - doctrine.likes_range) * _CLOSING / patience
            + np.array([station.run for station in stations]) * _READY_TO_TURN
            + whim
        )
        return scores

    @cached_property
    def _seed(self) -> int:
        return self._chance.getrandbits(32)

    @cached_property
    def _friends_fire(self) -> list[list[Exchange]]:
        """For each enemy, her exchanges with those of our ships that have already moved."""
        view = self._view
        friends = [
            s for s in view.in_battle() if view.team(s) == view.team(self._ship) and s != self._ship
        ]

        def hulls(ship: int) -> Hulls:
            return Hulls.at(view.get(ship, Station), length_of(view, ship))

        return [
            [
                exchange(
                    view,
                    friend,
                    view.get(friend, Plight),
                    hulls(friend),
                    enemy,
                    view.get(enemy, Plight),
                    hulls(enemy),
                )
                for friend in friends
                if self._doctrine.teamwork and self._waiting.isdisjoint((friend, enemy))
            ]
            for enemy in self._enemies
        ]

    @cached_property
    def _weights(self) -> list[float]:
        return [1 + _MASSING * sum(each.ours.any() for each in fire) for fire in self._friends_fire]

    @cached_property
    def _elsewhere(self) -> list[float]:
        return [
            max((float(two_actions(each.theirs)) for each in fire), default=0)
            + _USUAL_FIRE * (self._doctrine.teamwork and enemy in self._waiting)
            for enemy, fire in zip(self._enemies, self._friends_fire, strict=True)
        ]

    def _reason(self, plight: Plight, end: Station) -> str:
        view = self._view
        for best in volley(options(view, self._ship, plight, end), plight)[:1]:
            name = view.get(best.use.target or 0, Ship).name
            if Section.STERN in best.use.at:
                return f"works round to {name}'s stern"
            return f"brings her {best.use.section} to bear on {name}"
        enemy = self._enemies[0]
        nearer = self._ranges[enemy] - bearing_on(view, self._ship, end, enemy).range
        return f"{'closes with' if nearer > 0 else 'keeps clear of'} {view.get(enemy, Ship).name}"
