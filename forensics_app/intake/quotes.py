"""Other people's words inside a text."""

import re

from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import tidy


def plain_quotes(text: str) -> tuple[SetAside, ...]:
    if ">" not in text:
        return ()
    return tidy(SetAside(*line.span(), "quotation") for line in re.finditer(r"(?m)^> .*\n?", text))
