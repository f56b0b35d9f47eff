"""Any error as a sentence for someone who has no terminal."""

import re

from analysis.errors import PenmarkError

_IN_THE_WINDOW = (
    (r" with --encoding", " under Encoding"),
    (r"say so with --one-writer", "tick “One person wrote all of it”"),
    (r" with --column( \S+=\S*[^\s.,])?", " under Columns"),
    (r" \((--|penmark )[^()]*\)", ""),
    (r" `penmark [^`]*` (lists|shows) [^.]*\.", ""),
    (r"run `penmark models install --from` with that file", "install the tagger from that file"),
    (r"Run `penmark models install`.*", "Install it from the Tools menu."),
    (r": `penmark models install`", " from the Tools menu"),
)


def sentence(error: BaseException) -> str:
    if isinstance(error, PenmarkError):
        return for_the_window(str(error))
    if isinstance(error, MemoryError):
        return "The computer ran out of memory. Close other programs, or use fewer writings."
    detail = " ".join(str(error).split())[:200]
    return (
        f"Penmark met a fault of its own ({type(error).__name__}: {detail}). Changes are saved"
        " whole or not at all, so the case is safe. Try again. If it recurs, report this message."
    )


def for_the_window(message: str) -> str:
    """Remedies are worded for the command line. Point to the window's own controls instead."""
    for pattern, words in _IN_THE_WINDOW:
        message = re.sub(pattern, words, message)
    return message
