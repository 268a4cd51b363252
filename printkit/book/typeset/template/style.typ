// The game's colours and fonts, and the size of the page, as `pdf.py` gives them.

#let style = json("style.json")
#let (body-size, small-size, smallest-size) = style.sizes.map(size => size * 1pt)
#let accent = rgb(style.accent)
#let tint = rgb(style.tint)
#let grey = luma(88)
#let faint = luma(205)
#let paragraph-gap = 1.3mm + style.leading * body-size

// A line's box has the same height in every font, so spaces are measured between boxes, as on a web page.
#let body-text(body) = {
  set text(
    font: style.fonts,
    fallback: false,
    size: body-size,
    lang: style.language,
    region: style.region,
    dir: if style.rtl { rtl } else { ltr },
    top-edge: 0.86em,
    bottom-edge: -0.26em,
  )
  set par(leading: style.leading * 1em, spacing: paragraph-gap)
  set block(spacing: paragraph-gap)
  body
}

#let title-text(size, fill, body) = {
  let font = style.title-font
  text(
    font: (font.family, ..style.fonts),
    weight: font.weight,
    stretch: font.stretch * 100%,
    size: size * font.scale,
    fill: fill,
    body,
  )
}

#let sides = (left: left, center: center, right: right)
#let start-side = if style.rtl { "right" } else { "left" }

// A block that is not split if it is `whole`. Typst would squeeze an unbreakable block into a second column that is too
// short for it, but it moves a row of a grid on to the next page.
#let kept(whole: true, above: paragraph-gap, below: paragraph-gap, sticky: false, ..look, body) = {
  let inner = block(width: 100%, ..look, body)
  let unsplit = if whole { grid(columns: 100%, grid.cell(breakable: false, inner)) } else { inner }
  block(above: above, below: below, sticky: sticky, unsplit)
}
