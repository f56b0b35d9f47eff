"""`exhibit`, `ocr` and `transcript`, and the options that `add` shares with them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from analysis.errors import PenmarkError
from forensics_app.case import audit, exhibits
from forensics_app.case.exhibits import NO_EXHIBIT, Confirmation, Exhibit
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, with_json, with_writing
from forensics_app.intake.files.paths import extended
from forensics_app.verbs import labelling
from forensics_app.verbs.naming import writing_named

_OTHER_OCR = "another program"


def register(commands: Commands) -> None:
    parser = commands.on_case(
        "exhibit", "show or record writings' exhibit number, source and date received", _exhibit
    )
    with_writing(parser, many=True)
    with_details(parser, "--number")
    with_json(parser)

    parser = commands.plain("ocr", "draft a picture's transcript, for a person to check", _ocr)
    parser.add_argument("picture", metavar="PICTURE", type=Path, help="or a scanned PDF")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="a new file to write")
    with_json(parser)

    parser = commands.on_case(
        "transcript", "show a transcript's history, or correct it", _transcript
    )
    with_writing(parser)
    with_transcript(parser, "--correct", "the whole transcript as it should be")
    parser.add_argument("--reason", help="why it is corrected")
    parser.add_argument("--encoding", help="of that file, such as cp1251")
    with_json(parser)


def with_details(parser: ArgumentParser, number: str) -> None:
    parser.add_argument(number, dest="number", metavar="NUMBER", help="the exhibit number")
    parser.add_argument("--source", help="who handed it over, or where it was found")
    parser.add_argument("--received", metavar="DATE", help="the date received, as 2024-03-31")


def with_transcript(parser: ArgumentParser, option: str, meaning: str) -> None:
    parser.add_argument(option, dest="transcript", metavar="FILE", type=Path, help=meaning)
    parser.add_argument(
        "--confirmed-by",
        metavar="NAME",
        help="who checked it against the picture (default: your account's name)",
    )
    parser.add_argument(
        "--from-ocr", action="store_true", help="it began as another program's OCR draft"
    )


def details(arguments: Namespace) -> Exhibit:
    return Exhibit(arguments.number or "", arguments.source or "", arguments.received or "")


def confirmed(arguments: Namespace) -> tuple[str, Confirmation]:
    """Read the transcript that the command names. Giving it counts as confirming it."""
    from forensics_app.verbs import pictures

    text, engine, remarks = pictures.read_transcript(arguments.transcript, arguments.encoding)
    for remark in remarks:
        terminal.warn(f"{arguments.transcript}: {remark}")
    by = audit.user() if arguments.confirmed_by is None else arguments.confirmed_by
    return text, Confirmation(by, engine or (_OTHER_OCR if arguments.from_ocr else None))


def _exhibit(case: Case, arguments: Namespace) -> None:
    chosen = [writing_named(case, name) for name in arguments.writings]
    given = arguments.number, arguments.source, arguments.received
    if given != (None, None, None):
        entry = labelling.label(case, [one.key for one in chosen], *given)
        if not arguments.json:
            terminal.logged(entry)
            return
    held = exhibits.every(case)
    found = [(one, held.get(one.key, NO_EXHIBIT)) for one in chosen]
    if arguments.json:
        terminal.json([{"id": w.id, "key": w.key, "exhibit": own or None} for w, own in found])
    else:
        rows = ((w.id, own.number, own.source, own.received) for w, own in found)
        terminal.table(("Id", "Exhibit", "Source", "Received"), rows)


def _ocr(arguments: Namespace) -> None:
    from forensics_app.intake.pictures import transcripts
    from forensics_app.verbs import pictures, saving

    target = arguments.output
    # It may be the picture, or a draft with an hour's corrections.
    if target and extended(target).exists():
        raise PenmarkError(f"{target} exists already, and is not replaced. Choose another name.")
    with terminal.progress() as progress:
        draft = pictures.draft(pictures.opened(arguments.picture, progress), progress)
    if target:
        saving.write(transcripts.as_file(draft).encode(), target)
    if arguments.json:
        terminal.json(draft)
    elif target:
        doubtful = sum(word.doubtful for word in draft.words)
        terminal.say(
            f"Wrote {target}. Of its {len(draft.words):,} words, {doubtful:,} are doubtful. Check"
            " every word against the picture, then add both with `penmark add --transcript`."
        )
    else:
        terminal.say(transcripts.as_file(draft).rstrip())


def _transcript(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import transcribing

    key = transcribing.transcribed(writing_named(case, arguments.writing)).key
    if arguments.transcript:
        if arguments.reason is None:
            raise PenmarkError("A correction needs its reason. Give one with --reason.")
        text, confirmation = confirmed(arguments)
        entry = transcribing.correct(case, key, text, arguments.reason, confirmation)
        if not arguments.json:
            terminal.logged(entry)
            return
    elif arguments.reason or arguments.confirmed_by or arguments.from_ocr:
        raise PenmarkError("Those options describe a correction. Give it with --correct FILE.")
    history = exhibits.history(case, key)
    if arguments.json:
        terminal.json(history)
        return
    for number, version in enumerate(history, 1):
        terminal.say(
            f"Version {number} (key:{version.key}). {version}\n\n{version.text.rstrip()}\n"
        )
