"""The crew's jobs, and their odds, in words."""

from typing import NamedTuple

from game.client.crewed.advice import overcharge_odds
from game.client.crewed.plan import Plan
from game.content.deck_plan import Where
from game.content.ships import POSITIONS, Kind
from game.match.crewed.words import spot_name
from game.match.words import counted, percent, sum_of
from game.rules.crewed import deeds
from game.rules.crewed.components import Crew, Freight, Laying, Position
from game.rules.crewed.crew_events import Idle
from game.rules.crewed.forecast import Journey, journey
from game.rules.crewed.helm import spare_action
from game.rules.crewed.jobs import ACTIONS, Job, Task
from game.rules.crewed.marksmen import mark_for
from game.rules.crewed.people import actions_left, works_the_post
from game.rules.crewed.ships import helmsman, room_at
from game.table.checks import chance_to_match
from game.table.components import TABLE, Ship
from game.table.state import View

ICONS = {
    Task.MAN: "stations",
    Task.STAY: "walk",
    Task.FIGHT_FIRE: "bucket",
    Task.REPAIR: "spanner",
    Task.OVERCHARGE: "overcharge",
    Task.HAUL_SHELLS: "shell",
    Task.RESCUE: "casualty",
    Task.REPEL: "swords",
    Task.CAPTURE: "flag",
    Task.SABOTAGE: "sledge",
    Task.PACK: "crate",
    Task.FETCH: "crate",
    Task.SNIPE: "musket",
}


def job_name(view: View, job: Job) -> str:
    """Short enough for a button."""
    match job.task:
        case Task.STAY if job.spot.where in (Where.PORT, Where.STARBOARD):
            return f"Scale {job.spot.where}"
        case Task.STAY:
            return "Go and stay"
        case Task.MAN:
            gun = view.design(job.spot.ship).compartments[job.spot.room].kind is Kind.GUN
            return "Serve the gun" if gun else "New station"
        case Task.REPAIR if deeds.dismasted(view, job.spot):
            return "Jury-rig"
        case Task.HAUL_SHELLS:
            return f"Haul {counted(job.subject, 'shell')}"
        case Task.FETCH:
            return f"Fetch {view.get(TABLE, Freight).crates[job.subject].name.lower()}"
    return job.task.capitalize()


def job_words(view: View, ship: int, job: Job) -> str:
    where = spot_name(view, job.spot, ship)
    match job.task:
        case Task.MAN | Task.STAY:
            return f"{'Man' if job.task is Task.MAN else 'Go to'} {where}"
        case Task.FIGHT_FIRE:
            return f"Fight the fire in {where}"
        case Task.HAUL_SHELLS:
            return f"{job_name(view, job)} to {where}"
        case Task.RESCUE:
            return f"Carry {view.get(job.subject, Crew).name} to {where}"
        case Task.REPEL:
            return f"Repel boarders in {where}"
        case Task.CAPTURE:
            return f"Take {view.get(job.spot.ship, Ship).name}'s bridge"
        case Task.REPAIR:
            return f"{job_name(view, job)} {where}"
        case Task.SNIPE:
            return f"Shoot from {where}"
        case Task.PACK:
            return "Pack the cargo in a box"
        case Task.FETCH:
            return job_name(view, job)
    return f"{job.task.capitalize()} {where}"


class Doing(NamedTuple):
    icon: str
    words: str
    worry: bool = False
    note: str = ""  # for the tip


def doing(plan: Plan, hand: int) -> Doing:
    """What the hand will do this turn, or why nothing."""
    view, crew = plan.view, plan.view.get(hand, Crew)
    if not crew.health:
        return Doing("casualty", "Lost" if crew.spot.where is Where.GONE else "Down", worry=True)
    job = plan.jobs[hand]
    if crew.grip or crew.swept:
        return Doing(
            "warning", "Hanging on" if crew.grip else "Swept over: must get up", worry=True
        )
    if at_post := _at_post(plan, hand, crew, job):
        return at_post
    deed = deeds.next_deed(view, hand, job, actions_left(view, hand))
    if deed is Idle.NO_WAY and plan.order.grapples and job.task is Task.CAPTURE:
        return Doing("grapple", "Waits for the grapple, to board")
    if deed is Idle.AT_POST:
        post = spot_name(view, crew.spot, plan.ship)
        return Doing("stations", f"On duty in {post}", note=_rigging(plan, hand))
    if deed is Idle.NO_MARK:
        return Doing("musket", "Waits on deck for a mark")
    if deed is Idle.SPENT:
        return Doing(ICONS[job.task], f"Next round: {job_words(view, plan.ship, job)}")
    if isinstance(deed, Idle):
        return Doing("warning", f"Idle: {deed}", worry=True)
    if deed in (deeds.Deed.FIGHT, deeds.Deed.FIGHT_FIRE):
        fire = deed is deeds.Deed.FIGHT_FIRE
        words = f"Fight{' the fire' * fire} in {spot_name(view, crew.spot, plan.ship)}"
        return Doing("bucket" if fire else "swords", words)
    return Doing(ICONS[job.task], job_words(view, plan.ship, job))


def _at_post(plan: Plan, hand: int, crew: Crew, job: Job) -> Doing | None:
    room = room_at(plan.view, *crew.spot[:2])
    if crew.spot.ship != plan.ship:
        return None
    if plan.view.get(room, Position).holder != hand:
        if room not in plan.guns or not works_the_post(job, crew.spot) or job.task is not Task.MAN:
            return None
        loading = plan.view.get(room, Laying).loading
        return Doing(
            "cannon",
            f"{'Loads' if loading else 'Helps at'} {spot_name(plan.view, crew.spot, plan.ship)}",
        )
    kind = plan.view.design(plan.ship).compartments[crew.spot.room].kind
    if kind is Kind.BRIDGE and (plan.order.course or plan.order.break_free):
        waits = job.spot != crew.spot
        if job.task is not Task.MAN and spare_action(
            plan.view, plan.ship, job, plan.order.measures.helm
        ):
            return Doing(ICONS[job.task], "Pilots, with an Action to spare")
        return Doing(
            "helm", "Pilots, so the order must wait" if waits else "Pilots the ship", worry=waits
        )
    laid = [gun.gun for gun in plan.order.guns] + [each.grapple for each in plan.order.grapples]
    if room in laid and works_the_post(job, crew.spot):
        title = spot_name(plan.view, crew.spot, plan.ship)
        return Doing("cannon" if kind is Kind.GUN else "grapple", f"Serves {title}")
    return None


def _rigging(plan: Plan, hand: int) -> str:
    view, table = plan.view, plan.view.setup.tables.seamanship
    if not view.design(plan.ship).flies or hand == helmsman(view, plan.ship):
        return ""
    return (
        f"Has time for the rigging too: +{table.per_rigger} to next turn's piloting, "
        f"for each of up to {table.most_riggers} hands."
    )


def prospects(plan: Plan, hand: int, job: Job) -> list[str]:
    """The way there, and the roll on arrival."""
    view, trip = plan.view, journey(plan.view, hand, job)
    lines = [f"Cannot be done now: {trip}"] if isinstance(trip, Idle) else _travel(plan, hand, trip)
    if view.get(hand, Crew).spot.ship != plan.ship:
        host = view.get(view.get(hand, Crew).spot.ship, Ship).name
        lines.append(f"Aboard {host}, so acts in her turn")
    return [*lines, *_work(plan, hand, job)]


def _travel(plan: Plan, hand: int, trip: Journey) -> list[str]:
    actions, smooth, unhurt, survives = trip.odds
    if not actions:
        return []
    later = -((actions_left(plan.view, hand) - actions) // ACTIONS)
    when = f"in {counted(later + 1, 'turn')}" if later > 0 else "this turn"
    risks = [(1 - smooth, "to be delayed"), (1 - unhurt, "to be hurt"), (1 - survives, "to fall")]
    odds = ", ".join(f"{percent(chance)} {what}" for chance, what in risks if chance > 1e-9)
    return [f"{counted(actions, 'Action')} to get there, {when}: {odds or 'no risk'}"]


def _work(plan: Plan, hand: int, job: Job) -> list[str]:
    view = plan.view
    match job.task:
        case Task.REPAIR if deeds.dismasted(view, job.spot):
            check = deeds.repair_check(view, hand, job.spot)
            return [f"Each whole round: {percent(check.chance)} to give it half its power again"]
        case Task.SNIPE:
            mark = mark_for(plan.manned, hand, job.spot.ship)
            if mark is None:
                within = view.setup.tables.seamanship.musketry.range
                return [
                    "Two shots a round at any enemy in the open "
                    f"within range {within}. There is none now"
                ]
            foe = view.get(mark.foe, Crew).name
            return [f"Each Action: {percent(mark.check.chance)} to hit {foe}", sum_of(mark.check)]
        case Task.FIGHT_FIRE | Task.REPAIR:
            fire = job.task is Task.FIGHT_FIRE
            check = (deeds.firefighting_check if fire else deeds.repair_check)(view, hand, job.spot)
            severity = check.difficulty or 0
            gain, cure = (percent(check.chance_of(n)) for n in (severity + 1, severity * 2))
            each = "Each Action" if fire else "Each whole round"
            rolled = f"{each}: {gain} to gain on severity {severity}, {cure} to end it"
            needed = view.setup.tables.ordnance.hands_to_douse
            return [
                rolled,
                *[f"No roll once {needed} hands are there, each with an Action left"] * fire,
            ]
        case Task.OVERCHARGE:
            return [overcharge_odds(plan, room_at(view, *job.spot[:2]), hand, "%")]
        case Task.SABOTAGE:
            check = deeds.sabotage_check(view, hand)
            return [f"Each Action: {percent(check.chance)} to do damage ({sum_of(check)})"]
        case Task.REPEL:
            odds = chance_to_match(*(deeds.melee_check(view, h) for h in (hand, job.subject)))
            return [
                f"Each Action: {percent(odds)} to win against {view.get(job.subject, Crew).name}"
            ]
        case Task.CAPTURE:
            return ["Holding it unopposed for a whole round takes the ship"]
        case Task.MAN:
            kind = view.design(job.spot.ship).compartments[job.spot.room].kind
            if kind in POSITIONS:
                title, skill = POSITIONS[kind]
                level = view.get(hand, Crew).skills[skill]
                holds = f"{title}: {skill} {level}. The ablest there holds the Position"
                helps = "Up to two beyond its crew each give +10, or take a round off its loading"
                return [holds, *[helps] * (kind is Kind.GUN)]
    return []
