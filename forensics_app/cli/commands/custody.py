"""`check`, `reproduce`, `log`, `originals` and `original`: the chain of custody."""

from argparse import Namespace
from dataclasses import asdict

from forensics_app.case import audit, integrity, originals
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_analysis, with_json, with_output
from forensics_app.verbs import saving, withholding

_LISTED = 20


def register(commands: Commands) -> None:
    parser = commands.on_case("check", "check the hashes and the audit chain", _check)
    parser.add_argument("--head", metavar="HASH", help="the head that an earlier report printed")
    with_json(parser)

    parser = commands.on_case(
        "reproduce", "run an analysis or search again, and compare", _reproduce
    )
    with_analysis(parser)
    with_json(parser)

    with_json(commands.on_case("log", "show the audit log", _log))
    with_json(commands.on_case("originals", "list the original files", _originals))

    parser = commands.on_case("original", "write out an original, byte for byte", _original)
    parser.add_argument("number", metavar="N", type=positive, help="as `originals` lists it")
    with_output(parser)


def _check(case: Case, arguments: Namespace) -> int:
    with terminal.progress() as progress:
        verdict = integrity.check(case, arguments.head, progress)
    lacking = [] if verdict.problems else withholding.sentences(case)
    if arguments.json:
        terminal.json({"intact": not verdict.problems, **asdict(verdict), "withheld": lacking})
    elif not verdict.problems:
        terminal.say(f"{case.path} is intact.\nHead, at entry {verdict.entries}: {verdict.head}")
        if verdict.held_to:
            terminal.say(f"The hash that you gave is that of entry {verdict.held_to}.")
        for sentence in lacking:
            terminal.say(sentence)
    return _failing(verdict.problems, f"{case.path} fails the check. Go back to a good copy of it.")


def _reproduce(case: Case, arguments: Namespace) -> int:
    from forensics_app.verbs import comparing, reproducing

    with terminal.progress() as progress:
        done = reproducing.reproduce(case, arguments.analysis, progress)
    if arguments.json:
        terminal.json({"agrees": not done.differences, **asdict(done)})
    elif not done.differences:
        terminal.say(
            f"{done.title} is reproduced. Its writings read the same from the originals that the"
            " case holds, every finding is the same, and the log10 ratios agree to"
            f" {comparing.TOLERANCE} (largest difference {done.largest_difference:.4f})."
        )
    for remark in done.remarks:
        terminal.warn(remark)
    failure = "is not reproduced" if done.repeated else "was not run again"
    return _failing(done.differences, f"{done.title} of {case.path} {failure}.")


def _failing(problems: tuple[str, ...], conclusion: str) -> int:
    if not problems:
        return 0
    for problem in problems[:_LISTED]:
        terminal.warn(problem)
    if len(problems) > _LISTED:
        terminal.warn(f"There are {len(problems) - _LISTED:,} more, which --json lists.")
    terminal.warn(conclusion)
    return 1


def _log(case: Case, arguments: Namespace) -> None:
    entries = audit.log(case)
    if arguments.json:
        terminal.json(entries)
        return
    rows = ((one.seq, one.time, one.user, one.summary) for one in entries)
    terminal.table(("Entry", "Time", "User", "What was done"), rows)
    terminal.say(f"Head: {audit.head(case).hash}")


def _originals(case: Case, arguments: Namespace) -> None:
    kept = originals.every(case)
    if arguments.json:
        terminal.json(kept)
    else:
        rows = ((one.key, one.sha256, one.size, one.source) for one in kept)
        terminal.table(("N", "SHA-256", "Bytes", "Source"), rows)


def _original(case: Case, arguments: Namespace) -> None:
    original = saving.export_original(case, arguments.number, arguments.output)
    terminal.say(f"Wrote {original.source} to {arguments.output}, SHA-256 {original.sha256}")
