"""What wind, weather, cloud and wings will make of a plan, in words."""

from collections.abc import Iterator

from game.client.crewed.advice import Caution
from game.client.crewed.plan import Plan
from game.content.ships import Build
from game.content.weather import Downfall
from game.match.words import counted, listed, percent
from game.rules.crewed.banks import banks_of, lost_in_cloud
from game.rules.crewed.components import Room, Skies
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.preview import Collision
from game.rules.crewed.ships import body_of, hampered, weathering
from game.rules.crewed.sky import adrift_to
from game.rules.crewed.sky_events import Snag
from game.rules.crewed.weather import Air, Exposure, feet, working_free_check
from game.rules.crewed.wind import in_irons
from game.table.components import TABLE, Pose, Ship


def sky_warnings(plan: Plan) -> Iterator[Caution]:
    yield from _of_wings(plan)
    yield from _of_snags(plan)
    if weather := plan.forecast.weather:
        yield from _of_the_wind(plan)
        yield from _of_exposure(plan, weather)
        yield from _of_sight(plan)


def _of_wings(plan: Plan) -> Iterator[Caution]:
    if plunge := plan.forecast.plunge:
        diving = hampered(plan.view, plan.ship).diving
        what = f"Still diving, {counted(diving, 'vert')} more" if diving else "Power dive"
        words = f"{what}: {percent(plunge.pull_up)} to pull up"
        if plunge.pull_up < 1:
            words += f", and {percent(plunge.crash)} to go on into the ground"
        yield Caution(words, None if plunge.pull_up == 1 else plunge.crash > 0.05)


def _of_snags(plan: Plan) -> Iterator[Caution]:
    view, ship, ahead = plan.view, plan.ship, plan.forecast
    if Snag.FOULED in plan.means.snags:
        yield Caution("Her rigging is fouled: she loses this turn's move", True)
    stuck = Snag.AGROUND_IN_CLOUD in plan.means.snags
    if stuck or ahead.track.mishap is Snag.AGROUND_IN_CLOUD:
        what = "Aground in solid cloud" if stuck else "Runs aground in solid cloud"
        chance = percent(working_free_check(view, ship).chance)
        yield Caution(f"{what}: {chance} a turn to work free", True)
    if isinstance(mishap := ahead.track.mishap, Collision):
        yield from _of_fouling(plan, mishap.other)
    if (prize := plan.order.measures.board) is not None:
        name = view.get(prize, Ship).name
        yield (
            Caution(f"Lashes alongside {name} to board: {percent(ahead.lashing)}", None)
            if ahead.lashing
            else Caution(f"She must end touching {name} to board her", True)
        )
        if ahead.lashing:
            yield from _of_fouling(plan, prize)


def _of_fouling(plan: Plan, other: int) -> Iterator[Caution]:
    view = plan.view
    if rigged := [view.get(s, Ship).name for s in (plan.ship, other) if view.design(s).sails]:
        yield Caution(f"Fouled rigging will cost {listed(rigged)} the next move", False)


def _of_the_wind(plan: Plan) -> Iterator[Caution]:
    view, ship = plan.view, plan.ship
    here, end = view.get(ship, Pose), plan.forecast.track.poses[-1]
    if adrift_to(view, ship) != here:
        yield Caution("The wind will carry her to leeward", False)
    elif in_irons(view, ship, end.heading) and not plan.means.snags:
        yield Caution(
            "In irons: turn her off the wind, and she can sail next turn"
            if end == here
            else "Ends head to wind: she will be in irons, and make no way next turn",
            True,
        )


def _of_exposure(plan: Plan, weather: Exposure) -> Iterator[Caution]:
    view, ship, table = plan.view, plan.ship, plan.view.setup.tables.sky
    design, ice = view.design(ship), weathering(view, ship).ice
    if weather.tempests:
        strength = view.get(TABLE, Skies).strength
        names = [strength if each.name == "gale" else each.name for each in weather.tempests]
        where = listed(names).capitalize()
        yield Caution(f"{where}: {percent(weather.battering)} to be damaged", False)
    if weather.ice > ice:
        steamer = design.build is Build.STEAMER
        cost = f"+{table.ice.weight * weather.ice}% Weight" if steamer else f"–{weather.ice} Move"
        yield Caution(f"Ices up there, to {counted(weather.ice, 'layer')}: {cost}", False)
    elif weather.ice < ice:
        yield Caution("Sheds " + ("a layer of ice" if weather.ice else "her ice") + " there", None)
    if weather.air > Air.GOOD:
        effect = {
            Air.THIN: f"–{-table.thin_air.penalty} to every skill",
            Air.HURTS: f"–{-table.thin_air.penalty} to every skill, and {table.thin_air.injury} "
            "injury a turn",
            Air.KILLS: "nothing can live there",
        }[weather.air]
        height = feet(view, plan.forecast.track.poses[-1].altitude)
        yield Caution(f"Thin air at {height:,} ft: {effect}", weather.air > Air.THIN)
    if weather.downfall is Downfall.RAIN and any(
        view.get(room, Room).fire for room in view.get(ship, Ship).rooms
    ):
        yield Caution(f"Rain there takes {table.rain_damps} off each of her fires", None)


def _of_sight(plan: Plan) -> Iterator[Caution]:
    view, end = plan.view, plan.forecast.track.poses[-1]
    own, seen = (
        body_of(view, plan.ship)._replace(pose=end),
        view.sighted(plan.ship, view.enemies(plan.ship)),
    )
    lost = [
        view.get(other.ship, Ship).name
        for other in (body_of(view, enemy) for enemy in seen if banks_of(view))
        if lost_in_cloud(view, end, other.pose, range_between(own, other))
    ]
    if lost:
        whom = "every enemy in sight" if len(lost) == len(seen) > 1 else listed(lost)
        yield Caution(f"Where she ends, cloud hides her from {whom}", None)
