"""What a student gets: one page, which needs no other file."""

from collections import defaultdict
from html import escape
from typing import Any

import numpy as np

from .. import hotdice, pig

_MOST_THEMES = 3
_COLUMNS = 20
_ROLL, _STOP = np.array([255, 221, 153]), np.array([0, 82, 140])
_STYLE = """body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 sans-serif }
svg { width: 24rem; max-width: 100% } pre { white-space: pre-wrap; overflow-wrap: anywhere }
.gap { font-size: 1.3rem } .note { padding: 0.5rem 1rem; background: #fff3d6 }"""


def plain(text: str) -> str:
    """Text with no control codes, which a terminal would obey."""
    return "".join(it if it.isprintable() else " " if it.isspace() else "?" for it in text)


def _pictures(stops: list[tuple[int, int, list[float]]], rules: pig.Rules | hotdice.Rules) -> str:
    """How often the policy stops, and how often the best move does, in the same positions."""
    turns, counts = zip(*sorted((turn, counts[0]) for turn, _, counts in stops), strict=True)
    # A few very long turns must not squeeze the rest.
    widest = turns[np.searchsorted(np.cumsum(counts), 0.97 * sum(counts))]
    if isinstance(rules, pig.Rules):
        step, height, side = 1, -(-rules.goal // 10), "The opponent's score"
    else:
        step, height, side = rules.step, 1, "Dice left, if all that scores is kept"
    width = step * (widest // (step * _COLUMNS) + 1)
    cells: dict[tuple[int, int], Any] = defaultdict(lambda: np.zeros(3))
    for turn, row, found in stops:
        if turn < width * _COLUMNS:
            cells[turn // width, row // height] += found
    rows = range(min(row for _, row in cells), max(row for _, row in cells) + 1)
    tall = 200 / len(rows)

    def picture(title: str, which: int) -> str:
        parts = [
            f'<text x="200" y="16" font-weight="bold" font-size="14">{title}</text>',
            '<text x="200" y="262">Turn total</text>',
            f'<text transform="translate(12 126) rotate(-90)">{side}</text>',
        ]
        for column in range(0, _COLUMNS, 4):
            parts.append(f'<text x="{58 + 15 * column}" y="243">{column * width:,}</text>')
        top = {row: 226 - tall * (place + 1) for place, row in enumerate(rows)}
        for row, y in top.items():
            parts.append(f'<text x="35" y="{y + tall / 2 + 4:.0f}">{row * height}</text>')
        for (column, row), seen in cells.items():
            colour = bytes((_ROLL + (_STOP - _ROLL) * seen[which] / seen[0]).astype(np.uint8)).hex()
            place = f'x="{50 + 15 * column}" y="{top[row]:.1f}"'
            parts.append(f'<rect {place} width="14" height="{tall - 1:.1f}" fill="#{colour}"/>')
        frame = 'viewBox="0 0 360 270" font-size="12" text-anchor="middle" role="img"'
        return f'<svg {frame} aria-label="{title}">{"".join(parts)}</svg>'

    return picture("Your policy", 1) + picture("The best policy", 2)


def _report(found: dict[str, Any], rules: pig.Rules | hotdice.Rules) -> list[str]:
    gap, (low, high) = found["gap"], found["interval95"]
    how = "That is exact." if found["exact"] else f"It is from {low:.2%} to {high:.2%}, at 95%."
    parts = [
        f'<p class="gap">Your gap from perfect play is <strong>{gap:.3%}</strong>.</p>',
        f"<p>Against perfect play, you win {100 * gap:.1f} games in 100 fewer than you could. {how}",
        *(f'<p class="note">{escape(plain(note))}</p>' for note in found["notes"]),
    ]
    if themes := found["themes"]:
        parts.append("<h2>What costs you most</h2><p>These shares are from sampled games.</p>")
    for theme in themes[:_MOST_THEMES]:
        share = theme["cost"] / sum(it["cost"] for it in themes)
        parts.append(
            f"<h3>{escape(theme['name'].capitalize())}: {share:.0%} of your gap</h3>"
            f"<p>{escape(theme['advice'])}</p><p>For example, at {escape(theme['example'])}.</p>"
        )
    if found["stops"]:
        stop = "holds" if isinstance(rules, pig.Rules) else "banks"
        key = f"Dark {stop}, and light rolls. Both show the positions that your games reached."
        parts += [f"<h2>Beside the best policy</h2><p>{key}</p>", _pictures(found["stops"], rules)]
    return parts


def page(name: str, found: dict[str, Any], rules: pig.Rules | hotdice.Rules) -> str:
    title = escape(plain(name))
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>",
    ]
    if "error" in found:
        parts.append(f'<p class="note">It could not be graded: {escape(plain(found["error"]))}</p>')
    else:
        parts += _report(found, rules)
    if found["output"]:
        parts.append(f"<h2>The start of what it printed</h2><pre>{escape(found['output'])}</pre>")
    return "\n".join(parts) + "\n"
