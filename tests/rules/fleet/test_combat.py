"""Facing, range, the two rolls, and what a section suffers."""

from collections import Counter

import pytest

from game.content.warships import Effect, Element, Power, Reach
from game.rules.fleet import events as e
from game.rules.fleet.attacks import harm_odds
from game.rules.fleet.components import Station, Status
from game.rules.fleet.events import Degree
from game.rules.fleet.facing import bearing_on
from game.rules.fleet.orders import Rerolls, Use
from game.rules.fleet.sailing import movement_points
from game.table.events import IllegalOrder
from tests.support.hexes import (
    BOW,
    EAST,
    GUNS,
    PORT,
    STARBOARD,
    STERN,
    WEST,
    HexTable,
    On,
    having,
)

HIT = 20


def head_on(hexes=5, fit=None, hers=None, **more):
    table = HexTable(On(fit=fit or {}), On(hexes, 0, WEST, fit=hers or {}), **more)
    return table, *table.ships


def armed(**power):
    return {"bow": (Power(**{"name": "Gun", "rank": 10, "attack": 10} | power),)}


@pytest.mark.parametrize(
    ("other", "pairs"),
    [
        (On(5, 0, WEST), {(BOW, BOW)}),
        (On(5, 0, EAST), {(BOW, STERN)}),
        (On(-2, 4, EAST), {(STARBOARD, PORT)}),
        (On(1, -4, WEST), {(PORT, PORT)}),
        (On(6, 2, EAST), {(BOW, STERN), (BOW, PORT), (STARBOARD, STERN), (STARBOARD, PORT)}),
    ],
    ids=["head on", "from astern", "abeam", "abeam, passing", "on her quarter"],
)
def test_which_sections_face_each_other(other, pairs):
    table = HexTable(On(), other)
    ours, theirs = table.ships
    assert set(bearing_on(table.world, ours, table.world.get(ours, Station), theirs).pairs) == pairs
    assert set(bearing_on(table.world, theirs, table.world.get(theirs, Station), ours).pairs) == {
        pair[::-1] for pair in pairs
    }


def test_an_attack_needs_facing_and_a_line_clear_of_high_hexes():
    table = HexTable(On(), On(5, 0, WEST), On(-3, 5), high=[(2, 0)])
    with pytest.raises(IllegalOrder, match="high hex"):
        table.fight((BOW, BOW))
    with pytest.raises(IllegalOrder, match="do not face"):
        head_on()[0].fight((PORT, BOW))


@pytest.mark.parametrize(("die", "hit"), [(12, False), (13, True)])
def test_dodge_12_is_hit_on_23(die, hit):
    table, *_ = head_on(hers={"dodge": 12, "toughness": 8})
    assert table.fight((BOW, BOW), dice=[die, 20]).one(e.Fired).hit == hit


@pytest.mark.parametrize(
    ("total", "degree"), [(25, 0), (24, 1), (21, 1), (20, 2), (16, 2), (15, 3), (11, 3), (10, 4)]
)
def test_damage_rank_10_is_resisted_on_25_and_fails_by_degrees(total, degree):
    table, _, target = head_on(hers={"toughness": 5})
    events = table.fight((BOW, BOW), dice=[HIT, total - 5])
    events += table.until("fight", target)
    assert events.one(e.Harmed).degree == degree
    assert table.plight(target).penalties == (bool(degree), 0, 0, 0)


def penalty_at(hexes, fit):
    table = HexTable(On(fit=fit), On(hexes, 0, WEST), On(-3, 4))
    try:
        return table.fight((BOW, BOW)).rolls("attack")[0].modifiers.get("range", 0)
    except IllegalOrder as refusal:
        assert "out of range" in str(refusal)
        return None


@pytest.mark.parametrize(
    ("fit", "penalties"),
    [
        (armed(), {8: 0, 9: -2, 12: -2, 13: -5, 16: -5, 17: None}),
        (armed(range=Reach.CLOSE), {4: 0, 5: None}),
        (armed(rank=8, range=Reach.PERCEPTION), {28: 0}),
        (armed(rank=8, increased_range=1), {12: 0, 13: -2, 17: -5, 20: -5, 21: None}),
        (having("long shot"), {12: 0, 16: -3}),
    ],
    ids=["ranged", "close", "perception", "increased range", "long shot"],
)
def test_range_bands(fit, penalties):
    assert {hexes: penalty_at(hexes, fit) for hexes in penalties} == penalties


@pytest.mark.parametrize(("area", "bonus"), [(False, 2), (True, 0)])
def test_a_single_target_attack_on_a_stern_has_2_more_attack_and_damage(area, bonus):
    events = HexTable(On(fit=armed(rank=8, area=area)), On(5, 0)).fight((BOW, STERN), dice=[10, 20])
    assert (events.one(e.Fired).total, events.one(e.Fired).rating) == (20 + bonus, 8 + bonus)


def test_an_area_attack_strikes_a_facing_section_and_one_that_adjoins_it():
    table, *_ = head_on(fit=armed(rank=8, area=True))
    for at in ((BOW, STERN), (PORT, BOW), (BOW, PORT, STARBOARD)):
        with pytest.raises(IllegalOrder):
            table.fight((BOW, *at))
    assert [
        harm.section for harm in table.fight((BOW, BOW, PORT), dice=[HIT, 20, 20]).of(e.Harmed)
    ] == [BOW, PORT]
    with pytest.raises(IllegalOrder, match="Only an area"):
        head_on()[0].fight((BOW, BOW, PORT))
    assert PORT.adjoins(STARBOARD)


def test_penalties_stack_on_that_section_alone_and_protection_adds_to_it():
    table, _, target = head_on(hers={"bow": (Power("Plate", 3, Effect.PROTECTION),)})
    rolls = [table.fight((BOW, BOW), dice=[HIT, 11]).rolls("toughness")[0].total for _ in range(3)]
    assert rolls == [24, 23, 22] and table.plight(target).penalties == (3, 0, 0, 0)


def test_a_dazed_section_fires_next_round_only_if_she_keeps_still_and_then_recovers():
    for letters, fires in (("", True), ("s", False)):
        table, _, target = head_on(hers={"starboard": (), "port": ()})
        table.fight((BOW, BOW), dice=[HIT, 10])
        table.sail(letters, target)
        if fires:
            assert table.fight((BOW, BOW), ship=target).of(e.Fired)
            continue
        with pytest.raises(IllegalOrder, match="dazed"):
            table.fight((BOW, BOW), ship=target)
        table.sail("", target)
        assert table.plight(target).now.statuses[0] is Status.SOUND


def test_a_staggered_section_cannot_fire_next_round_and_a_second_stagger_incapacitates_it():
    table, _, target = head_on()
    table.fight((BOW, BOW), dice=[HIT, 5])
    table.until("sail")
    with pytest.raises(IllegalOrder, match="staggered"):
        table.fight((BOW, BOW), ship=target)
    table.until("sail")
    table.fight((BOW, BOW), dice=[HIT, 6])
    assert table.reroll(False).one(e.Harmed).degree is Degree.INCAPACITATED


def test_the_odds_shown_are_those_of_the_dice():
    def once_staggered():
        table, _, target = head_on(fit=armed(rank=12, attack=8))
        table.fight((BOW, BOW), dice=[HIT, 5])
        return table, target

    seen = Counter()
    for die in range(1, 21):
        table, _ = once_staggered()
        events = table.fight((BOW, BOW), dice=[HIT, die])
        seen[(events.of(e.Harmed) or table.reroll(False).of(e.Harmed))[0].degree] += 1
    table, target = once_staggered()
    assert harm_odds(table.world, target, BOW, 12) == pytest.approx(
        [seen[degree] / 20 for degree in Degree]
    )


def test_combat_is_simultaneous_so_a_ship_that_has_lost_her_stern_still_fires_and_then_lands():
    table = HexTable(On(), On(5, 0))
    target = table.ships[1]
    table.fight((BOW, STERN), dice=[HIT, 1])
    table.reroll(False)
    events = table.fight((STERN, BOW), ship=target)
    assert events.one(e.Fired).ship == target and events.one(e.Defeated).fate is e.Fate.LANDED
    assert table.battle.outcome.winner == 0


def test_the_loss_of_her_other_three_sections_also_defeats_her():
    bursts = (Power("Mortar", 10, area=True),)
    table = HexTable(
        On(fit={"bow": bursts, "starboard": bursts}),
        On(6, 2, WEST, fit={"toughness": 0, "dodge": 0}),
    )
    table.sail(ship=table.ships[1], rerolls=Rerolls.NEVER)
    table.fight((BOW, BOW, PORT), (STARBOARD, STARBOARD), dice=[HIT, 1, 1, HIT, 1])
    assert table.until("sail").one(e.Defeated).fate is e.Fate.WRECKED


def test_two_actions_none_twice_and_never_from_opposite_sections():
    table = HexTable(On(), On(6, 2), On(-1, -5), On(2, -4))
    _, ahead, astern, to_port = table.ships
    bow, starboard = (Use(section, 0, ahead, (STERN,)) for section in (BOW, STARBOARD))
    stern, port = Use(STERN, 0, astern, (STARBOARD,)), Use(PORT, 0, to_port, (STARBOARD,))
    for uses, why in (
        ((bow, bow), "attack twice"),
        ((bow, stern), "Opposite"),
        ((port, starboard), "Opposite"),
        ((bow, port, port), "two actions"),
    ):
        with pytest.raises(IllegalOrder, match=why):
            table.fight(*uses)
    assert len(table.fight(bow, port).of(e.Fired)) == 2


def test_a_smokescreen_takes_an_action_and_covers_her_through_the_next_round():
    table, _, target = head_on(fit={"stern": (Power("Smoke", 3, Effect.SMOKESCREEN),)})
    table.fight(Use(STERN, 0))
    smoke = [
        table.fight((BOW, BOW), ship=target).rolls("attack")[0].modifiers.get("smoke")
        for _ in range(3)
    ]
    assert smoke == [None, -3, None]


def test_smoke_needs_no_enemy_near_and_is_no_attack():
    fit = dict.fromkeys(("bow", "stern"), (*GUNS, Power("Smoke", 3, Effect.SMOKESCREEN)))
    assert head_on(25, fit=fit)[0].fight(Use(STERN, 1)).one(e.Screened)
    assert head_on(fit=fit)[0].fight((BOW, BOW), Use(STERN, 1)).one(e.Screened)
    table, _, target = head_on(hers=fit)
    assert table.fight((BOW, BOW), dice=[HIT, 5]).one(e.Harmed).degree is e.Degree.STAGGERED
    table.until("sail", target)
    assert table.fight(Use(BOW, 1), ship=target).one(e.Screened)


@pytest.mark.parametrize(
    ("element", "save"), [("fire", "fortitude"), ("frost", "fortitude"), ("lightning", "will")]
)
@pytest.mark.parametrize("die", [7, 8])
def test_an_element_is_resisted_or_else_lasts_through_the_next_round(element, save, die):
    table, _, target = head_on(fit=armed(rank=8, element=Element(element)))
    events = table.fight((BOW, BOW), dice=[HIT, 20, die])
    assert events.rolls(save)[0].success == events.one(e.Afflicted).withstood == (die == 8)
    table.until("sail")
    points = sum(movement_points(table.world, target, table.plight(target)).values())
    shot = table.fight((BOW, BOW), ship=target).one(e.Fired)
    felt = {
        "fire": table.plight(target).penalties[0],
        "frost": (10 - points) / 2,
        "lightning": (11 - shot.total) / 2,
    }
    assert felt == dict.fromkeys(felt, 0) | {element: die == 7}
    assert not table.plight(target).now.afflictions


@pytest.mark.parametrize(("advantage", "trade"), [("power attack", 1), ("accurate attack", -1)])
def test_attack_is_traded_for_damage_or_damage_for_attack(advantage, trade):
    with pytest.raises(IllegalOrder, match="Advantage"):
        head_on()[0].fight((BOW, BOW), trade=trade)
    shot = head_on(fit=having(advantage))[0].fight((BOW, BOW), trade=trade).one(e.Fired)
    assert (shot.total, shot.rating) == (11 - 2 * trade, 10 + 2 * trade)


def test_diehard_saves_a_section_once():
    table, *_ = head_on(hers=having("diehard") | {"toughness": 5})
    table.sail(ship=table.ships[1], rerolls=Rerolls.NEVER)
    harms = [table.fight((BOW, BOW), dice=[HIT, 1]).one(e.Harmed) for _ in range(2)]
    assert [(harm.degree, harm.died_hard) for harm in harms] == [(3, True), (4, False)]


def test_at_the_round_limit_the_sounder_side_wins():
    table, *_ = head_on()
    table.fight((BOW, BOW), dice=[HIT, 12])
    table.until("never")
    assert (table.battle.outcome.winner, table.battle.outcome.timeout) == (0, True)
