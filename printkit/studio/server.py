"""The studio's requests. Anyone on this machine can look, and only the holder of the token can change a file."""

import json
import secrets
import traceback
from collections.abc import Callable, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from PIL import Image

from printkit.draw.pictures.bitmaps import Bitmap
from printkit.model import limits
from printkit.model.files import MEDIA_TYPES
from printkit.model.problems import InputError
from printkit.read.automatic.picture_folder import picture_files
from printkit.serve.server import Reply, Server
from printkit.studio import Refusal
from printkit.studio.design import Design
from printkit.studio.printing import PrintForm, Sheets
from printkit.studio.start import Start
from printkit.studio.view import cards, icons
from printkit.studio.view.findings import Checker
from printkit.studio.view.schema import schema
from printkit.studio.view.state import Focus, focus, state
from printkit.studio.workspace import Workspace

Query = Mapping[str, str]
_PAGE = Path(__file__).with_name("page")
_PAGE_FILES = {f"/{file.relative_to(_PAGE).as_posix()}": file for file in _PAGE.rglob("*.*")}
_PAGE_FILES["/play/page/dom.js"] = _PAGE.parent.parent / "play/page/dom.js"
_FOR_EVER = "max-age=31536000, immutable"
_MOST_PIXELS = 2400
_BAD_REQUEST = (ValueError, LookupError, TypeError, AttributeError, AssertionError, OverflowError)


class StudioServer(Server):
    """A method `answer_NAME` answers `/NAME`. Until there is a game folder, `workspace` is None."""

    # The page asks for the status itself, and redraws without reloading.
    scripts = ()
    most_posted_bytes = limits.BINARY_FILE_BYTES * 3 // 2
    content_security_policy = (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    )

    def __init__(self, source: Path, port: int, print_form: PrintForm) -> None:
        super().__init__(None, port)
        self.token = secrets.token_urlsafe(18)
        self.start = Start(source)
        self.workspace: Workspace | None = None
        self._print_form = print_form
        self._bitmaps: dict[str, Bitmap] = {}
        self._edits = 0
        self._findings: tuple[Design, dict[str, Any]] | None = None
        self._sheets: tuple[Design, Query, Sheets] | None = None

    @property
    def url(self) -> str:
        return f"{super().url}?token={self.token}"

    def refresh(self) -> None:
        if not self.workspace and (folder := self.start.made_folder()):
            self.workspace = Workspace(folder)
        if self.workspace:
            self.workspace.refresh()

    def is_known(self, path: Path) -> bool:
        return bool(self.workspace and self.workspace.is_known(path))

    def get(self, path: str, query: str) -> Reply | None:
        if file := _PAGE_FILES.get("/index.html" if path == "/" else path):
            return Reply(file.read_bytes(), MEDIA_TYPES[file.suffix])
        answer = getattr(self, f"answer_{path[1:]}", None)
        return answer and _answered(lambda: answer(dict(parse_qsl(query))))

    def post(self, path: str, query: str, body: str) -> Reply | None:
        if not secrets.compare_digest(dict(parse_qsl(query)).get("token", "").encode(), self.token.encode()):
            refusal = "this page may only look; to make changes, open the address that printkit studio printed"
            return _json({"refused": refusal})._replace(status=HTTPStatus.FORBIDDEN)
        answer = {"/edit": self._edit, "/start": self._make}.get(path)
        return answer and _answered(lambda: answer(json.loads(body)))

    def _edit(self, request: Mapping[str, Any]) -> dict[str, Any]:
        assert self.workspace
        self._edits += 1
        try:
            show = self.workspace.edit(
                request["revision"],
                request["edit"],
                request["with"],
                request.get("gesture", ""),
                request.get("shown", {}),
            )
        except InputError as error:
            if self.workspace.is_broken:  # what was undone no longer goes with a change from outside
                self.show_problem(str(error))
            raise
        self.reload_pages()
        return {"show": show, "revision": self._design.files.revision}

    def _make(self, choice: Query) -> dict[str, Any]:
        if not self.workspace:
            workspace = Workspace(self.start.make(choice))
            workspace.refresh()
            self.workspace = workspace
            self.reload_pages()
        return {}

    @property
    def _design(self) -> Design:
        assert self.workspace and self.workspace.design
        return self.workspace.design

    def _focus(self, design: Design, query: Query) -> Focus | None:
        return focus(design.kit, query.get("component", ""), int(query.get("card", 0)), int(query.get("side", 0)))

    def answer_schema(self, query: Query) -> dict[str, Any]:
        return schema() | {"print": self._print_form.fields}

    def answer_state(self, query: Query) -> dict[str, Any]:
        # Read first: what is drawn during this request must not be labelled as newer than it is.
        status = {"version": self.version, "problem": self.problem}
        if not self.workspace:
            return status | {"start": self.start.offer()}
        if not (design := self.workspace.design):
            return status
        history = self.workspace.history
        return {
            **status,
            **state(design, self._focus(design, query), min(float(query.get("bleed", 0)), 20), self._link),
            "revision": design.files.revision,
            "folder": str(self.workspace.folder.resolve()),
            "notice": self.start.stale_copy(self.workspace.folder),
            "undo": bool(history.done),
            "redo": bool(history.undone),
        }

    def _link(self, bitmap: Bitmap) -> str:
        self._bitmaps[bitmap.key] = bitmap
        return f"/bitmap?key={bitmap.key}"

    def answer_bitmap(self, query: Query) -> Reply:
        """A picture is named by its content, so the browser fetches and decodes it only once."""
        bitmap = self._bitmaps[query["key"]]
        if (scale := _MOST_PIXELS / max(bitmap.size)) < 1 and not bitmap.is_vector:
            size = max(1, round(bitmap.size[0] * scale)), max(1, round(bitmap.size[1] * scale))
            bitmap = bitmap.changed(lambda image: image.resize(size, Image.Resampling.LANCZOS), f"{size}", size)
        return Reply(bitmap.data, f"image/{bitmap.format}", _FOR_EVER)

    def answer_findings(self, query: Query) -> dict[str, Any]:
        """The next edit cuts the search short, so that it does not slow the drawing."""
        design, edits = self._design, self._edits
        if not self._findings or self._findings[0] is not design:
            if (found := Checker(design).findings(lambda: self._edits == edits)) is None:
                return {"superseded": True}
            self._findings = design, found
        return self._findings[1]

    def answer_card(self, query: Query) -> Reply:
        design = self._design
        shown = self._focus(design, query)
        assert shown
        return _svg(cards.small_picture(design.kit, shown.sides[shown.side]))

    def answer_longest(self, query: Query) -> dict[str, int]:
        design = self._design
        element = design.element_at(query["element"]) if "element" in query else None
        return {"card": cards.longest(design.kit, design.kit.components[query["component"]], query["face"], element)}

    def answer_icons(self, query: Query) -> dict[str, Any]:
        return {"icons": icons.search(self._design.kit, query.get("words", ""))}

    def answer_icon(self, query: Query) -> Reply:
        return _svg(icons.icon_picture(self._design.kit, query["name"]))

    def answer_pictures(self, query: Query) -> dict[str, Any]:
        return {"pictures": picture_files(self._design.kit.folder)}

    def answer_picture(self, query: Query) -> Reply:
        return _svg(cards.file_picture(self._design.kit, query["name"]))

    def answer_design(self, query: Query) -> dict[str, Any]:
        """The first cards of a theme or a starter that the first page offers."""
        kit = self.start.preview(query)
        sides = [shown.sides[0] for card in range(2) if (shown := focus(kit, "", card, 0)) and shown.card == card]
        return {"cards": [cards.small_picture(kit, side) for side in sides], "notes": kit.notes}

    def _sheets_for(self, query: Query) -> Sheets:
        design = self._design
        asked = json.loads(query["print"])
        if not self._sheets or self._sheets[0] is not design or self._sheets[1] != asked:
            options = self._print_form.read(asked["options"])
            self._sheets = design, asked, Sheets(design.kit, options, tuple(asked["only"]), asked["with"])
        return self._sheets[2]

    def answer_sheets(self, query: Query) -> dict[str, Any]:
        return self._sheets_for(query).summary()

    def answer_sheet(self, query: Query) -> Reply:
        return _svg(self._sheets_for(query).page(int(query["page"])))

    def answer_pdf(self, query: Query) -> Reply:
        return Reply(self._sheets_for(query).pdf(query["name"]), "application/pdf")


def _answered(work: Callable[[], Any]) -> Reply | None:
    """What a designer can mend is an answer like any other. A request that the page would never send gets none."""
    try:
        result = work()
    except Refusal as refusal:
        return _json({"refused": str(refusal)})
    except InputError as error:
        return _json({"refused": "\n".join(problem.text for problem in error.problems[:20])})
    except _BAD_REQUEST:
        traceback.print_exc()
        return None
    return result if isinstance(result, Reply) else _json(result)


def _json(data: object) -> Reply:
    return Reply(json.dumps(data).encode(), "application/json", "no-store")


def _svg(text: str) -> Reply:
    return Reply(text.encode(errors="replace"), "image/svg+xml")
