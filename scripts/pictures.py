#!/usr/bin/env python3
"""Play both games in tmux, and draw their screens as docs/pictures/*.svg.

Usage: scripts/pictures.py [BINARY]    (default: target/release/pushluck)
"""

import os
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 12
PATIENCE_SECONDS = 60
# Fonts leave seams between block characters, so these are drawn: (top, bottom, opacity).
BLOCKS = {
    "█": (0, 1, 1),
    "▀": (0, 0.5, 1),
    "▄": (0.5, 1, 1),
    "▇": (0.125, 1, 1),
    "▒": (0, 1, 0.4),
}


@dataclass(frozen=True)
class Ink:
    foreground: str = "#d8d8d8"
    background: str = "#16181d"
    bold: bool = False


@dataclass(frozen=True)
class Game:
    """A seeded game that line play takes to its middle, and the screen then resumes."""

    name: str
    command: str
    arguments: list[str]
    moves: list[str]
    # Each key, with the words that the screen shows once it has been taken.
    keys: list[tuple[str, str]]


GAMES = [
    Game(
        "pig",
        "pig",
        ["--name", "Ada", "--seed", "37"],
        ["r", "r", "r", "r", "h"] * 3 + ["r"] * 4,
        [("m", "with hints?"), ("y", "Win chance"), ("?", "Hint ·")],
    ),
    Game(
        "hotdice",
        "hotdice",
        ["--players", "Ada,expert,relaxed", "--seed", "20"],
        ["r", "a b"] * 8 + ["r", "a r"],
        [("a", "Worth")],
    ),
    Game(
        "score-pad",
        "hotdice",
        ["--score-pad", "--players", "Gran,Ada,Bo,near-perfect", "--seed", "4"],
        ["450", "bust", "1050", "300", "2100", "bust", "bust", "600", "350", "1500", "400", "550"],
        [("?", "The roll"), ("1534 with 200", "1534 with 200"), ("Enter", "Hint ·")],
    ),
]


def colour(index: int) -> str:
    """One of the 240 fixed colours of a 256-colour terminal."""
    if index >= 232:
        levels = [8 + 10 * (index - 232)] * 3
    else:
        steps = [(index - 16) // place % 6 for place in (36, 6, 1)]
        levels = [55 + 40 * step if step else 0 for step in steps]
    return "#" + bytes(levels).hex()


def restyle(ink: Ink, parameters: str, plain: Ink) -> Ink:
    codes = (int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            ink = plain
        elif code in (1, 22):
            ink = replace(ink, bold=code == 1)
        elif code in (38, 48):
            _, chosen = next(codes), colour(next(codes))
            ink = replace(ink, foreground=chosen) if code == 38 else replace(ink, background=chosen)
        elif code == 39:
            ink = replace(ink, foreground=plain.foreground)
        elif code == 49:
            ink = replace(ink, background=plain.background)
    return ink


def cells(capture: str, plain: Ink) -> Iterator[list[tuple[str, Ink]]]:
    """The rows of a tmux capture. A wide character is followed by an empty cell."""
    ink = plain
    for line in capture.splitlines():
        row = []
        for parameters, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not character:
                ink = restyle(ink, parameters, plain)
                continue
            row.append((character, ink))
            if unicodedata.east_asian_width(character) in "WF":
                row.append(("", ink))
        yield row


def draw_row(row: list[tuple[str, Ink]], y: int, plain: Ink) -> Iterator[str]:
    def box(column: int, count: int, fill: str, top: float = 0, bottom: float = 1) -> str:
        return (
            f'<rect x="{column * CELL_WIDTH}" y="{y + top * CELL_HEIGHT:g}" fill="{fill}" '
            f'width="{count * CELL_WIDTH}" height="{(bottom - top) * CELL_HEIGHT:g}"'
        )

    numbered = list(enumerate(row))
    for fill, group in groupby(numbered, lambda cell: cell[1][1].background):
        run = list(group)
        if fill != plain.background:
            yield box(run[0][0], len(run), fill) + "/>"
    # Only ASCII is joined into words, as a fallback font may have another width.
    for (kind, ink), group in groupby(
        numbered, lambda cell: ("word" if "!" <= cell[1][0] <= "~" else cell[1][0], cell[1][1])
    ):
        run = list(group)
        words = "".join(character for _, (character, _) in run)
        if kind in BLOCKS:
            top, bottom, opacity = BLOCKS[kind]
            yield box(run[0][0], len(run), ink.foreground, top, bottom) + f' opacity="{opacity}"/>'
        elif words.strip():
            weight = ' font-weight="bold"' if ink.bold else ""
            parts = [(run[0][0], words)] if kind == "word" else [(at, kind) for at, _ in run]
            for column, part in parts:
                place = f'x="{column * CELL_WIDTH}" y="{y + 14}"'
                yield f'<text {place} fill="{ink.foreground}"{weight}>{escape(part)}</text>'


def svg(capture: str, columns: int, plain: Ink) -> str:
    rows = list(cells(capture, plain))
    width = columns * CELL_WIDTH + 2 * MARGIN
    height = len(rows) * CELL_HEIGHT + 2 * MARGIN
    header = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">'
    )
    lines = [
        header,
        f'<rect width="{width}" height="{height}" rx="8" fill="{plain.background}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
        *("".join(draw_row(row, y * CELL_HEIGHT, plain)) for y, row in enumerate(rows)),
        "</g></svg>\n",
    ]
    return "\n".join(lines)


def photograph(binary: Path, game: Game, home: str) -> str:
    environment = {**os.environ, "PUSHLUCK_HOME": home, "NO_COLOR": ""}

    def run(*command: str, typed: str = "") -> str:
        done = subprocess.run(
            command, input=typed, env=environment, check=True, capture_output=True, encoding="utf-8"
        )
        return done.stdout

    def tmux(*command: str) -> str:
        return run("tmux", "-u", "-f", os.devnull, "-S", f"{home}/tmux", *command)

    def wait_for(words: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while words not in (screen := tmux("capture-pane", "-p")):
            if time.monotonic() > deadline:
                sys.exit(f"the screen never showed {words!r}:\n{screen}")
            time.sleep(0.05)

    play = [str(binary), game.command, "play"]
    run(*play, *game.arguments, typed="\n".join(game.moves) + "\n")
    tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), *play, "--resume")
    try:
        wait_for("Quit")
        for key, words in game.keys:
            tmux("send-keys", key)
            wait_for(words)
        return tmux("capture-pane", "-p", "-e", "-N")
    finally:
        tmux("kill-server")


def main() -> None:
    binary = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "target/release/pushluck"
    for game in GAMES:
        with tempfile.TemporaryDirectory() as home:
            capture = photograph(binary.resolve(), game, home)
        path = ROOT / "docs" / "pictures" / f"{game.name}.svg"
        path.write_text(svg(capture, COLUMNS, Ink()), encoding="utf-8")
        print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
