"""Every key of `game.yaml` outside elements. The reader, the JSON Schema and the manual all come from here."""

from printkit.model.element_keys import Key
from printkit.model.kit import KINDS, SHAPES
from printkit.read.layout import assembly, typography, zone_places

FORMAT = 1

GAME = {
    "format": Key("whole", "The version of the file format, which is 1."),
    "id": Key("word", "Names the output folder, and is the `game:` of rules pages. Default: the folder's name."),
    "name": Key("word", "The game's title."),
    "edition": Key("whole", "The number of the newest edition, which this file describes. Default: 1."),
    "credit": Key("word", "Who made the game. It is printed on the cover."),
    "summary": Key("word", "One or two sentences about the game."),
    "players": Key("word", "The number of players, such as 2-4."),
    "minutes": Key("word", "The playing time, in minutes."),
    "age": Key("whole", "The lowest recommended age."),
    "needs": Key("list", "What else players need, such as glue or dice."),
    "language": Key("language", "The language that the game is written in, such as de or zh-Hant. Default: en."),
    "palette": Key("values", "Named colours. `ink` is the default for text, and `accent` colours headings."),
    **typography.GAME_KEYS,
    "title-font": Key("word", "The font family for headings on the cover and in the rulebook."),
    "icons": Key("values", "Named icons. Each is a Material Design icon, a face with a `size`, or a picture file."),
    "values": Key("values", "Named numbers and words that faces, rules pages and `rules.py` can all use."),
    "variants": Key("values", "The variants that `rules.py` can play, each with a description."),
    "expansions": Key(
        "expansions", "The expansions, each an id with its name. A row joins one by a column called `expansion`."
    ),
    "tables": Key("tables", "Named tables that are not printed as pieces. Each is a list of rows, or a file."),
    "skip-hidden": Key("flag", "Leave out the hidden rows and columns of workbooks. A component can overrule this."),
    "keep-hidden": Key("flag", "Print and publish the hidden rows of workbooks. A component can overrule this."),
    "boards": Key("boards", "Named boards: the spaces on which pieces stand, and the links between them."),
    "faces": Key("faces", "Named faces. A face is the design of one side of a piece."),
    "components": Key("components", "Named components. A component is a set of pieces, such as a deck."),
    "zones": Key(
        "zones", "Named zones: the decks, hands and other places where pieces lie, and the numbers of the game."
    ),
    "setup": Key("setup", "The plain moves that set the game up, such as `deal 3 from deck to each hand`."),
    **zone_places.GAME_KEYS,
    "cover": Key("word", "The face to draw at the top of the cover. It must have a `size`."),
    "guides": Key("values", "Extra pages after the cover. Each maps a title to a face that has a `size`."),
    "include": Key("list", "Other YAML files in this folder, each of which adds more `faces`."),
}
EXPANSION = {
    "name": Key("word", "The expansion's title."),
    "players": Key("word", "The number of players with it, such as 2-6. It widens the base game's range."),
    "summary": Key("word", "One or two sentences for its own cover. Default: the game's."),
    "cover": Key("word", "The face to draw at the top of its own cover. Default: the game's."),
}
FACE = {
    "extends": Key("word", "Another face, whose background and elements this one starts with."),
    "background": Key("colour", "The colour or gradient that fills the piece and its bleed."),
    "size": Key("size", "The face's own size. It needs one to serve as an icon, a cover or a guide."),
    "defaults": Key("values", "Values for columns that a row lacks or leaves empty."),
    "build": Key("word", "Assembly steps for a piece with this front. The component's `build` overrules it."),
    "elements": Key("elements", "The elements, which are drawn in order, so that the last is on top."),
}
COMPONENT = {
    "kind": Key("|".join(KINDS), "The kind of piece."),
    "name": Key("word", "The component's name in the parts list."),
    "note": Key("word", "A remark for the parts list."),
    "expansion": Key("word", "The expansion that its rows belong to, unless their own cell names another."),
    "size": Key("size", "The size after cutting: the name of a card size, WxH, or a single length."),
    "shape": Key("|".join(SHAPES), "The shape to cut. Default: circle for tokens, chips and dials, otherwise rect."),
    "outline": Key("word", "A custom shape to cut, as SVG path data that lies within `size`."),
    "front": Key("word", "The face for the front, or a `{column}` that names each row's face."),
    "back": Key("word", "The face for the back, or a `{column}`. Leave it out for a one-sided piece."),
    "count": Key("whole", "The number of copies of each row that has no count of its own. Default: 1."),
    "rows": Key("rows", "The rows, written in the layout instead of in a `table`."),
    "table": Key("word", "The file that holds the rows: csv, tsv, txt, xlsx, xls, ods, json, yaml or md."),
    "url": Key("word", "The address of a shared sheet, from which `printkit pull` fetches the `table`."),
    "sheet": Key("word", "The sheet to read, if the table is a workbook. Default: the first."),
    "count-column": Key(
        "word", "The column that gives the copies, or `none`. Default: count, copies, qty or quantity."
    ),
    "encoding": Key("word", "The table's text encoding, such as windows-1251. Default: detected."),
    "skip-hidden": Key("flag", "Leave out the sheet's hidden rows and columns."),
    "keep-hidden": Key("flag", "Print and publish the sheet's hidden rows like the others."),
    "unconfirmed": Key(
        "word", "A reason why this may be private. `site` and `export` refuse to run until you delete the key."
    ),
    "line-break": Key("word", "Text in a cell that stands for a line break, such as `%n`."),
    "rich-text": Key("flag", "Read simple HTML in cells, such as `<b>` and `<br>`, and `_underscores_` as italics."),
    "skip-unfinished": Key("flag", "Leave out the rows that have no name, text or number yet."),
    "fill": Key("list", "The columns whose cells may hold placeholders, such as `{value}`, to fill from the same row."),
    "derived": Key(
        "derived",
        "Extra columns. Each is a text with placeholders, a `list`, or one of its `cases`, picked `by` a column.",
    ),
    "sides": Key("rows", "For a die: a row for each of its six sides. Default: a `value` from 1 to 6."),
    "spaces": Key("word", "The boards whose spaces lie on this piece."),
    "style": Key("tuck|tray", "For a box: its style. Default: tuck."),
    "holds": Key("word", "For a tuck box: the deck that it must fit, which sets its size."),
    "depth": Key("thickness", "A box's depth, or the depth of a standee's foot."),
    "thickness": Key("thickness", "For a tuck box: the thickness of one card. Default: 0.32 mm."),
    **assembly.COMPONENT_KEYS,
}
DERIVED = {
    "by": Key("word", "The column that picks the text."),
    "cases": Key("values", "A text for each of its values."),
    "otherwise": Key("word", "The text for any other value. Without it, another value is an error."),
    "list": Key("values", 'Instead of those: a name for each of several columns, to list as in "Wood, 2 Iron".'),
}
BOARD = {
    "square": Key("square", "Generate a grid of squares."),
    "hex": Key("hex", "Generate a hexagon made of hexes."),
    "ring": Key("ring", "Generate slots around a circle."),
    "track": Key("track", "Generate a line of numbered spaces."),
    "spaces": Key(
        "rows",
        "Spaces as rows, with `id`, `x`, `y`, `tags`, `links` and any other columns. They add to generated ones.",
    ),
    "table": Key("word", "A file that holds such rows."),
    "between": Key(
        "word", "Another board. This one's rows are then routes between its spaces: `from`, `to`, `length`, `colour`."
    ),
    "segment": Key("size", "For routes: the length and width of one segment, such as 24x8. Default: to suit the map."),
    "defaults": Key("values", "Values for the columns that a space lacks."),
    "tags": Key("tags", "For each tag, the spaces that have it: a list of ids, or of conditions on their columns."),
}
GENERATORS = {
    "square": {
        "columns": Key("whole", "The number of squares across."),
        "rows": Key("whole", "The number of squares down."),
        "size": Key("thickness", "The length of a square's side."),
        "at": Key("point", "The grid's top left corner."),
    },
    "hex": {
        "radius": Key("whole", "The number of rings around the centre hex."),
        "size": Key("thickness", "A hex's width, from one flat side to the opposite one."),
        "at": Key("point", "The centre of the board."),
    },
    "ring": {
        "slots": Key("whole", "The number of slots. They are numbered clockwise from 0."),
        "at": Key("point", "The centre of the circle."),
        "radius": Key(
            "thickness", "Put a space in each slot at this radius. Otherwise, list spaces with a `slot` and a `radius`."
        ),
        "start": Key("number", "The angle of slot 0 from the top, in degrees."),
        "prefix": Key("word", "Text that goes before each space's number to make its id."),
    },
    "track": {
        "count": Key("whole", "The number of spaces."),
        "at": Key("point", "The centre of the first space."),
        "step": Key("point", "The offset [x, y] from one space to the next."),
        "columns": Key("whole", "Start a new line after this many spaces."),
        "snake": Key("flag", "Run every second line backwards, so that the track winds."),
        "first": Key("whole", "The number of the first space. Default: 1."),
        "prefix": Key("word", "Text that goes before each space's number to make its id."),
    },
}
