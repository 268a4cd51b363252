"""The CSS in SVG art that the renderers lack: what can be rewritten for them, and what cannot."""

import re
from xml.etree import ElementTree

SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"
_SPACED_COLOUR = re.compile(
    r"(rgb|hsl)a?\(\s*([0-9.]+(?:%|deg)?)\s+([0-9.]+%?)\s+([0-9.]+%?)\s*(?:/\s*([0-9]*\.?[0-9]+)(%?)\s*)?\)"
)
# What a browser draws, and the renderer does not.
UNSUPPORTED = {
    r"\bvar\(\s*--": "CSS variables",
    r"\bcalc\(": "calc()",
    r"@(?:media(?![^{]*dark)|import|supports)\b": "CSS at-rules",
    r"(?<![\w-])scale=-": "a negative displacement",
    r"pathLength=": "pathLength",
    r"\bfr=0*\.?0*[1-9]": "a focal radius",
    r"transform-box\s*:\s*(?:fill|stroke|content|border)": "transform-box",
    r"clip-path\s*[:=]\s*(?:circle|ellipse|inset|polygon|path|rect)\(": "CSS shapes",
    r"(?:^|[{;]|style=)\s*(?:r[xy]?|c[xy]|d|rotate|scale|translate)\s*:": "geometry in CSS",
    r"transform\s*:[^;}]*(?:%|[0-9](?:turn|rad|em)|3d|(?:translate|scale|rotate)[XYZ])": "CSS transforms",
    r"non-scaling-stroke": "lines that do not scale",
    r":(?:nth-|not\(|last-|is\()": "CSS pseudo-classes",
    r"\b(?:oklch|oklab|lab|lch|hwb|color-mix|color)\(": "CSS level 4 colours",
}
NEEDS_BITMAP = {
    r"(?<![\w-])filter\s*[:=]\s*(?!none|\s)": "a filter",
    r"spreadMethod=re": "a repeating gradient",
}


def modernise(root: ElementTree.Element) -> None:
    """Rewrites CSS that the renderers lack: variables, `rgb(0 0 0 / 50%)`, `light-dark()`, units in transforms."""
    sheets = [node for node in root.iter(f"{SVG_NAMESPACE}style") if node.text]
    all_css = ";".join([*(node.text or "" for node in sheets), *(node.get("style", "") for node in root.iter())])
    variables: dict[str, set[str]] = {}
    for name, value in re.findall(r"(?<![\w-])(--[\w-]+)\s*:\s*([^;}]{1,100})", all_css):
        variables.setdefault(name, set()).add(value.strip())

    def variable(match: re.Match[str]) -> str:
        values = variables.get(match[1]) or {match[2] or match[0]}
        return next(iter(values)) if len(values) == 1 else match[0]

    def colour(match: re.Match[str]) -> str:
        alpha = str(float(match[5]) / (100 if match[6] else 1)) if match[5] else "1"
        return f"{match[1]}a({match[2].removesuffix('deg')},{match[3]},{match[4]},{alpha})"

    def plain(css: str) -> str:
        if "(" not in css:
            return css
        css = re.sub(r"var\(\s*(--[\w-]+)\s*(?:,\s*([^()]{1,100}))?\)", variable, css)
        css = re.sub(r"light-dark\(\s*([^(),]+(?:\([^()]*\))?)\s*,[^()]+(?:\([^()]*\))?\s*\)", r"\1", css)
        css = _SPACED_COLOUR.sub(colour, css)
        return re.sub(r"transform\s*:[^;}]*", lambda match: re.sub(r"(?<=[0-9])(?:deg|px)", "", match[0]), css)

    for node in sheets:
        node.text = plain(node.text or "")
    for node in root.iter():
        node.attrib |= {
            key: plain(node.attrib[key]) for key in ("style", "fill", "stroke", "stop-color") if key in node.attrib
        }
