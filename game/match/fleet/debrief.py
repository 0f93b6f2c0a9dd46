"""Goes through a record for the after-action report. Damage is in hundredths of a ship."""

from collections import Counter

from game.match.fleet.narration import remark_on
from game.match.log import Remark, Weight
from game.match.report import Report, ShipReport
from game.match.words import counted
from game.rules.fleet import events as e
from game.rules.fleet.components import Plight
from game.rules.fleet.ships import condition_share
from game.table.components import TABLE, Pose, Result, Ship
from game.table.record import Record
from game.table.state import Onlooker, View

_MOST_MENTIONS = 6


def debrief(record: Record) -> Report:
    setup, moments, knocked_out = record.header.setup, list[tuple[int, Remark]](), Counter[int]()
    view = View(setup, record.after(0), Onlooker.SPECTATOR)
    ships = {ship: ShipReport.at_the_start(view, ship) for ship in view.ships}
    damage = [[0] * max(1, record.round) for _ in setup.scenario.sides]
    for view, beat in record.told():
        dealer = next((event.by for event in beat.events if isinstance(event, e.Harmed)), None)
        for ship, change in beat.changes:
            if isinstance(change, Pose):
                ships[ship].track.append((change.x, change.y))
            elif isinstance(change, Plight):
                told, share = ships[ship], condition_share(view, ship)
                lost, told.condition = max(0, round((told.condition - share) * 200)), share
                told.taken += lost
                damage[told.side][view.round - 1] += lost
                if dealer:
                    ships[dealer].dealt += lost
        for event in beat.events:
            if isinstance(event, e.Fired):
                ships[event.ship].chances.append(event.chance)
                ships[event.ship].hits += event.hit
            elif isinstance(event, e.Harmed) and event.degree is e.Degree.INCAPACITATED:
                knocked_out[event.by] += 1
            if (remark := remark_on(view, event)) and remark.weight is Weight.DECISIVE:
                moments.append((view.round, remark))
    for ship, told in ships.items():
        told.fate = view.get(ship, Ship).fate or "in action"
    mentions = [
        (ships[ship].side, f"{ships[ship].name} knocked out {counted(count, 'section')}")
        for ship, count in knocked_out.most_common(_MOST_MENTIONS)
    ]
    outcome = view.get(TABLE, Result).outcome
    return Report(
        setup, record.header.seed, outcome, list(ships.values()), damage, mentions, moments
    )
