from . import _files, _native
from ._native import Game
from .results import Review, _from_answer


def review(game: Game | _files.Path, *, threads: int = 1) -> Review:
    """Separates luck from mistakes in a `Game`, a record's JSON text, or a record file."""
    source = game.record() if isinstance(game, Game) else game
    is_text = isinstance(source, str) and source.lstrip().startswith("{")
    record = str(source).encode() if is_text else _files.read(source)
    answer, chart = _native.review(record, threads)
    return _from_answer(Review, answer, svg=chart)
