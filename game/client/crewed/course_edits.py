"""What one more press of a maneuver's button makes of a course."""

from game.rules.crewed.flight import AHEAD, EIGHTHS, STUNTS, TURNS
from game.rules.crewed.orders import Course, Maneuver
from game.rules.crewed.wings import VertLimits

_AT_THE_END = (Maneuver.HARD_BRAKE, Maneuver.COME_ALONGSIDE, Maneuver.ROLL)


def extended(verts: VertLimits, course: Course, maneuver: Maneuver) -> Course:
    """The course with one more maneuver. Turns join, and opposites or a stunt again cancel."""
    last = Course()
    if Maneuver.POWER_DIVE in (maneuver, *course):
        return _plunging(course, maneuver)
    if maneuver in STUNTS and maneuver in course:
        return tuple(other for other in course if other is not maneuver)
    if course and course[-1] in _AT_THE_END:
        course, last = course[:-1], course[-1:]
    if course and {course[-1], maneuver}.issubset(TURNS.values()):
        eighths = EIGHTHS[course[-1]] + EIGHTHS[maneuver]
        if abs(eighths) <= 4:
            return (*course[:-1], *[TURNS[eighths or 1]] * bool(eighths), *last)
    if course and {course[-1], maneuver} == {Maneuver.ASCEND, Maneuver.DESCEND}:
        return (*course[:-1], *last)
    return (*course, *_by_her_means(verts, course, maneuver), *last)


def way_down(verts: VertLimits, course: Course) -> Maneuver:
    """Wings dive, unless they have a free descent left."""
    free = not verts.on_the_wing and course.count(Maneuver.DESCEND) < verts.down
    return Maneuver.DIVE if verts.winged and not free else Maneuver.DESCEND


def _by_her_means(verts: VertLimits, course: Course, maneuver: Maneuver) -> Course:
    """Most wings go up and down only while going ahead."""
    if maneuver is Maneuver.DESCEND:
        return (way_down(verts, course),)
    if maneuver is Maneuver.ASCEND and verts.on_the_wing:
        short = verts.overclimbs(course.count(maneuver) + 1, sum(m in AHEAD for m in course))
        return (*[Maneuver.FORWARD] * short, maneuver)
    return (maneuver,)


def to_climb(verts: VertLimits, climb: int) -> Course:
    """The least course that changes her altitude by so much."""
    course = Course()
    for _ in range(abs(climb)):
        course += _by_her_means(verts, course, Maneuver.ASCEND if climb > 0 else Maneuver.DESCEND)
    return course


def _plunging(course: Course, maneuver: Maneuver) -> Course:
    """A power dive is a whole course, which Descend deepens and Ascend shortens."""
    dive = tuple(each for each in course if each is Maneuver.POWER_DIVE)
    if maneuver is Maneuver.ASCEND:
        return dive[:-1]
    deeper = maneuver in (Maneuver.POWER_DIVE, Maneuver.DESCEND)
    return (*dive, Maneuver.POWER_DIVE) if deeper else (maneuver,)
