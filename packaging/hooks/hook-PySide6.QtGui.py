"""Qt without the plug-ins that bring GTK, a VNC server or the GPL-only virtual keyboard."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_UNUSED = re.compile("gtk3|vnc|virtualkeyboard|eglfs")

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [entry for entry in _plugins if not _UNUSED.search(Path(entry[0]).name)]
