"""The case files that this process has found intact, for as long as no other program writes them.

A file is known by its identity, size and times. Nothing is kept on disk, so each run checks anew.
"""

import time
from contextlib import suppress
from pathlib import Path
from threading import RLock

from forensics_app.intake.files.paths import extended

State = tuple[int, int, int]

_SECOND = 10**9
_TICK = _SECOND // 40  # longer than a step of the clock that stamps files
_COARSE_TICK = 2 * _SECOND  # on FAT and HFS+
_CHECKING_A_BYTE = 7  # nanoseconds, roughly

_intact: dict[tuple[int, int], State] = {}
_locks: "dict[tuple[int, int], RLock]" = {}


def lock(path: Path) -> "RLock":
    """The lock that a thread holds while it checks this case or commits to it.

    Threads then share one check, and none times out on SQLite's lock while it runs.
    """
    with suppress(OSError):
        return _locks.setdefault(_state(path)[0], RLock())
    return RLock()


def holds(path: Path) -> bool:
    """Whether the file is as it was when last known to be intact."""
    with suppress(OSError):
        identity, state = _state(path)
        return _intact.get(identity) == state
    return False


def remember(path: Path) -> None:
    """Note that the file is intact as it stands.

    Nothing is noted if the file's clock is so coarse that a further write could get the same times.
    It waits for the clock to step, unless checking the file again would be quicker.
    """
    with suppress(OSError):
        identity, state = _state(path)
        size, modified, changed = state
        tick = _TICK if modified % _SECOND else _COARSE_TICK
        wait = max(modified, changed) + tick - time.time_ns()
        if wait <= min(_TICK, size * _CHECKING_A_BYTE):
            time.sleep(max(wait, 0) / _SECOND)
            _intact[identity] = state


def forget(path: Path) -> None:
    with suppress(OSError):
        _intact.pop(_state(path)[0], None)


def _state(path: Path) -> tuple[tuple[int, int], State]:
    found = extended(path).stat()
    return (found.st_dev, found.st_ino), (found.st_size, found.st_mtime_ns, found.st_ctime_ns)
