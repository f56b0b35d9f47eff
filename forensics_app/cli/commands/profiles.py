"""`phrases` and `style`: what marks one author's known writings."""

from argparse import Namespace

from analysis.evidence.labels import label
from analysis.prose import count
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_json


def register(commands: Commands) -> None:
    phrases = commands.on_case("phrases", "list an author's characteristic phrases", _phrases)
    phrases.add_argument(
        "--method", metavar="NAME", default="default", help="default, phrases or patterns"
    )
    phrases.add_argument("--top", metavar="N", type=positive, default=50, help="phrases shown")
    style = commands.on_case("style", "set an author's style measures beside the others'", _style)
    for parser in (phrases, style):
        parser.add_argument("--author", metavar="NAME", required=True)
        with_json(parser)


def _phrases(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import profiles

    with terminal.progress() as progress:
        found = profiles.phrases(case, arguments.author, arguments.method, arguments.top, progress)
    if arguments.json:
        terminal.json(found)
        return
    terminal.paragraph(
        f"{found.author}: {count(found.words, 'word')} in {count(found.documents, 'writing')}."
        f" A phrase's weight is {found.measure}."
    )
    terminal.table(
        ("Weight", "Phrase", "Uses", "Writings", "Other writers", "Their uses", "Example"),
        (
            (
                f"{habit.weight:.4g}",
                label(habit.phrase),
                habit.uses,
                habit.documents,
                f"{habit.other_users} of {found.other_writers}",
                habit.other_uses,
                f"{example.before[-20:]}[{example.text}]{example.after[:20]}",
            )
            for habit in found.phrases
            for example in habit.examples[:1]
        ),
    )
    if found.spellings:
        words = ", ".join(f"{one.phrase} ({one.uses:,})" for one in found.spellings)
        terminal.say()
        terminal.paragraph(
            "Words that no word list has and nobody else in the case uses. Some are terms of trade,"
            f" and one use is no habit: {words}"
        )


def _style(case: Case, arguments: Namespace) -> None:
    from forensics_app.verbs import profiles

    with terminal.progress() as progress:
        found = profiles.style(case, arguments.author, progress)
    if arguments.json:
        terminal.json(found)
        return
    terminal.say(f"{found.author}, beside {count(found.other_writers, 'other writer')}")
    rows = (
        (one.name, one.value, one.others_median, one.others_lowest, one.others_highest)
        for one in found.measures
    )
    terminal.table(
        ("Measure", "This author", "Others' median", "Lowest", "Highest"),
        ((name, *("" if v is None else f"{v:.1f}" for v in values)) for name, *values in rows),
    )
