"""Remedies that several readers suggest. Each is one of the choices in `Options`."""

from analysis.errors import Remedy

ONE_WRITER_LABEL = "One person wrote all of it"
ONE_WRITER = Remedy(
    "If one person wrote all of it, say so with --one-writer.",
    f"If it is all one person’s, tick “{ONE_WRITER_LABEL}”.",
)
AUTHOR_COLUMN = Remedy(
    f"Choose the author's column with --column author=HEADER. {ONE_WRITER.command_line}",
    f"Choose the author's column under Columns. {ONE_WRITER.window}",
)
OFFERING_ONE_WRITER = (ONE_WRITER, AUTHOR_COLUMN)
NAME_ENCODING = Remedy(
    "If it is text, name its encoding with --encoding, or save it as UTF-8.",
    "If it is text, name its encoding under Encoding, or save it as UTF-8.",
)
