// Prints an element of any kind. Each kind's function gets the element's data, and its children already printed.

#import "style.typ": *
#import "words.typ": *
#import "headings.typ": *
#import "blocks.typ": *

#let origins = (ruling: rgb(150, 92, 0), addition: rgb(0, 104, 160))
#let unchanged(it, body) = body

// The kinds that need their children one by one.
#let from-parts = (
  heading: heading-of,
  example: example,
  table: table-of,
  list: list-of,
  pictures: picture-row,
  beside: beside,
  gallery: gallery,
  tile: tile,
  parts: parts-list,
  part: (it, parts) => grid(columns: (auto, 1fr), column-gutter: 1.8mm, align: horizon, ..parts),
)

// The kinds that wrap their children.
#let from-body = (
  span: unchanged,
  item: unchanged,
  cell: unchanged,
  anchors: unchanged,
  omitted: (it, body) => none,
  // Within a line
  strong: (it, body) => strong(body),
  emphasis: (it, body) => emph(body),
  strike: (it, body) => strike(body),
  underline: (it, body) => underline(body),
  sub: (it, body) => sub(typographic: false, size: 0.75em, body),
  sup: (it, body) => super(typographic: false, size: 0.75em, body),
  mark: (it, body) => highlight(fill: rgb(255, 240, 150), text(black, body)),
  small: (it, body) => text(smallest-size, body),
  code: (it, body) => context text(font: mono, size: calc.max(smallest-size, 0.86 * text.size), body),
  kbd: (it, body) => key-cap(body),
  accent: (it, body) => text(accent, body),
  coloured: coloured,
  swatch: (it, body) => box(width: 0.9em, height: 0.9em, baseline: 0.1em, fill: rgb(..it.colour), stroke: 0.3pt + grey),
  grey: (it, body) => text(grey, body),
  origin: (it, body) => text(origins.at(it.origin), weight: "regular", style: "italic", body),
  call-out: (it, body) => text(rgb(style.call-out), weight: "bold", "(" + body + ")"),
  "break": (it, body) => linebreak(),
  checkbox: (it, body) => checkbox(it.checked),
  placeholder: (it, body) => highlight(fill: luma(238), extent: 0.3mm, text(grey, style: "italic", "[" + body + "]")),
  image: (it, body) => picture(it),
  // Links
  anchor: (it, body) => [#metadata(none)#anchor-label(it.key)],
  link: (it, body) => link(it.url, underline(stroke: 0.4pt + grey, offset: 0.15em, body)),
  reference: reference,
  page: (it, body) => at-anchor(it.key, target => link(target, page-words(target))),
  contents-line: (it, body) => if it.key == none { body } else { at-anchor(it.key, at => contents-line(at, body)) },
  footnote: (it, body) => footnote(numbering: _ => it.mark, h(0.6mm) + body) + h(0.1em),
  footnote-mark: (it, body) => at-anchor(it.key, target => link(target, super(it.mark))),
  // Blocks
  paragraph: paragraph,
  divider: (it, body) => block(width: 100%, spacing: 3mm, line(length: 100%, stroke: 0.5pt + faint)),
  quote: quotation,
  note: note,
  note-title: (it, body) => block(sticky: true, below: 1mm, [#par(body)<note-title>]),
  term: (it, body) => block(sticky: true, above: 2mm, below: 0.5mm, par(strong(body))),
  definition: (it, body) => block(above: 0.5mm, inset: ((start-side): 5mm), body),
  figure: (it, body) => kept(whole: it.whole, above: 2.6mm, below: 2.6mm, body),
  caption: caption,
  fixed: fixed-width,
  // The book's own parts
  cover: (it, body) => block(width: 100%, below: 4mm, align(center, body)),
  title: (it, body) => book-title(body),
  subtitle: (it, body) => block(sticky: true, below: 3mm, par(title-text(14pt, accent, body))),
  contents: contents,
  own-contents: (it, body) => block(width: 100%, text(small-size, body)),
  key: (it, body) => kept(sticky: true, fill: tint, inset: 2mm, radius: 1mm, par(text(small-size, body))),
  endnote: (it, body) => block(spacing: 1.2mm, text(smallest-size, body)),
  reason: (it, body) => block(spacing: 1.2mm, par(text(small-size, body))),
)

#let printed(it) = {
  if type(it) == str { return words-of(it) }
  let parts = for child in it.children { (printed(child),) } + ()
  let body = if it.kind in from-parts {
    from-parts.at(it.kind)(it, parts)
  } else {
    from-body.at(it.kind)(it, [#parts.join()])
  }
  // The shades of neighbouring blocks meet.
  if "shade" in it {
    let sticky = it.kind == "heading" or it.at("sticky", default: false)
    body = block(width: 100%, fill: rgb(..it.shade), outset: (x: 1mm, y: paragraph-gap / 2 + 0.1mm), sticky: sticky, body)
  }
  if "rtl" in it { body = text(dir: if it.rtl { rtl } else { ltr }, body) }
  if it.kind != "cell" and "align" in it { align(sides.at(it.align), body) } else { body }
}
