// The pages of a report. Its content arrives as JSON, so users' text is never read as markup.
#import "blocks.typ": render
#import "style.typ": accent, breakable, ink, quiet

#let report = json(bytes(sys.inputs.report))
#let logo = json(bytes(sys.inputs.logo))

#set document(title: report.title, author: report.examiner, date: datetime(..report.date))
// No ligatures, hyphens or added spaces: quoted text must print as it was typed.
#set text(
  font: report.fonts,
  fallback: false,
  size: 9.5pt,
  fill: ink,
  lang: "en",
  ligatures: false,
  hyphenate: false,
  cjk-latin-spacing: none,
  // Fixed, so that lines in different scripts stand level.
  top-edge: 0.72em,
  bottom-edge: 0em,
)
#set par(leading: 0.62em, spacing: 1.2em)
#set list(indent: 0.2em, spacing: 0.85em)
#set page(
  paper: report.paper,
  margin: (x: 20mm, top: 20mm, bottom: 20mm),
  header: context if here().page() > 1 { text(7.5pt, quiet, breakable(report.title)) },
  footer: context text(7.5pt, quiet)[
    Penmark report at audit head #report.head…
    #h(1fr)
    Page #counter(page).display("1 of 1", both: true)
  ],
)
#set heading(numbering: "1.1")
#show heading.where(level: 1): set text(13pt, accent)
#show heading.where(level: 1): set block(above: 22pt, below: 10pt)
#show heading.where(level: 2): set text(11pt, accent)
#show heading.where(level: 2): set block(above: 22pt, below: 9pt)

#let first-page = {
  grid(
    columns: (1fr, auto),
    column-gutter: 12pt,
    align: horizon,
    {
      if report.lab != "" { block(below: 0.7em, strong(breakable(report.lab))) }
      text(0.9em, quiet, tracking: 0.08em)[FORENSIC AUTHORSHIP REPORT]
    },
    if logo != none {
      context {
        let picture(..size) = image(bytes(logo), alt: "The lab's logo", ..size)
        let too-wide = measure(picture(height: 12mm)).width > 55mm
        if too-wide { picture(width: 55mm) } else { picture(height: 12mm) }
      }
    },
  )
  block(above: 1.1em, below: 0.9em, text(1.7em, accent, strong(breakable(report.title))))
  line(length: 100%, stroke: 0.8pt + accent)
  render(report.summary)
}

// The summary is read alone, so it shrinks a little before it takes a second page.
#layout(space => {
  let sized(size) = block(width: space.width, text(size, first-page))
  let fits(size) = measure(sized(size)).height <= space.height
  let size = (10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt).find(fits)
  sized(if size == none { 7.5pt } else { size })
})

#pagebreak()
#block(below: 10pt, text(13pt, accent, strong[Contents]))
#outline(title: none, indent: 1.4em)
#if report.abridged {
  text(8pt, quiet)[
    To keep this report readable, some lists and texts are cut short. Each such place is marked
    “Abridged” and says where the rest is. The analysis itself left nothing out for that reason.
  ]
}

#render(report.body)
