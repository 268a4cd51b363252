"""Writes Word files from the XML that word processors save, and reads them back as a page's tree."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from PIL import Image

from printkit.pages.library import Library

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
_PREFIXES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "r": f"{_OFFICE}/relationships",
    "m": f"{_OFFICE}/math",
    "a": f"{_DRAWING}/main",
    "c": f"{_DRAWING}/chart",
    "pic": f"{_DRAWING}/picture",
    "wp": f"{_DRAWING}/wordprocessingDrawing",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "v": "urn:schemas-microsoft-com:vml",
}
BOLD = "<w:b/>"
PROSE = "Each player takes three boats and five coins, and the oldest player begins."


def run(text, looks=""):
    return f'<w:r><w:rPr>{looks}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def p(*parts, style="", more=""):
    """A part is a run's XML, or plain words."""
    runs = "".join(part if part.startswith(("<w:", "<m:")) else run(part) for part in parts)
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{named}{more}</w:pPr>{runs}</w:p>"


def style(key, name, more=""):
    return f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/>{more}</w:style>'


def item(text, number, depth=0, **more):
    return p(text, more=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>', **more)


def numbering(*lists):
    """Each list is its levels, and each level a format, a pattern and an indent. They are numbered from 1."""
    xml = ""
    for key, levels in enumerate(lists, 1):
        xml += f'<w:abstractNum w:abstractNumId="{key}">'
        for depth, (form, pattern, indent) in enumerate(levels):
            xml += f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
            xml += f'<w:lvlText w:val="{pattern}"/><w:pPr><w:ind w:left="{indent}"/></w:pPr></w:lvl>'
        xml += f'</w:abstractNum><w:num w:numId="{key}"><w:abstractNumId w:val="{key}"/></w:num>'
    return xml


def table(*rows):
    return "<w:tbl>" + "".join(f"<w:tr>{''.join(row)}</w:tr>" for row in rows) + "</w:tbl>"


def cell(*paragraphs, more=""):
    return f"<w:tc><w:tcPr>{more}</w:tcPr>{''.join(paragraphs) or p()}</w:tc>"


def field(instruction, shown):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{separate}{run(shown)}{end}"


def drawing(graphic, width=96, height=48, kind="inline", about=""):
    """The size is in px."""
    size = f'<wp:extent cx="{width * 9525}" cy="{height * 9525}"/><wp:docPr id="1" {about}/>'
    inside = f"{size}<a:graphic><a:graphicData>{graphic}</a:graphicData></a:graphic>"
    return f"<w:r><w:drawing><wp:{kind}>{inside}</wp:{kind}></w:drawing></w:r>"


def picture(name, crop="", **placing):
    fill = f'<pic:blipFill><a:blip r:embed="{name}"/><a:srcRect {crop}/></pic:blipFill>'
    return drawing(f"<pic:pic>{fill}</pic:pic>", **placing)


def png():
    """Its left half is red, and its right half blue."""
    image = Image.new("RGB", (400, 200), "red")
    image.paste("blue", (200, 0, 400, 200))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _relationships(relations):
    rows = (f'<Relationship Id="{key}" Type="{_PREFIXES["r"]}/{kind}" {target}/>' for key, kind, target in relations)
    return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{"".join(rows)}</Relationships>'


def write(*blocks, media=None, outside=None, name="rules.docx", **parts):
    """`parts` holds the XML of the styles and the like. `media` and `outside` hold files and addresses by their ids."""
    namespaces = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in _PREFIXES.items())
    relations = [(kind, kind, f'Target="{kind}.xml"') for kind in parts]
    relations += [(key, "image", f'Target="media/{key}"') for key in media or {}]
    relations += [(key, "hyperlink", f'Target="{url}" TargetMode="External"') for key, url in (outside or {}).items()]
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", _relationships([("main", "officeDocument", 'Target="word/document.xml"')]))
        archive.writestr("word/_rels/document.xml.rels", _relationships(relations))
        for kind, xml in (parts | {"document": f"<w:body>{''.join(blocks)}</w:body>"}).items():
            archive.writestr(f"word/{kind}.xml", f"<w:{kind} {namespaces}>{xml}</w:{kind}>")
        for key, content in (media or {}).items():
            archive.writestr(f"word/media/{key}", content)
    return Path(name)


def read(*blocks, **parts):
    book = Library().book_at(write(*blocks, **parts))
    document = book.document(book.pages[0])
    assert not (document.problems or document.broken or document.warnings or document.page.problems)
    return document
