"""Every key of `game.yaml` outside elements. The reader, the JSON Schema and the manual all come from here."""

from printkit.model.element_keys import Key
from printkit.model.kit import KINDS, SHAPES
from printkit.read.layout import assembly, typography, zone_places

FORMAT = 1

GAME = {
    "format": Key("whole", "The version of this file format: 1."),
    "id": Key("word", "The name of the output folder, and of `game:` in rules pages. Default: the folder's name."),
    "name": Key("word", "The game's title."),
    "edition": Key("whole", "The newest edition, which this file describes. Default: 1."),
    "credit": Key("word", "Who made it. Printed on the cover."),
    "summary": Key("word", "One or two sentences about it."),
    "players": Key("word", "How many can play, like 2-4."),
    "minutes": Key("word", "How long a game takes."),
    "age": Key("whole", "The lowest age that it suits."),
    "needs": Key("list", "What else players need, such as glue or dice."),
    "language": Key("language", "The language that it is written in, like de or zh-Hant. Default: en."),
    "palette": Key("values", "Named colours. `ink` is the default for text, and `accent` colours headings."),
    **typography.GAME_KEYS,
    "title-font": Key("word", "The family for headings on the cover and in the rulebook."),
    "icons": Key("values", "Icons for text: a Material Design icon, a face with a `size`, or a picture file."),
    "values": Key("values", "Named numbers and words for faces, rules pages and the engine."),
    "variants": Key("values", "Optional ways to play that the engine knows, each with a description."),
    "tables": Key("tables", "Data that is not printed as pieces: a list of rows, or a file."),
    "skip-hidden": Key("flag", "Leave out hidden rows and columns, in every workbook whose component does not say."),
    "keep-hidden": Key("flag", "Print and publish hidden rows, in every workbook whose component does not say."),
    "boards": Key("boards", "Graphs of spaces."),
    "faces": Key("faces", "What is drawn."),
    "components": Key("components", "What is printed."),
    **zone_places.GAME_KEYS,
    "cover": Key("word", "A face with a `size`, drawn at the top of the cover."),
    "guides": Key("values", "Pages of help after the cover: a title, and a face with a `size`."),
    "include": Key("list", "More YAML files in this folder, each with a `faces` key."),
}
FACE = {
    "extends": Key("word", "A face to start from."),
    "background": Key("colour", "Fills the piece and its bleed."),
    "size": Key("size", "The face's own size, for icons, covers and guides."),
    "defaults": Key("values", "Values for columns that a row lacks or leaves empty."),
    "build": Key("word", "How a piece with this front is built, unless its component says."),
    "elements": Key("elements", "Drawn in order, the last on top."),
}
COMPONENT = {
    "kind": Key("|".join(KINDS), "What sort of piece it is."),
    "name": Key("word", "Its name in the parts list."),
    "note": Key("word", "A remark for the parts list."),
    "size": Key("size", "The trim size: a card size by name, WxH, or one length."),
    "shape": Key("|".join(SHAPES), "Default: circle for tokens, chips and dials, otherwise rect."),
    "outline": Key("word", "A shape of its own instead: SVG path data that lies within `size`."),
    "front": Key("word", "A face, or `{column}` for a face by row."),
    "back": Key("word", "A face, or `{column}`. Leave it out for a one-sided piece."),
    "count": Key("whole", "Copies of each row that has no count of its own. Default 1."),
    "rows": Key("rows", "Rows written here."),
    "table": Key("word", "A file of rows: csv, tsv, txt, xlsx, xls, ods, json, yaml or md."),
    "sheet": Key("word", "Which sheet of that workbook. Default: the first."),
    "count-column": Key("word", "The column of counts, or `none`. Default: count, copies, qty or quantity."),
    "encoding": Key("word", "The table's encoding, like windows-1251. Default: detected."),
    "skip-hidden": Key("flag", "Leave out the sheet's hidden rows and columns."),
    "keep-hidden": Key("flag", "Print and publish the sheet's hidden rows like the others."),
    "unconfirmed": Key(
        "word", "Why this may not be meant for players. `site` and `export` refuse until you delete it."
    ),
    "line-break": Key("word", "A mark in cells that starts a new line, like `%n`."),
    "fill": Key("list", "Columns in whose cells a placeholder like `{value}` is filled from the same row."),
    "derived": Key(
        "derived",
        "More columns: a text with `{column}` placeholders, or `by` a column with a text for each of its `cases`.",
    ),
    "sides": Key("rows", "For a die: six rows. Default: `value` 1 to 6."),
    "spaces": Key("word", "The boards whose spaces lie on this piece."),
    "style": Key("tuck|tray", "For a box. Default tuck."),
    "holds": Key("word", "For a tuck box: the deck that gives it its size."),
    "depth": Key("thickness", "A box's depth, or the depth of a standee's foot."),
    "thickness": Key("thickness", "For a tuck box: the thickness of one card. Default 0.32 mm."),
    **assembly.COMPONENT_KEYS,
}
DERIVED = {
    "by": Key("word", "The column that picks the text."),
    "cases": Key("values", "A text for each of its values."),
    "otherwise": Key("word", "The text for any other value. Without it, another value is an error."),
}
BOARD = {
    "square": Key("square", "A square grid."),
    "hex": Key("hex", "A hexagon of hexes."),
    "ring": Key("ring", "Slots round a circle."),
    "track": Key("track", "A line of numbered spaces."),
    "spaces": Key(
        "rows", "Rows with `id`, `x`, `y`, `tags`, `links` and any other columns. They add to generated spaces."
    ),
    "table": Key("word", "The same, from a file."),
    "defaults": Key("values", "Values for columns that a space does not give."),
    "tags": Key("tags", "For each tag, a list of space ids or of conditions on their columns."),
}
GENERATORS = {
    "square": {
        "columns": Key("whole", "Squares across."),
        "rows": Key("whole", "Squares down."),
        "size": Key("thickness", "The side of a square."),
        "at": Key("point", "The grid's top left corner."),
    },
    "hex": {
        "radius": Key("whole", "Rings round the centre hex."),
        "size": Key("thickness", "A hex's width across the flats."),
        "at": Key("point", "The centre."),
    },
    "ring": {
        "slots": Key("whole", "How many slots, clockwise."),
        "at": Key("point", "The centre."),
        "radius": Key("thickness", "Make a space in each slot. Without it, listed spaces give `slot` and `radius`."),
        "start": Key("number", "The angle of slot 0 from the top."),
        "prefix": Key("word", "Put before each space's number to make its id."),
    },
    "track": {
        "count": Key("whole", "How many spaces."),
        "at": Key("point", "The centre of the first."),
        "step": Key("point", "From one to the next."),
        "columns": Key("whole", "Start a new line after this many."),
        "snake": Key("flag", "Run every second line backwards, so that the track winds."),
        "first": Key("whole", "The first number. Default 1."),
        "prefix": Key("word", "Put before each space's number to make its id."),
    },
}
