// One function for each kind of block that forensics_app/report/blocks.py makes.
#import "plots.typ": plots
#import "style.typ": *

#let ruled-table(it) = block(above: 0.9em, below: 1em, breakable: it.rows.len() > 8, {
  set text(if it.dense { 0.7em } else { 0.86em })
  set par(leading: 0.5em)
  set table.cell(breakable: false)
  let head((title, _, side)) = table.cell(
    align: bottom + if side == "right" { right } else { left },
    stroke: (bottom: 0.7pt + accent),
    text(accent, strong(cell(title))),
  )
  let row(values) = if values.len() == 1 {
    // A heading within the table, which moves to the next page with its rows.
    let title = strong(cell(values.first()))
    table.header(level: 2, table.cell(colspan: it.columns.len(), align: left, fill: wash, title))
  } else { values.map(cell) }
  table(
    columns: it.columns.map(((_, share, _)) => if share == 0 { auto } else { share * 1fr }),
    align: it.columns.map(column => top + if column.last() == "right" { right } else { left }),
    inset: if it.dense { (x: 3pt, y: 2pt) } else { (x: 4.5pt, y: 4pt) },
    stroke: (x: none, top: none, bottom: 0.3pt + rule),
    table.header(..it.columns.map(head)),
    ..it.rows.map(row).flatten(),
  )
})

#let panel(it) = block(
  width: 100%,
  above: 0.8em,
  below: 0.8em,
  inset: (x: 1em, y: 0.8em),
  breakable: false,
  sticky: it.body == "",
  fill: (finding: wash, warning: caution).at(it.tone),
  stroke: (left: 2.5pt + (finding: accent, warning: orange).at(it.tone)),
  {
    set par(spacing: 0.7em)
    let size = if it.tone == "finding" { 1.12em } else { 1em }
    if it.about != "" { block(sticky: true, below: 0.7em, text(0.86em, quiet, cell(it.about))) }
    block(below: 0.7em, text(size, strong(cell(it.title))))
    if it.body != "" { cell(it.body) }
  },
)

// Each candidate's bar on the verbal scale, between their name and their ratio.
#let ranking(it) = block(breakable: false, sticky: true, {
  set text(8.2pt)
  let (width, pitch, above) = (280pt, 16pt, 24pt)
  let height = pitch * it.rows.len()
  let x(ratio) = width / 2 * (1 + ratio / it.reach)
  let span(from, to, top, tall, fill) = place(
    dx: x(calc.min(from, to)),
    dy: above + top,
    rect(width: calc.abs(x(to) - x(from)), height: tall, fill: fill),
  )
  let upright(at, stroke) = place(dx: x(at), dy: above, line(end: (0pt, height), stroke: stroke))
  let centred(at, top, size, body) = place(
    dx: x(at) - 130pt,
    dy: top,
    box(width: 260pt, height: 16pt, align(center + bottom, par(leading: 0.3em, text(size, body)))),
  )
  let chart = box(width: width, height: above + height + 28pt, {
    for (step, (inner, outer, words)) in it.bands.enumerate() {
      for side in (-1, 1) {
        if calc.even(step) { span(side * inner, side * outer, 0pt, height, wash) }
        let size = if it.reach > 3 { 5pt } else { 6.4pt }
        centred(side * (inner + outer) / 2, above - 19pt, size, words.replace(" ", "\n"))
      }
    }
    for (at, row) in it.rows.enumerate().filter(((_, row)) => row.length != none) {
      let fill = if row.length <= 0 { amber } else if row.named { blue } else { grey }
      span(0, row.length, pitch * (at + 0.22), pitch * 0.56, fill)
    }
    upright(0, 0.8pt + ink)
    upright(it.threshold, (paint: ink, thickness: 1pt, dash: (3pt, 2pt)))
    for (at, words) in it.ticks { centred(at, above + height - 6pt, 7.2pt, words) }
    let key = "Likelihood ratio: against to the left, for to the right. Dashed: threshold."
    centred(0, above + height + 7pt, 7.2pt, key)
  })
  let one-line(body) = layout(space => {
    if measure(body).width <= space.width { body } else {
      text(6.5pt, box(height: pitch, clip: true, par(leading: 0.3em, body)))
    }
  })
  let column(title, side, cells) = grid(
    columns: 100%,
    rows: (above,) + (pitch,) * cells.len(),
    align: side + horizon,
    text(accent, strong(title)),
    ..cells,
  )
  grid(
    columns: (1fr, width, 36pt, if it.second == none { 0pt } else { 40pt }),
    column-gutter: (6pt, 6pt, 0pt),
    column("Candidate", left, it.rows.map(row => one-line(cell(row.name)))),
    chart,
    column("Ratio", right, it.rows.map(row => row.ratio)),
    if it.second != none { column(it.second, right, it.rows.map(row => text(quiet, row.second))) },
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
    columns: (29%, 1fr),
    column-gutter: 8pt,
    row-gutter: 0.6em,
    ..it.lines.map(line).flatten(),
  )
})

#let verbatim(it) = block(breakable: it.long, sticky: it.leads, below: 1em, stroke: (y: 0.5pt + rule), inset: (y: 6pt), {
  let side = if it.rtl { right } else { left }
  let line((at, (typed, runs))) = (
    text(7.5pt, if typed { ink } else { quiet }, weight: if typed { 700 } else { 400 }, str(at)),
    context text(
      8.6pt,
      font: ("Noto Mono",) + text.font,
      dir: if it.rtl { rtl } else { ltr },
      cell(runs),
    ),
  )
  grid(
    columns: (gutter - 10pt, 1fr),
    column-gutter: 10pt,
    row-gutter: 0.62em,
    align: (right, side),
    ..it.lines.enumerate(start: it.first).map(line).flatten(),
  )
})

#let beside(it) = block(breakable: false, above: 0.7em, below: 1.1em, inset: (left: gutter), {
  let side((whose, title, body)) = {
    block(below: 0.7em, text(0.8em, accent, tracking: 0.04em, strong(upper(whose))))
    if title != "" { block(below: 0.7em, strong(cell(title))) }
    text(0.92em, cell(body))
  }
  let (examiner, computed) = it.sides.map(side)
  grid(
    columns: (1fr, 1fr),
    column-gutter: 6pt,
    row-gutter: 4pt,
    inset: 7pt,
    grid.cell(stroke: 1pt + accent, examiner),
    grid.cell(fill: wash, computed),
    ..if it.difference != "" { (grid.cell(colspan: 2, fill: caution, strong(it.difference)),) },
  )
})

#let picture(it) = block(breakable: false, sticky: it.lines > 0, {
  let shown = image(bytes(it.data.svg), format: "svg", width: it.data.width * 1pt, alt: it.alt)
  block(stroke: 0.5pt + rule, inset: 0.5pt, below: 0.8em, shown)
  text(0.86em, quiet, cell(it.caption))
})

#let signature(it) = block(breakable: false, {
  let blank((name, value)) = block(
    width: 100%,
    stroke: (bottom: 0.5pt + quiet),
    inset: (top: 24pt, bottom: 4pt),
    text(8pt, quiet, name) + h(8pt) + cell(value),
  )
  pad(left: gutter, grid(columns: 70%, ..it.lines.map(blank)))
})

// An evaluation's paragraphs have no numbers.
#let paragraph(it) = block(sticky: it.leads, spacing: 1.1em, if "number" in it {
  grid(columns: (gutter, 1fr), text(quiet, it.number), cell(it.text))
} else { cell(it.text) })

#let kinds = (
  heading: it => {
    if it.new_page { pagebreak(weak: true) }
    let numbering = if "number" in it { "1" }
    heading(level: it.level, numbering: numbering, cell(it.text))
  },
  label: it => block(sticky: true, above: 1.5em, below: 0.8em, text(accent, strong(cell(it.text)))),
  paragraph: paragraph,
  caption: it => block(sticky: it.leads, above: 1em, text(0.86em, quiet, cell(it.text))),
  bullets: it => list(indent: gutter, ..it.items.map(cell)),
  facts: it => block(breakable: false, grid(
    columns: (auto, 1fr),
    column-gutter: 12pt,
    row-gutter: 0.7em,
    ..it.pairs.map(((name, value)) => (text(quiet, cell(name)), cell(value))).flatten(),
  )),
  figure: plots,
  table: ruled-table,
  panel: panel,
  ranking: ranking,
  specimen: specimen,
  concordance: concordance,
  verbatim: verbatim,
  beside: beside,
  picture: picture,
  signature: signature,
)

#let render(blocks) = for it in blocks { kinds.at(it.kind)(it) }
