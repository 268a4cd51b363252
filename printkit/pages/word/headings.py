"""Decides which paragraphs are headings, whether they have a heading style or only bold or large type."""

from collections import Counter

from printkit.pages.word.marks import Look, Paragraph

_LONGEST_STYLED = 200
_LONGEST_UNSTYLED = 70
# How much larger than the text a line must be to be taken for a heading.
_LARGER = 1.15
_DEEPEST = 5


def settle_headings(paragraphs: list[Paragraph]) -> None:
    """Gives each heading its level. At most one is the title, with level 0, and the others count from 1."""
    written = [paragraph for paragraph in paragraphs if paragraph.words and not paragraph.is_contents]
    for paragraph in set(paragraphs) - {each for each in written if len(each.words) <= _LONGEST_STYLED}:
        paragraph.level = None
    body = _body_look(written)
    unstyled = _unstyled_headings(written, body)
    _give_levels(written, unstyled, body)
    _choose_title(written, unstyled)
    above: list[int] = []
    for paragraph in written:
        if paragraph.level:
            above = [*(level for level in above if level < paragraph.level), paragraph.level]
            paragraph.level = min(_DEEPEST, len(above))


def _body_look(paragraphs: list[Paragraph]) -> Look:
    letters = Counter[Look]()
    for paragraph in paragraphs:
        if paragraph.level is None and paragraph.look.size:
            # A table is often set smaller than the text.
            letters[paragraph.look] += 1 if paragraph.in_table else len(paragraph.words)
    return max(letters, key=letters.__getitem__, default=Look())


def _unstyled_headings(paragraphs: list[Paragraph], body: Look) -> list[Paragraph]:
    """Short lines that stand out. Several alike in a row are a list or a cover, and the last line heads nothing."""
    looks = [paragraph.look if _stands_out(paragraph, body) else None for paragraph in paragraphs]
    padded = [None, None, *looks, None]
    return [
        paragraph
        for paragraph, before_last, last, look, following in zip(paragraphs[:-1], padded, padded[1:], looks, padded[3:])
        if look and (look != following or paragraph is paragraphs[0]) and not look == last == before_last
    ]


def _stands_out(paragraph: Paragraph, body: Look) -> bool:
    look = paragraph.look
    if paragraph.level is not None or paragraph.in_table or not paragraph.may_be_heading:
        return False
    if len(paragraph.words) > _LONGEST_UNSTYLED or paragraph.words.endswith((".", ",", ";", "。")):
        return False
    if look.size >= body.size * _LARGER:
        return not paragraph.item or bool(paragraph.item.kind)
    is_marked = look.bold > body.bold or look.underlined > body.underlined
    return is_marked and look.size >= body.size and not paragraph.item and not paragraph.words.endswith("!")


def _give_levels(paragraphs: list[Paragraph], unstyled: list[Paragraph], body: Look) -> None:
    """A line as large as a styled heading is its equal. Smaller ones go under the styled ones, the largest first."""
    styled = {paragraph.level: paragraph.look.size for paragraph in reversed(paragraphs) if paragraph.level}
    looks = sorted({paragraph.look for paragraph in unstyled}, reverse=True)
    for paragraph in unstyled:
        equals = [level for level, size in styled.items() if body.size < size <= paragraph.look.size]
        paragraph.level = min(equals, default=max(styled, default=0) + 1 + looks.index(paragraph.look))


def _choose_title(paragraphs: list[Paragraph], unstyled: list[Paragraph]) -> None:
    headings = [paragraph for paragraph in paragraphs if paragraph.level is not None]
    if not headings:
        return
    first, *others = headings
    is_largest = all(other.look < first.look for other in others)
    is_highest = all((other.level or 0) > (first.level or 0) for other in others)
    titles = [heading for heading in headings if heading.level == 0]
    if not titles and first is paragraphs[0] and (is_highest or (first in unstyled and is_largest)):
        first.level = 0
    if titles[1:] or (titles and titles[0] is not first):
        # The style Title is used for chapters too. A second line of it at the top only continues the first.
        for heading in headings:
            heading.level = 0 if heading is first and heading in titles else (heading.level or 0) + 1
        if paragraphs[:2] == titles[:2]:
            titles[1].level = None
