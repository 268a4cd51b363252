// Titles, headings and the contents.

#import "style.typ": *

#let ruled(weight, above, below, body) = kept(
  above: above,
  below: below,
  sticky: true,
  inset: (bottom: 0.9mm),
  stroke: (bottom: weight + accent),
  body,
)

#let section-title(body) = ruled(0.3mm, 4.6mm, 2mm, title-text(13pt, accent, body))

#let book-title(body) = {
  show title: it => ruled(0.8mm, 4mm, 3mm, title-text(22pt, accent, it.body))
  title(body)
}

// A heading's supplement carries its style, and what follows its title but is not in the contents.
#let heading-of(it, parts) = heading(
  level: it.level,
  outlined: it.listed,
  bookmarked: true,
  supplement: metadata((it.style, parts.slice(1).join())),
  parts.first(),
)

#let show-heading(it) = {
  let (look, after) = it.supplement.value
  let body = it.body + after
  set text(size: body-size, weight: "bold")
  if look == "back" {
    ruled(0.8mm, 8mm, 2.5mm, title-text(20pt, accent, body))
  } else if look == "chapter" {
    let banner = (fill: accent, inset: (x: 2.6mm, y: 1.7mm), radius: 1mm)
    kept(above: 7mm, below: 2.6mm, sticky: true, ..banner, title-text(16pt, white, body))
  } else if look == "section" {
    section-title(body)
  } else if look == "subsection" {
    kept(above: 3.2mm, below: 0.9mm, sticky: true, text(10.5pt, body))
  } else {
    kept(above: 2.6mm, below: 0.8mm, sticky: true, text(accent, body))
  }
}

#let contents-line(target, words) = {
  let dots = line(length: 100%, stroke: (paint: grey, thickness: 0.4pt, dash: "dotted"))
  link(target, words + box(width: 1fr, inset: (x: 1mm), dots) + str(target.page()))
}

#let show-contents-entry(it) = {
  set text(small-size, weight: if it.level == 1 { "bold" } else { "regular" })
  let entry = contents-line(it.element.location(), h((it.level - 1) * 4mm) + it.element.body)
  block(above: if it.level == 1 { 1mm } else { 0.45mm }, below: 0.45mm, entry)
}

#let contents(it, body) = kept(whole: it.whole, above: 4.6mm, below: 3mm, section-title(body) + outline(title: none))
