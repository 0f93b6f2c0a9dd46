from game.content.deck_plan import Via
from game.rules.crewed.components import Duty, Position
from game.rules.crewed.crew_events import FoughtFire, Idle, Idled, TriedHatch, Walked
from game.rules.crewed.forecast import forecast, journey
from game.rules.crewed.jobs import Job, Task
from game.rules.crewed.passages import ground_by
from game.table.components import Ship
from tests.support.stories import PLATEAU, lone
from tests.support.tabletop import At, Tabletop


def test_each_action_is_one_door_or_stairwell():
    table, ship = lone()
    stoker = table.hand(ship, "stoker")
    events = table.round(jobs=(table.job(stoker, "stay", ship, "C5D2"),))
    assert [walk.via for walk in events.of(Walked)] == [Via.DOOR, Via.STAIRS]
    assert table.where(stoker) == "C3D2"
    table.round()
    assert table.where(stoker) == "C5D2"


def test_there_is_no_way_up_without_a_stairwell():
    table, ship = lone()
    _, job = table.job(pilot := table.hand(ship, "commander"), "stay", ship, "C3D2")
    assert journey(table.world, pilot, job).odds.actions == 3


def test_a_pilot_who_flies_has_no_action_for_anything_else():
    table, ship = lone()
    pilot = table.get(table.room(ship, "C2D1"), Position).holder
    table.round("forward 2", jobs=(table.job(pilot, "stay", ship, "C1D1"),))
    assert table.where(pilot) == "C2D1"
    table.round()
    assert table.where(pilot) == "C1D1"


def test_a_gunner_who_traverses_and_fires_has_no_action_left():
    table = Tabletop(At(10, 10), At(10, 14))
    ship = table.ships[0]
    table.ignite(ship, "C4D2", 20)
    assert not table.round("", table.gun(ship, "C4D2", "starboard"), dice=[5, 5]).of(FoughtFire)
    assert len(table.round("", table.gun(ship, "C4D2", "starboard")).of(FoughtFire)) == 1


def test_a_hatch_must_be_opened_first_and_then_stays_open():
    table, ship = lone()
    gunner = table.hand(ship, "gunner")
    events = table.round(jobs=(table.job(gunner, "stay", ship, "C1D2", "deck"),))
    assert events.one(TriedHatch).opened and table.where(gunner) == "C1D2 deck"
    assert not table.round(jobs=(table.job(gunner, "man", ship, "C1D1"),)).of(TriedHatch)


def test_stairs_can_lead_to_an_open_deck():
    table, ship = lone("cutter")
    hand = table.hand(ship, "commander")
    events = table.round(jobs=(table.job(hand, "stay", ship, "C2D1", "deck"),))
    assert (events.one(Walked).via, table.where(hand)) == (Via.STAIRS, "C2D1 deck")


def test_leaving_and_boarding_a_landed_ship_is_by_a_hatch_on_the_lowest_deck():
    table, ship = lone(terrain=PLATEAU)
    stoker = table.hand(ship, "stoker")
    table.round(jobs=((stoker, Job(Task.STAY, ground_by(ship), insisted=True)),))
    table.round()
    assert table.where(stoker) == "ground"
    table.round(jobs=(table.job(stoker, "man", ship, "C1D3"),))
    assert table.where(stoker) == "C1D3"


def test_nobody_steps_off_a_ship_in_flight_and_the_order_says_why():
    table, ship = lone()
    job = Job(Task.STAY, ground_by(ship), insisted=True)
    assert table.round(jobs=((table.hand(ship, "stoker"), job),)).one(Idled).why is Idle.NO_WAY


def test_whoever_is_left_ashore_is_warned_of_and_can_be_picked_up_by_a_friend():
    table = Tabletop(At(10, 10, side=0), At(10, 11.5, side=0), At(30, 30), terrain=PLATEAU)
    ship, friend, _ = table.ships
    table.place(stoker := table.hand(ship, "stoker"), ship, "C1D1", "ground")
    table.world.change(stoker, Duty, job=Job(Task.STAY, ground_by(ship), insisted=True))
    assert forecast(ship, table.drafted("forward 4")).marooned == [stoker]
    table.round("forward 4")
    assert stoker in table.get(friend, Ship).crew and stoker not in table.get(ship, Ship).crew
