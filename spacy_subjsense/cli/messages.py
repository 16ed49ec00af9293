"""What the commands say on standard error, and the exit statuses that go with it."""

import re
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from typing import Any, Self

from ..errors import InputError

OPINIONS_FOUND, FAILED, RECORDS_SKIPPED = 1, 2, 3
TERMINAL_TICK, LOG_TICK = 1.0, 15.0
"""Seconds between reports of progress."""

_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CLEAR_LINE = "\r\x1b[K"


def printable(text: str) -> str:
    """One line, without the characters by which a text could steer a terminal."""
    return _CONTROLS.sub("\ufffd", " ".join(text.split()))


def say(message: str) -> None:
    start = _CLEAR_LINE if sys.stderr.isatty() else ""
    print(f"{start}subjsense: {printable(message)}", file=sys.stderr)


class Report:
    """Names each bad record as it comes, and shows that long work is going on."""

    def __init__(self, *, progress: bool) -> None:
        self.skipped = 0
        self.read = 0
        self._place = ""
        self._done = threading.Event()
        self._ticker = threading.Thread(target=self._tick if progress else None, daemon=True)

    def __enter__(self) -> Self:
        self._ticker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._ticker.join()

    def skip(self, error: InputError) -> None:
        self.skipped += 1
        say(str(error))

    def note(self, file: str, line: int) -> None:
        self.read += 1
        self._place = f"{file}:{line}"

    def check_any_read(self) -> None:
        """A run in which every record was bad has failed, and leaves no output."""
        if self.skipped and not self.read:
            raise InputError("nothing could be read.")

    def checked(self, rows: Iterable[Any]) -> Iterator[Any]:
        yield from rows
        self.check_any_read()

    def status(self) -> int:
        if self.skipped:
            say(f"left out {self.skipped:,} named above, and processed the rest.")
        return RECORDS_SKIPPED if self.skipped else 0

    def _tick(self) -> None:
        is_terminal, start = sys.stderr.isatty(), time.monotonic()
        while not self._done.wait(TERMINAL_TICK if is_terminal else LOG_TICK):
            place = f", read up to {printable(self._place)[-45:]}" if self._place else ""
            line = f"subjsense: working for {time.monotonic() - start:.0f} s{place}"
            sys.stderr.write(_CLEAR_LINE + line if is_terminal else line + "\n")
            sys.stderr.flush()
        if is_terminal:
            sys.stderr.write(_CLEAR_LINE)
            sys.stderr.flush()
