"""Copies a part of someone else's PDF into ours, with the fonts and pictures that it uses."""

from typing import Any

from pypdf.generic import IndirectObject, StreamObject

from printkit.draw.pictures.bitmaps import Bitmap
from printkit.draw.pictures.pdf_art import PdfBitmap
from printkit.model.affine import inverse, placed_box
from printkit.pdf import LOCK
from printkit.pdf.cropping import Form
from printkit.pdf.streams import as_written, packed_data
from printkit.write.pdf.canvas import Deferred, Stream, Value

# A form inherits our colours and lines, where its page began with these.
_FIRST_STATE = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d\n"
# These lead to other pages, or hold what an editor kept, such as hidden layers and where a photo was taken.
_NOT_COPIED = {"/Length", "/Parent", "/P", "/Metadata", "/PieceInfo", "/StructParent", "/StructParents", "/OPI", "/AF"}


class Forms:
    """The forms of one PDF. Whatever they share in their own file, they share here."""

    def __init__(self) -> None:
        self._copies: dict[tuple[int, int], Deferred] = {}

    def embedded(self, bitmap: Bitmap) -> Stream:
        """Returns a form that fills the unit square, as an image does."""
        assert isinstance(bitmap, PdfBitmap)
        art = bitmap.art
        with LOCK:
            form = art.form()
            x, y, width, height = placed_box(art.crop, inverse(art.page.matrix))
            stream = self._form(form._replace(data=_FIRST_STATE + form.data))
        matrix = [f"{value:.9f}" for value in art.matrix]
        return Stream({**stream.entries, "BBox": [x, y, x + width, y + height], "Matrix": matrix}, stream.data)

    def _form(self, form: Form) -> Stream:
        resources = self._entries(form.resources) | {"XObject": self._entries(form.objects)}
        kind: dict[str, Value] = {"Type": "/XObject", "Subtype": "/Form"}
        return Stream(self._entries(form.entries) | kind | {"Resources": resources}, form.data)

    def _entries(self, dictionary: dict[str, Any]) -> dict[str, Value]:
        return {key[1:]: self._value(value) for key, value in dict.items(dictionary) if key not in _NOT_COPIED}

    def _value(self, thing: Any) -> Value:
        if isinstance(thing, Form):
            return Deferred(lambda: self._locked(self._form, thing))
        reference = thing if isinstance(thing, IndirectObject) else getattr(thing, "indirect_reference", None)
        if reference is None:
            return self._direct(thing)
        copy = Deferred(lambda: self._locked(lambda each: self._direct(each.get_object()), reference))
        return self._copies.setdefault((id(reference.pdf), reference.idnum), copy)

    def _locked(self, make: Any, thing: Any) -> Value:
        with LOCK:
            return make(thing)

    def _direct(self, thing: Any) -> Value:
        if isinstance(thing, StreamObject):
            return Stream(self._entries(thing), packed_data(thing))
        if isinstance(thing, dict):
            return self._entries(thing)
        if isinstance(thing, list):
            return [self._value(each) for each in thing]
        return "null" if thing is None else as_written(thing).decode("latin-1")
