"""Fits an officer's weights by self-play, and writes them to assets/doctrines.toml.

Run as: python -m tests.benchmarks.doctrines captain [ROUNDS [BATTLES]]

At each decision the officer draws one of her best few options by lot. How her side's fortunes then
change is regressed on how that option's terms differed from the others', which gives what each term
is really worth. The draw makes this an experiment, and not a mere correlation.
"""

import os
import sys
from collections import Counter
from functools import partial
from itertools import pairwise
from math import sqrt
from multiprocessing import Pool
from random import SystemRandom

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import tomlkit
from msgspec.structs import replace

from game import ai
from game.ai.crewed import officer
from game.ai.crewed.doctrine import doctrines
from game.content.files import ASSETS
from game.content.ships import Kind
from game.rules.crewed.components import Hull, Pilot, Steam
from game.rules.crewed.gunnery import disabled, piece
from game.rules.crewed.ships import output, rooms_of
from game.table.components import Pose
from tests.support.battles import begin

SCENARIOS = ("squadron", "duel", "squadron", "duel", "squadron")
# These keep a battle moving, which does not pay either side, so they are set by hand.
FIXED = ("edge", "impatience", "threat_when_impatient", "too_near")
WHIM, SPREAD = 1.5, 3.5  # points, in drawing up the options and in drawing one
FADING = 0.8  # what a change counts for, for each round later that it comes
REMEMBERED = 3  # rounds of battles
TRUST = 0.6  # points by which one term's usual effect may plausibly be out


def fortunes(view):
    """What each side has, as features that the outcome is regressed on."""
    sides = np.zeros((2, 8))
    for ship in view.in_battle():
        design, hull = view.design(ship), view.get(ship, Hull)
        left = max(0, hull.condition - design.condition / 2)
        guns = [gun for gun in rooms_of(view, ship, Kind.GUN) if not disabled(view, gun)]
        fire = sum(piece(view, gun).cannon.damage for gun in guns)
        income = max(0, output(view, ship, Kind.FURNACE) - design.weight)
        mobile = output(view, ship, Kind.ENGINE) > design.weight and view.get(ship, Pilot).at_helm
        power = sqrt(left * min(fire, income * 1.5))
        steam, height = view.get(ship, Steam).pressure, view.get(ship, Pose).altitude
        features = 1, left, power, power * mobile, fire, steam, sum(hull.armor), height * mobile
        sides[view.team(ship)] += np.array(features) * (left > 0)
    return sides[0] - sides[1]


def explore(doctrine, trials, view, decision, chance):
    found = yield from officer.options(doctrine, view, decision, chance)
    values = np.array([doctrine.weigh(option.terms) for option in found])
    odds = np.exp((values - values.max()) / SPREAD)
    drawn = chance.choices(found, odds)[0]
    difference = Counter(drawn.terms)
    for option, share in zip(found, odds / odds.sum(), strict=True):
        difference.subtract({name: share * amount for name, amount in option.terms.items()})
    trials[decision.number] = decision.side, difference
    return drawn.choice


def fight(doctrine, seed):
    name, trials, story = SCENARIOS[seed % len(SCENARIOS)], {}, []
    ai.PLAYERS["crewed"]["explorer"] = partial(
        explore, replace(doctrine, whim=WHIM, finalists=3), trials
    )
    with begin(name, "explorer", seed, recorded=False) as match:
        while True:
            list(match.battle.run())
            view, decision = match.battle.world, match.battle.decision
            story.append((view.round, fortunes(view), decision and decision.number))
            if not match.step():
                break
        result = {0: 1, 1: -1, None: 0}[match.battle.outcome.winner]
    return name, result, [(round_, has, trials.get(number)) for round_, has, number in story]


def consequences(battles):
    """Each trial's terms, and how much better off her side then became, in points of Condition."""
    features = np.array([has for _, _, story in battles for _, has, _ in story])
    ends = [story[-1][1][1] + 50 * result for _, result, story in battles for _ in story]
    worth = np.linalg.lstsq(features, np.array(ends), rcond=None)[0]
    for _, _, story in battles:
        gain = 0
        for (round_, has, trial), (later, then, _) in reversed(list(pairwise(story))):
            gain = (then - has) @ worth + gain * FADING ** (later - round_)
            if trial and any(trial[1].values()):
                yield trial[1], -gain if trial[0] else gain


def refit(weights, battles):
    groups = ([battle for battle in battles if battle[0] == name] for name in set(SCENARIOS))
    trials = [trial for group in groups for trial in consequences(group)]
    names = sorted({name for terms, _ in trials for name in terms}.difference(FIXED))
    terms = np.array([[each.get(name, 0) for name in names] for each, _ in trials])
    gains, before = np.array([g for _, g in trials]), np.array([weights.get(n, 0) for n in names])
    expected = terms @ before
    scale = gains @ expected / (expected @ expected)
    surprises = gains / scale - expected
    usual = np.sqrt((terms**2).sum(0) / np.maximum(1, (terms != 0).sum(0))) + 1e-3
    precision = terms.T @ terms / surprises.var() + np.diag((usual / TRUST) ** 2)
    after = before + np.linalg.solve(precision, terms.T @ surprises / surprises.var())
    print(f"{len(trials)} trials; a point as weighed was worth {scale:.2f} of Condition")
    return weights | {name: float(f"{w:.3g}") for name, w in zip(names, after, strict=True)}


def main(name, rounds="4", battles="500"):
    doctrine, path, fought = doctrines()[name], ASSETS / "doctrines.toml", []
    with Pool() as pool:
        for _ in range(int(rounds)):
            # Far above any seed that a figure is measured on.
            first = SystemRandom().randrange(10**15, 10**16)
            fought += pool.map(partial(fight, doctrine), range(first, first + int(battles)), 4)
            weights = refit(doctrine.weights, fought[-REMEMBERED * int(battles) :])
            doctrine = replace(doctrine, weights=weights)
    document = tomlkit.parse(path.read_text())
    document[name]["weights"].update(doctrine.weights)
    path.write_text(tomlkit.dumps(document))


if __name__ == "__main__":
    main(*sys.argv[1:])
