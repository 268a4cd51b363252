"""Makes nodes from text that is marked up as a card's is, such as the sentences of an example."""

from printkit.draw.text import markup
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.model.kit import Kit
from printkit.pages.tree.nodes import Node, Picture


def phrase(text: str, kit: Kit) -> list[Node | str]:
    """Returns the text with its bold, italics and icons."""
    nodes: list[Node | str] = []
    for span in markup.parse(text, kit.icons):
        node: Node | str = span.text
        for style, tag in ((ITALIC, "em"), (BOLD, "strong")):
            node = Node(tag, [node]) if span.style & style else node
        icon = Picture("img", [], {"alt": span.text}, figure=f"icon/{span.text}", inline=True)
        nodes.append(icon if span.is_icon else node)
    return nodes
