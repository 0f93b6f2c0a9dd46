"""All that a commander is shown of a turn's orders before giving them."""

from typing import NamedTuple

from game.content.deck_plan import SIDES, Where
from game.content.ships import Cost
from game.rules.crewed.components import Crew
from game.rules.crewed.crew_events import Idle
from game.rules.crewed.deeds import itinerary
from game.rules.crewed.drafting import Draft
from game.rules.crewed.endings import breaks_off, nearest_range, rescues
from game.rules.crewed.events import Reason
from game.rules.crewed.flight import Budget, course_cost, under_way
from game.rules.crewed.gunnery import piece
from game.rules.crewed.helm import could_gain, gaining_chance, piloting_check
from game.rules.crewed.impacts import chance_to_strike
from game.rules.crewed.jobs import Job, Spot
from game.rules.crewed.orders import Helm, Maneuver
from game.rules.crewed.overcharging import hoped_for
from game.rules.crewed.passages import (
    Passage,
    falling_chance,
    peril_check,
    shut,
    wind_against,
    wind_on,
)
from game.rules.crewed.people import actions_left, people_aboard
from game.rules.crewed.preview import PlannedShot, Track, planned_shots, unforgiving
from game.rules.crewed.routes import Prospect, prospect, route
from game.rules.crewed.ships import hampered
from game.rules.crewed.sky import Sky
from game.rules.crewed.tethers import grappling_chance, hindrance, touches
from game.rules.crewed.torpedoes import Threat, threats
from game.rules.crewed.weather import Exposure, exposure
from game.rules.crewed.wings import Plunge, plunge
from game.table.checks import Check
from game.table.components import Pose
from game.table.state import State


class Journey(NamedTuple):
    way: list[Passage]
    odds: Prospect


def journey(state: State, hand: int, job: Job) -> Journey | Idle:
    """All the walking that a job has left in it."""
    crew = state.get(hand, Crew)
    if isinstance(legs := itinerary(state, crew, job), Idle):
        return legs
    spot, way, odds = crew.spot, list[Passage](), Prospect(0, 1, 1, 1)
    for goal, load in legs:
        if (leg := route(state, crew, spot, goal, load)) is None:
            return Idle.NO_WAY
        spot, way, odds = goal, way + leg, odds.then(prospect(state, hand, leg, load))
    return Journey(way, odds)


def spot_after(state: State, hand: int, job: Job) -> Spot:
    """Where this turn's Actions will have brought someone, if nothing goes wrong."""
    crew, trip = state.get(hand, Crew), journey(state, hand, job)
    spot, actions = crew.spot, actions_left(state, hand) - bool(crew.swept or crew.grip)
    for passage in () if isinstance(trip, Idle) else trip.way:
        if (actions := actions - 1 - shut(state, passage)) >= 0:
            spot = passage.end
    return spot


class Forecast(NamedTuple):
    means: Budget
    track: Track
    cost: Cost
    piloting: Check
    powered: float  # the chance that the engines give enough for the whole course
    shots: dict[int, PlannedShot | Reason]
    grapples: dict[int, float | Reason]  # the chance that each takes hold, or why it cannot
    gun_steam: int
    overspeed: int  # spaces beyond the rating
    evading: bool
    breaks_off: bool
    unforgiving: bool  # losing control at the end would hit something
    windswept: dict[int, float]  # her side's hands who will be outside, and their chance to fall
    marooned: list[int]
    torpedoes: list[Threat]
    rescues: dict[int, int]
    gains: float  # the chance that momentum gives her a space more
    steady: bool
    weather: Exposure | None  # where she ends
    plunge: Plunge | None
    lashing: float | None  # the chance of boarding with no grapple, if that is ordered

    @property
    def risk(self) -> float:
        return 1 - self.piloting.chance if self.cost.points and not self.steady else 0.0


def forecast(ship: int, drafted: Draft) -> Forecast:
    order, jobs, state, means, flown, lines, _ = drafted
    cost, start, end = (
        course_cost(means.flight, order.course),
        state.get(ship, Pose),
        flown.poses[-1],
    )
    steam, each = means.steam - cost.power, state.setup.tables.rulings.grapple_steam
    grapples: dict[int, float | Reason] = {}
    for grapple in order.grapples:
        reason = hindrance(state, grapple, end, steam, moved=bool(order.course))
        willing = grapple.target is not None and state.team(grapple.target) == state.team(ship)
        grapples[grapple.grapple] = reason or (1.0 if willing else grappling_chance(state, grapple))
        steam -= 0 if reason else each
    shots = planned_shots(state, flown, lines, order.guns, steam)
    fired = [gun for gun, shot in shots.items() if isinstance(shot, PlannedShot)]
    short = cost.power - (means.engines - means.lift) if order.course else None
    gains = hoped_for(state, ship, jobs.items()).items()
    spots = {
        hand: spot_after(state, hand, job)
        for hand, job in jobs.items()
        if means.flown(order.course)
    }
    for tow in means.towing.tows:
        friends = (h for h, crew in people_aboard(state, tow) if crew.ship == ship and crew.health)
        spots |= {hand: state.get(hand, Crew).spot for hand in friends if order.course}
    check, sky = (
        piloting_check(state, ship, cost.points, order.course),
        Sky(state, ship, means.towing.tows),
    )
    steady = order.measures.helm is Helm.STEADY
    presses_on = flown.safe and not steady and could_gain(state, ship, order.course)
    verts, prize = (
        order.course.count(Maneuver.POWER_DIVE) or hampered(state, ship).diving,
        order.measures.board,
    )
    return Forecast(
        means,
        flown,
        cost,
        check,
        sum(chance for gain, chance in gains if short is None or gain >= short),
        shots,
        grapples,
        gun_steam=means.steam
        - cost.power
        - steam
        + sum(piece(state, g).cannon.steam for g in fired),
        overspeed=max(0, flown.speed - state.design(ship).overspeed),
        evading=under_way(state, start, end) and state.design(ship).flies,
        breaks_off=breaks_off(
            state, nearest_range(state, ship, start), nearest_range(state, ship, end)
        ),
        unforgiving=unforgiving(sky, end),
        windswept=_windswept(state, spots, (ship, *means.towing.tows), flown.speed),
        marooned=[hand for hand, spot in spots.items() if spot.where is Where.GROUND],
        torpedoes=threats(state, ship, end),
        rescues=rescues(state, ship, end),
        gains=gaining_chance(state, check) if presses_on and sky.has_room(end, flown.coast) else 0,
        steady=steady,
        weather=exposure(state, ship, end) if state.setup.terrain.weather else None,
        plunge=plunge(state, ship, end, verts) if verts and flown.safe else None,
        lashing=prize and chance_to_strike(state, ship, prize) * touches(state, ship, end, prize),
    )


def _windswept(
    state: State, spots: dict[int, Spot], moving: tuple[int, ...], speed: int
) -> dict[int, float]:
    chances = {}
    for hand, spot in spots.items():
        if speed and spot.ship in moving and spot.where in (Where.DECK, *SIDES):
            load = state.get(hand, Crew).load.size
            check = peril_check(state, hand, wind_on(spot), wind_against(speed), load)
            chances[hand] = falling_chance(check)
    return chances
