import pytest

from analysis.errors import Message
from forensics_app.intake.gather import gather
from forensics_app.intake.options import Options
from forensics_app.intake.records import Original, Unreadable
from forensics_app.intake.spans import own_words


class Desk:
    """A folder to put files in, and ways of reading them back."""

    def __init__(self, folder):
        self.folder = folder

    def put(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def everything(self, **options):
        return list(gather([self.folder], Options(**options)))

    def original(self, name, data, **options):
        (found,) = gather([self.put(name, data)], Options(**options))
        assert isinstance(found, Original), found
        return found

    def said(self, name, data, **options):
        """Who said what, as it would be analysed."""
        items = self.original(name, data, **options).items
        pairs = [(item.author, own_words(item.text, item.set_aside)) for item in items]
        return [pair for pair in pairs if pair[1]]

    def own(self, name, data, **options):
        return "\n".join(words for _, words in self.said(name, data, **options))

    def refusal(self, name, data, **options):
        (found,) = gather([self.put(name, data)], Options(**options))
        assert isinstance(found, Unreadable), found
        assert found.source.startswith(name)
        return str(Message(found.cause, found.remedy))


@pytest.fixture
def desk(tmp_path):
    folder = tmp_path / "evidence"
    folder.mkdir()
    return Desk(folder)
