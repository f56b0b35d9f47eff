"""Time and memory as the candidates grow, and how long a new note then takes in the window.

    python benchmarks/growth.py CORPUS.jsonl.xz... --candidates 100 1000 8000

The rows need `author` and `text`. It measures cost alone, so the background's writers will do.
"""

import argparse
import csv
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication
from suite_files import writers_in
from timed_command import penmark
from window import Watch

from forensics_app.gui import app
from forensics_app.intake.options import Options
from forensics_app.verbs import importing

NOTES, NOTE_WORDS = 6, 100


def seconds_in_window(case, notes):
    """For each note in turn: from pressing Analyse until its evidence is on show."""
    window = app.start(case)
    watch = Watch(window)
    watch.run(window.repaint)
    for note in notes:
        batch = importing.read_pasted(note, "questioned", Options())
        watch.run(
            lambda b=batch: window.case_page.session.change(lambda c: importing.commit(c, b).entry)
        )
        yield watch.run(window.case_page.analyse.click)
    window.close()


def measure(folder, writers, notes):
    case, table = folder / f"{len(writers)}.penmark", folder / "known.csv"
    with table.open("w", newline="", encoding="utf-8") as file:
        rows = [(author, text) for author, texts in writers for text in texts]
        csv.writer(file).writerows([("author", "text"), *rows])
    penmark("new", case)
    importing_takes, _ = penmark("add", case, table, "--as", "known")
    penmark("add", case, "--text", notes[0], "--as", "questioned")
    unfitted = case.stat().st_size
    takes, peak = penmark("attribute", case)
    kept = (case.stat().st_size - unfitted) / 1e6
    reopened, *new = seconds_in_window(case, notes[1:])
    words = sum(len(text.split()) for _, text in rows)
    print(
        f"{len(writers):,} candidates, {words:,} words: import {importing_takes:.0f} s, first "
        f"analysis {takes:.0f} s and {peak:.1f} GB, kept {kept:.0f} MB, after reopening "
        f"{reopened:.0f} s, slowest new note {max(new):.2f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--candidates", nargs="+", type=int, default=[100, 1_000, 8_000])
    arguments = parser.parse_args()
    writers = writers_in(arguments.corpora)
    # Ordinary notes: one with no capitals or punctuation takes a fit of its own.
    notes = [" ".join(" ".join(texts).split()[:NOTE_WORDS]) for _, texts in writers[::-1]]
    notes = [note for note in notes if "." in note and note != note.lower()][:NOTES]
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        # Smallest first: on Linux a command inherits the peak memory of this process.
        for count in sorted(arguments.candidates):
            measure(Path(folder), writers[: min(count, len(writers) - 2 * NOTES)], notes)


if __name__ == "__main__":
    main()
