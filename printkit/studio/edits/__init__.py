"""What the page can ask for. Each edit changes a draft of the design, and may say what the page should show next."""

from collections.abc import Callable, Mapping
from typing import Any

from printkit.studio.edits import boards, cards, components, elements, icons, pictures, placement, properties, stacks

EDITS: dict[str, Callable[..., Mapping[str, Any] | None]] = {
    edit.__name__: edit
    for edit in (
        *(elements.add_element, elements.copy_element, elements.delete_element, elements.reorder_element),
        *(placement.move_element, placement.resize_element, stacks.stack_element, stacks.unstack_element),
        *(properties.set_property, icons.list_icons, pictures.add_picture, pictures.add_font),
        *(cards.set_cell, cards.add_column, cards.add_card, cards.delete_card, cards.restore_card),
        *(components.add_component, components.delete_component, components.add_back),
        *(boards.add_space, boards.move_space, boards.set_board_cell, boards.delete_from_board),
        *(boards.join_spaces, boards.unlink_spaces),
    )
}
