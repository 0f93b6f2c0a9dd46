"""What holds for every computer player that plays to win."""

from random import Random

import pytest

from game import ai
from game.ai.thought import conclusion
from game.content.scenarios import Endings
from game.match.match import Match
from game.rules.crewed.components import Condition, Crew, Laying, Steam, Stores
from game.rules.crewed.drafting import means_for
from game.rules.crewed.events import Fate, LeftBattle, Shot
from game.rules.crewed.orders import Standing, TakeTurn
from game.rules.crewed.preview import track
from game.table.components import TABLE, Dice, Pose, Ship
from tests.support.battles import begin, fought
from tests.support.skies import sky
from tests.support.tabletop import At, Tabletop, ground, setup_of

PLAYERS = ("cadet", "captain", "admiral", "rusher", "sitter", "kiter")


def hills(seed):
    """A map that no scenario has, with clear air only where the ships start."""
    draw, blocks = Random(seed), []
    for _ in range(14):
        x, y = draw.randrange(10, 27), draw.randrange(26)
        blocks.append((x, y, x + draw.randint(1, 4), y + draw.randint(1, 4), draw.randint(4, 13)))
    return ground(*blocks, size=(40, 30))


@pytest.mark.parametrize("seed", range(24))
def test_none_plans_to_hit_the_ground_or_leave_the_map(seed):
    kind = ("cutter", "corvette", "frigate", "dreadnought")[seed % 4]
    ships = At(4, 15, "west", 6, kind), At(36, 12, "west", 6, kind)
    players = f"{PLAYERS[seed % 3]},{PLAYERS[seed // 4]}"
    with begin(setup_of(*ships, terrain=hills(seed)), players, seed) as match:
        while True:
            list(match.battle.run())
            if not (decision := match.battle.decision):
                break
            view, beat = match.battle.view(decision.side), match.step()
            if isinstance(order := beat.order, TakeTurn) and order.course:
                means = means_for(view, decision.ship, Standing(), dict(order.jobs))
                flown = track(view, decision.ship, order.course, means)
                assert flown.mishap is None or flown.mishap.ram
                assert not flown.leaves_map or "battle is lost" in beat.why
        assert not match.refused_orders


@pytest.mark.parametrize("player", PLAYERS)
def test_neither_the_enemys_secrets_nor_the_dice_to_come_change_its_orders(player):
    table = Tabletop(At(10, 10, side=0), At(9, 14, side=0), At(16, 12, "west", side=1))
    enemy = table.ships[2]

    def choice():
        think = ai.PLAYERS["crewed"][player]
        return conclusion(think(table.battle.view(0), table.battle.decision, Random(1)))

    before = choice()
    table.world.put(enemy, Steam(0))
    table.world.put(gun := table.room(enemy, "C3D1"), Stores(0))
    table.world.put(gun, Laying(table.gun(enemy, "C3D1", when="in range")))
    table.world.change(table.room(enemy, "C1D2"), Condition, left=1)
    for hand in table.get(enemy, Ship).crew:
        table.world.change(hand, Crew, health=1)
    table.world.put(TABLE, Dice(99))
    assert choice() == before and before.order.guns


@pytest.mark.parametrize("player", PLAYERS[:3])
def test_thinking_in_snatches_gives_the_same_battle(player):
    with begin("duel", player) as match:
        pauses = 0
        while not match.battle.outcome:
            pauses += match.step(until=0) is None
    assert pauses > 10 and match.record.beats == fought("duel", player).beats


@pytest.mark.parametrize("player", PLAYERS[:3])
def test_it_withdraws_when_the_battle_is_lost(player):
    odds = [At(45, y, "west", kind="dreadnought", side=1) for y in (20, 30, 40)]
    table = Tabletop(At(12, 30, kind="cutter", side=0), *odds)
    match = Match(table.battle, (player, "sitter"), 1, None)
    left = [e for beat in iter(match.step, None) for e in beat.events if isinstance(e, LeftBattle)]
    assert [(event.ship, event.fate) for event in left] == [(table.ships[0], Fate.WITHDREW)]


@pytest.mark.parametrize("player", PLAYERS[:3])
def test_it_asks_for_quarter_when_the_battle_is_lost_and_it_cannot_get_away(player):
    odds = [At(25, y, "west", kind="dreadnought", side=1) for y in (20, 30, 40)]
    table = Tabletop(At(12, 30, kind="cutter", side=0), *odds)
    table.damage(table.ships[0], "C1D2")
    assert Match(table.battle, (player, "sitter"), 1, None).step().order.measures.surrender


@pytest.mark.parametrize("player", PLAYERS[:3])
def test_it_climbs_over_a_ridge_to_get_at_an_enemy_who_will_not_come(player):
    ships = At(14, 15, altitude=6), At(26, 15, "west", 6)
    setup = setup_of(*ships, terrain=ground((19, 0, 21, 30, 9), size=(40, 30)))
    with begin(setup, f"{player},sitter") as match:
        assert any(isinstance(e, Shot) for beat in iter(match.step, None) for e in beat.events)
        assert match.battle.world.round <= 14


@pytest.mark.parametrize("player", PLAYERS[:3])
def test_it_climbs_away_from_a_lost_battle_when_that_is_the_shorter_way(player):
    odds = [At(55, y, "west", kind="dreadnought", side=1) for y in (20, 30, 40)]
    table = Tabletop(At(35, 30, altitude=16, kind="cutter", side=0), *odds)
    match = Match(table.battle, (player, "cadet"), 1, None)
    left = [e for beat in iter(match.step, None) for e in beat.events if isinstance(e, LeftBattle)]
    assert [event.cause for event in left] == ["she has climbed out of reach"]


@pytest.mark.parametrize(("base", "climbs"), [(0, True), (9000, False)])
def test_a_beaten_skyship_climbs_as_she_runs_unless_the_air_would_hurt(base, climbs):
    odds = [At(84, y, "west", kind="dreadnought", side=1) for y in (40, 48, 56)]
    sea = sky(wind="north", base=base, over=ground(size=(128, 96)))
    patient = Endings(standoff_rounds=15)
    table = Tabletop(At(64, 48, kind="sloop", side=0), *odds, terrain=sea, endings=patient)
    table.damage(table.ships[0], "C1D2")  # her life support
    with Match(table.battle, ("captain", "sitter"), 1, None) as match:
        beats = iter(match.step, None)
        (left,) = (e for beat in beats for e in beat.events if isinstance(e, LeftBattle))
        height = table.world.get(table.ships[0], Pose).altitude
    assert left.fate is Fate.WITHDREW and (height > 12) == climbs
