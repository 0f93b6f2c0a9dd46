"""What a ship has to do this turn besides fight: escape, salvage, board, succour or give up."""

from math import dist

from game.ai.crewed.errand import Errand
from game.ai.crewed.hunting import where_to_look
from game.ai.crewed.retreat import retreat
from game.ai.crewed.seamanship import MOST_RISK
from game.content.ships import Kind, Trade
from game.rules.crewed.cargo import crates_in_reach, pieces_aboard, pieces_delivered, spare_lift
from game.rules.crewed.components import Crew, Freight, Laying, Room, Sinking, Stores, Tethers
from game.rules.crewed.contacts import contact
from game.rules.crewed.deeds import magazines
from game.rules.crewed.endings import by_range, rivals, roams
from game.rules.crewed.flight import TURNS, Budget
from game.rules.crewed.gunnery import piece, range_between
from game.rules.crewed.objectives import must_escape, named, objective_of, prizes_for
from game.rules.crewed.orders import Maneuver, Measures
from game.rules.crewed.plotting import plot_alongside
from game.rules.crewed.preview import guns_bearing_on, track
from game.rules.crewed.ships import body_of, hulks, rooms_of, standing_crew
from game.rules.crewed.tethers import breaking_check, lashable, lines_holding
from game.table.components import TABLE, Pose, Ship
from game.table.geometry import STEPS, bearing
from game.table.state import View

_BOARDING_PARTY = 3  # marines, to be worth the attempt on a ship that is not wanted as a prize
_WORTH_BREAKING = 0.15
# Spaces
_OUT_OF_DANGER = 16
_WITHIN_GRASP = 6
_A_LULL = 6
_TERRITORY = 9
_A_ROUND_OF_IT = 6


def errand_for(view: View, ship: int, means: Budget) -> Errand | None:
    if not view.design(ship).flies:
        return _on_the_ground(view, ship, means)
    if view.get(TABLE, Tethers).lines and (tied := _while_grappled(view, ship, means)):
        return tied
    if roams(view, ship):
        return _roaming(view, ship)
    objective = objective_of(view, ship)
    if objective.haven:
        haven = objective.haven.x, objective.haven.y
        if must_escape(view, ship):
            return Errand("runs for her haven", haven, hurry=True)
        if objective.salvage and (salvaging := _salvage(view, ship, haven)):
            return salvaging
    grapples = rooms_of(view, ship, Kind.GRAPPLE)
    if any(not view.get(room, Room).wrecked for room in grapples):
        target = _to_board(view, ship) or _to_succour(view, ship)
        if target is not None:
            there = view.get(target, Pose)
            why = f"steers to come alongside {view.get(target, Ship).name}"
            return Errand(why, (there.x, there.y), alongside=target, hurry=True)
    return (
        _pursuit(view, ship)
        or retreat(view, ship, means)
        or _hunt(view, ship)
        or _lashing(view, ship, means)
        or _rescue(view, ship, means)
    )


def _at_hand(view: View, ship: int) -> bool:
    return any(s <= _TERRITORY and e not in view.hidden for e, s in by_range(view, ship).items())


def _roaming(view: View, ship: int) -> Errand | None:
    """It circles the place where it began, and falls on whatever comes near."""
    if _at_hand(view, ship):
        return None
    vessel = view.get(ship, Ship)
    lair = next(e for e in view.setup.scenario.sides[vessel.side].ships if e.name == vessel.name)
    east, south = STEPS[view.round % 8]
    goal = lair.x + east * _A_ROUND_OF_IT, lair.y + south * _A_ROUND_OF_IT
    return Errand("prowls her territory", goal, altitude=lair.altitude)


def _hunt(view: View, ship: int) -> Errand | None:
    if not view.hidden:
        return None
    wanted = rivals(view, ship)
    if not wanted or view.sighted(ship, wanted) or _at_hand(view, ship):
        return None
    enemy = next(enemy for enemy in by_range(view, ship) if enemy in wanted)
    there = where_to_look(view, ship, enemy)
    why = f"hunts for {view.get(enemy, Ship).name}"
    return Errand(why, (there.x, there.y), altitude=there.altitude)


def _lashing(view: View, ship: int, means: Budget) -> Errand | None:
    """Under sail she has no grapple, so she boards whatever she can lay herself against."""
    if not (view.design(ship).sails and means.maneuverable):
        return None
    prize = _to_board(view, ship)
    if prize is None or prize not in lashable(view, ship):
        return None
    if (course := plot_alongside(view, ship, means, prize, MOST_RISK, touching=True)) is None:
        return None
    why = f"lays herself aboard {view.get(prize, Ship).name}"
    return Errand(why, course=course, measures=Measures(board=prize))


def _on_the_ground(view: View, ship: int, means: Budget) -> Errand:
    """A gun is hauled round to face the nearest enemy, once none that it can reach is before it."""
    foe, spaces = next(iter(by_range(view, ship).items()))
    guns, name = rooms_of(view, ship, Kind.GUN), view.get(foe, Ship).name
    watching = Errand(f"stands to the guns, and watches {name}", stay=True)
    reach = max((piece(view, gun).reach for gun in guns), default=0)
    if (
        not means.maneuverable
        or spaces > 2 * reach
        or any(view.get(g, Laying).preparing for g in guns)
    ):
        return watching
    if any(guns_bearing_on(view, e, view.get(e, Pose), (ship,)) for e in view.enemies(ship)):
        return watching
    here, there = view.get(ship, Pose), view.get(foe, Pose)
    eighths = round(bearing(here, there.x, there.y) / 45)
    course = (TURNS[eighths],) if eighths else (Maneuver.FORWARD,) * (spaces <= reach + 1)
    if track(view, ship, course, means).poses[-1] == here:
        return watching
    return Errand(f"is hauled {'round to face' if eighths else 'up towards'} {name}", course=course)


def _pursuit(view: View, ship: int) -> Errand | None:
    """An enemy who is making for her haven will not come back to be shot at."""
    if not objective_of(view, ship).defeat:
        return None
    ranges, wanted = by_range(view, ship), named(view, objective_of(view, ship).defeat)
    quarry = next((foe for foe in ranges if foe in wanted and must_escape(view, foe)), None)
    haven = quarry and objective_of(view, quarry).haven
    if quarry is None or not haven:
        return None
    news, there = contact(view, ship, quarry), view.get(quarry, Pose)
    if news.range - news.closing <= _WITHIN_GRASP:
        return None
    why = f"gives chase to {view.get(quarry, Ship).name}"
    return Errand(why, (there.x, there.y), hurry=True, towards=(haven.x, haven.y))


def _rescue(view: View, ship: int, means: Budget) -> Errand | None:
    """Her own side's people, if she can reach them this turn and no enemy is upon her."""
    friends = [h for h in hulks(view) if view.knows(h) and view.get(h, Sinking).survivors]
    if not friends or not means.maneuverable or min(by_range(view, ship).values()) <= _A_LULL:
        return None
    for hulk in friends:
        if (course := plot_alongside(view, ship, means, hulk, 0)) is not None:
            flown = track(view, ship, course, means)
            if not flown.overrun and flown.speed <= view.design(ship).overspeed:
                return Errand(
                    f"goes to take off {view.get(hulk, Ship).name}'s people", course=course
                )
    return None


def _while_grappled(view: View, ship: int, means: Budget) -> Errand | None:
    own = [line for line in view.get(TABLE, Tethers).lines if line.ship == ship]
    away = any(crew.spot.ship != ship for crew in standing_crew(view, ship))
    for line in own:
        friend = view.team(line.target) == view.team(ship)
        if away or not friend or (_short_of_shells(view, line.target) and magazines(view, ship)):
            # Any wind would sweep her own people off the other's side.
            return Errand("holds still for those crossing", stay=True, alongside=line.target)
    if own:
        return Errand("casts off", stay=True, cast_off=True)
    if any(not line.friendly for line in lines_holding(view, ship)):
        hopeful = breaking_check(view, ship).chance >= _WORTH_BREAKING or means.towing.held
        return (
            Errand("strains at the grapple", stay=True, break_free=True)
            if hopeful and means.helm
            else None
        )
    return None


def _salvage(view: View, ship: int, haven: tuple[float, float]) -> Errand | None:
    design, pose = view.design(ship), view.get(ship, Pose)
    if not any(room.kind in (Kind.GRAPPLE, Kind.HOLD) for room in design.compartments):
        return None
    if any(
        view.get(hand, Crew).ashore and view.get(hand, Crew).health
        for hand in view.get(ship, Ship).crew
    ):
        return Errand("waits for her shore party", stay=True)
    aboard = pieces_aboard(view, ship)
    wanted = objective_of(view, ship).salvage - pieces_delivered(view, view.team(ship)) - aboard
    spare = spare_lift(view, ship)
    crates = [c for c in view.get(TABLE, Freight).crates if c.loose and c.weight <= spare]
    if wanted <= 0 or not crates:
        return Errand("runs for home with the cargo", haven, hurry=True) if aboard else None
    if any(crate.weight <= spare for crate in crates_in_reach(view, ship).values()):
        return Errand("lies still to take on cargo", stay=True)
    crate = min(crates, key=lambda crate: dist((crate.x, crate.y), (pose.x, pose.y)))
    return Errand(
        f"makes for the {crate.name.lower()}",
        (crate.x, crate.y),
        view.setup.terrain.elevation(crate.x, crate.y),
    )


def _to_board(view: View, ship: int) -> int | None:
    own, prizes = body_of(view, ship), prizes_for(view, ship)
    marines = sum(crew.trade is Trade.MARINE for crew in standing_crew(view, ship))
    quarry = prizes or (view.enemies(ship) if marines >= _BOARDING_PARTY else [])
    quarry = [
        enemy for enemy in quarry if enemy not in view.hidden and not view.design(enemy).monster
    ]
    return min(quarry, key=lambda enemy: range_between(own, body_of(view, enemy)), default=None)


def _short_of_shells(view: View, ship: int) -> bool:
    guns = [gun for gun in rooms_of(view, ship, Kind.GUN) if not view.get(gun, Room).wrecked]
    low = view.setup.tables.rulings.rack // 2
    return any(view.get(gun, Stores).left < low for gun in guns) and not magazines(view, ship)


def _to_succour(view: View, ship: int) -> int | None:
    """A friend out of shells, while no enemy is near."""
    own, enemies = body_of(view, ship), view.enemies(ship)
    for friend in view.in_battle():
        if friend != ship and friend not in enemies and _short_of_shells(view, friend):
            safe = all(range_between(own, body_of(view, e)) > _OUT_OF_DANGER for e in enemies)
            return friend if safe and magazines(view, ship) else None
    return None
