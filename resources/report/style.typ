// Colours, and the styles of runs of text.
#let ink = rgb("#1c2330")
#let quiet = rgb("#555e6d")
#let accent = rgb("#173a5e")
#let rule = rgb("#c5cad3")
#let wash = rgb("#f1f3f6")
#let blue = rgb("#0b5fa5")
#let orange = rgb("#a85700")

#let long-word = regex("[^\s␣]{22,}")

// Lets a long address or file name wrap, without adding a character to it.
#let breakable(words) = {
  show long-word: it => it.text.clusters().chunks(7).map(array.join).join(box())
  // Set apart, so that the signs for spaces can be counted and a line can end between them.
  show "␣": it => text(quiet, it) + box(width: 0.08em)
  words
}

#let band = (top-edge: 0.9em, bottom-edge: -0.25em)

// The underlines differ in pattern, so that for and against survive a grey photocopy.
#let lit(words, fill, stroke) = highlight(
  fill: fill,
  ..band,
  underline(stroke: stroke, offset: 0.27em, evade: false, words),
)

#let styles = (
  plain: breakable,
  strong: words => strong(breakable(words)),
  quiet: words => text(quiet, breakable(words)),
  hash: words => text(font: ("Noto Mono", "Last Resort High-Efficiency"), size: 0.81em, words),
  "for": words => lit(breakable(words), rgb("#d3e6f8"), 1pt + blue),
  against: words => lit(
    breakable(words),
    rgb("#fdebd0"),
    (paint: orange, thickness: 1.2pt, dash: "dotted"),
  ),
  // Most scripts have no bold here, so a use is shaded as well.
  use: words => highlight(fill: rgb("#e4e7ec"), ..band, strong(breakable(words))),
  mark: number => super(typographic: false, size: 0.65em, text(quiet, number)),
)

// A cell is a string, or a list of (style, string).
#let cell(value) = if type(value) == str { breakable(value) } else {
  for (style, words) in value { styles.at(style)(words) }
}
