"""HTML as the text that was typed: no bullets, padding or link targets are added to it."""

import re
from typing import Any

from forensics_app.intake.page import Page
from forensics_app.intake.quotes import EARLIER, QUOTATION
from forensics_app.intake.signoffs import SIGNATURE

_UNSEEN = re.compile("head|title|script|style|template|noscript|svg|select|iframe|xml")
_HIDDEN = re.compile(r"(?i)display\s*:\s*none")
_BLOCK = re.compile(
    "p|div|li|ul|ol|dl|dt|dd|h[1-6]|tr|td|th|table|caption|pre|blockquote|hr|section|article|main"
    "|header|footer|nav|aside|form|figure|figcaption|address|center"
)
_PARAGRAPH = re.compile("p|h[1-6]")
_SPACES = re.compile(r"[ \t\r\n\f]+")
_KEEPS_SPACES = re.compile(r"(?i)white-space\s*:\s*(pre|break-spaces)")
_BY_TAG = {
    "blockquote": QUOTATION,
    "del": "struck out",
    "nav": "page furniture",
    "footer": "page furniture",
    "button": "page furniture",
}
# Classes and ids, as mail programs and forums write them. Outlook prefixes "x_" to those it quotes.
_QUOTE = re.compile(
    r"(?i)(?:^|[\s_])(?:gmail_attr|yahoo_quoted|moz-forward-container"
    r"|protonmail_quote|quote|quoted|bbcode_quote|quotecontent|quotetitle)(?:\s|$)"
)
_SIGNATURE = re.compile(r"(?i)signature")
_HISTORY_FOLLOWS = re.compile("divRplyFwdMsg|appendonsend|stopSpelling|OLK_SRC_BODY_SECTION")


def read_html(source: str) -> Page:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    # The parser drops whatever follows the first closing tag of a page; a browser shows it.
    root = etree.fromstring(re.sub(r"(?i)</(html|body)\s*>", "", source).encode() or b" ", parser)
    page = Page()
    if root is not None:
        _Flow(page).render(root)
    return page


def _reason(element: Any) -> str | None:
    labels = f"{element.get('class', '')} {element.get('id', '')}"
    if "gmail_quote" in labels:
        # Gmail keeps inline answers in this wrapper, between its blockquotes. A forward has none.
        answered = element.tag != "blockquote" and element.find("blockquote") is not None
        return None if answered else QUOTATION
    if _QUOTE.search(labels):
        return QUOTATION
    return SIGNATURE if _SIGNATURE.search(labels) else _BY_TAG.get(element.tag)


class _Flow:
    """Collapses white space as a browser does. Typed double spaces arrive as &nbsp;, and stay."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._gap = ""  # white space that is written only if more text follows

    def render(self, root: Any) -> None:
        from lxml import etree

        page, history = self._page, None
        opened: list[tuple[int, bool]] = [(0, False)]  # where each began, and if it keeps spaces
        walker = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
        for event, element in walker:
            if event == "start":
                style = element.get("style", "")
                keeps = opened[-1][1] or element.tag == "pre" or bool(_KEEPS_SPACES.search(style))
                self._edge(element)
                opened.append((page.size, keeps))
                if history is None and _HISTORY_FOLLOWS.search(element.get("id", "")):
                    history = page.size
                if _UNSEEN.fullmatch(element.tag) or _HIDDEN.search(style):
                    walker.skip_subtree()
                elif element.tag == "br":
                    page.write(self._gap.strip(" ") + "\n" if page.size else "")
                    self._gap = ""
                else:
                    self._write(element.text, keeps)
                continue
            if event == "end":
                start, _ = opened.pop()
                if reason := _reason(element):
                    page.mark(start, reason)
                self._edge(element)
            self._write(element.tail, opened[-1][1])
        if history is not None:
            page.mark(history, EARLIER)

    def _edge(self, element: Any) -> None:
        if _BLOCK.fullmatch(element.tag) and self._page.size:
            self._page.end_line()
            # Outlook makes a paragraph of every line.
            spaced = _PARAGRAPH.fullmatch(element.tag) and "Mso" not in element.get("class", "")
            self._gap = "\n" if spaced else self._gap.strip(" ")

    def _write(self, text: str | None, keeps_spaces: bool) -> None:
        if not text:
            return
        text = text if keeps_spaces else _SPACES.sub(" ", text)
        words = text if keeps_spaces else text.strip(" ")
        if not keeps_spaces and text[0] == " " and self._page.last != "\n":
            self._gap = self._gap or " "
        if words:
            self._page.write(self._gap + words.replace("\xa0", " "))
            self._gap = " " if text[-1] == " " and not keeps_spaces else ""
