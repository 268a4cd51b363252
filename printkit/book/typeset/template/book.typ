// The pages of the book. Its text comes from JSON as strings, which Typst prints and never evaluates.

#import "style.typ": *
#import "elements.typ": printed
#import "headings.typ": show-contents-entry, show-heading
#import "words.typ": with-coloured-emoji

#set document(title: style.title, author: if style.author == "" { () } else { style.author }, date: none)
#show: body-text
#show: with-coloured-emoji
#set page(
  width: style.paper.at(0) * 1mm,
  height: style.paper.at(1) * 1mm,
  margin: (bottom: style.foot * 1mm, rest: style.margin * 1mm),
  footer-descent: 4.5mm,
  footer: context if here().page() > 1 {
    align(center, text(smallest-size, grey, style.footer + " · " + str(here().page())))
  },
)
#set columns(gutter: style.gutter * 1mm)
#set footnote.entry(indent: 0pt, gap: 0.6mm, clearance: 3mm, separator: line(length: 25mm, stroke: 0.4pt + grey))
#show footnote.entry: set text(smallest-size, black, weight: "regular", style: "normal")
#show footnote.entry: set par(leading: style.leading * 1em)
// Bold is a weight and not a step up, so that a page number inside it can be light.
#set strong(delta: 0)
#show strong: set text(weight: "bold")
#show heading: show-heading
#show outline.entry: show-contents-entry

// `pagination.py` asks where these fall. A bare one moves with the block after it, and a placed one stays behind.
#let spot = [#metadata(none) <spot>]
#let end-spot = place(spot)

#for band in json("bands.json") {
  if band.new_page { pagebreak(weak: true) }
  for _ in range(band.blank_pages) { page[] }
  let body = for element in band.blocks {
    spot + printed(element) + if element.kind == "anchors" { spot } else { end-spot }
  }
  if band.columns == 1 {
    end-spot + body + end-spot
  } else {
    // Two empty blocks take the space around the band, so that its spots lie exactly at its ends.
    block(above: 3mm, below: 0pt, height: 0pt, sticky: true)
    end-spot
    block(
      width: 100%,
      height: if band.height == none { auto } else { band.height * 1mm },
      above: 0pt,
      below: 0pt,
      columns(band.columns, body),
    )
    end-spot
    block(above: 0pt, below: 3.5mm, height: 0pt)
  }
}
