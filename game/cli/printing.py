"""Tables for the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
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
