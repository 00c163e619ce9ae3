from . import _files, _native
from ._native import Game
from .results import Review, _from_answer


def review(game: Game | _files.Path, *, threads: int = 1) -> Review:
    """The luck and the mistakes in a game of either kind, or in a record file."""
    record = game.record().encode() if isinstance(game, Game) else _files.read(game)
    answer, chart = _native.review(record, threads)
    return _from_answer(Review, answer, svg=chart)
