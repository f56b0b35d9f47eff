// Draws the line plots of forensics_app/report/plots.py, as charts.py does for the window.
#import "style.typ": amber, blue, ink, rule

#let looks = ((blue, none), (amber, (5pt, 2.5pt)), (ink, (1.5pt, 2pt)))
#let pen(n) = (paint: looks.at(n).first(), thickness: 1.4pt, dash: looks.at(n).last(), join: "round")

#let plot(it) = {
  let (width, height, gap) = (180pt, 115pt, 42pt)
  let (low, high) = it.x_range
  let x(value) = gap + width * (value - low) / (high - low)
  let y(share) = height * (1 - share)
  let at(dx, dy, body) = place(top + left, dx: dx, dy: dy, body)
  let centred(dx, dy, body) = at(dx - 70pt, dy, box(width: 140pt, align(center, body)))
  let key((n, series)) = box(box(line(length: 16pt, stroke: pen(n)), baseline: -3pt) + h(4pt) + series.label)
  set text(8pt)
  pad(left: gap, block(width: width, it.curves.enumerate().map(key).join(h(10pt))))
  block(above: 9pt, width: gap + width, height: height + 28pt, {
    for share in (0, 0.25, 0.5, 0.75, 1) {
      at(gap, y(share), line(length: width, stroke: 0.4pt + rule))
      at(0pt, y(share) - 2.6pt, box(width: gap - 5pt, align(right, text(7.2pt)[#int(100 * share)%])))
    }
    for (value, words) in it.ticks {
      at(x(value), height, line(end: (0pt, 3pt), stroke: 0.8pt + rule))
      centred(x(value), height + 7pt, text(7.2pt, words))
    }
    if it.upright_at != none { at(x(it.upright_at), 0pt, line(end: (0pt, height), stroke: 0.8pt + rule)) }
    for (n, series) in it.curves.enumerate().filter(((_, series)) => series.points != ()) {
      let points = series.points.map(((value, share)) => (x(value), y(share)))
      at(0pt, 0pt, curve(stroke: pen(n), curve.move(points.first()), ..points.slice(1).map(curve.line)))
      if series.marked {
        for (dx, dy) in points { at(dx - 2pt, dy - 2pt, circle(radius: 2pt, fill: pen(n).paint)) }
      }
    }
    centred(gap + width / 2, height + 20pt, it.x_label)
    at(4pt, 0pt, rotate(-90deg, reflow: true, box(width: height, align(center, it.y_label))))
  })
}

#let plots(it) = block(breakable: false, inset: (top: 4pt), figure(alt: it.alt, numbering: none, grid(
  columns: (1fr, 1fr),
  align: bottom + left,
  ..it.plots.map(plot),
)))
