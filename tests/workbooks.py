"""Writes plain xlsx workbooks."""

import openpyxl


def workbook(file, **sheets):
    """Saves a sheet for each list of rows. `file` is a name or an open file, and is returned."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file
