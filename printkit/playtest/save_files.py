"""Saved games as files."""

from pathlib import Path

from printkit.engine import IllegalMove, Kit
from printkit.match.saved_game import Log, after, parse_log, refused_move
from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import Where, fault, shown
from printkit.read.sources import reload
from printkit.read.text import read_text
from printkit.write.output.single_file import replace_file


def read_log(path: Path, kit: Kit) -> tuple[Log, Kit]:
    """The game, and the kit in the edition that it names.

    It is checked by replaying all but the last move, which may be the one that crashed a simulation.
    """
    text = read_text(path)
    where = Where(shown(path))
    log, kit = parse_log(text, where, kit, lambda edition: reload(kit, edition))
    state = log.replay(kit, 0)
    for index, move in enumerate(log.moves):
        try:
            if index + 1 < len(log.moves) or move not in state.moves():
                state = after(state, move)
        except IllegalMove as error:
            raise refused_move(text, where, index, error) from None
    return log, kit


class Saver:
    """Saves one game. It replaces only the file that the game was resumed from or saved to, if that is unchanged."""

    def __init__(self, resumed: Path | None) -> None:
        self._own = {resumed.resolve(): _content(resumed)} if resumed else {}

    def save(self, path: Path, log: Log) -> None:
        data = log.text().encode()
        old = _content(path)
        if path.exists() and (old is None or old not in (b"", data, self._own.get(path.resolve()))):
            raise fault(
                Where(shown(path)), "this exists, and is not a save of the game being played; choose another name"
            )
        replace_file(path, data)
        self._own[path.resolve()] = data


def _content(path: Path) -> bytes | None:
    try:
        return read_bytes(path, limits.TEXT_FILE_BYTES) if path.is_file() else None
    except ValueError:
        return None
