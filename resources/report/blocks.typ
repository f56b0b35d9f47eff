// One function for each kind of block that forensics_app/report/blocks.py makes.
#import "style.typ": accent, cell, orange, quiet, rule, strokes, styles, tinted, underlined, wash

#let ruled-table(it) = block(above: 0.9em, below: 1em, breakable: it.rows.len() > 8, {
  set text(if it.dense { 0.7em } else { 0.86em })
  set par(leading: 0.5em)
  table(
    columns: it.columns.map(((_, share, _)) => if share == 0 { auto } else { share * 1fr }),
    align: (x, y) => {
      (if it.columns.at(x).last() == "right" { right } else { left }) + (
        if y == 0 { bottom } else { top }
      )
    },
    inset: if it.dense { (x: 3pt, y: 2pt) } else { (x: 4.5pt, y: 4pt) },
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + accent } else { 0.3pt + rule }),
    table.header(..it.columns.map(column => text(accent, strong(column.first())))),
    ..it.rows.map(row => row.map(value => table.cell(breakable: false, cell(value)))).flatten(),
  )
})

#let panel(it) = block(
  width: 100%,
  above: 0.8em,
  below: 0.8em,
  inset: (x: 1em, y: 0.8em),
  breakable: it.tone == "examiner",
  sticky: it.tone == "finding",
  fill: (finding: wash, warning: rgb("#fdebd0"), examiner: none).at(it.tone),
  stroke: (left: 2.5pt + (finding: accent, warning: orange, examiner: rule).at(it.tone)),
  {
    set par(spacing: 0.7em)
    let size = if it.tone == "finding" { 1.12em } else { 1em }
    if it.about != "" { block(sticky: true, below: 0.7em, text(0.86em, quiet, cell(it.about))) }
    if it.title != "" { block(below: 0.7em, text(size, strong(cell(it.title)))) }
    cell(it.body)
  },
)

// The chart has no names in it. They are set here, level with its rows.
#let ranking(it) = block(breakable: false, sticky: true, {
  set text(8.2pt)
  let one-line(body) = layout(space => {
    let wide = measure(body).width
    if wide <= space.width { body } else {
      text(6.5pt, box(height: it.row * 1pt, clip: true, par(leading: 0.3em, body)))
    }
  })
  let column(title, side, cells) = grid(
    columns: 100%,
    rows: (it.above * 1pt,) + (it.row * 1pt,) * cells.len(),
    align: side + horizon,
    text(accent, strong(title)),
    ..cells,
  )
  grid(
    columns: (1fr, it.width * 1pt, 36pt, if it.second == none { 0pt } else { 40pt }),
    column("Candidate", left, it.rows.map(row => one-line(cell(row.at(0))))),
    image(bytes(it.svg), format: "svg", width: 100%, alt: "The ratios on the verbal scale"),
    column("Ratio", right, it.rows.map(row => row.at(1))),
    if it.second != none { column(it.second, right, it.rows.map(row => text(quiet, row.at(2)))) },
  )
})

#let specimen(it) = block(width: 100%, inset: 10pt, stroke: 0.5pt + rule, breakable: it.long, {
  set text(10pt, dir: if it.rtl { rtl } else { ltr })
  set par(leading: 0.85em)
  for (style, words, depth) in it.runs {
    tinted(if style in strokes { underlined(words, style) } else { styles.at(style)(words) }, depth)
  }
})

#let concordance(it) = block(breakable: false, above: 1.1em, {
  set text(0.86em)
  let line((id, runs)) = (
    pad(left: 1em, text(0.9em, quiet, cell(id))),
    block(width: 100%, text(dir: if it.rtl { rtl } else { ltr }, cell(runs))),
  )
  block(below: 0.8em, cell(it.title))
  grid(
    columns: (26%, 1fr),
    column-gutter: 8pt,
    row-gutter: 0.6em,
    ..it.lines.map(line).flatten(),
  )
})

#let declaration(it) = block(breakable: false, above: 22pt, {
  heading(it.title)
  enum(spacing: 0.7em, ..it.items)
  let blank((name, value)) = block(
    width: 100%,
    stroke: (bottom: 0.5pt + quiet),
    inset: (top: 22pt, bottom: 4pt),
    text(8pt, quiet, name) + h(8pt) + cell(value),
  )
  grid(columns: (1fr, 1fr), column-gutter: 20pt, row-gutter: 6pt, ..it.lines.map(blank))
})

#let kinds = (
  heading: it => {
    if it.new_page { pagebreak(weak: true) }
    heading(level: it.level, cell(it.text))
  },
  label: it => block(sticky: true, above: 1.5em, below: 0.8em, text(accent, strong(cell(it.text)))),
  paragraph: it => if it.leads { block(sticky: true, cell(it.text)) } else { par(cell(it.text)) },
  caption: it => block(sticky: it.leads, above: 1em, text(0.86em, quiet, cell(it.text))),
  bullets: it => list(..it.items.map(cell)),
  facts: it => block(breakable: false, grid(
    columns: (auto, 1fr),
    column-gutter: 12pt,
    row-gutter: 0.7em,
    ..it.pairs.map(((name, value)) => (text(quiet, name), cell(value))).flatten(),
  )),
  figure: it => image(bytes(it.svg), format: "svg", width: 100%, alt: it.alt),
  table: ruled-table,
  panel: panel,
  ranking: ranking,
  specimen: specimen,
  concordance: concordance,
  declaration: declaration,
)

#let render(blocks) = for it in blocks { kinds.at(it.kind)(it) }
