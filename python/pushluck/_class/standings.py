"""What the teacher gets: the standings as text, CSV and a chart."""

import csv
import io
from html import escape
from typing import Any, TypeAlias

from .pages import plain

_Table: TypeAlias = dict[str, list[dict[str, Any]]]


def ranked(found: dict[str, dict[str, Any]]) -> _Table:
    """The fields of `ClassGrades`. Equal gaps share a rank."""
    graded = sorted((it["gap"], name) for name, it in found.items() if "gap" in it)
    rows = [
        {key: found[name][key] for key in ("gap", "exact", "interval95", "notes")}
        | {"name": plain(name), "rank": 1 + sum(other < gap - 1e-9 for other, _ in graded)}
        for gap, name in graded
    ]
    faults = [(name, it["error"]) for name, it in found.items() if "error" in it]
    left_out = [{"policy": plain(name), "error": plain(why)} for name, why in faults]
    return {"standings": rows, "left_out": left_out}


def _gap(row: dict[str, Any]) -> str:
    return f"{row['gap']:.3%}" if row["exact"] else f"~{row['gap']:.2%}"


def text(table: _Table) -> str:
    rows = table["standings"]
    lines = [f"{'':3} {'Gap':>8}  Student"]
    lines += [f"{row['rank']:<3} {_gap(row):>8}  {row['name']}" for row in rows]
    lines.append("Gap is how much less often it wins against perfect play than perfect play would.")
    if not all(row["exact"] for row in rows):
        lines.append("~ marks a gap from sampled games, for a function that has no exact one.")
    opposite = (row["name"] for row in rows if any("opposite" in it for it in row["notes"][:1]))
    lines += [f"{name} seems to answer the opposite question." for name in opposite]
    lines += [f"{it['policy']} is left out: {it['error']}" for it in table["left_out"]]
    return "\n".join(lines)


def _cell(words: str) -> str:
    """Text that a spreadsheet never reads as a formula."""
    return f"'{words}" if words.lstrip().startswith(("=", "+", "-", "@")) else words


def as_csv(table: _Table) -> str:
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["rank", "student", "gap", "exact", "low95", "high95", "note"])
    for row in table["standings"]:
        figures = [row["gap"], str(row["exact"]).lower(), *row["interval95"]]
        writer.writerow([row["rank"], _cell(row["name"]), *figures, plain(" ".join(row["notes"]))])
    for it in table["left_out"]:
        writer.writerow(["", _cell(it["policy"]), "", "", "", "", _cell(it["error"])])
    return file.getvalue()


def chart(table: _Table) -> str:
    rows = table["standings"]
    most = max([1e-9, *(row["gap"] for row in rows)])
    parts = ['<text x="16" y="28" font-size="20">Gap from perfect play: shorter is better</text>']
    for place, row in enumerate(rows):
        y, width = 48 + 24 * place, 440 * row["gap"] / most
        colour = "#0072b2" if row["exact"] else "#56b4e9"
        parts += [
            f'<text x="230" y="{y + 14}" text-anchor="end">{escape(row["name"][:26])}</text>',
            f'<rect x="240" y="{y}" width="{width:.1f}" height="18" fill="{colour}"/>',
            f'<text x="{248 + width:.1f}" y="{y + 14}">{_gap(row)}</text>',
        ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="780" height="{60 + 24 * len(rows)}" '
        'font-family="sans-serif" font-size="14" fill="#282828">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(parts)}</svg>'
    )
