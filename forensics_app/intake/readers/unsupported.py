"""Files that analysts are handed and that no reader takes, each with its remedy."""

import re

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import OLE_SIGNATURE, PASSWORD, File
from forensics_app.intake.pictures import formats

_BY_SIGNATURE = {
    rb"OggS\0|ID3[\2-\4]|RIFF....(?:WAVE|AVI )|\0...ftyp|#!AMR": (
        "it is a recording, not a writing. Leave it out."
    ),
    rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar[\0 ]": (
        "it is a kind of archive that is not read. Unpack it, and add the folder."
    ),
    rb"SQLite format 3\0": "it is a database. Export its messages as CSV, and add that.",
}
# Text, but nobody's prose. They come along in chat exports and beside saved pages.
_NOT_PROSE = {".vcf", ".ics", ".css", ".js", ".svg", ".url", ".plist"}


def refuse(file: File) -> None:
    """Raise the error for a file of a kind that is known and not read."""
    formats.refuse_heif(file.data)
    if formats.SIGNATURE.match(file.data):
        raise formats.NeedsTranscript("it is a picture, not text.")
    for signature, cause in _BY_SIGNATURE.items():
        if re.match(signature, file.data, re.DOTALL):
            raise PenmarkError(cause)
    if file.suffix in _NOT_PROSE and not file.head.startswith("window.YTD."):  # X's archive
        raise PenmarkError("it is a contact, a calendar or code, not a writing. Leave it out.")
    if file.suffix in (".mht", ".mhtml"):
        raise PenmarkError("it is a web archive. Open it in a browser, and save it as HTML.")
    if file.data.startswith(OLE_SIGNATURE) and not file.has_stream("__properties_version1.0"):
        if file.has_stream("EncryptedPackage"):
            raise PenmarkError(PASSWORD)
        if file.has_stream("WordDocument"):
            raise PenmarkError("it is in Word's old format. Save it as .docx, and add that.")
    if "META-INF/manifest.xml" in file.parts and b"encryption-data" in file.part(
        "META-INF/manifest.xml"
    ):
        raise PenmarkError(PASSWORD)
    # A genuine one would start as a zip or an OLE file does.
    packaged = file.suffix in (".docx", ".xlsx", ".odt", ".ods")
    if packaged and not file.data.startswith((b"PK", OLE_SIGNATURE, b"{\\rtf", b"%PDF")):
        raise PenmarkError(
            f"it is not a {file.suffix} file inside. Give it its true ending, or save it afresh."
        )
