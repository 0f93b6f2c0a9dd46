"""The captain, the admiral and the sparring bots."""

from math import dist
from random import Random

from game import ai
from game.ai.crewed import officer
from game.ai.crewed.doctrine import doctrines
from game.ai.thought import conclusion
from game.content.ships import Kind
from game.match.batch import Batch
from game.rules.crewed.components import Stores
from game.rules.crewed.events import Moved, Shot
from game.rules.crewed.flight import EIGHTHS, budget
from game.rules.crewed.orders import Maneuver, Moment, Slot, TakeSlot, TakeTurn
from game.rules.crewed.preview import track
from game.rules.crewed.ships import rooms_of
from game.table.components import Ship
from tests.support.battles import begin, events_of, fought, scenario
from tests.support.tabletop import At, Tabletop


def choice(table, player):
    decision = table.battle.decision
    view = table.battle.view(decision.side)
    return conclusion(ai.PLAYERS["crewed"][player](view, decision, Random(1)))


def end_of(table, order):
    view, ship = table.battle.view(0), table.ships[0]
    end = track(view, ship, order.course, budget(view, ship)).poses[-1]
    return end.x, end.y


def test_a_captain_beats_a_cadet():
    reports = list(Batch(scenario("duel"), ("captain", "cadet"), 60, seed=1, swap=True).run(1))
    winners = [r.players[r.outcome.winner] for r in reports if r.outcome.winner is not None]
    assert winners.count(0) > winners.count(1)


def test_she_rakes_calls_shots_and_picks_her_turn_and_says_why():
    records = [fought("squadron", "captain", seed) for seed in range(2)]
    orders = [beat for record in records for beat in record.beats if beat.order]
    assert all(beat.why for beat in orders)
    assert any("rakes" in beat.why for beat in orders)
    assert {b.order.slot for b in orders if isinstance(b.order, TakeSlot)} == set(Slot)
    assert any(shot.called for record in records for shot in events_of(record, Shot))


def test_she_rams_a_ship_that_she_far_outweighs():
    table = Tabletop(At(10, 10, kind="dreadnought"), At(15.5, 10, "north", kind="cutter"))
    for gun in rooms_of(table.world, ship := table.ships[0], Kind.GUN):
        table.world.put(gun, Stores(0))
    order, why = choice(table, "captain")
    assert why.startswith("rams Ship 1")
    assert track(table.world, ship, order.course, budget(table.world, ship)).mishap.ram


def test_she_saves_her_last_shells_for_an_enemy_who_is_closing():
    table = Tabletop(At(10, 10, kind="cutter"), At(22, 10, "west"))
    table.damage(table.ships[0], "C4D2")
    order, why = choice(table, "sitter")
    assert order.guns and all(gun.when is Moment.IN_RANGE for gun in order.guns)
    assert why.endswith("keeps her guns ready for Ship 1")
    assert table.drafted().order.guns != order.guns


def test_an_admiral_joins_her_fire_to_her_fleets():
    for y, wanted in ((26, 3), (14, 2)):
        enemies = At(25, 16.5, side=1), At(25, 23.5, side=1)
        table = Tabletop(At(20, 20, side=0), At(23, y, kind="frigate", side=0), *enemies)
        order, _ = choice(table, "admiral")
        assert {gun.target for gun in order.guns} - {None} == {table.ships[wanted]}


def test_each_sparring_bot_plays_its_one_idea():
    table = Tabletop(At(20, 20, "north"), At(26, 20, "west"))
    bots = ("rusher", "sitter", "kiter")
    rusher, sitter, kiter = (dist(end_of(table, choice(table, b).order), (26, 20)) for b in bots)
    assert rusher <= 3 and sitter == 6 and kiter > 8
    record = fought("duel", "sitter,rusher")
    first = min(record.latest[Ship])
    moves = [move for move in events_of(record, Moved) if move.ship == first]
    assert all((move.end.x, move.end.y) == (20, 20) for move in moves[:2])


def test_every_weight_is_of_a_term_that_is_worked_out():
    seen, admiral = set(), doctrines()["admiral"]
    for name, seed, rounds in (("squadron", 0, 6), ("squadron", 1, 6), ("storm", 0, 2)):
        with begin(name, "cadet", seed) as match:
            while match.step() and match.battle.world.round < rounds:
                if decision := match.battle.decision:
                    view = match.battle.view(decision.side)
                    options = conclusion(officer.options(admiral, view, decision, Random(1)))
                    seen.update(*(option.terms for option in options))
    assert {term for each in doctrines().values() for term in each.weights} <= seen


def test_her_reasons_are_true_of_her_course():
    beats = [beat for seed in range(2) for beat in fought("squadron", "captain", seed).beats]
    turns = [(b.why, set(b.order.course)) for b in beats if isinstance(b.order, TakeTurn)]
    for words, holds in {
        "lies ": lambda course: not course,
        "closes the range": lambda course: course - {*EIGHTHS, Maneuver.ASCEND, Maneuver.DESCEND},
        "climbs": lambda course: Maneuver.ASCEND in course,
        "comes round": lambda course: course & set(EIGHTHS),
    }.items():
        courses = [course for why, course in turns if words in why]
        assert courses and all(map(holds, courses)), words
