"""The saved battles and replays."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from statistics import fmean

from game.client.board.stage import livery_of
from game.client.panels.survey_chart import Chart
from game.client.scenes.gallery import Card, Gallery
from game.client.scenes.menu import Menu
from game.client.scenes.question import Answer, Question
from game.client.widgets.canvas import Canvas
from game.content.errors import FileError
from game.match.files import open_record
from game.match.saves import delete_save, is_autosave, saved_battles, saves_folder
from game.match.summaries import verdict
from game.table.components import TABLE, Pose, Result
from game.table.state import Onlooker, View


def saves_gallery(over: Menu, load: Callable[[Menu, Path], None]) -> Gallery:
    def delete(path: Path) -> None:
        try:
            delete_save(path)
            gallery.forget(path)
        except FileError as error:
            gallery.say(str(error), trouble=True)

    def ask(path: Path) -> None:
        answer = Answer("Delete", partial(delete, path), "It cannot be brought back.")
        over.app.push(Question(gallery, "Delete this battle?", path.name, [answer]))

    def read(path: Path) -> Card:
        record = open_record(path, last_round=True)
        setup, outcome = record.header.setup, record.latest[Result][TABLE].outcome
        # Whoever is browsing may be either player.
        view = View(setup, record.latest, Onlooker.PUBLIC)
        kept = "Autosave" if is_autosave(path) else "Saved copy"
        state = verdict(setup, outcome) if outcome else kept
        when = f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M}"
        return Card(
            setup.scenario.name,
            f"{when}. {state}, {' v '.join(record.header.players)}",
            partial(_paint, view),
            partial(load, gallery, path),
            f"{'Watch it' if outcome else 'Take it up'}\n{path.name}",
            f"Round {record.round}",
            partial(ask, path),
        )

    note = f"Every battle that you play saves itself, in {saves_folder()}"
    gallery = Gallery(over, "Saves and replays", note, saved_battles(), read)
    return gallery


def _paint(view: View, canvas: Canvas) -> None:
    terrain = view.setup.terrain
    ships = [ship for ship in view.in_battle() if ship not in view.hidden]
    poses = [view.get(ship, Pose) for ship in ships]
    middle = (fmean(at.x for at in poses), fmean(at.y for at in poses)) if poses else None
    chart = Chart.filling(canvas, terrain, middle)
    chart.paint(canvas)
    for ship, pose in zip(ships, poses, strict=True):
        chart.ship(canvas, view.design(ship), livery_of(view, ship), pose.x, pose.y, pose.heading)
