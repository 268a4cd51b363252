"""Imposes a PDF two pages to a side, so that the printed stack folds into a booklet."""

import io

import pypdfium2


def booklet_order(pages: int) -> list[tuple[int | None, int | None]]:
    """Returns the left and right page of each side, counted from 0. None is a blank that fills the last sheet."""
    total = -(-pages // 4) * 4
    sides = [(side, total - 1 - side) if side % 2 else (total - 1 - side, side) for side in range(total // 2)]
    return [(left if left < pages else None, right if right < pages else None) for left, right in sides]


def booklet_pdf(pdf: bytes) -> bytes:
    source = pypdfium2.PdfDocument(pdf)
    booklet = pypdfium2.PdfDocument.new()
    width, height = source.get_page_size(0)
    for side in booklet_order(len(source)):
        sheet = booklet.new_page(2 * width, height)
        for half, index in enumerate(side):
            if index is not None:
                page = source.page_as_xobject(index, booklet).as_pageobject()
                page.transform(pypdfium2.PdfMatrix().translate(half * width, 0))
                sheet.insert_obj(page)
        sheet.gen_content()
    output = io.BytesIO()
    booklet.save(output)
    return output.getvalue()
