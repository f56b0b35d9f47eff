"""Check, from outside the program, that its window opens and shows a case."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

_PATIENCE_SECONDS = 90
_STAYS_SECONDS = 3  # for the first view to load and paint


def fault(command: list[str], folder: Path, environment: dict[str, str], title: str) -> str | None:
    """Run the command, and say what went wrong, if anything. `title` is that of the open case."""
    environment = {k: v for k, v in environment.items() if k != "QT_QPA_PLATFORM"}
    if sys.platform == "linux":
        environment["QT_QPA_PLATFORM"] = "xcb"
    log = folder / "window.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        ) as process,
    ):
        try:
            found = _watch(process, title, environment)
        finally:
            process.kill()
    return found and f"{found}\n{log.read_text('utf-8', 'replace')}"


def _watch(process: subprocess.Popen[bytes], title: str, environment: dict[str, str]) -> str | None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None and not _shown(title, environment):
        if time.monotonic() > deadline:
            return f"none titled {title!r} came up in {_PATIENCE_SECONDS} seconds"
        time.sleep(0.5)
    time.sleep(_STAYS_SECONDS)
    if process.poll() is not None:
        return f"the program ended with status {process.returncode}"
    # The window tells of its faults in a dialog.
    if sys.platform == "linux" and len(titles := _x_titles()) != 1:
        return f"there should be one, but the display shows {titles}"
    return None


def _shown(title: str, environment: dict[str, str]) -> bool:
    if sys.platform == "win32":
        user = ctypes.windll.user32
        return bool(user.IsWindowVisible(user.FindWindowW(None, title)))
    if sys.platform == "darwin":
        # macOS hides other programs' titles. The window notes each case that it opens.
        preferences = Path(environment["XDG_CONFIG_HOME"], "Penmark", "Penmark.ini")
        return preferences.is_file() and b"[recent]" in preferences.read_bytes()
    return any(title in shown for shown in _x_titles())


def _x_titles() -> list[str]:
    """The visible windows' titles, on a display with no window manager, such as Xvfb."""
    lines = map(str.split, _xwininfo("-root", "-children").splitlines())
    windows = (_xwininfo("-id", words[0]) for words in lines if words and words[0].startswith("0x"))
    return [window.strip().splitlines()[0] for window in windows if "IsViewable" in window]


def _xwininfo(*words: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(["xwininfo", *words], env=environment, capture_output=True)
    return done.stdout.decode(errors="replace")
