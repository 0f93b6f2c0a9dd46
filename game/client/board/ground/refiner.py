"""Fetches chunks in the background, so that no frame waits on the disk or on the worker."""

import threading
from collections import deque
from contextlib import suppress

from game.client.board.ground.chunks import Chunk
from game.client.board.ground.store import Store
from game.client.board.ground.worker import Worker

_MOST_WAITING = 6


class Refiner:
    def __init__(self, store: Store, in_spare_time: list[Chunk]) -> None:
        """`in_spare_time` are painted to the disk whenever nothing is wanted."""
        self._store, self._spare = store, deque(in_spare_time)
        self._wanted: deque[Chunk] = deque()
        self._ready: dict[Chunk, bytes] = {}
        self._closed = False
        self._changed = threading.Condition()
        self._worker = Worker()
        self._thread = threading.Thread(target=self._run, name="ground refiner", daemon=True)
        self._thread.start()

    def want(self, chunks: list[Chunk]) -> None:
        """Replaces the list of chunks to fetch, the most urgent first."""
        with self._changed:
            self._wanted = deque(chunk for chunk in chunks if chunk not in self._ready)
            self._changed.notify()

    def take(self) -> tuple[Chunk, bytes] | None:
        with self._changed:
            if not self._ready:
                return None
            chunk = next(iter(self._ready))
            self._changed.notify()
            return chunk, self._ready.pop(chunk)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._worker.stop()
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def _has_work(self) -> bool:
        return len(self._ready) < _MOST_WAITING if self._wanted else bool(self._spare)

    def _run(self) -> None:
        # If the worker dies, the ground simply stays as detailed as it has become.
        with suppress(EOFError, OSError):
            self._worker.assign(self._store)
            while True:
                with self._changed:
                    self._changed.wait_for(lambda: self._closed or self._has_work())
                    if self._closed:
                        return
                    chunk = self._wanted[0] if self._wanted else None
                if chunk:
                    self._fetch(chunk)
                else:
                    self._paint_ahead(self._spare.popleft())

    def _fetch(self, chunk: Chunk) -> None:
        pixels = self._store.read(chunk) or self._worker.paint(chunk)
        with self._changed:
            self._ready[chunk] = pixels
            if chunk in self._wanted:
                self._wanted.remove(chunk)

    def _paint_ahead(self, chunk: Chunk) -> None:
        if not self._store.has(chunk):
            self._worker.paint(chunk)
            if not self._store.has(chunk):  # The cache cannot be written, so this is wasted work.
                self._spare.clear()
