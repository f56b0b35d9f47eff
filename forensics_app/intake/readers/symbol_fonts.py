"""The characters that fonts of symbols draw for letters. Word turns a typed ":)" into one."""

_PRIVATE = 0xF000  # Word adds this to a symbol's code
_WINGDINGS = {"J": "☺", "K": "😐", "L": "☹", "ß": "←", "à": "→", "ç": "⇐", "è": "⇒", "ó": "⇔"}
_WINGDINGS |= {"C": "👍", "D": "👎", "û": "✗", "ü": "✓", "§": "▪", "Ø": "➢"}
_SYMBOL = {"·": "•", "®": "→", "¬": "←", "Þ": "⇒", "´": "×", "£": "≤", "³": "≥", "»": "≈"}
_FONTS = {
    font: {ord(letter) + shift: drawn for letter, drawn in table.items() for shift in (0, _PRIVATE)}
    for font, table in (("wingdings", _WINGDINGS), ("symbol", _SYMBOL))
}


def symbols(text: str, font: str) -> str:
    """The text as that font shows it. A symbol that is not known keeps its code."""
    table = _FONTS.get(font.strip().lower())
    return text.translate(table) if table else text
