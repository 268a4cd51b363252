"""In: pages of drawings. Out: a PDF, written with reportlab."""

from printkit.write.pdf.document import new_canvas, pdf_bytes, save_pdf
from printkit.write.pdf.pen import PdfPen

__all__ = ["PdfPen", "new_canvas", "pdf_bytes", "save_pdf"]
