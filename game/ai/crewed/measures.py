"""What a commander adds to a plan once its course is settled: the helm, countermeasures, a hail."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.ai.crewed.appraisal import odds_on
from game.ai.thought import Choice
from game.content.ordnance import Circumstance
from game.content.ships import Build, Gear, Kind
from game.rules.crewed.components import Laying, Pilot
from game.rules.crewed.drafting import Draft, shots_of
from game.rules.crewed.endings import colours_of, founders, within_hail
from game.rules.crewed.events import Reason
from game.rules.crewed.flight import DIRECTIONS, STUNTS, Budget, course_cost
from game.rules.crewed.gunnery import piece
from game.rules.crewed.helm import piloting_check, unsteady
from game.rules.crewed.objectives import must_escape
from game.rules.crewed.orders import QUARTER, SUMMONS, Consent, Course, Helm, Maneuver, Measures
from game.rules.crewed.preview import guns_bearing_on
from game.rules.crewed.ships import apparent_output, condition_share, rooms_of
from game.rules.crewed.shots import evasion_modifier
from game.rules.crewed.torpedoes import after, stores_left, threats
from game.table.components import Decision, Ship
from game.table.state import View

_WORTH_EVADING = 3  # damage
_WORTH_SMOKE = 7  # spaces
_WORTH_ROLLING_FOR = 8  # likewise
_WORTH_A_HAIL, _WORTH_YIELDING = 0.3, 0.22  # odds
_BATTERED = 0.7  # of her Condition

Redraft = Callable[[Course, Measures], Draft]


def reply(view: View, decision: Decision) -> Choice:
    """To an ally's grapple, or an enemy's hail."""
    if decision.kind != SUMMONS:
        return Choice(Consent(True), "gives quarter" * (decision.kind == QUARTER))
    yields = _beaten(view, decision.ship, _WORTH_YIELDING)
    return Choice(Consent(yields), "has had enough" if yields else "will fight on")


def _beaten(view: View, ship: int, odds: float) -> bool:
    """As anyone can see. With an objective at stake, only a dismasted trader is."""
    if view.design(ship).build is Build.SAILER and not apparent_output(view, ship, Kind.MAST):
        return condition_share(view, ship) < _BATTERED
    scenario = view.setup.scenario
    if scenario.has_objectives or odds_on(view, ship) >= odds:
        return False
    # Enemies who are also fighting each other are not all against her.
    sides = {view.get(enemy, Ship).side for enemy in view.enemies(ship)}
    return len({view.teams[side] for side in sides if not scenario.sides[side].roams}) <= 1


def with_countermeasures(view: View, ship: int, drafted: Draft, redraft: Redraft) -> Draft:
    if view.design(ship).gear == Gear():
        return drafted
    course, measures, left = drafted.order.course, drafted.order.measures, stores_left(view, ship)
    coming = [t for t in threats(view, ship, drafted.track.poses[-1]) if t.chance]
    if (
        len(coming) > bool(left.flares)
        and view.design(ship).gear.nets
        and not drafted.means.flown(())
    ):
        course, measures = (), replace(measures, helm=None, nets=True, withdraw=False)
    elif coming and left.flares:
        measures = replace(measures, flare=True)
    if left.smoke_pots and not measures.nets and _wants_smoke(view, ship, drafted):
        measures = replace(measures, smoke=True)
    return drafted if measures == drafted.order.measures else redraft(course, measures)


def _wants_smoke(view: View, ship: int, drafted: Draft) -> bool:
    """It would blind her own direct guns, unless the best of them will be loading anyway."""
    end, guns = drafted.track.poses[-1], rooms_of(view, ship, Kind.GUN)
    lines = [line for line in drafted.lines[-1].values() if not line.obstacle and not line.smoky]
    if not any(line.range <= _WORTH_SMOKE for line in lines) or not guns_bearing_on(
        view, ship, end
    ):
        return False
    best = max(guns, key=lambda gun: piece(view, gun).cannon.damage, default=None)
    if best is None or must_escape(view, ship) or piece(view, best).quality.indirect:
        return True
    return view.get(best, Laying).loading > 1


def with_seamanship(
    view: View, ship: int, drafted: Draft, redraft: Redraft, feared: float
) -> Draft:
    """`feared` is the damage that she expects to take before her next turn."""
    course, measures = drafted.order.course, drafted.order.measures
    fresh = (enemy for enemy in within_hail(view, ship) if not colours_of(view, enemy).demanded)
    summons = next(
        (e for e in fresh if not founders(view, e) and _beaten(view, e, _WORTH_A_HAIL)), None
    )
    measures = replace(measures, summons=summons)
    if drafted.means.maneuverable and drafted.track.safe and view.design(ship).flies:
        if rolled := _rolled(
            view, ship, drafted, partial(redraft, (*course, Maneuver.ROLL), measures)
        ):
            return rolled
        measures = replace(measures, helm=_helm(view, ship, drafted, feared))
    return drafted if measures == drafted.order.measures else redraft(course, measures)


def _sure(view: View, ship: int, means: Budget, course: Course, handicap: int = 0) -> bool:
    points = course_cost(means.flight, course).points
    return piloting_check(view, ship, points + handicap, course).chance == 1


def _rolled(view: View, ship: int, drafted: Draft, redraft: Callable[[], Draft]) -> Draft | None:
    """With a roll at the end, if that gives her a shot at an enemy far above or below."""
    course, means = (*drafted.order.course, Maneuver.ROLL), drafted.means
    lines = (line for lines in drafted.lines for line in lines.values())
    if not any(x.obstacle is Reason.TOO_STEEP and x.range <= _WORTH_ROLLING_FOR for x in lines):
        return None
    affordable = course_cost(means.flight, course).power <= means.for_maneuvers
    if len(STUNTS.keys() & course) > 1 or not affordable or not _sure(view, ship, means, course):
        return None
    rolled = redraft()
    return rolled if _volley(rolled) > _volley(drafted) + 1 else None


def _volley(drafted: Draft) -> float:
    return sum(shot.odds.expected for shot in shots_of(drafted)[0])


def _helm(view: View, ship: int, drafted: Draft, feared: float) -> Helm | None:
    """Each order moves both sides' chance to hit, so it goes by who has more to lose."""
    course, means, volley = drafted.order.course, drafted.means, _volley(drafted)
    if not any(maneuver in DIRECTIONS for maneuver in course):
        return None
    handicap = -view.setup.tables.seamanship.extra_action
    if after(view, ship) or feared > max(_WORTH_EVADING, volley):
        return Helm.EVASIVE if _sure(view, ship, means, course, handicap) else None
    evasion = evasion_modifier(50 + view.get(ship, Pilot).airmanship, view.design(ship).bulk)
    gain = view.setup.tables.ordnance.modifiers[Circumstance.STEADY].each * volley
    pays = gain > feared * evasion / 2
    return Helm.STEADY if pays and not unsteady(view, ship, course, means) else None
