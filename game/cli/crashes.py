"""What is left behind, and said, when the game itself goes wrong."""

import platform
import sys
import traceback
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import gettempdir

from game.content.errors import FileError
from game.content.files import unused_path, user_folder, write_bytes


def report_crash(error: Exception) -> str:
    """Returns what to tell the player."""
    text = (
        f"Brasswind {version('brasswind')}, Python {platform.python_version()}, "
        f"{platform.platform()}\n{' '.join(sys.argv[1:])}\n\n"
        + "".join(traceback.format_exception(error))
    )
    apology = "the game has gone wrong, and must stop. Continue takes up a battle at its last save."
    for folder in (user_folder() / "crashes", Path(gettempdir())):
        try:
            path = unused_path(folder, f"brasswind {datetime.now():%Y-%m-%d %H.%M.%S}", ".txt")
            write_bytes(path, text.encode(errors="backslashreplace"))
        except FileError, OSError:
            continue
        return f"{apology} The report is in {path}"
    return f"{apology} Its report could not be saved:\n{text}"
