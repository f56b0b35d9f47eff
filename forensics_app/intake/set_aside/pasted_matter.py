"""What a batch of writings shows to be pasted: articles, conversations and near-duplicates."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from forensics_app.intake.authors.names import name_key
from forensics_app.intake.authors.speakers import pasted_conversation
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside import near_duplicates as copies
from forensics_app.intake.set_aside.pasted_articles import Article, pasted_article
from forensics_app.intake.set_aside.sign_offs import name_words
from forensics_app.intake.set_aside.signatures import with_signatures
from forensics_app.intake.spans import add_span, own_words, with_aside

_JOURNALISTS_SHARE = 0.5  # of a writer's writings


@dataclass(frozen=True, slots=True)
class BatchWriting:
    """A writing of a batch, with its writer and whether it is a mail."""

    item: Item
    writer: str | None  # as the file, the analyst or the folder has it
    mail: bool


def without_pasted_matter(writings: Sequence[BatchWriting], options: Options) -> list[Item]:
    """The same writings, in order, with what was pasted into them set aside."""
    items = [one.item if options.one_writer else _without_turns(one.item) for one in writings]
    by_writer = defaultdict(list)
    for number, one in enumerate(writings):
        by_writer[name_key(one.writer or "")].append(number)
    for writer, numbers in by_writer.items():
        found = {n: pasted_article(items[n], name_words(writer, items[n].address)) for n in numbers}
        articles = {number: article for number, article in found.items() if article}
        # An article on its own may be the text in question, or what this writer writes.
        bare = sum(not article.introduced for article in articles.values())
        journalism = options.questioned or bare > _JOURNALISTS_SHARE * len(numbers)
        for number, article in articles.items():
            if article.introduced or writings[number].mail or not journalism:
                items[number] = _without_article(items[number], article, writings[number].mail)
        if writer and not options.questioned:
            own = {n: own_words(items[n].text, items[n].set_aside) for n in numbers}
            long = {n: text for n, text in own.items() if len(text) >= copies.FEWEST_CHARACTERS}
            for number in copies.near_duplicates(long):
                span = SetAside(0, len(items[number].text), copies.NEAR_DUPLICATE)
                items[number] = with_aside(items[number], span)
    return items


def _without_article(item: Item, article: Article, mail: bool) -> Item:
    if not mail:
        return with_aside(item, article.span)
    # The sender's name, which stood above the article, now ends the mail.
    names = name_words(item.author, item.address)
    spans = add_span(item.set_aside, article.span)
    return replace(item, set_aside=with_signatures(item.text, spans, names))


def _without_turns(item: Item) -> Item:
    found = pasted_conversation(item)
    if not found:
        return item
    return with_aside(item, SetAside(found.start, found.end, "pasted conversation"))
