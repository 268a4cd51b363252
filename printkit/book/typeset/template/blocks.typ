// Tables, lists, boxes and rows of pictures. `widths.py` allows for their insets.

#import "style.typ": *
#import "words.typ": mono

#let tones = (
  (rgb(176, 32, 32), ("danger", "error", "failure", "bug", "caution")),
  (rgb(160, 92, 0), ("warning", "attention", "important")),
  (rgb(24, 116, 64), ("tip", "hint", "success")),
)

#let paragraph(it, body) = {
  if it.at("sticky", default: false) { kept(above: auto, sticky: true, par(body)) } else { par(body) }
}

#let table-of(it, parts) = {
  set text(it.size * 1pt)
  let cells = for (cell, body) in it.children.zip(parts) {
    let is-head = cell.y < it.head
    let level = if is-head { bottom } else if it.pictured { horizon } else { top }
    // An empty cell is as high as a line, so that a diagram of coloured cells keeps its shape.
    let body = if cell.children == () { box(height: 1.12em) } else { body }
    let printed = table.cell(
      x: cell.x,
      y: cell.y,
      colspan: cell.colspan,
      rowspan: cell.rowspan,
      breakable: not it.whole-rows,
      fill: if cell.fill == none { auto } else { rgb(..cell.fill) },
      align: sides.at(cell.align, default: start) + level,
      text(fill: if is-head { white } else { black }, weight: if cell.strong { "bold" } else { "regular" }, body),
    )
    (printed,)
  }
  let in-head = it.children.filter(cell => cell.y < it.head).len()
  // Stripes would blur merged cells, and could be taken for the author's own colours.
  let is-ruled = it.children.any(cell => cell.colspan > 1 or cell.rowspan > 1 or cell.fill != none)
  kept(whole: it.whole, above: 2.2mm, below: 2.6mm, table(
    columns: it.widths.map(width => width * 1mm),
    inset: (x: it.padding * 1mm, y: 0.75mm),
    stroke: if is-ruled { 0.4pt + faint },
    fill: (_, y) => if y < it.head { accent } else if calc.odd(y - it.head) and not is-ruled { tint },
    table.hline(y: 0, stroke: 0.25mm + accent),
    ..if in-head > 0 { (table.header(repeat: it.repeats-head, ..cells.slice(0, in-head)),) },
    ..cells.slice(in-head),
    table.hline(y: calc.max(..it.children.map(cell => cell.y + cell.rowspan)), stroke: 0.25mm + accent),
  ))
}

#let list-of(it, parts) = {
  set par(spacing: 1mm + style.leading * body-size)
  set block(spacing: 1mm)
  let marked(mark) = text(accent, weight: "bold", mark)
  block(above: 1.2mm, below: paragraph-gap, if it.numbering != "" {
    let marker(number) = marked(numbering(if number > 0 { it.numbering } else { "1" } + ".", number))
    let items = it.children.zip(parts).map(((item, body)) => enum.item(item.number, body))
    enum(numbering: marker, body-indent: 1.6mm, spacing: 1mm, ..items)
  } else if it.plain {
    list(marker: [], indent: 0pt, body-indent: 2mm, spacing: 0.7mm, ..parts)
  } else {
    list(marker: ("•", "–").map(marked), indent: 0.8mm, body-indent: 2.2mm, spacing: 1mm, ..parts)
  })
}

#let note(it, body) = {
  let tone = tones.find(((_, words)) => it.tone in words)
  let colour = if tone == none { accent } else { tone.first() }
  show <note-title>: set text(colour, weight: "bold")
  let look = (inset: (x: 2.8mm, y: 1.8mm), stroke: ((start-side): 0.9mm + colour), fill: colour.lighten(93%))
  kept(whole: it.whole, above: 2.6mm, below: 2.6mm, ..look, body)
}

#let quotation(it, body) = {
  let look = (inset: ((start-side): 3.4mm, y: 0.5mm), stroke: ((start-side): 0.7mm + faint))
  show quote: it => block(width: 100%, spacing: 2.4mm, ..look, it.body)
  quote(block: true, body)
}

#let fixed-width(it, body) = {
  // Lines touch, so that box-drawing characters join up.
  show raw: set text(font: mono, size: it.size * 1pt, dir: ltr, top-edge: 0.92em, bottom-edge: -0.24em)
  set par(leading: 0pt)
  set align(left)
  let look = (fill: luma(245), inset: 1.4mm, radius: 0.8mm)
  kept(whole: it.whole, above: 2.4mm, below: 2.4mm, ..look, raw(block: true, it.children.join()))
}

#let caption(it, body) = block(
  width: 100%,
  spacing: 1.4mm,
  sticky: it.at("sticky", default: false),
  align(center, text(small-size, grey, style: "italic", body)),
)

#let picture-row(it, parts) = {
  set par(leading: 2mm)
  let row = align(sides.at(it.at("align", default: "center")), parts.join(h(2mm, weak: true)))
  block(width: 100%, spacing: 2.4mm, sticky: it.at("sticky", default: false), row)
}

#let gallery(it, parts) = {
  let cells = parts.map(tile => grid.cell(breakable: false, align: center, tile))
  block(spacing: 2.4mm, grid(columns: (1fr,) * it.across, column-gutter: 2mm, row-gutter: 2.6mm, ..cells))
}

#let tile(it, parts) = block(below: 0.8mm, parts.first()) + text(small-size, parts.last())

#let beside(it, parts) = {
  let is-first = it.side in ("start", start-side)
  block(spacing: 2.4mm, grid(
    columns: if is-first { (auto, 1fr) } else { (1fr, auto) },
    column-gutter: 3mm,
    align: if it.side == "start" { horizon } else { top },
    ..if is-first { parts } else { parts.rev() },
  ))
}

#let example(it, parts) = {
  let (title, drawn, words) = parts
  set text(small-size)
  let title = if it.titled { block(below: 1.2mm, title) }
  kept(above: if it.titled { 3mm } else { 1mm }, below: 3mm, fill: tint, inset: 2mm, radius: 1mm, if it.beside {
    grid(columns: (auto, 1fr), column-gutter: 2.5mm, drawn, title + par(words))
  } else {
    title + align(center, block(spacing: 1.2mm, drawn)) + par(words)
  })
}

#let parts-list(it, parts) = {
  set text(small-size)
  let cells = parts.map(part => grid.cell(breakable: false, part))
  block(spacing: 2mm, grid(columns: (1fr,) * it.across, column-gutter: 2.5mm, row-gutter: 1.4mm, ..cells))
}
