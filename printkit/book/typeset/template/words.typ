// What stands within a line: words, links and pictures.

#import "style.typ": *

#let mono = ("DejaVu Sans Mono", ..style.fonts)

#let words-of(string) = {
  // A zero-width space would be copied with the letter before it, so a tiny gap allows the break instead.
  let words = if "\u{200b}" in string { string.split("\u{200b}").join(h(0.01pt)) } else { string }
  if "\u{20e3}" not in string { return words }
  // The digit of a keycap must come from the same font as the key around it.
  show regex("[0-9#*]\u{fe0f}?\u{20e3}"): set text(font: "Noto Emoji")
  words
}

#let coloured(it, body) = {
  let words = text(rgb(..it.ink), body)
  if "highlight" in it { highlight(fill: rgb(..it.highlight), extent: 0.2mm, words) } else { words }
}

// Prints the emoji that `emoji.py` lists in their colours. A sequence of joined emoji is matched whole, and left alone.
#let with-coloured-emoji(body) = {
  if style.emoji.len() == 0 { return body }
  show regex("\p{Extended_Pictographic}(\u{fe0f}|\u{200d}\p{Extended_Pictographic})*"): it => {
    if it.text not in style.emoji { return it }
    let (ink, fill, silhouette) = style.emoji.at(it.text)
    let behind = if silhouette != () {
      box(place(polygon(fill: rgb(..fill), ..silhouette.map(((x, y)) => (x * 1em, y * 1em)))))
    }
    box(text(dir: ltr, font: "Noto Emoji", weight: "regular", fill: rgb(..ink), behind + it))
  }
  body
}

#let anchor-label(key) = label("anchor-" + str(key))

// Gives `make` the place of an anchor. One in a table's head is printed again on each page, so the first counts.
#let at-anchor(key, make) = context {
  let found = query(anchor-label(key))
  make(if found == () { here() } else { found.first().location() })
}

#let page-words(target) = style.page-word.join(str(target.page()))

#let reference(it, body) = {
  if it.key == none { return body }
  at-anchor(it.key, target => {
    let number = it.at("number", default: "")
    let words = if number != "" { number + ",\u{a0}" } + page-words(target)
    let after = if it.at("bracketed", default: false) { ", " + words } else { " (" + words + ")" }
    link(target, body + if it.at("paged", default: true) { text(grey, weight: "regular", style: "normal", after) })
  })
}

#let picture(it) = {
  let (width, height) = it.size.map(length => length * 1mm)
  let alt = if it.alt == "" { none } else { it.alt }
  let drawn = image("art.pdf", page: it.page, width: width, height: height, fit: "stretch", alt: alt)
  // The middle of a picture in a sentence is level with the middle of the letters.
  let placed = box(drawn, baseline: if it.in-line { height / 2 - 0.3em } else { 0pt })
  if "url" in it { link(it.url, placed) } else { placed }
}

#let checkbox(checked) = {
  let tick = curve(
    stroke: 1pt + accent,
    curve.move((0.15em, 0.42em)),
    curve.line((0.34em, 0.62em)),
    curve.line((0.68em, 0.16em)),
  )
  box(width: 0.8em, height: 0.8em, baseline: 0.08em, stroke: 0.6pt, radius: 0.1em, if checked { place(tick) })
}

#let key-cap(body) = box(
  stroke: 0.5pt + grey,
  radius: 0.5mm,
  inset: (x: 0.7mm),
  outset: (y: 0.2mm),
  text(font: mono, size: smallest-size, body),
)
