"""What a ship does when the battle is lost: climb away, run for the edge, or ask for quarter."""

from math import dist

from game.ai.crewed.appraisal import odds_on
from game.ai.crewed.errand import Errand
from game.content.terrain import CEILING
from game.rules.crewed.endings import colours_of, in_parley, outclimbs
from game.rules.crewed.flight import Budget
from game.rules.crewed.orders import Maneuver, Measures
from game.rules.crewed.preview import track
from game.rules.crewed.weather import Air, air_at
from game.table.components import Pose
from game.table.state import View

_HOPELESS = 0.17  # odds


def retreat(view: View, ship: int, means: Budget) -> Errand | None:
    if view.setup.scenario.has_objectives or odds_on(view, ship) > _HOPELESS:
        return None
    if not means.maneuverable:
        offer = bool(in_parley(view, ship)) and not colours_of(view, ship).offered
        why = "cannot get away, and asks for quarter" * offer
        return Errand(why, stay=True, measures=Measures(surrender=offer))
    if air_at(view, ship, CEILING) < Air.HURTS:
        if view.design(ship).climbs_freely:
            # Height costs her no way, so she takes whichever escape comes first.
            why = "climbs as she makes off, as the battle is lost"
            return Errand(why, _way_out(view, ship), hurry=True, leaving=True, altitude=CEILING)
        if up := _straight_up(view, ship, means):
            return up
    why = "makes off, as the battle is lost"
    return Errand(why, _way_out(view, ship), hurry=True, leaving=True)


def _straight_up(view: View, ship: int, means: Budget) -> Errand | None:
    """If the ceiling takes less power to reach than the map's edge."""
    terrain, pose, flight = view.setup.terrain, view.get(ship, Pose), means.flight
    verts = CEILING - pose.altitude
    to_the_edge = min(pose.x, pose.y, terrain.width - pose.x, terrain.height - pose.y)
    sooner = verts * flight.ascend.power < to_the_edge * flight.forward.power
    if view.design(ship).class_ or not (sooner and outclimbs(view, ship, CEILING)):
        return None
    up = (Maneuver.ASCEND,) * min(verts, means.for_maneuvers // max(1, flight.ascend.power))
    if (verts and not up) or not track(view, ship, up, means).safe:
        return None
    return Errand("climbs out of reach, as the battle is lost", course=up, leaving=True)


def _way_out(view: View, ship: int) -> tuple[float, float]:
    """A place beyond the map's edge that is near her, and far from her enemies."""
    terrain, pose = view.setup.terrain, view.get(ship, Pose)
    threats = [(at.x, at.y) for at in (view.get(enemy, Pose) for enemy in view.enemies(ship))]
    ways_out = (-2, pose.y), (terrain.width + 2, pose.y), (pose.x, -2), (pose.x, terrain.height + 2)

    def hazard(goal: tuple[float, float]) -> float:
        return 2 * dist(goal, (pose.x, pose.y)) - min(dist(goal, threat) for threat in threats)

    return min(ways_out, key=hazard)
