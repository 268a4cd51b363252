"""Copies a part of someone else's PDF into ours, with the fonts and pictures that it uses."""

from collections.abc import Callable
from typing import Any

from pypdf.generic import IndirectObject, StreamObject

from printkit.draw.pictures.bitmaps import Bitmap
from printkit.draw.pictures.pdf_art import PdfArt, PdfBitmap
from printkit.model.affine import inverse, placed_box
from printkit.model.problems import Where, fault
from printkit.pdf.cropping import Form
from printkit.pdf.file import PdfFile
from printkit.pdf.streams import as_written, packed_data
from printkit.write.pdf.canvas import Deferred, Stream, Value

# A form inherits our colours and lines, where its page began with these.
_FIRST_STATE = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d\n"
# These lead to other pages, or hold what an editor kept, such as hidden layers and where a photo was taken.
_NOT_COPIED = {"/Length", "/Parent", "/P", "/Metadata", "/PieceInfo", "/StructParent", "/StructParents", "/OPI", "/AF"}


class Forms:
    """The forms of one PDF. Whatever they share in their own file, they share here."""

    def __init__(self) -> None:
        self._copiers: dict[PdfFile, _Copier] = {}

    def embedded(self, bitmap: Bitmap) -> Value:
        """Returns a form that fills the unit square, as an image does."""
        assert isinstance(bitmap, PdfBitmap)
        file = bitmap.art.page.file
        copier = self._copiers.setdefault(file, _Copier(file))
        return copier.reading(lambda: copier.art(bitmap.art))


class _Copier:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._copies: dict[int, Deferred] = {}

    def reading(self, copy: Callable[[], Value]) -> Value:
        """A font or a picture is read only now, and may prove to be damaged."""
        try:
            with self._file.reading():
                return copy()
        except ValueError as error:
            raise fault(Where(self._file.name), str(error)) from None

    def art(self, art: PdfArt) -> Stream:
        form = art.form()
        x, y, width, height = placed_box(art.crop, inverse(art.page.matrix))
        entries, data = self._form(form._replace(data=_FIRST_STATE + form.data))
        matrix = [f"{value:.9f}" for value in art.matrix]
        return Stream({**entries, "BBox": [x, y, x + width, y + height], "Matrix": matrix}, data)

    def _form(self, form: Form) -> Stream:
        resources = self._entries(form.resources) | {"XObject": self._entries(form.objects)}
        kind: dict[str, Value] = {"Type": "/XObject", "Subtype": "/Form"}
        return Stream(self._entries(form.entries) | kind | {"Resources": resources}, form.data)

    def _entries(self, dictionary: dict[str, Any]) -> dict[str, Value]:
        return {key[1:]: self._value(value) for key, value in dict.items(dictionary) if key not in _NOT_COPIED}

    def _value(self, thing: Any) -> Value:
        if isinstance(thing, Form):
            return Deferred(lambda: self.reading(lambda: self._form(thing)))
        reference = thing if isinstance(thing, IndirectObject) else getattr(thing, "indirect_reference", None)
        if reference is None:
            return self._direct(thing)
        copy = Deferred(lambda: self.reading(lambda: self._direct(reference.get_object())))
        return self._copies.setdefault(reference.idnum, copy)

    def _direct(self, thing: Any) -> Value:
        if isinstance(thing, StreamObject):
            return Stream(self._entries(thing), packed_data(thing))
        if isinstance(thing, dict):
            return self._entries(thing)
        if isinstance(thing, list):
            return [self._value(each) for each in thing]
        return "null" if thing is None else as_written(thing).decode("latin-1")
