"""Tables for the terminal."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress, TextColumn
from rich.table import Table


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    # Names come from players' files, so nothing in them is markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(title, style="bold")
    console.print(table)
    console.print()


@contextmanager
def progress_bar(title: str) -> Generator[Callable[[float], object]]:
    """To be told the share that is done. It shows only on a terminal."""
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), TextColumn("left")
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task(title, total=1)
        yield lambda share: progress.update(task, completed=share)
