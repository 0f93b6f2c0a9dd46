"""Hero Points, Extra Effort, fatigue and the Crew Action."""

import pytest

from game.content.warships import Advantage, Effect, Element, Power
from game.rules.fleet import events as e
from game.rules.fleet.attacks import withstanding_check
from game.rules.fleet.components import Fatigue, Offer
from game.rules.fleet.orders import Duty, Effort, Rerolls, Use
from game.table.components import TABLE
from game.table.events import IllegalOrder
from tests.support.hexes import (
    BOW,
    PORT,
    STERN,
    WEST,
    HexTable,
    On,
    having,
)

HIT = 20


def head_on(hexes=5, fit=None, hers=None):
    table = HexTable(On(fit=fit or {}), On(hexes, 0, WEST, fit=hers or {}))
    return table, *table.ships


def struck(die, **more):
    """In the next round, after the second ship's bow has made that Toughness roll."""
    table, _, target = head_on(**more)
    table.fight((BOW, BOW), dice=[HIT, die])
    table.until("sail", target)
    return table, target


def test_a_player_has_five_to_share_among_her_ships():
    table = HexTable(On(side=0), On(8, 0, WEST, side=1), On(0, 4, side=0))
    first, enemy, second = table.ships
    table.sail(ship=second, feat=Advantage.FAST, effort=Effort.SPEED, paid=True)
    assert [table.hero_points(ship) for ship in (first, enemy)] == [3, 5]
    table.sail(feat=Advantage.FAST, effort=Effort.SPEED, paid=True)
    with pytest.raises(IllegalOrder, match="not enough"):
        table.sail(feat=Advantage.NIMBLE, effort=Effort.SPEED, paid=True)


def test_a_heroic_feat_lasts_to_the_end_of_the_next_round_and_is_never_fortune():
    table = HexTable(On(-25), On(0, 20))
    with pytest.raises(IllegalOrder, match="Fortune"):
        table.sail(feat=Advantage.LUCK)
    table.sail("a" * 11, feat=Advantage.FAST), table.sail("a" * 11)
    with pytest.raises(IllegalOrder, match="needs 11"):
        table.sail("a" * 11)


@pytest.mark.parametrize(("second", "total"), [(15, 25), (2, 15)])
def test_a_reroll_keeps_the_better_of_the_two(second, total):
    table, ship, _ = head_on()
    table.fight((BOW, BOW), dice=[5], rerolls=Rerolls.ANY)
    assert table.world.get(TABLE, Offer).betters == 21
    assert table.reroll(True, second, 20).one(e.Fired).total == total
    assert table.hero_points(ship) == 4


@pytest.mark.parametrize(
    ("die", "hexes", "dodge", "asked"),
    [(5, 5, 10, True), (11, 5, 10, False), (5, 16, 15, False)],
    ids=["a miss", "a hit", "hopeless"],
)
def test_it_is_offered_only_when_it_could_change_the_result(die, hexes, dodge, asked):
    table, *_ = head_on(hexes, hers={"dodge": dodge, "toughness": 5})
    table.fight((BOW, BOW), dice=[die, 20], rerolls=Rerolls.ANY)
    assert (table.battle.decision.kind == "reroll") == asked


def test_it_is_not_offered_to_save_a_staggered_section_from_being_dazed():
    table, _, target = head_on(hers={"toughness": 3})
    table.sail(ship=target, rerolls=Rerolls.ANY)
    table.fight((BOW, BOW), (BOW, BOW), dice=[HIT, 10], effort=Effort.ACTION)
    assert table.world.get(TABLE, Offer).instead == "it is only dazed"
    harms = table.reroll(False, HIT, 16).of(e.Harmed)
    assert [harm.degree for harm in harms] == [e.Degree.STAGGERED, e.Degree.DAZED]


def test_luck_is_spent_before_a_hero_point():
    table, ship, _ = head_on(fit=having("luck"))
    left = []
    for _ in range(2):
        table.fight((BOW, BOW), rerolls=Rerolls.ANY), table.reroll(True)
        left.append(table.hero_points(ship))
    assert left == [5, 4]


def test_one_is_regained_for_incapacitating_a_section():
    table, ship, _ = head_on(hers={"toughness": 5})
    table.fight((BOW, BOW), dice=[HIT, 1], feat=Advantage.NIMBLE)
    assert table.reroll(False).one(e.HeroPoint).regained and table.hero_points(ship) == 5


@pytest.mark.parametrize("die", [10, 5], ids=["dazed", "staggered"])
def test_recovering(die):
    table, target = struck(die)
    table.sail("a", target)
    assert table.fight((BOW, BOW), ship=target, recover=(BOW,)).of(e.Fired)
    assert not table.plight(target).once_staggered and table.hero_points(target) == 4


def test_unpaid_effort_fatigues_then_exhausts_and_a_hero_point_recovers():
    table, ship, _ = head_on(12)
    table.sail(effort=Effort.SPEED)
    with pytest.raises(IllegalOrder, match="one Extra Effort"):
        table.fight((BOW, BOW), effort=Effort.BONUS)
    with pytest.raises(IllegalOrder, match="she has 8"):
        table.sail("a" * 9)
    table.fight((BOW, BOW), effort=Effort.BONUS)
    with pytest.raises(IllegalOrder, match="exhausted"):
        table.sail(effort=Effort.SPEED, paid=True)
    assert table.fight((BOW, BOW)).rolls("attack")[0].modifiers["exhausted"] == -2
    table.sail(rest=True)
    assert table.plight(ship).now.fatigue is Fatigue.FATIGUED


def test_paid_effort_gives_2_more_mp_and_no_fatigue():
    table, ship, _ = head_on(20)
    table.sail("a" * 12, effort=Effort.SPEED, paid=True)
    assert (table.plight(ship).next.fatigue, table.hero_points(ship)) == (Fatigue.FRESH, 4)


@pytest.mark.parametrize(
    ("effort", "crew", "shots"),
    [
        (None, (), [(9, 10)]),
        (Effort.BONUS, (), [(11, 10)]),
        (Effort.BONUS, ((Duty.TAKE_AIM,),), [(14, 10)]),
        (Effort.NO_PENALTIES, (), [(11, 10)]),
        (Effort.RANK, (), [(9, 11)]),
        (Effort.RETRY, (), [(9, 10)] * 2),
    ],
)
def test_extra_effort_in_an_attack(effort, crew, shots):
    events = head_on(10)[0].fight((BOW, BOW), crew=crew, effort=effort)
    assert [(shot.total, shot.rating) for shot in events.of(e.Fired)] == shots


def test_an_extra_action_can_be_the_same_sections_and_a_stunt_makes_an_area_attack():
    assert len(head_on()[0].fight((BOW, BOW), (BOW, BOW), effort=Effort.ACTION).of(e.Fired)) == 2
    events = head_on()[0].fight((BOW, BOW, PORT), dice=[HIT, 20, 20], effort=Effort.STUNT)
    assert len(events.of(e.Harmed)) == 2


@pytest.mark.parametrize(
    ("effort", "totals"),
    [
        (None, [22, 21, 20]),
        (Effort.BRACE, [24, 21, 20]),
        (Effort.GRIT, [22, 22, 20]),
        (Effort.PLATING, [23, 22, 21]),
    ],
)
def test_extra_effort_against_three_hits(effort, totals):
    plated = {"bow": (Power("Plating", 2, Effect.PROTECTION),)}
    table = HexTable(On(side=0), On(5, 0, WEST, side=1, fit=plated), On(1, -2, side=0))
    first, target, second = table.ships
    table.sail(ship=target, effort=effort)
    hit = [HIT, 10]
    events = table.fight((BOW, BOW), (BOW, BOW), ship=first, dice=hit * 2, effort=Effort.ACTION)
    events += table.fight((BOW, BOW), ship=second, dice=hit)
    assert [roll.total for roll in events.rolls("toughness")] == totals


def test_a_brace_helps_against_an_element_and_thick_smoke_is_a_rank_higher():
    torch = {"bow": (Power("Torch", 8, attack=10, element=Element.FIRE),)}
    table, _, target = head_on(fit=torch)
    table.sail(ship=target, effort=Effort.BRACE)
    assert withstanding_check(table.view, target, Element.FIRE, 8).bonus == 12
    table = head_on(fit={"stern": (Power("Smoke", 3, Effect.SMOKESCREEN),)})[0]
    with pytest.raises(IllegalOrder, match="needs a smokescreen"):
        table.fight((BOW, BOW), effort=Effort.SMOKE)
    assert table.fight((BOW, BOW), Use(STERN, 0), effort=Effort.SMOKE).one(e.Screened).rank == 4


def test_it_gives_another_check_against_an_element():
    table, _, target = head_on(fit={"bow": (Power("Torch", 8, attack=10, element=Element.FIRE),)})
    table.fight((BOW, BOW), dice=[HIT, 20, 1])
    assert table.sail(ship=target, dice=[20], effort=Effort.RESISTANCE).one(e.Afflicted).withstood
    assert not table.plight(target).now.afflictions


def test_a_player_has_one_crew_action_a_round_and_extra_effort_gives_another():
    table = HexTable(On(side=0), On(8, 0, WEST, side=1), On(0, 4, side=0))
    second, aim = table.ships[2], [(Duty.TAKE_AIM,)]
    assert table.fight((BOW, BOW), crew=aim).rolls("attack")[0].modifiers["aim"] == 2
    with pytest.raises(IllegalOrder, match="one Crew Action"):
        table.fight(ship=second, crew=aim)
    assert table.fight(ship=second, crew=aim, effort=Effort.CREW_ACTION).of(e.CrewActed)
    table.until("sail")
    assert table.fight(crew=aim).of(e.CrewActed)


def test_repair_removes_a_penalty_and_a_rally_ends_dazed():
    table, target = struck(10)
    table.sail("a", target)
    crew = [(Duty.REPAIR, BOW), (Duty.RALLY, BOW)]
    assert table.fight((BOW, BOW), ship=target, crew=crew, effort=Effort.CREW_ACTION).of(e.Fired)
    assert not any(table.plight(target).penalties)


def test_leadership_rallies_the_staggered_and_improved_aim_gives_5():
    table, target = struck(5)
    with pytest.raises(IllegalOrder, match="not dazed"):
        table.fight(ship=target, crew=[(Duty.RALLY, BOW)])
    assert table.fight(
        (BOW, BOW), ship=target, crew=[(Duty.RALLY, BOW)], feat=Advantage.LEADERSHIP
    ).of(e.Fired)
    events = head_on(fit=having("improved aim"))[0].fight((BOW, BOW), crew=[(Duty.TAKE_AIM,)])
    assert events.rolls("attack")[0].modifiers["aim"] == 5
