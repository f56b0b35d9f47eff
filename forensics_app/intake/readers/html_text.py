"""HTML as the text that was typed: no bullets, padding or link targets are added to it."""

import re
from typing import Any

from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.symbol_fonts import symbols
from forensics_app.intake.readers.text_builder import TextBuilder
from forensics_app.intake.set_aside.contact_blocks import SIGNATURE, is_card_line
from forensics_app.intake.set_aside.quotations import EARLIER, QUOTATION

FURNITURE = "page furniture"

_UNSEEN = lazy_pattern("head|title|script|style|template|noscript|svg|select|iframe|xml")
_HIDDEN = lazy_pattern(r"(?i)display\s*:\s*none|mso-list\s*:\s*ignore")  # the second is a bullet
_BLOCK = lazy_pattern(
    "p|div|li|ul|ol|dl|dt|dd|h[1-6]|tr|td|th|table|caption|pre|blockquote|hr|section|article|main"
    "|header|footer|nav|aside|form|figure|figcaption|address|center"
)
_PARAGRAPH = lazy_pattern("p|h[1-6]")
_SPACES = lazy_pattern(r"[ \t\r\n\f]+")
_KEEPS_SPACES = lazy_pattern(r"(?i)white-space\s*:\s*(pre|break-spaces)")
_EMOJI = lazy_pattern("[\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+")
_FONT = lazy_pattern(r"(?i)font-family\s*:\s*[\"']?([\w ]+)")
_FURNITURE_TAG = lazy_pattern("nav|footer|aside|button")
_FURNITURE = lazy_pattern(
    r"(?i)(?:^|\s)(?:navigation|banner|contentinfo|sidebar|navbar|breadcrumbs?"
    r"|cookie-?(?:banner|consent|notice))(?:\s|$)"
)
# Gmail's button for indenting makes a blockquote with no bar beside it.
_INDENT = lazy_pattern(r"(?i)(?!.*border-left).*border\s*:\s*none")
# Classes and ids, as mail programs and forums write them. Outlook prefixes "x_" to those it quotes.
_QUOTE = lazy_pattern(
    r"(?i)(?:^|[\s_])(?:gmail_attr|yahoo_quoted|moz-forward-container"
    r"|protonmail_quote|quote|quoted|bbcode_quote|quotecontent|quotetitle)(?:\s|$)"
)
_SIGNATURE = lazy_pattern(r"(?i)signature")
_HISTORY_FOLLOWS = lazy_pattern("divRplyFwdMsg|appendonsend|stopSpelling|OLK_SRC_BODY_SECTION")
_OUTLOOK_RULE = lazy_pattern(r"(?i)border-top:\s*solid #(?:E1E1E1|B5C4DF) 1\.0pt;\s*padding:\s*3")


def parse_html(source: str) -> Any:
    """The root element of a page or a fragment."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    # The parser drops whatever follows the first closing tag of a page; a browser shows it.
    root = etree.fromstring(re.sub(r"(?i)</(html|body)\s*>", "", source).encode() or b" ", parser)
    return etree.Element("html") if root is None else root


def read_html(source: str) -> TextBuilder:
    """The text of a page or a mail, with its quotations and signatures marked."""
    return element_text(parse_html(source))


def element_text(element: Any, keeps_spaces: bool = False, spaced: bool = True) -> TextBuilder:
    """The text within an element. Unless `spaced`, no blank line follows a paragraph."""
    page = TextBuilder()
    _Flow(page, spaced).render(element, keeps_spaces)
    return page


def _own_text(element: Any) -> str:
    """An element's text, with any emoji that it shows as a picture or in a font of symbols."""
    if element.tag in ("img", "emoji"):
        shown: str = element.get("alt", "")
        return shown if _EMOJI.fullmatch(shown) else ""
    font = _FONT.search(element.get("style", ""))
    return symbols(element.text or "", font[1] if font else element.get("face", ""))


def _is_hidden(element: Any) -> bool:
    return "hidden" in element.attrib or _HIDDEN.search(element.get("style", "")) is not None


def _opens_history(element: Any) -> bool:
    ruled = _OUTLOOK_RULE.search(element.get("style", "")) and ":" in "".join(element.itertext())
    return bool(ruled or _HISTORY_FOLLOWS.search(element.get("id", "")))


def _reason(element: Any) -> str | None:
    if element.tag in ("html", "body", "main", "article"):
        return None
    labels = " ".join(element.get(name, "") for name in ("class", "id", "role"))
    if "gmail_quote" in labels:
        # Gmail keeps inline answers in this wrapper, between its blockquotes. A forward has none.
        answered = element.tag != "blockquote" and element.find("blockquote") is not None
        return None if answered else QUOTATION
    if _QUOTE.search(labels):
        return QUOTATION
    if element.tag == "blockquote":
        indent = element.get("type") != "cite" and _INDENT.match(element.get("style", ""))
        return None if indent else QUOTATION
    masthead = element.tag == "header" and element.getparent().tag == "body"
    if (
        _FURNITURE_TAG.fullmatch(element.tag)
        or _FURNITURE.search(labels)
        or (masthead and element.find(".//a") is not None)
    ):
        return FURNITURE
    return "struck out" if element.tag == "del" else None


def _signature(element: Any, page: TextBuilder, start: int) -> str | None:
    """The reason, if the element is a signature.

    People also type their message into the signature's box, above all in Outlook and on iPhones.
    """
    if start and _SIGNATURE.search(element.get("class", "")):
        return SIGNATURE
    if start and _SIGNATURE.search(element.get("id", "")):
        lines = [line.strip() for line in page.since(start).splitlines() if line.strip()]
        return SIGNATURE if lines and is_card_line(lines[0]) and len(lines) > 1 else None
    return None


class _Flow:
    """Collapses white space as a browser does. Typed double spaces arrive as &nbsp;, and stay."""

    def __init__(self, page: TextBuilder, spaced: bool) -> None:
        self._page, self._spaced = page, spaced
        self._gap = ""  # white space that is written only if more text follows

    def render(self, root: Any, keeps_spaces: bool) -> None:
        from lxml import etree

        page, history = self._page, None
        opened = [(0, keeps_spaces)]  # where each began, and if it keeps spaces
        walker = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
        for event, element in walker:
            if event == "start":
                style = element.get("style", "")
                keeps = opened[-1][1] or element.tag == "pre" or bool(_KEEPS_SPACES.search(style))
                self._edge(element)
                opened.append((page.size, keeps))
                if history is None and _opens_history(element):
                    history = page.size
                if _UNSEEN.fullmatch(element.tag) or _is_hidden(element):
                    walker.skip_subtree()
                elif element.tag == "br":
                    page.write(self._gap.strip(" ") + "\n" if page.size else "")
                    self._gap = ""
                else:
                    self._write(_own_text(element), keeps)
                continue
            if event == "end":
                start, _ = opened.pop()
                if reason := _reason(element) or _signature(element, page, start):
                    page.mark(start, reason)
                self._edge(element)
            if element is not root:
                self._write(element.tail, opened[-1][1])
        if history is not None:
            page.mark(history, EARLIER)

    def _edge(self, element: Any) -> None:
        if _BLOCK.fullmatch(element.tag) and self._page.size:
            self._page.end_line()
            # Outlook makes a paragraph of every line.
            spaced = _PARAGRAPH.fullmatch(element.tag) and "Mso" not in element.get("class", "")
            self._gap = "\n" if spaced and self._spaced else self._gap.strip(" ")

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
