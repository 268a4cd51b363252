// How each kind of element looks. A function gets the element's data, and its children already printed.

#import "style.typ": *

#let mono = ("DejaVu Sans Mono", ..style.fonts)
#let sides = (left: left, center: center, right: right)
#let origins = (ruling: rgb(150, 92, 0), addition: rgb(0, 104, 160))
#let tones = (
  (rgb(176, 32, 32), ("danger", "error", "failure", "bug", "caution")),
  (rgb(160, 92, 0), ("warning", "attention", "important")),
  (rgb(24, 116, 64), ("tip", "hint", "success")),
)

// Headings

#let ruled(weight, above, below, body) = block(
  width: 100%,
  above: above,
  below: below,
  sticky: true,
  breakable: false,
  inset: (bottom: 0.9mm),
  stroke: (bottom: weight + accent),
  body,
)
#let section-title(body) = ruled(0.3mm, 4.6mm, 2mm, title-text(13pt, accent, body))

// A heading's supplement carries its style, and what follows its title but is not in the contents.
#let show-heading(it) = {
  let (look, after) = it.supplement.value
  let body = it.body + after
  set text(size: body-size, weight: "bold")
  if look == "back" {
    ruled(0.8mm, 8mm, 2.5mm, title-text(20pt, accent, body))
  } else if look == "chapter" {
    let banner = (fill: accent, inset: (x: 2.6mm, y: 1.7mm), radius: 1mm, width: 100%, breakable: false)
    block(..banner, above: 7mm, below: 2.6mm, sticky: true, title-text(16pt, white, body))
  } else if look == "section" {
    section-title(body)
  } else if look == "subsection" {
    block(above: 3.2mm, below: 0.9mm, sticky: true, breakable: false, text(10.5pt, body))
  } else {
    block(above: 2.6mm, below: 0.8mm, sticky: true, breakable: false, text(accent, body))
  }
}

#let leader = box(width: 1fr, inset: (x: 1mm), line(length: 100%, stroke: (paint: grey, thickness: 0.4pt, dash: "dotted")))

#let show-contents-entry(it) = {
  set text(small-size, weight: if it.level == 1 { "bold" } else { "regular" })
  let place = it.element.location()
  let words = h((it.level - 1) * 4mm) + it.element.body + leader + str(place.page())
  block(above: if it.level == 1 { 1mm } else { 0.45mm }, below: 0.45mm, link(place, words))
}

// Links

#let anchor-label(key) = label("anchor-" + str(key))

// An anchor in a table's head is printed again on each page, so the first one counts.
#let at-anchor(key, make) = context {
  let found = query(anchor-label(key))
  if found == () { make(here()) } else { make(found.first().location()) }
}
#let page-words(place) = style.page-word.join(str(place.page()))

#let reference(it, body) = {
  if it.key == none { return body }
  at-anchor(it.key, place => {
    let number = it.at("number", default: "")
    let words = if number != "" { number + ",\u{a0}" } + page-words(place)
    let after = if it.at("bracketed", default: false) { ", " + words } else { " (" + words + ")" }
    link(place, body + if it.at("paged", default: true) { text(grey, weight: "regular", style: "normal", after) })
  })
}

// Pictures

#let picture(it) = {
  let (width, height) = it.size.map(length => length * 1mm)
  let alt = if it.alt == "" { none } else { it.alt }
  let drawn = image("art.pdf", page: it.page, width: width, height: height, fit: "stretch", alt: alt)
  // The middle of a picture in a sentence is level with the middle of the letters.
  let placed = box(drawn, baseline: if it.in-line { height / 2 - 0.3em } else { 0pt })
  if "url" in it { link(it.url, placed) } else { placed }
}

#let example(it, parts) = {
  let (title, drawn, words) = parts
  set text(small-size)
  let title = if it.titled { block(below: 1.2mm, title) }
  let above = if it.titled { 3mm } else { 1mm }
  block(width: 100%, fill: tint, inset: 2mm, radius: 1mm, above: above, below: 3mm, breakable: false, if it.beside {
    grid(columns: (auto, 1fr), column-gutter: 2.5mm, drawn, title + par(words))
  } else {
    title + align(center, block(spacing: 1.2mm, drawn)) + par(words)
  })
}

// Tables and lists

#let table-of(it, parts) = {
  set text(it.size * 1pt)
  let cells = it.children.zip(parts).map(((cell, body)) => table.cell(
    x: cell.x,
    y: cell.y,
    colspan: cell.colspan,
    rowspan: cell.rowspan,
    breakable: not it.whole-rows,
    align: sides.at(cell.align, default: start) + if cell.y < it.head { bottom } else if it.pictured { horizon } else { top },
    text(fill: if cell.y < it.head { white } else { black }, weight: if cell.strong { "bold" } else { "regular" }, body),
  ))
  let in-head = it.children.filter(cell => cell.y < it.head).len()
  let has-spans = it.children.any(cell => cell.colspan > 1 or cell.rowspan > 1)
  block(above: 2.2mm, below: 2.6mm, breakable: not it.whole, table(
    columns: it.widths.map(width => width * 1mm),
    inset: (x: it.padding * 1mm, y: 0.75mm),
    stroke: if has-spans { 0.4pt + faint },
    fill: (_, y) => if y < it.head { accent } else if calc.odd(y - it.head) and not has-spans { tint },
    table.hline(y: 0, stroke: 0.25mm + accent),
    ..if in-head > 0 { (table.header(..cells.slice(0, in-head)),) },
    ..cells.slice(in-head),
    table.hline(y: calc.max(..it.children.map(cell => cell.y + cell.rowspan)), stroke: 0.25mm + accent),
  ))
}

#let list-of(it, parts) = {
  set par(spacing: 1mm)
  set block(spacing: 1mm)
  block(above: 1.2mm, below: paragraph-gap, if it.numbering != "" {
    let marker(number) = text(accent, weight: "bold", numbering(if number > 0 { it.numbering } else { "1" } + ".", number))
    let items = it.children.zip(parts).map(((item, body)) => enum.item(item.number, body))
    enum(numbering: marker, body-indent: 1.6mm, spacing: 1mm, ..items)
  } else if it.plain {
    list(marker: [], indent: 0pt, body-indent: 2mm, spacing: 0.7mm, ..parts)
  } else {
    list(marker: ("•", "–").map(mark => text(accent, weight: "bold", mark)), indent: 0.8mm, body-indent: 2.2mm, spacing: 1mm, ..parts)
  })
}

#let note(it, body) = {
  let colour = tones.find(((_, words)) => it.tone in words)
  let colour = if colour == none { accent } else { colour.first() }
  show <note-title>: set text(colour, weight: "bold")
  let inset = (left: 3mm, right: 2.4mm, y: 1.8mm)
  let bar = if style.rtl { (right: 0.9mm + colour) } else { (left: 0.9mm + colour) }
  block(width: 100%, spacing: 2.6mm, inset: inset, stroke: bar, fill: colour.lighten(93%), breakable: not it.whole, body)
}

#let indented(by, body) = if style.rtl { pad(right: by, body) } else { pad(left: by, body) }

#let checkbox(checked) = box(
  width: 0.8em,
  height: 0.8em,
  baseline: 0.08em,
  stroke: 0.6pt,
  radius: 0.1em,
  if checked { place(curve(stroke: 1pt + accent, curve.move((0.15em, 0.42em)), curve.line((0.34em, 0.62em)), curve.line((0.68em, 0.16em)))) },
)

// The kinds that need their children one by one.
#let from-parts = (
  heading: (it, parts) => heading(
    level: it.level,
    outlined: it.listed,
    bookmarked: true,
    supplement: metadata((it.style, parts.slice(1).join())),
    parts.first(),
  ),
  example: example,
  table: table-of,
  list: list-of,
  pictures: (it, parts) => {
    set par(leading: 2mm)
    let row = parts.join(h(2mm, weak: true))
    block(width: 100%, spacing: 2.4mm, sticky: it.at("sticky", default: false), align(sides.at(it.at("align", default: "center")), row))
  },
  beside: (it, parts) => {
    let is-first = it.side == "start" or (it.side == "left") != style.rtl
    let widths = if is-first { (auto, 1fr) } else { (1fr, auto) }
    let level = if it.side == "start" { horizon } else { top }
    let cells = if is-first { parts } else { parts.rev() }
    block(spacing: 2.4mm, grid(columns: widths, column-gutter: 3mm, align: level, ..cells))
  },
  parts: (it, parts) => {
    set text(small-size)
    block(spacing: 2mm, grid(columns: (1fr,) * it.across, column-gutter: 1.5mm, row-gutter: 1.4mm, ..parts))
  },
  part: (it, parts) => block(breakable: false, grid(columns: (auto, 1fr), column-gutter: 1.8mm, align: horizon, ..parts)),
)

// The kinds that wrap their children.
#let from-body = (
  span: (it, body) => body,
  item: (it, body) => body,
  cell: (it, body) => body,
  omitted: (it, body) => none,
  paragraph: (it, body) => if it.at("sticky", default: false) { block(width: 100%, sticky: true, breakable: false, par(body)) } else { par(body) },
  strong: (it, body) => strong(body),
  emphasis: (it, body) => emph(body),
  strike: (it, body) => strike(body),
  underline: (it, body) => underline(body),
  sub: (it, body) => sub(typographic: false, size: 0.75em, body),
  sup: (it, body) => super(typographic: false, size: 0.75em, body),
  mark: (it, body) => highlight(fill: rgb(255, 240, 150), body),
  small: (it, body) => text(smallest-size, body),
  code: (it, body) => text(font: mono, size: smallest-size + 0.5pt, body),
  kbd: (it, body) => box(stroke: 0.5pt + grey, radius: 0.5mm, inset: (x: 0.7mm), outset: (y: 0.2mm), text(font: mono, size: smallest-size, body)),
  accent: (it, body) => text(accent, body),
  grey: (it, body) => text(grey, body),
  origin: (it, body) => text(origins.at(it.origin), weight: "regular", style: "italic", body),
  call-out: (it, body) => text(rgb(style.call-out), weight: "bold", "(" + body + ")"),
  "break": (it, body) => linebreak(),
  checkbox: (it, body) => checkbox(it.checked),
  placeholder: (it, body) => highlight(fill: luma(238), extent: 0.3mm, text(grey, style: "italic", "[" + body + "]")),
  image: (it, body) => picture(it),
  anchor: (it, body) => [#metadata(none)#anchor-label(it.key)],
  anchors: (it, body) => body,
  link: (it, body) => link(it.url, underline(stroke: 0.4pt + grey, offset: 0.15em, body)),
  reference: reference,
  page: (it, body) => at-anchor(it.key, place => link(place, page-words(place))),
  contents-line: (it, body) => if it.key == none { body } else {
    at-anchor(it.key, place => link(place, body + leader + str(place.page())))
  },
  footnote: (it, body) => footnote(numbering: _ => it.mark, h(0.6mm) + body) + h(0.1em),
  footnote-mark: (it, body) => if it.key == none { super(it.mark) } else { at-anchor(it.key, place => link(place, super(it.mark))) },
  divider: (it, body) => block(width: 100%, spacing: 3mm, line(length: 100%, stroke: 0.5pt + faint)),
  quote: (it, body) => {
    let bar = if style.rtl { (right: 0.7mm + faint) } else { (left: 0.7mm + faint) }
    show quote: it => block(width: 100%, spacing: 2.4mm, inset: (y: 0.5mm), stroke: bar, indented(3.4mm, it.body))
    quote(block: true, body)
  },
  note: note,
  note-title: (it, body) => block(sticky: true, below: 1mm, [#par(body)<note-title>]),
  term: (it, body) => block(sticky: true, above: 2mm, below: 0.5mm, par(strong(body))),
  definition: (it, body) => block(above: 0.5mm, indented(5mm, body)),
  figure: (it, body) => block(width: 100%, spacing: 2.6mm, breakable: not it.whole, body),
  caption: (it, body) => block(width: 100%, spacing: 1.4mm, sticky: it.at("sticky", default: false), align(center, text(small-size, grey, style: "italic", body))),
  fixed: (it, body) => {
    // Lines touch, so that box-drawing characters join up.
    show raw: set text(font: mono, size: it.size * 1pt, dir: ltr, top-edge: 0.92em, bottom-edge: -0.24em)
    set par(leading: 0pt)
    set align(left)
    block(width: 100%, spacing: 2.4mm, fill: luma(245), inset: 1.4mm, radius: 0.8mm, breakable: not it.whole, raw(block: true, it.children.join()))
  },
  cover: (it, body) => block(width: 100%, below: 4mm, align(center, body)),
  title: (it, body) => {
    show title: it => ruled(0.8mm, 4mm, 3mm, title-text(22pt, accent, it.body))
    title(body)
  },
  subtitle: (it, body) => block(sticky: true, below: 3mm, par(title-text(14pt, accent, body))),
  contents: (it, body) => block(above: 4.6mm, below: 3mm, breakable: not it.whole, section-title(body) + outline(title: none)),
  own-contents: (it, body) => block(width: 100%, text(small-size, body)),
  key: (it, body) => block(width: 100%, fill: tint, inset: 2mm, radius: 1mm, sticky: true, breakable: false, par(text(small-size, body))),
  reason: (it, body) => block(spacing: 1.2mm, par(text(small-size, body))),
)

#let words-of(string) = {
  // A zero-width space would be copied with the letter before it, so a tiny gap allows the break instead.
  let words = if "\u{200b}" in string { string.split("\u{200b}").join(h(0.01pt)) } else { string }
  if "\u{20e3}" not in string { return words }
  // The digit of a keycap must come from the same font as the key around it.
  show regex("[0-9#*]\u{fe0f}?\u{20e3}"): set text(font: "Noto Emoji")
  words
}

#let printed(it) = {
  if type(it) == str { return words-of(it) }
  let parts = ()
  for child in it.children { parts.push(printed(child)) }
  let body = if it.kind in from-parts { from-parts.at(it.kind)(it, parts) } else { from-body.at(it.kind)(it, [#parts.join()]) }
  if "rtl" in it { body = text(dir: if it.rtl { rtl } else { ltr }, body) }
  if it.kind != "cell" and "align" in it { align(sides.at(it.align), body) } else { body }
}
