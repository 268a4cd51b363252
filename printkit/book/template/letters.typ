// Finds the letters that no font has. Each of those is as large as the box that stands for an unassigned letter.

#import "style.typ": body-text
#show: body-text
#set text(top-edge: "bounds", bottom-edge: "bounds")

#context {
  let unassigned = measure("\u{50000}")
  [#metadata(json("letters.json").filter(letter => measure(letter) == unassigned)) <missing>]
}
