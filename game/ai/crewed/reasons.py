"""Why an officer chose a plan, in a sentence that follows the ship's name."""

from collections import Counter

from game.content.layout import Face
from game.rules.crewed.drafting import Draft
from game.rules.crewed.gunnery import Line
from game.rules.crewed.hit_table import face_towards
from game.rules.crewed.orders import Moment
from game.rules.crewed.preview import Collision, PlannedShot
from game.table.components import Pose, Ship
from game.table.geometry import bearing
from game.table.state import View

_ENDS = {Face.FORE: "bow", Face.AFT: "stern"}
_COUNTS = ("no guns", "one gun", "two guns", "three guns", "four guns", "five guns")


def reason_for(view: View, ship: int, quarry: int, drafted: Draft, shots: list[PlannedShot]) -> str:
    flown = drafted.track
    if isinstance(flown.mishap, Collision) and flown.mishap.ram:
        blow = flown.mishap
        return f"rams {view.get(blow.other, Ship).name}, to deal {blow.dealt} for {blow.taken}"
    if not shots:
        lines = drafted.lines[0][quarry], drafted.lines[-1][quarry]
        return _without_a_shot(view.get(quarry, Ship).name, drafted, *lines)
    target, count = Counter(shot.line.target for shot in shots).most_common(1)[0]
    name, guns = (
        view.get(target, Ship).name,
        _COUNTS[count] if count < len(_COUNTS) else "every gun",
    )
    shot = next(shot for shot in shots if shot.line.target == target)
    before, after = drafted.lines[0][target], drafted.lines[-1][target]
    called = next((o.called for o in drafted.order.guns if o.target == target), None)
    if shot.odds.on_call and called is not None:
        room = view.design(target).compartments[called].title.lower()
        return f"lays {guns} on {name}'s {room}, at point-blank range"
    if end := _ENDS.get(face_towards(bearing(view.get(target, Pose), shot.pose.x, shot.pose.y))):
        return f"rakes {name} from the {end} with {guns}"
    if shot.moment is Moment.START and after.range > before.range:
        return f"gives {name} {guns}, and draws off before the answer"
    if not drafted.order.course:
        return f"lies still to save steam, and gives {name} {guns}"
    return (
        f"{'closes' if after.range < before.range else 'turns'} to bring {guns} to bear on {name}"
    )


def _without_a_shot(name: str, drafted: Draft, before: Line, after: Line) -> str:
    if not drafted.means.maneuverable:
        return "cannot maneuver, and has no shot"
    if after.obstacle and not before.obstacle:
        return f"gets out of {name}'s line of fire"
    if after.range > before.range:
        return f"opens the range from {name}, and builds up steam"
    if after.range < before.range:
        return f"closes on {name}, holding her fire"
    return f"lies in wait for {name}"
