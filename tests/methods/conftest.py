import json
from dataclasses import replace

import pytest

import resources
from analysis.corpus.material import Document
from analysis.corpus.writings import assemble, by_writer
from forensics_app.cli.main import main


@pytest.fixture(scope="session")
def known():
    """The sample case's known writings: 14 by each of five writers."""
    files = sorted((resources.FOLDER / "sample" / "known").glob("*/*.txt"))
    return tuple(
        Document(key, file.stem, file.read_text("utf-8"), file.parent.name)
        for key, file in enumerate(files)
    )


@pytest.fixture(scope="session")
def corpus_of():
    def build(documents, reference=(), language="en"):
        return assemble(by_writer(documents), by_writer(reference), language)

    return build


@pytest.fixture(scope="session")
def writings():
    """Documents from texts by author."""

    def build(**texts):
        pairs = [(author, text) for author, own in texts.items() for text in own]
        blank = Document(0, "", "")
        return tuple(
            replace(blank, key=key, id=f"w{key}", text=text, author=author)
            for key, (author, text) in enumerate(pairs)
        )

    return build


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives what it printed; parsed, if that is JSON."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PENMARK_TRACEBACK", "1")

    def command(*words, status=0):
        assert main([str(word) for word in words]) == status, capsys.readouterr().err
        out, err = capsys.readouterr()
        if status:
            return err
        return json.loads(out, parse_constant=pytest.fail) if "--json" in words else out

    return command


@pytest.fixture
def table(tmp_path):
    """Writes documents as a file that intake reads."""

    def write(name, documents):
        fields = ("id", "text", "author", "account", "topic")
        rows = ({f: getattr(one, f) for f in fields if getattr(one, f)} for one in documents)
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return tmp_path / name

    return write


@pytest.fixture
def case_of(run, table):
    """Makes case.penmark from documents by role."""

    def build(**roles):
        run("new", "case.penmark")
        for role, documents in roles.items():
            run("add", "case.penmark", table(f"{role}.jsonl", documents), "--as", role)
        return "case.penmark"

    return build
