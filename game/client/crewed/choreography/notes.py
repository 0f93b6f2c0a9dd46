"""The word on a ship's name plate: the one thing that most needs saying of her."""

from game.content.ships import Kind
from game.rules.crewed.banks import clouds_around
from game.rules.crewed.cargo import pieces_aboard
from game.rules.crewed.components import Visitors, Way
from game.rules.crewed.endings import founders, rivals
from game.rules.crewed.people import boarders
from game.rules.crewed.ships import apparent_output, hampered, weathering
from game.rules.crewed.wind import in_irons
from game.table.components import Pose, Sighting
from game.table.state import Onlooker, View


def note_on(view: View, ship: int) -> str:
    way, visitors, pose = view.get(ship, Way), view.get(ship, Visitors), view.get(ship, Pose)
    cargo, design, held = pieces_aboard(view, ship), view.design(ship), hampered(view, ship)
    weather = weathering(view, ship)
    end = "DYING" if design.monster else "FOUNDERING" if design.flies else "RUINED"
    # Only a spectator knows who can see whom.
    unseen = view.viewer is Onlooker.SPECTATOR and _hidden_from_rivals(view, ship)
    notes = (
        (founders(view, ship), end),
        (visitors.seized_by is not None, "BRIDGE TAKEN"),
        (bool(visitors.hands and boarders(view, ship)), "BOARDED"),
        (bool(held.diving), "DIVING"),
        (way.stalled, "FALLING" if design.winged else "STALLED"),
        (design.sails and not apparent_output(view, ship, Kind.MAST), "ADRIFT"),
        *((True, snag.upper()) for snag in held.snags),
        (in_irons(view, ship, pose.heading), "IN IRONS"),
        (bool(cargo), f"CARGO {cargo}"),
        (unseen, "UNSEEN"),
        (bool(weather.ice), f"ICE {weather.ice}" + ", THIN AIR" * weather.gasping),
        (weather.gasping, "THIN AIR"),
        (bool(clouds_around(view, pose)), "IN CLOUD"),
        (way.measures.nets, "NETS OUT"),
        (bool(way.measures.helm), (way.measures.helm or "").upper()),
        (way.rolled, "ROLLED" + ", EXPOSED" * (not way.evading)),
        (design.flies and not way.evading, "EXPOSED"),
    )
    return next((words for holds, words in notes if holds), "")


def _hidden_from_rivals(view: View, ship: int) -> bool:
    teams = {view.team(rival) for rival in rivals(view, ship)}
    return bool(teams) and teams.isdisjoint(view.get(ship, Sighting).seen_by)
