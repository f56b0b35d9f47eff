#!/bin/sh
# Makes a double-click on a .penmark case open it in this copy of Penmark, for this user, and lists
# Penmark among the applications. Run it again if you move the folder. With --remove, it undoes that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/penmark.desktop
type=$data/mime/packages/penmark.xml
mkdir -p "$data/applications" "$data/mime/packages"

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$type"
    outcome="no longer opens"
else
    cat >"$type" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-penmark">
    <comment>Penmark case</comment>
    <glob pattern="*.penmark"/>
  </mime-type>
</mime-info>
END
    cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Penmark
Comment=Forensic authorship attribution
Exec="$here/Penmark Desktop" %f
Icon=$here/_internal/resources/icon.png
MimeType=application/x-penmark;
Categories=Office;
END
    outcome="now opens"
fi
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "A double-click $outcome a case in Penmark."
