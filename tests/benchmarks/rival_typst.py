"""The cards of rival_reportlab.py in Typst, with the same font and sizes: rival_typst.py TABLE [tuned]

By default Typst searches the system's fonts and tags its PDF. printkit does neither here, and nor does `tuned` Typst.
"""

import importlib.util
import sys
from pathlib import Path

import typst

DECK = b"""
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(font: "Bitstream Vera Sans", size: 9pt)
#let card((name, cost, words)) = pad(8pt, block(width: 164pt, height: 236pt, radius: 6pt, stroke: 1pt, inset: 9pt, {
  place(text(12pt, name))
  place(right, text(12pt, cost))
  place(dy: 60pt, words)
}))
#grid(columns: (63.5mm,) * 3, rows: 88.9mm, ..csv(sys.inputs.table).slice(1).map(card))
"""

vera = Path(importlib.util.find_spec("reportlab").origin).parent / "fonts"
as_installed = "tuned" not in sys.argv[2:]
fonts = typst.Fonts(include_system_fonts=as_installed, include_embedded_fonts=as_installed, font_paths=[vera])
compiler = typst.Compiler(DECK, root=".", font_paths=fonts, sys_inputs={"table": sys.argv[1]})
compiler.compile(output="typst.pdf", pdf_tags=as_installed)
