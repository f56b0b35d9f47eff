"""The `penmark` entry point, which turns each failure into a sentence and an exit status."""

import atexit
import errno
import gc
import locale
import os
import sys
from collections.abc import Sequence

from analysis.errors import PenmarkError
from analysis.runtime.progress import Cancelled
from forensics_app.cli import terminal

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare()
    if sys.platform == "win32":
        # Or Tesseract, which passes UTF-8 to the C library, misses its data under C:\Users\Zoë.
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
        # Unless this is set, it crashes when the program's own path has an accent. The folder of
        # its data is given to it later.
        os.environ["TESSDATA_PREFIX"] = "."
    # Or OpenBLAS's idle threads each spin for a tenth of a second as NumPy is imported.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    # A command builds many objects and little garbage, and need not tidy any as it ends.
    gc.set_threshold(50_000, 10, 100)
    atexit.register(gc.freeze)
    try:
        from forensics_app.cli.parsing import parse  # here, so that Ctrl-C is caught as it loads

        arguments = parse(list(sys.argv[1:] if argv is None else argv))
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
        return status
    except PenmarkError as error:
        terminal.warn(str(error))
    except (KeyboardInterrupt, Cancelled):
        terminal.warn("Stopped. No change is left half made.")
        return _INTERRUPTED
    except MemoryError:
        terminal.warn("There is not enough memory. Close other programs, or use less material.")
    except OSError as error:
        _drop_output()
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        name = error.filename or "The output"
        terminal.warn(f"{name}: {error.strerror or error}. Check its disk, and try again.")
    except Exception as error:
        if os.environ.get("PENMARK_TRACEBACK"):
            raise
        terminal.warn(
            f"Unexpected fault ({type(error).__name__}: {error}). `penmark check` tells whether the"
            " case is damaged. If it is not, set PENMARK_TRACEBACK=1 and report what is printed."
        )
    return 1


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    invalid = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return invalid or isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Discard standard output, which Python would fail to flush again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
