// The pages of an evaluation. Its content arrives as JSON, so no name is ever read as markup.
#import "blocks.typ": render
#import "style.typ": accent, breakable, ink, quiet

#let report = json(bytes(sys.inputs.report))

// With no date, the same evaluation gives the same bytes.
#set document(title: report.title, date: none)
#set text(font: report.fonts, fallback: false, size: 9.5pt, fill: ink, hyphenate: false)
#set page(paper: report.paper, margin: 20mm, numbering: "1 of 1")
#show heading: set text(12pt, accent)
#show heading: set block(above: 20pt, below: 9pt)

#text(0.9em, quiet, tracking: 0.08em)[VALIDATION ON LABELLED WRITINGS]
#block(above: 1.1em, below: 0.9em, text(1.7em, accent, strong(breakable(report.title))))
#line(length: 100%, stroke: 0.8pt + accent)

#render(report.body)
