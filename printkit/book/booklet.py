"""Imposes a PDF two pages to a side, so that the printed stack folds into a booklet."""

import io

import pypdf


def booklet_order(pages: int) -> list[tuple[int | None, int | None]]:
    """Returns the left and right page of each side, counted from 0. None is a blank that fills the last sheet."""
    total = -(-pages // 4) * 4
    sides = [(side, total - 1 - side) if side % 2 else (total - 1 - side, side) for side in range(total // 2)]
    return [(left if left < pages else None, right if right < pages else None) for left, right in sides]


def booklet_pdf(pdf: bytes) -> bytes:
    """A book whose PDF says that it reads from right to left is bound on the right."""
    source = pypdf.PdfReader(io.BytesIO(pdf))
    is_right_to_left = source.viewer_preferences and source.viewer_preferences.get("/Direction") == "/R2L"
    booklet = pypdf.PdfWriter()
    booklet.pdf_header = source.pdf_header
    booklet.add_metadata({"/Title": source.metadata.title if source.metadata else ""})
    width, height = source.pages[0].mediabox.upper_right
    for side in booklet_order(len(source.pages)):
        sheet = booklet.add_blank_page(2 * width, height)
        for half, index in enumerate(reversed(side) if is_right_to_left else side):
            if index is not None:
                page = source.pages[index]
                page.pop("/Annots", None)
                sheet.merge_translated_page(page, half * width, 0)
        sheet.compress_content_streams()
    output = io.BytesIO()
    booklet.write(output)
    return output.getvalue()
