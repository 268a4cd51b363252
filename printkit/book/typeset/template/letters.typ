// Finds the letters that no font has. Each of those is as large as the box that stands for an unassigned letter.

#let (families, letters) = json("letters.json")
#set text(font: families, fallback: false, top-edge: "bounds", bottom-edge: "bounds", cjk-latin-spacing: none)

// Chinese and Japanese punctuation is narrower at the ends of a line, so each letter is measured between two others.
#let size-of(letter) = measure("_" + letter + "_")

#context [#metadata(letters.filter(letter => size-of(letter) == size-of("\u{50000}"))) <missing>]
