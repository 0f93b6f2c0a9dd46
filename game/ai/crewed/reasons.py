"""Why an officer chose a plan, in a sentence that follows the ship's name."""

from collections import Counter

from game.content.layout import Face
from game.content.ships import Build
from game.rules.crewed.drafting import Draft
from game.rules.crewed.events import Reason
from game.rules.crewed.hit_table import face_towards
from game.rules.crewed.orders import Helm, Maneuver, Moment, TakeTurn
from game.rules.crewed.preview import Collision, PlannedShot
from game.table.components import Pose, Ship
from game.table.geometry import bearing, distance
from game.table.state import View

_NO_DISTANCE = 0.5
_ENDS = {Face.FORE: "bow", Face.AFT: "stern"}
_COUNTS = ("no guns", "one gun", "two guns", "three guns", "four guns", "five guns")


def reason_for(view: View, ship: int, quarry: int, drafted: Draft, shots: list[PlannedShot]) -> str:
    flown = drafted.track
    if isinstance(flown.mishap, Collision) and flown.mishap.ram:
        blow = flown.mishap
        return f"rams {view.get(blow.other, Ship).name}, to deal {blow.dealt} for {blow.taken}"
    if not shots:
        return _without_a_shot(
            view.get(quarry, Ship).name, drafted, quarry, view.design(ship).monster
        )
    target, count = Counter(shot.line.target for shot in shots).most_common(1)[0]
    name, guns = (
        view.get(target, Ship).name,
        _COUNTS[count] if count < len(_COUNTS) else "every gun",
    )
    shot = next(shot for shot in shots if shot.line.target == target)
    if shot.attack.quality.natural:
        bites = any(each.attack.quality.melee for each in shots)
        verb = "falls on" if bites else "breathes on"
        stoops = bites and Maneuver.POWER_DIVE in drafted.order.course
        return f"stoops on {name}" if stoops else f"{_movement(drafted, target)}, and {verb} {name}"
    if shot.attack.quality.lock_on or shot.attack.quality.indirect:
        weapon = "a torpedo" if shot.attack.quality.lock_on else "her mortars"
        return f"{_movement(drafted, target)}, and lays {weapon} on {name}"
    if len(shot.attack.guns) > 1:
        return f"{_movement(drafted, target)}, and gives {name} a broadside"
    before, after = drafted.lines[0][target], drafted.lines[-1][target]
    called = next((o.called for o in drafted.order.guns if o.target == target), None)
    if shot.odds.on_call and called is not None:
        room = view.design(target).compartments[called].title.lower()
        return f"lays {guns} on {name}'s {room}, at point-blank range"
    end = _ENDS.get(face_towards(bearing(view.get(target, Pose), shot.pose.x, shot.pose.y)))
    if end and not view.design(target).monster:
        return f"rakes {name} from the {end} with {guns}"
    if not drafted.order.course:
        still = "lies still" + " to save steam" * (view.design(ship).build is Build.STEAMER)
        still = still if drafted.means.maneuverable else "cannot maneuver"
        return f"{still}, and gives {name} {guns}"
    movement = _movement(drafted, target)
    if any(shot.line.target == target and shot.moment is not Moment.START for shot in shots):
        return f"{movement}, and brings {guns} to bear on {name}"
    if after.obstacle and not before.obstacle:
        movement = (
            "slips into the cloud"
            if after.obstacle is Reason.CLOUD
            else "gets out of her line of fire"
        )
    return f"gives {name} {guns}, and then {movement}"


def _movement(drafted: Draft, foe: int) -> str:
    """What the course chiefly does."""
    start, end = drafted.track.poses[0], drafted.track.poses[-1]
    nearer = drafted.lines[0][foe].range - drafted.lines[-1][foe].range
    moves = distance(start, end) > _NO_DISTANCE
    if moves and nearer:
        return "closes the range" if nearer > 0 else "draws off"
    if end.altitude != start.altitude:
        return "climbs" if end.altitude > start.altitude else "drops lower"
    if moves:
        return "shifts her station"
    return "comes round" if end.heading != start.heading else "holds her station"


def _without_a_shot(name: str, drafted: Draft, quarry: int, monster: bool) -> str:
    before, after = drafted.lines[0][quarry], drafted.lines[-1][quarry]
    if not drafted.means.maneuverable:
        return "cannot maneuver, and has no shot"
    if not drafted.order.course:
        return f"lies in wait for {name}"
    movement = _movement(drafted, quarry)
    if after.obstacle:
        return f"{movement}, {'still' if before.obstacle else 'and is'} hidden from {name}"
    return f"{movement}, and {'stalks' if monster else 'keeps her guns ready for'} {name}"


def with_measures(why: str, order: TakeTurn) -> str:
    measures = order.measures
    if measures.nets:
        return "heaves to, and spreads her nets"
    additions = (
        (measures.smoke, "makes smoke"),
        (measures.flare, "fires a flare"),
        (Maneuver.ROLL in order.course, "rolls to bring her guns to bear"),
        (measures.helm is Helm.EVASIVE, "jinks as she goes"),
        (measures.helm is Helm.STEADY, "holds Steady"),
    )
    more = next((words for ordered, words in additions if ordered), "")
    return f"{why.replace(', and ', ', ')}, and {more}" if why and more else why or more
