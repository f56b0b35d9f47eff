"""Any exception as a sentence for the window."""

from analysis.errors import PenmarkError
from analysis.prose import excerpt


def sentence(error: BaseException) -> str:
    if isinstance(error, PenmarkError):
        return error.message.in_window
    if isinstance(error, MemoryError):
        return "The computer ran out of memory. Close other programs, or use fewer writings."
    detail = f"{type(error).__name__}: {excerpt(str(error), 200)}"
    return (
        f"Penmark met a fault of its own ({detail}). Changes are saved whole or not at all, so the"
        " case is safe. Try again. If it recurs, report this message."
    )
