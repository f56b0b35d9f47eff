"""The footers, notices, signature and name in one mail, found without looking at others."""

from collections.abc import Iterator

from forensics_app.intake.lines import Line, lines_of
from forensics_app.intake.records import SetAside
from forensics_app.intake.set_aside.contact_blocks import SIGNATURE, is_card_line
from forensics_app.intake.set_aside.disclaimers import disclaimers
from forensics_app.intake.set_aside.mail_footers import footers
from forensics_app.intake.set_aside.sign_offs import sign_off
from forensics_app.intake.spans import own_ranges, tidy

_MOST_LINES = 25


def with_signatures(
    text: str, quoted: tuple[SetAside, ...], names: frozenset[str]
) -> tuple[SetAside, ...]:
    """The spans given, and with them a mail's footers, signature and signing name."""
    spans, own = list(quoted), _own(text, quoted)
    for lines in own:
        spans += [*_under_dashes(text, lines), *footers(text, lines), *disclaimers(lines)]
    if (marked := tidy(spans)) != quoted:
        own = _own(text, marked)
    return tidy([*spans, *(span for lines in own for span in sign_off(lines, names))])


def _own(text: str, spans: tuple[SetAside, ...]) -> list[list[Line]]:
    return [lines_of(text, start, end) for start, end in own_ranges(text, spans)]


def _under_dashes(text: str, lines: list[Line]) -> Iterator[SetAside]:
    lines = lines[-_MOST_LINES:]
    for index, line in enumerate(lines):
        if line.words == "--":
            # "-- " is the standard mark. Without its space it may be the writer's own divider.
            below = lines[index + 1 :]
            standard = text.startswith("-- ", line.words_start)
            if standard or sum(is_card_line(x.words) for x in below) * 2 >= len(below):
                yield SetAside(line.start, lines[-1].end, SIGNATURE)
